//! Remembers the tokens of short lines: a list of bare pairs has six, over and over.

use super::Token;

const SLOT_BITS: u32 = 8;
/// 2^64 over the golden ratio, which spreads similar keys apart.
const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

/// Lines of up to eight bytes with their line end, each under its bytes as a number.
#[derive(Debug)]
pub struct ShortLines(Vec<(u64, Vec<Token>)>);

impl ShortLines {
    pub fn new() -> Self {
        // No key is 0, since each ends in a line feed.
        Self(vec![(0, Vec::new()); 1 << SLOT_BITS])
    }

    /// The length and the tokens of the line that `text` starts with, if it is remembered.
    #[inline]
    pub fn recall(&self, text: &[u8]) -> Option<(usize, &[Token])> {
        let (key, length) = first_line(text)?;
        let (known, tokens) = &self.0[slot(key)];
        (*known == key).then_some((length, tokens))
    }

    /// Remembers the line that `text` starts with, if it is short.
    pub fn learn(&mut self, text: &[u8], tokens: &[Token]) {
        if let Some((key, _)) = first_line(text) {
            let entry = &mut self.0[slot(key)];
            entry.0 = key;
            tokens.clone_into(&mut entry.1);
        }
    }
}

/// The key of the first line, and its length without the line end.
#[inline]
fn first_line(text: &[u8]) -> Option<(u64, usize)> {
    let start = text.first_chunk()?;
    let length = start.iter().position(|&byte| byte == b'\n')?;
    let beyond = 8 * (start.len() - 1 - length);
    Some((u64::from_le_bytes(*start) << beyond, length))
}

#[inline]
fn slot(key: u64) -> usize {
    ((key ^ (key >> 32)).wrapping_mul(SPREAD) >> (u64::BITS - SLOT_BITS)) as usize
}
