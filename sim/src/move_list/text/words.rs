//! The English and Korean words that the reader knows. Any other word is only part of a shape.

use super::{Sense, Token};
use crate::move_list::Field::{Disk, From, Step, To};

const LONGEST_ENGLISH: usize = "destination".len();

/// The token of a word that is not Korean, in any case.
pub fn word(spelling: &str) -> Token {
    let mut lower = [0; LONGEST_ENGLISH];
    let sense = lower
        .get_mut(..spelling.len())
        .map_or(Sense::Unknown, |lower| {
            lower.copy_from_slice(spelling.as_bytes());
            lower.make_ascii_lowercase();
            english_sense(lower)
        });
    Token::Word(hash(spelling), sense)
}

fn english_sense(word: &[u8]) -> Sense {
    match word {
        b"from" | b"source" | b"src" | b"start" | b"origin" => Sense::Before(From),
        b"to" | b"onto" | b"into" | b"destination" | b"dest" | b"dst" | b"target" | b"end"
        | b"goal" => Sense::Before(To),
        b"disk" | b"disc" | b"ring" | b"plate" | b"size" => Sense::Before(Disk),
        b"step" | b"turn" => Sense::Before(Step),
        b"peg" | b"rod" | b"pole" | b"tower" | b"stack" | b"pillar" | b"post" | b"needle"
        | b"column" => Sense::Peg,
        b"the" | b"of" | b"number" | b"no" | b"#" => Sense::Filler,
        b"move" | b"moved" | b"moving" => Sense::Verb,
        b"disks" | b"discs" | b"rings" | b"plates" => Sense::Disks,
        b"moves" | b"steps" | b"total" => Sense::Moves,
        b"none" | b"null" | b"nil" | b"nan" | b"undefined" | b"inf" | b"infinity" => Sense::Missing,
        _ => Sense::Unknown,
    }
}

/// Korean joins these to other words. Of two that start alike, the longer is first.
const KOREAN: [(&[&str], Sense); 12] = [
    (&["에서", "로부터", "으로부터", "부터"], Sense::After(From)),
    (&["으로", "로", "까지", "에"], Sense::After(To)),
    (&["출발지", "출발", "시작"], Sense::Before(From)),
    (&["도착지", "도착", "목적지", "목표"], Sense::Before(To)),
    (&["원반", "원판", "디스크"], Sense::Before(Disk)),
    (&["단계", "순서"], Sense::Before(Step)),
    (&["기둥", "막대", "장대", "타워", "탑", "의"], Sense::Peg),
    (&["번호"], Sense::Filler),
    (&["번째"], Sense::Ordinal),
    (&["번"], Sense::Numbered),
    (&["개"], Sense::Disks),
    (&["횟수", "총"], Sense::Moves),
];

/// The first word of a run of Hangul, and its length in bytes. A particle that only follows the
/// sound of the number before it is no token, and 으로 is the same token as 로.
pub fn korean_word(run: &str) -> (Option<Token>, usize) {
    if run.starts_with(['을', '를']) || matches!(run, "이" | "가" | "은" | "는") {
        return (None, '을'.len_utf8());
    }
    let known = KOREAN.iter().find_map(|&(words, sense)| {
        let word = words.iter().find(|&word| run.starts_with(word))?;
        Some((*word, sense))
    });
    let (word, sense) = known.unwrap_or((run, Sense::Unknown));
    let token = Token::Word(hash(word.trim_start_matches('으')), sense);
    (Some(token), word.len())
}

/// FNV-1a, blind to the case of ASCII.
fn hash(word: &str) -> u32 {
    word.bytes().fold(0x811c_9dc5, |hash, byte| {
        (hash ^ u32::from(byte.to_ascii_lowercase())).wrapping_mul(0x0100_0193)
    })
}
