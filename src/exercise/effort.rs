//! How much work a board is for someone who searches it by hand.

use crate::search::recording::Recording;

#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// Squares dequeued, the target included.
    taken: u32,
    /// Squares marked by then.
    visited: u32,
}

impl Effort {
    /// Of the search that would stop at the square with this rank.
    pub fn to_reach(flood: &Recording, rank: u32) -> Self {
        Self { taken: rank + 1, visited: flood.visited(flood.turn_tick(rank)) }
    }

    pub fn median(mut efforts: Vec<Self>) -> Option<Self> {
        efforts.sort_by_key(|effort| effort.taken + effort.visited);
        efforts.get(efforts.len() / 2).copied()
    }

    /// Whether both counts are within a tenth of the usual ones, or within one square.
    pub fn is_near(self, usual: Self) -> bool {
        let near = |count: u32, usual: u32| count.abs_diff(usual) <= (usual / 10).max(1);
        near(self.taken, usual.taken) && near(self.visited, usual.visited)
    }
}
