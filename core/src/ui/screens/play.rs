//! Play's score, messages and win screen.

use super::title_bar;
use super::watch::move_arguments;
use crate::app::scene::{Notice, Outcome, Score, Status};
use crate::ui::layout::Layout;
use crate::ui::line::{Align, Line};
use crate::ui::text::{Phrase, Text, peg_argument};
use crate::ui::theme::Ink;

pub(super) fn header(line: &mut Line, score: &Score, status: &Status, layout: &Layout) {
    let figures = [score.made, score.least, score.left];
    if layout.roomy {
        return title_bar(line, status, Phrase(Text::Tally, &figures));
    }
    match score.notice {
        Some(notice) => write_notice(line, notice),
        None => line.write(Align::Left, Ink::TEXT, Phrase(Text::Made, &figures)),
    }
    if matches!(score.notice, None | Some(Notice::Hint(_))) {
        line.write(Align::Right, Ink::DIM, Phrase(Text::LeastAndLeft, &figures));
    }
}

pub(super) fn footer(line: &mut Line, score: &Score) {
    if score.outcome.is_some() && score.notice.is_none() {
        return;
    }
    if let None | Some(Notice::Hint(_)) = score.notice {
        let figures = [score.made, score.least, score.left];
        line.write_leaving(9, Align::Right, Ink::DIM, Phrase(Text::Left, &figures));
    }
    match score.notice {
        Some(notice) => write_notice(line, notice),

        None => {
            let text = if score.solving {
                Text::Solving
            } else {
                Text::Task
            };
            line.write(
                Align::Left,
                Ink::TEXT,
                Phrase(text, &[peg_argument(score.goal)]),
            );
        }
    }
}

/// One of the two lines of the win screen.
pub(super) fn verdict(line: &mut Line, score: &Score, is_headline: bool, layout: &Layout) {
    let (headline, detail, ink) = match score.outcome {
        Some(Outcome::Perfect) => (Text::Perfect, Text::PerfectDetail, Ink::GOOD),
        Some(Outcome::Assisted) => (Text::Assisted, Text::SolvedDetail, Ink::DIM),
        _ => (Text::Solved, Text::SolvedDetail, Ink::ACCENT),
    };
    // Each line paints its half of one card, whose other half is clipped.
    let mut card = line.rect;
    let inset = (card.width() - layout.prose.times(220)).max(0) / 2;
    (card.left, card.right) = (card.left + inset, card.right - inset);
    let radius = layout.margin() - 1;
    if is_headline {
        card.bottom += radius;
        line.set_style(layout.headline());
    } else {
        card.top -= radius;
    }
    line.block(card, radius, ink);
    line.free = card.shrunk(1);
    let text = if is_headline { headline } else { detail };
    line.write(
        Align::Centre,
        Ink::STAMP,
        Phrase(text, &[score.made, score.least]),
    );
}

fn write_notice(line: &mut Line, notice: Notice) {
    let (text, ink, arguments) = match notice {
        Notice::Hint(step) => (Text::HintMove, Ink::GOOD, move_arguments(step)),
        Notice::Empty(peg) => (Text::EmptyPeg, Ink::BAD, [peg_argument(peg), 0, 0]),
        Notice::TooLarge { disk, onto } => {
            (Text::TooLarge, Ink::BAD, [disk.into(), onto.into(), 0])
        }
        Notice::NoHistory { forward: true } => (Text::NothingToRedo, Ink::DIM, [0; 3]),
        Notice::NoHistory { forward: false } => (Text::NothingToUndo, Ink::DIM, [0; 3]),
    };
    line.write(Align::Left, ink, Phrase(text, &arguments));
}
