//! The watched runs that follow a failure.

use std::time::Duration;

use super::program::{Input, Program};
use super::{Trouble, runner};
use crate::Problem;
use crate::check::{CheckFailure, CheckVerdict, ProgramRun};
use crate::task::Task;
use crate::watch::{self, Explanation, Symptom, Watch, WatchMode};

pub fn explain(
    program: &mut Program,
    task: &Task,
    verdict: CheckVerdict,
    failure: &CheckFailure<Problem>,
) -> Result<Explanation, Trouble> {
    let symptom = match verdict {
        CheckVerdict::Passed | CheckVerdict::BadOutput => return Ok(Explanation::default()),
        CheckVerdict::Wrong => Symptom::Wrong,
        CheckVerdict::Slow => Symptom::Slow,
        CheckVerdict::Crash => Symptom::Crash,
    };
    let plain = ProgramRun { output: failure.got.clone(), errors: failure.errors.clone(), end: failure.end };
    let Some(watch) = Watch::new(task, &failure.input, failure.case, &plain, Some(symptom)) else {
        return Ok(Explanation::default());
    };
    let prints_its_own_log = plain.errors.lines().any(watch::is_log_line);
    let mut runs = Vec::new();
    while let Some(request) = watch.request(&runs) {
        let input =
            Input { text: &request.input, call: task.signature.as_ref().zip(request.arguments.as_deref()) };
        let limit = Duration::from_millis(request.time_limit_ms.into());
        let mut run = match program.watch(input, request.mode, limit)? {
            Some(run) => run,
            None if !prints_its_own_log || request.mode == WatchMode::Time => break,
            None if runs.is_empty() => plain.clone(),
            None => program.run(input, limit, 1)?,
        };
        run.errors = run.errors.replacen(runner::CUT, "cut\n", 1);
        runs.push(run);
    }
    Ok(watch.explain(&runs))
}
