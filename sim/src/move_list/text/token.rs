//! The pieces that text is read as.

use std::fmt;

use hanoi_core::Peg;

use crate::move_list::Field;

/// What a word tells about the values beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sense {
    /// Says what the next value is: "from", "disk", 원반.
    Before(Field),
    /// Says what the last value was: 에서, 로.
    After(Field),
    /// May stand between such a word and its value: "the", "number", 번호.
    Filler,
    /// A filler that says that the value beside it is a place: "peg", 기둥, 의.
    Peg,
    /// 번, a filler that makes "1번 원반" name a disk.
    Numbered,
    /// 번째, which does the same for "1번째 원반" but also counts steps.
    Ordinal,
    /// "move", whose object is a disk.
    Verb,
    /// Counts disks rather than naming one: "disks", 개.
    Disks,
    /// Counts moves: "total", 횟수.
    Moves,
    /// What a program prints for a value that it lacks: "None", "undefined".
    Missing,
    Unknown,
}

impl Sense {
    pub fn is_filler(self) -> bool {
        matches!(
            self,
            Self::Filler | Self::Peg | Self::Numbered | Self::Ordinal
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
// A tag of its own is quicker to test than one hidden in a `char`.
#[repr(u8)]
pub enum Token {
    Number(i64),
    /// A letter on its own or a peg's given name: its first character, and its peg if any.
    Name(char, Option<Peg>),
    /// A hash of the word's spelling, and its sense.
    Word(u32, Sense),
    Right,
    Left,
    Mark(char),
}

impl Token {
    /// Whether it is a part of a move that changes from move to move.
    #[inline]
    pub fn is_value(self) -> bool {
        matches!(self, Self::Number(_) | Self::Name(..))
    }

    pub fn is_word(self) -> bool {
        matches!(self, Self::Word(..))
    }

    #[inline]
    pub fn number(self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(number),
            _ => None,
        }
    }

    pub fn sense(self) -> Option<Sense> {
        match self {
            Self::Word(_, sense) => Some(sense),
            _ => None,
        }
    }

    /// Whether the two have the same [`Self::blank`].
    #[inline(always)]
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Number(_), Self::Number(_)) | (Self::Name(..), Self::Name(..)) => true,
            (Self::Mark(a), Self::Mark(b)) => a == b,
            _ => self == other,
        }
    }

    /// The token with any value rubbed out, which is what moves of one shape share.
    #[inline]
    pub fn blank(self) -> Self {
        match self {
            Self::Number(_) => Self::Number(0),
            Self::Name(..) => Self::Name(' ', None),
            fixed => fixed,
        }
    }
}

/// A value as it was written. Other tokens are never quoted.
impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Name(letter, _) => letter.fmt(f),
            _ => Ok(()),
        }
    }
}

/// `7`, or `7.0` as a power function gives it.
pub fn whole_number(text: &str) -> Option<i64> {
    let text = text.trim();
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let number = whole.parse::<i128>().ok()?;
    let is_whole = fraction.bytes().all(|digit| digit == b'0');
    is_whole.then(|| number.try_into().unwrap_or(i64::MAX))
}
