//! The recording, stopped at one tick.

use std::ops::Range;

use fixedbitset::FixedBitSet;

use super::{Mark, Picture, State};
use crate::board::{Board, Cell};
use crate::search::recording::Recording;

/// Ticks are grouped into at most 2 to this power of buckets, so that a pixel seldom needs a binary search.
const BUCKET_BITS: u32 = 12;

pub(crate) struct Still<'a> {
    recording: &'a Recording,
    on_a_path: Option<&'a FixedBitSet>,
    tick: u32,
    layer: u32,
    queue: Range<u32>,
    bucket_shift: u32,
    /// For each bucket: the distance found at its first tick, and the last tick that finds that distance.
    buckets: Vec<(u32, u32)>,
}

impl<'a> Still<'a> {
    pub fn new(recording: &'a Recording, tick: u32, on_a_path: Option<&'a FixedBitSet>) -> Self {
        let bucket_shift = (u32::BITS - tick.leading_zeros()).saturating_sub(BUCKET_BITS);
        let mut distance = 0;
        let bucket = |index: u32| {
            while recording.layer_tick(distance) < index << bucket_shift {
                distance += 1;
            }
            (distance, recording.layer_tick(distance))
        };
        Self {
            recording,
            on_a_path,
            tick,
            layer: recording.layer_at(tick),
            queue: recording.taken(tick)..recording.visited(tick),
            bucket_shift,
            buckets: (0..=tick >> bucket_shift).map(bucket).collect(),
        }
    }
}

impl Picture for Still<'_> {
    fn board(&self) -> &Board {
        self.recording.board()
    }

    fn layer(&self) -> u32 {
        self.layer
    }

    #[inline]
    fn distance(&self, cell: Cell) -> Option<u32> {
        let found_at = self.recording.found_at(cell).filter(|&found_at| found_at <= self.tick)?;
        let (distance, last_tick) = self.buckets[(found_at >> self.bucket_shift) as usize];
        Some(if found_at <= last_tick { distance } else { self.recording.distance_found_at(found_at) })
    }

    fn mark(&self, cell: Cell) -> Mark {
        let recording = self.recording;
        let is_waiting =
            self.waiting().next().is_some_and(|head| recording.found_at(head) <= recording.found_at(cell));
        let state = match is_waiting {
            false => State::Done,
            true if self.distance(cell) == Some(self.layer) => State::Frontier,
            true => State::Next,
        };
        Mark {
            state,
            parent: recording.parent(cell).map(|(parent, _)| parent),
            on_a_shortest_path: self.on_a_path.is_some_and(|cells| cells.contains(cell as usize)),
            times: 1,
        }
    }

    fn waiting(&self) -> impl Iterator<Item = Cell> {
        self.recording.order()[self.queue.start as usize..self.queue.end as usize].iter().copied()
    }
}
