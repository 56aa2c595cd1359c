use crate::puzzle::{Peg, Position, only_disk};

/// A random position that is not solved. It moves `seed` on, so that the next one differs.
pub(super) fn scrambled(disks: u8, goal: Peg, seed: &mut u32) -> Position {
    let mut position = Position::EMPTY;
    for disk in 1..=disks {
        let peg = match ((next_random(seed) >> 16) * 3) >> 16 {
            0 => Peg::A,
            1 => Peg::B,
            _ => Peg::C,
        };
        position = position.with(only_disk(disk), peg);
    }
    if position.is_tower_on(goal) {
        position = position.with(only_disk(disks), goal.next());
    }
    position
}

/// A counter through an integer hash: any seed will do, 0 too.
fn next_random(seed: &mut u32) -> u32 {
    *seed = seed.wrapping_add(0x9E37_79B9);
    let mixed = (*seed ^ (*seed >> 16)).wrapping_mul(0x85EB_CA6B);
    (mixed ^ (mixed >> 13)).wrapping_mul(0xC2B2_AE35)
}
