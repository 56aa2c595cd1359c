//! Reads a list by a template: a line is a move if it fits, and otherwise it is not.

use hanoi_core::Peg;

use super::claim::{Claim, Job, Naming};
use super::replay::Replay;
use super::shape::prompt_splits;
use super::text::{Record, Token, clean};
use super::{Field, Part, Particle, Refusal, Template};

/// Digits in the largest `i64`.
const LONGEST_NUMBER: usize = 19;

#[derive(Debug)]
enum Piece {
    /// Text with no space in it.
    Text(String),
    /// Any spaces, or none where nothing would run together.
    Gap,
    Field(Field),
    Particle(Particle),
}

#[derive(Debug)]
pub struct ExactReader<'a> {
    pieces: Vec<Piece>,
    job: Job<'a>,
    has_named_pegs: bool,
}

/// One attempt at one line.
struct Attempt<'a> {
    line: &'a str,
    /// The next move's number, which shows where `{step}` ends if digits follow it.
    step: u64,
    /// Whether any one letter or digit will do for a peg.
    is_lenient: bool,
    /// The text and the value found so far for each [`Field`].
    found: [Option<(&'a str, Token)>; 4],
}

impl<'a> ExactReader<'a> {
    pub fn new(template: &Template, job: Job<'a>) -> Result<Self, Refusal> {
        if !template.has(Field::To) || !(template.has(Field::From) || template.has(Field::Disk)) {
            return Err(Refusal::BadTemplate);
        }
        let mut pieces = Vec::new();
        for part in template.parts() {
            match part {
                Part::Field(field) => pieces.push(Piece::Field(*field)),
                Part::Particle(particle) => pieces.push(Piece::Particle(*particle)),
                Part::Text(text) if text.contains('\n') => return Err(Refusal::BadTemplate),
                Part::Text(text) => {
                    let text = clean(text);
                    let words = text.split(' ').map(|word| Piece::Text(word.into()));
                    pieces.extend(words.flat_map(|word| [Piece::Gap, word]).skip(1));
                }
            }
        }
        Ok(Self {
            pieces,
            job,
            has_named_pegs: job.labels.is_some_and(|labels| labels.numbers().is_none()),
        })
    }

    pub fn read(&self, record: &Record, replay: &mut Replay) {
        let fit = |line| self.fit(line, replay.moves() + 1);
        let after_prompt = || {
            let splits = prompt_splits(record.text).filter(|_| !replay.has_begun());
            splits
                .filter(|split| split.asks)
                .find_map(|split| fit(split.rest))
        };
        let Some(claim) = fit(record.text).or_else(after_prompt) else {
            return replay.skip(record);
        };
        if !replay.has_begun() {
            replay.use_naming(Naming::shown_by(&[claim], self.job));
        }
        replay.play(record, &claim);
    }

    fn fit(&self, line: &str, step: u64) -> Option<Claim> {
        [false, true].into_iter().find_map(|is_lenient| {
            let mut attempt = Attempt {
                line,
                step,
                is_lenient,
                found: [None; 4],
            };
            self.fits(&self.pieces, line, &mut attempt).then_some(())?;
            let value = |field: Field| attempt.found[field as usize].map(|(_, value)| value);
            Some(Claim {
                step: value(Field::Step).and_then(Token::number),
                disk: value(Field::Disk).and_then(Token::number),
                from: value(Field::From),
                to: value(Field::To)?,
            })
        })
    }

    /// Whether `rest`, the end of the line, is `pieces`. It backtracks where fields touch.
    fn fits<'t>(&self, pieces: &[Piece], rest: &'t str, attempt: &mut Attempt<'t>) -> bool {
        let Some((piece, later)) = pieces.split_first() else {
            return rest.trim_start().is_empty();
        };
        let trimmed = rest.trim_start();
        let mut then = |text: &str| {
            let rest = trimmed.strip_prefix(text);
            rest.is_some_and(|rest| self.fits(later, rest, attempt))
        };
        match piece {
            Piece::Text(text) => then(text),
            Piece::Particle(particle) => particle.forms().into_iter().any(then),
            Piece::Field(field) => self.fits_field(*field, later, trimmed, attempt),
            Piece::Gap => {
                let before = &attempt.line[..attempt.line.len() - trimmed.len()];
                let runs_together = before.ends_with(char::is_alphanumeric)
                    && trimmed.starts_with(char::is_alphanumeric);
                !runs_together && self.fits(later, trimmed, attempt)
            }
        }
    }

    fn fits_field<'t>(
        &self,
        field: Field,
        later: &[Piece],
        rest: &'t str,
        attempt: &mut Attempt<'t>,
    ) -> bool {
        if let Some((text, _)) = attempt.found[field as usize] {
            return rest
                .strip_prefix(text)
                .is_some_and(|rest| self.fits(later, rest, attempt));
        }
        let choices = match field {
            Field::Step => numbers(rest, Some(attempt.step)),
            Field::Disk => numbers(rest, None),
            Field::From | Field::To => self.pegs(rest, attempt.is_lenient),
        };
        let fits = choices.into_iter().any(|(length, value)| {
            attempt.found[field as usize] = Some((&rest[..length], value));
            self.fits(later, &rest[length..], attempt)
        });
        if !fits {
            attempt.found[field as usize] = None;
        }
        fits
    }

    /// The pegs that `rest` may start with, each with its length.
    fn pegs(&self, rest: &str, is_lenient: bool) -> Vec<(usize, Token)> {
        let Some(first) = rest.chars().next().filter(|first| first.is_alphanumeric()) else {
            return Vec::new();
        };
        let given = self.job.labels.and_then(|labels| labels.starting(rest));
        match (given, first) {
            (Some((peg, length)), _) if self.has_named_pegs => {
                vec![(length, Token::Name(first, Some(peg)))]
            }
            (_, '0'..='9') if is_lenient => numbers(rest, None),
            (Some((_, length)), _) => numbers(&rest[..length], None),
            (None, _) if self.job.labels.is_some() && !is_lenient => Vec::new(),
            (None, '0'..='3') => numbers(&rest[..1], None),
            (None, _) => {
                let peg = Peg::try_from(first)
                    .ok()
                    .filter(|_| self.job.labels.is_none());
                let name = (first.len_utf8(), Token::Name(first, peg));
                Vec::from_iter((peg.is_some() || is_lenient).then_some(name))
            }
        }
    }
}

/// The numbers that `rest` may start with, each with its length: `expected`, then the longest.
fn numbers(rest: &str, expected: Option<u64>) -> Vec<(usize, Token)> {
    let digits = rest
        .bytes()
        .take(LONGEST_NUMBER)
        .take_while(u8::is_ascii_digit)
        .count();
    let number = |length| Some((length, Token::Number(rest[..length].parse().ok()?)));
    let mut numbers: Vec<_> = (1..=digits).rev().filter_map(number).collect();
    let expected = expected.map(|step| Token::Number(step.cast_signed()));
    numbers.sort_by_key(|&(_, number)| Some(number) != expected);
    numbers
}
