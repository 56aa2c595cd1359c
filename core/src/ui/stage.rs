//! Where the pegs and the disks are, in pixels.

use super::rect::{Rect, quotient};
use super::row::Type;
use crate::app::Mode;
use crate::app::flight::Airborne;
use crate::app::scene::Status;
use crate::puzzle::Peg;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Stage {
    pub(super) area: Rect,
    /// Empty unless the layout asked for room for text above the pegs.
    pub(super) lane: Rect,
    pub(super) base: Rect,
    /// The pegs' names or, where those do not fit, a strip for Play's cursor.
    pub(super) labels: Rect,
    pub(super) label_type: Type,
    pub(super) disks: u8,
    /// The distance between two pegs.
    pub(super) spacing: i32,
    /// The height of one disk. The gap under it is `pitch - thickness`.
    pub(super) thickness: i32,
    pitch: i32,
    /// The height of the whole tower, which is less than `disks` pitches if they share rows.
    tower: i32,
    peg_top: i32,
    /// The bottom of a disk that is clear of the pegs.
    hover: i32,
}

impl Stage {
    /// Fits the puzzle into `area`, with at least `lane` rows free above the pegs.
    pub(super) fn new(
        area: Rect,
        status: &Status,
        label_type: Type,
        lane: i32,
        mono: bool,
    ) -> Self {
        let (disks, height) = (i32::from(status.disks), area.height());
        let spacing = quotient(area.width() - area.width() / 20, 3);
        // Only Watch can do without the pegs' names, and does where its disks need the room.
        let named = label_type.height()
            * if status.mode == Mode::Watch && disks > 5 {
                7
            } else {
                4
            };
        let label_height = match status.mode {
            _ if height >= named && spacing >= 2 * label_type.digit_width() => {
                label_type.height()
                    + 1
                    + label_type.height() / 12 * quotient(height, label_type.times(20)).clamp(3, 6)
            }
            Mode::Play if height >= 12 => 3,
            _ => 0,
        };
        let base_height = quotient(height.min(spacing * 2), 30).max(1);
        let clearance = quotient(height, 28).max(1);
        let room = height - label_height - base_height;

        // The lane takes a disk and its clearance, and the pegs stand a little above a full tower.
        let thickest = (spacing / 6).max((spacing / 3).min(7));
        let fits =
            quotient(room - 3 * clearance, disks + 1).min(quotient(room - lane - clearance, disks));
        let pitch = fits.min(thickest).max(1);
        let air = (pitch + 2 * clearance).max(lane);
        let tower = (pitch * disks).min(room - air - 1).max(1);
        let peg_height = (room - air)
            .min((tower + 2 * pitch).max(spacing * 5 / 4))
            .max(0);

        let peg_top = area.top + air + (room - air - peg_height).max(0) / 2;
        let mut below = area.with_rows(peg_top + peg_height, area.bottom);
        let mut base = below.cut_top(base_height);
        let overhang = (area.width() - spacing * 3) / 2 - spacing / 64;
        (base.left, base.right) = (base.left + overhang, base.right - overhang);
        Self {
            area,
            lane: if lane > 0 {
                area.with_rows(area.top, area.top + air)
            } else {
                Rect::EMPTY
            },
            base,
            labels: below.cut_top(label_height),
            label_type,
            disks: status.disks,
            spacing,
            // In colour, shading tells thin disks apart better than a gap does.
            thickness: pitch - i32::from(pitch >= if mono { 2 } else { 6 }) - pitch / 24,
            pitch,
            tower,
            peg_top,
            hover: peg_top - clearance,
        }
    }

    pub(super) fn peg_x(&self, peg: Peg) -> i32 {
        (self.area.left + self.area.right - 1) / 2 + (peg.index() as i32 - 1) * self.spacing
    }

    pub(super) fn peg_near(&self, x: i32) -> Peg {
        let from_middle = x - self.peg_x(Peg::B);
        match from_middle.abs() * 2 > self.spacing {
            true if from_middle < 0 => Peg::A,
            true => Peg::C,
            false => Peg::B,
        }
    }

