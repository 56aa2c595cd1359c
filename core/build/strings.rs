//! Encodes `strings.rs`.

use std::collections::BTreeSet;

use crate::code::{END_OF_FORM, NUMBER, PEG, PLURAL};
use crate::glyphs::SYMBOLS;

macro_rules! strings {
    ($($name:ident: $($translation:literal),+;)*) => {
        const STRINGS: &[&[&str]] = &[$(&[$($translation),+]),*];
    };
}
include!("../src/ui/text/strings.rs");

/// In the order of each string's translations.
const LANGUAGES: &[&str] = &[
    "ENGLISH",
    #[cfg(feature = "korean")]
    "KOREAN",
];

/// One language's strings. Those that have no translation are the same in all.
fn strings_in(language: usize) -> impl Iterator<Item = Option<&'static str>> {
    STRINGS
        .iter()
        .map(move |string| string.get(language).copied())
}

/// Every character that has a glyph, in the order of the glyphs' codes.
pub fn repertoire() -> Vec<char> {
    let used = (0..LANGUAGES.len())
        .flat_map(strings_in)
        .flatten()
        .flat_map(str::chars);
    let hangul: BTreeSet<char> = used.filter(|c| ('가'..='힣').contains(c)).collect();
    let repertoire: Vec<char> = (' '..='~').chain(SYMBOLS).chain(hangul).collect();
    assert!(
        repertoire.len() <= usize::from(NUMBER),
        "the strings use {} glyphs, but only {NUMBER} have codes",
        repertoire.len()
    );
    repertoire
}

/// Rust source for each language's table: the strings' codes, and where each string starts.
pub fn tables(repertoire: &[char]) -> String {
    let table = |(language, name): (usize, &&str)| {
        let (mut codes, mut starts) = (Vec::new(), vec![0]);
        for string in strings_in(language) {
            codes.extend(string.map_or(Vec::new(), |string| encode(string, repertoire)));
            starts.push(codes.len());
        }
        format!("static {name}: Table = Table {{ codes: &{codes:?}, starts: &{starts:?} }};\n")
    };
    LANGUAGES.iter().enumerate().map(table).collect()
}

fn encode(string: &str, repertoire: &[char]) -> Vec<u8> {
    let mut codes = Vec::new();
    let mut characters = string.chars();
    while let Some(character) = characters.next() {
        let mut argument = || match characters.next() {
            Some(index @ '0'..='3') => index as u8 - b'0',
            _ => panic!("{character} needs an index from 0 to 3 in {string:?}"),
        };
        codes.push(match character {
            '|' => END_OF_FORM,
            '~' => PLURAL,
            '#' => NUMBER + argument(),
            '@' => PEG + argument(),
            _ => match repertoire.iter().position(|&known| known == character) {
                Some(glyph) => glyph as u8,
                None => panic!("no font has {character:?}, which {string:?} uses"),
            },
        });
    }
    codes
}
