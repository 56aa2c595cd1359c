//! One line of the screen: a few runs of text over a few blocks of colour.

use heapless::Vec;

use super::bits::Bits;
use super::rect::{Rect, quotient};
use super::row::{Row, Type};
use super::text::{Glyph, Glyphs, Phrase, Speller};
use super::theme::Ink;
use crate::app::scene::Status;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Debug)]
struct Run {
    x: i16,
    /// Where its glyphs end in the line's.
    end: u8,
    ink: Ink,
}

#[derive(Debug, PartialEq, Eq)]
struct Block {
    rect: Rect,
    radius: u8,
    ink: Ink,
}

#[derive(Debug)]
pub(super) struct Line {
    pub(super) rect: Rect,
    /// The columns that no text has taken yet.
    pub(super) free: Rect,
    pub(super) bits: Option<Bits>,
    speller: Speller,
    scale: u8,
    blocks: Vec<Block, 3, u8>,
    runs: Vec<Run, 4, u8>,
    glyphs: Glyphs,
    /// Each string that was asked for, and, if it fitted, whether it has a still shorter form.
    #[cfg(test)]
    pub(super) written: std::vec::Vec<(super::text::Text, Option<bool>)>,
}

impl Line {
    /// A line that no row is in.
    pub(super) fn nowhere(status: &Status, style: Type) -> Self {
        Self {
            rect: Rect::EMPTY,
            free: Rect::EMPTY,
            bits: None,
            speller: Speller {
                language: status.language,
                labels: status.labels,
                font: style.font,
            },
            scale: style.scale,
            blocks: Vec::new(),
            runs: Vec::new(),
            glyphs: Vec::new(),
            #[cfg(test)]
            written: std::vec::Vec::new(),
        }
    }

    /// Empties the line and moves it to `rect`.
    pub(super) fn reset(&mut self, rect: Rect, margin: i32) {
        self.rect = rect;
        self.free = rect.with_columns(rect.left + margin, rect.right - margin + 1);
        self.bits = None;
        self.blocks.clear();
        self.runs.clear();
        self.glyphs.clear();
        #[cfg(test)]
        self.written.clear();
    }

    pub(super) fn style(&self) -> Type {
        Type {
            font: self.speller.font,
            scale: self.scale,
        }
    }

    /// Sets the type of the whole line.
    pub(super) fn set_style(&mut self, style: Type) {
        (self.speller.font, self.scale) = (style.font, style.scale);
    }

    pub(super) fn block(&mut self, rect: Rect, radius: i32, ink: Ink) {
        let radius = radius as u8;
        let added = self.blocks.push(Block { rect, radius, ink });
        debug_assert!(added.is_ok(), "no line has more blocks than fit");
    }

    pub(super) fn write(&mut self, align: Align, ink: Ink, phrase: Phrase<'_>) {
        self.write_leaving(0, align, ink, phrase);
    }

    /// Writes in the free columns, in a form that leaves `digits` digits' width for other text.
    pub(super) fn write_leaving(
        &mut self,
        digits: i32,
        align: Align,
        ink: Ink,
        phrase: Phrase<'_>,
    ) {
        let style = self.style();
        let room = quotient(
            self.free.width() - digits * style.digit_width(),
            style.times(1),
        );
        let width = self.speller.append(phrase, room, &mut self.glyphs);
        #[cfg(test)]
        {
            let has_shorter = |width: i32| {
                self.speller
                    .append(phrase, width - 1, &mut Glyphs::new())
                    .is_some()
            };
            self.written.push((phrase.0, width.map(has_shorter)));
        }
        let Some(width @ 1..) = width.map(|width| style.times(width)) else {
            return;
        };
        let taken = width + style.digit_width() - style.times(2);
        let x = match align {
            Align::Left => self.free.left,
            Align::Centre => self.free.left + (self.free.width() - width) / 2,
            Align::Right => self.free.right - width,
        };
        match align {
            Align::Left => self.free.left += taken,
            // Centred text is alone on its line.
            Align::Centre => {}
            Align::Right => self.free.right -= taken,
        }
        let (x, end) = (x as i16, self.glyphs.len() as u8);
        let added = self.runs.push(Run { x, end, ink });
        debug_assert!(added.is_ok(), "no line has more runs than fit");
    }

    /// A rectangle around the text that differs, or `None` if more than the text does.
    pub(super) fn damage(&self, other: &Self) -> Option<Rect> {
        if (self.rect, self.style()) != (other.rect, other.style()) || self.blocks != other.blocks {
            return None;
        }
        let (top, height) = (self.text_top(), self.style().height());
        let rows = self
            .rect
            .with_rows(top - Bits::overhang(height), top + height);
        let mut damage = Rect::EMPTY;
        for (line, other) in [(self, other), (other, self)] {
            for index in 0..line.runs.len() {
                if let Some((x, _, glyphs)) =
                    line.run(index).filter(|&run| Some(run) != other.run(index))
                {
                    let width = line.style().times(line.style().font.width(glyphs));
                    damage.include(&rows.with_columns(x, x + width));
                }
            }
            if let Some(bits) = line.bits.as_ref().filter(|_| line.bits != other.bits) {
                let (left, right) = bits.columns();
                damage.include(&rows.with_columns(left, right));
            }
        }
        Some(damage)
    }

    fn text_top(&self) -> i32 {
        self.rect.top + (self.rect.height() - self.style().height()) / 2
    }

    /// Where a run starts, its ink and its glyphs.
    pub(super) fn run(&self, index: usize) -> Option<(i32, Ink, &[Glyph])> {
        let run = self.runs.get(index)?;
        let start = self
            .runs
            .get(index.wrapping_sub(1))
            .map_or(0, |run| run.end);
        Some((
            run.x.into(),
            run.ink,
            self.glyphs.get(start.into()..run.end.into())?,
        ))
    }

    pub(super) fn paint(&self, row: &mut Row<'_>) {
        for block in &self.blocks {
            row.rounded(&block.rect, block.radius.into(), block.ink);
        }
        let (style, top) = (self.style(), self.text_top());
        for (x, ink, glyphs) in (0..).map_while(|index| self.run(index)) {
            row.text(glyphs, x, top, style, ink);
        }
        if let Some(bits) = &self.bits {
            bits.paint(row, top, style);
        }
    }
}
