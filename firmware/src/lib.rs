//! The Tower of Hanoi on a Raspberry Pi Pico.
//!
//! A board is a file in `src/bin` that fills in an [`Lcd`] or an [`Oled`] and runs it.
#![no_std]

mod buttons;
mod clock;
mod defaults;
mod lcd;
mod oled;
mod pico;
mod run;
mod runtime;

// After a panic nothing feeds the watchdog, which then resets the whole chip.
use panic_halt as _;

pub use buttons::Buttons;
pub use lcd::{Lcd, NO_RESET};
pub use oled::Oled;
pub use pico::{Buses, Pico};
