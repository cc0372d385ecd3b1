//! The symbols of a grid, before they have a meaning.

use std::fmt;

use crate::problem::MAX_SIDE;
use crate::reader::clean::{Kind, Token};
use crate::reader::cursor::{Cursor, Step};
use crate::reader::fault::ReadFault;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    Number(i64),
    Character(u8),
}

impl Symbol {
    pub fn of(character: u8) -> Self {
        match character {
            b'0'..=b'9' => Self::Number((character - b'0').into()),
            _ => Self::Character(character),
        }
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Number(number) => number.fmt(f),
            Self::Character(character) => char::from(character).fmt(f),
        }
    }
}

#[derive(Default)]
pub(super) struct Table {
    pub cols: usize,
    /// The line of each row.
    pub lines: Vec<u32>,
    /// The first of the different symbols, in the order in which they appear.
    pub symbols: Vec<Symbol>,
    /// In reading order, each an index into `symbols`. It is past their end for any further symbol.
    pub squares: Vec<u8>,
    /// Whether spaces or comment marks were dropped from its rows.
    pub is_trimmed: bool,
}

impl Table {
    /// More symbols than anyone would give a meaning to, one by one.
    const MOST_SYMBOLS: usize = 24;

    /// The first row sets the width, unless a size stood above it.
    pub fn with_width(cols: usize) -> Self {
        Self { cols, ..Self::default() }
    }

    pub fn rows(&self) -> usize {
        self.lines.len()
    }

    /// Refuses a row of another length than the others, and one that makes the grid too large.
    pub fn push(&mut self, cursor: &Cursor, line: u32, row: impl ExactSizeIterator<Item = Symbol>) -> Step {
        if self.cols == 0 {
            self.cols = row.len();
        }
        if self.cols > MAX_SIDE as usize || self.rows() == MAX_SIDE as usize {
            return Err(cursor.fail_on(line, ReadFault::GridTooLarge { max: MAX_SIDE }));
        }
        if row.len() != self.cols {
            let (row, length, cols) = (self.rows() as u32 + 1, row.len() as u32, self.cols as u32);
            return Err(cursor.fail_on(line, ReadFault::Ragged { row, length, cols }));
        }
        self.lines.push(line);
        for symbol in row {
            let index = self.symbols.iter().position(|&known| known == symbol).unwrap_or(self.symbols.len());
            if index == self.symbols.len() && index < Self::MOST_SYMBOLS {
                self.symbols.push(symbol);
            }
            self.squares.push(index as u8);
        }
        Ok(())
    }

    pub fn push_numbers(&mut self, cursor: &Cursor, row: &[Token]) -> Step {
        self.push(cursor, row[0].line, row.iter().map(|token| Symbol::Number(token.number().unwrap_or(0))))
    }

    /// Adds rows that are one token each: digits without spaces, or a drawing.
    pub fn push_packed(&mut self, cursor: &Cursor, rows: &[Token]) -> Step {
        let mut spelled: Vec<_> = rows.iter().filter_map(|row| packed(cursor, row)).collect();
        let length: usize = spelled.iter().map(Vec::len).sum();
        drop_margins(&mut spelled);
        self.is_trimmed = spelled.iter().map(Vec::len).sum::<usize>() < length;
        let mut rows = rows.iter().zip(spelled).filter(|(_, row)| !row.is_empty());
        rows.try_for_each(|(token, row)| self.push(cursor, token.line, row.into_iter().map(Symbol::of)))
    }

    pub fn spelled_symbols(&self) -> Vec<String> {
        self.symbols.iter().map(Symbol::to_string).collect()
    }
}

/// The characters of a row that is one token, with its leading zeros.
pub(super) fn packed(cursor: &Cursor, token: &Token) -> Option<Vec<u8>> {
    match token.kind {
        Kind::Number(number @ 0..) => {
            Some(format!("{number:0width$}", width = token.digits.into()).into_bytes())
        }
        Kind::Symbols { start, end } => Some(cursor.symbols[start as usize..end as usize].to_vec()),
        _ => None,
    }
}

/// A space can be an open square, so spaces are dropped only where the drawing shows that they are not.
fn drop_margins(rows: &mut [Vec<u8>]) {
    let has_dots = rows.iter().any(|row| row.contains(&b'.'));
    let has_gaps = |row: &[u8]| row.trim_ascii().contains(&b' ');
    let is_commented =
        |row: &Vec<u8>| row.trim_ascii().strip_prefix(b"# ").is_some_and(|rest| !has_gaps(rest));
    let is_spaced_out = |row: &Vec<u8>| {
        row.trim_ascii().iter().enumerate().all(|(at, &symbol)| (symbol == b' ') == (at % 2 == 1))
    };
    // A dot, or any symbol that is no wall, start or target, shows that the drawing has another way to say "open".
    let has_ground = rows.iter().any(|row| row.iter().any(|symbol| !b"# SAEGTB".contains(symbol)));
    if has_ground && rows.iter().all(is_spaced_out) {
        rows.iter_mut().for_each(|row| row.retain(|&symbol| symbol != b' '));
    } else if has_dots && rows.iter().all(is_commented) {
        rows.iter_mut().for_each(|row| *row = row.trim_ascii()[2..].trim_ascii().to_vec());
    } else if has_ground && !rows.iter().any(|row| has_gaps(row)) && !is_padded(rows) {
        rows.iter_mut().for_each(|row| *row = row.trim_ascii().to_vec());
    } else if rows.iter().any(|row| has_gaps(row)) || has_ground {
        // Where every row begins, or ends, at the same column, the spaces beyond are outside the drawing.
        let start = shared(rows, |row| row.len() - row.trim_ascii_start().len());
        let end = shared(rows, |row| row.trim_ascii_end().len());
        for row in rows {
            row.truncate(end.unwrap_or(row.len()));
            row.drain(..start.unwrap_or(0).min(row.len()));
        }
    }
}

/// Whether the rows are of one length only with their outer spaces.
fn is_padded(rows: &[Vec<u8>]) -> bool {
    shared(rows, <[u8]>::len).is_some() && shared(rows, |row| row.trim_ascii().len()).is_none()
}

/// A measure of the rows, if it is the same for all.
fn shared(rows: &[Vec<u8>], measure: impl Fn(&[u8]) -> usize) -> Option<usize> {
    let first = measure(rows.first()?);
    rows.iter().all(|row| measure(row) == first).then_some(first)
}
