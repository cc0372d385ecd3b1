//! Finding an input on which someone's program fails, making it small, and naming the mistake.
//!
//! Nothing here runs a program. A caller asks [`Checker::next`] for an input, runs the program on it in whatever way
//! it can, and tells [`Checker::record`] what happened. So the page and the command line check alike.

mod blame;
mod diagnosis;
mod forecast;
mod grade;
mod recognise;
mod report;
mod shrink;
mod signs;
pub(crate) mod tester;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::sync::Arc;

pub(crate) use report::{
    CheckFailure, CheckPhase, CheckReport, CheckRequest, CheckVerdict, GroupResult, GroupState, ProgramEnd,
    ProgramRun,
};

use crate::Problem;
use crate::program::Source;
use crate::task::{Input, Task, TestGroup};
use blame::Behaviour;
use diagnosis::Diagnosis;
use grade::Graded;
use recognise::Recognition;
use shrink::Shrinking;

/// For a small input. CPython needs a tenth of it.
const TIME_LIMIT_MS: u32 = 2000;
const MORE_MS_FOR_A_CASE: u32 = 10;
const WORK_FOR_A_MS: u32 = 100;
/// For the remaining examples, once a program for an unknown task has hung on several.
const SHORT_TIME_LIMIT_MS: u32 = 500;
/// A smaller input takes the place of a slow one only if it is this many times too slow. Otherwise shrinking would
/// end at the edge of the limit, on an input that is in time when the student tries it.
const MARGIN_OF_SLOWNESS: u32 = 2;

fn time_limit_ms(cases: &Input) -> u32 {
    let work: u32 = cases.iter().map(|case| case.work()).sum();
    TIME_LIMIT_MS + MORE_MS_FOR_A_CASE * (cases.len() as u32 - 1) + work / WORK_FOR_A_MS
}

#[derive(Clone, Default)]
pub(crate) struct Options {
    /// Otherwise it is the built-in one that the program is recognised to be for.
    pub task: Option<Arc<Task>>,
    pub seed: u64,
    /// For every input. Without it, the limit grows with the input.
    pub time_limit_ms: Option<u32>,
    /// Asks for as few runs as possible.
    pub by_hand: bool,
    /// After a failure, goes on with the next group of tests.
    pub every_group: bool,
    /// Inputs of the task to try in place of its tests. A failing one is left as it is.
    pub inputs: Option<Vec<Input>>,
}

enum Stage {
    Recognising(Recognition),
    Testing(Box<Testing>),
}

struct Testing {
    task: Arc<Task>,
    plan: VecDeque<(TestGroup, Input)>,
    groups: Vec<GroupResult>,
    /// What the program did on each board before it first failed.
    history: Vec<(Problem, Behaviour)>,
    /// Of the first failure.
    diagnosis: Option<Diagnosis>,
}

/// The input that is being run.
struct Pending {
    task: Arc<Task>,
    phase: CheckPhase,
    cases: Input,
}

pub(crate) struct Checker {
    options: Options,
    stage: Stage,
    pending: Option<Pending>,
    tried: u32,
    boards: u32,
}

impl Checker {
    /// The source, if it is known, helps to recognise the task.
    pub fn new(options: Options, source: Option<&Source>) -> Self {
        let stage = match options.task.clone().or_else(|| signs::task_by_name(source?)) {
            Some(task) => Stage::Testing(Box::new(Testing::new(task, &options))),
            None => Stage::Recognising(Recognition::new(source)),
        };
        Self { options, stage, pending: None, tried: 0, boards: 0 }
    }

    /// The same request until it is answered, and none once the check is over.
    pub fn next(&mut self) -> Option<CheckRequest> {
        if self.pending.is_none() {
            self.pending = self.choose();
        }
        let Pending { task, phase, cases } = self.pending.as_ref()?;
        let mut time_limit_ms = time_limit_ms(cases);
        let mut planned = self.tried + 1;
        match &self.stage {
            Stage::Recognising(recognition) if recognition.hangs_often() => {
                time_limit_ms = SHORT_TIME_LIMIT_MS
            }
            Stage::Recognising(_) => {}
            Stage::Testing(testing) => {
                planned += testing.plan.len() as u32;
                if *phase == CheckPhase::Shrinking && testing.verdict() == CheckVerdict::Slow {
                    time_limit_ms *= MARGIN_OF_SLOWNESS;
                }
            }
        }
        Some(CheckRequest {
            input: task.write(cases),
            arguments: task.arguments(cases),
            signature: task.signature.as_ref().map(ToString::to_string),
            format: task.id.clone(),
            task: task.clone(),
            time_limit_ms: self.options.time_limit_ms.unwrap_or(time_limit_ms),
            phase: *phase,
            tried: self.tried,
            planned,
        })
    }

