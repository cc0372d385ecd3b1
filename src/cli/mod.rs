//! The commands. Answers go to standard output, and everything else to standard error.

mod check;
mod generate;
mod input;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::{Args, Parser, Subcommand};
use indicatif::{ProgressBar, ProgressStyle};

use crate::{Format, ParseError, Parsed, Search};

/// Breadth-first search on a knight's board and a snakes-and-ladders board, from a judge's input.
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
    /// Such as knight, snakes, boj-2178 or leetcode-994; recognised if it is left out
    #[arg(long, value_name = "NAME")]
    format: Option<String>,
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
    #[error("Cannot write the output: {0}")]
    Write(#[from] io::Error),
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Answer(command) => answer(command),
        Command::Check(arguments) => return check::main(&arguments),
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
    let Parsed { format, cases, .. } = read(source)?;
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
            Answer::Layers(_) => {
                for frame in Search::new(case.problem)?.layers() {
                    serde_json::to_writer(&mut out, &frame).map_err(io::Error::from)?;
                    writeln!(out)?;
                }
            }
            Answer::Link { base, .. } => writeln!(out, "{}#{}", page_of(base), case.problem)?,
        }
    }
    drop(progress);
    Ok(out.flush()?)
}

fn read(source: &Source) -> Result<Parsed, Failure> {
    let format = source.format.as_deref().map(str::parse::<Format>).transpose()?;
    let file = source.file.as_deref().filter(|path| path.as_os_str() != "-");
    let name = || file.map_or("standard input".into(), |path| path.display().to_string());
    let text = input::read(file).map_err(|error| Failure::Read(name(), error))?;
    let parsed = crate::parse(&text, format)?;
    for note in &parsed.notes {
        tell(format_args!("note: {note}\n"));
    }
    Ok(parsed)
}
