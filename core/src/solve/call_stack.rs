use core::iter::FusedIterator;

use super::Solution;
use crate::puzzle::{Move, Peg, only_disk};

/// The three steps of `hanoi(n, from, by, to)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum CallStep {
    /// `hanoi(n - 1, from, to, by)` clears the smaller disks out of the way.
    Clear,
    /// Disk `n` moves from `from` to `to`.
    MoveDisk,
    /// `hanoi(n - 1, by, from, to)` brings the smaller disks back on top of it.
    BringBack,
}

/// One frame of the call stack: a call of `hanoi(n, from, by, to)` and the step that it is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Call {
    /// The move that this call makes itself, which names its `n`, `from` and `to`.
    own: Move,
    step: CallStep,
}

impl Call {
    pub(crate) const fn outermost(solution: &Solution) -> Self {
        Self {
            own: Move::new(solution.disks(), solution.from(), solution.to()),
            step: CallStep::Clear,
        }
    }

    /// `n`: how many disks the call moves.
    pub const fn disks(self) -> u8 {
        self.own.disk()
    }

    /// The peg that they start on.
    pub const fn from(self) -> Peg {
        self.own.from()
    }

    /// The spare peg.
    pub const fn by(self) -> Peg {
        self.from().third(self.to())
    }

    /// The peg that they end on.
    pub const fn to(self) -> Peg {
        self.own.to()
    }

    /// The step that the call is in.
    pub const fn step(self) -> CallStep {
        self.step
    }

    pub(crate) const fn own_move(self) -> Move {
        self.own
    }

    pub(crate) const fn in_step(self, step: CallStep) -> Self {
        Self { step, ..self }
    }

    /// The call that this one makes in its present step, if it makes one with any disks.
    pub(super) fn callee(self) -> Option<Self> {
        let (from, to) = match self.step {
            CallStep::Clear => (self.from(), self.by()),
            CallStep::MoveDisk => return None,
            CallStep::BringBack => (self.by(), self.to()),
        };
        (self.disks() > 1).then(|| Self {
            own: Move::new(self.disks() - 1, from, to),
            step: CallStep::Clear,
        })
    }
}

/// The calls that are under way during one move, outermost first.
/// See [`Solution::call_stack`].
#[derive(Clone, Debug)]
#[must_use = "iterators do nothing until they are used"]
pub struct CallStack {
    next: Option<Call>,
    number: u64,
}

impl Solution {
    /// The recursion's call stack while it makes move `number`, read from the number's bits
    /// without running it. The last call is the one that moves its disk. The stack is empty for
    /// move 0 and past the end.
    ///
    /// ```
    /// use hanoi_core::{Peg, Solution, CallStep};
    ///
    /// let stack = Solution::new(4, Peg::A, Peg::C)?.call_stack(6);
    /// let frames: Vec<_> = stack.map(|call| (call.disks(), call.step())).collect();
    /// assert_eq!(frames, [(4, CallStep::Clear), (3, CallStep::BringBack), (2, CallStep::MoveDisk)]);
    /// # Ok::<(), hanoi_core::PuzzleError>(())
    /// ```
    pub fn call_stack(&self, number: u64) -> CallStack {
        let next = self.move_at(number).map(|_| Call::outermost(self));
        CallStack { next, number }
    }
}

impl Iterator for CallStack {
    type Item = Call;

    fn next(&mut self) -> Option<Call> {
        let call = self.next?;
        // A call's own move is the middle one of its 2^n - 1.
        let middle = only_disk(call.disks());
        let call = call.in_step(match self.number.checked_sub(middle) {
            None => CallStep::Clear,
            Some(0) => CallStep::MoveDisk,
            Some(later) => {
                self.number = later;
                CallStep::BringBack
            }
        });
        self.next = call.callee();
        Some(call)
    }
}

impl FusedIterator for CallStack {}
