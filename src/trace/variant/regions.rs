//! Regions: the search floods from the first start. Whenever its queue is empty, a scan goes on in reading order to
//! the next square that is not reached, and a new region begins there. The target and other starts play no part.
//!
//! The scan takes a tick for each square. Its event is `Start` where a region begins, and otherwise has no `from`.

use super::Variant;
use crate::board::{Board, Cell, Ground, Square};
use crate::{Event, EventKind, Grain};

impl Variant {
    pub(super) fn begin_region(&mut self, cell: Cell) {
        let entry = self.reach(cell, 0, None, self.sizes.len());
        self.queues[0].push_back(entry);
        self.event = Event::without_move(EventKind::Start, Some(self.problem.board.square(cell)));
        self.grain = Grain::Layer;
    }

    pub(super) fn step_regions(&mut self) {
        if let Some(landing) = self.moves.pop_front() {
            self.try_move(landing, Self::enqueue_if_new);
            self.grain = self.grain_reached();
        } else if !self.queues[0].is_empty() {
            self.take();
            self.grain = self.grain_reached();
        } else {
            self.scan();
        }
        let is_idle = self.moves.is_empty() && self.queues[0].is_empty();
        self.is_done = is_idle && self.scanned == self.problem.board.square_count();
    }

    fn scan(&mut self) {
        let nth = self.scanned;
        self.scanned += 1;
        let (square, ground) = match &self.problem.board {
            Board::Rectangle(rect) => {
                let landing = rect.landing_on((nth / rect.cols) as i32, (nth % rect.cols) as i32);
                (landing.to, landing.ground)
            }
            Board::Graph(_) | Board::Snakes(_) => (Square::Number(nth as i32 + 1), Ground::Open(nth + 1)),
        };
        let kind = match ground {
            Ground::Open(cell) if self.spot(cell).is_none() => return self.begin_region(cell),
            Ground::Open(_) => EventKind::Seen,
            Ground::Wall | Ground::OffBoard => EventKind::Wall,
        };
        self.event = Event { to: Some(square), ..Event::without_move(kind, None) };
        self.grain = Grain::Move;
    }
}
