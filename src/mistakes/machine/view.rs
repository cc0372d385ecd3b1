//! What can be seen of a machine between two ticks.

use std::iter;

use super::{Entry, Machine};
use crate::board::{Board, Cell, Square};
use crate::mistakes::Mistake;
use crate::trace::{Mark, Queued, State, Stop, Trace};
use crate::{Event, EventKind};

impl Machine {
    /// How many different squares have a distance.
    pub fn reached(&self) -> u32 {
        self.spots.len() as u32 - 1
    }

    /// The entry of the queue that will leave after `place` others.
    fn entry_at(&self, place: usize) -> Option<Entry> {
        let from_back = self.queue.len().checked_sub(place + 1)?;
        Some(self.entries[self.queue[if self.makes(Mistake::Stack) { from_back } else { place }] as usize])
    }

    /// The queue, in the order in which it would leave.
    #[cfg(test)]
    pub fn leaving(&self) -> impl Iterator<Item = Cell> {
        self.queue().map(|entry| entry.cell)
    }

    fn stop(&self, entry: u32) -> Stop {
        let Entry { cell, parent, roll, jumped, .. } = self.entries[entry as usize];
        let roll = roll.map(u32::from);
        let landed = roll.map(|roll| Square::Number((self.entries[parent as usize].cell + roll) as i32));
        Stop { cell, roll, via: if jumped { landed } else { None } }
    }

    /// The distance that is being expanded: of the next square, once the one in hand has tried all its moves.
    fn expanding(&self) -> u32 {
        let next = if self.is_between_squares() { self.entry_at(0) } else { None };
        next.unwrap_or(self.entries[self.in_hand as usize]).steps
    }
}

impl Trace for Machine {
    fn board(&self) -> &Board {
        &self.problem.board
    }

    fn tick(&self) -> u32 {
        self.tick
    }

    fn is_done(&self) -> bool {
        self.end.is_some()
    }

    fn event(&self) -> Event {
        self.event
    }

    fn enqueues(&self) -> u32 {
        self.entries.len() as u32
    }

    fn queue_len(&self) -> u32 {
        self.queue.len() as u32
    }

    fn queued(&self, place: u32) -> Option<Queued> {
        self.entry_at(place as usize).map(|entry| Queued { cell: entry.cell, distance: entry.steps })
    }

    fn route(&self) -> Vec<Stop> {
        let Event { kind: EventKind::Found, to, roll, via, .. } = self.event else { return Vec::new() };
        // A target that was found as a neighbour has no entry.
        let mut stops = Vec::from_iter(to.and(self.problem.target).map(|cell| Stop { cell, roll, via }));
        let parent =
            |&entry: &u32| Some(self.entries[entry as usize].parent).filter(|&parent| parent != entry);
        stops.extend(iter::successors(Some(self.in_hand), parent).map(|entry| self.stop(entry)));
        stops.reverse();
        stops
    }

    fn layer(&self) -> u32 {
        self.farthest.max(self.expanding())
    }

    fn distance(&self, cell: Cell) -> Option<u32> {
        let spot = self.spot(cell);
        (spot.marked || spot.times > 0).then_some(spot.distance)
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