    pub(super) fn peg_rect(&self, peg: Peg) -> Rect {
        Rect::around(
            self.peg_x(peg),
            self.peg_reach(),
            self.peg_top,
            self.base.top,
        )
    }

    /// The lowest level that reaches row `y`: level 0 is on the base.
    pub(super) fn level_at(&self, y: i32) -> Option<usize> {
        let above = self.base.top - 1 - y;
        let level = match self.pitch {
            1 => quotient(above * i32::from(self.disks) + self.tower - 1, self.tower),
            pitch => quotient(above, pitch),
        };
        (above >= 0).then_some(level as usize)
    }

    pub(super) fn seated_rect(&self, disk: u8, peg: Peg, level: usize) -> Rect {
        self.disk_rect(disk, self.peg_x(peg), self.seat(level))
    }

    /// A disk in the air, whose seat on the nearest peg would be at `level`.
    pub(super) fn airborne_rect(&self, airborne: &Airborne, level: usize) -> Rect {
        let x = self.airborne_x(airborne);
        let seat = self.seat(level);
        let bottom =
            seat - ((seat - self.hover) * airborne.rise + Airborne::UNIT / 2) / Airborne::UNIT;
        self.disk_rect(airborne.disk, x, bottom)
    }

    pub(super) fn airborne_x(&self, airborne: &Airborne) -> i32 {
        self.peg_x(Peg::A) + (airborne.across * self.spacing + Airborne::UNIT / 2) / Airborne::UNIT
    }

    fn seat(&self, level: usize) -> i32 {
        let above = quotient(level as i32 * self.tower, self.disks.into());
        self.base.top - above - (self.pitch - self.thickness)
    }

    fn peg_reach(&self) -> i32 {
        self.spacing / 48
    }

    /// Sizes are spread evenly, so a larger disk is never narrower.
    fn disk_rect(&self, disk: u8, x: i32, bottom: i32) -> Rect {
        let widest = (self.spacing - 2 - self.spacing / 24) / 2;
        let narrowest = (self.thickness * 3 / 4)
            .max(self.spacing / 10)
            .max(2)
            .min(widest / 3 + 1)
            .min(widest);
        // The only disk of one is as wide as the middle one of three.
        let (rank, ranks) = if self.disks > 1 {
            (disk - 1, self.disks - 1)
        } else {
            (1, 2)
        };
        let reach = narrowest + quotient((widest - narrowest) * i32::from(rank), ranks.into());
        Rect::around(x, reach.max(0), bottom - self.thickness, bottom)
    }
}

#[cfg(test)]
mod tests {
    use crate::app::{App, Settings};
    use crate::puzzle::Peg;
    use crate::ui::layout::{Layout, Screen};

    #[test]
    fn a_whole_tower_fits_and_a_larger_disk_is_never_narrower() {
        let panels = [
            (64, 48),
            (84, 48),
            (128, 32),
            (128, 64),
            (135, 240),
            (320, 240),
            (800, 480),
        ];
        for ((width, height), disks) in panels
            .iter()
            .flat_map(|&panel| (1..=64).map(move |disks| (panel, disks)))
        {
            let status = App::new(&Settings::new().with_disks(disks))
                .unwrap()
                .scene()
                .status;
            let mono = height <= 64;
            let stage = Layout::new(
                Screen {
                    width,
                    height,
                    mono,
                },
                &status,
            )
            .stage;
            let mut below = stage.base;
            for (level, disk) in (1..=disks).rev().enumerate() {
                let rect = stage.seated_rect(disk, Peg::A, level);
                assert!(
                    !rect.is_empty() && rect.clipped_to(&stage.area) == rect,
                    "{stage:?}"
                );
                assert!(
                    rect.width() <= below.width().min(stage.spacing),
                    "{stage:?}"
                );
                assert!(
                    rect.top >= stage.peg_top && rect.bottom <= below.bottom,
                    "{stage:?}"
                );
                below = rect;
            }
        }
    }
}
