//! What the test files share.
#![allow(dead_code, reason = "each test file uses its own part")]

use hanoi_core::Peg;
use proptest::test_runner::{Config, RngSeed};

pub const PEGS: [Peg; 3] = [Peg::A, Peg::B, Peg::C];

/// The six jobs, as `[from, by, to]`.
pub fn peg_pairs() -> impl Iterator<Item = [Peg; 3]> {
    let [a, b, c] = PEGS;
    [
        [a, b, c],
        [a, c, b],
        [b, a, c],
        [b, c, a],
        [c, a, b],
        [c, b, a],
    ]
    .into_iter()
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..Config::default()
    }
}
