//! What a program with a known mistake would do on a board.

use crate::mistakes::Mistake;
use crate::mistakes::machine::{Cutoff, Machine};
use crate::trace::Trace;
use crate::{Problem, Search};

/// A mistaken search is followed for this many enqueues more than its board has squares.
const SPARE_ENQUEUES: u32 = 50_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Forecast {
    /// It finds this many moves, or -1.
    Finds(i32),
    /// Its queue explodes. Whether it ends in time depends on the language and the machine.
    Struggles,
    Hangs,
}

impl Forecast {
    pub fn of(problem: &Problem, mistake: Option<Mistake>) -> Self {
        let mut machine = Machine::new(problem.clone(), mistake);
        let most = SPARE_ENQUEUES + problem.board.square_count();
        while machine.end.is_none() && machine.enqueues() < most {
            machine.step();
        }
        match machine.end {
            Some(Ok(moves)) => Self::Finds(moves),
            Some(Err(Cutoff::EndlessJumps)) => Self::Hangs,
            _ => {
                // A queue that has grown this much in half the way would hold billions at its end.
                let reached = machine.distance_in_hand().unwrap_or(0);
                let way = Search::new(problem.clone()).ok().and_then(|mut search| search.result().distance);
                if way.is_some_and(|way| way >= 2 * reached + 2) { Self::Hangs } else { Self::Struggles }
            }
        }
    }

    /// Whether no run could agree with both.
    pub fn excludes(self, other: Self) -> bool {
        self != other && self != Self::Struggles && other != Self::Struggles
    }
}
