//! A search with a real queue, one tick at a time. Unlike the recording, it can hold a square twice.

mod view;

use std::collections::VecDeque;
use std::mem;

use serde::Serialize;

use super::{Mistake, moves};
use crate::board::{Board, Cell, Ground, Landing};
use crate::memory::{self, OutOfMemory};
use crate::trace::Trace;
use crate::{Event, EventKind, Problem};

pub(crate) const ENQUEUE_CAP: u32 = 2_000_000;
/// Over twice what the right search needs on the largest board that is compared.
pub(crate) const WORK_CAP: u32 = 20_000_000;

/// Why a machine was stopped before its program ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Cutoff {
    Enqueues,
    Ticks,
    EndlessJumps,
}

/// One enqueue.
#[derive(Clone, Copy)]
struct Entry {
    cell: Cell,
    /// The entry that was in hand. A start names itself.
    parent: u32,
    steps: u32,
    /// The roll that led here, and whether it took a jump.
    roll: Option<u8>,
    jumped: bool,
}

/// What is known of a start, or of a square that was enqueued.
#[derive(Clone, Copy, Default)]
struct Spot {
    cell: Cell,
    distance: u32,
    /// The entry that gave it this distance.
    entry: u32,
    marked: bool,
    times: u32,
    waiting: u32,
}

pub(crate) struct Machine {
    pub problem: Problem,
    pub mistake: Option<Mistake>,
    pub tick: u32,
    pub event: Event,
    /// What the program returned, -1 for no way, or why it was stopped.
    pub end: Option<Result<i32, Cutoff>>,
    /// Ticks, and chained jumps after the first of a roll.
    pub work: u32,
    entries: Vec<Entry>,
    /// Indexes into `entries`.
    queue: VecDeque<u32>,
    /// The first stands for all other squares.
    spots: Vec<Spot>,
    /// By cell: an index into `spots`. So a large board costs little until it is searched.
    spot_of: Vec<u32>,
    /// By square of a track: whether the program has crossed it off, where it tests the square that the die lands on.
    landed: Vec<bool>,
    starts_enqueued: usize,
    in_hand: u32,
    next_move: u32,
    /// Of the square in hand.
    move_count: u32,
    /// Whether this roll has been tried without its jump.
    stayed: bool,
    /// The greatest distance that has been in hand.
    farthest: u32,
}

impl Machine {
    /// At tick 0. A mistake that does not apply to the problem changes nothing.
    pub fn try_new(problem: Problem, mistake: Option<Mistake>) -> Result<Self, OutOfMemory> {
        let mistake = mistake.filter(|mistake| mistake.applies_to(&problem));
        let rim = if let Board::Rectangle(rect) = &problem.board { rect.rim_count() } else { 0 };
        let cells = problem.board.cell_count() + rim;
        let mut landed = Vec::new();
        if matches!(mistake, Some(Mistake::MarkLanding | Mistake::OverwriteDistance)) {
            landed = memory::filled(false, cells)?;
            landed[problem.starts[0] as usize] = true;
        }
        let mut machine = Self {
            mistake,
            tick: 0,
            event: Event::without_move(EventKind::Start, None),
            end: None,
            work: 0,
            entries: Vec::new(),
            queue: VecDeque::new(),
            spots: vec![Spot::default()],
            spot_of: memory::filled(0, cells)?,
            landed,
            starts_enqueued: 0,
            in_hand: 0,
            next_move: 0,
            move_count: 0,
            stayed: false,
            farthest: 0,
            problem,
        };
        for cell in machine.problem.starts.clone() {
            machine.spot_mut(cell).marked = true;
        }
        let begins_with_one = matches!(mistake, Some(Mistake::FirstStart | Mistake::SearchPerStart));
        for _ in 0..if begins_with_one { 1 } else { machine.problem.starts.len() } {
            machine.enqueue_next_start();
        }
        Ok(machine)
    }

    /// For a board that a judge's limits keep small.
    pub fn new(problem: Problem, mistake: Option<Mistake>) -> Self {
        Self::try_new(problem, mistake).expect("there is memory for a judge's board")
    }

    /// Asks for the memory that this many more ticks can need, so that they cannot run out of it.
    pub fn make_room(&mut self, ticks: u32) -> Result<(), OutOfMemory> {
        // A tick enqueues at most once.
        let enqueues = ticks.min(ENQUEUE_CAP.saturating_sub(self.enqueues())) as usize;
        let new_spots = enqueues.min(self.spot_of.len() + 1 - self.spots.len());
        self.queue.try_reserve(enqueues).map_err(|_| OutOfMemory)?;
        memory::reserve(&mut self.spots, new_spots)?;
        memory::reserve(&mut self.entries, enqueues)
    }

    /// Makes one tick, unless the search has ended.
    pub fn step(&mut self) {
        if self.end.is_some() {
            return;
        }
        self.tick += 1;
        self.work += 1;
        if self.is_between_squares() {
            self.take()
        } else {
            self.try_move()
        }
        if self.end.is_none() {
            if self.is_between_squares() && self.queue.is_empty() && !self.has_another_search() {
                self.end = Some(Ok(-1));
            } else if self.enqueues() >= ENQUEUE_CAP {
                self.end = Some(Err(Cutoff::Enqueues));
            } else if self.work >= WORK_CAP {
                self.end = Some(Err(Cutoff::Ticks));
            }
        }
    }

