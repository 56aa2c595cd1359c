//! `hanoi check`

mod english;
mod korean;
mod wording;

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::anyhow;
use clap::Args;
use hanoi_core::Solution;

use crate::args::{Lang, Tower};
use crate::move_list::{Hints, Labels, Refusal, Report, Template, Verdict, check};
use crate::output::print;
use wording::Wording;

#[derive(Debug, Args)]
#[command(after_help = "\
It reads pairs, arrows, English or Korean sentences, arrays and tables with no option.
Exit status: 0 solved, 1 the list is wrong, 2 the list cannot be read.

Examples:
  python3 mine.py | hanoi check 3
  hanoi check 10 output.txt --optimal
  hanoi check 3 output.txt --lang ko
  hanoi check 3 output.txt --labels left,middle,right
  hanoi check 3 output.txt --template 'move {from} {to}'")]
pub struct Check {
    #[command(flatten)]
    tower: Tower,
    /// The list of moves [default: standard input, which is also -]
    file: Option<PathBuf>,
    /// Count a solution with extra moves as wrong
    #[arg(long)]
    optimal: bool,
    /// The language of the verdict
    #[arg(long, value_enum, default_value_t)]
    lang: Lang,
    /// What the list calls the pegs, such as 012, XYZ or left,middle,right
    #[arg(long)]
    labels: Option<Labels>,
    /// Read as moves only the lines that fit this, with {from}, {to}, {disk} and {step} in it
    #[arg(long, allow_hyphen_values = true)]
    template: Option<Template>,
}

impl Check {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let solution = self.tower.solution()?;
        let words: &dyn Wording = match self.lang {
            Lang::En => &english::English,
            Lang::Ko => &korean::Korean,
        };
        let file = self.file.as_deref().filter(|&file| file != Path::new("-"));
        let report = self
            .read(file, solution, words)
            .map_err(|refusal| anyhow!(words.refusal(&refusal, file, self.template.is_some())))?;
        print(|out| out.write_all(wording::tell(words, &report, &solution).as_bytes()))?;
        let is_right = report.verdict == Verdict::Solved
            && report.wrong_count.is_none()
            && !(self.optimal && report.wasted.is_some());
        Ok(if is_right {
            ExitCode::SUCCESS
        } else {
            ExitCode::FAILURE
        })
    }

    fn read(
        &self,
        file: Option<&Path>,
        solution: Solution,
        words: &dyn Wording,
    ) -> Result<Report, Refusal> {
        let hints = Hints {
            labels: self.labels.as_ref(),
            template: self.template.as_ref(),
        };
        if file.is_none() && io::stdin().is_terminal() {
            let end_key = if cfg!(windows) {
                "Ctrl+Z, Enter"
            } else {
                "Ctrl+D"
            };
            // Only a courtesy, so it may fail.
            let _ = writeln!(io::stderr(), "{}", words.invitation(end_key));
        }
        let input: Box<dyn Read> = match file {
            Some(file) => Box::new(File::open(file).map_err(Refusal::Unreadable)?),
            None => Box::new(io::stdin().lock()),
        };
        check(input, solution, hints)
    }
}
