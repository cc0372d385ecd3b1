//! Where a trace parts from the right search.
//!
//! Only enqueues and dequeues are compared. The right search here adopts the other's order of moves: a square's new
//! neighbours may join the queue in any order, and must then leave in that order.

use std::collections::VecDeque;

use fixedbitset::FixedBitSet;

use super::{Queued, Trace};
use crate::board::Cell;
use crate::memory::OutOfMemory;
use crate::{EventKind, Problem, Square};

/// Follows a trace tick by tick, with a right search beside it.
pub(crate) struct Parting {
    /// The first tick at which the two differ.
    pub tick: Option<u32>,
    target: Option<Cell>,
    queue: VecDeque<Queued>,
    seen: FixedBitSet,
    /// The new neighbours of the square in hand that the trace has yet to enqueue.
    owed: Vec<Owed>,
}

struct Owed {
    entry: Queued,
    /// The tick at which the trace made the move that leads there, and did not enqueue it.
    passed_at: Option<u32>,
}

impl Parting {
    /// The trace must stand at tick 0.
    pub fn new(problem: &Problem, trace: &impl Trace) -> Self {
        let starts = &problem.starts;
        let queue: VecDeque<_> = starts.iter().map(|&cell| Queued { cell, distance: 0 }).collect();
        let mut seen = FixedBitSet::with_capacity(problem.board.cell_count());
        seen.extend(starts.iter().map(|&cell| cell as usize));
        let begins_alike = trace.queue_len() as usize == starts.len()
            && trace.queue().all(|entry| seen.contains(entry.cell as usize));
        Self { tick: (!begins_alike).then_some(0), target: problem.target, queue, seen, owed: Vec::new() }
    }

    /// Asks for the memory that following this many ticks can need.
    pub fn make_room(&mut self, ticks: u32) -> Result<(), OutOfMemory> {
        self.queue.try_reserve(self.seen.len().min(ticks as usize)).map_err(|_| OutOfMemory)
    }

    /// To be called after each tick of the trace.
    pub fn follow(&mut self, trace: &impl Trace) {
        if self.tick.is_some() {
            return;
        }
        let event = trace.event();
        let is_dequeue = event.to.is_none();
        if is_dequeue && !self.owed.is_empty() {
            // A neighbour that is never tried is missed on the last tick of the square before.
            self.part(trace.tick() - 1);
            return;
        }
        let agrees = if is_dequeue { self.dequeue(trace) } else { self.try_move(trace) };
        let has_ended = event.kind == EventKind::Found || self.queue.is_empty() && self.owed.is_empty();
        if !agrees || trace.is_done() && !has_ended {
            self.part(trace.tick());
        }
    }

    /// A neighbour that was passed over earlier in this turn is the first difference.
    fn part(&mut self, tick: u32) {
        self.tick = self.owed.iter().filter_map(|owed| owed.passed_at).chain([tick]).min();
    }

    /// Takes the head, and says whether the trace did the same.
    fn dequeue(&mut self, trace: &impl Trace) -> bool {
        let (board, event) = (trace.board(), trace.event());
        let Some(head) = self.queue.pop_front() else { return false };
        for cell in board.destinations(head.cell) {
            if !self.seen.put(cell as usize) {
                self.owed.push(Owed { entry: Queued { cell, distance: head.distance + 1 }, passed_at: None });
            }
        }
        event.from == Some(board.square(head.cell))
            && trace.distance(head.cell) == Some(head.distance)
            && (event.kind == EventKind::Found) == (self.target == Some(head.cell))
    }

