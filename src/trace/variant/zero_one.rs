//! 0-1 search: a free edge costs 0 and any other 1. A node that is reached more cheaply than before joins the queue at
//! its front if the edge was free, and at its back if not. So the queue stays in order of cost.
//!
//! A node can join twice. Its dearer entry is still taken, later, but tries no moves.

use super::Variant;
use crate::EventKind;
use crate::board::{Board, Cell};

impl Variant {
    pub(super) fn begin_zero_one(&mut self) {
        if let Board::Graph(graph) = &self.problem.board {
            self.free = graph.free_moves();
        }
        for start in self.problem.starts.clone() {
            let entry = self.reach(start, 0, None, 0);
            self.queues[0].push_back(entry);
        }
    }

    pub(super) fn step_zero_one(&mut self) {
        if let Some(landing) = self.moves.pop_front() {
            self.try_move(landing, Self::enqueue_if_cheaper);
        } else {
            self.take();
            if self.is_hand_outdated() {
                self.moves.clear();
            } else if self.problem.target == Some(self.hand.cell) {
                self.event.kind = EventKind::Found;
            }
        }
        self.grain = self.grain_reached();
        self.is_done =
            self.event.kind == EventKind::Found || self.moves.is_empty() && self.queues[0].is_empty();
    }

    /// Whether the node in hand was reached more cheaply while this entry waited.
    pub(super) fn is_hand_outdated(&self) -> bool {
        self.spot(self.hand.cell).is_some_and(|spot| spot.distance < self.hand.distance)
    }

    pub(super) fn cost(&self, from: Cell, to: Cell) -> u32 {
        u32::from(!self.free.contains(&(from, to)))
    }

    /// What it costs to walk along these cells.
    pub fn cost_of(&self, way: &[Cell]) -> u32 {
        way.windows(2).map(|pair| self.cost(pair[0], pair[1])).sum()
    }

    fn enqueue_if_cheaper(&mut self, there: Cell) -> EventKind {
        let cost = self.cost(self.hand.cell, there);
        let total = self.hand.distance + cost;
        if self.spot(there).is_some_and(|spot| spot.distance <= total) {
            return EventKind::Seen;
        }
        let entry = self.reach(there, total, Some(self.hand.cell), 0);
        if cost == 0 {
            self.queues[0].push_front(entry);
        } else {
            self.queues[0].push_back(entry);
        }
        EventKind::Enqueue
    }
}
