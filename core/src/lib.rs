#![doc = include_str!("../README.md")]
#![no_std]
#![deny(clippy::float_arithmetic)]
#![cfg_attr(
    not(test),
    deny(clippy::unwrap_used, clippy::expect_used, clippy::panic)
)]

#[cfg(test)]
extern crate std;

mod app;
mod puzzle;
mod solve;
#[cfg(feature = "graphics")]
mod ui;

#[cfg(feature = "graphics")]
pub use embedded_graphics;
pub use heapless;

pub use app::{
    App, Button, Input, Labels, Language, Mode, ParseSpeedError, Pointer, Settings, SettingsError,
    Speed, Touch,
};
pub use puzzle::{
    MAX_DISKS, Move, MoveError, ParsePegError, ParsePositionError, Peg, Position, PuzzleError,
};
pub use solve::{Call, CallStack, CallStep, Moves, ShortestPath, Solution, StackMoves};
#[cfg(feature = "graphics")]
pub use ui::Renderer;
