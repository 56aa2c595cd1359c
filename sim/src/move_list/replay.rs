//! Plays the moves that a reader finds, and keeps account of the lines between them.

use hanoi_core::{Move, Moves, Peg, Position, ShortestPath, Solution};

use super::claim::{Claim, Job, Naming};
use super::text::{Record, Sense, Token};
use super::{Fault, Note, PEGS, Place, Report, Verdict};

const SKIPPED_LINES_KEPT: usize = 3;

/// A number of moves that the list states outside its moves.
#[derive(Debug)]
struct Total {
    place: Place,
    number: i64,
    is_alone: bool,
    /// How many moves came before it.
    after: u64,
}

#[derive(Debug)]
pub struct Replay {
    solution: Solution,
    naming: Naming,
    position: Position,
    optimal: Moves,
    moves: u64,
    illegal: Option<(Place, Fault)>,
    wasted: Option<(Place, u64)>,
    /// The last line of the last move, legal or not, or 0 before the first.
    move_line: u64,
    last_step: Option<i64>,
    misnumbered: Option<Place>,
    /// The last total before the moves, and the last since the latest move.
    totals: [Option<Total>; 2],
    skipped: u64,
    first_skipped: Vec<Place>,
    skipped_line: u64,
}

/// Makes the move of `claim`.
#[inline(always)]
pub fn make(claim: &Claim, naming: &Naming, position: &mut Position) -> Result<Move, Fault> {
    let from = match claim.from {
        Some(value) => Some(peg(value, naming)?),
        None => None,
    };
    let to = peg(claim.to, naming)?;
    let step = match (claim.disk, from) {
        (None, Some(from)) => position.move_between(from, to).map_err(Fault::Rule)?,
        (written, from) => {
            let written = written.unwrap_or_default();
            let disk = u8::try_from(written.saturating_add(naming.disks_from_zero.into())).ok();
            let found = disk.and_then(|disk| Some((disk, position.peg_of(disk)?)));
            let (disk, holder) = found.ok_or(Fault::NoSuchDisk(written))?;
            Move::new(disk, from.unwrap_or(holder), to)
        }
    };
    position.apply(step).map_err(Fault::Rule)?;
    Ok(step)
}

#[inline(always)]
fn peg(value: Token, naming: &Naming) -> Result<Peg, Fault> {
    naming.peg(value).ok_or(Fault::NoSuchPeg(value))
}

/// Where every list starts.
pub fn start(solution: &Solution) -> Position {
    solution
        .position_after(0)
        .expect("no solution ends before move 0")
}

impl Replay {
    pub fn new(job: Job) -> Self {
        Self {
            solution: job.solution,
            naming: Naming::shown_by(&[], job),
            position: start(&job.solution),
            optimal: job.solution.moves(),
            moves: 0,
            illegal: None,
            wasted: None,
            move_line: 0,
            last_step: None,
            misnumbered: None,
            totals: [None, None],
            skipped: 0,
            first_skipped: Vec::new(),
            skipped_line: 0,
        }
    }

    /// Says how to read the moves. It comes before the first of them.
    pub fn use_naming(&mut self, naming: Naming) {
        self.naming = naming;
    }

    pub fn moves(&self) -> u64 {
        self.moves
    }

    pub fn move_line(&self) -> u64 {
        self.move_line
    }

    pub fn has_begun(&self) -> bool {
        self.move_line > 0
    }

    pub fn has_failed(&self) -> bool {
        self.illegal.is_some()
    }

    /// Whether one more move, straight from the start peg to the goal, would solve the tower.
    pub fn lacks_last_move(&self) -> bool {
        let (mut position, to) = (self.position, self.solution.to());
        let last = position.move_between(self.solution.from(), to);
        last.and_then(|last| position.apply(last)).is_ok() && position.is_tower_on(to)
    }

    pub fn first_skipped(&self) -> Option<Place> {
        self.first_skipped.first().cloned()
    }

