//! Making a failing input smaller, while it stays legal and fails in the same way.

use std::collections::HashSet;

use super::CheckVerdict as Verdict;
use super::grade::Graded;
use super::judge::Judge;
use super::plan::Input;

/// The cost of all runs together. It counts runs and not time, so that a seed gives the same result anywhere.
const BUDGET: usize = 120;
/// A run that reaches its time limit takes as long as many others.
const COST_OF_A_SLOW_RUN: usize = 40;
/// When the failure is slowness, even a run that passes may take long.
const COST_NEAR_A_SLOW_RUN: usize = 4;
const SQUARES_THAT_COST_A_RUN: usize = 50_000;
const MOST_TINY_INPUTS: usize = 12;

pub(super) struct Shrinker {
    judge: &'static Judge,
    pub smallest: Graded,
    /// What is left to try, the next one last.
    candidates: Vec<Input>,
    /// How many have been tried since the list was made.
    place: usize,
    tried: HashSet<Input>,
    spent: usize,
}

impl Shrinker {
    /// With `try_tiny`, it begins with the tricky boards that are smaller than the one that failed.
    pub fn new(judge: &'static Judge, failure: Graded, try_tiny: bool) -> Self {
        let mut shrinker = Self {
            judge,
            smallest: failure,
            candidates: Vec::new(),
            place: 0,
            tried: HashSet::new(),
            spent: 0,
        };
        shrinker.list_candidates();
        if try_tiny && shrinker.smallest.verdict != Verdict::Slow {
            let mut tiny = judge.tricky();
            tiny.retain(|puzzle| puzzle.size() < rank(&shrinker.smallest).0);
            tiny.sort_by_key(|puzzle| puzzle.size());
            shrinker.candidates.extend(judge.batches(tiny).into_iter().take(MOST_TINY_INPUTS).rev());
        }
        shrinker
    }

    pub fn next(&mut self) -> Option<Input> {
        while self.spent < BUDGET {
            let input = self.candidates.pop()?;
            self.place += 1;
            if input.iter().all(|puzzle| self.judge.rules.allow(puzzle)) && self.tried.insert(input.clone()) {
                return Some(input);
            }
        }
        None
    }

    pub fn record(&mut self, graded: Graded) {
        self.spent += match (graded.verdict, self.smallest.verdict) {
            (Verdict::Slow, _) => COST_OF_A_SLOW_RUN,
            (_, Verdict::Slow) => COST_NEAR_A_SLOW_RUN,
            _ => 1,
        } + graded.cases.iter().map(|case| case.puzzle.size().0 as usize).sum::<usize>()
            / SQUARES_THAT_COST_A_RUN;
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
        let cases: Input = self.smallest.cases.iter().map(|case| case.puzzle.clone()).collect();
        let mut candidates = fewer_cases(&cases, self.smallest.culprit);
        if cases.len() <= 3 {
            for (index, puzzle) in cases.iter().enumerate() {
                let smaller = puzzle.smaller().into_iter().filter(|smaller| smaller.size() < puzzle.size());
                candidates.extend(
                    smaller.map(|smaller| [&cases[..index], &[smaller], &cases[index + 1..]].concat()),
                );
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
fn rank(failure: &Graded) -> ((u32, u32), usize, u32) {
    let sizes = || failure.cases.iter().map(|case| case.puzzle.size());
    (sizes().max().unwrap_or_default(), failure.cases.len(), sizes().map(|size| size.0 + size.1).sum())
}
