//! Which columns of a shape are the pegs.

use super::columns::{Column, Columns, Sample};
use super::neighbours::Neighbours;
use crate::move_list::Field;
use crate::move_list::claim::{Claim, Job, Naming};
use crate::move_list::text::{Sense, Token};

/// How plainly a shape is a move, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// Small numbers or scattered letters, among words that say nothing about them.
    Loose,
    /// Small numbers and no words.
    Bare,
    /// Two peg letters side by side, or any pegs with "to" or an arrow.
    Named,
}

#[derive(Clone, Copy, Debug)]
pub struct PegColumns {
    pub from: Option<Column>,
    pub to: Column,
    pub evidence: Evidence,
}

impl PegColumns {
    pub fn find(sample: &Sample, columns: &Columns, job: Job) -> Option<Self> {
        let letters = peg_letters(sample, columns);
        let is_number = |column: &Column| sample.rows[0][column.index].number().is_some();
        let numbers: Vec<_> = columns.all.iter().copied().filter(is_number).collect();
        if is_call(sample, &letters, 3) || (letters.is_empty() && is_call(sample, &numbers, 4)) {
            return None;
        }
        if let Some((from, to)) = around_disk(sample, &numbers).filter(|_| letters.is_empty()) {
            return Some(Self {
                from: Some(from),
                to,
                evidence: Evidence::Named,
            });
        }
        if let Some(to) = lone_destination(sample, &letters, &numbers) {
            return Some(Self {
                from: None,
                to,
                evidence: Evidence::Named,
            });
        }
        let numbers = without_middle_disk(sample, numbers);
        let by_cues = |candidates| cued_pair(candidates, columns.has_dangling_cue);
        let cued = by_cues(&letters).or_else(|| by_cues(&numbers).filter(|_| letters.len() != 2));
        let says_nothing =
            |column: &Column| column.arrow.is_none() && column.cue != Some(Field::To);
        let ((from, to), evidence) = match (cued, &letters[..]) {
            (Some(pair), _) => (pair, Evidence::Named),
            (None, &[from, to]) => {
                let between = &sample.rows[0][from.index..to.index];
                let are_apart = between
                    .iter()
                    .any(|token| matches!(token.sense(), Some(Sense::Unknown | Sense::Verb)));
                (
                    (from, to),
                    if are_apart {
                        Evidence::Loose
                    } else {
                        Evidence::Named
                    },
                )
            }
            (None, []) if !columns.has_dangling_cue && numbers.iter().all(says_nothing) => {
                let evidence = if sample.has_words() {
                    Evidence::Loose
                } else {
                    Evidence::Bare
                };
                (likeliest_pair(sample, &numbers, job)?, evidence)
            }
            _ => return None,
        };
        Some(Self {
            from: Some(from),
            to,
            evidence,
        })
    }
}

/// The pegs of "peg 1: disk 3 to peg 2" and "1번 기둥의 3번 원반을 2번 기둥으로".
fn around_disk(sample: &Sample, numbers: &[Column]) -> Option<(Column, Column)> {
    numbers.windows(3).find_map(|three| {
        let (from, disk, to) = (three[0], three[1], three[2]);
        let is_source = from.cue != Some(Field::Step) && Neighbours::of(sample, from).is_peg();
        (is_source && disk.cue == Some(Field::Disk) && is_target(to)).then_some((from, to))
    })
}

fn is_target(column: Column) -> bool {
    column.cue == Some(Field::To) || column.arrow == Some(Token::Right)
}

/// `numbers` less a disk that stands between its pegs, as in "1 --(2)--> 3".
fn without_middle_disk(sample: &Sample, mut numbers: Vec<Column>) -> Vec<Column> {
    let is_sandwich = |three: &[Column]| {
        let (before, middle) = (three[0], three[1]);
        let may_be_peg = before.cue.is_none()
            && !sample.counts_up(before)
            && sample.alternation(before) < sample.alternation(middle);
        may_be_peg && matches!(middle.cue, None | Some(Field::Disk)) && sample.alternates(middle)
    };
    if let Some(start) = numbers
        .windows(3)
        .position(is_sandwich)
        .filter(|_| sample.rows.len() > 2)
    {
        numbers.remove(start + 1);
    }
    numbers
}

/// The columns of peg letters, less the article of "Move a disk".
fn peg_letters(sample: &Sample, columns: &Columns) -> Vec<Column> {
    let row = &sample.rows[0];
    let is_peg = |value| matches!(value, Token::Name(_, Some(_)));
    let mut letters = columns.all.clone();
    letters.retain(|&column| sample.values(column).any(is_peg));
    let has_capitals = letters
        .iter()
        .any(|column| matches!(row[column.index], Token::Name('A'..='Z', _)));
    let is_pair = letters.len() == 2;
    letters.retain(|&column| {
        let may_be_article = match row[column.index] {
            Token::Name('a', _) => !is_pair || has_capitals,
            Token::Name('A', _) => !is_pair && column.index == 0,
            _ => false,
        };
        let precedes_word = row.get(column.index + 1).is_some_and(|next| next.is_word());
        let is_uncued = column.cue.is_none() && column.arrow.is_none();
        !(may_be_article && precedes_word && is_uncued && sample.is_constant(column))
    });
    letters
}

