//! Play: the user moves the disks.

mod hand;
mod history;
mod scramble;

use self::hand::Hand;
use self::history::{History, Round};
use super::flight::Airborne;
use super::input::{Input, Pointer};
use super::scene::{Board, Marks, Notice, Outcome, Score};
use super::speed::{Phase, Speed};
use crate::puzzle::{Move, MoveError, Peg, Position, smallest_disks};
use crate::solve::Gathering;

#[derive(Clone, Debug)]
pub(super) struct Game {
    round: Round,
    history: History,
    /// The peg that a plain tower starts on.
    home: Peg,
    goal: Peg,
    cursor: Peg,
    /// The peg whose top disk is lifted. The disk counts as on it until it is dropped elsewhere.
    lifted: Option<Peg>,
    /// Whether the pointer that lifted the disk is still down.
    dragging: bool,
    /// The picture's disk, which lags behind the game's.
    hand: Option<Hand>,
    /// How far Solve's present move has got, while it runs.
    solving: Option<Phase>,
    notice: Option<Notice>,
    seed: u32,
}

impl Game {
    pub(super) fn new(start: Position, home: Peg, goal: Peg) -> Self {
        Self {
            round: Round::new(start),
            history: History::new(),
            home,
            goal,
            cursor: Peg::A,
            lifted: None,
            dragging: false,
            hand: None,
            solving: None,
            notice: None,
            seed: 0,
        }
    }

    pub(super) fn position(&self) -> &Position {
        &self.round.position
    }

    /// The job that the settings gave: the tower's first peg and its goal.
    pub(super) fn pegs(&self) -> (Peg, Peg) {
        (self.home, self.goal)
    }

    pub(super) fn reseed(&mut self, seed: u32) {
        self.seed = seed;
    }

    pub(super) fn is_won(&self) -> bool {
        self.hand.is_none() && self.position().is_tower_on(self.goal)
    }

    pub(super) fn is_at_rest(&self) -> bool {
        self.solving.is_none() && self.hand.is_none_or(Hand::is_at_rest)
    }

    /// Starts a plain tower of `disks` disks, as a step that can be undone.
    pub(super) fn resize(&mut self, disks: u8) {
        let round = Round::new(self.tower(disks));
        // Going through many sizes must not push the game that was left out of the history.
        if self.round == Round::new(self.tower(self.position().disks()))
            && self.history.ends_in_leap()
        {
            self.settle();
            self.round = round;
        } else {
            self.leap_to(round);
        }
    }

    pub(super) fn handle(&mut self, input: Input) {
        let was_solving = self.solving.take().is_some();
        let notice = self.notice.take();
        match input {
            Input::Hint => self.notice = self.gathering().next_move().map(Notice::Hint),
            Input::Solve if was_solving => {}
            Input::Solve => self.solve(),
            Input::Undo | Input::Redo => self.retrace(input == Input::Redo),
            Input::Restart => self.restart(),
            Input::Scramble => self.scramble(),
            Input::Ok if self.is_won() => self.restart(),
            _ if was_solving || self.position().is_tower_on(self.goal) => {}
            _ => {
                // A hint stays up until a disk has moved.
                self.notice = notice.filter(|notice| matches!(notice, Notice::Hint(_)));
                self.steer(input);
            }
        }
    }

    /// A press lifts or drops. A disk follows the pointer, and drops if it is let go elsewhere.
    pub(super) fn point(&mut self, pointer: Pointer, peg: Peg) {
        match pointer {
            Pointer::Pressed if self.is_won() => self.restart(),
            Pointer::Pressed => {
                let was_empty = self.lifted.is_none();
                self.handle(Input::Peg(peg));
                self.dragging = was_empty && self.lifted.is_some();
            }
            Pointer::Moved if self.lifted.is_some() => self.aim(peg),
            Pointer::Moved => {}
            Pointer::Released => {
                let dragged = core::mem::take(&mut self.dragging);
                if dragged && self.lifted.is_some_and(|from| from != peg) {
                    self.handle(Input::Peg(peg));
                }
            }
        }
    }

    pub(super) fn advance(&mut self, micros: u32, speed: Speed) {
        self.hand = self.hand.and_then(|hand| hand.advanced(micros));
        if let Some(mut phase) = self.solving {
            let left = self.gathering().distance();
            let moves = phase.advance(speed, micros).min(left);
            // One Undo takes back all that Solve did, however often it was stopped meanwhile.
            if moves > 0 && !(self.round.assisted && self.history.ends_in_leap()) {
                self.history.record_leap(self.round);
                self.round.assisted = true;
            }
            self.round.position = self.gathering().position_after(moves);
            self.round.made = self.round.made.saturating_add(moves);
            self.solving = (moves < left).then_some(phase);
        }
    }

