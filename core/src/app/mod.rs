//! The modes, the menu, input and time. Nothing here draws, blocks or knows a coordinate.
#![cfg_attr(
    not(feature = "graphics"),
    allow(
        dead_code,
        reason = "the renderer reads the scene and makes the touches"
    )
)]

mod button;
pub(crate) mod flight;
pub(crate) mod input;
pub(crate) mod menu;
mod options;
mod play;
mod playback;
mod routing;
pub(crate) mod scene;
mod settings;
mod speed;
mod stopwatch;

use core::time::Duration;

pub use self::button::Button;
pub use self::input::{Input, Pointer, Touch};
pub use self::options::{Labels, Language, Mode};
pub use self::settings::{Settings, SettingsError};
pub use self::speed::{ParseSpeedError, Speed};

use self::menu::Menu;
use self::play::Game;
use self::playback::Playback;
use self::scene::{Activity, Page, Scene, Status};
use self::settings::Opening;
use self::stopwatch::Stopwatch;
use crate::puzzle::Position;

/// The whole toy: Watch, Play, Learn and the menu.
///
/// Give it the user's inputs and the time that has passed, and let the renderer draw it. No call
/// blocks, and none takes longer at a higher speed.
///
/// ```
/// use core::time::Duration;
/// use hanoi_core::{App, Input};
///
/// let mut app = App::default();
/// app.advance(Duration::from_millis(1500));
/// app.handle(Input::Ok);
/// assert_eq!(app.position().to_string(), "AAAAABB");
/// assert!(app.is_at_rest());
/// ```
#[derive(Clone, Debug)]
pub struct App {
    mode: Mode,
    speed: Speed,
    language: Language,
    labels: Labels,
    page: Page,
    /// Where the menu opens next.
    menu: Menu,
    /// Whether the menu has come to Watch, which then starts when it closes. On the way to another
    /// mode, it must not run Learn's place away.
    starts_on_close: bool,
    stopwatch: Stopwatch,
    /// Watch and Learn are two views of this.
    playback: Playback,
    /// It waits, unchanged, while another mode is shown.
    game: Game,
}

impl App {
    /// An app that starts as `settings` say.
    ///
    /// # Errors
    ///
    /// What is impossible about the settings.
    #[inline]
    pub fn new(settings: &Settings) -> Result<Self, SettingsError> {
        Ok(Self::opened(settings, &settings.opening()?))
    }

    fn opened(settings: &Settings, opening: &Opening) -> Self {
        let solution = opening.solution;
        let running = settings.mode == Mode::Watch && !opening.paused;
        Self {
            mode: settings.mode,
            speed: settings.speed,
            language: settings.language,
            labels: settings.labels,
            page: Page::Main,
            menu: Menu::TOP,
            starts_on_close: false,
            stopwatch: Stopwatch::new(),
            playback: Playback::new(solution, opening.done, running),
            game: Game::new(opening.position, solution.from(), solution.to()),
        }
    }

    /// Lets `elapsed` pass. More than 71 minutes in one call counts as 71 minutes.
    pub fn advance(&mut self, elapsed: Duration) {
        let (micros, travels) = (self.stopwatch.lap(elapsed), self.mode == Mode::Watch);
        match self.mode {
            Mode::Play => self.game.advance(micros, self.speed),
            Mode::Watch | Mode::Learn => self.playback.advance(micros, self.speed, travels),
        }
    }

    /// Pauses Watch and Learn after `done` moves, or at the end if that comes first.
    pub fn jump_to(&mut self, done: u64) {
        self.playback.jump_to(done);
    }

    /// Seeds Scramble. The same seed gives the same positions; an app starts with seed 0.
    pub fn reseed(&mut self, seed: u32) {
        self.game.reseed(seed);
    }

    /// The mode on screen.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The position on screen. A disk in the air counts as where it was until its move is made.
    pub fn position(&self) -> Position {
        self.scene().board.position
    }

    /// Whether the tower on screen stands on its goal.
    pub fn is_solved(&self) -> bool {
        match self.mode {
            Mode::Play => self.game.is_won(),
            Mode::Watch | Mode::Learn => self.playback.is_solved(),
        }
    }

    /// Whether nothing will change until the next input, so that a host may sleep until then.
    ///
    /// On waking, call [`advance`](Self::advance) before [`handle`](Self::handle), or the time
    /// asleep will count as time after the input.
    pub fn is_at_rest(&self) -> bool {
        match self.mode {
            Mode::Play => self.game.is_at_rest(),
            Mode::Watch | Mode::Learn => self.playback.is_paused(),
        }
    }

    pub(crate) fn scene(&self) -> Scene {
        let (board, activity) = match self.mode {
            Mode::Play => (
                self.game.board(self.speed),
                Activity::Game(self.game.status()),
            ),
            Mode::Watch | Mode::Learn => (
                self.playback.board(self.speed),
                Activity::Run(self.playback.status(self.speed)),
            ),
        };
        let status = Status {
            mode: self.mode,
            disks: board.position.disks(),
            speed: self.speed,
            language: self.language,
            labels: self.labels,
            page: self.page,
            activity,
        };
        Scene { board, status }
    }
}

/// The default demo: see [`Settings::new`].
impl Default for App {
    fn default() -> Self {
        Self::opened(&Settings::new(), &Opening::demo())
    }
}
