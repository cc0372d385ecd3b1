//! `bfs-board check`: runs a program on the checker's inputs, and reports.

mod explain;
mod folder;
mod languages;
mod pace;
mod program;
mod resources;
mod runner;
mod tree;
mod watching;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use clap::Args;
use indicatif::ProgressBar;
use serde_json::json;

use super::tasks::{self, Choice, NoTask};
use super::{page_of, progress_line, tell};
use crate::Problem;
use crate::check::{CheckPhase, CheckReport, CheckRequest, CheckVerdict, Checker, Options};
use crate::program::RunObstacle;
use crate::task::Task;
use crate::watch::Explanation;
use program::{Input, Program};

const PROGRAM_FAILED: u8 = 3;

#[derive(Args)]
#[command(
    after_help = "The program runs with your rights, in a temporary folder: check only code that you trust.\n\n\
    Exit status: 0 no failure found, 3 the program failed, 1 it could not be built or started, 2 bad arguments."
)]
pub struct Arguments {
    /// Python, Java, C, C++, JavaScript or Rust source
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    file: Option<PathBuf>,
    /// Any command that reads an input and prints its answer
    #[arg(last = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    choice: Choice,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Chooses the random boards
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// For each input; without it 2, and more for the largest
    #[arg(long, value_name = "SECONDS", value_parser = milliseconds, allow_negative_numbers = true)]
    time_limit: Option<u32>,
    /// The address of the page
    #[arg(long, value_name = "URL", default_value = "index.html")]
    base: String,
}

fn milliseconds(seconds: &str) -> Result<u32, &'static str> {
    let seconds = seconds.parse::<f64>().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds
        .map(|seconds| (seconds * 1000.0).round() as u32)
        .ok_or("give a number of seconds above 0 and up to 3600")
}

/// Why there is no verdict.
#[derive(Debug, thiserror::Error)]
enum Trouble {
    #[error(
        "The language of {0} is not known. Give a .py, .java, .c, .cpp, .js or .rs file, \
         or the command that runs your program: bfs-board check -- COMMAND"
    )]
    UnknownLanguage(String),
    #[error("{0}\nSay which task it is for with --format NAME. `bfs-board tasks` lists them.")]
    UnknownFormat(String),
    #[error(transparent)]
    Task(#[from] NoTask),
    #[error("Cannot read {0}: {1}")]
    Read(String, io::Error),
    #[error("{language} needs {tools}, which is not on your PATH. Install it, or check by hand on the page.")]
    MissingTool { language: &'static str, tools: String },
    #[error("The program does not compile.\n\n{}", explain::excerpt(.0))]
    Build(String),
    #[error("{0}")]
    Obstacle(RunObstacle),
    #[error("Cannot start {0}: {1}")]
    Start(String, io::Error),
    #[error("Stopped before the check was over.")]
    Interrupted,
    #[error("{0}")]
    System(io::Error),
}

impl Trouble {
    /// A program in Python 2 does not compile, and deserves a better sentence than that.
    fn with_obstacle(self) -> Self {
        match &self {
            Self::Build(message) => RunObstacle::in_message(message).map_or(self, Self::Obstacle),
            _ => self,
        }
    }
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::Interrupted { Self::Interrupted } else { Self::System(error) }
    }
}

/// All that is known at the end of a check.
struct Findings {
    report: CheckReport<Problem>,
    task: Arc<Task>,
    explanation: Explanation,
    link: Option<String>,
}

pub fn main(arguments: &Arguments) -> ExitCode {
    match run(arguments) {
        Ok(CheckVerdict::Passed) => ExitCode::SUCCESS,
        Ok(_) => ExitCode::from(PROGRAM_FAILED),
        Err(trouble) => {
            tell(format_args!("error: {trouble}\n"));
            ExitCode::from(match trouble {
                Trouble::UnknownLanguage(_) | Trouble::UnknownFormat(_) | Trouble::Task(_) => 2,
                Trouble::Interrupted => 130,
                _ => 1,
            })
        }
    }
}

