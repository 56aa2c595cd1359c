//! The move number in binary. Its lowest 1 is the bit of the disk that moves, and is lit.

use super::rect::{Rect, quotient};
use super::row::{Row, Type};
use super::text::Glyph;
use super::theme::Ink;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Bits {
    number: u64,
    right: i32,
    /// The width of one bit.
    pitch: i32,
    count: u8,
    lit: Ink,
}

impl Bits {
    /// `count` bits at the right of `room`: digits if they fit, or else bars, or else nothing.
    pub(super) fn fitted(
        number: u64,
        count: u8,
        room: &Rect,
        style: Type,
        lit: Ink,
    ) -> Option<Self> {
        let widest = style.digit_width() + style.height() * 3 / 8 - style.times(1);
        let pitch = quotient(room.width(), count.into()).min(widest);
        (pitch >= 2).then_some(Self {
            number,
            right: room.right,
            pitch,
            count,
            lit,
        })
    }

    /// How far the lit bit's chip stands above text of `height`.
    pub(super) fn overhang(height: i32) -> i32 {
        height / 12
    }

    pub(super) fn columns(&self) -> (i32, i32) {
        (self.right - self.pitch * i32::from(self.count), self.right)
    }

    /// Paints the bits beside text whose top row is `top`.
    pub(super) fn paint(&self, row: &mut Row<'_>, top: i32, style: Type) {
        let (dot, height) = (style.times(1), style.height());
        if row.y < top - Self::overhang(height) || row.y >= top + height {
            return;
        }
        let (mut rest, mut right, mut found_lowest) = (self.number, self.right, false);
        for _ in 0..self.count {
            let cell = Rect::new(right - self.pitch, top, right, top + height);
            let is_one = rest & 1 == 1;
            let is_lit = is_one && !found_lowest;
            (rest, right, found_lowest) = (rest >> 1, cell.left, found_lowest || is_one);
            if !row.meets(cell.left, self.pitch) {
                continue;
            }
            let ink = if is_one { Ink::TEXT } else { Ink::DIM };
            if self.pitch > style.digit_width() {
                let chip = cell.with_rows(top - Self::overhang(height), cell.bottom);
                if is_lit {
                    row.rounded(&chip, height / 6, self.lit);
                }
                let digit = Glyph::ascii(b'0' + u8::from(is_one));
                row.label(
                    &[digit],
                    &cell,
                    style,
                    if is_lit { Ink::STAMP } else { ink },
                );
            } else {
                let foot = cell.bottom - height / 6;
                let (rows, ink) = match (is_lit, is_one) {
                    (true, _) => ((top, cell.bottom), self.lit),
                    (_, true) => ((top + height / 3, foot), ink),
                    _ => ((foot - dot, foot), ink),
                };
                row.rect(&Rect::new(cell.left, rows.0, cell.right - 1, rows.1), ink);
            }
        }
    }
}
