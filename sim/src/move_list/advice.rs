//! The option that would make a list readable, where no move is found without one.

use std::collections::BTreeSet;

use super::text::{Sense, Splitter};
use super::{Field, Labels};

const LINES_SEEN: usize = 64;
/// Of two that end alike, the longer is first.
const PARTICLES: [&str; 7] = ["으로부터", "로부터", "부터", "에서", "으로", "로", "까지"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The pegs seem to have these names.
    Labels(Labels),
    /// The pegs seem to be two digits with nothing between them, as in `13`.
    JoinedDigits,
}

impl Advice {
    pub(super) fn on(text: &str) -> Option<Self> {
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let lines: Vec<_> = lines.take(LINES_SEEN).collect();
        let is_joined = |word: &&str| matches!(word.as_bytes(), [from @ b'0'..=b'3', to @ b'0'..=b'3'] if from != to);
        if lines.iter().copied().filter(is_joined).count() * 2 > lines.len() {
            return Some(Self::JoinedDigits);
        }
        peg_names(&lines).map(Self::Labels)
    }
}

/// The three words that take turns in two places of the commonest kind of line.
fn peg_names(lines: &[&str]) -> Option<Labels> {
    let mut rows: Vec<_> = lines.iter().map(|line| words(line)).collect();
    rows.retain(|row| row.len() >= 2);
    let alike = |width| rows.iter().filter(|row| row.len() == width).count();
    let width = rows
        .iter()
        .map(Vec::len)
        .max_by_key(|&width| alike(width))?;
    rows.retain(|row| row.len() == width);
    // A title may have as many words as a move, but its words do not come again in other places.
    let is_repeated =
        |word: &&str| rows.iter().flatten().filter(|&other| other == word).count() > 1;
    let moves: Vec<_> = rows
        .iter()
        .filter(|row| row.iter().all(is_repeated))
        .collect();
    let places =
        (0..width).map(|place| moves.iter().map(|row| row[place]).collect::<BTreeSet<_>>());
    let varying: Vec<_> = places.filter(|words| words.len() > 1).collect();
    let [from, to] = &varying[..] else {
        return None;
    };
    // By meaning, never by the moves, which would make any peg that they end on the goal.
    let mut names: Vec<_> = from.union(to).copied().collect();
    names.sort_by_key(|name| likely_place(name));
    names.join(",").parse().ok()
}

fn words(line: &str) -> Vec<&str> {
    /// No move has more.
    const MOST_WORDS: usize = 32;
    let runs = line.split(|c: char| !c.is_alphabetic());
    let stems = runs.map(|run| {
        PARTICLES
            .iter()
            .find_map(|end| run.strip_suffix(end))
            .unwrap_or(run)
    });
    stems
        .filter(|stem| !stem.is_empty())
        .take(MOST_WORDS)
        .collect()
}

fn likely_place(name: &str) -> usize {
    let sense = Splitter::tokens(name, None)
        .first()
        .and_then(|token| token.sense());
    match (sense, name.to_lowercase().as_str()) {
        (Some(Sense::Before(Field::From)), _) | (_, "left" | "first" | "왼쪽") => 0,
        (Some(Sense::Before(Field::To)), _) | (_, "right" | "third" | "last" | "오른쪽") => 2,
        _ => 1,
    }
}
