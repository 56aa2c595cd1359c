//! The choices that a user makes from a fixed list.

use crate::puzzle::Peg;

/// What the app is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Mode {
    /// The tower solves itself, rests, and travels on.
    #[default]
    Watch,
    /// The user moves the disks.
    Play,
    /// The solution goes step by step, beside the recursion's call stack.
    Learn,
}

/// The language of the text on screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Korean, with the `korean` feature.
    #[cfg(feature = "korean")]
    Korean,
}

/// How the pegs are named on screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Labels {
    /// A, B, C.
    #[default]
    Uppercase,
    /// a, b, c.
    Lowercase,
    /// 1, 2, 3.
    Digits,
}

impl Labels {
    /// The name of `peg`, in ASCII.
    pub(crate) const fn of(self, peg: Peg) -> u8 {
        let first = match self {
            Self::Uppercase => b'A',
            Self::Lowercase => b'a',
            Self::Digits => b'1',
        };
        first + peg.index() as u8
    }
}

/// A list that the menu goes round.
pub(super) trait Choice: Copy + PartialEq + 'static {
    const ALL: &[Self];

    fn neighbour(self, forward: bool) -> Self {
        let index = Self::ALL.iter().position(|&choice| choice == self);
        let index = go_round(index.unwrap_or(0), Self::ALL.len(), forward);
        Self::ALL.get(index).copied().unwrap_or(self)
    }
}

/// The index after or before `index` in a ring of `count`.
pub(super) fn go_round(index: usize, count: usize, forward: bool) -> usize {
    match forward {
        true if index + 1 < count => index + 1,
        true => 0,
        false => index.checked_sub(1).unwrap_or(count - 1),
    }
}

impl Choice for Mode {
    const ALL: &[Self] = &[Self::Watch, Self::Play, Self::Learn];
}

impl Choice for Language {
    const ALL: &[Self] = &[
        Self::English,
        #[cfg(feature = "korean")]
        Self::Korean,
    ];
}

impl Choice for Labels {
    const ALL: &[Self] = &[Self::Uppercase, Self::Digits, Self::Lowercase];
}
