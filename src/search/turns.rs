//! When each turn begins. A *turn* is one square's ticks: one to leave the queue, and one for each of its moves.

use crate::board::{Board, Cell};
use crate::memory::{self, OutOfMemory};

#[derive(Debug)]
pub(super) enum Turns {
    /// Every turn has this many ticks.
    Equal(u32),
    /// On a graph a turn is as long as its node's list. Entry `n` holds the ticks of the first `n` turns.
    Summed(Vec<u32>),
}

impl Turns {
    pub fn new(board: &Board, starts: &[Cell]) -> Result<Self, OutOfMemory> {
        let Board::Graph(graph) = board else { return Ok(Self::Equal(1 + board.move_count(starts[0]))) };
        let mut sums = memory::list(graph.size as usize + 1)?;
        sums.push(0);
        let mut turns = Self::Summed(sums);
        turns.catch_up(board, starts);
        Ok(turns)
    }

    /// Takes in the squares that have joined the queue since the last call.
    pub fn catch_up(&mut self, board: &Board, order: &[Cell]) {
        let Self::Summed(sums) = self else { return };
        for rank in sums.len() - 1..order.len() {
            sums.push(sums[rank] + 1 + board.move_count(order[rank]));
        }
    }

    /// The tick at which this many turns are over; `u32::MAX` if that is not known.
    #[inline(always)]
    pub fn tick(&self, count: u32) -> u32 {
        match self {
            Self::Equal(length) => count.saturating_mul(*length),
            Self::Summed(sums) => sums.get(count as usize).copied().unwrap_or(u32::MAX),
        }
    }

    /// How many turns are over at this tick.
    pub fn done(&self, tick: u32) -> u32 {
        match self {
            Self::Equal(length) => tick / length,
            Self::Summed(sums) => sums.partition_point(|&sum| sum <= tick) as u32 - 1,
        }
    }

    /// No turn has fewer ticks than this.
    pub fn shortest(&self) -> u32 {
        match self {
            Self::Equal(length) => *length,
            Self::Summed(_) => 1,
        }
    }
}
