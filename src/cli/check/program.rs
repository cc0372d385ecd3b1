//! The program that is checked: a source file that we build, or any command.

use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

use super::Trouble;
use super::build::{Build, Language};
use super::method::{Method, RESULT_FILE};
use super::runner::Runner;
use crate::Format;
use crate::check::{ProgramEnd, ProgramRun};
use crate::cli::input;

/// The Python driver stops a watched program well before this.
const TIME_LIMIT_WHEN_WATCHED: Duration = Duration::from_secs(10);

pub struct Program {
    runner: Runner,
    command: Vec<OsString>,
    language: Option<Language>,
    method: Option<&'static Method>,
    /// Empty for a command.
    pub source: String,
}

impl Program {
    pub fn build(file: &Path) -> Result<Self, Trouble> {
        let name = || file.display().to_string();
        let language = Language::of(file).ok_or_else(|| Trouble::UnknownLanguage(name()))?;
        let source = input::read(Some(file)).map_err(|error| Trouble::Read(name(), error))?;
        let source = source.replace("\r\n", "\n").replace('\r', "\n");
        let method = Method::of(&source);
        let mut runner = Runner::new()?;
        let command = Build { runner: &mut runner, source: &source, method }.build(language)?;
        runner.input_files.extend(named_inputs(&source));
        Ok(Self { runner, command, language: Some(language), method, source })
    }

    /// The command will run in another folder, so each word that names a file here gets its whole path.
    pub fn from_command(words: &[OsString]) -> Result<Self, Trouble> {
        let here = env::current_dir()?;
        let anchored = |(index, word): (usize, &OsString)| {
            let (path, is_a_name) = (here.join(word), Path::new(word).file_name() == Some(word));
            // A folder called `run` must not spoil `go run`, nor a file called `java` the search of the PATH.
            let is_meant =
                if is_a_name { index > 0 && path.is_file() } else { !word.is_empty() && path.exists() };
            if is_meant { path.into() } else { word.clone() }
        };
        let command = words.iter().enumerate().map(anchored).collect();
        let mut runner = Runner::new()?;
        // Where `java Main` and `python -m` would have looked.
        let unset = ["CLASSPATH", "PYTHONPATH"].into_iter().filter(|name| env::var_os(name).is_none());
        runner.variables.extend(unset.map(|name| (name, here.clone().into())));
        Ok(Self { runner, command, language: None, method: None, source: String::new() })
    }

    /// The format, if the source is a method that only one judge calls.
    pub fn format(&self) -> Option<Format> {
        self.method.map(|method| method.format)
    }

    pub fn run(&mut self, input: &str, format: Format, limit: Duration) -> Result<ProgramRun, Trouble> {
        if self.language == Some(Language::Python) {
            return self.run_with(&[&format.to_string()], input, limit);
        }
        let result_file = self.runner.path(RESULT_FILE);
        let mut run = self.run_with(&[], input, limit)?;
        if self.method.is_some() && run.end != ProgramEnd::TooMuchOutput {
            run.output = fs::read_to_string(&result_file).map(|result| result + "\n").unwrap_or_default();
            let _ = fs::remove_file(result_file);
        }
        Ok(run)
    }

    /// The `push` and `pop` lines of a run, if we can make this program print them.
    pub fn watch(&mut self, input: &str, format: Format) -> Result<Option<String>, Trouble> {
        if self.language != Some(Language::Python) {
            return Ok(None);
        }
        Ok(Some(self.run_with(&[&format.to_string(), "--watch"], input, TIME_LIMIT_WHEN_WATCHED)?.errors))
    }

    fn run_with(&mut self, more: &[&str], input: &str, limit: Duration) -> Result<ProgramRun, Trouble> {
        let words: Vec<_> = self.command.iter().cloned().chain(more.iter().map(OsString::from)).collect();
        self.runner.run(&words, input, limit).map_err(|error| match error.kind() {
            io::ErrorKind::Interrupted => Trouble::Interrupted,
            _ => Trouble::Start(words[0].to_string_lossy().into_owned(), error),
        })
    }
}

/// Quoted names such as `"src/sample.txt"`, from which the program may read. All lie inside its folder.
fn named_inputs(source: &str) -> impl Iterator<Item = PathBuf> {
    let is_input = |text: &&str| (text.ends_with(".txt") || text.ends_with(".in")) && !text.contains("out");
    let is_plain = |text: &&str| text.len() < 100 && !text.contains(['\n', ' ', ':', '*', '?', '\0']);
    let quoted = source.split(['"', '\'', '`']).filter(is_input).filter(is_plain);
    let paths = quoted.map(|text| PathBuf::from(text.trim_start_matches('/')));
    paths
        .filter(|path| path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)))
}
