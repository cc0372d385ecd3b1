//! The inner loop of the search, and the two arrays that it fills.

use std::ops::Range;

use crate::Problem;
use crate::board::{Board, Cell, Ground};

const UNSEEN: u32 = u32::MAX;
/// A wall or the fence. Like `UNSEEN`, it is later than any tick.
pub(super) const BLOCKED: u32 = u32::MAX - 1;

#[derive(Debug)]
pub(super) struct Trace {
    /// The cells as they were enqueued.
    pub order: Vec<Cell>,
    /// By cell: the tick that enqueued it.
    pub found_at: Vec<u32>,
}

impl Trace {
    /// Fills in about `budget` more cells of `found_at`. On the largest board, all at once would stall a page.
    pub fn lay_out(&mut self, problem: &Problem, budget: usize) {
        let cells = problem.board.cell_count();
        match &problem.board {
            Board::Snakes(_) => self.found_at.resize(cells, UNSEEN),
            Board::Knight(grid) => {
                let done = self.found_at.len();
                let first_row = if done == 0 { 0 } else { grid.row_col(done as Cell - 1).0 + 1 };
                let end_row = grid.rows.min(first_row + 1 + (budget / grid.cols as usize) as u32);
                for row in first_row..end_row {
                    let row_start = grid.cell(row, 0) as usize;
                    self.found_at.resize(row_start, BLOCKED);
                    self.found_at.resize(row_start + grid.cols as usize, UNSEEN);
                    if !grid.walls.is_empty() {
                        for col in (0..grid.cols).filter(|&col| grid.is_wall(row, col)) {
                            self.found_at[row_start + col as usize] = BLOCKED;
                        }
                    }
                }
                if end_row == grid.rows {
                    self.found_at.resize(cells, BLOCKED);
                }
            }
        }
        if let Some(start) = self.found_at.get_mut(problem.start as usize) {
            *start = 0;
        }
    }
}

/// How the moves of a square are tried.
#[derive(Debug)]
pub(super) enum Spreader {
    /// By adding differences of cells, on a board with a fence.
    Eight([u32; 8]),
    Four([u32; 4]),
    /// By asking the board.
    General,
}

impl Spreader {
    pub fn new(board: &Board) -> Self {
        let Board::Knight(grid) = board else { return Self::General };
        let moves = grid.fenced_moves().unwrap_or_default();
        let eight = moves.as_slice().try_into().map(Self::Eight);
        eight.or(moves.as_slice().try_into().map(Self::Four)).unwrap_or(Self::General)
    }

    /// Tries all moves of the squares with these ranks.
    pub fn expand(&self, board: &Board, trace: &mut Trace, ranks: Range<u32>) {
        match *self {
            Self::Eight(moves) => expand_fenced(moves, trace, ranks),
            Self::Four(moves) => expand_fenced(moves, trace, ranks),
            Self::General => expand_general(board, trace, ranks),
        }
    }
}

fn expand_fenced<const MOVES: usize>(moves: [u32; MOVES], trace: &mut Trace, ranks: Range<u32>) {
    let found_at = trace.found_at.as_mut_slice();
    for rank in ranks {
        let here = trace.order[rank as usize];
        let first_tick = rank * (MOVES as u32 + 1) + 2;
        for (index, difference) in moves.into_iter().enumerate() {
            let there = here.wrapping_add(difference);
            if found_at[there as usize] == UNSEEN {
                found_at[there as usize] = first_tick + index as u32;
                trace.order.push(there);
            }
        }
    }
}

fn expand_general(board: &Board, trace: &mut Trace, ranks: Range<u32>) {
    let moves = board.move_count();
    for rank in ranks {
        let here = trace.order[rank as usize];
        for index in 0..moves {
            if let Ground::Open(there) = board.landing(here, index).ground
                && trace.found_at[there as usize] == UNSEEN
            {
                trace.found_at[there as usize] = rank * (moves + 1) + 2 + index;
                trace.order.push(there);
            }
        }
    }
}
