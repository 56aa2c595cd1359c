use super::code::{FIRST_HANGUL, FIRST_SYMBOL};

/// A set of glyphs of one size, at a bit a pixel, row after row.
struct Face {
    width: u8,
    /// The rows of the line that the glyphs use.
    top: u8,
    height: u8,
    advance: u8,
    bits: &'static [u8],
}

include!(concat!(env!("OUT_DIR"), "/faces.rs"));

/// A character's place in the fonts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Glyph(pub(super) u8);

impl Glyph {
    // The symbols that the code names come first.
    pub(crate) const LEFT: Self = Self(FIRST_SYMBOL);
    pub(crate) const RIGHT: Self = Self(FIRST_SYMBOL + 1);
    pub(crate) const FLAG: Self = Self(FIRST_SYMBOL + 2);
    pub(crate) const MENU: Self = Self(FIRST_SYMBOL + 3);
    pub(crate) const SPACE: Self = Self::ascii(b' ');

    pub(crate) const fn ascii(character: u8) -> Self {
        Self(character - b' ')
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Font {
    /// It has no Hangul.
    Small,
    Normal,
}

impl Font {
    pub(crate) const fn height(self) -> i32 {
        match self {
            Self::Small => 8,
            Self::Normal => 12,
        }
    }

    /// The width of a digit or a letter, with the blank column on its right.
    pub(crate) fn digit_width(self) -> i32 {
        self.advance(Glyph::ascii(b'0'))
    }

    pub(super) fn has(self, glyph: Glyph) -> bool {
        self == Self::Normal || glyph.0 < FIRST_HANGUL
    }

    pub(crate) fn advance(self, glyph: Glyph) -> i32 {
        let advance = i32::from(self.find(glyph).0.advance);
        if glyph == Glyph::SPACE {
            advance - 2
        } else {
            advance
        }
    }

    pub(crate) fn width(self, glyphs: &[Glyph]) -> i32 {
        glyphs.iter().map(|&glyph| self.advance(glyph)).sum()
    }

    /// The pixels of one row of a glyph, with the leftmost in bit 0.
    pub(crate) fn row(self, glyph: Glyph, row: i32) -> u32 {
        let (face, index) = self.find(glyph);
        let (row, height) = (
            (row - i32::from(face.top)) as usize,
            usize::from(face.height),
        );
        if row >= height {
            return 0;
        }
        let first = (usize::from(index) * height + row) * usize::from(face.width);
        let byte = |at: usize| u32::from(face.bits.get(first / 8 + at).copied().unwrap_or(0));
        ((byte(0) | byte(1) << 8 | byte(2) << 16) >> (first % 8)) & ((1 << face.width) - 1)
    }

    fn find(self, Glyph(code): Glyph) -> (&'static Face, u8) {
        match (code, self) {
            (FIRST_HANGUL.., _) => (&HANGUL, code - FIRST_HANGUL),
            (FIRST_SYMBOL.., Self::Small) => (&SMALL_SYMBOLS, code - FIRST_SYMBOL),
            (FIRST_SYMBOL.., Self::Normal) => (&NORMAL_SYMBOLS, code - FIRST_SYMBOL),
            (_, Self::Small) => (&SMALL, code),
            (_, Self::Normal) => (&NORMAL, code),
        }
    }
}
