//! What is left of a text after cleaning: values and headings, each with its place.

use super::Role;
use crate::error::excerpt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::reader) enum Kind {
    Number,
    /// A letter and a number, perhaps off the chess board.
    Square,
    /// Its `value` holds where its words begin and end in the text.
    Heading(Role),
    /// A number inside the heading before it, which may be an answer but is never input.
    Aside,
}

/// The widest thing that stands between a token and the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::reader) enum Lead {
    Space,
    Comma,
    Row,
    /// A row without tokens: a blank line, a fence, a rule.
    Gap,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::reader) struct Token {
    pub kind: Kind,
    pub value: i64,
    /// In the original text, where one line may hold several rows.
    pub line: u32,
    pub lead: Lead,
    /// How many brackets open before it, and close after it.
    pub opens: u8,
    pub closes: u8,
}

impl Token {
    pub fn is_value(&self) -> bool {
        matches!(self.kind, Kind::Number | Kind::Square)
    }

    pub fn begins_row(&self) -> bool {
        self.lead >= Lead::Row
    }

    /// Of a square: its letter, from 0 for a, and its number.
    pub fn file_and_rank(&self) -> (i64, i64) {
        (self.value % 32, self.value / 32)
    }

    /// Of a heading: its words as they were written.
    pub fn words<'a>(&self, text: &'a str) -> &'a str {
        &text[(self.value >> 32) as usize..self.value as u32 as usize]
    }

    /// Of a heading: its words up to the first colon.
    pub(super) fn label(&self, text: &str) -> String {
        excerpt(self.words(text).split(':').next().unwrap_or_default())
    }
}

/// The index just past the row that holds this token.
pub(in crate::reader) fn row_end(tokens: &[Token], at: usize) -> usize {
    (at + 1..tokens.len()).find(|&index| tokens[index].begins_row()).unwrap_or(tokens.len())
}

/// Values as a message shows them.
pub(in crate::reader) fn quote(values: &[Token]) -> String {
    let spell = |token: &Token| match (token.kind, token.file_and_rank()) {
        (Kind::Square, (file, rank)) => format!("{}{rank}", (b'a' + file as u8) as char),
        _ => token.value.to_string(),
    };
    excerpt(&values.iter().take(30).map(spell).collect::<Vec<_>>().join(" "))
}