    pub(super) fn board(&self, speed: Speed) -> Board {
        let solving = self.solving.filter(|_| speed.shows_flight());
        let flight =
            solving.and_then(|phase| Some(Airborne::during(self.gathering().next_move()?, phase)));
        let steering = self.solving.is_none() && !self.position().is_tower_on(self.goal);
        Board {
            position: *self.position(),
            airborne: flight.or(self.hand.map(Hand::airborne)),
            marks: Some(Marks {
                goal: self.goal,
                cursor: steering.then_some(self.cursor),
                refused: matches!(
                    self.notice,
                    Some(Notice::Empty(_) | Notice::TooLarge { .. })
                ),
                hinted: match self.notice {
                    Some(Notice::Hint(step)) => [
                        Some(step.from()).filter(|&from| self.lifted != Some(from)),
                        Some(step.to()),
                    ],
                    _ => [None; 2],
                },
            }),
        }
    }

    pub(super) fn status(&self) -> Score {
        let (made, least) = (
            self.round.made,
            Gathering::all(&self.round.start, self.goal).distance(),
        );
        Score {
            goal: self.goal,
            made,
            least,
            left: self.gathering().distance(),
            holding: self.lifted.is_some(),
            solving: self.solving.is_some(),
            still: self.hand.is_none() && self.solving.is_none(),
            notice: self.notice,
            outcome: self.is_won().then_some(match self.round.assisted {
                true => Outcome::Assisted,
                false if made == least => Outcome::Perfect,
                false => Outcome::Solved,
            }),
        }
    }

    fn gathering(&self) -> Gathering<'_> {
        Gathering::all(self.position(), self.goal)
    }

    fn tower(&self, disks: u8) -> Position {
        Position::EMPTY.with(smallest_disks(disks), self.home)
    }

    fn steer(&mut self, input: Input) {
        match (input, self.lifted) {
            (Input::Left, _) => self.aim(self.cursor.next().next()),
            (Input::Right, _) => self.aim(self.cursor.next()),
            (Input::Peg(peg), _) => {
                self.aim(peg);
                self.steer(Input::Ok);
            }
            (Input::Ok | Input::Up, None) => self.lift(),
            (Input::Ok | Input::Down, Some(from)) => self.drop_from(from),
            _ => {}
        }
    }

    fn aim(&mut self, peg: Peg) {
        self.cursor = peg;
        if let (Some(_), Some(hand)) = (self.lifted, &mut self.hand) {
            hand.hover_over(peg);
        }
    }

    fn lift(&mut self) {
        let peg = self.cursor;
        match self.position().top(peg) {
            Some(disk) => {
                self.lifted = Some(peg);
                self.grasp(disk, peg).hover_over(peg);
            }
            None => self.notice = Some(Notice::Empty(peg)),
        }
    }

    fn drop_from(&mut self, from: Peg) {
        match self.position().move_between(from, self.cursor) {
            Ok(step) => {
                self.history.record_move(step);
                self.round.made = self.round.made.saturating_add(1);
                self.carry(step);
            }
            Err(MoveError::LargerOnSmaller { disk, onto }) => {
                self.notice = Some(Notice::TooLarge { disk, onto });
                self.grasp(disk, from).shake();
            }
            Err(_) => self.put_back(),
        }
    }

    fn put_back(&mut self) {
        if let (Some(peg), Some(hand)) = (self.lifted.take(), &mut self.hand) {
            hand.land_on(peg);
        }
    }

    /// Makes a legal move in the game at once, and sends the picture's disk after it.
    fn carry(&mut self, step: Move) {
        (self.lifted, self.notice) = (None, None);
        if self.round.position.apply(step).is_ok() {
            self.grasp(step.disk(), step.from()).land_on(step.to());
        }
    }

    /// The hand that holds `disk`. Another disk that is still on its way arrives at once.
    fn grasp(&mut self, disk: u8, peg: Peg) -> &mut Hand {
        self.hand = self.hand.filter(|hand| hand.airborne().disk == disk);
        self.hand.get_or_insert(Hand::on(peg, disk))
    }

    fn retrace(&mut self, forward: bool) {
        if self.lifted.is_some() {
            self.put_back();
            if !forward {
                return;
            }
        }
        match self.history.retrace(forward, &mut self.round) {
            history::Retraced::Move(step) => self.carry(step),
            history::Retraced::Leap => self.settle(),
            history::Retraced::Nothing => self.notice = Some(Notice::NoHistory { forward }),
        }
    }

    /// Goes back to this round's start or, from there, to the plain tower.
    fn restart(&mut self) {
        let fresh = Round::new(self.round.start);
        self.leap_to(match self.round == fresh {
            true => Round::new(self.tower(fresh.start.disks())),
            false => fresh,
        });
    }

    fn scramble(&mut self) {
        let start = scramble::scrambled(self.position().disks(), self.goal, &mut self.seed);
        self.leap_to(Round::new(start));
    }

    fn solve(&mut self) {
        if !self.position().is_tower_on(self.goal) {
            self.settle();
            self.solving = Some(Phase::START);
        }
    }

    fn leap_to(&mut self, round: Round) {
        if round != self.round {
            self.history.record_leap(self.round);
            self.round = round;
        }
        self.settle();
    }

    fn settle(&mut self) {
        (self.lifted, self.hand, self.solving, self.notice) = (None, None, None, None);
    }
}
