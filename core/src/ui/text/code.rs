//! The byte code of a string, which the build script writes and the renderer reads.
//!
//! A byte below [`NUMBER`] is a glyph: ASCII from the space, then symbols, then Hangul.

pub(super) const FIRST_SYMBOL: u8 = b'~' - b' ' + 1;
pub(super) const FIRST_HANGUL: u8 = FIRST_SYMBOL + 6;
/// Plus the argument's index.
pub(super) const NUMBER: u8 = 246;
/// Plus the argument's index.
pub(super) const PEG: u8 = 250;
pub(super) const PLURAL: u8 = 254;
pub(super) const END_OF_FORM: u8 = 255;
