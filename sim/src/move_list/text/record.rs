//! Tokens to records: the stretches of text that may each hold one move.

use super::lexer::{LOOKAHEAD, Lexer};
use super::short_lines::ShortLines;
use super::{Sense, Token};
use crate::move_list::Labels;

/// No move is this long, so the rest of a longer record is not kept.
const MOST_TOKENS: usize = 256;

/// Where one record ends and the next begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    Lines,
    /// At every bracket, and at line ends outside brackets.
    Brackets,
    /// At commas, semicolons and line ends.
    Commas,
    /// After so many values, and at line ends.
    Values(usize),
}

#[derive(Clone, Copy, Debug)]
pub struct Record<'a> {
    pub text: &'a str,
    /// Its tokens, less the punctuation before the first value and after the last.
    pub tokens: &'a [Token],
    pub line: u64,
    pub last_line: u64,
}

impl Record<'_> {
    pub fn numbers(&self) -> impl Iterator<Item = i64> {
        self.tokens.iter().filter_map(|token| token.number())
    }

    pub fn value_count(&self) -> usize {
        self.tokens.iter().filter(|token| token.is_value()).count()
    }

    pub fn has_words(&self) -> bool {
        self.tokens.iter().any(|token| token.is_word())
    }

    pub fn has_sense(&self, sense: Sense) -> bool {
        self.tokens.iter().any(|token| token.sense() == Some(sense))
    }
}

/// The tokens of the record that is being read.
#[derive(Debug, Default)]
struct Open {
    tokens: Vec<Token>,
    values: usize,
    /// How many tokens there are up to the last value.
    through_values: usize,
    line: u64,
    last_line: u64,
}

impl Open {
    #[inline(always)]
    fn push(&mut self, token: Token, line: u64) {
        let is_mark = matches!(token, Token::Mark(_));
        if (is_mark && self.values == 0) || self.tokens.len() == MOST_TOKENS {
            return;
        }
        if self.tokens.is_empty() {
            self.line = line;
        }
        self.tokens.push(token);
        self.last_line = line;
        if token.is_value() {
            self.values += 1;
            self.through_values = self.tokens.len();
        }
    }

    #[inline]
    fn close<'a>(&'a mut self, text: &'a str) -> Record<'a> {
        if self.tokens.len() > self.through_values {
            let is_mark = |token: &mut Token| matches!(token, Token::Mark(_));
            self.tokens
                .extract_if(self.through_values.., is_mark)
                .for_each(drop);
        }
        Record {
            text,
            tokens: &self.tokens,
            line: self.line,
            last_line: self.last_line,
        }
    }

    #[inline]
    fn restart(&mut self, line: u64) {
        self.tokens.clear();
        (self.values, self.through_values) = (0, 0);
        (self.line, self.last_line) = (line, line);
    }

    /// Whether `next` begins another move, where each has `values` values.
    fn is_full_before(&self, next: Token, values: usize) -> bool {
        self.values == values && (next.is_value() || (next.is_word() && next == self.tokens[0]))
    }
}

/// Cuts a text that comes in blocks.
#[derive(Debug)]
pub struct Splitter<'a> {
    cut: Cut,
    labels: Option<&'a Labels>,
    /// The line, and the depth in brackets, at which the next record starts.
    line: u64,
    depth: u64,
    short_lines: ShortLines,
}

impl<'a> Splitter<'a> {
    pub fn new(cut: Cut, labels: Option<&'a Labels>) -> Self {
        Self {
            cut,
            labels,
            line: 1,
            depth: 0,
            short_lines: ShortLines::new(),
        }
    }

    /// The tokens of `text` as one record.
    pub fn tokens(text: &str, labels: Option<&Labels>) -> Vec<Token> {
        let mut open = Open::default();
        Lexer::new(text, labels).for_each(|token| open.push(token, 0));
        open.close(text).tokens.to_vec()
    }

    /// Visits the whole records of `text` and returns how many bytes they take. The caller puts
    /// the rest in front of the next block.
    pub fn split<E>(
        &mut self,
        text: &str,
        is_last: bool,
        mut visit: impl FnMut(&Record) -> Result<(), E>,
    ) -> Result<usize, E> {
        let certain = text
            .len()
            .saturating_sub(if is_last { 0 } else { LOOKAHEAD });
        let mut lexer = Lexer::new(text, self.labels);
        let (mut line, mut depth) = (self.line, self.depth);
        let (mut start, mut last_end) = (0, 0);
        let mut open = Open::default();
        open.restart(line);
        while let Some(token) = lexer.next() {
            let end = lexer.offset();
            if end > certain {
                break;
            }
            let is_separator = match token {
                Token::Mark(mark) => {
                    line += u64::from(mark == '\n');
                    self.cut.is_at(mark, &mut depth)
                }
                _ => false,
            };
            let is_full =
                matches!(self.cut, Cut::Values(values) if open.is_full_before(token, values));
            if is_separator || is_full {
                if self.cut == Cut::Lines || !open.tokens.is_empty() {
                    let stop = if is_separator { end - 1 } else { last_end };
                    visit(&open.close(&text[start..stop]))?;
                }
                let next = if is_separator { end } else { last_end };
                let begun = std::mem::replace(&mut start, next);
                if self.cut == Cut::Lines {
                    self.short_lines
                        .learn(&text.as_bytes()[begun..], &open.tokens);
                    start = self.visit_known_lines(text, start, &mut line, &mut visit)?;
                    lexer.skip_to(start);
                }
                open.restart(line);
                (self.line, self.depth) = (line, depth);
            }
            if !is_separator && !matches!(token, Token::Mark('\n')) {
                open.push(token, line);
            }
            last_end = end;
        }
        if is_last {
            visit(&open.close(&text[start..]))?;
        }
        Ok(start)
    }

    /// Visits lines from `start` for as long as they are remembered, and returns where they end.
    fn visit_known_lines<E>(
        &self,
        text: &str,
        mut start: usize,
        line: &mut u64,
        visit: &mut impl FnMut(&Record) -> Result<(), E>,
    ) -> Result<usize, E> {
        while let Some((length, tokens)) = self.short_lines.recall(&text.as_bytes()[start..]) {
            visit(&Record {
                text: &text[start..start + length],
                tokens,
                line: *line,
                last_line: *line,
            })?;
            start += length + 1;
            *line += 1;
        }
        Ok(start)
    }
}

impl Cut {
    /// Whether a record ends at `mark`. Every mark at which one does is a single byte.
    #[inline]
    fn is_at(self, mark: char, depth: &mut u64) -> bool {
        match (self, mark) {
            (_, '\n') => *depth == 0,
            (Self::Brackets, '(' | '[' | '{') => {
                *depth += 1;
                true
            }
            (Self::Brackets, ')' | ']' | '}') => {
                *depth = depth.saturating_sub(1);
                true
            }
            (Self::Commas, ',' | ';') => true,
            _ => false,
        }
    }
}
