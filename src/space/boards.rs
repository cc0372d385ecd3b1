//! A problem that can be drawn, as a space.

use super::{Barrier, Move, Shape, Space, State};
use crate::board::{Board, Ground};
use crate::{Problem, Square};

impl From<Square> for State {
    fn from(square: Square) -> Self {
        match square {
            Square::At(row, col) => Self::at(row, col),
            Square::Number(number) => Self::number(number),
        }
    }
}

impl Shape {
    /// The square on which a state stands, on any floor, inside the shape or outside it.
    pub fn square(self, state: State) -> Square {
        match self {
            Self::Numbers { .. } => Square::Number(state.0[0]),
            Self::Rectangle { .. } => Square::At(state.0[0], state.0[1]),
        }
    }
}

impl Space for Problem {
    fn shape(&self) -> Shape {
        match &self.board {
            Board::Rectangle(rect) => {
                Shape::Rectangle { rows: rect.rows as i32, cols: rect.cols as i32, floors: 1 }
            }
            board => Shape::Numbers { last: board.square_count() as i32 },
        }
    }

    fn starts(&self) -> Vec<State> {
        Problem::starts(self).map(State::from).collect()
    }

    fn tries(&self, from: State, visit: &mut dyn FnMut(Move)) {
        let Some(cell) = self.board.cell(self.shape().square(from)) else { return };
        for index in 0..self.board.move_count(cell) {
            let landing = self.board.landing(cell, index);
            let barrier = match landing.ground {
                Ground::Open(_) => None,
                Ground::Wall => Some(Barrier::Wall),
                Ground::OffBoard => Some(Barrier::Outside),
            };
            visit(Move { to: landing.to.into(), cost: 1, via: landing.via.map(State::from), barrier });
        }
    }

    fn goals(&self) -> Vec<State> {
        self.target().into_iter().map(State::from).collect()
    }
}
