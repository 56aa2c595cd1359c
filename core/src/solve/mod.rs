//! Optimal solutions: by bit arithmetic, by recursion, and from any position.

mod bits;
mod bulk;
mod call_stack;
mod classroom;
mod gather;
mod moves;
mod shortest_path;
mod solution;

pub use call_stack::{Call, CallStack, CallStep};
pub use classroom::StackMoves;
pub(crate) use gather::Gathering;
pub use moves::Moves;
pub use shortest_path::ShortestPath;
pub use solution::Solution;
