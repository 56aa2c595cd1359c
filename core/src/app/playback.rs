//! The optimal solution in time, for Watch and Learn. The move number is the whole state.

use heapless::Vec;

use super::flight::Airborne;
use super::scene::{Board, Run};
use super::speed::{Phase, Speed};
use crate::puzzle::Move;
use crate::solve::Solution;

const REST_MICROS: u32 = 1_500_000;
const STEP_SPEED: Speed = Speed::per_second(3);
/// For a step that interrupts another, so that a held key still shows whole moves.
const HURRIED_STEP_SPEED: Speed = Speed::per_second(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Motion {
    Paused,
    Running,
    /// Finishing move `done + 1`, or taking it back, and then pausing.
    Stepping {
        forward: bool,
        hurried: bool,
    },
}

#[derive(Clone, Debug)]
pub(super) struct Playback {
    solution: Solution,
    done: u64,
    /// How far move `done + 1` has got.
    phase: Phase,
    motion: Motion,
    /// How long the solved tower has stood.
    rested: u32,
    /// The moves that follow move `buffer_start`.
    buffer: Vec<Move, 8>,
    buffer_start: u64,
}

impl Playback {
    pub(super) fn new(solution: Solution, done: u64, running: bool) -> Self {
        let mut playback = Self {
            solution,
            done,
            phase: Phase::START,
            motion: if running {
                Motion::Running
            } else {
                Motion::Paused
            },
            rested: 0,
            buffer: Vec::new(),
            buffer_start: 0,
        };
        playback.go_to(done);
        playback
    }

    pub(super) fn solution(&self) -> &Solution {
        &self.solution
    }

    pub(super) fn done(&self) -> u64 {
        self.done
    }

    pub(super) fn is_paused(&self) -> bool {
        self.motion == Motion::Paused
    }

    pub(super) fn is_running(&self) -> bool {
        self.motion == Motion::Running
    }

    pub(super) fn is_solved(&self) -> bool {
        self.done == self.solution.move_count()
    }

    /// Watch's tower `travels` on after a rest; Learn's stops.
    pub(super) fn advance(&mut self, micros: u32, speed: Speed, travels: bool) {
        match self.motion {
            Motion::Paused => {}
            Motion::Running if !self.is_solved() => {
                let moves = self.phase.advance(speed, micros);
                self.go_to(self.done.saturating_add(moves));
            }
            Motion::Running if travels => {
                self.rested = self.rested.saturating_add(micros);
                if self.rested >= REST_MICROS {
                    self.travel_on();
                }
            }
            Motion::Running => self.motion = Motion::Paused,
            Motion::Stepping { forward, hurried } => {
                let speed = if hurried {
                    HURRIED_STEP_SPEED
                } else {
                    STEP_SPEED
                };
                let onward = |phase: Phase| if forward { phase } else { phase.reversed() };
                let mut phase = onward(self.phase);
                let landed = phase.advance(speed, micros) > 0;
                self.phase = onward(phase);
                if landed {
                    self.land();
                }
            }
        }
    }

    /// Goes on from here. A solved tower starts anew: towards the next peg if it `travels`.
    pub(super) fn run(&mut self, travels: bool) {
        match (self.is_solved(), travels) {
            (true, true) => self.travel_on(),
            (true, false) => self.go_to(0),
            (false, _) => {}
        }
        self.motion = Motion::Running;
    }

    /// A disk in flight lands first.
    pub(super) fn pause(&mut self, speed: Speed) {
        match self.flight(speed) {
            Some(_) if self.is_running() => self.start_step(true, false),
            Some(_) => {}
            None => self.jump_to(self.done),
        }
    }

    pub(super) fn step(&mut self, forward: bool, speed: Speed) {
        let hurried =
            matches!(self.motion, Motion::Stepping { forward: same, .. } if same == forward);
        if hurried {
            self.land();
        }
        if self.flight(speed).is_none() {
            self.jump_to(self.done);
            match (forward, self.done.checked_sub(1)) {
                (true, _) if !self.is_solved() => {}
                (false, Some(before)) => {
                    self.go_to(before);
                    self.phase = Phase::ALMOST_DONE;
                }
                _ => return,
            }
        }
        self.start_step(forward, hurried);
    }

    /// Makes the next step of the recursion whole: a sub-tower, or the move of one disk.
    pub(super) fn step_over(&mut self, speed: Speed) {
        self.pause(speed);
        self.land();
        // The sub-tower that follows disk d's move takes 2^(d-1) - 1 moves, and that move's
        // number ends in d - 1 zeros. The first sub-tower is the one that clears the largest disk.
        let sub_tower = !self.done & self.done.wrapping_sub(1) & (self.solution.move_count() / 2);
        if sub_tower > 1 {
            self.jump_to(self.done + sub_tower);
        } else {
            self.step(true, speed);
        }
    }

    /// Goes to the next sixteenth of the solution, or the one before.
    pub(super) fn leap(&mut self, forward: bool) {
        let within = self.solution.move_count() / 16;
        self.jump_to(match forward {
            true => (self.done | within).saturating_add(1),
            false => self.done.saturating_sub(1) & !within,
        });
    }

    /// Pauses after `done` moves, or at the end if that comes first.
    #[inline(never)] // Copies cost flash.
    pub(super) fn jump_to(&mut self, done: u64) {
        (self.motion, self.phase) = (Motion::Paused, Phase::START);
        self.go_to(done);
    }

    pub(super) fn board(&self, speed: Speed) -> Board {
        let position = self.solution.position_after(self.done);
        Board {
            position: position.unwrap_or(self.solution.start()),
            airborne: self
                .flight(speed)
                .map(|step| Airborne::during(step, self.phase)),
            marks: None,
        }
    }

    pub(super) fn status(&self, speed: Speed) -> Run {
        let in_flight = self.flight(speed).is_some();
        Run {
            solution: self.solution,
            number: self.done + u64::from(in_flight),
            running: self.is_running(),
            still: self.is_paused() || self.is_solved(),
        }
    }

    /// The move whose disk is in the air.
    fn flight(&self, speed: Speed) -> Option<Move> {
        let shown = match self.motion {
            Motion::Paused => false,
            Motion::Running => speed.shows_flight() && self.phase != Phase::START,
            Motion::Stepping { .. } => true,
        };
        self.next_move().filter(|_| shown)
    }

    fn next_move(&self) -> Option<Move> {
        let index = usize::try_from(self.done.checked_sub(self.buffer_start)?).ok()?;
        self.buffer.get(index).copied()
    }

    fn go_to(&mut self, done: u64) {
        (self.done, self.rested) = (done.min(self.solution.move_count()), 0);
        if self.next_move().is_none() {
            self.buffer_start = self.done;
            self.solution.moves_after(self.done).fill(&mut self.buffer);
        }
        if self.is_solved() {
            self.phase = Phase::START;
        }
    }

    fn start_step(&mut self, forward: bool, hurried: bool) {
        self.motion = Motion::Stepping { forward, hurried };
    }

    fn land(&mut self) {
        if let Motion::Stepping { forward, .. } = self.motion {
            self.jump_to(self.done + u64::from(forward));
        }
    }

    fn travel_on(&mut self) {
        let (was_on, now_on) = (self.solution.from(), self.solution.to());
        let onward = Solution::valid(self.solution.disks(), now_on, was_on.third(now_on));
        *self = Self::new(onward, 0, true);
    }
}
