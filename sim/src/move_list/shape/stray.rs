//! Judges a record that has not the list's shape: is it safe to pass over?

use super::columns::Sample;
use super::pegs::Evidence;
use super::roles::{MOST_VALUES, Shape};
use crate::move_list::claim::Job;
use crate::move_list::text::{Record, Sense, Token, whole_number};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stray {
    Harmless,
    /// Harmless before or after the moves, but not between two of them.
    Doubtful,
    /// Doubtful, and goes from the start peg to the goal as a first or last move might.
    TitleOrMove,
    /// A move in another shape, or a damaged one.
    Movelike,
}

pub fn judge(record: &Record, list: &Shape, job: Job) -> Stray {
    if record.value_count() == 0 || is_peg_dump(record, job) || is_one_peg_dump(record) {
        return Stray::Harmless;
    }
    // `7.000000` is two values to the lexer.
    if record.value_count() == 2 && whole_number(record.text).is_some() {
        return Stray::Doubtful;
    }
    let own = own_shape(record, job).filter(|own| own.plausible_moves() > 0);
    if own
        .as_ref()
        .is_some_and(|own| is_title_as(record, own, job))
    {
        let counts_disks = record.has_sense(Sense::Disks);
        return if counts_disks {
            Stray::Doubtful
        } else {
            Stray::TitleOrMove
        };
    }
    // Beside moves that name their pegs, stray numbers are mostly disks and depths.
    let is_rival =
        |own: &Shape| list.evidence < Evidence::Named || own.claims[0].to.number().is_none();
    let is_bare_pair = record.tokens.len() <= 3;
    let by_itself = match &own {
        Some(own) if own.evidence == Evidence::Named => Stray::Movelike,
        Some(own) if own.evidence == Evidence::Bare && (is_bare_pair || is_rival(own)) => {
            Stray::Movelike
        }
        Some(own) if is_rival(own) => Stray::Doubtful,
        _ => Stray::Harmless,
    };
    match by_itself {
        Stray::Movelike => by_itself,
        _ if !resembles(record, list) => by_itself,
        _ if may_be_label(record, list) => Stray::Doubtful,
        _ => Stray::Movelike,
    }
}

/// Whether the record may be `7`, `N = 3` or `Total: 7`, which differ little from `1 3`.
fn may_be_label(record: &Record, list: &Shape) -> bool {
    let list_has_words = list.skeleton.iter().any(|token| token.is_word());
    match record.tokens {
        [Token::Number(_)] | [Token::Name(_, None), .., Token::Number(_)] => {
            record.value_count() <= 2
        }
        _ => record.has_words() && !list_has_words && !record.has_sense(Sense::Missing),
    }
}

/// Whether the record restates the task, as "Moving 3 disks from A to C" does.
pub fn is_title(record: &Record, job: Job) -> bool {
    own_shape(record, job).is_some_and(|own| is_title_as(record, &own, job))
}

fn is_title_as(record: &Record, own: &Shape, job: Job) -> bool {
    let claim = &own.claims[0];
    let names_no_other_disk = claim
        .disk
        .or(claim.step)
        .is_none_or(|number| number == job.disks());
    let restates = own.naming.restates(claim, &job.solution) && names_no_other_disk;
    own.evidence == Evidence::Named
        && record.has_words()
        && (restates || record.has_sense(Sense::Disks))
}

/// How the record would be read if it were a list by itself.
fn own_shape(record: &Record, job: Job) -> Option<Shape> {
    (2..=MOST_VALUES)
        .contains(&record.value_count())
        .then_some(())?;
    let sample = Sample {
        rows: vec![record.tokens.to_vec()],
        heading: Vec::new(),
        has_call_syntax: has_call_syntax(record),
    };
    Shape::infer(&sample, job)
}

pub fn has_call_syntax(record: &Record) -> bool {
    let name = record.text.split_once('(').map(|(name, _)| name);
    name.is_some_and(|name| name.ends_with(|last: char| last.is_alphabetic()))
}

/// Whether the record shows three pegs with every disk once, as `[3, 2] [] [1]` does.
pub fn is_peg_dump(record: &Record, job: Job) -> bool {
    let closes = record.text.bytes().filter(|byte| b")]}".contains(byte));
    if closes.count() < 3 || record.tokens.contains(&Token::Right) {
        return false;
    }
    let mut disks: Vec<_> = record.numbers().collect();
    disks.sort_unstable();
    let has_empty_peg = ["[]", "[ ]", "()", "{}"]
        .iter()
        .any(|empty| record.text.contains(empty));
    let groups = record
        .tokens
        .iter()
        .filter(|token| matches!(token, Token::Mark(')' | ']' | '}')));
    (has_empty_peg || groups.count() >= 2) && disks.into_iter().eq(1..=job.disks())
}

/// Whether the record is a peg's letter and then its disks, as `A: [3, 2]` and `B: []` are.
fn is_one_peg_dump(record: &Record) -> bool {
    let disks = record.text.split_once('[').map(|(_, disks)| disks);
    matches!(record.tokens, [Token::Name(..), ..])
        && record.value_count() == record.numbers().count() + 1
        && disks.is_some_and(|disks| !disks.contains(char::is_alphabetic))
}

/// Whether the record is a move of the list but for one token, or is several run together.
fn resembles(record: &Record, list: &Shape) -> bool {
    let peg = list.claims[0].to.blank();
    let [found, wanted] = [record.tokens, &list.skeleton].map(|tokens| {
        let unmarked = tokens
            .iter()
            .filter(|token| !matches!(token, Token::Mark(_)));
        unmarked.map(|token| token.blank()).collect::<Vec<_>>()
    });
    let shared_start = found
        .iter()
        .zip(&wanted)
        .take_while(|(a, b)| a == b)
        .count();
    let ends = found[shared_start..]
        .iter()
        .rev()
        .zip(wanted[shared_start..].iter().rev());
    let shared = shared_start + ends.take_while(|(a, b)| a == b).count();
    // What stands in a value's place may be two tokens, as "n/a" is.
    let spare = usize::from(!record.has_words());
    let is_one_off = shared + 1 >= wanted.len() && shared + 1 + spare >= found.len();
    let is_doubled = shared_start == wanted.len() && found[shared_start..].ends_with(&wanted);
    found.contains(&peg) && (is_one_off || is_doubled)
}
