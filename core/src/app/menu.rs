//! The menu: which rows it has, and what an input means while it is open.

use super::options::go_round;
use super::{Input, Mode};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Item {
    Mode,
    Disks,
    Speed,
    Jump,
    Language,
    Labels,
    StepOver,
    Hint,
    Undo,
    Redo,
    Solve,
    Restart,
    Scramble,
}

impl Item {
    /// Mode comes first in every list, so that it stays put while the others change.
    pub(crate) fn all_in(mode: Mode) -> &'static [Self] {
        use Item::*;
        match mode {
            self::Mode::Watch => &[Mode, Disks, Speed, Jump, Restart, Language, Labels],
            self::Mode::Learn => &[
                Mode, StepOver, Disks, Speed, Jump, Restart, Language, Labels,
            ],
            self::Mode::Play => &[
                Mode, Hint, Undo, Redo, Solve, Restart, Scramble, Disks, Speed, Language, Labels,
            ],
        }
    }

    /// What choosing the item does, unless it holds a value.
    pub(crate) fn action(self) -> Option<Input> {
        Some(match self {
            Self::StepOver => Input::StepOver,
            Self::Hint => Input::Hint,
            Self::Undo => Input::Undo,
            Self::Redo => Input::Redo,
            Self::Solve => Input::Solve,
            Self::Restart => Input::Restart,
            Self::Scramble => Input::Scramble,
            _ => return None,
        })
    }

    /// Whether its value is a number, which OK hands to Left and Right. OK turns the others.
    pub(crate) fn is_number(self) -> bool {
        matches!(self, Self::Disks | Self::Speed | Self::Jump)
    }
}

/// What the app must do about an input to the menu.
pub(super) enum Request {
    Nothing,
    Adjust {
        item: Item,
        forward: bool,
    },
    /// Close the menu and handle this.
    Do(Input),
}

/// The menu's cursor. It outlives the menu, so that Menu and OK repeat the last action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Menu {
    pub(crate) item: Item,
    /// Whether Left and Right change the item's value. Otherwise they choose another item.
    pub(crate) adjusting: bool,
}

impl Menu {
    pub(super) const TOP: Self = Self {
        item: Item::Mode,
        adjusting: false,
    };

    pub(crate) fn index(self, mode: Mode) -> usize {
        let mut items = Item::all_in(mode).iter();
        items.position(|&item| item == self.item).unwrap_or(0)
    }

    pub(super) fn open(&mut self, mode: Mode) {
        self.select(self.index(mode), mode, false);
    }

    pub(super) fn handle(&mut self, input: Input, mode: Mode) -> Request {
        let forward = matches!(input, Input::Right | Input::Down | Input::Ok);
        let item = self.item;
        match input {
            Input::Left | Input::Right if self.adjusting => {
                return Request::Adjust { item, forward };
            }
            Input::Left | Input::Right | Input::Up | Input::Down => {
                let index = go_round(self.index(mode), Item::all_in(mode).len(), forward);
                // Whoever has Up and Down has Left and Right to spare for the value.
                self.select(index, mode, matches!(input, Input::Up | Input::Down));
            }
            Input::Ok if item.is_number() => self.adjusting = !self.adjusting,
            Input::Ok => {
                return item
                    .action()
                    .map_or(Request::Adjust { item, forward }, Request::Do);
            }
            other => return Request::Do(other),
        }
        Request::Nothing
    }

    /// A click on row `index`, and perhaps on one of the arrows beside its value.
    pub(super) fn click(&mut self, index: usize, forward: Option<bool>, mode: Mode) -> Request {
        self.select(index, mode, true);
        match (self.item, forward) {
            (item, Some(forward)) if self.adjusting => Request::Adjust { item, forward },
            (item, _) if item.is_number() => Request::Nothing,
            _ => self.handle(Input::Ok, mode),
        }
    }

    fn select(&mut self, index: usize, mode: Mode, adjusting: bool) {
        self.item = Item::all_in(mode).get(index).copied().unwrap_or(Item::Mode);
        self.adjusting = adjusting && self.item.action().is_none();
    }
}
