//! What a program with a known mistake would do on a board.

use crate::Problem;
use crate::board::Board;
use crate::mistakes::Mistake;
use crate::mistakes::machine::{Cutoff, Machine};
use crate::trace::Trace;

/// A mistaken search is followed for this many enqueues more than its board has squares.
const SPARE_ENQUEUES: u32 = 50_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Forecast {
    /// It finds this many moves, or -1. With no target, they are those to the farthest square.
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
            Some(Ok(_)) if problem.target.is_none() => Self::Finds(greatest_distance(&machine)),
            Some(Ok(moves)) => Self::Finds(moves),
            Some(Err(Cutoff::EndlessJumps)) => Self::Hangs,
            _ => {
                // A queue that has grown this much in half the way would hold billions at its end.
                let mut right = Machine::new(problem.clone(), None);
                while right.end.is_none() {
                    right.step();
                }
                if right.layer() >= 2 * machine.layer() { Self::Hangs } else { Self::Struggles }
            }
        }
    }

    pub fn ends(self) -> bool {
        matches!(self, Self::Finds(_))
    }

    /// Whether no run could agree with both.
    pub fn excludes(self, other: Self) -> bool {
        self != other && self != Self::Struggles && other != Self::Struggles
    }
}

/// -1 if an open square was not reached.
fn greatest_distance(machine: &Machine) -> i32 {
    let Board::Rectangle(rect) = machine.board() else { return -1 };
    let squares = (0..rect.rows).flat_map(|row| (0..rect.cols).map(move |col| (row, col)));
    let mut open = squares.filter(|&(row, col)| !rect.is_wall(row, col));
    let farthest =
        open.try_fold(0, |most, (row, col)| Some(machine.distance(rect.cell(row, col))?.max(most)));
    farthest.map_or(-1, |moves| moves as i32)
}
