//! The simulator's window and its pictures.

use anyhow::{Result, bail};
use clap::Args;

use crate::args::{LabelSet, Lang, Route, disk_count, position_after};
use crate::output::print_board;

#[derive(Debug, Args)]
pub struct WindowArgs {
    /// The number of disks, 0 to 64
    #[arg(long, default_value_t = 7, value_parser = disk_count, allow_negative_numbers = true)]
    disks: u8,
    #[command(flatten)]
    route: Route,
    /// The language on the screen
    #[arg(long, value_enum, default_value_t)]
    lang: Lang,
    /// The pegs' names
    #[arg(long, value_enum, default_value_t)]
    labels: LabelSet,
}

#[derive(Debug, Args)]
pub struct RenderArgs {}

pub fn open(args: WindowArgs) -> Result<()> {
    let solution = args.route.solution(args.disks)?;
    let start = position_after(&solution, 0)?;
    print_board(start, solution.moves(), args.lang, args.labels.into())
}

pub fn render(_: RenderArgs) -> Result<()> {
    bail!("this build cannot draw pictures")
}
