//! Choosing a task, and the commands `tasks` and `tests`.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::{Failure, input, tell};
use crate::error::excerpt;
use crate::task::{self, Task};

/// `--format` or `--task`.
#[derive(Args)]
pub struct Choice {
    /// The id of a task, as `bfs-board tasks` lists them; recognised if it is left out
    #[arg(long, value_name = "NAME")]
    pub format: Option<String>,
    /// A task of your own
    #[arg(long, value_name = "FILE.toml", conflicts_with = "format")]
    pub task: Option<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
pub enum NoTask {
    #[error("\"{}\" is no task. The formats with a judge are {}.", excerpt(.0), ids())]
    Unknown(String),
    #[error("Cannot read {}: {}", .0.display(), .1)]
    Read(PathBuf, io::Error),
    #[error("{}: {}", .0.display(), .1)]
    Refused(PathBuf, task::TaskError),
    #[error("Name the task with --format NAME or --task FILE.toml.")]
    NotNamed,
}

fn ids() -> String {
    Vec::from_iter(task::all().iter().map(|task| task.id.as_str())).join(", ")
}

pub fn built_in(id: &str) -> Result<Arc<Task>, NoTask> {
    task::built_in(id.trim()).cloned().ok_or_else(|| NoTask::Unknown(id.into()))
}

impl Choice {
    pub fn task(&self) -> Result<Option<Arc<Task>>, NoTask> {
        let Some(file) = &self.task else { return self.format.as_deref().map(built_in).transpose() };
        let text = input::read(Some(file)).map_err(|error| NoTask::Read(file.clone(), error))?;
        let task = Task::from_toml(&text).map_err(|error| NoTask::Refused(file.clone(), error))?;
        Ok(Some(Arc::new(task)))
    }
}

#[derive(Args)]
pub struct ListOptions {
    /// Print the file of this task, to begin one of your own from
    #[arg(value_name = "ID")]
    id: Option<String>,
}

pub(super) fn list(options: &ListOptions) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    if let Some(id) = &options.id {
        write!(out, "{}", built_in(id)?.toml)?;
    } else {
        for task in task::all() {
            writeln!(out, "{}\t{}", task.id, task.title.en)?;
        }
    }
    Ok(out.flush()?)
}

#[derive(Args)]
#[command(mut_arg("format", |format| format.help("The id of a task, as `bfs-board tasks` lists them")))]
pub struct TestsOptions {
    #[command(flatten)]
    choice: Choice,
    /// Where NAME.in and NAME.ans are written; it must hold no other such files
    folder: PathBuf,
    /// Chooses the random inputs
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

pub(super) fn write_tests(options: &TestsOptions) -> Result<(), Failure> {
    let task = options.choice.task()?.ok_or(NoTask::NotNamed)?;
    let folder = &options.folder;
    let in_folder = |error| Failure::Folder(folder.clone(), error);
    fs::create_dir_all(folder).map_err(in_folder)?;
    let mut files = Vec::new();
    for test in task.tests(options.seed) {
        files.push((folder.join(format!("{}.in", test.name)), test.input));
        files.push((folder.join(format!("{}.ans", test.name)), test.answer));
    }
    // Nobody's own tests are written over, and the tests of two tasks never get mixed.
    for entry in fs::read_dir(folder).map_err(in_folder)? {
        let path = entry.map_err(in_folder)?.path();
        let is_test = path.extension().is_some_and(|extension| extension == "in" || extension == "ans");
        let is_same = |(ours, text): &(PathBuf, String)| {
            *ours == path && fs::read(&path).is_ok_and(|old| old == text.as_bytes())
        };
        if is_test && !files.iter().any(is_same) {
            return Err(Failure::OtherTests(path));
        }
    }
    for (path, text) in &files {
        fs::write(path, text).map_err(in_folder)?;
    }
    tell(format_args!("Wrote {} tests of {} to {}.\n", files.len() / 2, task.id, folder.display()));
    if task.has_several_answers() {
        tell(format_args!(
            "note: This task has several right outputs, and each .ans file holds only one. \
             A grader that compares texts would fail right programs.\n"
        ));
    }
    if task.signature.is_some() {
        tell(format_args!(
            "note: This task is a function. A grader must call it with the arguments in each .in file.\n"
        ));
    }
    Ok(())
}
