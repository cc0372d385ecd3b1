//! The watched runs that follow a failure.

use std::time::Duration;

use super::program::{Input, Program};
use super::{Trouble, runner};
use crate::Problem;
use crate::check::{CheckFailure, CheckVerdict, ProgramRun};
use crate::program::Language;
use crate::task::Task;
use crate::watch::{self, Explanation, Symptom, Watch, WatchMode};

pub fn explain(
    program: &mut Program,
    task: &Task,
    verdict: CheckVerdict,
    failure: &CheckFailure<Problem>,
) -> Result<Explanation, Trouble> {
    let Some(symptom) = Symptom::of(verdict) else { return Ok(Explanation::default()) };
    let plain = ProgramRun { output: failure.got.clone(), errors: failure.errors.clone(), end: failure.end };
    let Some(watch) = Watch::new(task, &failure.input, failure.case, &plain, Some(symptom)) else {
        return Ok(Explanation::default());
    };
    // Python's watcher tells more than printed lines do. In other languages the two logs would be mixed.
    let is_python = program.source.as_ref().is_some_and(|source| source.language == Language::Python);
    let prints_its_own_log = !is_python && plain.errors.lines().any(watch::is_log_line);
    let mut runs = Vec::new();
    while let Some(request) = watch.request(&runs) {
        let input =
            Input { text: &request.input, call: task.signature.as_ref().zip(request.arguments.as_deref()) };
        let limit = Duration::from_millis(request.time_limit_ms.into());
        let run = match prints_its_own_log {
            false => program.watch(input, request.mode, limit)?,
            true if request.mode == WatchMode::Time => None,
            true if runs.is_empty() => Some(plain.clone()),
            true => Some(program.run(input, limit, 1)?),
        };
        let Some(mut run) = run else { break };
        run.errors = run.errors.replacen(runner::CUT, "cut\n", 1);
        runs.push(run);
    }
    Ok(watch.explain(&runs))
}
