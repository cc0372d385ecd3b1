//! The answer of a search that has no target.

use serde::Serialize;

use super::recording::Recording;
use crate::board::Board;

/// How much of the board a flood covered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Coverage {
    /// The greatest distance of any square from its nearest start.
    pub farthest: u32,
    /// How many squares that are not walls were never reached.
    pub unreached: u32,
}

impl Recording {
    /// Known once a flood is complete. A snakes board has none, since nothing rests where a jump starts.
    pub fn coverage(&self) -> Option<Coverage> {
        if self.problem.target.is_some() || !self.is_complete() {
            return None;
        }
        let open = match self.board() {
            Board::Rectangle(rect) => rect.rows * rect.cols - rect.walls.count_ones(..) as u32,
            Board::Graph(graph) => graph.size,
            Board::Snakes(_) => return None,
        };
        Some(Coverage { farthest: self.layer_count() - 1, unreached: open - self.found_count() })
    }
}
