//! The numbers of moves that a list states outside its moves.

use hanoi_core::Solution;

use super::Place;
use super::shape::asks;
use super::text::{Record, Sense, Token, whole_number};

/// A slip in a formula or a counter stays within this factor of the true count.
const WIDEST_SLIP: u64 = 10;

/// How surely a number is the list's own count, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// Alone on its line but far too large, as a student's ID is.
    Unrelated,
    /// In a sentence, after a prompt or with a decimal point, where it may mean something else.
    Mentioned,
    Count,
}

#[derive(Debug)]
struct Total {
    place: Place,
    number: i64,
    is_alone: bool,
    /// How many moves came before it.
    after: u64,
}

#[derive(Debug)]
pub struct Totals {
    solution: Solution,
    /// The surest total before the moves, and the surest since the latest move.
    kept: [Option<Total>; 2],
}

impl Totals {
    pub fn new(solution: Solution) -> Self {
        Self {
            solution,
            kept: [None, None],
        }
    }

    /// Looks for a total in a record that holds no move and comes after `moves` of them.
    pub fn read(&mut self, record: &Record, moves: u64) {
        let Some((number, is_alone)) = stated(record, self.solution.disks().into()) else {
            return;
        };
        let total = Total {
            place: Place::of(record),
            number,
            is_alone,
            after: moves,
        };
        let slot = usize::from(moves > 0);
        let outranks = |old: &Total| {
            old.after == moves && self.standing(old, moves) > self.standing(&total, moves)
        };
        if !self.kept[slot].as_ref().is_some_and(outranks) {
            self.kept[slot] = Some(total);
        }
    }

    /// The first total of that standing which differs from `moves`.
    pub fn differing(&self, standing: Standing, moves: u64) -> Option<Place> {
        // Numbers between the moves show that the list counts its steps on lines of their own.
        let counts_steps = self.kept[1].as_ref().is_some_and(|last| last.after < moves);
        let total = self.kept.iter().flatten().find(|total| {
            self.standing(total, moves) == standing && u64::try_from(total.number) != Ok(moves)
        })?;
        (!counts_steps).then(|| total.place.clone())
    }

    fn standing(&self, total: &Total, moves: u64) -> Standing {
        let scale = moves.max(self.solution.move_count()).max(WIDEST_SLIP);
        if !total.is_alone {
            Standing::Mentioned
        } else if total.number.unsigned_abs() > scale.saturating_mul(WIDEST_SLIP) {
            Standing::Unrelated
        } else {
            Standing::Count
        }
    }
}

/// The total in `record`, and whether it is all that is there. `disks` is an echo of the input.
fn stated(record: &Record, disks: i64) -> Option<(i64, bool)> {
    if let Some(number) = whole_number(record.text).or_else(|| after_prompt(record)) {
        return (number != disks).then(|| (number, record.text.trim().parse::<i128>().is_ok()));
    }
    let mut numbers = record.numbers().filter(|&number| number != disks);
    match (numbers.next(), numbers.next()) {
        (Some(number), None) if record.has_sense(Sense::Moves) => Some((number, false)),
        _ => None,
    }
}

/// The number that ends `Enter n: 7`. With the input not echoed, it is the program's first output.
fn after_prompt(record: &Record) -> Option<i64> {
    if let [
        Token::Name('n' | 'N', _),
        Token::Mark(':'),
        Token::Number(number),
    ] = *record.tokens
    {
        return Some(number);
    }
    let is_in_number = |c: char| c.is_ascii_digit() || c == '.';
    let text = record.text.trim_end();
    let (prompt, rest) = text.split_at(text.trim_end_matches(is_in_number).len());
    let number = whole_number(rest)?;
    asks(prompt).then_some(number)
}
