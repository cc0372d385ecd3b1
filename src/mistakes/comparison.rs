//! The right search and a mistaken one, run side by side to a verdict.

use serde::Serialize;

use super::Mistake;
use super::machine::{Cutoff, ENQUEUE_CAP, Machine};
use crate::Problem;
use crate::memory::OutOfMemory;
use crate::trace::Trace;
use crate::trace::parting::Parting;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Verdict {
    /// Another answer; with no target, another table of distances.
    Wrong,
    /// The right answer, from more enqueues, some of them repeats.
    Slow,
    Harmless,
    Capped,
}

/// What a mistake does on one board.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Outcome {
    pub verdict: Verdict,
    /// -1 for no way or no target; none if it was cut off.
    pub answer: Option<i32>,
    pub enqueues: u32,
    pub ticks: u32,
    pub right_answer: i32,
    pub right_enqueues: u32,
    pub right_ticks: u32,
    /// The first tick at which the two enqueue or dequeue differently.
    pub parts_at: Option<u32>,
    /// The most enqueues that are made.
    pub cap: u32,
    pub cutoff: Option<Cutoff>,
}

pub(crate) struct Comparison {
    right: Machine,
    pub wrong: Machine,
    parting: Parting,
}

impl Comparison {
    pub fn new(problem: &Problem, mistake: Option<Mistake>) -> Self {
        let machine = |mistake| Machine::new(problem.clone(), mistake);
        Self::of(machine(None), machine(mistake))
    }

    /// Both must stand at tick 0.
    pub fn of(right: Machine, wrong: Machine) -> Self {
        Self { parting: Parting::new(&right.problem, &wrong), right, wrong }
    }

    /// Asks for the memory that `advance` can need with this budget.
    pub fn make_room(&mut self, budget: u32) -> Result<(), OutOfMemory> {
        self.parting.make_room(budget)?;
        self.right.make_room(budget)?;
        self.wrong.make_room(budget)
    }

    /// Makes about `budget` more ticks, both searches counted, and gives the outcome once both have ended.
    pub fn advance(&mut self, budget: u32) -> Option<Outcome> {
        let Self { right, wrong, parting } = self;
        let pause_at = budget.max(1).saturating_add(right.work + wrong.work);
        while right.work + wrong.work < pause_at {
            right.step();
            if !wrong.is_done() {
                wrong.step();
                parting.follow(wrong);
            }
            if let (Some(right_end), Some(end)) = (right.end, wrong.end) {
                return Some(self.outcome(right_end.unwrap_or(-1), end));
            }
        }
        None
    }

    fn outcome(&self, right_answer: i32, end: Result<i32, Cutoff>) -> Outcome {
        let Self { right, wrong, parting } = self;
        let mut cells = 0..right.board().cell_count() as u32;
        let mut floods_wrongly = || {
            right.problem.target.is_none() && cells.any(|cell| right.distance(cell) != wrong.distance(cell))
        };
        let verdict = match end {
            Err(_) => Verdict::Capped,
            Ok(answer) if answer != right_answer || floods_wrongly() => Verdict::Wrong,
            Ok(_) if wrong.enqueues() > right.enqueues().max(wrong.reached()) => Verdict::Slow,
            Ok(_) => Verdict::Harmless,
        };
        Outcome {
            verdict,
            answer: end.ok(),
            enqueues: wrong.enqueues(),
            ticks: wrong.tick,
            right_answer,
            right_enqueues: right.enqueues(),
            right_ticks: right.tick,
            parts_at: parting.tick,
            cap: ENQUEUE_CAP,
            cutoff: end.err(),
        }
    }
}
