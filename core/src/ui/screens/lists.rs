//! The menu and the list of keys.

use super::{share, write_speed};
use crate::app::Mode;
use crate::app::input::Target;
use crate::app::menu::{Item, Menu};
use crate::app::scene::{Activity, Status, key_rows};
use crate::ui::layout::Layout;
use crate::ui::line::{Align, Line};
use crate::ui::rect::{Rect, quotient};
use crate::ui::text::{Phrase, Text};
use crate::ui::theme::Ink;

const PLAY_KEYS: [(Text, Text); key_rows(Mode::Play) as usize] = [
    (Text::KeyOk, Text::DoesOk),
    (Text::KeyMenu, Text::DoesMenu),
    (Text::KeyArrows, Text::DoesChoose),
    (Text::KeyPegs, Text::DoesLift),
    (Text::KeyHint, Text::Hint),
    (Text::KeyUndo, Text::DoesUndo),
    (Text::KeySolve, Text::Solve),
    (Text::KeyScramble, Text::Scramble),
    (Text::KeyRestart, Text::Restart),
    (Text::KeyDisks, Text::Disks),
    (Text::KeySpeed, Text::Speed),
    (Text::KeyModes, Text::DoesModes),
    (Text::KeyLanguage, Text::Language),
];

const WATCH_KEYS: [(Text, Text); key_rows(Mode::Watch) as usize] = [
    (Text::KeyOk, Text::DoesOk),
    (Text::KeyMenu, Text::DoesMenu),
    (Text::KeyArrows, Text::DoesStep),
    (Text::KeyStepOver, Text::StepOver),
    (Text::KeyDigits, Text::DoesGoTo),
    (Text::KeySolve, Text::DoesEnd),
    (Text::KeyRestart, Text::Restart),
    (Text::KeyDisks, Text::Disks),
    (Text::KeySpeed, Text::Speed),
    (Text::KeyModes, Text::DoesModes),
    (Text::KeyLanguage, Text::Language),
];

pub(super) fn menu_row(line: &mut Line, row: u8, menu: Menu, status: &Status, layout: &Layout) {
    let items = Item::all_in(status.mode);
    let first = first_shown(menu.index(status.mode), items.len(), layout);
    scrollbar(line, first as i32, items.len() as i32, layout);
    let Some(&item) = items.get(first + usize::from(row)) else {
        return;
    };
    let selected = item == menu.item;
    let (ink, value_ink) = if selected {
        (Ink::STAMP, Ink::STAMP)
    } else {
        (Ink::TEXT, Ink::DIM)
    };
    if selected {
        highlight(line, layout);
    }
    // Where a row has room for both, a long name gives way to its value.
    let shares = item.action().is_none() && line.free.width() >= 18 * line.style().digit_width();
    line.write_leaving(
        if shares { 7 } else { 0 },
        Align::Left,
        ink,
        Phrase(name(item), &[]),
    );
    let arrows = selected && menu.adjusting;
    if arrows {
        line.write(Align::Right, ink, Phrase(Text::More, &[]));
        line.free.left += line.style().digit_width();
    }
    write_value(line, item, status, value_ink);
    if arrows {
        line.free.left = line.rect.left;
        line.write(Align::Right, ink, Phrase(Text::Less, &[]));
    }
}

/// What a click at column `x` of a row of the menu is on.
pub(crate) fn menu_target(
    row: u8,
    x: i32,
    rect: &Rect,
    menu: Menu,
    status: &Status,
    layout: &Layout,
) -> Option<Target> {
    let (count, selected) = (Item::all_in(status.mode).len(), menu.index(status.mode));
    let index = first_shown(selected, count, layout) + usize::from(row);
    // The right arrow is at the row's end, and all the rest of the row stands for the left one.
    let on_right_arrow = x >= rect.right - layout.margin() - 3 * layout.prose.digit_width();
    let forward = (index == selected && menu.adjusting).then_some(on_right_arrow);
    (index < count).then_some(Target::Row {
        index: index as u8,
        forward,
    })
}

