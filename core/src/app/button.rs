use core::time::Duration;

use super::Input;
use super::stopwatch::Stopwatch;

/// How long a contact must stay closed, and open, to count. Switches bounce longer on opening.
const PRESS_MICROS: u32 = 8_000;
const RELEASE_MICROS: u32 = 20_000;
const FIRST_REPEAT_MICROS: u32 = 450_000;
const REPEAT_MICROS: u32 = 120_000;

/// Turns the samples of one push button into inputs, so that a bouncing press counts once.
///
/// Sample as often as you like. Once a frame will do; from a timer interrupt, a short press
/// is seen even during a long frame.
///
/// ```
/// use core::time::Duration;
/// use hanoi_core::{Button, Input};
///
/// let mut ok = Button::new(Input::Ok);
/// let bouncing = [true, false, true, false, true, true, true, true, true];
/// let inputs = bouncing.map(|is_down| ok.update(is_down, Duration::from_millis(2)));
/// assert_eq!(inputs.iter().flatten().count(), 1);
/// ```
#[derive(Clone, Debug)]
pub struct Button {
    input: Input,
    repeats: bool,
    is_down: bool,
    /// How long the samples have disagreed with `is_down`.
    disagreed: u32,
    until_repeat: u32,
    stopwatch: Stopwatch,
}

impl Button {
    /// A button that gives `input` once a press.
    pub const fn new(input: Input) -> Self {
        Self {
            input,
            repeats: false,
            is_down: false,
            disagreed: 0,
            until_repeat: 0,
            stopwatch: Stopwatch::new(),
        }
    }

    /// A button that also repeats `input` while it is held, as Left and Right should.
    pub const fn repeating(input: Input) -> Self {
        Self {
            repeats: true,
            ..Self::new(input)
        }
    }

    /// Takes a sample, `elapsed` after the last one.
    pub fn update(&mut self, is_down: bool, elapsed: Duration) -> Option<Input> {
        let elapsed = self.stopwatch.lap(elapsed);
        if is_down == self.is_down {
            self.disagreed = 0;
            return (is_down && self.repeat_is_due(elapsed)).then_some(self.input);
        }
        self.disagreed = self.disagreed.saturating_add(elapsed);
        if self.disagreed
            < if is_down {
                PRESS_MICROS
            } else {
                RELEASE_MICROS
            }
        {
            return None;
        }
        (self.is_down, self.disagreed) = (is_down, 0);
        self.until_repeat = FIRST_REPEAT_MICROS;
        is_down.then_some(self.input)
    }

    fn repeat_is_due(&mut self, elapsed: u32) -> bool {
        let due = elapsed >= self.until_repeat;
        self.until_repeat = if due {
            REPEAT_MICROS
        } else {
            self.until_repeat - elapsed
        };
        due && self.repeats
    }
}
