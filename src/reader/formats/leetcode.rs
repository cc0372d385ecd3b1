//! `leetcode-909`: a square array of rows, top row first. An entry is where that square's jump ends, or -1.

use super::array::{self, Likeness};
use super::jumps::{self, Jump};
use super::{Format, Grammar};
use crate::Problem;
use crate::reader::cursor::{Cursor, Step};
use crate::reader::fault::Part;

pub(super) const GRAMMAR: Grammar =
    Grammar { format: Format::Leetcode909, counted: false, case, continues: array::begins };

fn case(cursor: &mut Cursor) -> Step {
    if !cursor.is_asked_for() && array::likeness(cursor.rest()) == Likeness::Grid {
        return Err(cursor.missing(Part::Array));
    }
    let rows = array::rows(cursor)?;
    array::require_square(cursor, &rows)?;
    let side = rows.len() as u32;
    let mut jumps = Vec::new();
    for square in 1..=side * side {
        let (row, col) = place(square, side);
        let entry = rows[row as usize][col as usize];
        if let Some(to) = entry.number().filter(|&to| to != -1) {
            jumps.push(Jump { from: square.into(), to, line: entry.line });
        }
    }
    cursor.note_side(rows[0][0].line, side, cursor.format.limit("side"));
    jumps::finish(cursor, rows[0][0].line, side * side, &jumps, None)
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
