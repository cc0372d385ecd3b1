//! The searches that are taught after the plain one: regions, from both ends, and 0-1 search.
//!
//! All three take squares from a queue and try their moves, with the ticks of the plain search, so equal ticks are
//! equal work. They share that machinery and one [`Trace`]. Each has a file that says what its tick does.

mod both_ends;
mod regions;
#[cfg(test)]
mod tests;
mod view;
mod zero_one;

use std::collections::{HashSet, VecDeque};

use crate::board::{Board, Cell, Edge, Ground, Landing};
use crate::keyword::keywords;
use crate::trace::Queued;
use crate::{Error, Event, EventKind, Grain, Problem, memory};

keywords! {
    pub(crate) enum VariantName as "search" {
        Regions = "regions",
        BothEnds = "both-ends",
        ZeroOne = "zero-one",
    }
}

impl VariantName {
    pub fn applies_to(self, problem: &Problem) -> bool {
        match self {
            Self::Regions => !matches!(problem.board, Board::Snakes(_)),
            Self::BothEnds => problem.starts.len() == 1 && problem.target.is_some(),
            Self::ZeroOne => matches!(problem.board, Board::Graph(_)),
        }
    }
}

/// What is known of a square that is reached.
#[derive(Clone, Copy)]
struct Spot {
    /// From where its group began; in 0-1 search, the cost.
    distance: u32,
    parent: Option<Cell>,
    /// Its region, or its wave: 0 from the start and 1 from the target.
    group: u32,
    enqueues: u8,
    is_taken: bool,
}

pub(crate) struct Variant {
    pub problem: Problem,
    pub name: VariantName,
    tick: u32,
    event: Event,
    is_done: bool,
    /// The coarsest grain that stops at this tick.
    pub grain: Grain,
    /// By cell.
    spots: Vec<Option<Spot>>,
    /// How many squares each group has.
    sizes: Vec<u32>,
    /// The second is only for the wave from the target.
    queues: [VecDeque<Queued>; 2],
    /// The queue whose turn it is.
    side: usize,
    /// The entry that was taken last, and the moves that it has yet to try.
    hand: Queued,
    moves: VecDeque<Landing>,
    enqueues: u32,
    farthest: u32,
    /// For regions: how many squares the scan has passed.
    scanned: u32,
    /// For 0-1 search: the moves that cost nothing.
    free: HashSet<Edge>,
}

impl Variant {
    /// At tick 0. The search must apply to the problem.
    pub fn new(problem: Problem, name: VariantName) -> Result<Self, Error> {
        let board = &problem.board;
        let mut search = Self {
            name,
            tick: 0,
            event: Event::without_move(EventKind::Start, None),
            is_done: false,
            grain: Grain::Layer,
            spots: memory::filled(None, board.cell_count()).map_err(|lack| lack.on(board))?,
            sizes: Vec::new(),
            queues: Default::default(),
            side: 0,
            hand: Queued { cell: problem.starts[0], distance: 0 },
            moves: VecDeque::new(),
            enqueues: 0,
            farthest: 0,
            scanned: 0,
            free: HashSet::new(),
            problem,
        };
        match name {
            VariantName::Regions => search.begin_region(search.problem.starts[0]),
            VariantName::BothEnds => search.begin_waves(),
            VariantName::ZeroOne => search.begin_zero_one(),
        }
        Ok(search)
    }

    /// Makes one tick. It must not be done yet.
    pub fn step(&mut self) {
        self.tick += 1;
        match self.name {
            VariantName::Regions => self.step_regions(),
            VariantName::BothEnds => self.step_waves(),
            VariantName::ZeroOne => self.step_zero_one(),
        }
    }

    fn spot(&self, cell: Cell) -> Option<Spot> {
        *self.spots.get(cell as usize)?
    }

    /// Marks a square as one of a group, and gives its entry for a queue.
    fn reach(&mut self, cell: Cell, distance: u32, parent: Option<Cell>, group: usize) -> Queued {
        let enqueues = self.spot(cell).map_or(0, |spot| spot.enqueues) + 1;
        self.spots[cell as usize] =
            Some(Spot { distance, parent, group: group as u32, enqueues, is_taken: false });
        if group == self.sizes.len() {
            self.sizes.push(0);
        }
        self.sizes[group] += u32::from(enqueues == 1);
        self.enqueues += 1;
        Queued { cell, distance }
    }

    /// Takes the head of the queue whose turn it is, and lists its moves.
    fn take(&mut self) {
        let Some(head) = self.queues[self.side].pop_front() else { return };
        let board = &self.problem.board;
        self.hand = head;
        self.farthest = self.farthest.max(head.distance);
        self.moves.extend((0..board.move_count(head.cell)).map(|index| board.landing(head.cell, index)));
        self.event = Event::without_move(EventKind::Take, Some(board.square(head.cell)));
        if let Some(spot) = &mut self.spots[head.cell as usize] {
            spot.is_taken = true;
        }
    }

    /// Tries a move of the square in hand. If it rests on a square, `arrive` says what comes of that.
    fn try_move(&mut self, landing: Landing, arrive: fn(&mut Self, Cell) -> EventKind) {
        let kind = match landing.ground {
            Ground::OffBoard => EventKind::OffBoard,
            Ground::Wall => EventKind::Wall,
            Ground::Open(there) => arrive(self, there),
        };
        self.event =
            Event { kind, from: self.event.from, to: Some(landing.to), roll: landing.roll, via: landing.via };
    }

    /// The plain search's rule: a square that is new joins the back of the queue, in the group of the square in hand.
    fn enqueue_if_new(&mut self, there: Cell) -> EventKind {
        if self.spot(there).is_some() {
            return EventKind::Seen;
        }
        let group = self.spot(self.hand.cell).map_or(0, |spot| spot.group);
        let entry = self.reach(there, self.hand.distance + 1, Some(self.hand.cell), group as usize);
        self.queues[self.side].push_back(entry);
        EventKind::Enqueue
    }

    /// How much is over once the square in hand has made a tick: that move, its turn, or its layer.
    fn grain_reached(&self) -> Grain {
        if !self.moves.is_empty() {
            Grain::Move
        } else if self.queues[self.side].front().is_some_and(|head| head.distance == self.hand.distance) {
            Grain::Square
        } else {
            Grain::Layer
        }
    }
}
