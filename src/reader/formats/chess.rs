//! `uva-439` and `spoj-nakanj`: two chess squares on each line, without and with a count. a1 is the bottom left.

use super::{Format, Grammar, knight};
use crate::Problem;
use crate::reader::clean::{ChessSquare, Token};
use crate::reader::cursor::{Cursor, Step};
use crate::reader::fault::{Part, ReadFault};

pub(super) const UVA: Grammar = Grammar { format: Format::Uva439, counted: false, case, continues };
pub(super) const NAKANJ: Grammar = Grammar { format: Format::SpojNakanj, counted: true, case, continues };

const SIDE: i64 = 8;

fn continues(rest: &[Token]) -> bool {
    rest[0].square().is_some()
}

fn case(cursor: &mut Cursor) -> Step {
    let tokens = cursor.take(2, Part::Squares)?;
    let line = tokens[0].line;
    let squares: Vec<_> =
        tokens.iter().filter_map(Token::square).map(|square| place(cursor, square, line)).collect();
    let (start, target) = (squares[0], squares[1]);
    let problem = Problem::knight(SIDE, SIDE).start(start.0, start.1).target(target.0, target.1).build();
    cursor.finish_case(line, problem.ok())
}

/// The row and column of a square. One off the board is refused.
fn place(cursor: &mut Cursor, square: ChessSquare, line: u32) -> (i64, i64) {
    let (file, rank) = (i64::from(square.file), i64::from(square.rank));
    if file >= SIDE || !(1..=SIDE).contains(&rank) {
        cursor.refuse_value(line, ReadFault::BadSquare { value: square.to_string() });
    }
    (SIDE - rank, file)
}

pub(in crate::reader) fn names(problem: &Problem) -> Option<[String; 2]> {
    let (_, squares) = knight::plain(problem).filter(|plain| plain.0 == SIDE as u32)?;
    Some(squares.map(|(row, col)| format!("{}{}", (b'a' + col as u8) as char, SIDE as u32 - row)))
}

pub(super) fn write(problem: &Problem, count: &str) -> Option<String> {
    names(problem).map(|[start, target]| format!("{count}{start} {target}\n"))
}
