//! Learn's call stack, and the reason for the count.

use super::controls;
use super::lists::scrollbar;
use super::watch::move_arguments;
use crate::app::scene::{Run, Status};
use crate::puzzle::{Move, smallest_disks};
use crate::solve::{Call, CallStep};
use crate::ui::layout::Layout;
use crate::ui::line::{Align, Line};
use crate::ui::rect::quotient;
use crate::ui::text::{Phrase, Text, peg_argument};
use crate::ui::theme::Ink;

pub(super) fn footer(line: &mut Line, run: &Run, status: &Status, layout: &Layout) {
    if run.number == 0 && layout.controls.is_empty() {
        return controls(line, status);
    }
    line.set_style(layout.figures);
    line.write(Align::Left, Ink::TEXT, Phrase(Text::Formula, &[]));
    // The sum for the active call or, once it is over, for the whole tower.
    let active = run
        .solution
        .move_at(run.number)
        .filter(|_| run.number < run.solution.move_count());
    let disks = active.map_or(status.disks, Move::disk);
    if let Some(smaller) = disks.checked_sub(1) {
        let sum = [disks.into(), smallest_disks(smaller), smallest_disks(disks)];
        line.write(
            Align::Right,
            Ink::of_disk(disks, status.disks),
            Phrase(Text::FormulaFor, &sum),
        );
    }
}

/// A stack deeper than the list shows its innermost calls.
pub(super) fn stack_row(line: &mut Line, row: u8, run: &Run, layout: &Layout) {
    line.set_style(layout.figures);
    let (solution, row) = (&run.solution, i32::from(row));
    let Some(step) = solution.move_at(run.number) else {
        return plan_row(line, row, run, layout);
    };
    let depth = i32::from(solution.disks() - step.disk()) + 1;
    let hidden = (depth - layout.list_rows).max(0);
    scrollbar(line, hidden, depth, layout);
    let Some(call) = solution.call_stack(run.number).nth((hidden + row) as usize) else {
        return;
    };
    let (colour, style) = (Ink::of_disk(call.disks(), solution.disks()), line.style());
    let (whole, digit) = (line.free, style.digit_width());
    let columns = quotient(whole.width(), digit);

    // Calls and steps each have a column, of the width that their longest fitting forms need.
    let (call_width, indent) = match columns {
        44.. => (24, style.times(4)),
        34.. => (18, style.times(1)),
        22.. => (15, 0),
        14.. => (columns - 3, 0),
        _ => (columns - 1, 0),
    };
    line.free.left += (row * indent).min(5 * digit);
    let (ink, step_ink) = if call.step() == CallStep::MoveDisk {
        let reach = layout.margin() / 2 + 1;
        let bar = line
            .rect
            .with_columns(line.free.left - reach, whole.right + reach - 1);
        line.block(bar, bar.height() / 5, colour);
        (Ink::STAMP, Ink::STAMP)
    } else {
        (colour, Ink::DIM)
    };
    let split = whole.left + call_width * digit;
    line.free.right = split - style.times(2);
    write_call(line, call, ink);
    line.free = whole.with_columns(split, whole.right);
    write_step(line, call, step_ink);
}

/// Before the first move: the arguments' names, the outermost call, and the steps that it will take.
fn plan_row(line: &mut Line, row: i32, run: &Run, layout: &Layout) {
    let call = Call::outermost(&run.solution);
    let (names, names_have_a_row) = (Phrase(Text::Signature, &[]), layout.list_rows > 4);
    let step = match row - i32::from(names_have_a_row) {
        -1 => return line.write(Align::Left, Ink::TEXT, names),
        0 => {
            write_call(line, call, Ink::of_disk(call.disks(), call.disks()));
            if !names_have_a_row {
                line.write(Align::Right, Ink::TEXT, names);
            }
            return;
        }
        _ if call.disks() == 0 => return,
        1 => CallStep::Clear,
        2 => CallStep::MoveDisk,
        3 => CallStep::BringBack,
        _ => return,
    };
    line.free.left += line.style().digit_width();
    write_step(line, call.in_step(step), Ink::DIM);
}

fn write_call(line: &mut Line, call: Call, ink: Ink) {
    let [disks, from, to] = move_arguments(call.own_move());
    line.write(
        Align::Left,
        ink,
        Phrase(Text::Call, &[disks, from, peg_argument(call.by()), to]),
    );
}

fn write_step(line: &mut Line, call: Call, ink: Ink) {
    let [disks, from, to] = move_arguments(call.own_move());
    let by = peg_argument(call.by());
    let (text, arguments) = match call.step() {
        CallStep::Clear => (Text::StepClear, [disks - 1, by, from, to]),
        CallStep::MoveDisk => (Text::StepMove, [disks, from, to, by]),
        CallStep::BringBack => (Text::StepBring, [disks - 1, to, by, from]),
    };
    line.write(Align::Left, ink, Phrase(text, &arguments));
}
