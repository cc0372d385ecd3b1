//! Watching the queue of someone else's program.
//!
//! The program tells of its pushes and pops in a `log`; for Python, the tracer in `python/` does that for it. `fit`
//! finds the `notation` in which the items name squares, `story` follows the log by the rules of breadth-first
//! search, and `blame` picks the step that leads to the failure. Nothing is compared with our own search tick by tick,
//! since another order of moves is just as right.

mod blame;
mod distances;
mod fit;
mod log;
mod moves;
mod notation;
#[cfg(test)]
mod python_tests;
pub(crate) mod replay;
mod step;
mod story;
#[cfg(test)]
mod tests;

pub(crate) use step::{Rule, Step};

use crate::Problem;
use crate::keyword::keywords;
use distances::{Distances, Given};
use log::{Record, Verb};
use story::Story;

/// The files that run a Python program, by name. The first is the one to start.
pub(crate) const PYTHON: [(&str, &str); 3] = [
    ("bfs_driver.py", include_str!("python/bfs_driver.py")),
    ("bfs_rewriter.py", include_str!("python/bfs_rewriter.py")),
    ("bfs_tracer.py", include_str!("python/bfs_tracer.py")),
];

keywords! {
    /// How the program failed on the input that was watched.
    pub(crate) enum Symptom as "symptom" {
        Wrong = "wrong",
        Slow = "slow",
        Crash = "crash",
    }
}

/// A program's own search of one problem.
pub(crate) struct Watched {
    /// The step to blame. A slow or crashing program whose queue does nothing wrong has none.
    pub step: Option<Step>,
    problem: Problem,
    story: Story,
    given: Vec<Given>,
}

/// Follows the log of a run on `cases`, for the case that failed. `None` if it tells of no search of that board.
pub(crate) fn follow(log: &str, cases: &[Problem], failing_case: usize, symptom: Symptom) -> Option<Watched> {
    let problem = cases.get(failing_case)?;
    let records = log::read(log);
    let search = search_of(&records, cases, failing_case)?;
    search.iter().find(|record| record.verb == Verb::Pop)?;
    let mut story = Story::read(problem, fit::best_notation(problem, search)?, search);
    // The answers may all be printed after the last search.
    story.answer_line = story
        .answer_line
        .or(records.iter().rfind(|record| record.verb == Verb::Answer).and_then(|record| record.line));
    let distances = Distances::read(&problem.board, &story);
    let step = blame::blame(&problem.board, &story, &distances, symptom);
    Some(Watched { step, problem: problem.clone(), story, given: distances.given })
}

/// Whether a line of standard error belongs to a log, and is not the program's own message.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn is_log_line(line: &str) -> bool {
    log::record(line).is_some()
}

/// The part of a log that is about one case.
fn search_of<'a>(records: &'a [Record], cases: &[Problem], case: usize) -> Option<&'a [Record]> {
    let searches = log::searches(records);
    if cases.len() == 1 || searches.len() == cases.len() {
        return Some(searches[case]);
    }
    // Otherwise only the last case can be found: it begins with the last push of its start.
    let start = match cases[case].start() {
        crate::Square::At(row, col) => vec![row, col],
        crate::Square::Number(number) => vec![number],
    };
    let begins = |record: &Record| record.verb == Verb::Push && record.numbers.starts_with(&start);
    records.iter().rposition(begins).filter(|_| case + 1 == cases.len()).map(|begin| &records[begin..])
}
