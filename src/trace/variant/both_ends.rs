//! From both ends: one wave spreads from the start, and one from the target along reversed moves.
//!
//! The waves take turns, a whole layer each, and the search stops at the first move that touches the other wave.
//! That way is a shortest one. Before the layer began, the waves held all squares within `a` and `b` moves and did not
//! touch, so every way has at least `a + b + 1` moves, and the touch gives no more. If the waves took turns square by
//! square, a layer could be half done, and the first touch one move too long.

use super::Variant;
use crate::board::{Board, Cell, Ground, Landing};
use crate::{EventKind, Grain};

const FROM_TARGET: usize = 1;

impl Variant {
    pub(super) fn begin_waves(&mut self) {
        let start = self.problem.starts[0];
        let entry = self.reach(start, 0, None, 0);
        self.queues[0].push_back(entry);
        match self.problem.target {
            Some(target) if target != start => {
                let entry = self.reach(target, 0, None, FROM_TARGET);
                self.queues[FROM_TARGET].push_back(entry);
            }
            _ => {
                self.event.kind = EventKind::Found;
                self.is_done = true;
            }
        }
    }

    pub(super) fn step_waves(&mut self) {
        if let Some(landing) = self.moves.pop_front() {
            self.try_move(landing, Self::meet_or_enqueue);
        } else {
            self.take();
            if self.side == FROM_TARGET {
                self.reverse_moves();
            }
        }
        self.grain = self.grain_reached();
        let has_run_dry = self.grain == Grain::Layer && self.queues[self.side].is_empty();
        self.is_done = self.event.kind == EventKind::Found || has_run_dry;
        if self.grain == Grain::Layer && !self.is_done {
            self.side = 1 - self.side;
        }
    }

    /// Replaces the moves out of the square in hand by the moves into it.
    fn reverse_moves(&mut self) {
        let Self { problem, moves, hand, .. } = self;
        // Every leap can be made backwards. Those that fail are kept, since they are work for the plain search too.
        if matches!(problem.board, Board::Rectangle(_)) {
            return;
        }
        moves.clear();
        problem.board.for_each_origin(hand.cell, |origin| {
            // Square 0 of a track lies before the board, and exists only for a token that starts there.
            if origin > 0 || problem.starts[0] == 0 {
                let to = problem.board.square(origin);
                moves.push_back(Landing { to, ground: Ground::Open(origin), roll: None, via: None });
            }
        });
    }

    fn meet_or_enqueue(&mut self, there: Cell) -> EventKind {
        match self.spot(there) {
            Some(spot) if spot.group as usize != self.side => EventKind::Found,
            _ => self.enqueue_if_new(there),
        }
    }

    /// The cells from the start to the target, on the tick at which the waves meet.
    pub(super) fn way_through_meeting(&self) -> Vec<Cell> {
        let Some(touched) = self.event.to.and_then(|square| self.problem.board.cell(square)) else {
            return vec![self.hand.cell];
        };
        let mut cells = self.way_back(self.hand.cell);
        cells.reverse();
        cells.extend(self.way_back(touched));
        if self.side == FROM_TARGET {
            cells.reverse();
        }
        cells
    }
}
