//! What the search looks like at one tick.

use std::ops::Range;

use serde::Serialize;

use super::Position;
use super::recording::Recording;
use crate::board::{Ground, Square};

/// The state of a search after one tick.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Frame {
    /// How many dequeues and tried moves lie behind it.
    pub tick: u32,
    /// The latest layer that begins at or before this tick.
    pub layer: u32,
    /// All squares at distance `layer`, in queue order.
    pub frontier: Vec<Square>,
    /// The squares that wait, head first.
    pub queue: Vec<Square>,
    /// How many squares are marked.
    pub visited: u32,
    /// What this tick did.
    pub event: Event,
    /// Whether this is the last tick.
    pub done: bool,
}

/// What one tick did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Event {
    /// The kind of tick.
    pub kind: EventKind,
    /// The square in hand.
    pub from: Option<Square>,
    /// Where the move would rest, even off the board.
    pub to: Option<Square>,
    /// The roll of the die.
    pub roll: Option<u32>,
    /// The start of the jump that the move took.
    pub via: Option<Square>,
}

/// The kinds of tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum EventKind {
    /// Tick 0: the queue holds the starts.
    Start,
    /// A square leaves the queue.
    Take,
    /// The target leaves the queue.
    Found,
    /// A move reaches a new square.
    Enqueue,
    /// A move reaches a square that is marked already.
    Seen,
    /// A move hits a wall.
    Wall,
    /// A move leaves the board, or a roll passes the last square.
    OffBoard,
}

impl Event {
    pub(crate) fn without_move(kind: EventKind, from: Option<Square>) -> Self {
        Self { kind, from, to: None, roll: None, via: None }
    }
}

impl Recording {
    pub fn event(&self, tick: u32) -> Event {
        if tick == 0 {
            return Event::without_move(EventKind::Start, None);
        }
        let (here, move_index) = self.in_hand(tick);
        let from = Some(self.board().square(here));
        let Some(move_index) = move_index else {
            let kind = if self.problem.target == Some(here) { EventKind::Found } else { EventKind::Take };
            return Event::without_move(kind, from);
        };
        let landing = self.board().landing(here, move_index);
        let kind = match landing.ground {
            Ground::OffBoard => EventKind::OffBoard,
            Ground::Wall => EventKind::Wall,
            Ground::Open(there) if self.found_at(there) == Some(tick) => EventKind::Enqueue,
            Ground::Open(_) => EventKind::Seen,
        };
        Event { kind, from, to: Some(landing.to), roll: landing.roll, via: landing.via }
    }

    pub fn frame(&self, tick: u32) -> Frame {
        let (layer, visited) = (self.layer_at(tick), self.visited(tick));
        Frame {
            tick,
            layer,
            frontier: self.squares(self.layer_ranks(layer)),
            queue: self.squares(self.taken(tick)..visited),
            visited,
            event: self.event(tick),
            done: self.is_end(tick),
        }
    }

    /// The frame at which a layer begins, if the search has that layer.
    pub fn layer_frame(&mut self, layer: u32) -> Option<Frame> {
        let tick = self.reach(Position::Layer(layer));
        (layer < self.layer_count()).then(|| self.frame(tick))
    }

    /// The squares with these ranks, as far as they exist.
    pub fn squares(&self, ranks: Range<u32>) -> Vec<Square> {
        let cells = self.order().iter().take(ranks.end as usize).skip(ranks.start as usize);
        cells.map(|&cell| self.board().square(cell)).collect()
    }
}
