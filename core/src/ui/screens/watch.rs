//! The header of Watch and Learn, and Watch's footer.

use super::{share, title_bar, write_speed};
use crate::app::scene::{Page, Run, Status};
use crate::puzzle::Move;
use crate::ui::bits::Bits;
use crate::ui::layout::Layout;
use crate::ui::line::{Align, Line};
use crate::ui::text::{Phrase, Text, peg_argument};
use crate::ui::theme::Ink;

pub(super) fn header(line: &mut Line, run: &Run, status: &Status, layout: &Layout) {
    line.set_style(layout.figures);
    if let Page::GoTo(number) = status.page {
        return line.write(Align::Left, Ink::ACCENT, Phrase(Text::GoTo, &[number]));
    }
    let (number, last) = (run.number, run.solution.move_count());
    let count = [number, last, status.disks.into(), share(number, last, 100)];
    if layout.roomy {
        title_bar(line, status, Phrase(Text::Counter, &count));
        line.free.left += layout.margin();
        if run.running {
            write_speed(line, Align::Left, Ink::DIM, status.speed);
        } else {
            line.write(Align::Left, Ink::DIM, Phrase(Text::Paused, &[]));
        }
        return;
    }
    let (whole, digit) = (line.free, line.style().digit_width());
    line.write_leaving(
        4,
        Align::Right,
        Ink::TEXT,
        Phrase(Text::CounterTight, &count),
    );
    write_move(line, run, Text::DiskMoveTight, Text::JobTight);
    // The bits keep clear of the widest that the counter will be, so that they never shift.
    let counter = 2 * (i32::from(status.disks) * 5 / 16 + 1) + 1;
    line.free = whole.with_columns(whole.left + 7 * digit, whole.right - counter * digit - 3);
    add_bits(line, run);
}

pub(super) fn footer(line: &mut Line, run: &Run, status: &Status) {
    let whole = line.free;
    // Many bits need the room more than the word "Disk" does.
    let (digit, wide) = (line.style().digit_width(), status.disks > 24);
    let words = if wide || whole.width() < 28 * digit {
        8
    } else {
        16
    };
    line.free.right = whole.left + words * digit;
    write_move(line, run, Text::DiskMove, Text::Job);
    line.free = whole.with_columns(whole.left + words * digit, whole.right);
    add_bits(line, run);
}

pub(super) fn move_arguments(step: Move) -> [u64; 3] {
    [
        step.disk().into(),
        peg_argument(step.from()),
        peg_argument(step.to()),
    ]
}

/// The present move or, before the first, the whole job.
fn write_move(line: &mut Line, run: &Run, as_move: Text, as_job: Text) {
    let solution = &run.solution;
    let (text, step) = match solution.move_at(run.number) {
        Some(step) => (as_move, step),
        None => (as_job, Move::new(0, solution.from(), solution.to())),
    };
    line.write(Align::Left, Ink::TEXT, Phrase(text, &move_arguments(step)));
}

fn add_bits(line: &mut Line, run: &Run) {
    let disks = run.solution.disks();
    let disk = run.solution.move_at(run.number).map_or(0, Move::disk);
    line.bits = Bits::fitted(
        run.number,
        disks,
        &line.free,
        line.style(),
        Ink::of_disk(disk, disks),
    );
}
