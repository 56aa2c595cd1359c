//! The `hanoi` command.

fn main() {}
