//! Bytes to clean text, a block at a time, in whichever encoding they turn out to be.

use std::io::{self, Read};

use encoding_rs::{Decoder, EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::clean::Cleaner;

const BLOCK: u64 = 64 * 1024;
/// Read on top of a block, so that the encoding is not guessed from half a character.
const EVIDENCE: u64 = 256;

pub struct Source<R> {
    input: R,
    raw: Vec<u8>,
    /// Unknown for as long as the input is ASCII.
    decoder: Option<Decoder>,
    decoded: String,
    cleaner: Cleaner,
    bytes_read: u64,
    has_ended: bool,
    is_binary: bool,
}

impl<R: Read> Source<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            raw: Vec::new(),
            decoder: None,
            decoded: String::new(),
            cleaner: Cleaner::default(),
            bytes_read: 0,
            has_ended: false,
            is_binary: false,
        }
    }

    pub fn bytes_read(&self) -> u64 {
        self.bytes_read
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Whether the first block has more control characters than any text would.
    pub fn is_binary(&self) -> bool {
        self.is_binary
    }

    /// Adds the next block to `text`.
    pub fn read_into(&mut self, text: &mut String) -> io::Result<()> {
        let is_first = self.bytes_read == 0;
        self.raw.clear();
        self.read_raw(BLOCK)?;
        if is_first {
            self.decoder = declared_encoding(&self.raw).map(Encoding::new_decoder);
        }
        if self.decoder.is_none() && !self.raw.is_ascii() {
            self.read_raw(EVIDENCE)?;
            self.decoder = Some(utf8_or_cp949(&self.raw).new_decoder_without_bom_handling());
        }
        let block = match &mut self.decoder {
            None => str::from_utf8(&self.raw).map_err(io::Error::other)?,
            Some(decoder) => {
                self.decoded.clear();
                let room = decoder.max_utf8_buffer_length(self.raw.len());
                self.decoded.reserve(room.unwrap_or_default());
                // With that much room it takes the whole block, replacing what is malformed.
                let _ = decoder.decode_to_string(&self.raw, &mut self.decoded, self.has_ended);
                &self.decoded
            }
        };
        self.is_binary |= is_first && looks_binary(block);
        self.cleaner.push(block, text);
        Ok(())
    }

    fn read_raw(&mut self, wanted: u64) -> io::Result<()> {
        if !self.has_ended {
            let got = (&mut self.input).take(wanted).read_to_end(&mut self.raw)? as u64;
            self.bytes_read += got;
            self.has_ended = got < wanted;
        }
        Ok(())
    }
}

/// The encoding that a BOM names, or UTF-16 where ASCII leaves every other byte zero.
fn declared_encoding(start: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(start) {
        return Some(encoding);
    }
    let (units, _) = start.as_chunks::<2>();
    let zeros = |side: usize| units.iter().filter(|unit| unit[side] == 0).count();
    let is_high_side = |side| zeros(side) * 3 > units.len() && zeros(1 - side) * 4 < zeros(side);
    [(1, UTF_16LE), (0, UTF_16BE)]
        .into_iter()
        .find_map(|(side, encoding)| is_high_side(side).then_some(encoding))
}

/// UTF-8 may have a stray bad byte, whereas CP949 is seldom valid UTF-8 even for one syllable.
fn utf8_or_cp949(block: &[u8]) -> &'static Encoding {
    let (mut good, mut bad) = (0, 0);
    for chunk in block.utf8_chunks() {
        good += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        bad += usize::from(!chunk.invalid().is_empty());
    }
    // encoding_rs's EUC-KR is all of CP949.
    if good >= 2 * bad { UTF_8 } else { EUC_KR }
}

/// One random byte in ten is such a character.
fn looks_binary(block: &str) -> bool {
    let is_odd = |byte: &u8| matches!(byte, 0..=6 | 0x0e..=0x19 | 0x1c..=0x1f);
    let odd = block.bytes().filter(is_odd).count();
    odd > 2 && odd * 50 > block.len()
}
