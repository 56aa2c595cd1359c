//! `check` in English.

use std::path::Path;

use hanoi_core::MoveError;

use super::wording::{Wording, quotes};
use crate::move_list::{Advice, Fault, Labels, Note, PATIENCE_MIB, PEGS, Place, Refusal};

pub struct English;

fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn reason(fault: &Fault, labels: &Labels) -> String {
    match *fault {
        Fault::NoSuchPeg(name) => {
            let [a, b, c] = PEGS.map(|peg| labels.name(peg));
            format!("there is no peg {name}, only {a}, {b} and {c} (--labels sets other names)")
        }
        Fault::NoSuchDisk(disk) => format!("there is no disk {disk}"),
        Fault::Rule(MoveError::SamePeg { peg }) => {
            format!("it starts and ends on peg {}", labels.name(peg))
        }
        Fault::Rule(MoveError::EmptyPeg { peg }) => format!("peg {} is empty", labels.name(peg)),
        Fault::Rule(MoveError::NotOnTop { disk, peg, top }) => {
            let peg = labels.name(peg);
            format!("it names disk {disk}, but the top of peg {peg} is disk {top}")
        }
        Fault::Rule(rule) => rule.to_string(),
    }
}

impl Wording for English {
    fn invitation(&self, end_key: &str) -> String {
        format!("Type or paste the moves, then press {end_key}.")
    }

    fn optimal(&self, moves: u64) -> String {
        format!("Solved in {}, which is optimal.", counted(moves, "move"))
    }

    fn roundabout(&self, moves: u64, least: u64) -> String {
        format!(
            "Solved in {moves} moves, {} more than the least, {least}.",
            moves - least
        )
    }

    fn wrong_peg(&self, moves: u64, found: &str, goal: &str) -> String {
        let moves = counted(moves, "move");
        format!("Legal, but after {moves} the tower ends on peg {found}, not {goal}.")
    }

    fn unfinished(&self, moves: u64, short: u64) -> String {
        let (moves, short) = (counted(moves, "move"), counted(short, "move"));
        format!("Legal, but unfinished: after {moves} it is {short} short.")
    }

    fn illegal(&self, line: u64, number: u64, fault: &Fault, labels: &Labels) -> String {
        format!(
            "Move {number}, on line {line}, is illegal: {}.",
            reason(fault, labels)
        )
    }

    fn before_that_move(&self) -> &'static str {
        "The pegs just before it:"
    }

    fn at_the_end(&self) -> &'static str {
        "The pegs at the end:"
    }

    fn first_wasted(&self, line: u64, number: u64) -> String {
        format!("The first wasted move is move {number}, on line {line}:")
    }

    fn wrong_count(&self, count: &Place, moves: u64) -> String {
        let Place { line, quote } = count;
        format!("Wrong count: line {line} says {quote} moves, but the list has {moves}.")
    }

    fn only_the_count(&self, extra: u64) -> String {
        match extra {
            0 => "Only the count needs fixing.".into(),
            _ => format!("The moves reach the goal, with {extra} more than the least."),
        }
    }

    fn note(&self, note: &Note) -> String {
        match note {
            Note::OtherSize(disks) => {
                format!(
                    "The list would solve {}. Is N right?",
                    counted((*disks).into(), "disk")
                )
            }
            Note::MayBeHeading(place) => {
                format!(
                    "Line {} was read as a move. If it is a heading, leave it out:",
                    place.line
                )
            }
            Note::PegsFromZero => "The list counts its pegs from 0.".into(),
            Note::DisksFromZero => {
                "The list counts its disks from 0; here the smallest is 1.".into()
            }
            Note::UncheckedNumbers => {
                "The moves also hold numbers that are no step, disk or peg. They were not checked."
                    .into()
            }
            Note::Misnumbered(place) => format!("The step numbers jump at line {}:", place.line),
            Note::OtherTotal(place) => {
                format!("Line {} gives another number of moves:", place.line)
            }
            Note::UnrelatedNumber(place) => {
                format!(
                    "Line {} is too large to be the count, and was passed over:",
                    place.line
                )
            }
            Note::Skipped(count, _) => format!("{} held no move:", counted(*count, "line")),
        }
    }

    fn refusal(&self, refusal: &Refusal, file: Option<&Path>, has_template: bool) -> String {
        let input = file.map_or("standard input".into(), |file| format!("{file:?}"));
        let advice = if has_template {
            "A move is a whole line that fits --template."
        } else {
            "A line such as `A C`, `1 -> 3` or `Move disk 1 from A to C` would be understood. \
             Give other peg names as in --labels left,middle,right, and other lines with --template."
        };
        match refusal {
            Refusal::Unreadable(error) => format!("cannot read {input}: {error}"),
            Refusal::Binary => {
                format!("no move found: {input} is binary, not text. Give the program's output.")
            }
            Refusal::NoMoves(None) => format!("no move found: {input} is empty.\n{advice}"),
            Refusal::NoMoves(first) => {
                format!(
                    "no move found in {input}, which begins:{}\n{advice}",
                    quotes(first, false)
                )
            }
            Refusal::NeedsOption(Advice::Labels(labels)) => format!(
                "no move found in {input}, whose pegs seem to have other names.\n\
                 Give them in order from the left, as in --labels {}",
                PEGS.map(|peg| labels.name(peg)).join(",")
            ),
            Refusal::NeedsOption(Advice::JoinedDigits) => format!(
                "no move found in {input}.\n\
                 If a line such as `13` is a move from peg 1 to peg 3, give --template '{{from}}{{to}}'"
            ),
            Refusal::GaveUp(0) => {
                format!(
                    "no move found in the first {PATIENCE_MIB} MiB of {input}, which is the limit.\n{advice}"
                )
            }
            Refusal::GaveUp(line) => {
                format!(
                    "no move found in the {PATIENCE_MIB} MiB after line {line}, which is the limit"
                )
            }
            Refusal::TwoReadings { stray, model } => format!(
                "line {} looks like a move, but not like the one on line {}:{}\n\
                 Print every move the same way, or say which lines are moves with --template, \
                 as in --template 'Move disk {{disk}} from {{from}} to {{to}}'.",
                stray.line,
                model.line,
                quotes([stray, model], false),
            ),
            Refusal::BadTemplate => {
                "--template must be one line with {to} in it, and {from} or {disk}".into()
            }
        }
    }
}
