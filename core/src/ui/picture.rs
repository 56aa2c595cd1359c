//! A scene on a screen, able to paint any piece of any row.

use super::board::{Piles, paint_labels};
use super::layout::Layout;
use super::line::Line;
use super::rect::Rect;
use super::row::Row;
use super::screens::compose;
use super::theme::Ink;
use crate::app::scene::Scene;

pub(super) struct Picture<'a> {
    scene: &'a Scene,
    layout: &'a Layout,
    piles: Piles,
    /// The last line asked for: rows come in order, so it is mostly the next one too.
    line: Line,
}

impl<'a> Picture<'a> {
    pub(super) fn new(scene: &'a Scene, layout: &'a Layout) -> Self {
        Self {
            scene,
            layout,
            piles: Piles::new(&scene.board, &layout.stage),
            line: Line::nowhere(&scene.status, layout.prose),
        }
    }

    /// The line of text that has row `y`.
    pub(super) fn line_at(&mut self, y: i32) -> Option<&Line> {
        if !self.line.rect.has_row(y) {
            let status = &self.scene.status;
            let (slot, rect) = self.layout.slot_at(y, status)?;
            compose(&mut self.line, slot, rect, status, self.layout);
        }
        Some(&self.line)
    }

    /// All of the stage that differs from `other`'s, which has the same layout.
    pub(super) fn stage_damage(&self, other: &Self) -> Rect {
        let stage = &self.layout.stage;
        let mut damage = self.piles.damage(&other.piles, stage);
        let labelling = |picture: &Self| (picture.scene.board.marks, picture.scene.status.labels);
        if labelling(self) != labelling(other) {
            damage.include(&stage.labels);
        }
        damage.clipped_to(&stage.area)
    }

    /// Fills `pixels` with row `y`, from column `left` on.
    pub(super) fn paint(&mut self, y: i32, left: i32, pixels: &mut [Ink]) {
        let (layout, scene) = (self.layout, self.scene);
        pixels.fill(Ink::BACKDROP);
        let mono = layout.screen.mono;
        let row = &mut Row {
            y,
            left,
            pixels,
            mono,
        };
        let stage = &layout.stage;
        if stage.area.has_row(y) && left < stage.area.right {
            paint_labels(row, stage, scene.status.labels, scene.board.marks);
            self.piles.paint(row, stage);
        }
        row.rect(&layout.list, Ink::PANEL);
        if let Some(line) = self.line_at(y) {
            line.paint(row);
        }
    }
}
