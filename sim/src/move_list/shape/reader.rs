//! Sorts a list's records into moves, lines to pass over, and reasons to refuse.

use super::prompt_splits;
use super::stray::{Stray, judge};
use super::survey::{Reading, survey};
use crate::move_list::claim::{Claim, Job, Naming};
use crate::move_list::replay::{Replay, after_direct_move, make, start};
use crate::move_list::text::{Cut, Record, Splitter, Token};
use crate::move_list::{Place, Refusal};

#[derive(Debug)]
pub struct ShapeReader<'a> {
    reading: Reading,
    job: Job<'a>,
    /// A record that is harmless only if no move follows: on any line once the moves have
    /// begun, and before that on its own.
    doubt: Option<Place>,
}

impl<'a> ShapeReader<'a> {
    /// A reader for the list that begins with `text`, if that holds any move.
    pub fn learn(text: &str, is_whole: bool, job: Job<'a>) -> Option<Self> {
        Some(Self {
            reading: survey(text, is_whole, job)?,
            job,
            doubt: None,
        })
    }

    pub fn cut(&self) -> Cut {
        self.reading.cut
    }

    pub fn naming(&self) -> &Naming {
        &self.reading.shape.naming
    }

    pub fn has_unchecked_numbers(&self) -> bool {
        self.reading.shape.has_unchecked_numbers
    }

    #[inline(always)]
    pub fn read(&mut self, record: &Record, replay: &mut Replay) -> Result<(), Refusal> {
        let Some(claim) = self.reading.shape.claim(record.tokens) else {
            return self.read_stray(record, replay);
        };
        if self.doubt.is_some() {
            self.settle_doubt(record, replay)?;
        }
        replay.play(record, &claim);
        Ok(())
    }

    #[cold]
    fn settle_doubt(&mut self, next_move: &Record, replay: &Replay) -> Result<(), Refusal> {
        match self.doubt.take() {
            Some(stray) if replay.has_begun() || stray.line == next_move.line => {
                Err(self.refusal(stray))
            }
            _ => Ok(()),
        }
    }

    #[inline(never)]
    fn read_stray(&mut self, record: &Record, replay: &mut Replay) -> Result<(), Refusal> {
        let has_begun = replay.has_begun();
        if let Some(claim) = (!has_begun)
            .then(|| self.move_after_prompt(record))
            .flatten()
        {
            self.settle_doubt(record, replay)?;
            replay.play(record, &claim);
            return Ok(());
        }
        let stray = judge(record, &self.reading.shape, self.job);
        let is_leftover = record.line == replay.move_line() && !record.has_words();
        let may_be_move = match stray {
            Stray::Movelike => true,
            Stray::TitleOrMove if has_begun => replay.lacks_last_move(),
            Stray::TitleOrMove => self.lacks_first_move(),
            Stray::Doubtful => is_leftover,
            Stray::Harmless => is_leftover && matches!(self.cut(), Cut::Values(_)),
        };
        if may_be_move {
            let earlier = self.doubt.take().filter(|_| has_begun);
            return Err(self.refusal(earlier.unwrap_or_else(|| Place::of(record))));
        }
        if has_begun && stray != Stray::Harmless {
            self.doubt.get_or_insert_with(|| Place::of(record));
        } else if stray == Stray::Doubtful && matches!(record.tokens, [Token::Number(0..=3)]) {
            self.doubt = Some(Place::of(record));
        }
        replay.skip(record);
        Ok(())
    }

    fn refusal(&self, stray: Place) -> Refusal {
        let model = self.reading.model.clone();
        Refusal::TwoReadings { stray, model }
    }

    /// The move that ends a line such as "How many disks? A -> C".
    fn move_after_prompt(&self, record: &Record) -> Option<Claim> {
        let (shape, job) = (&self.reading.shape, self.job);
        (record.tokens.len() > shape.skeleton.len() && record.value_count() > 1).then_some(())?;
        prompt_splits(record.text).find_map(|split| {
            let claim = shape.claim(&Splitter::tokens(split.rest, job.labels))?;
            // A value at the prompt's end belongs with those after it, unless it is an echoed N.
            let ends_cleanly = match Splitter::tokens(split.prompt, job.labels).last() {
                Some(&Token::Number(number)) => number == job.disks(),
                Some(Token::Name(_, peg)) => peg.is_none(),
                _ => true,
            };
            let is_title = shape.naming.restates(&claim, &job.solution) && !self.lacks_first_move();
            let is_move = split.asks || (ends_cleanly && !is_title);
            (is_move && shape.naming.is_plausible(&claim)).then_some(claim)
        })
    }

    /// Whether the list stays legal for longer after a move from the start peg to the goal.
    fn lacks_first_move(&self) -> bool {
        let (shape, solution) = (&self.reading.shape, self.job.solution);
        let legal_run = |mut position| {
            let claims = shape.claims.iter();
            claims
                .take_while(|claim| make(claim, &shape.naming, &mut position).is_ok())
                .count()
        };
        let tower = start(&solution);
        after_direct_move(tower, &solution).is_some_and(|after| legal_run(after) > legal_run(tower))
    }
}
