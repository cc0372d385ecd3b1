//! Arrays of rows, which three formats share.

use crate::reader::clean::Token;
use crate::reader::cursor::{Cursor, Step};
use crate::reader::fault::{ParseError, Part, ReadFault};

/// What an array looks like, by its entries.
#[derive(PartialEq, Eq)]
pub(in crate::reader) enum Likeness {
    Snakes,
    Grid,
    Either,
}

pub(in crate::reader) fn begins(tokens: &[Token]) -> bool {
    tokens[0].opens > 1
}

/// A snakes board is mostly -1, and its other entries are its own squares.
pub(in crate::reader) fn likeness(tokens: &[Token]) -> Likeness {
    if tokens.first().is_none_or(|first| first.opens != 2) {
        return Likeness::Snakes;
    }
    let length = tokens.iter().position(|token| token.closes > 1).map_or(tokens.len(), |last| last + 1);
    let entries = || tokens[..length].iter().filter_map(Token::number);
    let (without_jump, has_zero) =
        (entries().filter(|&entry| entry == -1).count(), entries().any(|entry| entry == 0));
    if without_jump * 2 >= length || without_jump > 0 && !has_zero {
        Likeness::Snakes
    } else if length.isqrt().pow(2) == length && entries().all(|entry| (1..=length as i64).contains(&entry)) {
        Likeness::Either
    } else {
        Likeness::Grid
    }
}

pub(in crate::reader) fn rows<'a>(cursor: &mut Cursor<'a>) -> Step<Vec<&'a [Token]>> {
    let mut rows = vec![row(cursor, 2)?];
    while rows[rows.len() - 1].last().is_some_and(|token| token.closes == 1) {
        rows.push(row(cursor, 1)?);
    }
    Ok(rows)
}

pub(in crate::reader) fn require_square(cursor: &Cursor, rows: &[&[Token]]) -> Step {
    let Some(index) = rows.iter().position(|row| row.len() != rows.len()) else { return Ok(()) };
    let (row, length) = (index as u32 + 1, rows[index].len() as u32);
    Err(cursor.fail_on(rows[index][0].line, ReadFault::NotSquare { row, length, rows: rows.len() as u32 }))
}

/// The numbers up to the next closing bracket. Line breaks mean nothing inside an array.
fn row<'a>(cursor: &mut Cursor<'a>, opens: u8) -> Step<&'a [Token]> {
    let rest = cursor.rest();
    for (index, token) in rest.iter().enumerate() {
        let opens = if index == 0 { opens } else { 0 };
        if token.opens > 2 {
            return Err(cursor.stop(ParseError::new(Some(token.line), ReadFault::TooDeep)));
        }
        if token.number().is_none() || token.opens != opens {
            let wanted = [Part::ClosingBracket, Part::Row, Part::Array][usize::from(opens)];
            return Err(cursor.missing(wanted));
        }
        cursor.state.at += 1;
        if token.closes > 0 {
            return Ok(&rest[..=index]);
        }
    }
    Err(cursor.missing(Part::ClosingBracket))
}