    /// Plays a move. After an illegal one, it plays no more.
    #[inline(always)]
    pub fn play(&mut self, record: &Record, claim: &Claim) {
        self.move_line = record.last_line;
        if self.has_failed() {
            return;
        }
        if self.skipped_line == record.line {
            self.unskip();
        }
        if let Some(step) = claim.step {
            let last = self.last_step.replace(step);
            if self.misnumbered.is_none() && last.is_some_and(|last| last.wrapping_add(1) != step) {
                self.misnumbered = Some(Place::of(record));
            }
        }
        match make(claim, &self.naming, &mut self.position) {
            Err(fault) => self.illegal = Some((Place::of(record), fault)),
            Ok(step) => {
                self.moves += 1;
                if self.wasted.is_none() && self.optimal.next() != Some(step) {
                    self.wasted = Some((Place::of(record), self.moves));
                }
            }
        }
    }

    /// Takes note of a record that holds no move.
    pub fn skip(&mut self, record: &Record) {
        let is_blank = record.text.chars().all(|c| " \n()[]{},;".contains(c));
        if is_blank || self.has_failed() {
            return;
        }
        self.note_total(record);
        for line in record.line.max(self.move_line.max(self.skipped_line) + 1)..=record.last_line {
            self.skipped += 1;
            self.skipped_line = line;
            if self.first_skipped.len() < SKIPPED_LINES_KEPT {
                self.first_skipped.push(Place {
                    line,
                    ..Place::of(record)
                });
            }
        }
    }

    /// The line that was skipped last holds a move after all.
    #[cold]
    fn unskip(&mut self) {
        let line = std::mem::take(&mut self.skipped_line);
        self.skipped -= 1;
        self.first_skipped.retain(|place| place.line != line);
    }

    fn note_total(&mut self, record: &Record) {
        let is_alone = record.text.trim().parse::<i128>().is_ok();
        if !is_alone && !record.has_sense(Sense::Moves) {
            return;
        }
        // The number of disks is an echo of the input.
        let mut numbers = record
            .numbers()
            .filter(|&n| n != self.solution.disks().into());
        let (Some(number), None) = (numbers.next(), numbers.next()) else {
            return;
        };
        let slot = &mut self.totals[usize::from(self.moves > 0)];
        let is_outranked = |old: &Total| old.after == self.moves && old.is_alone && !is_alone;
        if !slot.as_ref().is_some_and(is_outranked) {
            *slot = Some(Total {
                place: Place::of(record),
                number,
                is_alone,
                after: self.moves,
            });
        }
    }

    fn verdict(&self) -> Verdict {
        if let Some((place, fault)) = self.illegal.clone() {
            return Verdict::Illegal(place, fault);
        }
        let path = ShortestPath::to_tower(self.position, self.solution.to());
        let tower = PEGS.into_iter().find(|&peg| self.position.is_tower_on(peg));
        match (path.map_or(0, |path| path.remaining()), tower) {
            (0, _) => Verdict::Solved,
            (_, Some(peg)) if peg != self.solution.from() => Verdict::WrongPeg(peg),
            (short, _) => Verdict::Unfinished(short),
        }
    }

    /// The first total of one kind that differs from the number of moves.
    fn other_total(&self, is_alone: bool) -> Option<Place> {
        // Numbers between the moves show that the list counts its steps on lines of their own.
        let counts_steps = self.totals[1]
            .as_ref()
            .is_some_and(|last| last.after < self.moves);
        let mut totals = self
            .totals
            .iter()
            .flatten()
            .filter(|total| total.is_alone == is_alone);
        let total = totals.find(|total| u64::try_from(total.number) != Ok(self.moves))?;
        (!counts_steps && !self.has_failed()).then(|| total.place.clone())
    }

    pub fn finish(self, has_unchecked_numbers: bool) -> Report {
        let notes = [
            self.naming.pegs_from_zero.then_some(Note::PegsFromZero),
            self.naming.disks_from_zero.then_some(Note::DisksFromZero),
            has_unchecked_numbers.then_some(Note::UncheckedNumbers),
            self.misnumbered.clone().map(Note::Misnumbered),
            self.other_total(false).map(Note::OtherTotal),
            (self.skipped > 0).then(|| Note::Skipped(self.skipped, self.first_skipped.clone())),
        ];
        Report {
            verdict: self.verdict(),
            wrong_count: self.other_total(true),
            moves: self.moves,
            position: self.position,
            wasted: self.wasted,
            notes: notes.into_iter().flatten().collect(),
            labels: self.naming.labels,
        }
    }
}
