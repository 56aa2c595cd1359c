//! From bytes to records, with no idea yet of what a move looks like.

mod clean;
mod decode;
mod lexer;
mod record;
mod short_lines;
mod token;
mod words;

pub use clean::clean;
pub use decode::Source;
pub use record::{Cut, Record, Splitter};
pub use token::{Sense, Token, whole_number};
