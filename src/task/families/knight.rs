//! A knight on an empty square board.

use std::sync::Arc;

use fastrand::Rng;
use serde::Deserialize;

use super::{moves_of, validate_leaps};
use crate::Problem;
use crate::space::{Barrier, Move, Shape, Space, State};
use crate::task::case::{Family, any, halvings};
use crate::task::layout::{Expected, Field, InputError, Kind, Value, Values};
use crate::task::limits::Limits;
use crate::task::{AnyCase, Case, Report, Size, TaskError};

type At = (u32, u32);

const KNIGHT: (u32, u32) = (1, 2);
const LONGEST_SIDE: u32 = 1000;
const FILES: u32 = 26;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(in crate::task) struct KnightOptions {
    moves: Vec<(u32, u32)>,
    /// The number of the first row and column.
    first: u32,
    /// Whether squares are written as in chess, with a1 at the bottom left.
    chess: bool,
}

impl Default for KnightOptions {
    fn default() -> Self {
        Self { moves: vec![KNIGHT], first: 0, chess: false }
    }
}

impl KnightOptions {
    pub fn family(self, limits: Limits) -> Box<dyn Family> {
        Box::new(Arc::new(Knights { options: self, limits }))
    }
}

struct Knights {
    options: KnightOptions,
    limits: Limits,
}

struct Knight {
    family: Arc<Knights>,
    moves: Vec<(i32, i32)>,
    side: u32,
    start: At,
    target: At,
}

impl Knights {
    fn case(self: &Arc<Self>, side: u32, start: At, target: At) -> AnyCase {
        any(Knight { family: self.clone(), moves: moves_of(&self.options.moves), side, start, target })
    }

    fn across(self: &Arc<Self>, side: u32) -> AnyCase {
        self.case(side, (0, 0), (side - 1, side - 1))
    }

    /// A start on the target, each edge and corner, and each of the eight moves alone.
    fn tiny(self: &Arc<Self>) -> Vec<AnyCase> {
        let side = self.limits.nearest("side", 4);
        let last = side - 1;
        let next_to_last = last.saturating_sub(1);
        let mut ends = vec![
            ((0, 1), (0, 1)),
            ((2, 0), (0, 2)),
            ((last, 0), (0, 0)),
            ((0, 0), (0, last)),
            ((0, 0), (1, 1)),
            ((0, last), (last, last)),
            ((last, last), (last, 0)),
            ((0, 0), (last, last)),
            ((last, last), (next_to_last, next_to_last)),
            ((1, 1), (2, 2)),
            ((0, 0), (0, 0)),
        ];
        for (start, target) in [((0, 0), (1, 2)), ((0, 0), (2, 1)), ((0, 2), (1, 0)), ((0, 1), (2, 0))] {
            ends.extend([(start, target), (target, start)]);
        }
        let mut cases =
            Vec::from_iter(ends.into_iter().map(|(start, target)| self.case(side, start, target)));
        for side in [1, 3, 5, 6, 8] {
            let last = side - 1;
            cases.extend([self.across(side), self.case(side, (last, 0), (last / 2, last))]);
        }
        cases
    }

    /// `names` are the fields of the whole square, of its row and of its column.
    fn read_square(&self, values: &Values, names: [&'static str; 3], side: u32) -> Result<At, InputError> {
        let [whole, row, col] = names;
        if self.options.chess {
            let name = values.word(whole)?;
            return chess_square(name, side)
                .ok_or_else(|| values.refuse(whole, 0, Expected::ChessSquare, name));
        }
        let first = self.options.first;
        let range = || first..=side - 1 + first;
        let (row, col) = if values.has(whole) {
            values.pair(whole, [range(), range()])?
        } else {
            (values.number_in(row, range())?, values.number_in(col, range())?)
        };
        Ok((row - first, col - first))
    }
}

fn chess_square(name: &str, side: u32) -> Option<At> {
    let file = u32::from(name.bytes().next()?.to_ascii_lowercase().checked_sub(b'a')?);
    let rank: u32 = name.get(1..)?.parse().ok()?;
    (file < side.min(FILES) && (1..=side).contains(&rank)).then(|| (side - rank, file))
}

impl Family for Arc<Knights> {
    fn fields(&self) -> Vec<Field> {
        let (square, longest) =
            if self.options.chess { (Kind::Word, FILES) } else { (Kind::Numbers, LONGEST_SIDE) };
        let mut fields = vec![
            Field::limited("side", 1, longest),
            Field::new("start", square),
            Field::new("target", square),
        ];
        if !self.options.chess {
            let names = ["start_row", "start_col", "target_row", "target_col"];
            fields.extend(names.map(|name| Field::number(name, 0, LONGEST_SIDE)));
        }
        fields
    }

    fn validate(&self) -> Result<(), TaskError> {
        if self.options.first > 1 {
            return Err(TaskError::new("knight.first", "it must be 0 or 1"));
        }
        validate_leaps("knight.moves", &self.options.moves)
    }

    fn reports(&self) -> Vec<Report> {
        vec![Report::Distance]
    }

    fn read(&self, values: &Values) -> Result<AnyCase, InputError> {
        let side = self.limits.given_or_fixed("side", values)?;
        let start = self.read_square(values, ["start", "start_row", "start_col"], side)?;
        let target = self.read_square(values, ["target", "target_row", "target_col"], side)?;
        Ok(self.case(side, start, target))
    }

