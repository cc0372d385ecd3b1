//! What can be seen of these searches between two ticks.

use serde::Serialize;

use super::{Variant, VariantName};
use crate::board::{Board, Cell};
use crate::trace::{Mark, Queued, State, Stop, Trace};
use crate::{Event, EventKind};

/// A board can have half a million regions.
const MOST_SIZES_LISTED: usize = 100;

/// What their sentences need, beyond what any trace tells. A *group* is a region, or a wave.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct VariantFacts {
    /// How many groups have begun.
    groups: u32,
    /// How many squares the first of them have, the latest, and the largest.
    sizes: Vec<u32>,
    latest_size: u32,
    largest_size: u32,
    /// How many of the queue's entries are of the first queue. The rest are of the wave from the target.
    first_queue_length: u32,
    /// Whether this tick tried a free edge.
    is_free: bool,
    /// Whether the node in hand was reached more cheaply while this entry waited.
    is_outdated: bool,
}

impl Variant {
    pub fn facts(&self) -> VariantFacts {
        let tried = self.event.to.and_then(|square| self.board().cell(square));
        VariantFacts {
            groups: self.sizes.len() as u32,
            sizes: self.sizes.iter().copied().take(MOST_SIZES_LISTED).collect(),
            latest_size: self.sizes.last().copied().unwrap_or(0),
            largest_size: self.sizes.iter().copied().max().unwrap_or(0),
            first_queue_length: self.queues[0].len() as u32,
            is_free: tried.is_some_and(|there| self.cost(self.hand.cell, there) == 0),
            is_outdated: self.is_hand_outdated(),
        }
    }

    /// The cells from this one back to where its group began.
    pub(super) fn way_back(&self, from: Cell) -> Vec<Cell> {
        std::iter::successors(Some(from), |&cell| self.spot(cell)?.parent).collect()
    }

    /// The distance that a queue is expanding: of its head, unless a square of that queue is trying its moves.
    fn expanding(&self, side: usize) -> u32 {
        match self.queues[side].front() {
            Some(head) if side != self.side || self.moves.is_empty() => head.distance,
            _ => self.hand.distance,
        }
    }
}

/// The stop on `to`, with the first roll that leads there.
fn stop_after(board: &Board, from: Cell, to: Cell) -> Stop {
    let mut landings = (0..board.move_count(from)).map(|index| board.landing(from, index));
    let landing = landings.find(|landing| landing.to == board.square(to));
    let (roll, via) = landing.map_or((None, None), |landing| (landing.roll, landing.via));
    Stop { cell: to, roll, via }
}

impl Trace for Variant {
    fn board(&self) -> &Board {
        &self.problem.board
    }

    fn tick(&self) -> u32 {
        self.tick
    }

    fn is_done(&self) -> bool {
        self.is_done
    }

    fn event(&self) -> Event {
        self.event
    }

    /// Regions count their layers anew each time. For the others it only scales the colours.
    fn layer(&self) -> u32 {
        match self.name {
            VariantName::Regions => self.expanding(0),
            VariantName::BothEnds | VariantName::ZeroOne => self.farthest,
        }
    }

    fn enqueues(&self) -> u32 {
        self.enqueues
    }

    fn queue_len(&self) -> u32 {
        (self.queues[0].len() + self.queues[1].len()) as u32
    }

    fn queued(&self, place: u32) -> Option<Queued> {
        let [first, second] = &self.queues;
        first.get(place as usize).or_else(|| second.get(place as usize - first.len())).copied()
    }

    fn waiting(&self) -> impl Iterator<Item = Cell> {
        self.queue().map(|entry| entry.cell)
    }

    fn distance(&self, cell: Cell) -> Option<u32> {
        Some(self.spot(cell)?.distance)
    }

    fn mark(&self, cell: Cell) -> Mark {
        let spot = self.spot(cell);
        let side = if self.name == VariantName::BothEnds { self.start_of(cell) as usize } else { 0 };
        let state = match spot {
            None => State::Unseen,
            Some(spot) if spot.is_taken => State::Done,
            Some(spot) if spot.distance <= self.expanding(side) => State::Frontier,
            Some(_) => State::Next,
        };
        let times = spot.map_or(0, |spot| spot.enqueues.into());
        Mark { state, parent: spot.and_then(|spot| spot.parent), on_a_shortest_path: false, times }
    }

    fn start_of(&self, cell: Cell) -> u32 {
        self.spot(cell).map_or(0, |spot| spot.group)
    }

    fn route(&self) -> Vec<Stop> {
        if self.event.kind != EventKind::Found {
            return Vec::new();
        }
        let cells = match self.name {
            VariantName::BothEnds => self.way_through_meeting(),
            _ => self.way_back(self.hand.cell).into_iter().rev().collect(),
        };
        let mut stops = vec![Stop { cell: cells[0], roll: None, via: None }];
        stops.extend(cells.windows(2).map(|pair| stop_after(self.board(), pair[0], pair[1])));
        stops
    }
}
