//! What a caller tells the checker, and what it learns.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::grade::Graded;
use crate::mistakes::Mistake;
use crate::space::Reach;
use crate::task::{Difference, Task, TaskPicture, TestGroup};
use crate::{Problem, Square};

/// Of the output of a program that was stopped.
const MOST_CHARACTERS_SHOWN: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum CheckPhase {
    /// Examples of the likeliest tasks, to learn which the program is for.
    Format,
    Samples,
    Tricky,
    Random,
    Large,
    Shrinking,
    /// Boards that tell known mistakes apart.
    Blaming,
}

impl From<TestGroup> for CheckPhase {
    fn from(group: TestGroup) -> Self {
        match group {
            TestGroup::Samples => Self::Samples,
            TestGroup::Tricky => Self::Tricky,
            TestGroup::Random => Self::Random,
            TestGroup::Large => Self::Large,
        }
    }
}

/// An input on which the program is to be run.
#[derive(Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub(crate) struct CheckRequest {
    pub input: String,
    /// Where the task is a function: its signature, and the input as its arguments in JSON, one a line.
    pub signature: Option<String>,
    pub arguments: Option<String>,
    #[serde(skip)]
    #[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "the page has the id"))]
    pub task: Arc<Task>,
    /// The id of that task.
    pub format: String,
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
#[serde(rename_all = "camelCase")]
pub(crate) struct CheckFailure<P> {
    /// The group of tests in which the program first failed.
    pub group: TestGroup,
    pub input: String,
    /// As in a request.
    pub arguments: Option<String>,
    pub expected: String,
    pub got: String,
    pub errors: String,
    pub end: ProgramEnd,
    /// How many cases the input holds, and which of them fails, from 0.
    pub cases: usize,
    pub case: usize,
    /// Whether that case is one of the boards on which the known mistakes are compared.
    pub is_board: bool,
    /// None if that case is too large to draw, or has nothing to search.
    pub picture: Option<TaskPicture<P>>,
    /// The right number and the printed one, as the judge counts, where the answer is one number.
    pub answer: Option<i32>,
    pub printed: Option<i32>,
    /// For a wrong answer: the first place at which it is wrong, and the squares of the picture that it is wrong about.
    pub difference: Option<Difference>,
    pub marks: Vec<OutputMark>,
    /// A shortest path of that case: on the picture, and in the words of the task.
    pub path: Vec<Square>,
    pub route: Vec<String>,
}

/// What the two outputs say about one square. A text is empty where that output does not mention the square.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct OutputMark {
    pub square: Square,
    pub expected: String,
    pub got: String,
}

impl<P> CheckFailure<P> {
    pub(super) fn new(graded: &Graded, group: TestGroup, present: impl Fn(&Problem) -> P) -> Self {
        let Graded { task, cases, run, culprit, .. } = graded;
        let case = cases[*culprit].as_ref();
        let has_ended = matches!(run.end, ProgramEnd::Exited | ProgramEnd::Crashed);
        let picture = task.picture(case);
        let square = |state| picture.as_ref()?.square(state);

        let mut path = Vec::new();
        if task.output.report.has_a_goal() {
            let reach = Reach::new(case);
            path.extend(reach.nearest(&case.goals()).into_iter().flat_map(|(goal, _)| reach.path(goal)));
        }
        let mut difference = None;
        let mut marks = Vec::new();
        if graded.verdict == CheckVerdict::Wrong {
            let reply = &graded.replies()[*culprit];
            difference = reply.difference();
            let mark = |(state, expected, got)| Some(OutputMark { square: square(state)?, expected, got });
            marks.extend(reply.marks().into_iter().filter_map(mark));
        }
        Self {
            group,
            input: task.write(cases),
            arguments: task.arguments(cases),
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
            is_board: graded.board(*culprit).is_some(),
            answer: graded.answers[*culprit].number,
            printed: graded.printed.get(*culprit).copied().flatten(),
            difference,
            marks,
            path: path.iter().filter_map(|&state| square(state)).collect(),
            route: path.iter().map(|&state| case.name(state)).collect(),
            picture: picture.map(|picture| picture.present(&present)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum GroupState {
    Passed,
    Failed,
    /// Not all of its inputs have been run.
    Untried,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct GroupResult {
    pub group: TestGroup,
    pub state: GroupState,
    pub tried: u32,
    pub planned: u32,
}

#[derive(Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub(crate) struct CheckReport<P> {
    /// None while it is unknown. If it still is at the end, the user must be asked.
    #[serde(skip)]
    pub task: Option<Arc<Task>>,
    /// The id of that task.
    pub format: Option<String>,
    /// With no task: the ids of the likeliest few. If there is none, the program's problem may not be one of ours.
    pub likely: Vec<String>,
    /// With no task: the program's message if it crashes, and whether it hangs. Both are about the first example of
    /// the likeliest task; if no task is likely, about every example that was tried.
    pub crash: Option<String>,
    pub hangs: bool,
    pub verdict: CheckVerdict,
    /// How many inputs were run, and how many cases they held.
    pub tried: u32,
    pub boards: u32,
    pub groups: Vec<GroupResult>,
    pub failure: Option<CheckFailure<P>>,
    /// Known mistakes that behave as the program does on many boards.
    pub mistakes: Vec<Mistake>,
    /// Those that fit so far, on too few boards to say.
    pub could_be: Vec<Mistake>,
}
