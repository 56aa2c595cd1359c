//! Reads a list that comes with no instructions.
//!
//! Records that differ only in their values share a shape. `survey` picks the shape that is the
//! list's moves, `roles` works out which value is which, and `stray` judges every other record.
//! None of them tries readings until one solves the tower: a wrong list must stay wrong.

mod columns;
mod neighbours;
mod pegs;
mod prompt;
mod reader;
mod roles;
mod stray;
mod survey;

pub use prompt::{asks, prompt_splits};
pub use reader::ShapeReader;
