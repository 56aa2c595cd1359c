//! Finds out whether a list that fails was made for another number of disks.

use hanoi_core::{MAX_DISKS, Position, Solution};

use super::claim::{Claim, Naming};
use super::replay::make;

/// The same game with as many more disks as there can be under the start peg's.
#[derive(Debug)]
pub struct TallerGame {
    position: Position,
    largest_moved: u8,
}

impl TallerGame {
    pub fn from(position: Position, largest_moved: u8, solution: &Solution) -> Option<Self> {
        let added = usize::from(MAX_DISKS - position.disks());
        let beneath = solution.from().to_string().repeat(added);
        let position = format!("{beneath}{position}").parse().ok()?;
        Some(Self {
            position,
            largest_moved,
        })
    }

    /// The game after `claim`, if that is legal.
    pub fn after(mut self, claim: &Claim, naming: &Naming) -> Option<Self> {
        let step = make(claim, naming, &mut self.position).ok()?;
        self.largest_moved = self.largest_moved.max(step.disk());
        Some(self)
    }

    pub fn disks_solved(&self, solution: &Solution) -> Option<u8> {
        disks_solved(&self.position, self.largest_moved, solution)
    }
}

/// How many disks the moves that led to `position` solve, if that is not the number asked for.
pub fn disks_solved(position: &Position, largest_moved: u8, solution: &Solution) -> Option<u8> {
    let are_home = (1..=largest_moved).all(|disk| position.peg_of(disk) == Some(solution.to()));
    (are_home && ![0, solution.disks()].contains(&largest_moved)).then_some(largest_moved)
}
