//! The solver and the renderer, each beside its baseline in one run.
//!
//! Every contestant's results go through `black_box` or a checksum, and both sides of a row must
//! agree on it. A time is the best of several interleaved rounds.

use std::hint::black_box;
use std::time::Instant;

use hanoi_core::{Move, Peg, Solution, heapless};

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/common/bus.rs"]
mod bus;

const ROUNDS: usize = 15;
const DISKS: u8 = 24;
const MOVES: u64 = (1 << DISKS) - 1;
const PEGS: [Peg; 3] = [Peg::A, Peg::B, Peg::C];

type Buffer = heapless::Vec<Move, 4096>;

fn solution(disks: u8) -> Solution {
    black_box(Solution::new(disks, Peg::A, Peg::C).unwrap())
}

/// Nanoseconds an item for two contestants that each return a checksum.
fn race(items: u64, contestants: [&dyn Fn() -> u64; 2]) -> [f64; 2] {
    let mut best = [f64::MAX; 2];
    for _ in 0..ROUNDS {
        let sums = [0, 1].map(|side| {
            let start = Instant::now();
            let sum = black_box(contestants[side]());
            best[side] = best[side].min(start.elapsed().as_secs_f64() * 1e9 / items as f64);
            sum
        });
        assert_eq!(sums[0], sums[1], "the two sides did different work");
    }
    best
}

fn report(work: &str, baseline: &str, [ours, theirs]: [f64; 2], target: f64) {
    let ratio = theirs / ours;
    let verdict = if ratio >= target { "met" } else { "MISSED" };
    println!(
        "{work:<26} {ours:>7.3} ns  {baseline:<20} {theirs:>7.3} ns  {ratio:>5.1}x  target {target}x: {verdict}"
    );
}

fn digest(step: Move) -> u64 {
    u64::from(step.disk()) + step.from().index() as u64 * 256 + step.to().index() as u64 * 16
}

fn consume(buffer: &Buffer) -> u64 {
    black_box(buffer).len() as u64
}

fn fill() -> u64 {
    let (mut moves, mut buffer, mut sum) = (solution(DISKS).moves(), Buffer::new(), 0);
    while moves.fill(&mut buffer) > 0 {
        sum += consume(&buffer);
    }
    sum
}

fn fill_by_recursion() -> u64 {
    fn hanoi(n: u8, from: Peg, by: Peg, to: Peg, buffer: &mut Buffer, sum: &mut u64) {
        if n > 1 {
            hanoi(n - 1, from, to, by, buffer, sum);
        }
        if buffer.is_full() {
            *sum += consume(buffer);
            buffer.clear();
        }
        let _ = buffer.push(Move::new(n, from, to));
        if n > 1 {
            hanoi(n - 1, by, from, to, buffer, sum);
        }
    }
    let (mut buffer, mut sum) = (Buffer::new(), 0);
    hanoi(
        black_box(DISKS),
        Peg::A,
        Peg::B,
        Peg::C,
        &mut buffer,
        &mut sum,
    );
    sum + consume(&buffer)
}

fn fill_by_memcpy() -> u64 {
    let source: Buffer = solution(DISKS).moves().take(4096).collect();
    let (mut buffer, mut sum) = (source.clone(), 0);
    while sum < MOVES {
        buffer.copy_from_slice(black_box(&source));
        sum += consume(&buffer);
    }
    MOVES
}

/// Stores each move, as a caller that acts on them one by one would have to have it.
fn one_by_one(moves: impl Iterator<Item = Move>) -> u64 {
    let (mut count, mut last) = (0, Move::default());
    for step in moves {
        last = black_box(step);
        count += 1;
    }
    count + digest(last)
}

/// It goes from A to C only for an odd number of disks.
fn textbook(number: u64) -> Move {
    let (from, to) = (
        (number & (number - 1)) % 3,
        ((number | (number - 1)) + 1) % 3,
    );
    Move::new(
        number.trailing_zeros() as u8 + 1,
        PEGS[from as usize],
        PEGS[to as usize],
    )
}

fn move_by_descent(disks: u8, mut number: u64) -> Move {
    let [mut from, mut by, mut to] = PEGS;
    let mut disk = disks;
    while number != 1 << (disk - 1) {
        let later = number > 1 << (disk - 1);
        (from, by, to) = if later {
            (by, from, to)
        } else {
            (from, to, by)
        };
        number &= (1 << (disk - 1)) - 1;
        disk -= 1;
    }
    Move::new(disk, from, to)
}

fn position_by_loop(disks: u8, done: u64) -> [u64; 3] {
    let (mut sets, [mut from, mut by, mut to]) = ([0; 3], [0, 1, 2]);
    for bit in (0..disks).rev().map(|index| 1 << index) {
        let moved = done & bit != 0;
        sets[if moved { to } else { from }] |= bit;
        (from, by, to) = if moved {
            (by, from, to)
        } else {
            (from, to, by)
        };
    }
    sets
}

fn main() {
    let filling = "fill 4096 moves, 24 disks";
    report(
        filling,
        "recursion",
        race(MOVES, [&fill, &fill_by_recursion]),
        50.0,
    );
    let [ours, limit] = race(MOVES, [&fill, &fill_by_memcpy]);
    println!(
        "{filling:<26} {ours:>7.3} ns  {:<20} {limit:>7.3} ns  takes {:.1}x its time",
        "memcpy, the limit",
        ours / limit
    );

    let next = || one_by_one(solution(23).moves());
    let formula = || one_by_one((1..black_box(1 << 23)).map(textbook));
    report(
        "next()",
        "the % 3 formula",
        race((1 << 23) - 1, [&next, &formula]),
        3.0,
    );

    let mut seed = 1883u64;
    let mut random = || {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed ^ (seed >> 32)).max(1)
    };
    let numbers: Vec<u64> = (0..1 << 16).map(|_| random()).collect();
    let (count, tower, disks) = (numbers.len() as u64, solution(64), black_box(64));
    let kth = || one_by_one(numbers.iter().filter_map(|&number| tower.move_at(number)));
    let descent = || one_by_one(numbers.iter().map(|&number| move_by_descent(disks, number)));
    report(
        "k-th move, 64 disks",
        "descent",
        race(count, [&kth, &descent]),
        25.0,
    );

    let sliced = || {
        let positions = numbers
            .iter()
            .filter_map(|&done| tower.position_after(done));
        positions
            .map(black_box)
            .last()
            .map_or(0, |last| last.disks_on(Peg::B).count() as u64)
    };
    let looped = || {
        let positions = numbers.iter().map(|&done| position_by_loop(disks, done));
        positions
            .map(black_box)
            .last()
            .map_or(0, |last| last[1].count_ones().into())
    };
    report(
        "position after k, 64 disks",
        "a loop over disks",
        race(count, [&sliced, &looped]),
        8.0,
    );

    let (sent, needed, frames) = bus::demo_traffic();
    let ratio = sent as f64 / needed as f64;
    println!(
        "bus bytes a frame, 320x240 {:>7} B   changed pixels       {:>7} B   {ratio:>5.2}x  target 1.25x: {}",
        sent / frames,
        needed / frames,
        if ratio <= 1.25 { "met" } else { "MISSED" },
    );
    let repaint = bus::WINDOW_BYTES + 320 * 240 * bus::PIXEL_BYTES;
    println!(
        "{:<38} clearing alone       {repaint:>7} B   {:>5.0}x fewer",
        "",
        repaint as f64 * frames as f64 / sent as f64
    );
}
