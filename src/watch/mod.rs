//! Watching the queue of someone else's program.
//!
//! A language only writes a `log` of its containers; for Python, the files in `python/` do that. All else is decided
//! here, and nothing here runs a program. `queue` finds the containers that could be the queue, and `fit` settles on
//! `probes` the `reading` by which their items name states. `search` follows the log by the rules of breadth-first
//! search, and `blame` picks the step that leads to the failure. Nothing is compared with our own search tick by tick,
//! since another order of moves is just as right.

mod blame;
mod distances;
mod fit;
mod follow;
mod harm;
mod log;
mod moves;
mod probes;
mod queue;
mod reading;
pub(crate) mod replay;
mod search;
mod sentence;
mod slow_line;
mod split;
mod step;
mod subject;
#[cfg(test)]
mod tests;

use serde::Serialize;

pub(crate) use probes::choose as probes_of;
pub(crate) use step::{BlamedStep, Place};

use crate::Problem;
use crate::check::{CheckVerdict, ProgramEnd, ProgramRun};
use crate::keyword::keywords;
use crate::task::{AnyCase, Input, Picture, Task};
use follow::{Followed, Logged};
use log::{Record, Verb};
use replay::Replay;
use step::Rule;
use subject::Subject;

/// The files that run and watch a Python program, by name.
pub(crate) const PYTHON: [(&str, &str); 6] = [
    ("bfs_driver.py", include_str!("python/bfs_driver.py")),
    ("bfs_watch.py", include_str!("python/bfs_watch.py")),
    ("bfs_rewriter.py", include_str!("python/bfs_rewriter.py")),
    ("bfs_guards.py", include_str!("python/bfs_guards.py")),
    ("bfs_tracer.py", include_str!("python/bfs_tracer.py")),
    ("bfs_timer.py", include_str!("python/bfs_timer.py")),
];

keywords! {
    /// How the program failed on the input that is watched.
    pub(crate) enum Symptom as "symptom" {
        Wrong = "wrong",
        Slow = "slow",
        Crash = "crash",
    }
}

impl Symptom {
    /// None for a verdict that no queue explains.
    pub fn of(verdict: CheckVerdict) -> Option<Self> {
        match verdict {
            CheckVerdict::Passed | CheckVerdict::BadOutput => None,
            CheckVerdict::Wrong => Some(Self::Wrong),
            CheckVerdict::Slow => Some(Self::Slow),
            CheckVerdict::Crash => Some(Self::Crash),
        }
    }
}

