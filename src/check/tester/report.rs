//! From the tester's report to what a check would have found.

use serde::{Deserialize, Serialize};

use crate::Problem;
use crate::check::grade::Graded;
use crate::check::{CheckFailure, CheckReport, CheckVerdict, GroupResult, GroupState, ProgramRun};
use crate::program::{FileUse, Language, RunObstacle, Source};
use crate::task::{self, TestGroup};
use crate::watch::{Symptom, Watch};

/// The file as the tester writes it.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Written {
    task: String,
    planned: Vec<(TestGroup, u32)>,
    source: String,
    compile_error: Option<String>,
    runs: Vec<Tried>,
    watched: Vec<Described>,
}

#[derive(Deserialize)]
struct Tried {
    group: TestGroup,
    /// Absent if the output was word for word the expected one.
    other: Option<Described>,
}

#[derive(Deserialize)]
struct Described {
    input: String,
    run: ProgramRun,
    files: FileUse,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub(crate) struct TesterReport<P> {
    /// The id of a built-in task, or the file of another.
    pub task: String,
    pub source: String,
    /// With either of these, the program was not judged, and `report` says nothing.
    pub compile_error: Option<String>,
    pub obstacle: Option<RunObstacle>,
    pub report: CheckReport<P>,
    /// The plain run on the failing input, and the watched runs in the order in which the watcher asks for them.
    pub plain: Option<ProgramRun>,
    pub watched: Vec<ProgramRun>,
}

pub(crate) fn is_report(text: &str) -> bool {
    text.trim_start_matches(['\u{feff}', ' ', '\r', '\n']).starts_with("{\"bfsBoardReport\":")
}

impl<P> TesterReport<P> {
    /// `None` if the text is cut off or damaged.
    pub fn read(text: &str, present: impl Fn(&Problem) -> P) -> Option<Self> {
        let written: Written = serde_json::from_str(text.trim_start_matches('\u{feff}')).ok()?;
        let task = task::find(&written.task).ok()?;
        let source = Source::new(&written.source, Language::Java);
        let mut obstacle = RunObstacle::in_source(&source, task.signature.as_ref());
        let untried =
            |&(group, planned)| GroupResult { group, state: GroupState::Untried, tried: 0, planned };
        let mut report = CheckReport {
            task: Some(task.clone()),
            format: Some(task.id.clone()),
            likely: Vec::new(),
            crash: None,
            hangs: false,
            verdict: CheckVerdict::Passed,
            tried: 0,
            boards: 0,
            groups: written.planned.iter().filter(|(_, planned)| *planned > 0).map(untried).collect(),
            failure: None,
            mistakes: Vec::new(),
            could_be: Vec::new(),
        };
        if written.runs.is_empty() && written.compile_error.is_none() {
            obstacle.get_or_insert(RunObstacle::NoMain);
        }
        let mut plain = None;
        for Tried { group, other } in written.runs {
            let result = report.groups.iter_mut().find(|result| result.group == group)?;
            result.tried += 1;
            report.tried += 1;
            if let Some(Described { input, run, files }) = other {
                obstacle = obstacle.or_else(|| RunObstacle::in_run(&source, &run, &files, report.tried - 1));
                let graded = Graded::new(task.clone(), task.read(&input).ok()?, run);
                if obstacle.is_some() {
                    break;
                }
                if graded.verdict != CheckVerdict::Passed {
                    result.state = GroupState::Failed;
                    report.verdict = graded.verdict;
                    report.failure = Some(CheckFailure::new(&graded, group, &present));
                    plain = Some(graded.run);
                    break;
                }
            }
            if result.tried == result.planned {
                result.state = GroupState::Passed;
            }
        }
        report.boards = report.tried;

        let mut watched = Vec::new();
        if let (Some(failure), Some(plain), Some(symptom)) =
            (&report.failure, &plain, Symptom::of(report.verdict))
        {
            let watch = Watch::new(&task, &failure.input, failure.case, plain, Some(symptom))?;
            while let Some(request) = watch.request(&watched)
                && request.mode != crate::watch::WatchMode::Time
                && let Some(found) = written.watched.iter().find(|described| described.input == request.input)
            {
                watched.push(found.run.clone());
            }
        }
        let Written { task, source, compile_error, .. } = written;
        Some(Self { task, source, compile_error, obstacle, report, plain, watched })
    }
}
