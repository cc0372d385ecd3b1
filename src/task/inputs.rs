//! The inputs on which a program is tried. All of them are legal.

use std::collections::HashSet;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::layout::Cases;
use super::limits::CASES;
use super::{AnyCase, Report, Task};

/// The cases of one run.
pub(crate) type Input = Vec<AnyCase>;

/// Fewer than judges allow, since a right program may clear a table of the largest size for each case.
const MOST_CASES: u32 = 60;
/// A run costs far more than a small case does, so these count runs.
const RANDOM_RUNS_OF_ONE_CASE: usize = 80;
const RANDOM_RUNS_OF_MANY_CASES: usize = 12;
/// For a task whose small cases take long too, as on a long number line.
const RANDOM_RUNS_OF_LONG_CASES: usize = 24;
const MOST_WORK_OF_A_SHORT_CASE: u32 = 20_000;
const MOST_RUNS_BY_HAND: usize = 10;
/// Limits that hardly any case meets must not hang the check.
const MOST_RANDOM_ATTEMPTS: usize = 20_000;
/// A program is stopped at 4 MiB of output.
const MOST_BYTES_OF_AN_ANSWER: usize = 3_900_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum TestGroup {
    Samples,
    Tricky,
    Random,
    Large,
}

/// One input as another grader takes it.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct TaskTest {
    /// The names sort in the order in which the tests are tried.
    pub name: String,
    pub group: TestGroup,
    pub input: String,
    pub answer: String,
}

impl TestGroup {
    pub const ALL: [Self; 4] = [Self::Samples, Self::Tricky, Self::Random, Self::Large];

    pub fn word(self) -> &'static str {
        match self {
            Self::Samples => "samples",
            Self::Tricky => "tricky",
            Self::Random => "random",
            Self::Large => "large",
        }
    }
}

impl Task {
    /// Every input of a check, in order.
    pub fn plan(&self, seed: u64) -> Vec<(TestGroup, Input)> {
        let with_group = |group| self.inputs(group, seed).into_iter().map(move |input| (group, input));
        TestGroup::ALL.into_iter().flat_map(with_group).collect()
    }

    pub fn plan_by_hand(&self) -> Vec<(TestGroup, Input)> {
        let inputs = self.batches(self.legal(self.family.essential()));
        inputs.into_iter().take(MOST_RUNS_BY_HAND).map(|input| (TestGroup::Tricky, input)).collect()
    }

    /// The plan as texts, each made when it is asked for.
    pub fn tests(&self, seed: u64) -> impl Iterator<Item = TaskTest> {
        self.plan(seed).into_iter().zip(1..).map(|((group, cases), number)| TaskTest {
            name: format!("{number:03}-{}", group.word()),
            group,
            input: self.write(&cases),
            answer: self.solve(&cases),
        })
    }

    fn inputs(&self, group: TestGroup, seed: u64) -> Vec<Input> {
        match group {
            TestGroup::Samples => self.example_inputs(),
            TestGroup::Tricky => self.batches(self.tricky()),
            TestGroup::Random => {
                let is_long =
                    self.random(seed).next().is_some_and(|case| case.work() > MOST_WORK_OF_A_SHORT_CASE);
                let runs = match self.most_cases() {
                    1 if is_long => RANDOM_RUNS_OF_LONG_CASES,
                    1 => RANDOM_RUNS_OF_ONE_CASE,
                    _ => RANDOM_RUNS_OF_MANY_CASES,
                };
                self.batches(self.random(seed).take(runs * self.most_cases()).collect())
            }
            TestGroup::Large => {
                let mut cases = self.large();
                if self.output.report == Report::Table {
                    cases.retain(|case| self.answer(case.as_ref()).text.len() <= MOST_BYTES_OF_AN_ANSWER);
                }
                cases.into_iter().map(|case| self.padded(vec![case])).collect()
            }
        }
    }

    pub fn example_inputs(&self) -> Vec<Input> {
        self.examples.iter().filter_map(|example| self.read(example).ok()).collect()
    }

    pub fn tricky(&self) -> Vec<AnyCase> {
        self.legal(self.family.tricky())
    }

    pub fn large(&self) -> Vec<AnyCase> {
        self.legal(self.family.large())
    }

    pub fn random(&self, seed: u64) -> impl Iterator<Item = AnyCase> {
        let mut rng = Rng::with_seed(seed);
        let attempts =
            std::iter::repeat_with(move || self.family.random(&mut rng)).take(MOST_RANDOM_ATTEMPTS);
        attempts.filter(|case| self.allows(case.as_ref()))
    }

    /// The legal ones, each once.
    pub fn legal(&self, mut cases: Vec<AnyCase>) -> Vec<AnyCase> {
        let mut seen = HashSet::new();
        cases.retain(|case| {
            // Writing a long case out costs too much, and the families make none twice.
            let is_long = case.work() > MOST_WORK_OF_A_SHORT_CASE;
            self.allows(case.as_ref()) && (is_long || seen.insert(self.write(std::slice::from_ref(case))))
        });
        cases
    }

    /// As few inputs as hold these cases.
    pub fn batches(&self, cases: Vec<AnyCase>) -> Vec<Input> {
        cases.chunks(self.most_cases()).map(|batch| self.padded(batch.to_vec())).collect()
    }

    /// With tiny cases at its end, if the task asks for more cases than it has.
    pub fn padded(&self, mut input: Input) -> Input {
        let least = self.limits.min(CASES) as usize;
        if input.len() < least
            && let Some(tiny) =
                self.tricky().into_iter().chain(self.random(0).take(1)).min_by_key(|case| case.size())
        {
            input.resize(least, tiny);
        }
        input
    }

    pub(super) fn most_cases(&self) -> usize {
        if self.layout.cases == Cases::One { 1 } else { self.limits.max(CASES).min(MOST_CASES) as usize }
    }
}
