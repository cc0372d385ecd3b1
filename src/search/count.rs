//! Counting shortest paths exactly. Between opposite corners the count passes 128 bits at side 179.
//!
//! The count runs backwards from the target, so it visits only squares on a shortest path, and keeps only two layers
//! of them. The numbers of a layer lie in one array: allocating each would cost more than adding them.

use fixedbitset::FixedBitSet;

use super::recording::Recording;
use crate::board::{Board, Cell};
use crate::memory::{self, OutOfMemory};

/// It leaves room in a `u64` for a carry.
pub(crate) const DIGIT_BITS: u32 = 60;

/// Squares of one layer, each with the number of ways from it to the target.
#[derive(Debug, Default)]
struct Tally {
    cells: Vec<Cell>,
    /// `width` digits to each cell, the lowest first.
    digits: Vec<u64>,
    width: usize,
    /// Whether some number uses its highest digit, so that sums of these need one more.
    is_full: bool,
}

impl Tally {
    fn push_zero(&mut self, cell: Cell) {
        self.cells.push(cell);
        self.digits.resize(self.digits.len() + self.width, 0);
    }

    fn add(&mut self, place: usize, ways: &[u64]) {
        let sum = &mut self.digits[place * self.width..][..self.width];
        let mut carry = 0;
        for (digit, added) in sum.iter_mut().zip(ways) {
            carry += *digit + added;
            *digit = carry & ((1 << DIGIT_BITS) - 1);
            carry >>= DIGIT_BITS;
        }
        let highest = &mut sum[self.width - 1];
        *highest += carry;
        self.is_full |= *highest != 0;
    }
}

#[derive(Debug)]
pub(crate) struct PathCount {
    /// By cell: whether it lies on some shortest path. Whole once `total` is known.
    pub on_a_path: FixedBitSet,
    layer: u32,
    /// The squares of `layer` not yet passed on.
    ways: Tally,
    /// The layer before, while it is summed.
    nearer: Tally,
    /// Where a square is in `nearer`, by how many ticks before its layer began it was found.
    places: Vec<u32>,
}

impl PathCount {
    /// The recording must be complete.
    pub fn new(recording: &Recording) -> Self {
        let mut count = Self {
            on_a_path: FixedBitSet::with_capacity(recording.board().cell_count()),
            layer: 0,
            ways: Tally { width: 1, ..Tally::default() },
            nearer: Tally { width: 2, ..Tally::default() },
            places: Vec::new(),
        };
        if let Some(target) = recording.problem.target.filter(|&cell| recording.found_at(cell).is_some()) {
            count.layer = recording.layer_count() - 1;
            count.on_a_path.insert(target as usize);
            count.ways.push_zero(target);
            count.ways.add(0, &[1]);
        }
        count
    }

    /// Counts further, through at most `budget` squares.
    pub fn advance(&mut self, recording: &Recording, budget: u32) -> Result<(), OutOfMemory> {
        for _ in 0..budget {
            if self.layer == 0 {
                break;
            }
            self.make_room(recording)?;
            match self.ways.cells.pop() {
                Some(cell) => self.pass_on(recording, cell),
                None => {
                    std::mem::swap(&mut self.ways, &mut self.nearer);
                    self.nearer.digits.clear();
                    self.nearer.width = self.ways.width + usize::from(self.ways.is_full);
                    self.nearer.is_full = false;
                    self.layer -= 1;
                }
            }
        }
        Ok(())
    }

    /// For passing on the next square. On a track more squares may lead to it, but a track is small.
    fn make_room(&mut self, recording: &Recording) -> Result<(), OutOfMemory> {
        let Some(&cell) = self.ways.cells.last() else { return Ok(()) };
        let origins = match recording.board() {
            Board::Graph(graph) => graph.origins(cell).len().min(recording.layer_ranks(self.layer - 1).len()),
            board => board.move_count(cell) as usize,
        };
        let ages = recording.layer_tick(self.layer - 1) - recording.layer_tick(self.layer.saturating_sub(2));
        let more_places = (ages as usize + 1).saturating_sub(self.places.len());
        memory::reserve(&mut self.places, more_places)?;
        memory::reserve(&mut self.nearer.cells, origins)?;
        memory::reserve(&mut self.nearer.digits, origins * self.nearer.width)
    }

    /// Adds the ways of the square just popped to each square of the layer before that leads to it.
    fn pass_on(&mut self, recording: &Recording, cell: Cell) {
        let ways = &self.ways.digits[self.ways.cells.len() * self.ways.width..][..self.ways.width];
        let nearer_found_by = recording.layer_tick(self.layer - 1);
        recording.board().for_each_origin(cell, |origin| {
            // No origin is more than one layer nearer, so all that were found by then are in that layer.
            let Some(tick) = recording.found_at(origin).filter(|&tick| tick <= nearer_found_by) else {
                return;
            };
            let age = (nearer_found_by - tick) as usize;
            let is_new = !self.on_a_path.put(origin as usize);
            // All starts have the same age, so they share one place, which ends up holding the total.
            if is_new && (tick > 0 || self.nearer.cells.is_empty()) {
                if self.places.len() <= age {
                    self.places.resize(age + 1, 0);
                }
                self.places[age] = self.nearer.cells.len() as u32;
                self.nearer.push_zero(origin);
            }
            self.nearer.add(self.places[age] as usize, ways);
        });
    }

    /// How many layers are still to count.
    pub fn layers_left(&self) -> u32 {
        self.layer
    }

    /// The digits of the count, the lowest first, once it is known.
    pub fn total(&self) -> Option<&[u64]> {
        (self.layer == 0).then_some(&self.ways.digits)
    }
}
