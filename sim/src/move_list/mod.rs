//! Move lists as text: how they are laid out, and the reader that replays anybody's list.
//!
//! ```text
//! bytes -> text -> tokens -> records -> claims -> replay -> report
//! ```
//!
//! A record is the stretch of text that may hold one move: usually a line. The reader learns
//! the list's shape from its beginning, or is told it by a template, and then streams.
//!
//! The folder uses nothing from the rest of this crate, so that a fuzz target can include it.

mod advice;
mod check;
mod claim;
mod exact;
mod korean;
mod labels;
mod other_size;
mod replay;
mod report;
mod shape;
mod template;
mod text;
mod totals;

pub use advice::Advice;
pub use check::{Hints, PATIENCE_MIB, check};
pub use korean::Particle;
pub use labels::{Labels, PEGS};
pub use report::{Fault, Note, Place, Refusal, Report, Verdict};
pub use template::{Field, Part, Template};
