//! `uva-439` and `spoj-nakanj`: two chess squares on each line, without and with a count. a1 is the bottom left.

use super::{Format, Layout, knight};
use crate::Problem;
use crate::reader::clean::{Kind, Token, quote};
use crate::reader::cursor::{Cursor, Step};
use crate::reader::fault::{Part, ReadFault};

pub(super) const UVA: Layout = Layout { format: Format::Uva439, counted: None, case, continues };
pub(super) const NAKANJ: Layout = Layout { format: Format::SpojNakanj, counted: Some(4096), case, continues };

const SIDE: i64 = 8;

fn continues(rest: &[Token]) -> bool {
    rest[0].kind == Kind::Square
}

fn case(cursor: &mut Cursor) -> Step {
    let squares = cursor.take(2, Part::Squares)?;
    let [start, target] = [squares[0], squares[1]].map(|square| {
        let (file, rank) = square.file_and_rank();
        if file >= SIDE || !(1..=SIDE).contains(&rank) {
            cursor.refuse_value(square.line, ReadFault::BadSquare { value: quote(&[square]) });
        }
        (SIDE - rank, file)
    });
    let problem = Problem::knight(SIDE, SIDE).start(start.0, start.1).target(target.0, target.1).build();
    cursor.finish_case(squares[0].line, problem.ok())
}

fn names(problem: &Problem) -> Option<[String; 2]> {
    let (_, squares) = knight::plain(problem).filter(|plain| plain.0 == SIDE as u32)?;
    Some(squares.map(|(row, col)| format!("{}{}", (b'a' + col as u8) as char, SIDE as u32 - row)))
}

pub(super) fn write(problem: &Problem, count: &str) -> Option<String> {
    names(problem).map(|[start, target]| format!("{count}{start} {target}\n"))
}

/// The judge keeps the plural for one move too.
pub(super) fn sentence(problem: &Problem, moves: i64) -> Option<String> {
    names(problem)
        .map(|[start, target]| format!("To get from {start} to {target} takes {moves} knight moves."))
}