    /// Says whether the move enqueued nothing, or else a new neighbour at its right distance.
    fn try_move(&mut self, trace: &impl Trace) -> bool {
        let (board, event) = (trace.board(), trace.event());
        let cell_of = |square: Option<Square>| board.cell(square?);
        // A roll says which move was meant, even where the trace lets the token rest elsewhere.
        let by_roll =
            cell_of(event.from).zip(event.roll).map(|(from, roll)| board.landing(from, roll - 1).to);
        let meant = cell_of(by_roll.or(event.to));
        if let Some(owed) = self.owed.iter_mut().find(|owed| Some(owed.entry.cell) == meant) {
            owed.passed_at.get_or_insert(trace.tick());
        }
        if event.kind != EventKind::Enqueue {
            return event.kind != EventKind::Found;
        }
        let enqueued = cell_of(event.to);
        let Some(index) = self.owed.iter().position(|owed| Some(owed.entry.cell) == enqueued) else {
            return false;
        };
        let entry = self.owed.swap_remove(index).entry;
        self.queue.push_back(entry);
        trace.distance(entry.cell) == Some(entry.distance)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Event;
    use crate::board::Board;
    use crate::trace::{Mark, Stop};

    /// A search that is told, as numbers, what to dequeue and enqueue.
    struct Scripted {
        problem: Problem,
        tick: u32,
        event: Event,
        distance: u32,
    }

    impl Trace for Scripted {
        fn board(&self) -> &Board {
            &self.problem.board
        }
        fn tick(&self) -> u32 {
            self.tick
        }
        fn is_done(&self) -> bool {
            self.event.kind == EventKind::Found
        }
        fn event(&self) -> Event {
            self.event
        }
        fn queue_len(&self) -> u32 {
            1
        }
        fn queued(&self, place: u32) -> Option<Queued> {
            (place == 0).then_some(Queued { cell: 1, distance: 0 })
        }
        fn distance(&self, _: Cell) -> Option<u32> {
            Some(self.distance)
        }
        fn layer(&self) -> u32 {
            unreachable!()
        }
        fn enqueues(&self) -> u32 {
            unreachable!()
        }
        fn waiting(&self) -> impl Iterator<Item = Cell> {
            std::iter::empty()
        }
        fn mark(&self, _: Cell) -> Mark {
            unreachable!()
        }
        fn route(&self) -> Vec<Stop> {
            unreachable!()
        }
    }

    /// Each turn is a square taken, its distance, and the squares that it enqueues.
    fn parting_of(turns: &[(i32, u32, &[i32])]) -> Option<u32> {
        let problem: Problem = "board=snakes&size=5&die=2".parse().unwrap();
        let event = Event::without_move(EventKind::Start, None);
        let mut trace = Scripted { problem: problem.clone(), tick: 0, event, distance: 0 };
        let mut parting = Parting::new(&problem, &trace);
        for &(here, distance, added) in turns {
            let kind = if here == 5 { EventKind::Found } else { EventKind::Take };
            let taken = Event::without_move(kind, Some(Square::Number(here)));
            let enqueue = |&to| Event { kind: EventKind::Enqueue, to: Some(Square::Number(to)), ..taken };
            for event in std::iter::once(taken).chain(added.iter().map(enqueue)) {
                (trace.tick, trace.event) = (trace.tick + 1, event);
                trace.distance = distance + u32::from(event.to.is_some());
                parting.follow(&trace);
            }
        }
        parting.tick
    }

    #[test]
    fn another_order_of_moves_is_no_difference() {
        assert_eq!(
            parting_of(&[(1, 0, &[2, 3]), (2, 1, &[4]), (3, 1, &[5]), (4, 2, &[]), (5, 2, &[])]),
            None
        );
        assert_eq!(parting_of(&[(1, 0, &[3, 2]), (3, 1, &[5, 4]), (2, 1, &[]), (5, 2, &[])]), None);
    }

    #[test]
    fn a_wrong_enqueue_or_dequeue_is_found_at_its_tick() {
        assert_eq!(parting_of(&[(1, 0, &[3, 4])]), Some(3), "not one move away");
        assert_eq!(parting_of(&[(1, 0, &[3]), (3, 1, &[4, 5])]), Some(2), "2 is missed");
        assert_eq!(parting_of(&[(1, 0, &[3, 2]), (2, 1, &[4])]), Some(4), "3 has waited longer");
        assert_eq!(parting_of(&[(1, 0, &[2, 3]), (2, 1, &[3])]), Some(5), "3 is in the queue already");
        assert_eq!(parting_of(&[(1, 0, &[2, 3]), (2, 2, &[4])]), Some(4), "2 is one roll away");
    }
}