keywords! {
    /// What a watched run is to do.
    pub(crate) enum WatchMode as "mode" {
        /// Log the containers, and run to the end.
        Whole = "whole",
        /// Log the containers. It may stop once the log is long.
        Opening = "opening",
        /// Log the time that each line takes.
        Time = "time",
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct WatchRequest {
    pub input: String,
    /// For a function: its arguments, one a line.
    pub arguments: Option<String>,
    pub mode: WatchMode,
    /// A logger that can stop the program does so well before this.
    pub time_limit_ms: u32,
}

const TIME_LIMIT_MS: u32 = 10_000;
const TIME_LIMIT_OF_AN_OPENING_MS: u32 = 3000;

/// One case of an input on which a program has had a plain run.
pub(crate) struct Watch<'a> {
    task: &'a Task,
    cases: Input,
    case: usize,
    plain: &'a ProgramRun,
    /// None for a run that was right.
    symptom: Option<Symptom>,
    probes: Vec<Input>,
}

/// What watching has found.
#[derive(Default)]
pub(crate) struct Explanation {
    /// None where it cannot be told which step is to blame.
    pub step: Option<BlamedStep<Place>>,
    followed: Option<Followed>,
    picture: Option<Picture>,
}

impl<'a> Watch<'a> {
    /// None if the input has no such case.
    pub fn new(
        task: &'a Task,
        input: &str,
        case: usize,
        plain: &'a ProgramRun,
        symptom: Option<Symptom>,
    ) -> Option<Self> {
        let cases = task.read_pasted(input).ok()?;
        (case < cases.len()).then(|| Self { task, cases, case, plain, symptom, probes: probes::choose(task) })
    }

    /// The run to make after these: the input itself, then the probes, then for a slow program the timing.
    pub fn request(&self, runs: &[ProgramRun]) -> Option<WatchRequest> {
        let request = |cases: &[AnyCase], mode| {
            let time_limit_ms =
                if mode == WatchMode::Opening { TIME_LIMIT_OF_AN_OPENING_MS } else { TIME_LIMIT_MS };
            Some(WatchRequest {
                input: self.task.write(cases),
                arguments: self.task.arguments(cases),
                mode,
                time_limit_ms,
            })
        };
        let is_slow = self.symptom == Some(Symptom::Slow);
        let Some(first) = runs.first() else {
            return request(&self.cases, if is_slow { WatchMode::Opening } else { WatchMode::Whole });
        };
        let probe_count = self.probe_count(first);
        if runs.len() <= probe_count {
            return request(&self.probes[runs.len() - 1], WatchMode::Opening);
        }
        let wants_timing = self.plain.end == ProgramEnd::TimedOut && runs.len() == probe_count + 1;
        if wants_timing && self.explain(runs).step.is_none() {
            request(&self.cases, WatchMode::Time)
        } else {
            None
        }
    }

    /// Probes are worth running only for a run that is believed, and that took something from a container.
    fn probe_count(&self, first: &ProgramRun) -> usize {
        let mut records = first.errors.lines().filter_map(log::record);
        let has_a_take = records.any(|record| matches!(record.verb, Verb::Pop | Verb::Peek));
        if has_a_take && self.believes(first) { self.probes.len() } else { 0 }
    }

    /// Watching may change what a program does, so a watched run must print and end as the plain one did.
    fn believes(&self, watched: &ProgramRun) -> bool {
        let (ours, theirs) = (&watched.output, &self.plain.output);
        if self.symptom == Some(Symptom::Slow) {
            // Both may have been stopped, and at different points.
            return ours.starts_with(theirs) || theirs.starts_with(ours);
        }
        ours == theirs && watched.end == self.plain.end
    }

    /// `runs` answer the requests in turn. With only the first, as when a student enters it, there are no probes.
    pub fn explain(&self, runs: &[ProgramRun]) -> Explanation {
        let Some(first) = runs.first().filter(|first| self.believes(first)) else {
            return Explanation::default();
        };
        let probe_count = self.probe_count(first);
        let logged = |run: &ProgramRun, cases: &Input, case: usize| Logged {
            log: log_of(run),
            subject: Subject::of_case(self.task, &cases[case]),
            case,
            case_count: cases.len(),
        };
        let mut all = vec![logged(first, &self.cases, self.case)];
        all.extend(
            runs[1..].iter().zip(&self.probes[..probe_count]).map(|(run, cases)| logged(run, cases, 0)),
        );
        let followed = follow::follow(all, self.symptom);
        let mut explanation = Explanation::new(followed, self.task.picture(self.cases[self.case].as_ref()));
        if let Some(timed) = runs.get(1 + probe_count).filter(|timed| self.believes(timed)) {
            explanation.step = explanation.step.or_else(|| slow_line::find(&log::read(&timed.errors)));
        }
        explanation
    }
}

fn log_of(run: &ProgramRun) -> Vec<Record> {
    let mut log = log::read(&run.errors);
    match run.end {
        ProgramEnd::Exited => {}
        ProgramEnd::Crashed => log.push(Record::bare(Verb::Unfinished)),
        _ => log.push(Record::bare(Verb::Cut)),
    }
    log
}

/// Follows lines that were pasted for a board, with no word on what the program printed.
pub(crate) fn explain_pasted(text: &str, problem: &Problem) -> Explanation {
    let explain = |symptom| {
        let logged =
            Logged { log: log::read(text), subject: Subject::of_board(problem), case: 0, case_count: 1 };
        Explanation::new(
            follow::follow(vec![logged], Some(symptom)),
            Some(Picture::of_board(problem.clone())),
        )
    };
    let as_wrong = explain(Symptom::Wrong);
    // With no wrong answer to go by, a queue that explodes is worth showing too.
    if as_wrong.step.as_ref().is_some_and(|step| step.rule != Rule::Answer) {
        as_wrong
    } else {
        explain(Symptom::Slow)
    }
}

impl Explanation {
    fn new(followed: Option<Followed>, picture: Option<Picture>) -> Self {
        let step = followed.as_ref().and_then(|followed| {
            let BlamedStep { breach, line, tick, .. } = followed.step?;
            Some(BlamedStep::new(
                breach.map(|state| followed.search.subject.place(state, picture.as_ref())),
                line,
                tick,
            ))
        });
        Self { step, followed, picture }
    }

    /// Whether a queue was found and followed.
    pub fn has_search(&self) -> bool {
        self.followed.is_some()
    }

    /// The search as it plays on the picture, if there are both.
    pub fn into_replay(self) -> Option<Replay> {
        Some(Replay::new(self.followed?, self.picture?))
    }
}

/// Whether a line of standard error belongs to a log, and is not the program's own message.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn is_log_line(line: &str) -> bool {
    log::record(line).is_some()
}