    fn choose(&mut self) -> Option<Pending> {
        match &mut self.stage {
            Stage::Recognising(recognition) => {
                let (task, cases) = recognition.next()?;
                Some(Pending { task, phase: CheckPhase::Format, cases })
            }
            Stage::Testing(testing) => {
                let planned = testing.plan.pop_front().map(|(group, cases)| (group.into(), cases));
                let (phase, cases) = planned.or_else(|| testing.diagnosis.as_mut()?.choose())?;
                Some(Pending { task: testing.task.clone(), phase, cases })
            }
        }
    }

    /// Answers the latest request. Without one, it does nothing.
    pub fn record(&mut self, run: ProgramRun) {
        let Some(Pending { task, phase, cases }) = self.pending.take() else { return };
        let graded = Graded::new(task, cases, run);
        match &mut self.stage {
            Stage::Recognising(recognition) => {
                if let Some(task) = recognition.record(&graded) {
                    self.stage = Stage::Testing(Box::new(Testing::new(task, &self.options)));
                }
            }
            Stage::Testing(testing) => {
                self.tried += 1;
                self.boards += graded.cases.len() as u32;
                testing.record(phase, graded, &self.options);
            }
        }
    }

    /// What is known so far. `present` gives problems the form that the caller wants.
    pub fn report<P>(&self, present: impl Fn(&Problem) -> P) -> CheckReport<P> {
        let mut report = CheckReport {
            task: None,
            format: None,
            likely: Vec::new(),
            crash: None,
            hangs: false,
            verdict: CheckVerdict::Passed,
            tried: self.tried,
            boards: self.boards,
            groups: Vec::new(),
            failure: None,
            mistakes: Vec::new(),
            could_be: Vec::new(),
        };
        match &self.stage {
            Stage::Recognising(recognition) => recognition.describe(&mut report),
            Stage::Testing(testing) => {
                report.task = Some(testing.task.clone());
                report.format = Some(testing.task.id.clone());
                report.groups.clone_from(&testing.groups);
                report.verdict = testing.verdict();
                if let Some(diagnosis) = &testing.diagnosis {
                    report.failure = Some(CheckFailure::new(diagnosis.smallest(), diagnosis.group, present));
                    (report.mistakes, report.could_be) = diagnosis.mistakes();
                }
            }
        }
        report
    }
}

impl Testing {
    fn new(task: Arc<Task>, options: &Options) -> Self {
        let plan = match &options.inputs {
            Some(inputs) => inputs.iter().map(|input| (TestGroup::Samples, input.clone())).collect(),
            None if options.by_hand => task.plan_by_hand(),
            None => task.plan(options.seed),
        };
        let result = |tests: &[(TestGroup, Input)]| GroupResult {
            group: tests[0].0,
            state: GroupState::Untried,
            tried: 0,
            planned: tests.len() as u32,
        };
        let groups = plan.chunk_by(|first, second| first.0 == second.0).map(result).collect();
        Self { task, plan: plan.into(), groups, history: Vec::new(), diagnosis: None }
    }

    fn verdict(&self) -> CheckVerdict {
        self.diagnosis.as_ref().map_or(CheckVerdict::Passed, |diagnosis| diagnosis.smallest().verdict)
    }

    fn record(&mut self, phase: CheckPhase, graded: Graded, options: &Options) {
        let Some(result) = self.groups.iter_mut().find(|result| CheckPhase::from(result.group) == phase)
        else {
            if let Some(diagnosis) = &mut self.diagnosis {
                diagnosis.record(phase, graded);
            }
            return;
        };
        let group = result.group;
        result.tried += 1;
        if graded.verdict == CheckVerdict::Passed {
            if result.tried == result.planned {
                result.state = GroupState::Passed;
            }
            if self.diagnosis.is_none() {
                self.history.extend(graded.behaviours());
            }
            return;
        }
        result.state = GroupState::Failed;
        self.plan.retain(|(other, _)| options.every_group && *other != group);
        if self.diagnosis.is_none() {
            let shrinking = match group {
                _ if options.inputs.is_some() => Shrinking::Never,
                TestGroup::Samples => Shrinking::TinyCasesFirst,
                _ => Shrinking::Usual,
            };
            self.diagnosis = Some(Diagnosis::new(graded, group, shrinking, &self.history));
        }
    }
}