    fn take(&mut self) {
        if self.queue.is_empty() {
            self.enqueue_next_start();
        }
        let taken = self.enqueues() - self.queue.len() as u32;
        let next = if self.makes(Mistake::Stack) { self.queue.pop_back() } else { self.queue.pop_front() };
        (self.in_hand, self.next_move) = (next.unwrap_or(0), 0);
        let Entry { cell, steps, .. } = self.entries[self.in_hand as usize];
        self.move_count = self.problem.board.move_count(cell);
        let spot = &mut self.spots[self.spot_of[cell as usize] as usize];
        spot.waiting -= 1;
        match self.mistake {
            Some(Mistake::LateMark) => (spot.marked, spot.distance, spot.entry) = (true, steps, self.in_hand),
            Some(Mistake::CountDequeues) => spot.distance = taken,
            _ => {}
        }
        let distance = spot.distance;
        self.farthest = self.farthest.max(distance);
        let found = self.problem.target == Some(cell) && !self.makes(Mistake::NeighbourTest);
        self.end = found.then_some(Ok(distance as i32));
        let kind = if found { EventKind::Found } else { EventKind::Take };
        self.event = Event::without_move(kind, Some(self.problem.board.square(cell)));
    }

    fn try_move(&mut self) {
        let Entry { cell: here, steps, .. } = self.entries[self.in_hand as usize];
        // The table's entry for this square may have been overwritten while it waited.
        let steps = 1 + if self.overwrites() { self.spot(here).distance } else { steps };
        let Landing { to, ground, roll, via } = self.next_landing(here);
        let kind = match ground {
            Ground::OffBoard => EventKind::OffBoard,
            Ground::Wall => EventKind::Wall,
            // It is going round a circle of jumps.
            Ground::Open(_) if self.end.is_some() => EventKind::Seen,
            Ground::Open(there)
                if self.makes(Mistake::NeighbourTest) && self.problem.target == Some(there) =>
            {
                self.end = Some(Ok(steps as i32));
                EventKind::Found
            }
            Ground::Open(there) => {
                if self.skips(there, steps, roll.map(|roll| here + roll), via.is_some()) {
                    EventKind::Seen
                } else {
                    let (roll, jumped) = (roll.map(|roll| roll as u8), via.is_some());
                    self.enqueue(Entry { cell: there, parent: self.in_hand, steps, roll, jumped });
                    EventKind::Enqueue
                }
            }
        };
        self.event = Event { kind, from: self.event.from, to: Some(to), roll, via };
    }

    /// The program's test of having been seen. `landed` is where the die put the token, before any jump.
    fn skips(&mut self, there: Cell, steps: u32, landed: Option<Cell>, jumped: bool) -> bool {
        let Spot { marked, distance, .. } = *self.spot(there);
        match (self.mistake, landed) {
            (Some(Mistake::MarkLanding), Some(landed)) => {
                mem::replace(&mut self.landed[landed as usize], true)
            }
            (Some(Mistake::OverwriteDistance), Some(landed)) => {
                let seen = mem::replace(&mut self.landed[landed as usize], true);
                self.landed[there as usize] |= !seen;
                seen
            }
            (Some(Mistake::NeverMark), _) => false,
            (Some(Mistake::UncheckedJump), _) => marked && !jumped,
            (Some(Mistake::SearchPerStart), _) => marked && distance <= steps,
            _ => marked,
        }
    }

    fn next_landing(&mut self, here: Cell) -> Landing {
        let index = self.next_move;
        let landing = match &self.problem.board {
            Board::Rectangle(rect) => moves::leap(rect, here, index, self.mistake),
            Board::Graph(graph) => graph.landing(here, index),
            Board::Snakes(track) => {
                let (landing, further_jumps) = moves::roll(track, here, index + 1, self.mistake);
                // An optional jump is two moves: staying, then jumping.
                self.stayed = self.makes(Mistake::OptionalJumps) && landing.via.is_some() && !self.stayed;
                if self.stayed {
                    return moves::roll_without_jump(here, index + 1);
                }
                self.work += further_jumps;
                self.end = (further_jumps > track.size).then_some(Err(Cutoff::EndlessJumps));
                landing
            }
        };
        self.next_move += 1;
        landing
    }

    fn enqueue(&mut self, new: Entry) {
        let Entry { cell, steps, .. } = new;
        let entry = self.enqueues();
        self.entries.push(new);
        self.queue.push_back(entry);
        let overwrites = self.overwrites();
        let marks = !self.makes(Mistake::LateMark);
        let spot = self.spot_mut(cell);
        if spot.times == 0 || overwrites {
            (spot.distance, spot.entry) = (steps, entry);
        }
        spot.marked |= marks;
        spot.times += 1;
        spot.waiting += 1;
    }

    fn enqueue_next_start(&mut self) {
        let cell = self.problem.starts[self.starts_enqueued];
        self.starts_enqueued += 1;
        self.enqueue(Entry { cell, parent: self.enqueues(), steps: 0, roll: None, jumped: false });
    }

    fn has_another_search(&self) -> bool {
        self.makes(Mistake::SearchPerStart) && self.starts_enqueued < self.problem.starts.len()
    }

    /// Whether each enqueue writes the square's distance, and not only its first.
    fn overwrites(&self) -> bool {
        matches!(
            self.mistake,
            Some(Mistake::NeverMark | Mistake::OverwriteDistance | Mistake::SearchPerStart)
        )
    }

    fn makes(&self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    fn spot(&self, cell: Cell) -> &Spot {
        &self.spots[self.spot_of[cell as usize] as usize]
    }

    /// Gives the square a spot of its own, if it has none.
    fn spot_mut(&mut self, cell: Cell) -> &mut Spot {
        let index = &mut self.spot_of[cell as usize];
        if *index == 0 {
            *index = self.spots.len() as u32;
            self.spots.push(Spot { cell, ..Spot::default() });
        }
        &mut self.spots[*index as usize]
    }

    fn is_between_squares(&self) -> bool {
        self.next_move == self.move_count
    }
}
