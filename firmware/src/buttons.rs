//! Buttons are sampled in the tick interrupt and queued, so a long frame loses no press.

use core::cell::RefCell;
use core::time::Duration;

use cortex_m::interrupt::{self, Mutex};
use hanoi_core::{Button, Input, heapless::Deque};
use rp2040_hal::Sio;
use rp2040_hal::gpio::{AnyPin, FunctionSioInput, ValidFunction};

use crate::defaults::FLIPPED;

/// More presses than fingers can make during the longest frame.
const QUEUE: usize = 16;

static SAMPLER: Mutex<RefCell<Sampler>> = Mutex::new(RefCell::new(Sampler {
    wiring: Buttons::new(),
    buttons: [
        Button::repeating(Input::Left),
        Button::repeating(Input::Right),
        Button::new(Input::Ok),
        Button::new(Input::Menu),
    ],
    queue: Deque::new(),
}));

struct Sampler {
    wiring: Buttons,
    buttons: [Button; 4],
    queue: Deque<Input, QUEUE>,
}

/// Which pins work which button. A button may have several; each is a switch to ground.
#[derive(Clone, Copy, Default)]
#[must_use]
pub struct Buttons {
    left: u32,
    right: u32,
    ok: u32,
    menu: u32,
}

impl Buttons {
    /// No buttons.
    pub const fn new() -> Self {
        Self {
            left: 0,
            right: 0,
            ok: 0,
            menu: 0,
        }
    }

    /// Adds a pin for Left.
    pub fn left(mut self, pin: impl AnyPin<Id: ValidFunction<FunctionSioInput>>) -> Self {
        self.left |= pulled_up(pin);
        self
    }

    /// Adds a pin for Right.
    pub fn right(mut self, pin: impl AnyPin<Id: ValidFunction<FunctionSioInput>>) -> Self {
        self.right |= pulled_up(pin);
        self
    }

    /// Adds a pin for OK.
    pub fn ok(mut self, pin: impl AnyPin<Id: ValidFunction<FunctionSioInput>>) -> Self {
        self.ok |= pulled_up(pin);
        self
    }

    /// Adds a pin for Menu.
    pub fn menu(mut self, pin: impl AnyPin<Id: ValidFunction<FunctionSioInput>>) -> Self {
        self.menu |= pulled_up(pin);
        self
    }

    /// For buttons that turn over with the panel: in a flipped image, Left and Right change places.
    pub(crate) fn fixed_to_panel(mut self) -> Self {
        if FLIPPED {
            (self.left, self.right) = (self.right, self.left);
        }
        self
    }

    pub(crate) fn listen(self) {
        with_sampler(|sampler| sampler.wiring = self);
    }
}

/// Makes the pin an input, and returns its bit in the bank.
fn pulled_up(pin: impl AnyPin<Id: ValidFunction<FunctionSioInput>>) -> u32 {
    1 << pin.into().into_pull_up_input().id().num
}

pub fn sample(elapsed: Duration) {
    let grounded = !Sio::read_bank0();
    with_sampler(|sampler| {
        let wiring = sampler.wiring;
        let pins = [wiring.left, wiring.right, wiring.ok, wiring.menu];
        for (button, pins) in sampler.buttons.iter_mut().zip(pins) {
            if let Some(input) = button.update(grounded & pins != 0, elapsed) {
                // A full queue means that the loop has hung, and the watchdog is about to bite.
                let _ = sampler.queue.push_back(input);
            }
        }
    });
}

pub fn next_press() -> Option<Input> {
    with_sampler(|sampler| sampler.queue.pop_front())
}

fn with_sampler<T>(action: impl FnOnce(&mut Sampler) -> T) -> T {
    interrupt::free(|section| action(&mut SAMPLER.borrow(section).borrow_mut()))
}
