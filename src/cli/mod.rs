//! The commands. Answers go to standard output, and everything else to standard error.

mod check;
mod generate;
mod input;
mod tasks;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::{Args, Parser, Subcommand};
use indicatif::{ProgressBar, ProgressStyle};

use crate::task::{InputError, Task};
use crate::{Format, ParseError, Parsed, Problem, Search};

/// Breadth-first search from a judge's input, and a checker for your own program.
#[derive(Parser)]
#[command(name = "bfs-board", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Answer(Answer),
    /// Find a small input on which your program fails, and say why
    Check(check::Arguments),
    /// List the tasks: each with its id, a tab, and its title
    Tasks(tasks::ListOptions),
    /// Write a task's inputs and answers as files, for another grader
    Tests(tasks::TestsOptions),
    /// Print links to different boards that have the same answer, made from a seed
    Generate(generate::Options),
}

/// The commands that read a judge's input.
#[derive(Subcommand)]
enum Answer {
    /// Print exactly what the input's judge expects
    Solve(Source),
    /// Print one line of JSON for each layer of each case
    Layers(Source),
    /// Print a link to the page for each case
    Link {
        #[command(flatten)]
        source: Source,
        /// The address of the page
        #[arg(long, value_name = "URL", default_value = "index.html")]
        base: String,
    },
}

#[derive(Args)]
struct Source {
    /// The input; standard input if it is left out or is -
    file: Option<PathBuf>,
    #[command(flatten)]
    choice: tasks::Choice,
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("Cannot read {0}: {1}")]
    Read(String, io::Error),
    #[error("{0}{advice}", advice = if .0.code() == "ambiguous-format" { " Use --format NAME." } else { "" })]
    Parse(#[from] ParseError),
    #[error(transparent)]
    Problem(#[from] crate::Error),
    #[error(transparent)]
    Criteria(#[from] crate::exercise::Unmet),
    #[error(transparent)]
    Task(#[from] tasks::NoTask),
    #[error(transparent)]
    Input(#[from] InputError),
    #[error("Cannot write to {}: {}", .0.display(), .1)]
    Folder(PathBuf, io::Error),
    #[error("{} is another test, so nothing was written. Choose an empty folder.", .0.display())]
    OtherTests(PathBuf),
    #[error("Cannot write the output: {0}")]
    Write(#[from] io::Error),
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Answer(command) => answer(command),
        Command::Check(arguments) => return check::main(&arguments),
        Command::Tasks(options) => tasks::list(&options),
        Command::Tests(options) => tasks::write_tests(&options),
        Command::Generate(options) => generate::run(options),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            tell(format_args!("error: {failure}\n"));
            ExitCode::FAILURE
        }
    }
}

/// Unlike `eprint!`, this does not panic when standard error is closed.
fn tell(message: std::fmt::Arguments) {
    let _ = io::stderr().write_all(message.to_string().as_bytes());
}

/// One line on standard error, if that is a terminal. It is written over, and gone when it is dropped.
fn progress_line() -> ProgressBar {
    ProgressBar::no_length()
        .with_style(ProgressStyle::with_template("{wide_msg}").expect("the template is valid"))
}

/// An address without its fragment.
fn page_of(base: &str) -> &str {
    base.split_once('#').map_or(base, |(page, _)| page)
}

fn answer(command: Answer) -> Result<(), Failure> {
    let (Answer::Solve(source) | Answer::Layers(source) | Answer::Link { source, .. }) = &command;
    let format = source.choice.format.as_deref().and_then(|name| name.parse::<Format>().ok());
    if format.is_none()
        && let Some(task) = source.choice.task()?
    {
        return answer_task(&command, &task, &source.text()?);
    }
    let Parsed { format, cases, notes, .. } = crate::parse(&source.text()?, format)?;
    for note in notes {
        tell(format_args!("note: {note}\n"));
    }
    let mut out = BufWriter::new(io::stdout().lock());
    let progress = progress_line();
    let total = cases.len();
    let mut flushed = Instant::now();
    for (done, case) in cases.into_iter().enumerate() {
        // A slow batch shows its answers so far, and soon notices a closed pipe.
        if flushed.elapsed() > Duration::from_millis(250) {
            out.flush()?;
            // On a terminal the answers themselves show the progress.
            if !io::stdout().is_terminal() {
                progress.set_message(format!("{done} of {total} cases"));
            }
            flushed = Instant::now();
        }
        match &command {
            Answer::Solve(_) => writeln!(out, "{}", format.solve(&case.problem)?)?,
            // Its problem is only a stand-in, and a note has said so.
            _ if case.nothing_to_search() => {}
            Answer::Layers(_) => write_layers(case.problem, &mut out)?,
            Answer::Link { base, .. } => writeln!(out, "{}#{}", page_of(base), case.problem)?,
        }
    }
    drop(progress);
    Ok(out.flush()?)
}

/// For a task that the forgiving reader does not know. Layers and links are those of each case's picture.
fn answer_task(command: &Answer, task: &Task, text: &str) -> Result<(), Failure> {
    let cases = task.read(text)?;
    if let Some(breach) = task.breach_of_input(&cases) {
        tell(format_args!("note: The input is outside the limits: {breach}. Solved all the same.\n"));
    }
    let mut out = BufWriter::new(io::stdout().lock());
    for (case, number) in cases.iter().zip(1..) {
        if let Answer::Solve(_) = command {
            writeln!(out, "{}", task.answer(case.as_ref()).text)?;
            continue;
        }
        match (task.picture(case.as_ref()), command) {
            (None, _) => {
                tell(format_args!("note: Case {number} is too large to draw, or has nothing to search.\n"))
            }
            (Some(picture), Answer::Link { base, .. }) => {
                writeln!(out, "{}#{}", page_of(base), picture.link())?
            }
            (Some(picture), _) => write_layers(picture.problem, &mut out)?,
        }
    }
    Ok(out.flush()?)
}

fn write_layers(problem: Problem, out: &mut impl Write) -> Result<(), Failure> {
    for frame in Search::new(problem)?.layers() {
        serde_json::to_writer(&mut *out, &frame).map_err(io::Error::from)?;
        writeln!(out)?;
    }
    Ok(())
}

impl Source {
    fn text(&self) -> Result<String, Failure> {
        let file = self.file.as_deref().filter(|path| path.as_os_str() != "-");
        let name = || file.map_or("standard input".into(), |path| path.display().to_string());
        input::read(file).map_err(|error| Failure::Read(name(), error))
    }
}
