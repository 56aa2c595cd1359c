//! A shape, and which of its values is the step, the disk and each peg.

use super::columns::{Column, Sample};
use super::neighbours::Neighbours;
use super::pegs::{Evidence, PegColumns};
use crate::move_list::Field;
use crate::move_list::claim::{Claim, Job, Naming};
use crate::move_list::text::Token;

/// With more values than this, a record is several moves or none.
pub const MOST_VALUES: usize = 16;

#[derive(Debug)]
pub struct Shape {
    /// The tokens of any one move, with the values rubbed out.
    pub skeleton: Vec<Token>,
    roles: Roles,
    pub naming: Naming,
    pub evidence: Evidence,
    pub has_unchecked_numbers: bool,
    /// The moves of the sample.
    pub claims: Vec<Claim>,
}

/// Which token says what.
#[derive(Debug)]
struct Roles {
    step: Option<usize>,
    disk: Option<usize>,
    from: Option<usize>,
    to: usize,
}

impl Roles {
    #[inline(always)]
    fn claim(&self, row: &[Token]) -> Claim {
        Claim {
            step: self.step.and_then(|index| row[index].number()),
            disk: self.disk.and_then(|index| row[index].number()),
            from: self.from.map(|index| row[index]),
            to: row[self.to],
        }
    }
}

impl Shape {
    /// How to read the records of `sample` as moves, if they can be.
    pub fn infer(sample: &Sample, job: Job) -> Option<Self> {
        let columns = sample.columns();
        let pegs = PegColumns::find(sample, &columns, job)?;
        let mut others = columns.all;
        others.retain(|&column| {
            let is_peg = column == pegs.to || Some(column) == pegs.from;
            !is_peg && sample.rows[0][column.index].number().is_some()
        });
        let has_several = others.len() > 1;
        let named_disk = take(&mut others, |column| {
            let beside = Neighbours::of(sample, column);
            let may_be_step = beside.is_ordinal() && (has_several || beside.precedes_compound());
            column.cue == Some(Field::Disk) && !(may_be_step && sample.counts_up(column))
        });
        let step = take(&mut others, |column| column.cue == Some(Field::Step))
            .or_else(|| take(&mut others, |column| sample.counts_up(column)));
        let varies = |column| sample.rows.len() == 1 || !sample.is_constant(column);
        let unexplained = others.iter().filter(|&&column| varies(column)).count();
        if pegs.evidence < Evidence::Named && unexplained > 1 {
            return None;
        }
        let disk = named_disk
            .or_else(|| take(&mut others, |column| is_implied_disk(sample, column)))
            .or_else(|| {
                let is_disk = |column| {
                    varies(column)
                        && !Neighbours::of(sample, column).is_labelled()
                        && could_be_disks(&sample.numbers(column), job)
                };
                (unexplained == 1).then(|| take(&mut others, is_disk))?
            });
        let roles = Roles {
            step,
            disk,
            from: pegs.from.map(|column| column.index),
            to: pegs.to.index,
        };
        let claims: Vec<_> = sample.rows.iter().map(|row| roles.claim(row)).collect();
        let shape = Self {
            skeleton: sample.rows[0].iter().map(|token| token.blank()).collect(),
            roles,
            naming: Naming::shown_by(&claims, job),
            evidence: pegs.evidence,
            has_unchecked_numbers: !others.is_empty(),
            claims,
        };
        // "A A" is a wrong move, whereas "1 disk, 1 move" is none.
        let is_move = |claim| match shape.evidence {
            Evidence::Loose => shape.naming.is_plausible(claim),
            Evidence::Bare | Evidence::Named => shape.naming.knows(claim),
        };
        shape.claims.iter().any(is_move).then_some(shape)
    }

    /// The move in `tokens`, if they have this shape.
    #[inline(always)]
    pub fn claim(&self, tokens: &[Token]) -> Option<Claim> {
        if tokens.len() != self.skeleton.len() {
            return None;
        }
        for (found, wanted) in tokens.iter().zip(&self.skeleton) {
            found.is_like(wanted).then_some(())?;
        }
        Some(self.roles.claim(tokens))
    }

    /// How many moves of the sample go from one peg to another.
    pub fn plausible_moves(&self) -> usize {
        self.claims
            .iter()
            .filter(|claim| self.naming.is_plausible(claim))
            .count()
    }
}

/// Removes the first column that passes `test`, and returns its token's index.
fn take(columns: &mut Vec<Column>, test: impl Fn(Column) -> bool) -> Option<usize> {
    let place = columns.iter().position(|&column| test(column))?;
    Some(columns.remove(place).index)
}

/// Whether the sentence makes the number a disk, whatever its values are.
fn is_implied_disk(sample: &Sample, column: Column) -> bool {
    let beside = Neighbours::of(sample, column);
    let is_one_disk = sample.numbers(column).iter().all(|&number| number == 1);
    let stays = sample.rows.len() > 1 && sample.is_constant(column);
    beside.is_moved() || (stays && beside.precedes_disk() && !is_one_disk && !beside.is_labelled())
}

fn could_be_disks(numbers: &[i64], job: Job) -> bool {
    let disks = numbers
        .iter()
        .filter(|number| (0..=job.disks()).contains(number));
    disks.count() * 2 >= numbers.len()
}
