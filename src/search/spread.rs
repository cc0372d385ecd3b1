//! The inner loop of the search, and the two arrays that it fills.

use std::ops::Range;

use super::band::{Band, UNSEEN, pad};
use crate::board::{Board, Cell, Graph};

/// Which cells have entered the queue, and when.
#[derive(Debug)]
pub(super) struct Arrivals {
    /// The cells as they were enqueued, and then spare slots: a `push` in the inner loop would halve its speed.
    pub order: Vec<Cell>,
    /// How many cells were enqueued.
    pub found: usize,
    pub band: Band,
}

/// How the moves of a square are tried.
#[derive(Debug)]
pub(super) enum Spreader {
    /// By adding to its cell, on a board with a fence.
    Fenced(Places),
    /// By asking the board, or by reading a graph's lists.
    General,
}

/// Four or eight moves, as places in the run of cells that has the square in hand at its middle.
#[derive(Debug)]
pub(super) struct Places {
    places: [usize; 8],
    middle: usize,
}

impl Spreader {
    pub fn new(board: &Board) -> Self {
        let Board::Rectangle(rect) = board else { return Self::General };
        let Some(differences) = rect.fenced_moves() else { return Self::General };
        // Each move has its opposite, so the run reaches as far back as forward.
        let middle = differences.iter().copied().fold(0, i32::max);
        let places = differences.map(|difference| (middle + difference) as usize);
        Self::Fenced(Places { places, middle: middle as usize })
    }

    /// Tries all moves of the squares with these ranks. The first of them leaves the queue after `first_tick`.
    pub fn expand(&self, board: &Board, arrivals: &mut Arrivals, ranks: Range<u32>, first_tick: u32) {
        // There are at most as many new squares as moves, and off a graph all squares have as many as cell 0.
        let most = match board {
            Board::Graph(_) => usize::MAX,
            _ => arrivals.found + ranks.len() * board.move_count(0) as usize,
        };
        let length = most.min(arrivals.order.capacity());
        pad(&mut arrivals.order, length);
        let Arrivals { order, found, band } = arrivals;
        *found = match (self, board) {
            (Self::Fenced(places), _) if board.move_count(0) == 8 => {
                expand_fenced::<8>(places, order, *found, band, ranks)
            }
            (Self::Fenced(places), _) => expand_fenced::<4>(places, order, *found, band, ranks),
            (Self::General, Board::Graph(graph)) => {
                expand_graph(graph, order, *found, &mut band.ticks, ranks, first_tick)
            }
            (Self::General, _) => expand_general(board, order, *found, band, ranks),
        };
    }
}

/// Returns the new number of cells found. It is not inlined, so that the loop has the registers to itself.
#[inline(never)]
fn expand_fenced<const MOVES: usize>(
    &Places { places, middle }: &Places,
    order: &mut [Cell],
    mut found: usize,
    band: &mut Band,
    ranks: Range<u32>,
) -> usize {
    // The wasm is compiled for size, which unrolls no loop by itself.
    macro_rules! unrolled {
        (for $index:ident in [$($value:literal),*] $body:block) => { $({ let $index = $value; $body })* };
    }
    let (run, ticks, band_start) = (2 * middle + 1, &mut band.ticks[..], band.first_cell);
    // With this known, one bounds check serves all the moves of a square.
    unrolled!(for index in [0, 1, 2, 3, 4, 5, 6, 7] {
        assert!(places[index] < run);
    });
    for rank in ranks {
        let first_cell = order[rank as usize] as usize - middle;
        let around = &mut ticks[first_cell - band_start..][..run];
        let first_tick = rank * (MOVES as u32 + 1) + 2;
        unrolled!(for index in [0, 1, 2, 3, 4, 5, 6, 7] {
            if index < MOVES && around[places[index]] == UNSEEN {
                around[places[index]] = first_tick + index as u32;
                order[found] = (first_cell + places[index]) as Cell;
                found += 1;
            }
        });
    }
    found
}

/// A graph's band is the whole graph, so `ticks` is by node.
fn expand_graph(
    graph: &Graph,
    order: &mut [Cell],
    mut found: usize,
    ticks: &mut [u32],
    ranks: Range<u32>,
    mut tick: u32,
) -> usize {
    for rank in ranks {
        tick += 1;
        for &there in graph.neighbours(order[rank as usize]) {
            tick += 1;
            if ticks[there as usize] == UNSEEN {
                ticks[there as usize] = tick;
                order[found] = there;
                found += 1;
            }
        }
    }
    found
}

fn expand_general(
    board: &Board,
    order: &mut [Cell],
    mut found: usize,
    band: &mut Band,
    ranks: Range<u32>,
) -> usize {
    let ticks_per_square = board.move_count(0) + 1;
    for rank in ranks {
        board.for_each_move(order[rank as usize], &mut |index, there| {
            let tick = &mut band.ticks[there as usize - band.first_cell];
            if *tick == UNSEEN {
                *tick = rank * ticks_per_square + 2 + index;
                order[found] = there;
                found += 1;
            }
        });
    }
    found
}
