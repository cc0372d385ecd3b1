//! `snakes`: the numbers of ladders and snakes, then a line for each, on a board of 100 squares.

use super::jumps::{self, JUDGE_MOST, USUAL_SIZE};
use super::{Format, Grammar};
use crate::Problem;
use crate::reader::cursor::{Cursor, Step, Tally};
use crate::reader::fault::{Part, Unit};

pub(super) const GRAMMAR: Grammar =
    Grammar { format: Format::Snakes, counted: None, case, continues: |_| false };

fn case(cursor: &mut Cursor) -> Step {
    let counts = cursor.take_pair(Part::JumpCounts)?;
    let ladders = cursor.tally(counts[0], Unit::Ladders, JUDGE_MOST)?;
    let snakes = cursor.tally(counts[1], Unit::Snakes, JUDGE_MOST)?;
    let both =
        Tally { unit: Unit::Jumps, promised: ladders.promised.saturating_add(snakes.promised), ..ladders };
    let mut jumps = Vec::new();
    jumps::read(cursor, both, false, &mut jumps)?;
    jumps::finish(cursor, both.line, USUAL_SIZE, &jumps, Some(ladders.promised as usize))
}

pub(super) fn write(problem: &Problem) -> Option<String> {
    let [ladders, snakes] = jumps::lists(problem)?;
    Some(format!("{} {}\n{}{}", ladders.0, snakes.0, ladders.1, snakes.1))
}
