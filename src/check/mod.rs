//! Finding an input on which someone's program fails, making it small, and naming the mistake.
//!
//! Nothing here runs a program. A caller asks [`Checker::next`] for an input, runs the program on it in whatever way
//! it can, and tells [`Checker::record`] what happened. So the page and the command line check alike.

mod blame;
mod detect;
mod forecast;
mod grade;
mod inquiry;
mod judge;
mod judges;
mod plan;
mod puzzles;
mod report;
mod shrink;
pub(crate) mod suspects;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

pub(crate) use report::{
    CheckFailure, CheckPhase, CheckReport, CheckRequest, CheckVerdict, ProgramEnd, ProgramRun,
};

use crate::{Format, Problem};
use blame::Behaviour;
use detect::{Detection, Undetected};
use grade::Graded;
use inquiry::Inquiry;
use judge::{Judge, Solved};
use judges::JUDGES;
use plan::Input;

/// For a small input. CPython needs a tenth of it.
const TIME_LIMIT_MS: u32 = 2000;
const MORE_MS_FOR_A_CASE: u32 = 10;
const SQUARES_FOR_A_MS: u32 = 100;
/// For the remaining samples, once a program of unknown format has hung on several.
const SHORT_TIME_LIMIT_MS: u32 = 500;

/// The formats that have a judge.
pub(crate) fn formats() -> impl Iterator<Item = Format> {
    JUDGES.iter().map(|judge| judge.format)
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Options {
    /// One of [`formats`]. Otherwise it is the one whose samples the program answers.
    pub format: Option<Format>,
    pub seed: u64,
    /// For every input. Without it, the limit grows with the input.
    pub time_limit_ms: Option<u32>,
    /// Asks for as few runs as possible.
    pub by_hand: bool,
}

enum Stage {
    Detecting(Detection),
    Undetected(Undetected),
    Searching { judge: &'static Judge, plan: VecDeque<(CheckPhase, Input)> },
    Failed(Box<Inquiry>),
}

struct Pending {
    judge: &'static Judge,
    phase: CheckPhase,
    cases: Vec<Solved>,
}

pub(crate) struct Checker {
    options: Options,
    stage: Stage,
    pending: Option<Pending>,
    /// What the program did on each board before it first failed.
    history: Vec<(Problem, Behaviour)>,
    tried: u32,
    boards: u32,
}

impl Checker {
    pub fn new(options: Options) -> Self {
        let stage = match options.format.and_then(Judge::of) {
            Some(judge) => Stage::searching(judge, options),
            None => Stage::Detecting(Detection::new()),
        };
        Self { options, stage, pending: None, history: Vec::new(), tried: 0, boards: 0 }
    }

    /// The same request until it is answered, and none once the check is over.
    pub fn next(&mut self) -> Option<CheckRequest> {
        if self.pending.is_none() {
            let (judge, phase, input) = self.choose()?;
            let cases = input.into_iter().map(|puzzle| judge.solve(puzzle)).collect();
            self.pending = Some(Pending { judge, phase, cases });
        }
        let Pending { judge, phase, cases } = self.pending.as_ref()?;
        let to_come = if let Stage::Searching { plan, .. } = &self.stage { plan.len() as u32 } else { 0 };
        let squares: u32 = cases.iter().map(|case| case.puzzle.size().0).sum();
        let usual = match &self.stage {
            Stage::Detecting(detection) if detection.hangs_often() => SHORT_TIME_LIMIT_MS,
            _ => TIME_LIMIT_MS + MORE_MS_FOR_A_CASE * (cases.len() as u32 - 1) + squares / SQUARES_FOR_A_MS,
        };
        Some(CheckRequest {
            input: judge.write(cases),
            format: judge.format,
            time_limit_ms: self.options.time_limit_ms.unwrap_or(usual),
            phase: *phase,
            tried: self.tried,
            planned: self.tried + 1 + to_come,
        })
    }

    fn choose(&mut self) -> Option<(&'static Judge, CheckPhase, Input)> {
        match &mut self.stage {
            Stage::Detecting(detection) => {
                if let Some((judge, input)) = detection.next() {
                    return Some((judge, CheckPhase::Format, input));
                }
                let found = detection.conclude();
                self.stage =
                    found.map_or_else(Stage::Undetected, |judge| Stage::searching(judge, self.options));
                self.choose()
            }
            Stage::Undetected(_) => None,
            Stage::Searching { judge, plan } => plan.pop_front().map(|(phase, input)| (*judge, phase, input)),
            Stage::Failed(inquiry) => inquiry.choose().map(|(phase, input)| (inquiry.judge, phase, input)),
        }
    }

    /// Answers the latest request. Without one, it does nothing.
    pub fn record(&mut self, run: ProgramRun) {
        let Some(Pending { judge, phase, cases }) = self.pending.take() else { return };
        let graded = Graded::new(judge, cases, run);
        if phase != CheckPhase::Format {
            self.tried += 1;
            self.boards += graded.cases.len() as u32;
        }
        match &mut self.stage {
            Stage::Detecting(detection) => detection.record(&graded),
            Stage::Undetected(_) => {}
            Stage::Searching { .. } if graded.verdict == CheckVerdict::Passed => {
                self.history.extend(graded.behaviours());
            }
            Stage::Searching { .. } => {
                let try_tiny = phase == CheckPhase::Samples;
                self.stage = Stage::Failed(Box::new(Inquiry::new(judge, graded, try_tiny, &self.history)));
            }
            Stage::Failed(inquiry) => inquiry.record(phase, graded),
        }
    }

    /// What is known so far. `present` gives problems the form that the caller wants.
    pub fn report<P>(&self, present: impl Fn(&Problem) -> P) -> CheckReport<P> {
        let mut report = CheckReport {
            format: None,
            guess: None,
            crash: None,
            verdict: CheckVerdict::Passed,
            tried: self.tried,
            boards: self.boards,
            failure: None,
            mistakes: Vec::new(),
            could_be: Vec::new(),
        };
        match &self.stage {
            Stage::Detecting(_) => {}
            Stage::Undetected(known) => (report.guess, report.crash) = (known.guess, known.crash.clone()),
            Stage::Searching { judge, .. } => report.format = Some(judge.format),
            Stage::Failed(inquiry) => {
                let smallest = inquiry.smallest();
                report.format = Some(inquiry.judge.format);
                report.verdict = smallest.verdict;
                report.failure = Some(CheckFailure::new(inquiry.judge, smallest, present));
                (report.mistakes, report.could_be) = inquiry.mistakes();
            }
        }
        report
    }
}

impl Stage {
    fn searching(judge: &'static Judge, options: Options) -> Self {
        let plan = if options.by_hand { judge.plan_by_hand() } else { judge.plan(options.seed) };
        Self::Searching { judge, plan: plan.into() }
    }
}
