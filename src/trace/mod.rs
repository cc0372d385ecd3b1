//! Any search, seen at one tick: the recording, a known mistake, or somebody's own program.
//!
//! All that is drawn or said of a search is read through [`Trace`], so a new kind of search needs no new view.

pub(crate) mod depth_first;
pub(crate) mod parting;
pub(crate) mod still;
pub(crate) mod variant;

use crate::Event;
use crate::board::{Board, Cell, Square};

/// A search that stands at one tick.
pub(crate) trait Trace {
    fn board(&self) -> &Board;
    fn tick(&self) -> u32;
    /// Whether this is its last tick.
    fn is_done(&self) -> bool;
    /// What this tick did.
    fn event(&self) -> Event;
    /// The latest layer that has begun, to which the colours of distances are scaled.
    fn layer(&self) -> u32;
    /// How many enqueues it has made. A start counts as one.
    fn enqueues(&self) -> u32;

    fn queue_len(&self) -> u32;
    /// The entry of the queue that will leave after `place` others.
    fn queued(&self, place: u32) -> Option<Queued>;
    /// The cells in the queue, in any order. A cell that waits many times may come once.
    fn waiting(&self) -> impl Iterator<Item = Cell>;

    /// The distance that the search has given a cell, if it has reached it. Called for every pixel.
    fn distance(&self, cell: Cell) -> Option<u32>;
    /// The rest of what is known of a cell that has a distance.
    fn mark(&self, cell: Cell) -> Mark;
    /// Whether a cell is known to lie on some shortest path. It may be called for every pixel.
    fn is_on_a_shortest_path(&self, _cell: Cell) -> bool {
        false
    }

    /// The place among the starts of the one that reached a cell, where that is known. It may be called for every pixel.
    fn start_of(&self, _cell: Cell) -> u32 {
        0
    }

    /// The way by which it came to the target; empty until the tick that finds it.
    fn route(&self) -> Vec<Stop>;

    /// The queue, head first.
    fn queue(&self) -> impl Iterator<Item = Queued> {
        (0..).map_while(|place| self.queued(place))
    }

    /// How many entries at the head share the head's distance, provided that all the others share one too.
    /// That holds for every breadth-first search.
    fn queue_split(&self) -> Option<u32> {
        let head = self.queued(0)?.distance;
        let split = self.queue().take_while(|entry| entry.distance == head).count();
        let next = self.queued(split as u32).map(|entry| entry.distance);
        self.queue().skip(split).all(|entry| Some(entry.distance) == next).then_some(split as u32)
    }

    /// How many entries leave before this cell does.
    fn place_in_queue(&self, cell: Cell) -> Option<u32> {
        self.queue().position(|entry| entry.cell == cell).map(|place| place as u32)
    }
}

/// One entry of a queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Queued {
    pub cell: Cell,
    pub distance: u32,
}

/// A square on a route, with the move that led to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stop {
    pub cell: Cell,
    pub roll: Option<u32>,
    /// The start of the jump that the move took.
    pub via: Option<Square>,
}

pub(crate) struct Mark {
    pub state: State,
    /// The cell from which it was reached.
    pub parent: Option<Cell>,
    pub on_a_shortest_path: bool,
    /// How often it was enqueued; more than once only by mistake.
    pub times: u32,
}

/// The page's `marks.ts` lists these in the same order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Unseen,
    Wall,
    Done,
    /// Waiting, at the distance that is being expanded.
    Frontier,
    /// Waiting, one further.
    Next,
}
