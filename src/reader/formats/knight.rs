//! `knight`: the number of cases, then for each the side, the start and the target, a line each.

use super::{Format, Grammar};
use crate::board::{Board, Look};
use crate::reader::clean::Token;
use crate::reader::cursor::{Cursor, Number, Step};
use crate::reader::fault::{Cause, Part};
use crate::{KnightBuilder, Problem};

pub(super) const GRAMMAR: Grammar = Grammar { format: Format::Knight, counted: true, case, continues };

/// A side and then a start; a number followed by another alone is an answer or the next sample's count.
fn continues(rest: &[Token]) -> bool {
    rest.len() > 2 && rest[1].is_value() && !rest[2].begins_row()
}

fn case(cursor: &mut Cursor) -> Step {
    let Number { value: side, line } = cursor.take_number(Part::Side)?;
    let mut knight = Problem::knight(side, side);
    // Checked after each line, so that a fault is laid at the line that brought it.
    let mut problem = check(cursor, &knight, line, None);
    for part in [Part::Start, Part::Target] {
        let square = cursor.take_pair(part)?;
        let (row, col) = (square[0].value, square[1].value);
        knight = if part == Part::Start { knight.start(row, col) } else { knight.target(row, col) };
        let cause = (row.max(col) == side).then_some(Cause::CountedFromOne);
        problem = check(cursor, &knight, square[0].line, cause);
    }
    cursor.note_side(line, side as u32, cursor.format.limit("side"));
    cursor.finish_case(line, problem)
}

fn check(cursor: &mut Cursor, knight: &KnightBuilder, line: u32, cause: Option<Cause>) -> Option<Problem> {
    knight.clone().build().map_err(|error| cursor.refuse_problem(line, error, cause)).ok()
}

/// The side, the start and the target of a true knight's problem on an empty square board.
pub(in crate::reader) fn plain(problem: &Problem) -> Option<(u32, [(u32, u32); 2])> {
    let Board::Rectangle(rect) = &problem.board else { return None };
    let squares = [rect.row_col(problem.starts[0]), rect.row_col(problem.target?)];
    (rect.rows == rect.cols
        && rect.look == Look::Chess
        && rect.leaps() == [Look::Chess.default_leap()]
        && problem.starts.len() == 1
        && rect.walls.is_clear())
    .then_some((rect.rows, squares))
}

pub(super) fn write(problem: &Problem) -> Option<String> {
    let (side, [start, target]) = plain(problem)?;
    Some(format!("1\n{side}\n{} {}\n{} {}\n", start.0, start.1, target.0, target.1))
}
