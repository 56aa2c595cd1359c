//! Paints the pegs and the disks.

use super::rect::Rect;
use super::row::{Row, Type};
use super::stage::Stage;
use super::text::{Font, Glyph};
use super::theme::{Facet, Ink};
use crate::app::Labels;
use crate::app::scene::{Board, Marks};
use crate::puzzle::{MAX_DISKS, Peg};

/// A board's disks, sorted so that a row finds its own at once.
pub(super) struct Piles {
    /// The seated disks: peg after peg, each from the bottom up.
    disks: [u8; MAX_DISKS as usize],
    /// Where each peg's disks start, and where the last one's end.
    starts: [u8; 4],
    /// The disk in the air and its pixels, or 0 and none.
    airborne: (u8, Rect),
}

impl Piles {
    pub(super) fn new(board: &Board, stage: &Stage) -> Self {
        let mut piles = Self {
            disks: [0; MAX_DISKS as usize],
            starts: [0; 4],
            airborne: (
                board.airborne.map_or(0, |airborne| airborne.disk),
                Rect::EMPTY,
            ),
        };
        let mut count = 0;
        for (peg, end) in Peg::ALL.into_iter().zip(&mut piles.starts[1..]) {
            let mut set = board.position.set_on(peg);
            for disk in (1..=MAX_DISKS).rev() {
                let seated = set.leading_zeros() == 0 && disk != piles.airborne.0;
                if let Some(slot) = piles.disks.get_mut(usize::from(count)).filter(|_| seated) {
                    (*slot, count) = (disk, count + 1);
                }
                set <<= 1;
            }
            *end = count;
        }
        if let Some(airborne) = &board.airborne {
            let below = piles.on(stage.peg_near(stage.airborne_x(airborne))).iter();
            let level = below.filter(|&&disk| disk > airborne.disk).count();
            piles.airborne.1 = stage.airborne_rect(airborne, level);
        }
        piles
    }

    /// A rectangle around every disk that differs between two boards on one stage.
    pub(super) fn damage(&self, other: &Self, stage: &Stage) -> Rect {
        let mut damage = Rect::EMPTY;
        for (these, those) in [(self, other), (other, self)] {
            if these.airborne != those.airborne {
                damage.include(&these.airborne.1);
            }
            for peg in Peg::ALL {
                let unchanged = those.on(peg);
                for (level, disk) in these.on(peg).iter().enumerate() {
                    if unchanged.get(level) != Some(disk) {
                        damage.include(&stage.seated_rect(*disk, peg, level));
                    }
                }
            }
        }
        damage
    }

    pub(super) fn paint(&self, row: &mut Row<'_>, stage: &Stage) {
        row.rounded(&stage.base, stage.base.height() / 2, Ink::WOOD);
        let level = stage.level_at(row.y);
        for peg in Peg::ALL {
            if !row.meets(stage.peg_x(peg), stage.spacing / 2) {
                continue;
            }
            // Only the top is round: the rest of the curve is hidden in the base.
            let rod = stage.peg_rect(peg);
            if rod.has_row(row.y) {
                row.rounded(
                    &rod.with_rows(rod.top, i32::MAX),
                    rod.width() / 2,
                    Ink::WOOD,
                );
            }
            if let Some((level, &disk)) =
                level.and_then(|level| Some((level, self.on(peg).get(level)?)))
            {
                paint_disk(row, stage, disk, &stage.seated_rect(disk, peg, level));
            }
        }
        paint_disk(row, stage, self.airborne.0, &self.airborne.1);
    }

    fn on(&self, peg: Peg) -> &[u8] {
        let start = |index: usize| {
            self.starts
                .get(index)
                .map_or(0, |&start| usize::from(start))
        };
        let pile = self.disks.get(start(peg.index())..start(peg.index() + 1));
        pile.unwrap_or_default()
    }
}

fn paint_disk(row: &mut Row<'_>, stage: &Stage, disk: u8, rect: &Rect) {
    if !rect.has_row(row.y) {
        return;
    }
    let thickness = stage.thickness;
    let (gleam, shade) = (
        thickness / 12,
        ((thickness + 1) / 6).max(i32::from(thickness > 1)),
    );
    let facet = match row.y {
        y if y < rect.top + gleam => Facet::Gleam,
        y if y >= rect.bottom - shade => Facet::Shade,
        _ => Facet::Body,
    };
    let radius = if thickness < 4 {
        0
    } else {
        (thickness * 7 / 16).max(2)
    };
    row.rounded(
        rect,
        radius.min(rect.width() / 2),
        Ink::of_disk(disk, stage.disks).facet(facet),
    );

    let (tens, units) = (
        Glyph::ascii(b'0' + disk / 10),
        Glyph::ascii(b'0' + disk % 10),
    );
    let number = if disk < 10 {
        &[units][..]
    } else {
        &[tens, units]
    };
    let scale = stage.label_type.scale;
    // All the disks have numbers or none has, and the first is the narrowest.
    let fits =
        |style: &Type| style.height() <= thickness && style.digit_width() * 8 <= stage.spacing;
    let styles = [(Font::Normal, scale), (Font::Normal, 1), (Font::Small, 1)];
    if let Some(style) = styles
        .iter()
        .map(|&(font, scale)| Type { font, scale })
        .find(fits)
    {
        row.label(number, rect, style, Ink::STAMP);
    }
}

/// The pegs' names, with Play's cursor, hint and goal.
pub(super) fn paint_labels(row: &mut Row<'_>, stage: &Stage, labels: Labels, marks: Option<Marks>) {
    let (band, style) = (&stage.labels, stage.label_type);
    if !band.has_row(row.y) {
        return;
    }
    let (dot, named) = (style.times(1), band.height() > style.height());
    let inset = if named {
        (band.height() - style.height()) / 3
    } else {
        0
    };
    let reach = (style.digit_width() * 2).min(stage.spacing / 3);
    for peg in Peg::ALL {
        let chip = Rect::around(
            stage.peg_x(peg),
            reach,
            band.top + inset.max(1),
            band.bottom - inset / 2,
        );
        let radius = if named { chip.height() / 4 } else { 0 };
        let mut ink = Ink::DIM;
        if let Some(marks) = marks {
            let hinted = marks.hinted.contains(&Some(peg));
            if marks.cursor == Some(peg) {
                let fill = if hinted { Ink::GOOD } else { Ink::ACCENT };
                row.rounded(&chip, radius, if marks.refused { Ink::BAD } else { fill });
                ink = Ink::STAMP;
            } else if hinted && named && inset == 0 {
                // There is no room for a ring around the name.
                row.label(
                    &[Glyph::RIGHT, Glyph::SPACE, Glyph::SPACE, Glyph::LEFT],
                    &chip,
                    style,
                    Ink::GOOD,
                );
                ink = Ink::GOOD;
            } else if hinted && named {
                row.rounded(&chip, radius, Ink::GOOD);
                row.rounded(&chip.shrunk(dot), radius - dot, Ink::BACKDROP);
                ink = Ink::GOOD;
            }
            let beside = chip.with_columns(chip.right + dot, chip.right + style.digit_width() * 2);
            if marks.goal == peg && named && beside.right - dot <= stage.area.right {
                row.label(&[Glyph::FLAG], &beside, style, Ink::GOOD);
            }
        }
        if named {
            row.label(&[Glyph::ascii(labels.of(peg))], &chip, style, ink);
        }
    }
}
