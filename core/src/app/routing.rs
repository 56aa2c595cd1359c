//! Sends each input to the page or the mode that it is for.

use super::input::{Pointer, Target, Touch};
use super::menu::{Item, Request};
use super::options::{Choice, go_round};
use super::playback::Playback;
use super::scene::{Page, key_rows};
use super::{App, Input, Mode};
use crate::puzzle::{MAX_DISKS, Peg};
use crate::solve::Solution;

impl App {
    /// Acts on one input.
    pub fn handle(&mut self, input: Input) {
        match (input, self.page) {
            (Input::Key(key), _) => self.type_key(key),
            (Input::Touch(touch), _) => self.touch(touch),
            (Input::Faster | Input::Slower, _) => self.adjust(Item::Speed, input == Input::Faster),
            (Input::Language(language), _) => self.language = language,
            (Input::Menu, Page::Menu(_) | Page::Keys(_)) | (Input::Ok, Page::Keys(_)) => {
                self.close()
            }
            (_, Page::Menu(_)) => {
                let request = self.menu.handle(input, self.mode);
                self.grant(request);
            }
            (Input::Left | Input::Right | Input::Up | Input::Down, Page::Keys(row)) => {
                let forward = matches!(input, Input::Right | Input::Down);
                let row = go_round(row.into(), key_rows(self.mode).into(), forward);
                self.page = Page::Keys(row as u8);
            }
            (Input::Undo, Page::GoTo(number @ 10..)) => self.page = Page::GoTo(number / 10),
            (Input::Undo, Page::GoTo(_)) => self.close(),
            (Input::Ok, Page::GoTo(number)) => {
                self.close();
                self.jump_to(number);
            }
            _ => {
                self.close();
                self.command(input);
            }
        }
    }

    fn close(&mut self) {
        self.page = Page::Main;
        self.start_watch_if_due();
    }

    fn start_watch_if_due(&mut self) {
        if core::mem::take(&mut self.starts_on_close) && !self.playback.is_running() {
            self.playback.run(true);
        }
    }

    fn type_key(&mut self, key: char) {
        match (key, self.page) {
            ('?', Page::Keys(_)) => self.close(),
            ('?', _) => self.page = Page::Keys(0),
            ('0'..='9', page) if self.mode != Mode::Play => {
                let typed = if let Page::GoTo(typed) = page {
                    typed
                } else {
                    0
                };
                let number = typed
                    .saturating_mul(10)
                    .saturating_add(key as u64 - '0' as u64);
                self.page = Page::GoTo(number.min(self.playback.solution().move_count()));
            }
            _ => {
                if let Some(input) = Input::from_key(key, self.language) {
                    self.handle(input);
                }
            }
        }
    }

    fn touch(&mut self, Touch { pointer, target }: Touch) {
        match (target, self.page) {
            (Target::Peg(peg), Page::Main) if self.mode == Mode::Play => {
                self.game.point(pointer, peg)
            }
            _ if pointer != Pointer::Pressed => {}
            (Target::Row { index, forward }, Page::Menu(_)) => {
                let request = self.menu.click(index.into(), forward, self.mode);
                self.grant(request);
            }
            (Target::Peg(Peg::A), Page::Main) => self.command(Input::Left),
            (Target::Peg(Peg::B), Page::Main) => self.command(Input::Ok),
            (Target::Peg(_), Page::Main) => self.command(Input::Right),
            (Target::Bar, Page::Main) => self.command(Input::Menu),
            _ => self.close(),
        }
    }

    fn grant(&mut self, request: Request) {
        self.page = Page::Menu(self.menu);
        match request {
            Request::Nothing => {}
            Request::Adjust { item, forward } => self.adjust(item, forward),
            Request::Do(input) => {
                self.close();
                self.command(input);
            }
        }
    }

    /// An input to the main page.
    fn command(&mut self, input: Input) {
        let (playback, speed) = (&mut self.playback, self.speed);
        match input {
            Input::Menu => {
                self.menu.open(self.mode);
                self.page = Page::Menu(self.menu);
            }
            Input::Mode(mode) => self.switch_to(mode),
            Input::MoreDisks | Input::FewerDisks => self.resize(input == Input::MoreDisks),
            _ if self.mode == Mode::Play => self.game.handle(input),
            Input::Up | Input::Down => self.resize(input == Input::Up),
            Input::Left | Input::Undo => playback.step(false, speed),
            Input::Right | Input::Redo => playback.step(true, speed),
            Input::Ok if playback.is_running() => playback.pause(speed),
            Input::Ok => playback.run(self.mode == Mode::Watch),
            Input::StepOver => playback.step_over(speed),
            Input::Solve => playback.jump_to(u64::MAX),
            Input::Restart => self.replay_with(self.playback.solution().disks()),
            _ => {}
        }
    }

    fn adjust(&mut self, item: Item, forward: bool) {
        match item {
            Item::Mode => self.switch_to(self.mode.neighbour(forward)),
            Item::Disks => self.resize(forward),
            Item::Speed => self.speed = self.speed.doubled_or_halved(forward),
            Item::Jump => self.playback.leap(forward),
            Item::Language => self.language = self.language.neighbour(forward),
            Item::Labels => self.labels = self.labels.neighbour(forward),
            _ => {}
        }
    }

    fn switch_to(&mut self, mode: Mode) {
        if mode == self.mode {
            return;
        }
        // The disk count goes with the user. While it is the same, each side keeps its place.
        let disks = self.position().disks();
        self.mode = mode;
        if disks != self.playback.solution().disks() {
            self.replay_with(disks);
        }
        self.starts_on_close = mode == Mode::Watch;
        match mode {
            Mode::Watch if self.page == Page::Main => self.start_watch_if_due(),
            Mode::Learn => self.playback.jump_to(self.playback.done()),
            Mode::Play if disks != self.game.position().disks() => self.game.resize(disks),
            _ => {}
        }
    }

    /// The menu stops at one disk: none is valid, but nothing to look at.
    fn resize(&mut self, more: bool) {
        let disks = self.position().disks();
        let disks = match more {
            true if disks < MAX_DISKS => disks + 1,
            false if disks > 1 => disks - 1,
            _ => return,
        };
        match self.mode {
            Mode::Play => self.game.resize(disks),
            Mode::Watch | Mode::Learn => self.replay_with(disks),
        }
    }

    fn replay_with(&mut self, disks: u8) {
        let (from, to) = self.game.pegs();
        let running = self.playback.is_running();
        self.playback = Playback::new(Solution::valid(disks, from, to), 0, running);
    }
}
