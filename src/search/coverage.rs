//! The answer of a search that has no target.

use serde::Serialize;

use super::recording::Recording;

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
    /// Known once the recording of a problem with no target is complete.
    pub fn coverage(&self) -> Option<Coverage> {
        (self.problem.target.is_none() && self.is_complete()).then(|| {
            // A token may start before the board, which is no square of it.
            let off_board = u32::from(self.problem.start() == crate::Square::Number(0));
            let reached = self.found_count() - off_board;
            Coverage { farthest: self.layer_count() - 1, unreached: self.board().open_count() - reached }
        })
    }
}
