//! What a language must be able to say about a list, and the order in which it is said.

use std::path::Path;

use hanoi_core::Solution;

use crate::move_list::{Fault, Labels, Note, Place, Refusal, Report, Verdict};
use crate::output::Board;

pub trait Wording {
    /// Asks for moves from a keyboard.
    fn invitation(&self, end_key: &str) -> String;
    fn optimal(&self, moves: u64) -> String;
    fn roundabout(&self, moves: u64, least: u64) -> String;
    fn wrong_peg(&self, moves: u64, found: &str, goal: &str) -> String;
    fn unfinished(&self, moves: u64, short: u64) -> String;
    fn illegal(&self, line: u64, number: u64, fault: &Fault, labels: &Labels) -> String;
    /// The captions of the picture.
    fn before_that_move(&self) -> &'static str;
    fn at_the_end(&self) -> &'static str;
    fn first_wasted(&self, line: u64, number: u64) -> String;
    fn wrong_count(&self, count: &Place, moves: u64) -> String;
    /// Follows a wrong count where the moves, with `extra` to spare, solve the tower.
    fn only_the_count(&self, extra: u64) -> String;
    fn note(&self, note: &Note) -> String;
    fn refusal(&self, refusal: &Refusal, file: Option<&Path>, has_template: bool) -> String;
}

/// The lines that show `places` under a sentence, with `…` if there are `more`.
pub fn quotes<'a>(places: impl IntoIterator<Item = &'a Place>, more: bool) -> String {
    let quote = |place: &Place| format!("\n{:>5} | {}", place.line, place.quote);
    let more = more.then(|| format!("\n{:>5}", "…"));
    places.into_iter().map(quote).chain(more).collect()
}

/// The verdict in one sentence, then what bears on it.
pub fn tell(words: &dyn Wording, report: &Report, solution: &Solution) -> String {
    let (moves, labels) = (report.moves, &report.labels);
    let picture = |caption: &str| {
        let mut picture = format!("{caption}\n");
        Board::new(solution.disks(), labels).draw(&report.position, &mut picture);
        picture.trim_end().to_owned()
    };
    let wrong_count = report
        .wrong_count
        .as_ref()
        .map(|count| words.wrong_count(count, moves));
    let wasted = report
        .wasted
        .as_ref()
        .map(|(place, number)| words.first_wasted(place.line, *number) + &quotes([place], false));
    let parts = match &report.verdict {
        Verdict::Solved => {
            let least = solution.move_count();
            let verdict = match wrong_count {
                Some(count) => format!("{count} {}", words.only_the_count(moves - least)),
                None if wasted.is_none() => words.optimal(moves),
                None => words.roundabout(moves, least),
            };
            vec![Some(verdict), wasted]
        }
        Verdict::WrongPeg(peg) => {
            let verdict = words.wrong_peg(moves, labels.name(*peg), labels.name(solution.to()));
            vec![Some(verdict), wrong_count]
        }
        Verdict::Unfinished(short) => {
            let verdict = words.unfinished(moves, *short);
            vec![
                Some(verdict),
                Some(picture(words.at_the_end())),
                wasted,
                wrong_count,
            ]
        }
        Verdict::Illegal(place, fault) => {
            let verdict =
                words.illegal(place.line, moves + 1, fault, labels) + &quotes([place], false);
            vec![Some(verdict), Some(picture(words.before_that_move()))]
        }
    };
    let notes = report.notes.iter().map(|note| {
        words.note(note)
            + &match note {
                Note::MayBeHeading(place)
                | Note::Misnumbered(place)
                | Note::OtherTotal(place)
                | Note::UnrelatedNumber(place) => quotes([place], false),
                Note::Skipped(count, first) => quotes(first, *count > first.len() as u64),
                _ => String::new(),
            }
    });
    parts
        .into_iter()
        .flatten()
        .chain(notes)
        .map(|part| part + "\n")
        .collect()
}
