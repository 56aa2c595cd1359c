//! Looks over the beginning of a list to find how it is cut and which shape its moves have.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::convert::Infallible;

use super::columns::{Sample, heading};
use super::pegs::Evidence;
use super::roles::{MOST_VALUES, Shape};
use super::stray::{has_call_syntax, is_peg_dump, is_title};
use crate::move_list::Place;
use crate::move_list::claim::Job;
use crate::move_list::text::{Cut, Record, Splitter, Token};

/// From the coarsest. A finer cut is tried only if the coarser ones find no run of moves.
const CUTS: [Cut; 6] = [
    Cut::Lines,
    Cut::Brackets,
    Cut::Commas,
    Cut::Values(2),
    Cut::Values(3),
    Cut::Values(4),
];
const ROWS_KEPT: usize = 64;
/// Bounds the memory that the samples take, at 16 bytes a token.
const TOKENS_KEPT: usize = 128 * 1024;

/// The way to read a list.
#[derive(Debug)]
pub struct Reading {
    pub cut: Cut,
    pub shape: Shape,
    /// The first record of that shape.
    pub model: Place,
    /// Whether its few records might all be titles, like "Moving 3 disks from A to C".
    may_be_titles: bool,
    /// Whether its records are most of those that share a line.
    fills_its_lines: bool,
}

impl Reading {
    fn is_run(&self) -> bool {
        self.shape.claims.len() > 1 && !self.may_be_titles
    }

    fn rank(&self) -> impl Ord + use<> {
        let evidence = self.shape.evidence;
        let standing = (
            self.is_run(),
            evidence > Evidence::Loose,
            !self.may_be_titles,
        );
        let brevity = Reverse(self.shape.skeleton.len());
        (standing, evidence, self.shape.plausible_moves(), brevity)
    }

    /// The finer the cut, the likelier it is to find moves by chance in something else.
    fn is_trustworthy(&self) -> bool {
        let (plausible, all) = (self.shape.plausible_moves(), self.shape.claims.len());
        match self.cut {
            Cut::Lines => true,
            Cut::Brackets => plausible > 0,
            Cut::Commas => plausible > 0 && self.fills_its_lines,
            Cut::Values(_) => self.is_run() && plausible == all && self.fills_its_lines,
        }
    }
}

pub fn survey(text: &str, is_whole: bool, job: Job) -> Option<Reading> {
    let mut fallback = None;
    for cut in CUTS {
        let groups = Groups::of(text, is_whole, cut, job);
        let best = groups.readings(cut, job).max_by_key(Reading::rank);
        match best.filter(Reading::is_trustworthy) {
            Some(reading) if reading.is_run() => return Some(reading),
            reading => fallback = fallback.or(reading),
        }
    }
    fallback
}

#[derive(Debug)]
struct Group {
    sample: Sample,
    records: usize,
    model: Place,
    may_be_titles: bool,
}

/// The records that have enough values for a move, by shape, in order of appearance.
#[derive(Debug, Default)]
struct Groups {
    groups: Vec<Group>,
    by_skeleton: HashMap<Vec<Token>, usize>,
    /// The last record's skeleton and group, which the next mostly shares.
    last: (Vec<Token>, usize),
    heading: Vec<Token>,
    tokens_kept: usize,
    /// The line of the last record with a value, and how many such records it has had.
    on_line: (u64, usize),
    /// How many records with a value share their line with another.
    sharing_lines: usize,
}

impl Groups {
    fn of(text: &str, is_whole: bool, cut: Cut, job: Job) -> Self {
        let mut groups = Self::default();
        let Ok(_) = Splitter::new(cut, job.labels).split(text, is_whole, |record| {
            groups.add(record, job);
            Ok::<(), Infallible>(())
        });
        groups
    }

    fn add(&mut self, record: &Record, job: Job) {
        let values = record.value_count();
        if values > 0 {
            self.count_on_line(record.line);
        }
        if !(2..=MOST_VALUES).contains(&values) {
            if record.has_words() {
                record.tokens.clone_into(&mut self.heading);
            }
            return;
        }
        if self.tokens_kept > TOKENS_KEPT || is_peg_dump(record, job) {
            return;
        }
        let blanks = record.tokens.iter().map(|token| token.blank());
        if !blanks.clone().eq(self.last.0.iter().copied()) {
            let skeleton: Vec<_> = blanks.collect();
            let index = *self
                .by_skeleton
                .entry(skeleton.clone())
                .or_insert(self.groups.len());
            self.last = (skeleton, index);
        }
        if self.last.1 == self.groups.len() {
            self.open_group(record);
        }
        let group = &mut self.groups[self.last.1];
        group.records += 1;
        if group.sample.rows.len() < ROWS_KEPT {
            // A title, and perhaps the same words again at the end.
            group.may_be_titles &= group.sample.rows.len() < 2 && is_title(record, job);
            group.sample.rows.push(record.tokens.to_vec());
            self.tokens_kept += record.tokens.len();
        }
    }

    fn count_on_line(&mut self, line: u64) {
        let earlier = if self.on_line.0 == line {
            self.on_line.1
        } else {
            0
        };
        self.on_line = (line, earlier + 1);
        // The first on a line is counted when the second comes.
        self.sharing_lines += usize::from(earlier > 0) + usize::from(earlier == 1);
    }

    fn open_group(&mut self, record: &Record) {
        /// What a group costs beside its rows, in tokens.
        const OVERHEAD: usize = 32;
        self.tokens_kept += OVERHEAD + record.tokens.len();
        self.groups.push(Group {
            sample: Sample {
                rows: Vec::new(),
                heading: heading(&self.heading),
                has_call_syntax: has_call_syntax(record),
            },
            records: 0,
            model: Place::of(record),
            may_be_titles: true,
        });
    }

    /// Latest first, so that the earliest of equals is the maximum.
    fn readings(self, cut: Cut, job: Job) -> impl Iterator<Item = Reading> {
        self.groups.into_iter().rev().filter_map(move |group| {
            Some(Reading {
                cut,
                shape: Shape::infer(&group.sample, job)?,
                model: group.model,
                may_be_titles: group.may_be_titles,
                fills_its_lines: group.records * 2 > self.sharing_lines,
            })
        })
    }
}
