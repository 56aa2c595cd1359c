//! The strings on screen and their fonts. Nothing here uses `core::fmt`, which costs flash.

mod code;
mod font;

use heapless::Vec;

use self::code::{END_OF_FORM, NUMBER, PEG, PLURAL};
pub(crate) use self::font::{Font, Glyph};
use crate::app::{Labels, Language};
use crate::puzzle::Peg;

macro_rules! strings {
    ($($name:ident: $($translation:literal),+;)*) => {
        /// The name of a string in `strings.rs`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Text { $($name),* }

        #[cfg(test)]
        impl Text {
            pub(crate) const ALL: &[Self] = &[$(Self::$name),*];
        }
    };
}
include!("strings.rs");

/// One language's strings, end to end.
struct Table {
    codes: &'static [u8],
    starts: &'static [u16],
}

include!(concat!(env!("OUT_DIR"), "/strings.rs"));

impl Table {
    fn get(&self, text: Text) -> Option<&'static [u8]> {
        let start = |index: usize| self.starts.get(index).map(|&start| usize::from(start));
        let codes = self
            .codes
            .get(start(text as usize)?..start(text as usize + 1)?)?;
        (!codes.is_empty()).then_some(codes)
    }
}

/// The glyphs of one line of the screen.
pub(crate) type Glyphs = Vec<Glyph, 80, u8>;

/// A string with the values of its `#0` to `#3` and `@0` to `@3`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Phrase<'a>(pub(crate) Text, pub(crate) &'a [u64]);

/// A peg as an argument of a [`Phrase`].
pub(crate) fn peg_argument(peg: Peg) -> u64 {
    peg.index() as u64
}

/// Turns phrases into glyphs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Speller {
    pub(crate) language: Language,
    pub(crate) labels: Labels,
    pub(crate) font: Font,
}

impl Speller {
    /// Appends the longest form of `phrase` that is at most `room` wide, and returns its width.
    pub(crate) fn append(self, phrase: Phrase<'_>, room: i32, glyphs: &mut Glyphs) -> Option<i32> {
        let table = match self.language {
            Language::English => &ENGLISH,
            #[cfg(feature = "korean")]
            Language::Korean => &KOREAN,
        };
        let codes = table.get(phrase.0).or_else(|| ENGLISH.get(phrase.0))?;
        let start = glyphs.len();
        for form in codes.split(|&code| code == END_OF_FORM) {
            let spelt = self.spell(form, phrase.1, glyphs);
            let width = spelt.and_then(|()| Some(self.font.width(glyphs.get(start..)?)));
            if width.is_some_and(|width| width <= room.max(0)) {
                return width;
            }
            glyphs.truncate(start);
        }
        None
    }

    fn spell(self, form: &[u8], arguments: &[u64], glyphs: &mut Glyphs) -> Option<()> {
        let argument = |index: u8| arguments.get(usize::from(index)).copied();
        for &code in form {
            match code {
                PLURAL if argument(0)? == 1 => {}
                PLURAL => glyphs.push(Glyph::ascii(b's')).ok()?,
                PEG.. => {
                    let peg = *Peg::ALL.get(argument(code - PEG)? as usize)?;
                    glyphs.push(Glyph::ascii(self.labels.of(peg))).ok()?;
                }
                NUMBER.. => spell_number(argument(code - NUMBER)?, glyphs)?,
                _ if self.font.has(Glyph(code)) => glyphs.push(Glyph(code)).ok()?,
                _ => return None,
            }
        }
        Some(())
    }
}

fn spell_number(mut number: u64, glyphs: &mut Glyphs) -> Option<()> {
    let start = glyphs.len();
    loop {
        glyphs.push(Glyph::ascii(b'0' + (number % 10) as u8)).ok()?;
        number /= 10;
        if number == 0 {
            glyphs.get_mut(start..)?.reverse();
            return Some(());
        }
    }
}
