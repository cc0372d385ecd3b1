//! The program that is checked: a source file that we build, or any command.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;
use std::{env, fs, io};

use super::runner::Runner;
use super::{Trouble, languages};
use crate::check::{ProgramEnd, ProgramRun};
use crate::cli::input;
use crate::program::languages::ProgramFiles;
use crate::program::{FileUse, Language, OUTPUT_FILE, RunObstacle, Signature, Source};
use crate::watch::WatchMode;

/// An input, as a script reads it and as a function is given it.
#[derive(Clone, Copy)]
pub struct Input<'a> {
    pub text: &'a str,
    /// The task's function, and its arguments as JSON.
    pub call: Option<(&'a Signature, &'a str)>,
}

pub struct Program {
    runner: Runner,
    /// `None` for a command.
    pub source: Option<Source>,
    /// Empty until the source is built.
    command: Vec<OsString>,
    /// The function that the command calls.
    call: Option<Signature>,
    is_built_to_be_watched: bool,
}

impl Program {
    pub fn from_file(file: &Path) -> Result<Self, Trouble> {
        let name = file.display().to_string();
        let language = Language::of_file(&name).ok_or_else(|| Trouble::UnknownLanguage(name.clone()))?;
        let text = input::read(Some(file)).map_err(|error| Trouble::Read(name, error))?;
        let source = Source::new(&text, language);
        let mut runner = Runner::new()?;
        runner.input_files = source.input_files();
        Ok(Self {
            runner,
            source: Some(source),
            command: Vec::new(),
            call: None,
            is_built_to_be_watched: false,
        })
    }

    /// The command will run in another folder, so each word that names a file here gets its whole path.
    pub fn from_command(words: &[OsString]) -> Result<Self, Trouble> {
        let here = env::current_dir()?;
        let anchored = |(index, word): (usize, &OsString)| {
            let path = here.join(word);
            let is_a_name = Path::new(word).file_name() == Some(word);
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
        Ok(Self { runner, source: None, command, call: None, is_built_to_be_watched: false })
    }

    /// Fails if the text shows that the program cannot be judged on a task with this signature.
    pub fn require_fit(&self, signature: Option<&Signature>) -> Result<(), Trouble> {
        let obstacle = self.source.as_ref().and_then(|source| RunObstacle::in_source(source, signature));
        obstacle.map_or(Ok(()), |obstacle| Err(Trouble::Obstacle(obstacle)))
    }

    /// A plain run of the unchanged program. `tried` counts the inputs of its task that it has had before.
    pub fn run(&mut self, input: Input, limit: Duration, tried: u32) -> Result<ProgramRun, Trouble> {
        let text = self.prepare(input)?;
        let run = self.start(&self.command.clone(), text, limit)?;
        if let Some(source) = &self.source {
            let made = self.runner.folder.made_files().into_iter();
            let mut written = made.filter(|(name, bytes)| *bytes > 0 && !name.contains("__pycache__"));
            let files = FileUse {
                input_unread: self.runner.folder.is_input_unread(),
                output_file: written.next().map(|(name, _)| name),
            };
            if let Some(obstacle) = RunObstacle::in_run(source, &run, &files, tried) {
                return Err(Trouble::Obstacle(obstacle));
            }
        }
        Ok(run)
    }

    /// A run whose standard error holds a log, if we can make this program write one. It follows a plain run.
    pub fn watch(
        &mut self,
        input: Input,
        mode: WatchMode,
        limit: Duration,
    ) -> Result<Option<ProgramRun>, Trouble> {
        let Some(source) = &self.source else { return Ok(None) };
        let text = input.call.filter(|_| self.call.is_some()).map_or(input.text, |(_, arguments)| arguments);
        if source.language == Language::Python {
            let method = self.call.as_ref().map_or("", |call| &call.method);
            let watcher = ["bfs_watch.py", mode.word(), "program.py", method].map(OsString::from);
            let command = [&self.command[..3], &watcher].concat();
            return self.start(&command, text, limit).map(Some);
        }
        if mode == WatchMode::Time {
            return Ok(None);
        }
        if !self.is_built_to_be_watched {
            let Some(files) = ProgramFiles::watched(source, self.call.as_ref()) else { return Ok(None) };
            self.is_built_to_be_watched = true;
            self.command = match languages::build(&mut self.runner, source.language, &files) {
                // The logging does not fit this program, which is no fault of its own.
                Err(Trouble::Build(_)) => return Ok(None),
                built => built?,
            };
        }
        self.start(&self.command.clone(), text, limit).map(Some)
    }

    /// Builds the source unless it is built for this kind of input, and gives the text that it reads.
    fn prepare<'a>(&mut self, input: Input<'a>) -> Result<&'a str, Trouble> {
        let Some(source) = &self.source else { return Ok(input.text) };
        let call = input.call.filter(|(signature, _)| source.defines(signature));
        let signature = call.map(|(signature, _)| signature);
        if self.command.is_empty() || self.call.as_ref() != signature || self.is_built_to_be_watched {
            let built =
                languages::build(&mut self.runner, source.language, &ProgramFiles::new(source, signature));
            self.command = built.map_err(Trouble::with_obstacle)?;
            self.call = signature.cloned();
            self.is_built_to_be_watched = false;
        }
        Ok(call.map_or(input.text, |(_, arguments)| arguments))
    }

    fn start(&mut self, command: &[OsString], input: &str, limit: Duration) -> Result<ProgramRun, Trouble> {
        let mut run = self.runner.run(command, input, limit).map_err(|error| match error.kind() {
            io::ErrorKind::Interrupted => Trouble::Interrupted,
            _ => Trouble::Start(command[0].to_string_lossy().into_owned(), error),
        })?;
        if run.end != ProgramEnd::TooMuchOutput {
            let answers = fs::read(self.runner.folder.path(OUTPUT_FILE)).unwrap_or_default();
            if self.call.is_some() || !answers.is_empty() {
                run.output = crate::reader::decode(&answers);
            }
        }
        Ok(run)
    }
}
