//! What can be seen of a machine between two ticks.

use std::iter;

use super::{Entry, Machine};
use crate::EventKind;
use crate::board::{Board, Cell};
use crate::mistakes::Mistake;
use crate::picture::{Mark, Picture, State};

impl Machine {
    /// How many different squares were enqueued.
    pub fn reached(&self) -> u32 {
        self.spots.len() as u32 - 1
    }

    pub fn queue_len(&self) -> usize {
        self.queue.len()
    }

    /// The entry of the queue that will leave after `place` others.
    fn queued(&self, place: usize) -> Option<Entry> {
        let from_back = self.queue.len().checked_sub(place + 1)?;
        Some(self.entries[self.queue[if self.makes(Mistake::Stack) { from_back } else { place }] as usize])
    }

    /// The queue, in the order in which it would leave.
    #[cfg(test)]
    pub fn leaving(&self) -> impl Iterator<Item = Cell> {
        (0..).map_while(|place| Some(self.queued(place)?.cell))
    }

    /// What the program believes of the square in hand.
    pub fn distance_in_hand(&self) -> Option<u32> {
        (self.tick > 0).then(|| self.spot(self.entries[self.in_hand as usize].cell).distance)
    }

    /// The way by which it came to the target; empty until it has.
    pub fn route(&self) -> Vec<Cell> {
        if self.event.kind != EventKind::Found {
            return Vec::new();
        }
        let parent =
            |&entry: &u32| Some(self.entries[entry as usize].parent).filter(|&parent| parent != entry);
        // A target that was found as a neighbour has no entry.
        let mut cells = Vec::from_iter(self.event.to.and(self.problem.target));
        cells.extend(
            iter::successors(Some(self.in_hand), parent).map(|entry| self.entries[entry as usize].cell),
        );
        cells.reverse();
        cells
    }

    /// The distance that is being expanded: of the next square, once the one in hand has tried all its moves.
    fn expanding(&self) -> u32 {
        let next = self.queued(0).filter(|_| self.is_between_squares());
        next.unwrap_or(self.entries[self.in_hand as usize]).steps
    }
}

impl Picture for Machine {
    fn board(&self) -> &Board {
        &self.problem.board
    }

    fn layer(&self) -> u32 {
        self.farthest.max(self.expanding())
    }

    fn distance(&self, cell: Cell) -> Option<u32> {
        let spot = self.spot(cell);
        (spot.times > 0).then_some(spot.distance)
    }

    fn mark(&self, cell: Cell) -> Mark {
        let spot = self.spot(cell);
        let state = match spot.waiting {
            0 => State::Done,
            _ if spot.distance <= self.expanding() => State::Frontier,
            _ => State::Next,
        };
        let parent = self.entries[spot.entry as usize].parent;
        Mark {
            state,
            parent: (parent != spot.entry).then(|| self.entries[parent as usize].cell),
            on_a_shortest_path: false,
            times: spot.times,
        }
    }

    // Each square once, though the queue may hold it a million times.
    fn waiting(&self) -> impl Iterator<Item = Cell> {
        self.spots.iter().filter(|spot| spot.waiting > 0).map(|spot| spot.cell)
    }
}
