//! `hanoi count`

use std::io::Write;

use clap::Args;

use crate::args::disks_up_to;
use crate::output::print;

const MOST_DISKS: u8 = u128::BITS as u8;

#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  hanoi count 3     7
  hanoi count 64    18446744073709551615")]
pub struct Count {
    /// The number of disks, 0 to 128
    #[arg(value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| disks_up_to(MOST_DISKS, text))]
    disks: u8,
}

impl Count {
    pub fn run(self) -> anyhow::Result<()> {
        let power = 1_u128.checked_shl(self.disks.into());
        let moves = power.map_or(u128::MAX, |power| power - 1);
        print(|out| writeln!(out, "{moves}"))
    }
}