pub(super) fn key_row(line: &mut Line, row: u8, selected: u8, status: &Status, layout: &Layout) {
    let keys = if status.mode == Mode::Play {
        &PLAY_KEYS[..]
    } else {
        &WATCH_KEYS
    };
    let first = first_shown(selected.into(), keys.len(), layout);
    scrollbar(line, first as i32, keys.len() as i32, layout);
    let index = first + usize::from(row);
    let Some(&(key, meaning)) = keys.get(index) else {
        return;
    };
    let mut inks = (Ink::ACCENT, Ink::TEXT);
    if index == usize::from(selected) && keys.len() as i32 > layout.list_rows {
        highlight(line, layout);
        inks = (Ink::STAMP, Ink::STAMP);
    }
    let meanings = line.free.left + 5 * line.style().digit_width() + 3 * layout.margin();
    line.write(Align::Left, inks.0, Phrase(key, &[]));
    line.free.left = meanings;
    line.write(Align::Left, inks.1, Phrase(meaning, &[]));
}

/// If `count` rows do not all fit, marks which are shown, and takes the columns that it needs.
pub(super) fn scrollbar(line: &mut Line, first: i32, count: i32, layout: &Layout) {
    let (list, rows, dot) = (&layout.list, layout.list_rows, layout.prose.times(1));
    if !layout.roomy {
        line.free.right -= 2 * dot;
    }
    if count > rows {
        let row_at = |index: i32| list.top + quotient(index * list.height(), count);
        let left = list.right - dot * if layout.roomy { 2 } else { 1 };
        line.block(
            Rect::new(left, row_at(first), list.right, row_at(first + rows)),
            0,
            Ink::WOOD,
        );
    }
}

/// The list scrolls to keep the selected row in its middle.
fn first_shown(selected: usize, count: usize, layout: &Layout) -> usize {
    let rows = layout.list_rows as usize;
    selected
        .saturating_sub(rows / 2)
        .min(count.saturating_sub(rows))
}

fn highlight(line: &mut Line, layout: &Layout) {
    let reach = layout.margin() / 2 + i32::from(!layout.roomy);
    let bar = line
        .rect
        .with_columns(line.free.left - reach, line.free.right + reach - 1);
    line.block(bar, bar.height() / 5, Ink::ACCENT);
}

fn name(item: Item) -> Text {
    match item {
        Item::Mode => Text::Mode,
        Item::Disks => Text::Disks,
        Item::Speed => Text::Speed,
        Item::Jump => Text::Jump,
        Item::Language => Text::Language,
        Item::Labels => Text::Labels,
        Item::StepOver => Text::StepOver,
        Item::Hint => Text::Hint,
        Item::Undo => Text::Undo,
        Item::Redo => Text::Redo,
        Item::Solve => Text::Solve,
        Item::Restart => Text::Restart,
        Item::Scramble => Text::Scramble,
    }
}

fn write_value(line: &mut Line, item: Item, status: &Status, ink: Ink) {
    let (text, argument) = match (item, status.mode, &status.activity) {
        (Item::Mode, Mode::Watch, _) => (Text::Watch, 0),
        (Item::Mode, Mode::Play, _) => (Text::Play, 0),
        (Item::Mode, Mode::Learn, _) => (Text::Learn, 0),
        (Item::Disks, ..) => (Text::Number, status.disks.into()),
        (Item::Speed, ..) => return write_speed(line, Align::Right, ink, status.speed),
        (Item::Jump, _, Activity::Run(run)) => (
            Text::Percent,
            share(run.number, run.solution.move_count(), 100),
        ),
        (Item::Language, ..) => (Text::ThisLanguage, 0),
        (Item::Labels, ..) => (Text::PegNames, 0),
        _ => return,
    };
    line.write(Align::Right, ink, Phrase(text, &[argument, 1, 2]));
}
