//! `hanoi moves`

use std::io;
use std::ops::ControlFlow;

use anyhow::Context;
use clap::{Args, ValueEnum};
use hanoi_core::Move;

use crate::args::{Tower, move_number, position_after};
use crate::output::{ListArgs, ListWriter, Span};

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
enum Method {
    /// Bit arithmetic on the move's number, so that --skip takes no time
    #[default]
    Bits,
    /// The textbook recursion
    Recursion,
    /// A loop over an explicit stack of calls
    Stack,
}

#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  hanoi moves 3
  hanoi moves 3 --lang ko --labels 123
  hanoi moves 10 --format judge | diff - mine.txt
  hanoi moves 3 --template '{step}: {from} -> {to}'
  hanoi moves 64 --skip 1000000000000 --take 5")]
pub struct Moves {
    #[command(flatten)]
    tower: Tower,
    /// Leave out the first K moves
    #[arg(long, value_name = "K", default_value_t)]
    #[arg(value_parser = move_number, allow_negative_numbers = true)]
    skip: u64,
    /// Print at most M moves
    #[arg(long, value_name = "M", value_parser = move_number, allow_negative_numbers = true)]
    take: Option<u64>,
    /// How to find the moves, which are the same every way
    #[arg(long, value_enum, default_value_t)]
    method: Method,
    #[command(flatten)]
    list: ListArgs,
}

impl Moves {
    pub fn run(self) -> anyhow::Result<()> {
        let solution = self.tower.solution()?;
        let span = Span {
            start: position_after(&solution, self.skip).context("--skip")?,
            skipped: self.skip,
            length: (solution.move_count() - self.skip).min(self.take.unwrap_or(u64::MAX)),
        };
        self.list.print(span, |writer| {
            let flow = match self.method {
                _ if span.length == 0 => return Ok(()),
                Method::Bits => return writer.push_solution(&solution, span.skipped + span.length),
                Method::Recursion => solution.recurse(only(span, writer)),
                Method::Stack => solution.stack_moves().try_for_each(only(span, writer)),
            };
            flow.break_value().unwrap_or(Ok(()))
        })
    }
}

/// A visitor of all the moves that writes those of `span`, which is not empty, and then breaks.
fn only(span: Span, writer: &mut ListWriter) -> impl FnMut(Move) -> ControlFlow<io::Result<()>> {
    let mut number = 0;
    move |step| {
        number += 1;
        if number <= span.skipped {
            return ControlFlow::Continue(());
        }
        match writer.push(step) {
            Ok(()) if number < span.skipped + span.length => ControlFlow::Continue(()),
            end => ControlFlow::Break(end),
        }
    }
}
