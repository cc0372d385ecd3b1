//! Depth-first search, a tick at a time.
//!
//! It does what the recursive search does, but keeps the calls in a list, so a deep board needs no deep call stack.
//! As a [`Trace`], its queue is the stack, top first, and a square's distance is its depth in the tree.
//!
//! | event | what happened |
//! | --- | --- |
//! | `Start` | a start that is not visited yet is pushed on the empty stack |
//! | `Enqueue` | a move reached a new square, which is pushed |
//! | `Take` | the top square has no move left and is popped; `to` is the square below it |
//!
//! A square costs a tick for each move and one to leave, as in breadth-first search, so equal ticks are equal work.

use super::{Mark, Queued, State, Stop, Trace};
use crate::board::{Board, Cell, Ground};
use crate::{Error, Event, EventKind, Problem, memory};

const NONE: u32 = u32::MAX;

/// One call of the recursive search.
#[derive(Clone, Copy)]
struct Call {
    cell: Cell,
    /// How many of its moves it has tried.
    tried: u32,
}

pub(crate) struct DepthFirst {
    problem: Problem,
    stack: Vec<Call>,
    /// By cell; `NONE` until it is visited.
    depths: Vec<u32>,
    parents: Vec<Cell>,
    /// The place among the starts of the first that is not visited.
    next_start: usize,
    tick: u32,
    visited: u32,
    deepest: u32,
    event: Event,
}

impl DepthFirst {
    pub fn new(problem: Problem) -> Result<Self, Error> {
        let (board, cells) = (&problem.board, problem.board.cell_count());
        let stack = memory::list(cells).map_err(|lack| lack.on(board))?;
        let table = || memory::filled(NONE, cells).map_err(|lack| lack.on(board));
        let depths = table()?;
        let parents = table()?;
        let mut search = Self {
            problem,
            stack,
            depths,
            parents,
            next_start: 0,
            tick: 0,
            visited: 0,
            deepest: 0,
            event: Event::without_move(EventKind::Start, None),
        };
        search.event = search.begin_tree();
        Ok(search)
    }

    /// Goes back to tick 0, in the memory that it has.
    pub fn rewind(&mut self) {
        self.stack.clear();
        self.depths.fill(NONE);
        (self.next_start, self.tick, self.visited, self.deepest) = (0, 0, 0, 0);
        self.event = self.begin_tree();
    }

    /// Makes one tick. It must not be done yet.
    pub fn step(&mut self) {
        self.tick += 1;
        self.event = match self.stack.last() {
            None => self.begin_tree(),
            Some(&Call { cell, .. }) if Some(cell) == self.problem.target => {
                Event::without_move(EventKind::Found, Some(self.board().square(cell)))
            }
            Some(&Call { cell, tried }) if tried == self.board().move_count(cell) => self.backtrack(cell),
            Some(&call) => self.try_move(call),
        };
    }

    fn begin_tree(&mut self) -> Event {
        let start = self.problem.starts[self.next_start];
        self.push(start, NONE);
        Event::without_move(EventKind::Start, Some(self.board().square(start)))
    }

    fn backtrack(&mut self, cell: Cell) -> Event {
        self.stack.pop();
        let to = self.stack.last().map(|below| self.board().square(below.cell));
        Event { to, ..Event::without_move(EventKind::Take, Some(self.board().square(cell))) }
    }

    fn try_move(&mut self, Call { cell, tried }: Call) -> Event {
        self.stack[self.depths[cell as usize] as usize].tried += 1;
        let landing = self.board().landing(cell, tried);
        let kind = match landing.ground {
            Ground::OffBoard => EventKind::OffBoard,
            Ground::Wall => EventKind::Wall,
            Ground::Open(there) if self.distance(there).is_some() => EventKind::Seen,
            Ground::Open(there) => {
                self.push(there, cell);
                EventKind::Enqueue
            }
        };
        let from = Some(self.board().square(cell));
        Event { kind, from, to: Some(landing.to), roll: landing.roll, via: landing.via }
    }

    fn push(&mut self, cell: Cell, parent: Cell) {
        let depth = self.stack.len() as u32;
        (self.depths[cell as usize], self.parents[cell as usize]) = (depth, parent);
        self.stack.push(Call { cell, tried: 0 });
        self.visited += 1;
        self.deepest = self.deepest.max(depth);
        while self.problem.starts.get(self.next_start).is_some_and(|&start| self.distance(start).is_some()) {
            self.next_start += 1;
        }
    }
}

impl Trace for DepthFirst {
    fn board(&self) -> &Board {
        &self.problem.board
    }

    fn tick(&self) -> u32 {
        self.tick
    }

    fn is_done(&self) -> bool {
        let is_exhausted = self.stack.is_empty() && self.next_start == self.problem.starts.len();
        is_exhausted || self.event.kind == EventKind::Found
    }

    fn event(&self) -> Event {
        self.event
    }

    fn layer(&self) -> u32 {
        self.deepest
    }

    fn enqueues(&self) -> u32 {
        self.visited
    }

    fn queue_len(&self) -> u32 {
        self.stack.len() as u32
    }

    fn queued(&self, place: u32) -> Option<Queued> {
        let (depth, call) = self.stack.iter().enumerate().nth_back(place as usize)?;
        Some(Queued { cell: call.cell, distance: depth as u32 })
    }

    fn place_in_queue(&self, cell: Cell) -> Option<u32> {
        let depth = self.distance(cell)?;
        (self.stack.get(depth as usize)?.cell == cell).then(|| self.queue_len() - 1 - depth)
    }

    fn waiting(&self) -> impl Iterator<Item = Cell> {
        self.stack.iter().map(|call| call.cell)
    }

    fn distance(&self, cell: Cell) -> Option<u32> {
        self.depths.get(cell as usize).copied().filter(|&depth| depth != NONE)
    }

    fn mark(&self, cell: Cell) -> Mark {
        Mark {
            state: if self.place_in_queue(cell).is_some() { State::Frontier } else { State::Done },
            parent: Some(self.parents[cell as usize]).filter(|&parent| parent != NONE),
            on_a_shortest_path: false,
            times: 1,
        }
    }

    /// The stack itself is the way.
    fn route(&self) -> Vec<Stop> {
        let mut stops = Vec::new();
        if self.event.kind == EventKind::Found {
            let (mut roll, mut via) = (None, None);
            for &Call { cell, tried } in &self.stack {
                stops.push(Stop { cell, roll, via });
                // The target, which is last, has tried no move.
                if let Some(index) = tried.checked_sub(1) {
                    let onward = self.board().landing(cell, index);
                    roll = onward.roll;
                    via = onward.via;
                }
            }
        }
        stops
    }
}

#[cfg(test)]
mod tests;
