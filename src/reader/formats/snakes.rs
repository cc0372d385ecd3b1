//! `snakes`: the numbers of ladders and snakes, then a line for each, on a board of 100 squares.

use super::{Format, Grammar, jumps};
use crate::Problem;
use crate::reader::cursor::{Cursor, Step, Tally};
use crate::reader::fault::{Part, Unit};

pub(super) const GRAMMAR: Grammar =
    Grammar { format: Format::Snakes, counted: false, case, continues: |_| false };

fn case(cursor: &mut Cursor) -> Step {
    let counts = cursor.take_pair(Part::JumpCounts)?;
    let ladders = cursor.tally(counts[0], Unit::Ladders, cursor.format.limit("ladder_count").1)?;
    let snakes = cursor.tally(counts[1], Unit::Snakes, cursor.format.limit("snake_count").1)?;
    let both =
        Tally { unit: Unit::Jumps, promised: ladders.promised.saturating_add(snakes.promised), ..ladders };
    let mut jumps = Vec::new();
    jumps::read(cursor, both, false, &mut jumps)?;
    jumps::finish(cursor, both.line, jumps::size(cursor.format), &jumps, Some(ladders.promised as usize))
}

pub(super) fn write(problem: &Problem) -> Option<String> {
    let [ladders, snakes] = jumps::lists(Format::Snakes, problem)?;
    Some(format!("{} {}\n{}{}", ladders.0, snakes.0, ladders.1, snakes.1))
}
