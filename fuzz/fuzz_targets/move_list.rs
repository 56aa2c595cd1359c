//! The reader of `hanoi check`, on any bytes.
//!
//! The first byte picks the puzzle. With one of its high bits set, the next line is `--labels`;
//! with the other, the next is `--template`.
#![no_main]

#[path = "../../sim/src/move_list/mod.rs"]
#[allow(
    dead_code,
    unused_imports,
    reason = "the commands use more of it than this does"
)]
mod move_list;

use std::io::BufRead;
use std::str::FromStr;

use hanoi_core::Solution;
use libfuzzer_sys::fuzz_target;
use move_list::{Hints, Note, PEGS, Place, Refusal, Report, Verdict, check};

fuzz_target!(|data: &[u8]| {
    let Some((&choice, mut list)) = data.split_first() else {
        return;
    };
    let disks = [0, 1, 2, 3, 3, 3, 4, 64][usize::from(choice % 8)];
    let from = usize::from(choice / 8 % 8) % 3;
    let solution = Solution::new(disks, PEGS[from], PEGS[(from + 2) % 3]).unwrap();
    let labels = (choice & 0x40 != 0).then(|| option(&mut list)).flatten();
    let template = (choice & 0x80 != 0).then(|| option(&mut list)).flatten();
    let hints = Hints {
        labels: labels.as_ref(),
        template: template.as_ref(),
    };
    match check(list, solution, hints) {
        Ok(report) => assert_consistent(&report, solution),
        Err(Refusal::TwoReadings { stray, model }) => [stray, model].iter().for_each(assert_safe),
        Err(Refusal::NoMoves(first)) => first.iter().for_each(assert_safe),
        Err(Refusal::Unreadable(error)) => panic!("memory is always readable: {error}"),
        Err(_) => {}
    }
});

fn option<T: FromStr>(input: &mut &[u8]) -> Option<T> {
    input.lines().next()?.ok()?.parse().ok()
}

fn assert_safe(place: &Place) {
    assert!(place.line >= 1 && !place.quote.contains(char::is_control));
}

fn assert_consistent(report: &Report, solution: Solution) {
    let is_on_goal = report.position.is_tower_on(solution.to());
    match &report.verdict {
        Verdict::Solved => {
            assert!(is_on_goal && report.moves >= solution.move_count());
            assert_eq!(
                report.wasted.is_some(),
                report.moves > solution.move_count()
            );
        }
        Verdict::WrongPeg(peg) => assert!(!is_on_goal && report.position.is_tower_on(*peg)),
        Verdict::Unfinished(short) => {
            assert!(!is_on_goal && report.moves.saturating_add(*short) >= solution.move_count());
        }
        Verdict::Illegal(place, _) => assert_safe(place),
    }
    for note in &report.notes {
        if let Note::Skipped(count, first) = note {
            assert!((1..=*count).contains(&(first.len() as u64)));
            first.iter().for_each(assert_safe);
        }
    }
}
