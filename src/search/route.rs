//! Paths, read backwards from the ticks that found their squares.

use serde::Serialize;

use super::Position;
use super::recording::Recording;
use crate::board::{Cell, Square};

/// The answer of a search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Solution {
    /// The fewest moves to the target; none when there is no way or no target.
    pub distance: Option<u32>,
    /// The squares rested on, from the start to the target; empty when there is no way or no target.
    pub path: Vec<Square>,
}

impl Recording {
    /// The square from which a cell was found, and the index of that move.
    pub fn parent(&self, cell: Cell) -> Option<(Cell, u32)> {
        let (parent, move_index) = self.in_hand(self.found_at(cell).filter(|&tick| tick > 0)?);
        Some((parent, move_index?))
    }

    /// The cells from this one back to the start; none if it is not found.
    pub fn way_back(&self, from: Cell) -> impl Iterator<Item = Cell> {
        std::iter::successors(self.found_at(from).map(|_| from), |&cell| Some(self.parent(cell)?.0))
    }

    /// The cells from the start to this one; empty if it is not found.
    pub fn route(&self, to: Cell) -> Vec<Cell> {
        let mut cells: Vec<_> = self.way_back(to).collect();
        cells.reverse();
        cells
    }

    pub fn solution(&mut self) -> Solution {
        let Some(target) = self.problem.target else { return Solution { distance: None, path: Vec::new() } };
        self.reach(Position::End);
        let path: Vec<_> = self.route(target).into_iter().map(|cell| self.board().square(cell)).collect();
        Solution { distance: (path.len() as u32).checked_sub(1), path }
    }
}