/// Whether every row lists all three pegs as the recursion's arguments: `hanoi(2, A, C, B)`.
fn is_call(sample: &Sample, candidates: &[Column], fewest: usize) -> bool {
    let differ = |three: &[Column]| {
        sample.rows.iter().all(|row| {
            let [a, b, c] = [0, 1, 2].map(|place| row[three[place].index]);
            let is_small = |value: &Token| value.number().is_none_or(|n| (0..=3).contains(&n));
            a != b && b != c && a != c && [a, b, c].iter().all(is_small)
        })
    };
    let is_uncued = |column: &Column| column.arrow.is_none() && column.cue != Some(Field::From);
    let reads_as_call = sample.has_call_syntax || candidates.iter().all(is_uncued);
    candidates.len() >= fewest
        && sample.has_words()
        && reads_as_call
        && candidates.windows(3).any(differ)
}

/// The peg of "disk 1 to C". In "disk 1 to 3" the 1 may be a peg, unless it alternates.
fn lone_destination(sample: &Sample, letters: &[Column], numbers: &[Column]) -> Option<Column> {
    let &disk = numbers
        .iter()
        .find(|column| column.cue == Some(Field::Disk))?;
    let to = match (letters, numbers) {
        (&[to], _) => to,
        ([], &[.., last, to]) if last == disk && sample.alternates(disk) => to,
        _ => return None,
    };
    // With no source, a value before it may be one that is not a peg: "disk 1: X -> C".
    let between = sample.rows[0].get(disk.index + 1..to.index)?;
    let is_next = !between
        .iter()
        .any(|token| token.is_value() || token.sense().is_some_and(is_source));
    let has_source = numbers.iter().any(|column| column.cue == Some(Field::From));
    (is_next && is_target(to) && !has_source).then_some(to)
}

fn is_source(sense: Sense) -> bool {
    matches!(
        sense,
        Sense::Before(Field::From) | Sense::After(Field::From)
    )
}

/// The source and the target that words or an arrow point out, if they point out one move.
fn cued_pair(candidates: &[Column], has_dangling_cue: bool) -> Option<(Column, Column)> {
    let places = |test: &dyn Fn(&Column) -> bool| -> Vec<usize> {
        (0..candidates.len())
            .filter(|&place| test(&candidates[place]))
            .collect()
    };
    let sources = places(&|column| column.cue == Some(Field::From));
    let targets = places(&|column| column.cue == Some(Field::To));
    let mut arrows = places(&|column| column.arrow.is_some());
    arrows.retain(|&place| place > 0);
    // In "disk 1 => 1 -> 3" only the last arrow joins pegs.
    if matches!(arrows[..], [first, second] if first + 1 == second) {
        arrows.remove(0);
    }
    let (from, to) = match (&sources[..], &targets[..], &arrows[..]) {
        (&[from], &[to], _) => (from, to),
        ([] | [_], [] | [_], &[head]) if candidates[head].arrow == Some(Token::Left) => {
            (head, head - 1)
        }
        ([] | [_], [] | [_], &[head]) => (head - 1, head),
        ([], [0], []) => (1, 0),
        ([], &[to], []) => (to - 1, to),
        (&[from], [], []) if from + 1 < candidates.len() => (from, from + 1),
        (&[from], [], []) if !has_dangling_cue => (from, from.checked_sub(1)?),
        _ => return None,
    };
    Some((*candidates.get(from)?, *candidates.get(to)?))
}

/// The neighbours that most often hold two different pegs. Of equals, it takes those that start
/// on the right peg, and then the later.
fn likeliest_pair(sample: &Sample, numbers: &[Column], job: Job) -> Option<(Column, Column)> {
    let score = |&(from, to): &(Column, Column)| {
        let claim = |(from, to)| Claim {
            step: None,
            disk: None,
            from: Some(from),
            to,
        };
        let claims: Vec<_> = sample
            .values(from)
            .zip(sample.values(to))
            .map(claim)
            .collect();
        let naming = Naming::shown_by(&claims, job);
        let start = claims[0].from.and_then(|from| naming.peg(from));
        let plausible = claims
            .iter()
            .filter(|claim| naming.is_plausible(claim))
            .count();
        (plausible, start == Some(job.solution.from()))
    };
    numbers
        .windows(2)
        .map(|pair| (pair[0], pair[1]))
        .max_by_key(score)
}
