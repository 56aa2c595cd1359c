//! The values of a shape, and what the words and arrows around them say that they are.

use crate::move_list::Field;
use crate::move_list::text::{Sense, Token};

/// Records of one shape, in order.
#[derive(Debug, Default)]
pub struct Sample {
    /// The tokens of the first few. There is at least one.
    pub rows: Vec<Vec<Token>>,
    /// The cells of the line above them, in case it heads a table.
    pub heading: Vec<Token>,
    /// Whether they are written like `name(…)`.
    pub has_call_syntax: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column {
    /// Which token of a row it is.
    pub index: usize,
    pub cue: Option<Field>,
    /// The arrow between the last value and this one.
    pub arrow: Option<Token>,
    /// The word above it, in a table.
    pub heading: Option<Token>,
}

#[derive(Debug)]
pub struct Columns {
    pub all: Vec<Column>,
    /// Whether a "to" or an arrow has no value after it, as in "from left to right".
    pub has_dangling_cue: bool,
}

impl Sample {
    pub fn values(&self, column: Column) -> impl Iterator<Item = Token> + Clone {
        self.rows.iter().map(move |row| row[column.index])
    }

    pub fn numbers(&self, column: Column) -> Vec<i64> {
        self.values(column).filter_map(Token::number).collect()
    }

    pub fn is_constant(&self, column: Column) -> bool {
        self.values(column)
            .all(|value| value == self.rows[0][column.index])
    }

    /// Whether most of the column's numbers are one more than the one before.
    pub fn counts_up(&self, column: Column) -> bool {
        let numbers = self.numbers(column);
        let rises = numbers
            .windows(2)
            .filter(|pair| pair[0].checked_add(1) == Some(pair[1]));
        matches!(numbers[..], [0 | 1]) || rises.count() * 2 >= numbers.len()
    }

    /// How many rows agree with a 1 in every other row, as the disks of a solution have.
    pub fn alternation(&self, column: Column) -> usize {
        let numbers = self.numbers(column).into_iter().enumerate();
        let agreeing = numbers
            .filter(|&(row, number)| (row % 2 == 0) == (number == 1))
            .count();
        // The first move may be hidden behind a prompt.
        agreeing.max(self.rows.len() - agreeing)
    }

    pub fn alternates(&self, column: Column) -> bool {
        self.alternation(column) * 3 > self.rows.len() * 2
    }

    pub fn has_words(&self) -> bool {
        self.rows[0].iter().any(|token| token.is_word())
    }

    pub fn columns(&self) -> Columns {
        let mut columns = cued_columns(&self.rows[0]);
        let names = |field| {
            self.heading
                .iter()
                .any(|&cell| field_named(cell) == Some(field))
        };
        // A first column of row numbers often has no heading.
        let unheaded = columns.all.len().checked_sub(self.heading.len());
        if names(Field::From) && names(Field::To) && matches!(unheaded, Some(0 | 1)) {
            for (column, &cell) in columns.all.iter_mut().rev().zip(self.heading.iter().rev()) {
                column.cue = column.cue.or(field_named(cell));
                column.heading = Some(cell);
            }
        }
        columns
    }
}

/// The words of a line that would be its cells as a table's heading.
pub fn heading(tokens: &[Token]) -> Vec<Token> {
    let is_cell = |token: &Token| match token {
        Token::Word(_, sense) => !sense.is_filler(),
        other => matches!(other, Token::Name(..)),
    };
    tokens.iter().copied().filter(is_cell).collect()
}

fn field_named(cell: Token) -> Option<Field> {
    match cell.sense()? {
        Sense::Before(field) => Some(field),
        _ => None,
    }
}

fn cued_columns(row: &[Token]) -> Columns {
    let mut all: Vec<Column> = Vec::new();
    let (mut cue, mut arrow, mut has_dangling_cue) = (None, None, false);
    // Whether only fillers have come since the last value.
    let mut is_near = false;
    for (index, &token) in row.iter().enumerate() {
        let last = all.last_mut().filter(|_| is_near);
        let follows_numbered = index > 0
            && matches!(
                row[index - 1].sense(),
                Some(Sense::Numbered | Sense::Ordinal)
            );
        match (token, last) {
            (Token::Number(_) | Token::Name(..), _) => {
                // "1 -> 1 3" points at a move, not at a peg.
                let starts_pair = row
                    .get(index + 1)
                    .is_some_and(|next| next.blank() == token.blank());
                let (cue, arrow) = (cue.take(), arrow.take().filter(|_| !starts_pair));
                all.push(Column {
                    index,
                    cue,
                    arrow,
                    heading: None,
                });
                (is_near, has_dangling_cue) = (true, false);
            }
            (Token::Mark(_), _) => {}
            (Token::Word(_, sense), _) if sense.is_filler() => {}
            (Token::Right | Token::Left, _) => {
                (arrow, is_near, has_dangling_cue) = (Some(token), false, true);
            }
            (Token::Word(_, sense), last) => {
                (cue, is_near) = (None, false);
                match (sense, last) {
                    (Sense::After(field), Some(last)) => last.cue = Some(field),
                    (Sense::Disks, Some(last)) => last.cue = None,
                    (Sense::Before(Field::Disk), Some(last)) if follows_numbered => {
                        last.cue = Some(Field::Disk);
                    }
                    (Sense::Before(field), _) => {
                        cue = Some(field);
                        has_dangling_cue |= field == Field::To;
                    }
                    (Sense::After(field), None) => has_dangling_cue |= field == Field::From,
                    _ => {}
                }
            }
        }
    }
    Columns {
        all,
        has_dangling_cue,
    }
}
