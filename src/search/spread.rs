//! The inner loop of the search, and the two arrays that it fills.

use std::ops::Range;

use crate::Problem;
use crate::board::{Board, Cell};

const UNSEEN: u32 = u32::MAX;
/// A wall or the fence. Like `UNSEEN`, it is later than any tick.
pub(super) const BLOCKED: u32 = u32::MAX - 1;

/// Which cells have entered the queue, and when.
#[derive(Debug)]
pub(super) struct Arrivals {
    /// The cells as they were enqueued, and then spare slots: a `push` in the inner loop would halve its speed.
    pub order: Vec<Cell>,
    /// How many cells were enqueued.
    pub found: usize,
    /// By cell: the tick that enqueued it.
    pub found_at: Vec<u32>,
}

impl Arrivals {
    /// Fills in about `budget` more cells of `found_at`. On the largest board, all at once would stall a page.
    pub fn lay_out(&mut self, problem: &Problem, budget: usize) {
        let (cells, done) = (problem.board.cell_count(), self.found_at.len());
        match &problem.board {
            Board::Snakes(_) => pad(&mut self.found_at, cells),
            Board::Rectangle(rect) => {
                let first_row = if done == 0 { 0 } else { rect.row_col(done as Cell - 1).0 + 1 };
                let end_row = rect.rows.min(first_row + 1 + (budget / rect.cols as usize) as u32);
                for row in first_row..end_row {
                    let row_start = rect.cell(row, 0) as usize;
                    self.found_at.resize(row_start, BLOCKED);
                    pad(&mut self.found_at, row_start + rect.cols as usize);
                    if !rect.walls.is_empty() {
                        for col in (0..rect.cols).filter(|&col| rect.is_wall(row, col)) {
                            self.found_at[row_start + col as usize] = BLOCKED;
                        }
                    }
                }
                if end_row == rect.rows {
                    self.found_at.resize(cells, BLOCKED);
                }
            }
        }
        let starts_before = |end: usize| problem.starts.partition_point(|&cell| (cell as usize) < end);
        for &start in &problem.starts[starts_before(done)..starts_before(self.found_at.len())] {
            self.found_at[start as usize] = 0;
        }
    }
}

/// Lengthens with `UNSEEN`, by copying. In wasm, `resize` writes one item at a time.
fn pad(items: &mut Vec<u32>, length: usize) {
    static RUN: [u32; 256] = [UNSEEN; 256];
    while items.len() < length {
        items.extend_from_slice(&RUN[..RUN.len().min(length - items.len())]);
    }
}

/// How the moves of a square are tried.
#[derive(Debug)]
pub(super) enum Spreader {
    /// By adding to its cell, on a board with a fence.
    Fenced(Places),
    /// By asking the board.
    General,
}

/// Four or eight moves, as places in the run of cells that has the square in hand at its middle.
#[derive(Debug)]
pub(super) struct Places {
    places: [usize; 8],
    count: u32,
    middle: usize,
}

impl Spreader {
    pub fn new(board: &Board) -> Self {
        let Board::Rectangle(rect) = board else { return Self::General };
        let Some(differences) = rect.fenced_moves() else { return Self::General };
        // Each move has its opposite, so the run reaches as far back as forward.
        let middle = differences.iter().copied().fold(0, i32::max);
        let places = differences.map(|difference| (middle + difference) as usize);
        Self::Fenced(Places { places, count: board.move_count(), middle: middle as usize })
    }

    /// Tries all moves of the squares with these ranks.
    pub fn expand(&self, board: &Board, arrivals: &mut Arrivals, ranks: Range<u32>) {
        let most =
            (arrivals.found + ranks.len() * board.move_count() as usize).min(arrivals.order.capacity());
        pad(&mut arrivals.order, most);
        let Arrivals { order, found, found_at } = arrivals;
        *found = match self {
            Self::Fenced(places) => expand_fenced(places, order, *found, found_at, ranks),
            Self::General => expand_general(board, order, *found, found_at, ranks),
        };
    }
}

/// Returns the new number of cells found. It is not inlined, so that the loop has the registers to itself.
#[inline(never)]
fn expand_fenced(
    &Places { places, count, middle }: &Places,
    order: &mut [Cell],
    mut found: usize,
    found_at: &mut [u32],
    ranks: Range<u32>,
) -> usize {
    // The wasm is compiled for size, which unrolls no loop by itself.
    macro_rules! unrolled {
        (for $index:ident in [$($value:literal),*] $body:block) => { $({ let $index = $value; $body })* };
    }
    let run = 2 * middle + 1;
    // With this known, one bounds check serves all the moves of a square.
    unrolled!(for index in [0, 1, 2, 3, 4, 5, 6, 7] {
        assert!(places[index] < run);
    });
    for rank in ranks {
        let first_cell = order[rank as usize] as usize - middle;
        let around = &mut found_at[first_cell..][..run];
        let first_tick = rank * (count + 1) + 2;
        unrolled!(for index in [0, 1, 2, 3, 4, 5, 6, 7] {
            if (index < 4 || count == 8) && around[places[index]] == UNSEEN {
                around[places[index]] = first_tick + index as u32;
                order[found] = (first_cell + places[index]) as Cell;
                found += 1;
            }
        });
    }
    found
}

fn expand_general(
    board: &Board,
    order: &mut [Cell],
    mut found: usize,
    found_at: &mut [u32],
    ranks: Range<u32>,
) -> usize {
    let ticks_per_square = board.move_count() + 1;
    for rank in ranks {
        board.for_each_move(order[rank as usize], &mut |index, there| {
            if found_at[there as usize] == UNSEEN {
                found_at[there as usize] = rank * ticks_per_square + 2 + index;
                order[found] = there;
                found += 1;
            }
        });
    }
    found
}
