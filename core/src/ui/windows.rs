//! Gathers the changed pixels of successive rows into few rectangles, which never overlap.
//!
//! Each rectangle is one address window on the panel's bus, at the price of about five pixels.
//! So up to five unchanged pixels are sent again where that saves a window.

use heapless::Vec;

use super::rect::Rect;
use super::theme::Ink;

const WINDOW_COST: i32 = 5;
const MOST_SPANS: usize = 8;

/// A rectangle that may still grow downwards, and sideways as far as its limits.
#[derive(Clone, Copy, Debug)]
struct Growing {
    left: i16,
    right: i16,
    top: i16,
    /// Halfway to the nearest neighbour in any of its rows, so that two never meet.
    limits: (i16, i16),
    /// The unchanged pixels taken in since the last row that it fitted exactly.
    waste: i16,
}

impl Growing {
    /// This one, with the new row `below` added, if that is cheaper than a new window.
    fn joined(self, below: Self) -> Option<Self> {
        let (left, right) = (self.left.min(below.left), self.right.max(below.right));
        let limits = (
            self.limits.0.max(below.limits.0),
            self.limits.1.min(below.limits.1),
        );
        let extra = |part: Self| i32::from((right - left) - (part.right - part.left));
        let added = extra(self) * i32::from(below.top - self.top) + extra(below);
        let waste = if added == 0 {
            0
        } else {
            i32::from(self.waste) + added
        };
        (waste <= WINDOW_COST && limits.0 <= left && right <= limits.1).then_some(Self {
            left,
            right,
            top: self.top,
            limits,
            waste: waste as i16,
        })
    }
}

#[derive(Debug, Default)]
pub(super) struct Windows {
    growing: Vec<Growing, MOST_SPANS, u8>,
    /// Those that the last row did not continue, and that row.
    finished: Vec<Growing, MOST_SPANS, u8>,
    y: i32,
}

impl Windows {
    /// Takes in row `y`, from column `left` on. Take the finished rectangles before the next row,
    /// and end with an empty row.
    pub(super) fn add_row(&mut self, y: i32, left: i32, old: &[Ink], new: &[Ink]) {
        core::mem::swap(&mut self.growing, &mut self.finished);
        self.y = y;
        let mut from = 0;
        while let Some(offset) = next_difference(old, new, from) {
            self.add_pixel((left + offset as i32) as i16);
            from = offset + 1;
        }
        for span in &mut self.growing {
            let mut above = self.finished.iter().enumerate();
            if let Some((index, joined)) =
                above.find_map(|(index, above)| Some((index, above.joined(*span)?)))
            {
                *span = joined;
                self.finished.swap_remove(index);
            }
        }
    }

    pub(super) fn next_finished(&mut self) -> Option<Rect> {
        let done = self.finished.pop()?;
        Some(Rect::new(
            done.left.into(),
            done.top.into(),
            done.right.into(),
            self.y,
        ))
    }

    fn add_pixel(&mut self, x: i16) {
        let (is_full, mut limit) = (self.growing.is_full(), 0);
        if let Some(last) = self.growing.last_mut() {
            if is_full || i32::from(x - last.right) <= WINDOW_COST {
                last.right = x + 1;
                return;
            }
            limit = last.right + (x - last.right) / 2;
            last.limits.1 = limit;
        }
        // It is not full.
        let _ = self.growing.push(Growing {
            left: x,
            right: x + 1,
            top: self.y as i16,
            limits: (limit, i16::MAX),
            waste: 0,
        });
    }
}

/// Most pixels are unchanged, and out of line this loop keeps its values in registers.
#[inline(never)]
fn next_difference(old: &[Ink], new: &[Ink], from: usize) -> Option<usize> {
    let mut pairs = old.get(from..)?.iter().zip(new.get(from..)?);
    Some(from + pairs.position(|(old, new)| old != new)?)
}
