//! `leetcode-909`: a square array of rows, top row first. An entry is where that square's jump ends, or -1.

use super::jumps::{self, Jump};
use super::{Format, Grammar};
use crate::Problem;
use crate::reader::clean::Token;
use crate::reader::cursor::{Cursor, Step};
use crate::reader::fault::{Part, ReadFault};

pub(super) const GRAMMAR: Grammar =
    Grammar { format: Format::Leetcode909, counted: None, case, continues: |rest| rest[0].opens > 1 };

const JUDGE_SIDES: (u32, u32) = (2, 20);

fn case(cursor: &mut Cursor) -> Step {
    let mut rows = vec![row(cursor, 2)?];
    while rows[rows.len() - 1].last().is_some_and(|token| token.closes == 1) {
        rows.push(row(cursor, 1)?);
    }
    let side = rows.len() as u32;
    if let Some(index) = rows.iter().position(|row| row.len() != rows.len()) {
        let (row, length) = (index as u32 + 1, rows[index].len() as u32);
        return Err(cursor.fail_on(rows[index][0].line, ReadFault::NotSquare { row, length, rows: side }));
    }
    let mut jumps = Vec::new();
    for square in 1..=side * side {
        let (row, col) = place(square, side);
        let entry = rows[row as usize][col as usize];
        if let Some(to) = entry.number().filter(|&to| to != -1) {
            jumps.push(Jump { from: square.into(), to, line: entry.line });
        }
    }
    cursor.note_side(rows[0][0].line, side, JUDGE_SIDES);
    jumps::finish(cursor, rows[0][0].line, side * side, &jumps, None)
}

/// The numbers up to the next closing bracket. Line breaks mean nothing inside an array.
fn row<'a>(cursor: &mut Cursor<'a>, opens: u8) -> Step<&'a [Token]> {
    let rest = cursor.rest();
    for (index, token) in rest.iter().enumerate() {
        let opens = if index == 0 { opens } else { 0 };
        if token.opens > 2 {
            // The attempt that came furthest gives the error. No other format has a better one for such a text.
            cursor.state.at = cursor.tokens.len();
            return Err(cursor.fail_on(token.line, ReadFault::TooDeep));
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

/// The row and column of a square. They run back and forth from the bottom left.
fn place(square: u32, side: u32) -> (u32, u32) {
    let (level, along) = ((square - 1) / side, (square - 1) % side);
    (side - 1 - level, if level % 2 == 0 { along } else { side - 1 - along })
}

pub(super) fn write(problem: &Problem) -> Option<String> {
    let track = jumps::plain(problem).filter(|track| track.size.isqrt().pow(2) == track.size)?;
    let side = track.size.isqrt();
    let mut entries = vec![String::new(); track.size as usize];
    for square in 1..=track.size {
        let (row, col) = place(square, side);
        entries[(row * side + col) as usize] = track.jump_from(square).map_or(-1, i64::from).to_string();
    }
    let rows: Vec<_> = entries.chunks(side as usize).map(|row| row.join(",")).collect();
    Some(format!("[[{}]]\n", rows.join("],[")))
}
