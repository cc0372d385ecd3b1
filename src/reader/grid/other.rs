//! A grid in none of the formats' shapes: with another kind of size above it, or none, or with more input below.

use super::finish;
use super::table::{Table, packed};
use crate::error::excerpt;
use crate::problem::MAX_SIDE;
use crate::reader::clean::{Cleaned, Kind, Token, quote, row_end};
use crate::reader::cursor::Cursor;
use crate::reader::note::{Note, ReadNote};
use crate::reader::{Format, ParseError, Parsed, Request};

/// How many values can stand above a grid, as its size and other counts.
const MOST_ABOVE: usize = 8;

/// Refuses the grid near the top of a text as another problem's, or reads it if there is a legend for it.
/// Gives `None` if there is no such grid.
pub(in crate::reader) fn read(cleaned: &Cleaned, request: Request) -> Option<Result<Parsed, ParseError>> {
    let tokens = &cleaned.tokens[..];
    // Any format that is not a grid's will do: it has no rules to read the table by.
    let mut cursor = Cursor::new(cleaned, tokens, Format::Knight, request);
    let values = (0..tokens.len()).filter(|&at| tokens[at].is_value());
    if values.clone().take(MOST_ABOVE).any(|at| tokens[at].opens > 1) {
        // An array has had its turn.
        return None;
    }
    let mut tops = values.take(MOST_ABOVE + 1).filter(|&at| tokens[at].begins_row());
    let (top, (table, length)) = tops.find_map(|top| Some((top, block(&cursor, &tokens[top..])?)))?;
    if let Err(failure) = finish(&mut cursor, table.lines[0], &table) {
        return Some(Err(failure.error));
    }
    let skipped = [&tokens[..top], &tokens[top + length..]].into_iter().filter_map(|outside| {
        let line = outside.iter().find(|token| token.is_value())?.line;
        Some(Note {
            line: Some(line),
            facts: ReadNote::SkippedText { text: excerpt(&quote(outside, &cleaned.symbols)) },
        })
    });
    let notes = skipped.collect();
    Some(Ok(Parsed {
        format: Format::DrawnMaze,
        cases: cursor.cases,
        notes,
        grid_symbols: cursor.grid_symbols,
    }))
}

/// The rows of one width with which these tokens begin, and how many tokens they are, if they look like a grid.
fn block(cursor: &Cursor, tokens: &[Token]) -> Option<(Table, usize)> {
    let (mut table, mut length) = (Table::default(), 0);
    let width = row_end(tokens, 0);
    if width == 1 {
        let spelled = |at: usize| {
            let token = tokens.get(at)?;
            if row_end(tokens, at) == at + 1 { packed(cursor, token) } else { None }
        };
        let is_drawn = |at: usize| matches!(tokens[at].kind, Kind::Symbols { .. });
        let cols = spelled(0)?.len();
        let belongs =
            |&at: &usize| spelled(at).is_some_and(|row| row.len() == cols || is_drawn(0) && is_drawn(at));
        length = (0..=MAX_SIDE as usize).take_while(belongs).count();
        table.push_packed(cursor, &tokens[..length]).ok()?;
    } else {
        while length < tokens.len()
            && let row = &tokens[length..row_end(tokens, length)]
            && row.iter().all(|token| token.number().is_some())
            && table.push_numbers(cursor, row).is_ok()
        {
            length += width;
        }
        // Line numbers beside other input are no column of a grid.
        let first_column: Vec<_> = tokens[..length].iter().step_by(width).filter_map(Token::number).collect();
        let counts_on = first_column.windows(2).all(|pair| pair[0] > 0 && pair[0] < pair[1]);
        if counts_on {
            return None;
        }
    }
    let repeats_symbols = table.symbols.len() * 3 <= table.squares.len() * 2;
    (table.rows() > 1 && table.cols > 2 && repeats_symbols).then_some((table, length))
}
