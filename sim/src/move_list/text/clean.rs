//! Text as it looks on a screen. What comes out is safe to echo: its only control is `\n`.

const ESCAPE: char = '\x1b';
const BELL: char = '\x07';

/// How far into a terminal's escape sequence the text is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Escape {
    #[default]
    Outside,
    Begun,
    /// A colour or a cursor movement.
    Control,
    /// A window title or a link.
    Command,
}

#[derive(Debug, Default)]
pub struct Cleaner {
    escape: Escape,
    /// Carriage returns that end lines themselves unless a line feed follows.
    returns: usize,
}

pub fn clean(text: &str) -> String {
    let mut cleaned = String::new();
    Cleaner::default().push(text, &mut cleaned);
    cleaned
}

impl Cleaner {
    pub fn push(&mut self, block: &str, text: &mut String) {
        let is_plain = |byte| matches!(byte, b' '..=b'~' | b'\n');
        // A fold has no early exit, so it is vectorised.
        let all_plain = block.bytes().fold(true, |all, byte| all & is_plain(byte));
        if all_plain && self.escape == Escape::Outside && self.returns == 0 {
            return text.push_str(block);
        }
        for character in block.chars() {
            if self.is_escaped(character) {
                continue;
            }
            match character {
                '\r' => self.returns += 1,
                '\n' => {
                    self.returns = 0;
                    text.push('\n');
                }
                _ => {
                    text.extend(std::iter::repeat_n('\n', std::mem::take(&mut self.returns)));
                    text.extend(plain(character));
                }
            }
        }
    }

    fn is_escaped(&mut self, character: char) -> bool {
        let (next, is_escaped) = match (self.escape, character) {
            (_, ESCAPE) => (Escape::Begun, true),
            (Escape::Outside, _) | (_, '\n' | '\r') => (Escape::Outside, false),
            (Escape::Begun, '[') | (Escape::Control, ' '..='?') => (Escape::Control, true),
            (Escape::Begun, ' '..='/') => (Escape::Begun, true),
            (Escape::Command, BELL) => (Escape::Outside, true),
            (Escape::Begun, ']') | (Escape::Command, _) => (Escape::Command, true),
            _ => (Escape::Outside, true),
        };
        self.escape = next;
        is_escaped
    }
}

fn plain(character: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match character {
        '!'..='~' => Some(character),
        '！'..='～' => char::from_u32(u32::from(character) - FULL_WIDTH_OFFSET),
        '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        // Invisible: joiners, direction marks, emoji selectors and the BOM.
        '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => None,
        '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => None,
        _ if character.is_whitespace() || character.is_control() => Some(' '),
        _ => Some(character),
    }
}
