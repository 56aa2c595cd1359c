//! Finds the pixels that differ between two scenes, with no framebuffer: both are painted again,
//! a piece of a row at a time, where they can differ.

use super::layout::{Layout, Screen};
use super::picture::Picture;
use super::rect::Rect;
use super::theme::Ink;
use super::windows::Windows;
use crate::app::scene::Scene;

/// The widest piece of a row that is painted at once. Two of them are the renderer's buffers.
const PIECE: usize = 128;

/// Sends a rectangle's pixels to the display, and gives `None` if that fails.
pub(super) type Send<'a> = dyn FnMut(&Rect, &mut Pixels<'_, '_>) -> Option<()> + 'a;

/// Sends what differs between `old` and `new`, or everything if there is no `old`.
pub(super) fn repaint(
    screen: Screen,
    old: Option<&Scene>,
    new: &Scene,
    send: &mut Send<'_>,
) -> Option<()> {
    let before = old.unwrap_or(new);
    let (old_layout, layout) = (
        Layout::new(screen, &before.status),
        Layout::new(screen, &new.status),
    );
    let mut pair = Pair {
        old: Picture::new(before, &old_layout),
        new: Picture::new(new, &layout),
        old_is_shown: old.is_some(),
        send,
    };
    let whole = screen.rect();
    let comparable = old.is_some() && old_layout == layout;
    let stage = if comparable {
        pair.new.stage_damage(&pair.old)
    } else {
        whole
    };
    if comparable && before.status == new.status {
        return pair.send_changes(&stage);
    }
    // Go down in bands, each one line of text or the rows between two.
    let mut top = 0;
    while top < whole.bottom {
        let (old_line, line) = (pair.old.line_at(top), pair.new.line_at(top));
        let line_end = line.or(old_line).map(|line| line.rect.bottom);
        let text = match (old_line, line) {
            (Some(old), Some(new)) => new.damage(old).unwrap_or(whole),
            (None, None) => Rect::EMPTY,
            _ => whole,
        };
        let has_line = |y: &i32| {
            layout.slot_at(*y, &new.status).is_some()
                || old_layout.slot_at(*y, &before.status).is_some()
        };
        let bottom = line_end.or_else(|| (top + 1..whole.bottom).find(has_line));
        let band = whole.with_rows(top, bottom.unwrap_or(whole.bottom));
        let mut damage = band.clipped_to(&stage);
        damage.include(&band.clipped_to(&text));
        pair.send_changes(&damage)?;
        top = band.bottom;
    }
    Some(())
}

struct Pair<'a, 's> {
    old: Picture<'a>,
    new: Picture<'a>,
    old_is_shown: bool,
    send: &'a mut Send<'s>,
}

impl Pair<'_, '_> {
    fn send_changes(&mut self, region: &Rect) -> Option<()> {
        let mut left = region.left;
        while left < region.right && region.top < region.bottom {
            let strip = region.with_columns(left, region.right.min(left + PIECE as i32));
            self.send_strip(&strip)?;
            left = strip.right;
        }
        Some(())
    }

    fn send_strip(&mut self, strip: &Rect) -> Option<()> {
        let (mut old, mut new) = ([Ink::BACKDROP; PIECE], [Ink::BACKDROP; PIECE]);
        if !self.old_is_shown {
            return (self.send)(strip, &mut Pixels::new(&mut self.new, strip, &mut new));
        }
        let mut windows = Windows::default();
        for y in strip.top..=strip.bottom {
            let width = if y < strip.bottom {
                (strip.width() as usize).min(PIECE)
            } else {
                0
            };
            if width > 0 {
                self.old.paint(y, strip.left, &mut old[..width]);
                self.new.paint(y, strip.left, &mut new[..width]);
            }
            windows.add_row(y, strip.left, &old[..width], &new[..width]);
            while let Some(window) = windows.next_finished() {
                (self.send)(&window, &mut Pixels::new(&mut self.new, &window, &mut new))?;
            }
        }
        Some(())
    }
}

/// The pixels of a rectangle, row after row, painted as they are asked for.
pub(super) struct Pixels<'p, 'a> {
    picture: &'p mut Picture<'a>,
    /// The rows that are not painted yet.
    rest: Rect,
    row: &'p mut [Ink],
    taken: usize,
}

impl<'p, 'a> Pixels<'p, 'a> {
    fn new(picture: &'p mut Picture<'a>, rect: &Rect, buffer: &'p mut [Ink; PIECE]) -> Self {
        Self {
            picture,
            rest: *rect,
            row: &mut buffer[..(rect.width() as usize).min(PIECE)],
            taken: PIECE,
        }
    }

    fn next_row(&mut self) -> Option<()> {
        if self.rest.is_empty() {
            return None;
        }
        self.picture.paint(self.rest.top, self.rest.left, self.row);
        (self.rest.top, self.taken) = (self.rest.top + 1, 0);
        Some(())
    }
}

impl Iterator for Pixels<'_, '_> {
    type Item = Ink;

    #[inline]
    fn next(&mut self) -> Option<Ink> {
        if self.taken >= self.row.len() {
            self.next_row()?;
        }
        self.taken += 1;
        self.row.get(self.taken - 1).copied()
    }
}
