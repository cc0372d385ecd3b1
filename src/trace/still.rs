//! The recording, stopped at one tick.

use std::ops::Range;

use fixedbitset::FixedBitSet;

use super::{Mark, Queued, State, Stop, Trace};
use crate::board::{Board, Cell};
use crate::search::recording::Recording;
use crate::search::territory::Territories;
use crate::{Event, EventKind};

/// A square's distance follows from the tick that found it. Looking that up by binary search for every pixel is too
/// slow, so ticks are cut into equal buckets, about this many to a layer, and each bucket notes its first distance.
const BUCKETS_PER_LAYER: u32 = 8;
const MOST_BUCKETS: u32 = 1 << 15;

pub(crate) struct Still<'a> {
    recording: &'a Recording,
    on_a_path: Option<&'a FixedBitSet>,
    territories: Option<&'a Territories>,
    tick: u32,
    layer: u32,
    queue: Range<u32>,
    bucket_shift: u32,
    /// For each bucket and one more: the distance found at its first tick. Empty until `for_pixels`.
    buckets: Vec<u32>,
}

impl<'a> Still<'a> {
    pub fn new(recording: &'a Recording, tick: u32, on_a_path: Option<&'a FixedBitSet>) -> Self {
        Self {
            recording,
            on_a_path,
            territories: None,
            tick,
            layer: recording.layer_at(tick),
            queue: recording.taken(tick)..recording.visited(tick),
            bucket_shift: 0,
            buckets: Vec::new(),
        }
    }

    /// Prepares to be asked for a great many distances.
    pub fn for_pixels(self) -> Self {
        let ticks_per_bucket = self.tick / ((self.layer + 1) * BUCKETS_PER_LAYER).min(MOST_BUCKETS);
        let bucket_shift = u32::BITS - ticks_per_bucket.leading_zeros();
        // Each layer takes at least one square's ticks.
        let most_layers_per_bucket = (1 << bucket_shift) / self.recording.shortest_turn() + 1;
        let mut distance = 0;
        let bucket = |index: u32| {
            let most = (distance + most_layers_per_bucket).min(self.layer + 1);
            distance = distance_within(self.recording, distance, most, index << bucket_shift);
            distance
        };
        Self { bucket_shift, buckets: (0..=(self.tick >> bucket_shift) + 1).map(bucket).collect(), ..self }
    }

    pub fn with_territories(self, territories: Option<&'a Territories>) -> Self {
        Self { territories, ..self }
    }
}

/// The distance that a tick finds, which is known to be from `least` to `most`.
#[inline(always)]
fn distance_within(recording: &Recording, mut least: u32, mut most: u32, tick: u32) -> u32 {
    while least < most {
        let middle = (least + most) / 2;
        if recording.layer_tick(middle) < tick { least = middle + 1 } else { most = middle }
    }
    least
}

/// The last `most` stops of the way by which the recording found a cell; none if it has not.
pub(crate) fn stops_to(recording: &Recording, cell: Cell, most: usize) -> Vec<Stop> {
    let stop = |cell| {
        let landing = recording.parent(cell).map(|(parent, index)| recording.board().landing(parent, index));
        let (roll, via) = landing.map_or((None, None), |landing| (landing.roll, landing.via));
        Stop { cell, roll, via }
    };
    let mut stops: Vec<_> = recording.way_back(cell).take(most).map(stop).collect();
    stops.reverse();
    stops
}

impl Trace for Still<'_> {
    fn board(&self) -> &Board {
        self.recording.board()
    }

    fn tick(&self) -> u32 {
        self.tick
    }

    fn is_done(&self) -> bool {
        self.recording.is_end(self.tick)
    }

    fn event(&self) -> Event {
        self.recording.event(self.tick)
    }

    fn layer(&self) -> u32 {
        self.layer
    }

    fn enqueues(&self) -> u32 {
        self.queue.end
    }

    fn queue_len(&self) -> u32 {
        self.queue.len() as u32
    }

    fn queued(&self, place: u32) -> Option<Queued> {
        let cell = self.recording.order()[self.queue.clone().nth(place as usize)? as usize];
        Some(Queued { cell, distance: self.distance(cell)? })
    }

    fn queue_split(&self) -> Option<u32> {
        let layer_end = self.recording.layer_ranks(self.layer).end;
        let split = if self.queue.start < layer_end { layer_end } else { self.queue.end };
        (!self.queue.is_empty()).then(|| split - self.queue.start)
    }

    fn place_in_queue(&self, cell: Cell) -> Option<u32> {
        self.recording.rank(cell).filter(|rank| self.queue.contains(rank)).map(|rank| rank - self.queue.start)
    }

    fn route(&self) -> Vec<Stop> {
        match self.recording.problem.target {
            Some(target) if self.event().kind == EventKind::Found => {
                stops_to(self.recording, target, usize::MAX)
            }
            _ => Vec::new(),
        }
    }

    #[inline(always)]
    fn distance(&self, cell: Cell) -> Option<u32> {
        let found_at = self.recording.found_at(cell).filter(|&found_at| found_at <= self.tick)?;
        let bucket = (found_at >> self.bucket_shift) as usize;
        let (least, most) = match self.buckets.is_empty() {
            true => (0, self.layer + 1),
            false => (self.buckets[bucket], self.buckets[bucket + 1]),
        };
        Some(distance_within(self.recording, least, most, found_at))
    }

    fn mark(&self, cell: Cell) -> Mark {
        let recording = self.recording;
        // The starts share a tick, and wait in the order of their cells.
        let turn = |cell: Cell| (recording.found_at(cell), cell);
        let is_waiting = self.waiting().next().is_some_and(|head| turn(head) <= turn(cell));
        let state = match is_waiting {
            false => State::Done,
            true if self.distance(cell) == Some(self.layer) => State::Frontier,
            true => State::Next,
        };
        Mark {
            state,
            parent: recording.parent(cell).map(|(parent, _)| parent),
            on_a_shortest_path: self.is_on_a_shortest_path(cell),
            times: 1,
        }
    }

    #[inline(always)]
    fn is_on_a_shortest_path(&self, cell: Cell) -> bool {
        self.on_a_path.is_some_and(|cells| cells.contains(cell as usize))
    }

    #[inline(always)]
    fn start_of(&self, cell: Cell) -> u32 {
        self.territories.map_or(0, |territories| territories.start_of(cell))
    }

    fn waiting(&self) -> impl Iterator<Item = Cell> {
        self.recording.order()[self.queue.start as usize..self.queue.end as usize].iter().copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Position, Problem};

    #[test]
    fn distances_for_pixels_are_right_with_many_layers_to_a_bucket() {
        // One corridor winds through the board, so each layer is one square.
        let is_wall = |row: i64, col: i64| row % 2 == 1 && col != if row % 4 == 1 { 400 } else { 0 };
        let squares = (0..401).flat_map(|row| (0..401).map(move |col| (row, col)));
        let problem =
            Problem::grid(401, 401).walls(squares.filter(|&(row, col)| is_wall(row, col))).build().unwrap();
        let mut recording = Recording::new(problem).unwrap();
        let end = recording.reach(Position::End);
        for tick in [0, 7, end / 3, end] {
            let still = Still::new(&recording, tick, None).for_pixels();
            let visited = recording.visited(tick);
            for (rank, &cell) in (0..).zip(recording.order()) {
                assert_eq!(still.distance(cell), (rank < visited).then_some(rank));
            }
        }
    }
}
