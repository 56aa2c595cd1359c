//! A program that uses the bit-arithmetic solver in each way, on values that the compiler cannot
//! see: the iterator, a bufferful from the table, the k-th move and the position after k moves.
#![no_std]
#![no_main]

use core::hint::black_box;

use hanoi_core::{Move, Peg, Solution, heapless::Vec};
use hanoi_probes::{halt, keep};

#[cortex_m_rt::entry]
fn main() -> ! {
    let (disks, from, to, number) = black_box((64, Peg::A, Peg::C, 1));
    if let Ok(solution) = Solution::new(disks, from, to) {
        keep(solution.move_count());
        keep(solution.move_at(number));
        keep(solution.position_after(number));
        let mut moves = solution.moves_after(number);
        let mut buffer = Vec::<Move, 256>::new();
        while moves.fill(&mut buffer) > 0 {
            keep(&buffer);
            keep(moves.next());
        }
    }
    halt()
}
