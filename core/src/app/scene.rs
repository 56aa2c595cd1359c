//! All that the picture depends on. The painter sees nothing else, so equal scenes look the same.

use super::flight::Airborne;
use super::menu::Menu;
use super::{Labels, Language, Mode, Speed};
use crate::puzzle::{Move, Peg, Position};
use crate::solve::Solution;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scene {
    pub(crate) board: Board,
    pub(crate) status: Status,
}

/// The part that changes on most frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    /// It includes the airborne disk, on the peg that it left or on the one that it is bound for.
    pub(crate) position: Position,
    pub(crate) airborne: Option<Airborne>,
    pub(crate) marks: Option<Marks>,
}

/// What Play shows on the pegs' labels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Marks {
    pub(crate) goal: Peg,
    pub(crate) cursor: Option<Peg>,
    /// The peg to lift from, until that is done, and the peg to drop on.
    pub(crate) hinted: [Option<Peg>; 2],
    pub(crate) refused: bool,
}

/// The part that the text is made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Status {
    pub(crate) mode: Mode,
    pub(crate) disks: u8,
    pub(crate) speed: Speed,
    pub(crate) language: Language,
    pub(crate) labels: Labels,
    pub(crate) page: Page,
    pub(crate) activity: Activity,
}

/// What has the user's attention.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Main,
    /// The main page, while a move number is being typed.
    GoTo(u64),
    Menu(Menu),
    /// The list of keys, scrolled to show this row.
    Keys(u8),
}

/// The number of rows in the list of keys.
pub(crate) const fn key_rows(mode: Mode) -> u8 {
    match mode {
        Mode::Play => 13,
        Mode::Watch | Mode::Learn => 11,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Activity {
    Run(Run),
    Game(Score),
}

/// Watch and Learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub(crate) solution: Solution,
    /// The move in flight or else the last one made: 0 at the start.
    pub(crate) number: u64,
    pub(crate) running: bool,
    /// Whether the air above the pegs will stay empty for now.
    pub(crate) still: bool,
}

/// Play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Score {
    pub(crate) goal: Peg,
    pub(crate) made: u64,
    pub(crate) least: u64,
    pub(crate) left: u64,
    pub(crate) holding: bool,
    pub(crate) solving: bool,
    /// Whether the air above the pegs will stay empty for now.
    pub(crate) still: bool,
    pub(crate) notice: Option<Notice>,
    pub(crate) outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    Hint(Move),
    Empty(Peg),
    TooLarge { disk: u8, onto: u8 },
    NoHistory { forward: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Perfect,
    Solved,
    /// Solve made some of the moves.
    Assisted,
}
