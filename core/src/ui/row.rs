//! A piece of one row of pixels: the only canvas there is. Later strokes cover earlier ones.

use super::rect::{Rect, quotient};
use super::text::{Font, Glyph};
use super::theme::Ink;

pub(super) struct Row<'a> {
    pub(super) y: i32,
    /// The column of the first pixel.
    pub(super) left: i32,
    pub(super) pixels: &'a mut [Ink],
    pub(super) mono: bool,
}

/// A font, with each of its pixels drawn as a square of `scale`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Type {
    pub(super) font: Font,
    pub(super) scale: u8,
}

impl Type {
    pub(super) fn times(self, pixels: i32) -> i32 {
        pixels * i32::from(self.scale)
    }

    pub(super) fn height(self) -> i32 {
        self.times(self.font.height())
    }

    pub(super) fn digit_width(self) -> i32 {
        self.times(self.font.digit_width())
    }
}

impl Row<'_> {
    /// Whether anything within `reach` of column `x` is in this piece of the row.
    pub(super) fn meets(&self, x: i32, reach: i32) -> bool {
        x + reach >= self.left && x - reach < self.left + self.pixels.len() as i32
    }

    pub(super) fn span(&mut self, left: i32, right: i32, ink: Ink) {
        let end = ((right - self.left).max(0) as usize).min(self.pixels.len());
        if let Some(span) = self.pixels.get_mut((left - self.left).max(0) as usize..end) {
            span.fill(if self.mono { ink.in_mono() } else { ink });
        }
    }

    pub(super) fn rect(&mut self, rect: &Rect, ink: Ink) {
        self.rounded(rect, 0, ink);
    }

    pub(super) fn rounded(&mut self, rect: &Rect, radius: i32, ink: Ink) {
        if !rect.has_row(self.y) {
            return;
        }
        let into_corner = radius - (self.y - rect.top).min(rect.bottom - 1 - self.y);
        // This cubic stays close to the circle, and needs no square root.
        let inset = match into_corner {
            ..=0 => 0,
            rows => quotient(rows * rows * rows * 5, radius * radius * 7),
        };
        self.span(rect.left + inset, rect.right - inset, ink);
    }

    /// Text whose top left corner is at `x`, `top`.
    pub(super) fn text(&mut self, glyphs: &[Glyph], mut x: i32, top: i32, style: Type, ink: Ink) {
        if self.y < top || self.y >= top + style.height() {
            return;
        }
        let (dot, end) = (style.times(1), self.left + self.pixels.len() as i32);
        let row = quotient(self.y - top, dot);
        for &glyph in glyphs {
            let next = x + style.times(style.font.advance(glyph));
            let mut bits = if next > self.left {
                style.font.row(glyph, row)
            } else {
                0
            };
            while bits != 0 {
                if bits & 1 == 1 {
                    self.span(x, x + dot, ink);
                }
                (bits, x) = (bits >> 1, x + dot);
            }
            x = next;
            if x >= end {
                return;
            }
        }
    }

    /// Text in the middle of `rect`.
    pub(super) fn label(&mut self, glyphs: &[Glyph], rect: &Rect, style: Type, ink: Ink) {
        // The last column of a glyph is blank.
        let width = style.times(style.font.width(glyphs) - 1);
        let x = rect.left + (rect.width() - width + 1) / 2;
        self.text(
            glyphs,
            x,
            rect.top + (rect.height() - style.height()) / 2,
            style,
            ink,
        );
    }
}
