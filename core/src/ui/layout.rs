//! Divides the screen. As room shrinks the ornaments go, then the text, and the disks stay.

use super::rect::{Rect, quotient};
use super::row::Type;
use super::stage::Stage;
use super::text::Font;
use crate::app::scene::{Activity, Page, Score, Status};
use crate::app::{Language, Mode};

/// The size of the area to draw in, and whether it has only two colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Screen {
    pub(super) width: i32,
    pub(super) height: i32,
    pub(super) mono: bool,
}

impl Screen {
    pub(super) const fn rect(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }
}

/// A place for a line of text. No two share a row of pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slot {
    Header,
    Progress,
    Footer,
    Controls,
    /// The air above the pegs, where a screen with no line for the controls shows them.
    Lane,
    Verdict,
    VerdictDetail,
    ListRow(u8),
}

/// Parts that a screen has no room for are empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub(super) screen: Screen,
    /// Whether there is room for bars with titles, rather than one line of figures.
    pub(super) roomy: bool,
    /// For words, which in Korean need the normal font.
    pub(super) prose: Type,
    /// For figures and code.
    pub(super) figures: Type,
    pub(super) header: Rect,
    pub(super) progress: Rect,
    pub(super) footer: Rect,
    pub(super) controls: Rect,
    /// The call stack, the menu or the keys.
    pub(super) list: Rect,
    pub(super) list_rows: i32,
    row_height: i32,
    pub(super) stage: Stage,
}

impl Layout {
    pub(super) fn new(screen: Screen, status: &Status) -> Self {
        let (short, long) = (
            screen.width.min(screen.height),
            screen.width.max(screen.height),
        );
        let scale = quotient(short, 240).min(quotient(long, 320)).max(1);
        // Decisions are made in the text's own pixels.
        let (width, height) = (
            quotient(screen.width, scale),
            quotient(screen.height, scale),
        );
        let roomy = width >= 128 && height >= 100;
        let style = |normal| Type {
            font: if normal { Font::Normal } else { Font::Small },
            scale: scale as u8,
        };
        let (prose, figures) = (
            style(roomy || status.language != Language::English),
            style(roomy),
        );
        let tall = roomy && height >= 200;
        let has_text = width >= 48 && height >= 24;
        let padded = |style: Type, when_roomy: i32| match (has_text, tall, roomy) {
            (false, ..) => 0,
            (_, true, _) => style.height() + when_roomy * scale,
            (_, _, true) => style.height() + when_roomy / 2 * scale,
            _ => style.height(),
        };

        let paged = matches!(status.page, Page::Menu(_) | Page::Keys(_));
        let learning = status.mode == Mode::Learn && !paged;
        let mut rest = screen.rect();
        let (mut header, mut progress) = (Rect::EMPTY, Rect::EMPTY);
        if roomy || !paged {
            let wordy = status.mode == Mode::Play;
            header = rest.cut_top(padded(if wordy { prose } else { figures }, 8));
            progress = rest.cut_top(if roomy {
                2 * scale
            } else {
                (height / 24).min(2).max(i32::from(height >= 16))
            });
        }
        let controls = rest.cut_bottom(if tall || (paged && height >= 36) {
            padded(prose, 4)
        } else {
            0
        });
        let has_footer = !paged && (roomy || (learning && height >= 48));
        let footer = rest.cut_bottom(if has_footer { padded(prose, 8) } else { 0 });

        let row_height = match status.page {
            Page::Menu(_) => padded(prose, 5).max(prose.font.height() + 1),
            Page::Keys(_) => padded(prose, 2).max(prose.font.height() + 1),
            Page::Main | Page::GoTo(_) => padded(figures, 3),
        };
        let mut list = Rect::EMPTY;
        if has_text && (paged || learning) {
            let beside = match status.page {
                Page::Menu(_) if roomy && width >= 240 => (width * 3 / 5).min(160),
                _ if paged => width + 1,
                _ if width * 2 >= height * 3 => (width * 5 / 8).min(216),
                _ => 0,
            };
            if beside > 0 {
                list = rest.with_columns((rest.right - beside * scale).max(0), rest.right);
                rest.right = list.left;
            } else {
                let wanted = i32::from(status.disks).max(4);
                let rows = quotient(rest.height() * 4 / 9, row_height).clamp(1, wanted);
                list = rest.cut_bottom(rows * row_height + if roomy { 4 * scale } else { 0 });
            }
        }
        // A lane that may have to hold the controls is as high as they are.
        let lane = if controls.is_empty() && list.is_empty() && height >= 60 {
            padded(prose, 6) + 1
        } else {
            0
        };
        Self {
            screen,
            roomy,
            prose,
            figures,
            header,
            progress,
            footer,
            controls,
            list,
            list_rows: quotient(list.height(), row_height).min(64),
            row_height,
            stage: Stage::new(rest, status, figures, lane, screen.mono),
        }
    }

    /// The slot that has row `y`, and its pixels.
    pub(super) fn slot_at(&self, y: i32, status: &Status) -> Option<(Slot, Rect)> {
        let won = matches!(
            status.activity,
            Activity::Game(Score {
                outcome: Some(_),
                ..
            })
        );
        let won = won && self.list.is_empty() && !self.header.is_empty();
        // Most rows that are painted are the stage's, and have no text.
        let stage = &self.stage;
        if !won && self.list.is_empty() && stage.area.has_row(y) && !stage.lane.has_row(y) {
            return None;
        }
        let [verdict, detail] = if won { self.banner() } else { [Rect::EMPTY; 2] };
        let parts = [
            (Slot::Header, &self.header),
            (Slot::Progress, &self.progress),
            (Slot::Footer, &self.footer),
            (Slot::Controls, &self.controls),
            (Slot::Verdict, &verdict),
            (Slot::VerdictDetail, &detail),
            (Slot::Lane, &self.stage.lane),
        ];
        match parts.iter().find(|(_, rect)| rect.has_row(y)) {
            Some(&(slot, &rect)) => Some((slot, rect)),
            None => self.list_row_at(y),
        }
    }

    /// The space between text and the edge of its slot.
    pub(super) fn margin(&self) -> i32 {
        self.prose.times(if self.roomy { 6 } else { 1 })
    }

    /// For the one word that says how a game ended.
    pub(super) fn headline(&self) -> Type {
        let scale = self.prose.scale
            * if self.screen.width.min(self.screen.height) >= self.prose.times(200) {
                2
            } else {
                1
            };
        Type {
            scale,
            ..self.prose
        }
    }

    fn list_row_at(&self, y: i32) -> Option<(Slot, Rect)> {
        let spare = self.list.height() - self.list_rows * self.row_height;
        let first = self.list.top + spare / 2;
        let index = quotient(y - first, self.row_height);
        let top = first + index * self.row_height;
        let rect = self.list.with_rows(top, top + self.row_height);
        (y >= first && index < self.list_rows).then_some((Slot::ListRow(index as u8), rect))
    }

    /// The two lines of the win screen, below the lane.
    fn banner(&self) -> [Rect; 2] {
        let area = self.stage.area;
        let padding = self.prose.times(if self.roomy { 6 } else { 2 });
        let gap = if self.stage.lane.is_empty() {
            area.height() / 16
        } else {
            0
        };
        let mut rest = area.with_rows(self.stage.lane.bottom.max(area.top) + gap, area.bottom);
        let verdict = rest.cut_top(self.headline().height() + padding);
        let detail = rest.cut_top(self.prose.height() + padding);
        [
            verdict,
            if detail.height() < self.prose.height() {
                Rect::EMPTY
            } else {
                detail
            },
        ]
    }
}
