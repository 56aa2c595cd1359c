//! What checking a list finds, before it is put into words.

use std::io;

use hanoi_core::{MoveError, Peg, Position};

use super::text::{Record, Token};
use super::{Advice, Labels};

const LONGEST_QUOTE: usize = 80;

/// A place in the input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: u64,
    /// What it says: short, on one line, and free of control characters.
    pub quote: String,
}

impl Place {
    pub(super) fn of(record: &Record) -> Self {
        let words = record.text.split_whitespace();
        let mut characters = words
            .flat_map(|word| " ".chars().chain(word.chars()))
            .skip(1);
        let mut quote: String = characters.by_ref().take(LONGEST_QUOTE).collect();
        quote.extend(characters.next().map(|_| '…'));
        Self {
            line: record.line,
            quote,
        }
    }
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NoSuchPeg(Token),
    NoSuchDisk(i64),
    Rule(MoveError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Solved,
    /// Legal, and the whole tower is on this peg, which is the spare one.
    WrongPeg(Peg),
    /// Legal, and at least this many moves from the goal.
    Unfinished(u64),
    Illegal(Place, Fault),
}

/// Something about the list, or about how it was read, that does not make it wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// The list solves a tower of this many disks instead.
    OtherSize(u8),
    /// The first move is two numbers that may have been meant as a heading.
    MayBeHeading(Place),
    PegsFromZero,
    DisksFromZero,
    /// Each move has a number that is not a step, a disk or a peg.
    UncheckedNumbers,
    /// The first step number that does not follow the one before it.
    Misnumbered(Place),
    /// A sentence gives another number of moves. It may mean the least number.
    OtherTotal(Place),
    /// A number alone on a line is too large to be meant as the count.
    UnrelatedNumber(Place),
    /// How many lines held no move, and the first few of them.
    Skipped(u64, Vec<Place>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub verdict: Verdict,
    /// How many legal moves were made, and the position after them.
    pub moves: u64,
    pub position: Position,
    /// The first move that is not the optimal one, and its number.
    pub wasted: Option<(Place, u64)>,
    /// A number alone on a line, before or after the moves, that is not how many there are.
    pub wrong_count: Option<Place>,
    pub notes: Vec<Note>,
    /// What the list calls the pegs.
    pub labels: Labels,
}

/// Why a list gets no verdict.
#[derive(Debug)]
pub enum Refusal {
    Unreadable(io::Error),
    Binary,
    /// There is no move at all. It holds the first line that says anything.
    NoMoves(Option<Place>),
    /// There is no move as it stands, but with an option there would be.
    NeedsOption(Advice),
    /// Too much input with no move follows this line, which is 0 for the start.
    GaveUp(u64),
    /// The `stray` may be a move, but has not the shape of the `model`.
    TwoReadings {
        stray: Place,
        model: Place,
    },
    /// The template cannot describe a move.
    BadTemplate,
}
