//! The search, recorded once.
//!
//! Squares leave the queue in the order in which they enter it. So the queue at any tick is a slice of `order`, and
//! the tick that found a square tells whose turn it was, which is its parent, and by which move.
//! A square's *rank* is its index in `order`.

use std::ops::Range;

use super::band::Band;
use super::spread::{Arrivals, Spreader};
use super::turns::Turns;
use crate::board::{Board, Cell};
use crate::{Error, Problem, memory};

/// Laying out this many cells takes about as long as expanding a square.
const CELLS_PER_SQUARE: usize = 4;

#[derive(Debug)]
pub(crate) struct Recording {
    pub problem: Problem,
    turns: Turns,
    pub(super) arrivals: Arrivals,
    spreader: Spreader,
    /// Layer `k` has the ranks `layer_bounds[k]..layer_bounds[k + 1]`. Only whole layers are listed.
    layer_bounds: Vec<u32>,
    /// How many squares have tried all their moves.
    expanded: u32,
    target_rank: Option<u32>,
}

impl Recording {
    /// Reserves memory but touches only that of the starts, so it is instant on any board.
    pub fn new(problem: Problem) -> Result<Self, Error> {
        let board = &problem.board;
        let order = memory::list(board.square_count() as usize + 1).map_err(|lack| lack.on(board))?;
        let band = Band::new(&problem).map_err(|lack| lack.on(board))?;
        let mut arrivals = Arrivals { order, found: problem.starts.len(), band };
        arrivals.order.extend_from_slice(&problem.starts);
        Ok(Self {
            turns: Turns::new(board, &problem.starts).map_err(|lack| lack.on(board))?,
            arrivals,
            spreader: Spreader::new(&problem.board),
            layer_bounds: vec![0, problem.starts.len() as u32],
            expanded: 0,
            target_rank: problem.target.and_then(|target| problem.start_rank(target)),
            problem,
        })
    }

    pub fn board(&self) -> &Board {
        &self.problem.board
    }

    /// Records further, for about as long as it takes to expand `budget` squares. Returns what is left of that.
    pub fn advance(&mut self, mut budget: u32) -> Result<u32, Error> {
        while budget > 0 && !self.is_complete() {
            if self.arrivals.band.moves < self.layer_count() {
                let cells = (budget as usize).saturating_mul(CELLS_PER_SQUARE);
                let done = self.arrivals.band.widen(&self.problem, cells);
                budget = budget.saturating_sub((done / CELLS_PER_SQUARE) as u32);
                continue;
            }
            memory::reserve(&mut self.layer_bounds, 1).map_err(|lack| lack.on(&self.problem.board))?;
            let layer_end = self.layer_bounds[self.layer_count() as usize];
            let end =
                layer_end.min(self.expanded.saturating_add(budget)).min(self.target_rank.unwrap_or(u32::MAX));
            let first_tick = self.turn_tick(self.expanded);
            self.spreader.expand(&self.problem.board, &mut self.arrivals, self.expanded..end, first_tick);
            self.turns.catch_up(&self.problem.board, &self.arrivals.order[..self.arrivals.found]);
            budget -= end - self.expanded;
            self.expanded = end;
            if end == layer_end && self.found_count() > end {
                self.layer_bounds.push(self.found_count());
            }
            // The target is marked a layer before it is taken, so the inner loop need not look for it.
            if self.target_rank.is_none() {
                self.target_rank = self.problem.target.and_then(|target| self.rank(target));
            }
        }
        Ok(budget)
    }

    pub fn is_complete(&self) -> bool {
        self.expanded == self.target_rank.unwrap_or(self.found_count())
    }

    /// The last tick that can be read so far.
    pub fn last_tick(&self) -> u32 {
        self.turn_tick(self.expanded) + u32::from(self.target_rank == Some(self.expanded))
    }

    pub fn is_end(&self, tick: u32) -> bool {
        self.is_complete() && tick == self.last_tick()
    }

    pub fn order(&self) -> &[Cell] {
        &self.arrivals.order[..self.arrivals.found]
    }

    pub fn found_count(&self) -> u32 {
        self.arrivals.found as u32
    }

    /// The tick that enqueued a cell, if the recording has come that far.
    #[inline(always)]
    pub fn found_at(&self, cell: Cell) -> Option<u32> {
        match self.arrivals.band.moves {
            0 => self.problem.start_rank(cell).map(|_| 0),
            _ => self.arrivals.band.tick(cell),
        }
    }

    /// How many squares are marked at this tick.
    pub fn visited(&self, tick: u32) -> u32 {
        self.order().partition_point(|&cell| self.found_at(cell) <= Some(tick)) as u32
    }

    /// How many squares have left the queue at this tick.
    pub fn taken(&self, tick: u32) -> u32 {
        tick.checked_sub(1).map_or(0, |before| self.turns_done(before) + 1)
    }

    /// The tick at which this many squares have tried all their moves; `u32::MAX` if that is not known.
    #[inline(always)]
    pub fn turn_tick(&self, count: u32) -> u32 {
        self.turns.tick(count)
    }

    /// How many squares have tried all their moves at this tick.
    pub fn turns_done(&self, tick: u32) -> u32 {
        self.turns.done(tick)
    }

    /// No square takes fewer ticks than this.
    pub fn shortest_turn(&self) -> u32 {
        self.turns.shortest()
    }

    pub fn rank(&self, cell: Cell) -> Option<u32> {
        // The starts share tick 0. Every other square has its tick to itself.
        self.problem.start_rank(cell).or_else(|| self.found_at(cell).map(|tick| self.visited(tick) - 1))
    }

    /// The square in hand at a tick after 0, and the index of the move it tries; none on the tick that takes it.
    pub fn in_hand(&self, tick: u32) -> (Cell, Option<u32>) {
        let rank = self.turns_done(tick - 1);
        let phase = tick - 1 - self.turn_tick(rank);
        (self.order()[rank as usize], phase.checked_sub(1))
    }

    /// How many layers are whole so far.
    pub fn layer_count(&self) -> u32 {
        self.layer_bounds.len() as u32 - 1
    }

    pub fn layer_ranks(&self, layer: u32) -> Range<u32> {
        self.layer_bounds[layer as usize]..self.layer_bounds[layer as usize + 1]
    }

    /// The tick at which all nearer layers have tried their moves. It exists up to `layer_count`.
    #[inline(always)]
    pub fn layer_tick(&self, layer: u32) -> u32 {
        self.turn_tick(self.layer_bounds[layer as usize])
    }

    /// The latest layer that begins at or before this tick.
    pub fn layer_at(&self, tick: u32) -> u32 {
        let starts = &self.layer_bounds[..self.layer_count() as usize];
        starts.partition_point(|&rank| self.turn_tick(rank) <= tick) as u32 - 1
    }

    /// The fewest moves to the target, once it has been found.
    #[cfg(any(test, feature = "reader"))]
    pub fn distance(&self) -> Option<u32> {
        Some(self.distance_found_at(self.found_at(self.problem.target?)?))
    }

    /// The distance of the square that was enqueued at this tick.
    pub fn distance_found_at(&self, tick: u32) -> u32 {
        tick.checked_sub(1).map_or(0, |before| self.layer_at(before) + 1)
    }
}
