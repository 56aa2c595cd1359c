//! Moves by the bufferful.
//!
//! Between two moves of larger disks, the six smallest move as one tower. So a solution is
//! blocks of 64 moves, in which the first 63 are one of six fixed rows.

use heapless::{LenType, Vec};

use super::Moves;
use super::bits::{Routes, mod3, next_idle};
use crate::puzzle::{Move, Peg, Route};

const BLOCK_DISKS: u8 = 6;
const BLOCK: usize = 1 << BLOCK_DISKS;

/// Aligned so that a Cortex-M0 copies it by words.
#[repr(align(4))]
struct Row([Move; BLOCK]);

static ROWS: [Row; 6] = [
    Row::new(Peg::A, Peg::B),
    Row::new(Peg::A, Peg::C),
    Row::new(Peg::B, Peg::A),
    Row::new(Peg::B, Peg::C),
    Row::new(Peg::C, Peg::A),
    Row::new(Peg::C, Peg::B),
];

impl Row {
    const fn new(from: Peg, to: Peg) -> Self {
        let routes = Routes::new(BLOCK_DISKS, from, to);
        let mut row = [routes.move_at(1); BLOCK];
        let mut index = 0;
        while index < BLOCK {
            row[index] = routes.move_at(index as u64 + 1);
            index += 1;
        }
        Self(row)
    }

    /// The row that takes the small tower along `route`.
    #[inline]
    fn along(route: Route) -> &'static Self {
        match (route.from(), route.to()) {
            (Peg::A, Peg::B) => &ROWS[0],
            (Peg::A, _) => &ROWS[1],
            (Peg::B, Peg::A) => &ROWS[2],
            (Peg::B, _) => &ROWS[3],
            (_, Peg::A) => &ROWS[4],
            _ => &ROWS[5],
        }
    }
}

impl Moves {
    /// Replaces the contents of `buffer` with the next moves, as many as fit, and returns how
    /// many that is: 0 once the moves have run out. The next call goes on where this one stopped.
    ///
    /// A buffer of 64 moves or more is filled from a 768-byte table, at close to the speed of a
    /// copy. With a smaller one the table is not linked.
    ///
    /// ```
    /// use hanoi_core::{Move, Peg, Solution, heapless::Vec};
    ///
    /// let mut moves = Solution::new(5, Peg::A, Peg::C)?.moves();
    /// let mut buffer: Vec<Move, 16> = Vec::new();
    /// let mut total = 0;
    /// while moves.fill(&mut buffer) > 0 {
    ///     total += buffer.len();
    /// }
    /// assert_eq!(total, 31);
    /// # Ok::<(), hanoi_core::PuzzleError>(())
    /// ```
    pub fn fill<const N: usize, L: LenType>(&mut self, buffer: &mut Vec<Move, N, L>) -> usize {
        // Never more than the capacity, so resizing cannot fail.
        let _ = buffer.resize(self.at_most(N), Move::default());
        if N < BLOCK {
            self.fill_singly(buffer);
        } else {
            self.fill_slice(buffer);
        }
        buffer.len()
    }

    /// Writes the next moves to the start of `buffer`, as many as fit, and returns how many that
    /// is. The next call goes on where this one stopped.
    pub fn fill_slice(&mut self, buffer: &mut [Move]) -> usize {
        let count = self.at_most(buffer.len());
        let buffer = buffer.get_mut(..count).unwrap_or_default();
        let to_boundary = (self.done as usize).wrapping_neg() % BLOCK;
        let (head, rest) = buffer.split_at_mut(to_boundary.min(buffer.len()));
        let (blocks, tail) = rest.as_chunks_mut();
        self.fill_within_block(head);
        self.fill_blocks(blocks);
        self.fill_within_block(tail);
        count
    }

    fn fill_singly(&mut self, buffer: &mut [Move]) {
        for (slot, step) in buffer.iter_mut().zip(self) {
            *slot = step;
        }
    }

    /// The small tower goes the way of its largest disk, which moves halfway through the block.
    #[inline]
    fn current_row(&self) -> &'static Row {
        let start = self.done - self.done % BLOCK as u64;
        Row::along(self.routes.move_at(start + BLOCK as u64 / 2).route())
    }

    fn fill_within_block(&mut self, buffer: &mut [Move]) {
        let Some((last, copied)) = buffer.split_last_mut() else {
            return;
        };
        let row = self.current_row().0.iter().skip(self.done as usize % BLOCK);
        for (slot, step) in copied.iter_mut().zip(row) {
            *slot = *step;
        }
        self.pass_over(copied.len() + 1);
        *last = self.routes.move_at(self.done);
    }

    fn fill_blocks(&mut self, blocks: &mut [[Move; BLOCK]]) {
        // The small tower goes round the pegs one way, so three rows take turns.
        let first = self.current_row().0[BLOCK / 2 - 1].route();
        let (from, to) = (first.from(), first.to());
        let by = from.third(to);
        let mut rows = (
            Row::along(first),
            Row::along(Route::new(to, by)),
            Row::along(Route::new(by, from)),
        );
        let (routes, mut number, mut idle) = (self.routes, self.done, mod3(self.done));
        for block in blocks.iter_mut() {
            number += BLOCK as u64;
            idle = next_idle(idle);
            *block = rows.0.0;
            block[BLOCK - 1] = routes.move_with_idle(number, idle);
            rows = (rows.1, rows.2, rows.0);
        }
        self.pass_over(blocks.len() * BLOCK);
    }
}
