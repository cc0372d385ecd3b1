//! Which inputs are tried, and in which order.

use std::collections::HashSet;

use fastrand::Rng;

use super::CheckPhase;
use super::judge::Judge;
use super::puzzles::Puzzle;

/// The cases of one run.
pub(super) type Input = Vec<Puzzle>;

/// A run costs far more than a small board does, so these count runs.
const RANDOM_RUNS_OF_ONE_CASE: usize = 80;
const RANDOM_RUNS_OF_MANY_CASES: usize = 12;
const MOST_RUNS_BY_HAND: usize = 10;

impl Judge {
    pub fn plan(&self, seed: u64) -> Vec<(CheckPhase, Input)> {
        let runs = if self.most_cases() == 1 { RANDOM_RUNS_OF_ONE_CASE } else { RANDOM_RUNS_OF_MANY_CASES };
        let random = self.random(seed).take(runs * self.most_cases()).collect();
        let large = self.legal(self.rules.large()).into_iter().map(|puzzle| vec![puzzle]).collect();
        [
            (CheckPhase::Samples, (self.samples)()),
            (CheckPhase::Tricky, self.batches(self.tricky())),
            (CheckPhase::Random, self.batches(random)),
            (CheckPhase::Large, large),
        ]
        .into_iter()
        .flat_map(|(phase, inputs)| inputs.into_iter().map(move |input| (phase, input)))
        .collect()
    }

    pub fn plan_by_hand(&self) -> Vec<(CheckPhase, Input)> {
        let boards = self.legal(self.rules.essential());
        self.batches(boards)
            .into_iter()
            .take(MOST_RUNS_BY_HAND)
            .map(|input| (CheckPhase::Tricky, input))
            .collect()
    }

    pub fn tricky(&self) -> Vec<Puzzle> {
        self.legal(self.rules.tricky())
    }

    /// Legal boards without end.
    pub fn random(&self, seed: u64) -> impl Iterator<Item = Puzzle> {
        let mut rng = Rng::with_seed(seed);
        std::iter::repeat_with(move || self.rules.random(&mut rng)).filter(|puzzle| self.rules.allow(puzzle))
    }

    /// The legal ones, each once.
    pub fn legal(&self, mut puzzles: Vec<Puzzle>) -> Vec<Puzzle> {
        let mut seen = HashSet::new();
        puzzles.retain(|puzzle| self.rules.allow(puzzle) && seen.insert(puzzle.clone()));
        puzzles
    }

    pub fn batches(&self, puzzles: Vec<Puzzle>) -> Vec<Input> {
        puzzles.chunks(self.most_cases()).map(Vec::from).collect()
    }
}
