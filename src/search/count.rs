//! Counting shortest paths exactly. Between opposite corners the count passes 128 bits at side 179.
//!
//! The count runs backwards from the target, so big numbers are added only for squares on a shortest path, and only
//! two layers of them are kept.

use fixedbitset::FixedBitSet;
use num_bigint::BigUint;

use super::recording::Recording;

#[derive(Debug)]
pub(crate) struct PathCount {
    /// By cell: whether it lies on some shortest path. Whole once `total` is known.
    pub on_a_path: FixedBitSet,
    layer: u32,
    /// For each square of `layer` not yet passed on, in queue order: the ways from it to the target.
    ways: Vec<BigUint>,
    /// The same for the layer before, while it is summed.
    nearer_ways: Vec<BigUint>,
}

impl PathCount {
    /// The recording must be complete.
    pub fn new(recording: &Recording) -> Self {
        let mut on_a_path = FixedBitSet::with_capacity(recording.board().cell_count());
        let (mut layer, mut ways) = (0, vec![BigUint::ZERO]);
        if let Some(target) = recording.problem.target
            && let Some(rank) = recording.rank(target)
        {
            layer = recording.layer_count() - 1;
            ways.resize((rank - recording.layer_ranks(layer).start) as usize + 1, BigUint::ZERO);
            ways[(rank - recording.layer_ranks(layer).start) as usize] = 1_u32.into();
            on_a_path.insert(target as usize);
        }
        Self { on_a_path, layer, ways, nearer_ways: Vec::new() }
    }

    /// Counts further, through at most `budget` squares.
    pub fn advance(&mut self, recording: &Recording, budget: u32) {
        for _ in 0..budget {
            if self.layer == 0 {
                return;
            }
            match self.ways.pop() {
                Some(ways) if ways == BigUint::ZERO => {}
                Some(ways) => self.pass_on(recording, &ways),
                None => {
                    std::mem::swap(&mut self.ways, &mut self.nearer_ways);
                    self.layer -= 1;
                }
            }
        }
    }

    /// Adds the ways of the square just popped to each square of the layer before that leads to it.
    fn pass_on(&mut self, recording: &Recording, ways: &BigUint) {
        let nearer = recording.layer_ranks(self.layer - 1);
        let cell = recording.order()[nearer.end as usize + self.ways.len()];
        let nearer_found_by = recording.layer_tick(self.layer - 1);
        recording.board().for_each_origin(cell, |origin| {
            // No origin is more than one layer nearer, so all that were found by then are in that layer.
            let Some(tick) = recording.found_at(origin).filter(|&tick| tick <= nearer_found_by) else {
                return;
            };
            let index = recording.found_among(nearer.clone(), tick) as usize - 1;
            if self.nearer_ways.len() <= index {
                self.nearer_ways.resize(index + 1, BigUint::ZERO);
            }
            self.nearer_ways[index] += ways;
            self.on_a_path.insert(origin as usize);
        });
    }

    /// How many layers are still to count.
    pub fn layers_left(&self) -> u32 {
        self.layer
    }

    pub fn total(&self) -> Option<&BigUint> {
        self.ways.first().filter(|_| self.layer == 0)
    }
}
