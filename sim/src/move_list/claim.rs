//! What a list says about one move, and how its values name pegs.

use hanoi_core::{Peg, Solution};

use super::text::Token;
use super::{Labels, PEGS};

/// One move as written. It may name pegs and disks that do not exist.
#[derive(Clone, Copy, Debug)]
pub struct Claim {
    pub step: Option<i64>,
    pub disk: Option<i64>,
    /// Left out by lists that say only which disk goes where.
    pub from: Option<Token>,
    pub to: Token,
}

/// What the list is meant to solve, and what the user says that its pegs are called.
#[derive(Clone, Copy, Debug)]
pub struct Job<'a> {
    pub solution: Solution,
    pub labels: Option<&'a Labels>,
}

impl Job<'_> {
    pub fn disks(&self) -> i64 {
        self.solution.disks().into()
    }
}

/// How one list names its pegs and disks.
#[derive(Clone, Debug)]
pub struct Naming {
    pub labels: Labels,
    /// The pegs' numbers, in a list that has numbers for them.
    numbers: Option<[i64; 3]>,
    pub pegs_from_zero: bool,
    pub disks_from_zero: bool,
}

impl Naming {
    /// The naming that a list's first moves show.
    ///
    /// Pegs count from 0 where 0 is commoner than 3 or, failing that, where only then does the
    /// first move leave the right peg.
    pub fn shown_by(claims: &[Claim], job: Job) -> Self {
        let pegs = || {
            claims
                .iter()
                .flat_map(|claim| claim.from.into_iter().chain([claim.to]))
        };
        let uses = |number| pegs().filter(|&peg| peg == Token::Number(number)).count();
        let start = Token::Number(job.solution.from().index() as i64);
        let starts_from_zero = claims
            .first()
            .is_some_and(|first| first.from == Some(start));
        let first_label = match pegs().next() {
            Some(Token::Number(_)) if uses(0) + usize::from(starts_from_zero) > uses(3) => b'0',
            Some(Token::Number(_)) => b'1',
            Some(Token::Name('a'..='z', _)) => b'a',
            _ => b'A',
        };
        let labels = job
            .labels
            .cloned()
            .unwrap_or_else(|| Labels::counting_from(first_label));
        Self {
            numbers: labels.numbers(),
            labels,
            pegs_from_zero: job.labels.is_none() && first_label == b'0',
            // The smallest disk makes every other move, so this holds without the very first.
            disks_from_zero: claims.iter().take(2).any(|claim| claim.disk == Some(0))
                && claims.iter().all(|claim| claim.disk != Some(job.disks())),
        }
    }

    #[inline(always)]
    pub fn peg(&self, value: Token) -> Option<Peg> {
        match (value, self.numbers) {
            (Token::Name(_, peg), None) => peg,
            (Token::Number(number), Some([a, b, c])) => {
                // Sums, since the processor cannot predict a branch on the peg.
                let place = usize::from(number == a)
                    + 2 * usize::from(number == b)
                    + 3 * usize::from(number == c);
                PEGS.get(place.wrapping_sub(1)).copied()
            }
            _ => None,
        }
    }

    /// Whether every peg of `claim` exists.
    pub fn knows(&self, claim: &Claim) -> bool {
        self.peg(claim.to).is_some() && claim.from.is_none_or(|from| self.peg(from).is_some())
    }

    /// Whether `claim` goes from one peg to another.
    pub fn is_plausible(&self, claim: &Claim) -> bool {
        self.knows(claim) && claim.from.and_then(|from| self.peg(from)) != self.peg(claim.to)
    }

    /// Whether `claim` goes where the whole tower is to go.
    pub fn restates(&self, claim: &Claim, solution: &Solution) -> bool {
        let is_start = |from| self.peg(from) == Some(solution.from());
        self.peg(claim.to) == Some(solution.to()) && claim.from.is_none_or(is_start)
    }
}
