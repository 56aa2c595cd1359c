//! Plays the moves that a reader finds, and keeps account of the lines between them.

use hanoi_core::{Move, Moves, Peg, Position, ShortestPath, Solution};

use super::claim::{Claim, Job, Naming};
use super::other_size::{TallerGame, disks_solved};
use super::text::{Record, Token};
use super::totals::{Standing, Totals};
use super::{Fault, Note, PEGS, Place, Report, Verdict};

const SKIPPED_LINES_KEPT: usize = 3;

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
    totals: Totals,
    /// The first move, if it may be a heading instead.
    heading: Option<Place>,
    /// The largest disk moved since the list left the optimal path.
    largest_astray: u8,
    /// Goes on from the illegal move for as long as more disks would make the list legal.
    taller: Option<TallerGame>,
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

/// `position` after a move straight from the start peg to the goal, if that is legal.
pub fn after_direct_move(mut position: Position, solution: &Solution) -> Option<Position> {
    let step = position.move_between(solution.from(), solution.to()).ok()?;
    position.apply(step).ok()?;
    Some(position)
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
            totals: Totals::new(job.solution),
            heading: None,
            largest_astray: 0,
            taller: None,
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
        after_direct_move(self.position, &self.solution)
            .is_some_and(|end| end.is_tower_on(self.solution.to()))
    }

    pub fn first_skipped(&self) -> Option<Place> {
        self.first_skipped.first().cloned()
    }

    /// Plays a move. After an illegal one, it plays no more.
    #[inline(always)]
    pub fn play(&mut self, record: &Record, claim: &Claim) {
        if !self.has_begun() {
            self.begin(record, *claim);
        }
        self.move_line = record.last_line;
        if self.has_failed() {
            return self.play_taller(*claim);
        }
        if self.skipped_line == record.line {
            self.skipped_line = 0;
            self.unskip(record.line);
        }
        if let Some(step) = claim.step {
            let last = self.last_step.replace(step);
            if self.misnumbered.is_none() && last.is_some_and(|last| last.wrapping_add(1) != step) {
                self.misnumbered = Some(Place::of(record));
            }
        }
        match make(claim, &self.naming, &mut self.position) {
            Err(fault) => self.fail(record, *claim, fault),
            Ok(step) => {
                self.moves += 1;
                if self.wasted.is_some() || self.optimal.next() != Some(step) {
                    self.stray(record, step.disk());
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
        self.totals.read(record, self.moves);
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

    /// Takes a line out of those that were passed over.
    #[cold]
    fn unskip(&mut self, line: u64) {
        self.skipped -= 1;
        self.first_skipped.retain(|place| place.line != line);
    }

    /// Takes note of a first move that could also be a heading: N and the count, or the route.
    #[cold]
    fn begin(&mut self, record: &Record, claim: Claim) {
        let [Token::Number(first), .., Token::Number(second)] = *record.tokens else {
            return;
        };
        let solution = self.solution;
        let is_sizes =
            first == solution.disks().into() && u64::try_from(second) == Ok(solution.move_count());
        // With an odd number of disks, the right first move looks just the same.
        let is_route =
            solution.disks().is_multiple_of(2) && self.naming.restates(&claim, &solution);
        let is_bare_pair = record.value_count() == 2 && !record.has_words();
        self.heading = (is_bare_pair && (is_sizes || is_route)).then(|| Place::of(record));
    }

    /// Takes note of a legal move off the optimal path.
    #[cold]
    fn stray(&mut self, record: &Record, disk: u8) {
        self.wasted
            .get_or_insert_with(|| (Place::of(record), self.moves));
        self.largest_astray = self.largest_astray.max(disk);
    }

    fn largest_moved(&self) -> u8 {
        let optimal = self
            .wasted
            .as_ref()
            .map_or(self.moves, |(_, number)| number - 1);
        // The optimal path first moves disk k at move 2^(k - 1).
        let on_path = (u64::BITS - optimal.leading_zeros()) as u8;
        on_path.max(self.largest_astray)
    }

    #[cold]
    fn fail(&mut self, record: &Record, claim: Claim, fault: Fault) {
        self.illegal = Some((Place::of(record), fault));
        self.taller = TallerGame::from(self.position, self.largest_moved(), &self.solution);
        self.play_taller(claim);
    }

    #[cold]
    fn play_taller(&mut self, claim: Claim) {
        self.taller = self
            .taller
            .take()
            .and_then(|game| game.after(&claim, &self.naming));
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

    fn differing_total(&self, standing: Standing) -> Option<Place> {
        self.totals
            .differing(standing, self.moves)
            .filter(|_| !self.has_failed())
    }

    fn other_size(&self) -> Option<u8> {
        if self.has_failed() {
            self.taller.as_ref()?.disks_solved(&self.solution)
        } else {
            disks_solved(&self.position, self.largest_moved(), &self.solution)
        }
    }

    /// The report on a list, which `is_whole` unless the reading stopped early.
    pub fn finish(mut self, has_unchecked_numbers: bool, is_whole: bool) -> Report {
        let verdict = self.verdict();
        let wrong_count = self.differing_total(Standing::Count);
        let unrelated = self.differing_total(Standing::Unrelated);
        let mentioned = self.differing_total(Standing::Mentioned);
        // These lines are spoken of already.
        for place in [&wrong_count, &unrelated, &mentioned].into_iter().flatten() {
            if self
                .first_skipped
                .iter()
                .any(|skipped| skipped.line == place.line)
            {
                self.unskip(place.line);
            }
        }
        let heading = self.heading.take().filter(|_| verdict != Verdict::Solved);
        let notes = [
            self.other_size().filter(|_| is_whole).map(Note::OtherSize),
            heading.map(Note::MayBeHeading),
            self.naming.pegs_from_zero.then_some(Note::PegsFromZero),
            self.naming.disks_from_zero.then_some(Note::DisksFromZero),
            has_unchecked_numbers.then_some(Note::UncheckedNumbers),
            self.misnumbered.clone().map(Note::Misnumbered),
            mentioned.map(Note::OtherTotal),
            unrelated.map(Note::UnrelatedNumber),
            (self.skipped > 0).then(|| Note::Skipped(self.skipped, self.first_skipped.clone())),
        ];
        Report {
            verdict,
            wrong_count,
            moves: self.moves,
            position: self.position,
            wasted: self.wasted,
            notes: notes.into_iter().flatten().collect(),
            labels: self.naming.labels,
        }
    }
}
