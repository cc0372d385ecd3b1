//! What is left of a text after cleaning: values and headings, each with its place.

use std::fmt;

use super::Topic;
use crate::error::excerpt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::reader) enum Kind {
    Number(i64),
    Square(ChessSquare),
    /// Words that stand between cases, with the bytes of the text at which they begin and end.
    Heading {
        topic: Topic,
        start: u32,
        end: u32,
    },
    /// A number inside the heading before it, which may be an answer but is never input.
    Aside(i64),
    /// A row of a drawing, or digits too many for a number, as a range of `Cleaned::symbols`.
    Symbols {
        start: u32,
        end: u32,
    },
}

/// A letter and a number, perhaps off the chess board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::reader) struct ChessSquare {
    /// The letter, from 0 for a.
    pub file: u8,
    pub rank: u16,
}

impl fmt::Display for ChessSquare {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", (b'a' + self.file) as char, self.rank)
    }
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
    /// In the original text, where one line may hold several rows.
    pub line: u32,
    pub lead: Lead,
    /// How many brackets open before it, and close after it.
    pub opens: u8,
    pub closes: u8,
    /// How many digits a number was written with. In a row of a maze, leading zeros are squares.
    pub digits: u8,
}

impl Token {
    pub fn is_value(&self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::Square(_) | Kind::Symbols { .. })
    }

    pub fn begins_row(&self) -> bool {
        self.lead >= Lead::Row
    }

    pub fn number(&self) -> Option<i64> {
        if let Kind::Number(number) = self.kind { Some(number) } else { None }
    }

    pub fn square(&self) -> Option<ChessSquare> {
        if let Kind::Square(square) = self.kind { Some(square) } else { None }
    }

    /// What it announces, if it is a heading.
    pub fn topic(&self) -> Option<Topic> {
        if let Kind::Heading { topic, .. } = self.kind { Some(topic) } else { None }
    }

    pub fn is_aside(&self) -> bool {
        matches!(self.kind, Kind::Aside(_))
    }

    /// Of a heading: its words as they were written.
    pub fn words<'a>(&self, text: &'a str) -> &'a str {
        let Kind::Heading { start, end, .. } = self.kind else { return "" };
        &text[start as usize..end as usize]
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
pub(in crate::reader) fn quote(values: &[Token], symbols: &[u8]) -> String {
    let spell = |token: &Token| match token.kind {
        Kind::Number(number) | Kind::Aside(number) => Some(number.to_string()),
        Kind::Square(square) => Some(square.to_string()),
        Kind::Symbols { start, end } => {
            Some(excerpt(&String::from_utf8_lossy(symbols.get(start as usize..end as usize)?)))
        }
        Kind::Heading { .. } => None,
    };
    excerpt(&values.iter().take(30).filter_map(spell).collect::<Vec<_>>().join(" "))
}
