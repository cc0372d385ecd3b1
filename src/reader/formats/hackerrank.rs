//! `hackerrank-snakes`: the number of cases, then the ladders and the snakes of each, on a board of 100 squares.
//!
//! On one line the two grammars can fit the same numbers, and only the older one's commas tell them apart.

use super::{Format, Grammar, jumps};
use crate::Problem;
use crate::reader::clean::Lead;
use crate::reader::cursor::{Cursor, Step};
use crate::reader::fault::{Part, Unit};

pub(super) const GRAMMAR: Grammar =
    Grammar { format: Format::HackerrankSnakes, counted: true, case, continues: |_| false };
pub(super) const OLDER_GRAMMAR: Grammar = Grammar { case: older_case, ..GRAMMAR };

/// Each list has its count on a line above it.
fn case(cursor: &mut Cursor) -> Step {
    cursor.state.foreign_marks |= begins_with_comma_pair(cursor);
    let mut jumps = Vec::new();
    let count = cursor.take_number(Part::LadderCount)?;
    let ladders = cursor.tally(count, Unit::Ladders, cursor.format.limit("ladder_count").1)?;
    jumps::read(cursor, ladders, false, &mut jumps)?;
    let count = cursor.take_number(Part::SnakeCount)?;
    let snakes = cursor.tally(count, Unit::Snakes, cursor.format.limit("snake_count").1)?;
    jumps::read(cursor, snakes, false, &mut jumps)?;
    jumps::finish(cursor, ladders.line, jumps::size(cursor.format), &jumps, Some(ladders.promised as usize))
}

/// `3,7`, then a line of ladders and a line of snakes.
fn older_case(cursor: &mut Cursor) -> Step {
    let has_commas = begins_with_comma_pair(cursor);
    cursor.state.foreign_marks |= !has_commas;
    // With neither commas nor jumps of both kinds, it is more likely a knight's case that lost a line.
    if !has_commas && cursor.rest().iter().take(2).any(|count| count.number() == Some(0)) {
        return Err(cursor.missing(Part::JumpCounts));
    }
    let mut jumps = Vec::new();
    let counts = cursor.take_pair(Part::JumpCounts)?;
    let ladders = cursor.tally(counts[0], Unit::Ladders, cursor.format.limit("ladder_count").1)?;
    let snakes = cursor.tally(counts[1], Unit::Snakes, cursor.format.limit("snake_count").1)?;
    jumps::read(cursor, ladders, true, &mut jumps)?;
    jumps::read(cursor, snakes, true, &mut jumps)?;
    jumps::finish(cursor, ladders.line, jumps::size(cursor.format), &jumps, Some(ladders.promised as usize))
}

fn begins_with_comma_pair(cursor: &Cursor) -> bool {
    matches!(cursor.rest(), [first, second, ..] if first.lead != Lead::Comma && second.lead == Lead::Comma)
}

pub(super) fn write(problem: &Problem) -> Option<String> {
    let [ladders, snakes] = jumps::lists(Format::HackerrankSnakes, problem)?;
    Some(format!("1\n{}\n{}{}\n{}", ladders.0, ladders.1, snakes.0, snakes.1))
}
