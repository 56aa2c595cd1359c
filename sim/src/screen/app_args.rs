//! The options that the window and `render` share.

use std::time::{Duration, SystemTime};

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use hanoi_core::{App, Input, Labels, Language, Mode, Peg, Position, Settings, Speed};

use super::panel::{self, Panel};
use crate::args::{LabelSet, Lang, Route, disk_count, move_number};

const CLOCK_DISKS: u8 = 32;
const CLOCK_SPEED: Speed = Speed::new(1, 1).expect("it is within the limits");

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum ModeName {
    /// The tower solves itself
    Watch,
    /// You move the disks
    Play,
    /// Step through the recursion, beside its call stack
    Learn,
}

#[derive(Debug, Args)]
pub struct AppArgs {
    /// WIDTHxHEIGHT, or pimoroni-display-2, pimoroni-display, waveshare-lcd-114,
    /// waveshare-lcd-130 or ssd1306
    #[arg(long, default_value = panel::DEFAULT)]
    panel: Panel,
    /// Draw in two colours, as on an OLED
    #[arg(long)]
    mono: bool,
    /// The number of disks, 0 to 64 [default: 7]
    #[arg(long, value_name = "N", value_parser = disk_count, allow_negative_numbers = true)]
    disks: Option<u8>,
    /// What to start in [default: watch, or play with --position]
    #[arg(long, value_enum)]
    mode: Option<ModeName>,
    /// The language on the screen
    #[arg(long, value_enum, default_value_t)]
    pub lang: Lang,
    #[command(flatten)]
    route: Route,
    /// Start paused, after K moves
    #[arg(long, value_name = "K", value_parser = move_number, allow_negative_numbers = true)]
    at: Option<u64>,
    /// Start from a position: a peg letter a disk, largest disk first, as in ABB
    #[arg(long, value_name = "POS", conflicts_with = "at")]
    position: Option<Position>,
    /// Moves a second, from 0.25 up, or max [default: 2]
    #[arg(long, value_name = "MOVES_PER_SECOND", allow_negative_numbers = true)]
    speed: Option<Speed>,
    /// The pegs' names
    #[arg(long, value_enum, default_value_t)]
    pub labels: LabelSet,
    /// Be a clock: 32 disks at one move a second, from the move given by the Unix time
    #[arg(long, conflicts_with_all = ["disks", "mode", "at", "position", "speed"])]
    pub clock: bool,
    /// Make Scramble repeatable [default: the time in the window, 0 in a picture]
    #[arg(long, value_name = "NUMBER")]
    seed: Option<u32>,
}

impl AppArgs {
    pub fn panel(&self) -> Panel {
        let mono = self.mono || self.panel.mono;
        Panel { mono, ..self.panel }
    }

    pub fn goal(&self) -> Peg {
        self.route.to
    }

    /// The app as it starts, with `seed` for Scramble unless the user gave one.
    pub fn app(&self, seed: u32) -> Result<App> {
        let settings = self.settings()?;
        let mut app = if self.clock {
            let now = unix_time();
            let settings = settings.with_disks(CLOCK_DISKS).with_speed(CLOCK_SPEED);
            let mut app = App::new(&settings.with_moves_done(now.as_secs() % (1 << CLOCK_DISKS)))?;
            app.handle(Input::Ok);
            app.advance(Duration::new(0, now.subsec_nanos()));
            app
        } else {
            App::new(&settings)?
        };
        app.reseed(self.seed.unwrap_or(seed));
        Ok(app)
    }

    fn settings(&self) -> Result<Settings> {
        let Route { mut from, to } = self.route;
        // A position needs no first peg, so `--position CCC --to A` needs no `--from`.
        if self.position.is_some() && (from, to) == (Peg::A, Peg::A) {
            from = Peg::C;
        }
        // The core would refuse it too, but cannot name the options.
        ensure!(
            from != to,
            "--from and --to must differ, but both are peg {to}"
        );
        let mut settings = Settings::new()
            .with_pegs(from, to)
            .with_mode(match (self.mode, self.position) {
                (Some(ModeName::Watch), _) | (None, None) => Mode::Watch,
                (Some(ModeName::Play), _) | (None, Some(_)) => Mode::Play,
                (Some(ModeName::Learn), _) => Mode::Learn,
            })
            .with_language(match self.lang {
                Lang::En => Language::English,
                Lang::Ko => Language::Korean,
            })
            .with_labels(match self.labels {
                LabelSet::Upper => Labels::Uppercase,
                LabelSet::Lower => Labels::Lowercase,
                LabelSet::Digits => Labels::Digits,
            });
        if let Some(disks) = self.disks {
            settings = settings.with_disks(disks);
        }
        if let Some(speed) = self.speed {
            settings = settings.with_speed(speed);
        }
        if let Some(done) = self.at {
            settings = settings.with_moves_done(done);
        }
        if let Some(position) = self.position {
            let (has, wanted) = (position.disks(), self.disks.unwrap_or(position.disks()));
            ensure!(
                has == wanted,
                "--position has {has} disks, but --disks says {wanted}"
            );
            settings = settings.with_position(position);
        }
        Ok(settings)
    }
}

pub fn unix_time() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}
