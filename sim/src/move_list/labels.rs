//! What a list calls the pegs.

use std::str::FromStr;

use hanoi_core::Peg;

/// The pegs, from the left.
pub const PEGS: [Peg; 3] = [Peg::A, Peg::B, Peg::C];

const LONGEST_NAME: usize = 20;

/// Three different names, each made of letters and digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Labels([String; 3]);

impl Labels {
    /// The three ASCII characters that start at `first`.
    pub fn counting_from(first: u8) -> Self {
        Self([0, 1, 2].map(|place| char::from(first + place).into()))
    }

    pub fn name(&self, peg: Peg) -> &str {
        &self.0[peg.index()]
    }

    /// The names as numbers, if they all are.
    pub fn numbers(&self) -> Option<[i64; 3]> {
        let [a, b, c] = self.0.each_ref().map(|name| {
            let number = name.parse::<i64>().ok();
            number.filter(|number| number.to_string() == *name)
        });
        Some([a?, b?, c?])
    }

    /// The peg with the longest name that `text` starts with, in either case, and that length.
    pub fn starting(&self, text: &str) -> Option<(Peg, usize)> {
        let starts = |name: &str| {
            let start = text.get(..name.len());
            start.is_some_and(|start| start.eq_ignore_ascii_case(name))
        };
        PEGS.into_iter()
            .filter(|&peg| starts(self.name(peg)))
            .map(|peg| (peg, self.name(peg).len()))
            .max_by_key(|&(_, length)| length)
    }
}

impl Default for Labels {
    fn default() -> Self {
        Self::counting_from(b'A')
    }
}

impl FromStr for Labels {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let names: Vec<String> = if text.contains(',') {
            text.split(',').map(|name| name.trim().into()).collect()
        } else {
            text.chars().map(String::from).collect()
        };
        let names: [String; 3] = names
            .try_into()
            .map_err(|_| "name three pegs, as in ABC, abc, 123, 012 or left,middle,right")?;
        let is_plain = |name: &String| {
            (1..=LONGEST_NAME).contains(&name.chars().count())
                && name.chars().all(char::is_alphanumeric)
        };
        if !names.iter().all(is_plain) {
            return Err(format!(
                "a peg's name is 1 to {LONGEST_NAME} letters or digits"
            ));
        }
        let [a, b, c] = names.each_ref().map(|name| name.to_lowercase());
        if a == b || b == c || a == c {
            return Err("the three names must differ".into());
        }
        Ok(Self(names))
    }
}
