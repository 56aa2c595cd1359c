//! What the words on either side of a number suggest, where none says outright what it is.

use super::columns::{Column, Sample};
use crate::move_list::Field::{Disk, From, To};
use crate::move_list::text::{Sense, Token};

pub struct Neighbours<'a> {
    heading: Option<Token>,
    before: &'a [Token],
    after: &'a [Token],
}

impl<'a> Neighbours<'a> {
    pub fn of(sample: &'a Sample, column: Column) -> Self {
        let row = &sample.rows[0];
        Self {
            heading: column.heading,
            before: &row[..column.index],
            after: &row[column.index + 1..],
        }
    }

    /// What leads up to the number. A closed bracket, as in `[INFO] 1`, leads up to nothing.
    fn previous(&self) -> Option<Token> {
        self.before.iter().copied().rfind(|&token| match token {
            Token::Mark(mark) => ")]}|".contains(mark),
            _ => !is_filler(token),
        })
    }

    fn next(&self) -> Option<Sense> {
        self.after.iter().find(|&&token| !is_filler(token))?.sense()
    }

    /// Whether it is given as something other than a disk: "depth 1", "k=1", "2 left".
    pub fn is_labelled(&self) -> bool {
        match self.heading.or(self.previous()) {
            Some(Token::Word(_, Sense::Verb | Sense::Before(Disk))) => false,
            Some(Token::Name('n' | 'N', None)) => false,
            Some(Token::Word(_, sense)) if !matches!(sense, Sense::After(_)) => true,
            Some(Token::Name(_, None)) => true,
            _ => matches!(
                self.next(),
                Some(Sense::Unknown | Sense::Moves | Sense::Disks)
            ),
        }
    }

    /// Whether it is the thing that is moved: "Move 3 from A".
    pub fn is_moved(&self) -> bool {
        self.previous().and_then(Token::sense) == Some(Sense::Verb)
            && matches!(self.next(), Some(Sense::Before(From | To)))
    }

    /// Whether a disk follows it: "3rd disk", but also "1 disk".
    pub fn precedes_disk(&self) -> bool {
        self.next() == Some(Sense::Before(Disk))
    }

    /// Whether it is given as a peg: "peg 1", "1번 기둥".
    pub fn is_peg(&self) -> bool {
        let next = self
            .after
            .iter()
            .find(|token| token.sense() != Some(Sense::Numbered));
        let mut both = self.before.last().into_iter().chain(next);
        both.any(|token| token.sense() == Some(Sense::Peg))
    }

    pub fn is_ordinal(&self) -> bool {
        self.after.first().and_then(|token| token.sense()) == Some(Sense::Ordinal)
    }

    /// Whether the noun after an ordinal runs on into another word: "1번째 원반 이동".
    pub fn precedes_compound(&self) -> bool {
        self.after.get(2).and_then(|token| token.sense()) == Some(Sense::Unknown)
    }
}

fn is_filler(token: Token) -> bool {
    token.sense().is_some_and(Sense::is_filler)
}
