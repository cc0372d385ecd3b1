//! What follows a failure: first it is shrunk, then the known mistakes are tried against it.

use super::blame::{Behaviour, Blame};
use super::grade::Graded;
use super::judge::Judge;
use super::plan::Input;
use super::shrink::Shrinker;
use super::{CheckPhase, CheckVerdict};
use crate::Problem;
use crate::mistakes::Mistake;

/// Blaming ends when either is used up.
const MOST_BLAMING_RUNS: u32 = 30;
const MOST_BLAMING_HANGS: u32 = 2;

pub(super) struct Inquiry {
    pub judge: &'static Judge,
    shrinker: Shrinker,
    /// None where no known mistake could be the cause.
    blame: Option<Blame>,
    blaming_runs: u32,
    blaming_hangs: u32,
}

impl Inquiry {
    pub fn new(
        judge: &'static Judge,
        failure: Graded,
        try_tiny: bool,
        history: &[(Problem, Behaviour)],
    ) -> Self {
        let is_of_the_search = matches!(failure.verdict, CheckVerdict::Wrong | CheckVerdict::Slow);
        let problem = failure.cases[failure.culprit].problem.as_ref().filter(|_| is_of_the_search);
        let mut blame = problem.map(|problem| Blame::new(Some(judge), problem));
        if let Some(blame) = &mut blame {
            for (problem, behaviour) in failure.behaviours().iter().chain(history) {
                blame.observe(problem, *behaviour);
            }
        }
        Self {
            judge,
            shrinker: Shrinker::new(judge, failure, try_tiny),
            blame,
            blaming_runs: 0,
            blaming_hangs: 0,
        }
    }

    pub fn choose(&mut self) -> Option<(CheckPhase, Input)> {
        if let Some(input) = self.shrinker.next() {
            return Some((CheckPhase::Shrinking, input));
        }
        let may_go_on = self.blaming_runs < MOST_BLAMING_RUNS && self.blaming_hangs < MOST_BLAMING_HANGS;
        let blame = self.blame.as_ref().filter(|_| may_go_on)?;
        let board = blame.next_board().or_else(|| blame.further_board())?;
        Some((CheckPhase::Blaming, vec![board.clone()]))
    }

    pub fn record(&mut self, phase: CheckPhase, graded: Graded) {
        if let Some(blame) = &mut self.blame {
            graded.behaviours().iter().for_each(|(problem, behaviour)| blame.observe(problem, *behaviour));
        }
        if phase == CheckPhase::Shrinking {
            self.shrinker.record(graded);
        } else {
            self.blaming_runs += 1;
            self.blaming_hangs += u32::from(graded.verdict == CheckVerdict::Slow);
        }
    }

    pub fn smallest(&self) -> &Graded {
        &self.shrinker.smallest
    }

    /// The mistakes that are proved, and those that fit so far.
    pub fn mistakes(&self) -> (Vec<Mistake>, Vec<Mistake>) {
        self.blame.as_ref().map(Blame::verdict).unwrap_or_default()
    }
}
