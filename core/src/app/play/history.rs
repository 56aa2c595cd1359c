//! Undo and redo, in a byte a move and a few snapshots.

use core::mem;

use heapless::Vec;

use crate::puzzle::{Move, Peg, Position, Route};

const MOVES: usize = 256;
const SNAPSHOTS: usize = 4;

/// No move goes from a peg to itself, so this entry stands for a leap: a Restart, a Scramble, a
/// Solve or a change of size, which a snapshot undoes.
const LEAP: Route = Route::new(Peg::A, Peg::A);

/// All that undoing a leap must bring back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Round {
    pub(super) start: Position,
    pub(super) position: Position,
    pub(super) made: u64,
    /// Whether Solve has made any of the moves.
    pub(super) assisted: bool,
}

impl Round {
    pub(super) fn new(start: Position) -> Self {
        Self {
            start,
            position: start,
            made: 0,
            assisted: false,
        }
    }
}

pub(super) enum Retraced {
    /// The caller makes this move, which is already counted.
    Move(Move),
    Leap,
    Nothing,
}

#[derive(Clone, Debug)]
pub(super) struct History {
    /// Oldest first. The first `done` can be undone, and the rest redone.
    entries: Vec<Route, { MOVES + SNAPSHOTS }>,
    done: usize,
    /// For each leap in `entries`, the round on its far side.
    snapshots: Vec<Round, SNAPSHOTS>,
}

impl History {
    pub(super) fn new() -> Self {
        Self {
            entries: Vec::new(),
            done: 0,
            snapshots: Vec::new(),
        }
    }

    pub(super) fn ends_in_leap(&self) -> bool {
        self.done == self.entries.len() && self.entries.last() == Some(&LEAP)
    }

    pub(super) fn record_move(&mut self, step: Move) {
        self.record(step.route());
    }

    pub(super) fn record_leap(&mut self, before: Round) {
        self.record(LEAP);
        while self.snapshots.push(before).is_err() {
            self.forget_oldest();
        }
    }

    /// Undoes one entry or, going `forward`, redoes one.
    pub(super) fn retrace(&mut self, forward: bool, round: &mut Round) -> Retraced {
        let index = self.done.wrapping_sub(usize::from(!forward));
        let Some(&entry) = self.entries.get(index) else {
            return Retraced::Nothing;
        };
        self.done = index + usize::from(forward);
        if entry == LEAP {
            let snapshot = self.leaps_before(index);
            if let Some(far_side) = self.snapshots.get_mut(snapshot) {
                mem::swap(far_side, round);
            }
            return Retraced::Leap;
        }
        let route = if forward { entry } else { entry.reversed() };
        round.made = round
            .made
            .saturating_add_signed(if forward { 1 } else { -1 });
        let step = round.position.move_between(route.from(), route.to());
        step.map_or(Retraced::Nothing, Retraced::Move)
    }

    fn record(&mut self, entry: Route) {
        self.entries.truncate(self.done);
        self.snapshots.truncate(self.leaps_before(self.done));
        while self.entries.push(entry).is_err() {
            self.forget_oldest();
        }
        self.done += 1;
    }

    fn forget_oldest(&mut self) {
        if remove_first(&mut self.entries) == Some(LEAP) {
            remove_first(&mut self.snapshots);
        }
        self.done -= 1;
    }

    fn leaps_before(&self, index: usize) -> usize {
        let entries = self.entries.iter().take(index);
        entries.filter(|&&entry| entry == LEAP).count()
    }
}

/// Unlike `Vec::remove`, it cannot panic.
fn remove_first<T, const N: usize>(items: &mut Vec<T, N>) -> Option<T> {
    for index in 1..items.len() {
        items.swap(index - 1, index);
    }
    items.pop()
}
