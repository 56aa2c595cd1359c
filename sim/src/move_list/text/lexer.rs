//! Clean text to tokens. Spaces and quotation marks mean nothing.

use hanoi_core::Peg;

use super::Token;
use super::words::{korean_word, word};
use crate::move_list::Labels;

/// How many bytes after a token can change what it is.
pub const LOOKAHEAD: usize = 128;

pub struct Lexer<'a> {
    text: &'a str,
    offset: usize,
    /// The pegs' names, where they are given and are not numbers.
    names: Option<&'a Labels>,
    /// Whether a `>` would close a bracket rather than point right.
    is_in_angles: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, labels: Option<&'a Labels>) -> Self {
        Self {
            text,
            offset: 0,
            is_in_angles: false,
            names: labels.filter(|labels| labels.numbers().is_none()),
        }
    }

    /// Where the last token ended.
    #[inline]
    pub fn offset(&self) -> usize {
        self.offset
    }

    /// Goes on from `offset`, which starts a line.
    pub fn skip_to(&mut self, offset: usize) {
        self.offset = offset;
    }

    #[inline]
    fn byte(&self, ahead: usize) -> u8 {
        let byte = self.text.as_bytes().get(self.offset + ahead);
        byte.copied().unwrap_or(b' ')
    }

    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    fn previous(&self) -> Option<char> {
        self.text[..self.offset].chars().next_back()
    }

    #[inline]
    fn take(&mut self, length: usize, token: Token) -> Option<Token> {
        self.offset += length;
        Some(token)
    }

    /// Takes the digits, and with them the end of "2nd" or "2.0".
    #[inline]
    fn number(&mut self) -> i64 {
        let mut number = 0_i64;
        while let digit @ b'0'..=b'9' = self.byte(0) {
            number = number
                .saturating_mul(10)
                .saturating_add((digit - b'0').into());
            self.offset += 1;
        }
        if self.byte(0) > b',' {
            let is_suffix = match &[self.byte(0), self.byte(1)] {
                b"st" | b"nd" | b"rd" | b"th" => !self.byte(2).is_ascii_alphabetic(),
                b".0" => !matches!(self.byte(2), b'0'..=b'9' | b'-' | b'=' | b'>'),
                _ => false,
            };
            self.offset += 2 * usize::from(is_suffix);
        }
        number
    }

    /// Whether the `-` here is a sign, unlike those of "1-3" and "1 --3".
    fn is_minus(&self) -> bool {
        self.byte(1).is_ascii_digit() && self.previous().is_none_or(|c| " \n([{,;:".contains(c))
    }

    fn given_name(&mut self, names: &Labels) -> Option<Token> {
        let (peg, length) = names.starting(self.rest())?;
        let (name, after) = self.rest().split_at(length);
        let runs_on = |rest: &str| rest.starts_with(|c: char| c.is_ascii_alphabetic());
        let is_pair = || {
            names
                .starting(after)
                .is_some_and(|(_, next)| !runs_on(&after[next..]))
        };
        let token = Token::Name(name.chars().next()?, Some(peg));
        (!runs_on(after) || is_pair()).then(|| self.take(length, token))?
    }

    /// A letter, a word, or the first peg of "AC".
    fn letters(&mut self) -> Option<Token> {
        let mut previous = ' ';
        // A capital after a small letter starts a word: "pegA", "fromPeg", but not "NaN".
        let length = self.rest().find(|next: char| {
            let is_hump = previous.is_ascii_lowercase() && next.is_ascii_uppercase() && next != 'N';
            previous = next;
            is_hump || !next.is_alphabetic() || is_hangul(next)
        });
        let run = &self.rest()[..length.unwrap_or(self.rest().len())];
        match *run.as_bytes() {
            // D is let in so that "AD" is a wrong move, not a word.
            [first] | [first @ b'A'..=b'D', b'A'..=b'D'] | [first @ b'a'..=b'd', b'a'..=b'd'] => {
                self.letter(first)
            }
            // A line end was forgotten: "to CMove disk".
            [first @ b'A'..=b'C', b'A'..=b'Z', b'a'..=b'z', ..] => self.letter(first),
            _ => self.take(run.len(), word(run)),
        }
    }

    #[inline]
    fn letter(&mut self, letter: u8) -> Option<Token> {
        let letter = char::from(letter);
        let peg = Peg::try_from(letter).ok().filter(|_| self.names.is_none());
        self.take(1, Token::Name(letter, peg))
    }

    /// Anything that is not plain ASCII punctuation or a number. It may be no token.
    fn other(&mut self) -> Option<Token> {
        let rest = self.rest();
        let first = rest.chars().next()?;
        let token = match first {
            _ if is_hangul(first) => {
                let run = rest
                    .char_indices()
                    .take_while(|&(at, c)| at < LOOKAHEAD && is_hangul(c));
                let (token, length) = korean_word(&rest[..run.count() * first.len_utf8()]);
                self.offset += length;
                return token;
            }
            _ if first.is_alphabetic() => return self.letters(),
            '→' | '⇒' | '⇨' | '⟶' | '⟹' | '↦' | '➔'..='➾' | '▶' | '►' | '⮕' => {
                Some(Token::Right)
            }
            '←' | '⇐' | '⇦' | '⟵' | '⟸' | '↤' | '⬅' | '◀' | '◄' => {
                Some(Token::Left)
            }
            '‘' | '’' | '“' | '”' => None,
            _ => Some(Token::Mark(first)),
        };
        self.offset += first.len_utf8();
        token
    }

    /// `<` points left only as the head of "<-" or "<=": "<1, 3>" and "A <-> C" go left to right.
    fn points_left(&self) -> bool {
        let after_shaft = self.rest()[1..].trim_start_matches(['-', '=']);
        matches!(self.byte(1), b'-' | b'=') && !after_shaft.starts_with('>')
    }
}

impl Iterator for Lexer<'_> {
    type Item = Token;

    #[inline(always)]
    fn next(&mut self) -> Option<Token> {
        loop {
            let byte = *self.text.as_bytes().get(self.offset)?;
            if let Some(token) = self.names.and_then(|names| self.given_name(names)) {
                return Some(token);
            }
            match byte {
                b' ' | b'"' | b'\'' | b'`' => self.offset += 1,
                b'0'..=b'9' => return Some(Token::Number(self.number())),
                b'-' if self.is_minus() => {
                    self.offset += 1;
                    return Some(Token::Number(-self.number()));
                }
                b'>' if !self.is_in_angles || matches!(self.previous(), Some('-' | '=')) => {
                    return self.take(1, Token::Right);
                }
                b'<' if self.points_left() => return self.take(1, Token::Left),
                b'<' | b'>' | b'\n' => {
                    self.is_in_angles = byte == b'<';
                    return self.take(1, Token::Mark(byte.into()));
                }
                // As a word it gives a line that is commented out a shape of its own.
                b'#' => return self.take(1, word("#")),
                b'A'..=b'Z' | b'a'..=b'z' if self.byte(1) < b'A' => return self.letter(byte),
                b'A'..=b'Z' | b'a'..=b'z' | 0x80.. => {
                    if let Some(token) = self.other() {
                        return Some(token);
                    }
                }
                _ => return self.take(1, Token::Mark(byte.into())),
            }
        }
    }
}

fn is_hangul(character: char) -> bool {
    matches!(character, '가'..='힣')
}
