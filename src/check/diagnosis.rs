//! What follows a failure: first it is shrunk, then the known mistakes are tried against it.

use super::blame::{Behaviour, Blame};
use super::grade::Graded;
use super::shrink::{Shrinker, Shrinking};
use super::{CheckPhase, CheckVerdict};
use crate::Problem;
use crate::mistakes::Mistake;
use crate::task::{Input, TestGroup};

/// Blaming ends when either is used up.
const MOST_BLAMING_RUNS: u32 = 30;
const MOST_BLAMING_HANGS: u32 = 2;

pub(super) struct Diagnosis {
    /// The group in which the program failed.
    pub group: TestGroup,
    shrinker: Shrinker,
    /// None where no known mistake could be the cause.
    blame: Option<Blame>,
    blaming_runs: u32,
    blaming_hangs: u32,
}

impl Diagnosis {
    pub fn new(
        failure: Graded,
        group: TestGroup,
        shrinking: Shrinking,
        history: &[(Problem, Behaviour)],
    ) -> Self {
        let mut blame = None;
        if matches!(failure.verdict, CheckVerdict::Wrong | CheckVerdict::Slow) {
            blame = failure.board(failure.culprit).map(|board| Blame::new(&failure.task, &board));
        }
        if let Some(blame) = &mut blame {
            for (problem, behaviour) in failure.behaviours().iter().chain(history) {
                blame.observe(problem, *behaviour);
            }
        }
        Self { group, shrinker: Shrinker::new(failure, shrinking), blame, blaming_runs: 0, blaming_hangs: 0 }
    }

    pub fn choose(&mut self) -> Option<(CheckPhase, Input)> {
        if let Some(input) = self.shrinker.next() {
            return Some((CheckPhase::Shrinking, input));
        }
        if self.blaming_runs >= MOST_BLAMING_RUNS || self.blaming_hangs >= MOST_BLAMING_HANGS {
            return None;
        }
        let blame = self.blame.as_ref()?;
        let case = blame.next_case().or_else(|| blame.further_case())?;
        Some((CheckPhase::Blaming, self.smallest().task.padded(vec![case.clone()])))
    }

    pub fn record(&mut self, phase: CheckPhase, graded: Graded) {
        if let Some(blame) = &mut self.blame {
            for (problem, behaviour) in graded.behaviours() {
                blame.observe(&problem, behaviour);
            }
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
