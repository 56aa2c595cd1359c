//! The shortest way to gather scattered disks on one peg.
//!
//! Going down from the largest disk, one that is already on its target stays there. Any other
//! must move once, after all the smaller ones are on the third peg, and they then follow it as a
//! tower: 2^(d-1) moves for disk d. The third peg is the smaller disks' target.

use core::iter;

use super::Solution;
use crate::puzzle::{Move, Peg, Position, largest_disk, only_disk};

/// The job of gathering the smallest disks of a position on one peg.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gathering<'a> {
    position: &'a Position,
    disks: u8,
    goal: Peg,
}

impl<'a> Gathering<'a> {
    pub(crate) fn all(position: &'a Position, goal: Peg) -> Self {
        Self::smallest(position.disks(), position, goal)
    }

    pub(super) fn smallest(disks: u8, position: &'a Position, goal: Peg) -> Self {
        Self {
            position,
            disks,
            goal,
        }
    }

    /// The first move of each disk that is off its target, largest disk first, with its cost.
    fn strays(self) -> impl Iterator<Item = (Move, u64)> {
        let (mut single, mut target) = (only_disk(self.disks), self.goal);
        iter::from_fn(move || {
            loop {
                let (peg, cost) = (self.position.holder_of(single)?, single);
                single /= 2;
                if peg != target {
                    let step = Move::new(largest_disk(cost), peg, target);
                    target = peg.third(target);
                    return Some((step, cost));
                }
            }
        })
    }

    pub(crate) fn distance(self) -> u64 {
        self.strays().map(|(_, cost)| cost).sum()
    }

    pub(crate) fn next_move(self) -> Option<Move> {
        self.strays().last().map(|(step, _)| step)
    }

    /// The position after `count` moves, or the goal if that comes first, in O(n).
    pub(crate) fn position_after(self, count: u64) -> Position {
        let mut left = self.distance().saturating_sub(count);
        for (step, cost) in self.strays() {
            if let Some(sooner) = left.checked_sub(cost) {
                left = sooner;
                continue;
            }
            // This disk has moved, and the smaller ones are on their way back onto it.
            let tower = Solution::valid(step.disk(), step.from(), step.to());
            let count = tower.move_count();
            let moved = tower.routes.position_after(count, count - left);
            return Peg::ALL.into_iter().fold(*self.position, |position, peg| {
                position.with(moved.set_on(peg), peg)
            });
        }
        *self.position
    }
}
