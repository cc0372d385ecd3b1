//! What a caller tells the checker, and what it learns.

use serde::{Deserialize, Serialize};

use super::grade::Graded;
use super::judge::Judge;
use crate::mistakes::Mistake;
use crate::{Format, Problem, Search, Square};

/// Of the output of a program that was stopped.
const MOST_CHARACTERS_SHOWN: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum CheckPhase {
    /// Each judge's samples, to learn the format.
    Format,
    Samples,
    Tricky,
    Random,
    Large,
    Shrinking,
    /// Boards that tell known mistakes apart.
    Blaming,
}

/// An input on which the program is to be run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct CheckRequest {
    pub input: String,
    pub format: Format,
    pub time_limit_ms: u32,
    pub phase: CheckPhase,
    /// How many inputs have been run, and how many will have been if none fails.
    pub tried: u32,
    pub planned: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ProgramEnd {
    Exited,
    Crashed,
    TimedOut,
    TooMuchOutput,
    OutOfMemory,
}

/// What a program did with one input.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct ProgramRun {
    pub output: String,
    /// Its standard error.
    #[serde(default)]
    pub errors: String,
    pub end: ProgramEnd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum CheckVerdict {
    /// No failure so far.
    Passed,
    Wrong,
    /// It reached the limit of time or of memory.
    Slow,
    Crash,
    BadOutput,
}

/// The smallest failing input that was found. `P` is the form in which problems are given.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub(crate) struct CheckFailure<P> {
    pub input: String,
    pub expected: String,
    pub got: String,
    pub errors: String,
    pub end: ProgramEnd,
    /// How many cases the input holds, and which of them fails, from 0.
    pub cases: usize,
    pub case: usize,
    /// That case; none if it has nothing to search.
    pub problem: Option<P>,
    /// The cases that have something to search, in order.
    pub problems: Vec<P>,
    /// The right number and the printed one, as the judge counts.
    pub answer: i32,
    pub printed: Option<i32>,
    /// A shortest path of that case.
    pub path: Vec<Square>,
}

impl<P> CheckFailure<P> {
    pub(super) fn new(judge: &Judge, graded: &Graded, present: impl Fn(&Problem) -> P) -> Self {
        let Graded { cases, run, printed, culprit, .. } = graded;
        let has_ended = matches!(run.end, ProgramEnd::Exited | ProgramEnd::Crashed);
        let search = cases[*culprit].problem.clone().and_then(|problem| Search::new(problem).ok());
        Self {
            input: judge.write(cases),
            expected: graded.expected(),
            got: run
                .output
                .chars()
                .take(if has_ended { usize::MAX } else { MOST_CHARACTERS_SHOWN })
                .collect(),
            errors: run.errors.clone(),
            end: run.end,
            cases: cases.len(),
            case: *culprit,
            problem: cases[*culprit].problem.as_ref().map(&present),
            problems: cases.iter().filter_map(|case| case.problem.as_ref()).map(&present).collect(),
            answer: cases[*culprit].answer,
            printed: printed.get(*culprit).copied().flatten(),
            path: search.map(|mut search| search.result().path).unwrap_or_default(),
        }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub(crate) struct CheckReport<P> {
    /// None while it is unknown. If it still is at the end, the user must be asked.
    pub format: Option<Format>,
    /// With no format: the only one for whose samples the program printed numbers, though wrong ones.
    pub guess: Option<Format>,
    /// With no format: the program's message, if it crashed on every sample.
    pub crash: Option<String>,
    pub verdict: CheckVerdict,
    /// How many inputs were run, and how many cases they held.
    pub tried: u32,
    pub boards: u32,
    pub failure: Option<CheckFailure<P>>,
    /// Known mistakes that behave as the program does on many boards.
    pub mistakes: Vec<Mistake>,
    /// Those that fit so far, on too few boards to say.
    pub could_be: Vec<Mistake>,
}
