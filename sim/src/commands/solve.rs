//! `hanoi solve`

use std::io::Write;

use clap::Args;
use hanoi_core::{Peg, Position, ShortestPath};

use crate::output::{ListArgs, Span, print};

#[derive(Debug, Args)]
#[command(after_help = "\
A position is one peg letter a disk, largest disk first: in ABB, disk 3 is on A and disks 2 and 1 are on B.

Examples:
  hanoi solve ABB                    finish a game
  hanoi solve ACC CAA --format board
  hanoi solve ABCABC --count")]
pub struct Solve {
    /// The position to start from
    start: Position,
    /// The position to reach [default: every disk on C]
    goal: Option<Position>,
    /// Print only the number of moves
    #[arg(long)]
    count: bool,
    #[command(flatten)]
    list: ListArgs,
}

impl Solve {
    pub fn run(self) -> anyhow::Result<()> {
        let mut path = match self.goal {
            Some(goal) => ShortestPath::new(self.start, goal),
            None => ShortestPath::to_tower(self.start, Peg::C),
        }?;
        let span = Span {
            start: self.start,
            skipped: 0,
            length: path.remaining(),
        };
        if self.count {
            return print(|out| writeln!(out, "{}", span.length));
        }
        self.list
            .print(span, |writer| path.try_for_each(|step| writer.push(step)))
    }
}