    fn tricky(&self) -> Vec<AnyCase> {
        let side = self.limits.nearest("side", 4);
        let mut cases = self.tiny();
        let reach = side.min(8);
        for start in [(0, 0), (side - 1, 1)] {
            cases.extend((0..reach * reach).map(|at| self.case(side, start, (at / reach, at % reach))));
        }
        // A program that marks late still crosses these, and one that never marks does not.
        cases.extend([14, 17].map(|side| self.across(side)));
        cases
    }

    fn essential(&self) -> Vec<AnyCase> {
        [self.tiny(), self.large()].concat()
    }

    fn random(&self, rng: &mut Rng) -> AnyCase {
        let most = if rng.u32(..10) == 0 { 40 } else { 12 };
        let side = self.limits.nearest("side", rng.u32(4..=most));
        let mut square = || (rng.u32(..side), rng.u32(..side));
        self.case(side, square(), square())
    }

    fn large(&self) -> Vec<AnyCase> {
        let side = self.limits.nearest("side", 300);
        let last = side - 1;
        let next_to_last = last.saturating_sub(1);
        let mut cases = vec![
            self.across(self.limits.nearest("side", 50)),
            self.across(side),
            self.case(side, (last, last), (next_to_last, next_to_last)),
            self.case(side, (last, 0), (0, next_to_last)),
        ];
        if self.limits.max("side") > side {
            cases.push(self.across(self.limits.max("side")));
        }
        cases
    }

    fn counts_from(&self) -> i32 {
        self.options.first as i32
    }

    fn leaps(&self) -> Vec<(u32, u32)> {
        self.options.moves.clone()
    }
}

fn state((row, col): At) -> State {
    State::at(row as i32, col as i32)
}

impl Space for Knight {
    fn shape(&self) -> Shape {
        Shape::Rectangle { rows: self.side as i32, cols: self.side as i32, floors: 1 }
    }

    fn starts(&self) -> Vec<State> {
        vec![state(self.start)]
    }

    fn tries(&self, State([row, col, _]): State, visit: &mut dyn FnMut(Move)) {
        for (down, right) in &self.moves {
            let to = State::at(row + down, col + right);
            let barrier = self.shape().index(to).is_none().then_some(Barrier::Outside);
            visit(Move { to, cost: 1, via: None, barrier });
        }
    }

    fn goals(&self) -> Vec<State> {
        vec![state(self.target)]
    }
}

impl Case for Knight {
    fn number(&self, name: &str) -> u32 {
        let first = self.family.options.first;
        match name {
            "start_row" => self.start.0 + first,
            "start_col" => self.start.1 + first,
            "target_row" => self.target.0 + first,
            "target_col" => self.target.1 + first,
            _ => self.side,
        }
    }

    fn value(&self, name: &str) -> Value {
        let square = if name == "start" { self.start } else { self.target };
        if self.family.options.chess {
            return Value::Word(self.name(state(square)));
        }
        let first = self.family.options.first;
        Value::pairs([(square.0 + first, square.1 + first)])
    }

    fn broken_promise(&self) -> Option<&'static str> {
        let is_off = [self.start, self.target].iter().any(|&(row, col)| row.max(col) >= self.side);
        is_off.then_some("both squares are on the board")
    }

    fn surely_has_a_way(&self) -> bool {
        // From a side of 4 on, a knight reaches every square.
        self.side >= 4 && self.family.options.moves.contains(&KNIGHT)
    }

    fn size(&self) -> Size {
        (self.side * self.side, self.start.0.abs_diff(self.target.0) + self.start.1.abs_diff(self.target.1))
    }

    /// The board is cut at its far edges or at its near ones, and a square that is cut off moves to the new edge.
    fn smaller(&self) -> Vec<AnyCase> {
        let moved = |side, to: &dyn Fn(u32) -> u32| {
            let [start, target] = [self.start, self.target].map(|(row, col)| (to(row), to(col)));
            self.family.case(side, start, target)
        };
        let mut smaller = Vec::new();
        for cut in halvings(self.side).filter(|&cut| cut < self.side) {
            let side = self.side - cut;
            smaller.push(moved(side, &|index| index.min(side - 1)));
            smaller.push(moved(side, &|index| index.saturating_sub(cut)));
        }
        smaller
    }

    fn places(&self) -> Vec<State> {
        let shape = self.shape();
        (0..shape.state_count()).map(|index| shape.state(index)).collect()
    }

    fn name(&self, State([row, col, _]): State) -> String {
        let KnightOptions { first, chess, .. } = self.family.options;
        if chess && (0..FILES as i32).contains(&col) {
            return format!("{}{}", char::from(b'a' + col as u8), self.side as i32 - row);
        }
        format!("{},{}", row + first as i32, col + first as i32)
    }

    fn board(&self) -> Option<Problem> {
        let leaps = self.family.options.moves.iter().map(|&(a, b)| (a.into(), b.into()));
        let board = Problem::knight(self.side.into(), self.side.into()).leaps(leaps);
        let board = board.start(self.start.0.into(), self.start.1.into());
        board.target(self.target.0.into(), self.target.1.into()).build().ok()
    }
}
