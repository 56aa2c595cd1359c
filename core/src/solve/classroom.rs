//! The two methods that courses teach. Both give the same moves as the bit arithmetic.

use core::iter::FusedIterator;
use core::ops::ControlFlow;

use heapless::Vec;

use super::{Call, CallStep, Solution};
use crate::puzzle::{MAX_DISKS, Move, Peg};

impl Solution {
    /// Runs the recursion `hanoi(n, from, by, to)`, handing each move to `visit` until it breaks.
    ///
    /// The recursion goes one call deep for each disk.
    ///
    /// ```
    /// use core::ops::ControlFlow;
    /// use hanoi_core::{Peg, Solution};
    ///
    /// let first_of_disk_3 = Solution::new(4, Peg::A, Peg::C)?.recurse(|step| match step.disk() {
    ///     3 => ControlFlow::Break(step.to()),
    ///     _ => ControlFlow::Continue(()),
    /// });
    /// assert_eq!(first_of_disk_3, ControlFlow::Break(Peg::B));
    /// # Ok::<(), hanoi_core::PuzzleError>(())
    /// ```
    pub fn recurse<B>(&self, mut visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        let (from, to) = (self.from(), self.to());
        hanoi(self.disks(), from, from.third(to), to, &mut visit)
    }

    /// The moves, from a loop that keeps the recursion's calls on a stack of its own.
    pub fn stack_moves(&self) -> StackMoves {
        let mut moves = StackMoves {
            waiting: Vec::new(),
        };
        moves.descend((self.disks() > 0).then(|| Call::outermost(self)));
        moves
    }
}

fn hanoi<B>(
    n: u8,
    from: Peg,
    by: Peg,
    to: Peg,
    visit: &mut impl FnMut(Move) -> ControlFlow<B>,
) -> ControlFlow<B> {
    if n == 0 {
        return ControlFlow::Continue(());
    }
    hanoi(n - 1, from, to, by, visit)?;
    visit(Move::new(n, from, to))?;
    hanoi(n - 1, by, from, to, visit)
}

/// The moves of a [`Solution`], by a loop over an explicit stack. See [`Solution::stack_moves`].
#[derive(Clone, Debug)]
#[must_use = "iterators do nothing until they are used"]
pub struct StackMoves {
    /// The calls that have yet to move their disk.
    waiting: Vec<Call, { MAX_DISKS as usize }>,
}

impl StackMoves {
    fn descend(&mut self, mut next: Option<Call>) {
        while let Some(call) = next {
            // Each waiting call has fewer disks than the one below it, so there is room.
            let _ = self.waiting.push(call);
            next = call.callee();
        }
    }
}

impl Iterator for StackMoves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let call = self.waiting.pop()?;
        self.descend(call.in_step(CallStep::BringBack).callee());
        Some(call.own_move())
    }
}

impl FusedIterator for StackMoves {}
