//! Streams an input through a reader and the replay.

use std::io::Read;

use hanoi_core::Solution;

use super::claim::Job;
use super::exact::ExactReader;
use super::replay::Replay;
use super::shape::ShapeReader;
use super::text::{Cut, Record, Source, Splitter};
use super::{Advice, Labels, Refusal, Report, Template};

/// How much input may pass without a move. The list's shape is learnt from as much.
pub const PATIENCE_MIB: u64 = 1;
const PATIENCE: u64 = PATIENCE_MIB << 20;

/// What the user says outright about a list.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hints<'a> {
    pub labels: Option<&'a Labels>,
    pub template: Option<&'a Template>,
}

/// Replays the list in `input` as an attempt at `solution`, in constant memory.
pub fn check(input: impl Read, solution: Solution, hints: Hints) -> Result<Report, Refusal> {
    let job = Job {
        solution,
        labels: hints.labels,
    };
    let exact = hints
        .template
        .map(|template| ExactReader::new(template, job))
        .transpose()?;
    let mut stream = Stream::open(input, job)?;
    let mut has_unchecked_numbers = false;
    if let Some(reader) = exact {
        stream.run(Cut::Lines, |record, replay| {
            reader.read(record, replay);
            Ok(())
        })?;
    } else if let Some(mut reader) =
        ShapeReader::learn(&stream.text, stream.source.has_ended(), job)
    {
        has_unchecked_numbers = reader.has_unchecked_numbers();
        stream.replay.use_naming(reader.naming().clone());
        stream.run(reader.cut(), |record, replay| reader.read(record, replay))?;
    } else if let Some(advice) = Advice::on(&stream.text).filter(|_| solution.disks() > 0) {
        return Err(Refusal::NeedsOption(advice));
    } else {
        stream.run(Cut::Lines, |record, replay| {
            replay.skip(record);
            Ok(())
        })?;
    }
    if !stream.replay.has_begun() && solution.disks() > 0 {
        return Err(Refusal::NoMoves(stream.replay.first_skipped()));
    }
    Ok(stream
        .replay
        .finish(has_unchecked_numbers, stream.source.has_ended()))
}

struct Stream<'a, R> {
    source: Source<R>,
    /// What has been read and not yet cut into records.
    text: String,
    labels: Option<&'a Labels>,
    replay: Replay,
}

impl<'a, R: Read> Stream<'a, R> {
    /// Reads the beginning of the input.
    fn open(input: R, job: Job<'a>) -> Result<Self, Refusal> {
        let (mut source, mut text) = (Source::new(input), String::new());
        while !source.has_ended() && source.bytes_read() < PATIENCE {
            source.read_into(&mut text).map_err(Refusal::Unreadable)?;
            if source.is_binary() {
                return Err(Refusal::Binary);
            }
        }
        Ok(Self {
            source,
            text,
            labels: job.labels,
            replay: Replay::new(job),
        })
    }

    /// Hands every record to `read`. After an illegal move it still finishes the text in hand,
    /// where a line may show that the list was not understood.
    fn run(
        &mut self,
        cut: Cut,
        mut read: impl FnMut(&Record, &mut Replay) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let (source, replay) = (&mut self.source, &mut self.replay);
        let mut splitter = Splitter::new(cut, self.labels);
        let mut bytes_at_last_move = 0;
        loop {
            let moves = replay.moves();
            let used = splitter.split(&self.text, source.has_ended(), |record| {
                read(record, replay)
            })?;
            if source.has_ended() || replay.has_failed() {
                return Ok(());
            }
            if replay.moves() > moves {
                bytes_at_last_move = source.bytes_read();
            } else if source.bytes_read() - bytes_at_last_move >= PATIENCE {
                return Err(Refusal::GaveUp(replay.move_line()));
            }
            self.text.drain(..used);
            source
                .read_into(&mut self.text)
                .map_err(Refusal::Unreadable)?;
        }
    }
}
