//! Move lists as text: how pegs are named and how a line is laid out.

mod korean;
mod labels;
mod template;

pub use korean::Particle;
pub use labels::{Labels, PEGS};
pub use template::{Field, Part, Template};