fn run(arguments: &Arguments) -> Result<CheckVerdict, Trouble> {
    let task = arguments.choice.task()?;
    tell(format_args!(
        "note: The program runs with your rights, in a temporary folder. Check only code that you trust.\n"
    ));
    let status = progress_line();
    status.set_message("Building");
    let mut program = match &arguments.file {
        Some(file) => Program::from_file(file)?,
        None => Program::from_command(&arguments.command)?,
    };
    let options =
        Options { task, seed: arguments.seed, time_limit_ms: arguments.time_limit, ..Options::default() };
    let mut report = match check(&mut program, options.clone(), &status) {
        // It may be a function for a problem that is none of ours.
        Err(Trouble::Obstacle(obstacle @ (RunObstacle::NoMain | RunObstacle::InputUnread)))
            if options.task.is_none() =>
        {
            return Err(Trouble::UnknownFormat(format!("{obstacle} Its problem may not be one of ours.")));
        }
        checked => checked?,
    };
    let task = match report.task.clone() {
        Some(task) => task,
        None => {
            let task = status.suspend(|| ask_for_task(explain::unknown_task(&report)))?;
            report = check(&mut program, Options { task: Some(task.clone()), ..options }, &status)?;
            task
        }
    };
    let mut explanation = Explanation::default();
    let mut link = None;
    if let Some(failure) = &report.failure {
        status.set_message("Watching the queue");
        explanation = watching::explain(&mut program, &task, report.verdict, failure)?;
        // The page compares a printed number with a board only for the formats that it can be pasted in.
        let printed = match failure.printed {
            Some(number) if task.format.is_some() => format!("&printed={number}"),
            _ => String::new(),
        };
        link = failure
            .picture
            .as_ref()
            .map(|picture| format!("{}#{}{printed}", page_of(&arguments.base), picture.link()));
    }
    status.finish_and_clear();

    let findings = Findings { report, task, explanation, link };
    let text = if arguments.json {
        findings.to_json()
    } else {
        explain::in_words(&findings, program.source.as_ref())
    };
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(findings.report.verdict),
    }
}

fn check(
    program: &mut Program,
    options: Options,
    status: &ProgressBar,
) -> Result<CheckReport<Problem>, Trouble> {
    let mut checker = Checker::new(options, program.source.as_ref());
    if let Some(first) = checker.next() {
        program.require_fit(first.task.signature.as_ref())?;
    }
    let mut announced = None;
    while let Some(request) = checker.next() {
        let CheckRequest { input, arguments, task, format, time_limit_ms, phase, tried, planned, .. } =
            request;
        let doing = explain::phase(phase);
        // A log gets a line for each phase, where a terminal gets one that changes.
        if announced.replace(phase) != Some(phase) && !io::stderr().is_terminal() {
            tell(format_args!("{doing}\n"));
        }
        status.set_message(match phase {
            CheckPhase::Format => format!("{doing}: {format}"),
            CheckPhase::Shrinking | CheckPhase::Blaming => format!("{doing}: input {}", tried + 1),
            _ => format!("{doing}: input {} of {planned}", tried + 1),
        });
        let input = Input { text: &input, call: task.signature.as_ref().zip(arguments.as_deref()) };
        checker.record(program.run(input, Duration::from_millis(time_limit_ms.into()), tried)?);
    }
    Ok(checker.report(Problem::clone))
}

/// With nobody at a terminal, the question is an error.
fn ask_for_task(reason: String) -> Result<Arc<Task>, Trouble> {
    if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
        return Err(Trouble::UnknownFormat(reason));
    }
    tell(format_args!("{reason}\nWhich task is it for? Give an id from `bfs-board tasks`: "));
    // Reading does not notice Ctrl-C, so another thread does the reading.
    let reading = thread::spawn(|| io::stdin().lines().next());
    while !reading.is_finished() {
        if runner::is_interrupted() {
            return Err(Trouble::Interrupted);
        }
        thread::sleep(Duration::from_millis(20));
    }
    let answer = reading.join().ok().flatten().transpose()?.unwrap_or_default();
    Ok(tasks::built_in(&answer)?)
}

impl Findings {
    fn to_json(&self) -> String {
        let Self { report, task, explanation, link } = self;
        let failure = report.failure.as_ref();
        json!({
            "verdict": report.verdict,
            "format": task.id,
            "tried": report.tried,
            "input": failure.map(|failure| &failure.input),
            "expected": failure.map(|failure| &failure.expected),
            "got": failure.map(|failure| &failure.got),
            "mistakes": report.mistakes,
            "step": explanation.step.as_ref().map(|step| json!({ "rule": step.rule, "line": step.line })),
            "link": link,
        })
        .to_string()
    }
}
