//! What each line of each screen says.

mod learn;
mod lists;
mod play;
mod watch;

pub(super) use self::lists::menu_target;
use super::layout::{Layout, Slot};
use super::line::{Align, Line};
use super::rect::Rect;
use super::text::{Phrase, Text};
use super::theme::Ink;
use crate::app::scene::{Activity, Page, Status};
use crate::app::{Mode, Speed};

/// Fills `line` with what belongs in `slot`.
pub(super) fn compose(line: &mut Line, slot: Slot, rect: Rect, status: &Status, layout: &Layout) {
    line.reset(rect, layout.margin());
    line.set_style(layout.prose);
    if matches!(slot, Slot::Header | Slot::Footer | Slot::Controls) {
        line.block(rect, 0, Ink::PANEL);
    }
    match (slot, &status.activity) {
        (Slot::Header, Activity::Run(run)) => watch::header(line, run, status, layout),
        (Slot::Header, Activity::Game(score)) => play::header(line, score, status, layout),
        (Slot::Progress, Activity::Run(run)) => {
            progress(line, run.number, run.solution.move_count(), layout)
        }
        (Slot::Progress, Activity::Game(score)) => {
            progress(
                line,
                score.least.saturating_sub(score.left),
                score.least,
                layout,
            );
        }
        (Slot::Footer, Activity::Run(run)) if status.mode == Mode::Learn => {
            learn::footer(line, run, status, layout);
        }
        (Slot::Footer, Activity::Run(run)) => watch::footer(line, run, status),
        (Slot::Footer, Activity::Game(score)) => play::footer(line, score),
        (Slot::Controls, _) => controls(line, status),
        (Slot::Lane, Activity::Run(run)) if run.still => controls(line, status),
        (Slot::Lane, Activity::Game(score)) if score.still => controls(line, status),
        (Slot::Verdict | Slot::VerdictDetail, Activity::Game(score)) => {
            play::verdict(line, score, slot == Slot::Verdict, layout);
        }
        (Slot::ListRow(row), activity) => match (status.page, activity) {
            (Page::Menu(menu), _) => lists::menu_row(line, row, menu, status, layout),
            (Page::Keys(selected), _) => lists::key_row(line, row, selected, status, layout),
            (_, Activity::Run(run)) => learn::stack_row(line, row, run, layout),
            _ => {}
        },
        _ => {}
    }
}

/// What the four buttons do just now.
fn controls(line: &mut Line, status: &Status) {
    let text = match (status.page, &status.activity) {
        (Page::Keys(_), _) => Text::ControlsKeys,
        (Page::GoTo(_), _) => Text::ControlsGoTo,
        (Page::Menu(menu), _) if !menu.adjusting => Text::ControlsMenu,
        (Page::Menu(menu), _) if menu.item.is_number() => Text::ControlsAdjust,
        (Page::Menu(_), _) => Text::ControlsTurn,
        (_, Activity::Run(run)) if run.running => Text::ControlsRunning,
        (_, Activity::Run(_)) => Text::ControlsPaused,
        (_, Activity::Game(score)) if score.outcome.is_some() => Text::ControlsWon,
        (_, Activity::Game(score)) if score.solving => Text::ControlsSolving,
        (_, Activity::Game(score)) if score.holding => Text::ControlsDrop,
        (_, Activity::Game(_)) => Text::ControlsLift,
    };
    line.write(Align::Centre, Ink::DIM, Phrase(text, &[]));
}

/// The mode on the left, and `figures` on the right in a form that leaves it room.
fn title_bar(line: &mut Line, status: &Status, figures: Phrase<'_>) {
    let is_wide = line.free.width() >= 48 * line.style().digit_width();
    let title_digits = if is_wide { 18 } else { 8 };
    line.write_leaving(title_digits, Align::Right, Ink::TEXT, figures);
    let text = match status.mode {
        Mode::Watch => Text::TitleWatch,
        Mode::Play => Text::TitlePlay,
        Mode::Learn => Text::TitleLearn,
    };
    line.write(Align::Left, Ink::TEXT, Phrase(text, &[status.disks.into()]));
}

fn progress(line: &mut Line, part: u64, whole: u64, layout: &Layout) {
    // A small screen's text has no padding, so the bar leaves it a row.
    let gap = i32::from(!layout.roomy && line.rect.height() > 1);
    let rect = line.rect.with_rows(line.rect.top + gap, line.rect.bottom);
    let done = share(part, whole, rect.width() as u64) as i32;
    line.block(rect, 0, Ink::TRACK);
    line.block(
        rect.with_columns(rect.left, rect.left + done),
        0,
        Ink::ACCENT,
    );
}

/// `part / whole` of `of`, which is less than 2^16. Nothing to do counts as all done.
fn share(part: u64, whole: u64, of: u64) -> u64 {
    let unit = (whole >> 48) + 1;
    (part / unit * of).checked_div(whole / unit).unwrap_or(of)
}

fn write_speed(line: &mut Line, align: Align, ink: Ink, speed: Speed) {
    let (text, arguments) = match speed.whole_and_quarters() {
        (whole @ 10_000.., _) => (Text::SpeedPower, [u64::from(63 - whole.leading_zeros()), 0]),
        (whole, 0) => (Text::SpeedWhole, [whole, 0]),
        (whole, 2) => (Text::SpeedFraction, [whole, 5]),
        (whole, quarters) => (Text::SpeedFraction, [whole, quarters * 25]),
    };
    line.write(align, ink, Phrase(text, &arguments));
}
