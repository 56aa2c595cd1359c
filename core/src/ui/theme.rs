//! The colours, as one-byte inks that become a display's colours only on the way out.

use super::rect::quotient;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ink(u8);

/// A part of a disk, from the top down.
#[derive(Clone, Copy, Debug)]
pub(super) enum Facet {
    Gleam,
    Body,
    Shade,
}

/// The inks up to the first disk's, in order.
const PLAIN: [[u8; 3]; 10] = [
    [0x10, 0x14, 0x21],
    [0x1B, 0x22, 0x37],
    [0x31, 0x3A, 0x57],
    [0x10, 0x14, 0x21],
    [0xEC, 0xEF, 0xF7],
    [0x8F, 0x98, 0xB5],
    [0x5B, 0x65, 0x86],
    [0xFF, 0xCF, 0x66],
    [0x7B, 0xDB, 0x7B],
    [0xFF, 0x6B, 0x6B],
];

/// From the smallest disk to the largest, with [`BLENDS`] hues from each to the next.
const RAINBOW: [[u8; 3]; 7] = [
    [0xFF, 0x6B, 0x6B],
    [0xFF, 0x9F, 0x43],
    [0xFF, 0xD7, 0x66],
    [0x7B, 0xDB, 0x7B],
    [0x42, 0xCB, 0xC6],
    [0x54, 0xA0, 0xFF],
    [0xA5, 0x82, 0xFF],
];
const BLENDS: usize = 8;

impl Ink {
    // Dark on a mono panel.
    pub(super) const BACKDROP: Self = Self(0);
    pub(super) const PANEL: Self = Self(1);
    pub(super) const TRACK: Self = Self(2);
    /// Text on any lit ink.
    pub(super) const STAMP: Self = Self(3);
    // Lit on a mono panel.
    pub(super) const TEXT: Self = Self(4);
    pub(super) const DIM: Self = Self(5);
    pub(super) const WOOD: Self = Self(6);
    pub(super) const ACCENT: Self = Self(7);
    pub(super) const GOOD: Self = Self(8);
    pub(super) const BAD: Self = Self(9);

    /// The body of `disk` in a tower of `disks`, which always spans the whole rainbow.
    pub(super) fn of_disk(disk: u8, disks: u8) -> Self {
        let hues = ((RAINBOW.len() - 1) * BLENDS) as i32;
        let hue = quotient((i32::from(disk) - 1) * hues, i32::from(disks) - 1).min(hues);
        Self(PLAIN.len() as u8 + hue as u8 * 4 + Facet::Body as u8)
    }

    /// Another facet of the disk whose body this is.
    pub(super) fn facet(self, facet: Facet) -> Self {
        Self(self.0 - Facet::Body as u8 + facet as u8)
    }

    pub(super) fn is_lit(self) -> bool {
        self.0 >= Self::TEXT.0
    }

    /// One ink for all that look alike on a mono panel, so that they compare equal.
    pub(super) fn in_mono(self) -> Self {
        if self.is_lit() {
            Self::TEXT
        } else {
            Self::BACKDROP
        }
    }

    pub(super) fn rgb(self) -> [u8; 3] {
        let index = usize::from(self.0);
        if let Some(&plain) = PLAIN.get(index) {
            return plain;
        }
        let (hue, facet) = ((index - PLAIN.len()) / 4, (index - PLAIN.len()) % 4);
        let stop = |stop: usize| RAINBOW[stop.min(RAINBOW.len() - 1)];
        let body = blend(stop(hue / BLENDS), stop(hue / BLENDS + 1), hue % BLENDS);
        match facet {
            0 => blend(body, [0xFF; 3], 3),
            1 => body,
            _ => blend(body, [0; 3], 2),
        }
    }
}

/// `part` in [`BLENDS`] of the way from one colour to another.
fn blend(mut from: [u8; 3], to: [u8; 3], part: usize) -> [u8; 3] {
    for (from, to) in from.iter_mut().zip(&to) {
        *from = ((usize::from(*from) * (BLENDS - part) + usize::from(*to) * part) / BLENDS) as u8;
    }
    from
}
