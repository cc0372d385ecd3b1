//! Making a failing input smaller, while it stays legal and fails in the same way.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::CheckVerdict as Verdict;
use super::grade::Graded;
use crate::task::{Input, Size};

/// The cost of all runs together. It counts runs and not time, so that a seed gives the same result anywhere.
const BUDGET: usize = 120;
/// A run that reaches its time limit takes as long as many others.
const COST_OF_A_SLOW_RUN: usize = 40;
/// When the failure is slowness, even a run that passes may take long.
const COST_NEAR_A_SLOW_RUN: usize = 6;
const WORK_THAT_COSTS_A_RUN: usize = 50_000;
/// A slow input that is larger stays as it is: each try would take many seconds, and leave it too large to look at.
const MOST_WORK_OF_A_SLOW_INPUT: usize = 100_000;
const MOST_TINY_INPUTS: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shrinking {
    Usual,
    /// Begins with the tricky cases that are smaller than the one that failed, since they have not been tried yet.
    TinyCasesFirst,
    Never,
}

pub(super) struct Shrinker {
    pub smallest: Graded,
    /// What is left to try, the next one last.
    candidates: Vec<Input>,
    /// How many have been tried since the list was made.
    place: usize,
    /// The hashes of their texts.
    tried: HashSet<u64>,
    spent: usize,
}

impl Shrinker {
    pub fn new(failure: Graded, shrinking: Shrinking) -> Self {
        let task = failure.task.clone();
        let is_slow = failure.verdict == Verdict::Slow;
        let mut shrinker =
            Self { smallest: failure, candidates: Vec::new(), place: 0, tried: HashSet::new(), spent: 0 };
        if shrinking == Shrinking::Never || is_slow && work(&shrinker.smallest) > MOST_WORK_OF_A_SLOW_INPUT {
            return shrinker;
        }
        shrinker.list_candidates();
        if shrinking == Shrinking::TinyCasesFirst && !is_slow {
            let mut tiny = task.tricky();
            tiny.retain(|case| case.size() < rank(&shrinker.smallest).0);
            tiny.sort_by_key(|case| case.size());
            shrinker.candidates.extend(task.batches(tiny).into_iter().take(MOST_TINY_INPUTS).rev());
        }
        shrinker
    }

    pub fn next(&mut self) -> Option<Input> {
        let task = &self.smallest.task;
        while self.spent < BUDGET {
            let input = task.padded(self.candidates.pop()?);
            self.place += 1;
            let hash = || BuildHasherDefault::<DefaultHasher>::new().hash_one(task.write(&input));
            if input.iter().all(|case| task.allows(case.as_ref())) && self.tried.insert(hash()) {
                return Some(input);
            }
        }
        None
    }

    pub fn record(&mut self, graded: Graded) {
        self.spent += work(&graded) / WORK_THAT_COSTS_A_RUN;
        self.spent += match (graded.verdict, self.smallest.verdict) {
            (Verdict::Slow, _) => COST_OF_A_SLOW_RUN,
            (_, Verdict::Slow) => COST_NEAR_A_SLOW_RUN,
            _ => 1,
        };
        if graded.verdict == self.smallest.verdict && rank(&graded) < rank(&self.smallest) {
            if graded.cases.len() != self.smallest.cases.len() {
                self.place = 0;
            }
            self.smallest = graded;
            self.list_candidates();
        }
    }

    /// The new list begins where the old one stood, since the bolder changes before that place have just failed.
    fn list_candidates(&mut self) {
        let cases = &self.smallest.cases;
        let mut candidates = fewer_cases(cases, self.smallest.culprit);
        if cases.len() <= 3 {
            for (index, case) in cases.iter().enumerate() {
                let size = case.size();
                for smaller in case.smaller().into_iter().filter(|smaller| smaller.size() < size) {
                    candidates.push([&cases[..index], &[smaller], &cases[index + 1..]].concat());
                }
            }
        }
        self.place = self.place.saturating_sub(1).min(candidates.len());
        candidates.rotate_left(self.place);
        candidates.reverse();
        self.candidates = candidates;
    }
}

/// The case alone; then after one other, for a program that keeps something from case to case; then parts of the list.
fn fewer_cases(cases: &Input, culprit: usize) -> Vec<Input> {
    let half = cases.len() / 2;
    let mut inputs = vec![
        cases[culprit..=culprit].to_vec(),
        cases[culprit.saturating_sub(1)..=culprit].to_vec(),
        vec![cases[0].clone(), cases[culprit].clone()],
        cases[..=culprit].to_vec(),
        cases[..half].to_vec(),
        cases[half..].to_vec(),
    ];
    inputs.extend((0..cases.len()).map(|left_out| [&cases[..left_out], &cases[left_out + 1..]].concat()));
    inputs.retain(|input| (1..cases.len()).contains(&input.len()));
    inputs
}

/// Lower is smaller: by the largest case, then by the number of cases, then by all of them.
fn rank(failure: &Graded) -> (Size, usize, u32) {
    let sizes = || failure.cases.iter().map(|case| case.size());
    (sizes().max().unwrap_or_default(), failure.cases.len(), sizes().map(|size| size.0 + size.1).sum())
}

fn work(graded: &Graded) -> usize {
    graded.cases.iter().map(|case| case.work() as usize).sum()
}
