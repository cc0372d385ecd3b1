//! Running a command in a temporary folder, within limits of time, output and memory.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use super::folder::Folder;
use super::pace;
use super::resources::{self, MOST_FILE_BYTES};
use super::tree::Trees;
use crate::check::{ProgramEnd, ProgramRun};
use crate::program::OUTPUT_FILE;
use crate::reader::decode;

pub const MOST_OUTPUT_MIB: u64 = 4;
pub const MOST_MEMORY_MIB: u64 = 1024;
/// Of standard error, the beginning holds the queue's first steps and the end holds a crash's message.
const ERRORS_KEPT: (u64, u64) = (4 << 20, 16 << 10);

const BETWEEN_MEASUREMENTS: Duration = Duration::from_millis(50);
/// A program that has not used the processor for this long is waiting, and not merely kept waiting.
const IDLE: Duration = Duration::from_millis(500);
/// A program that sleeps between short bursts of work is stopped at this many times its limit.
const PATIENCE: u32 = 10;
/// Only if this process can no longer stop a program does it work for this many times its limit.
const LAST_RESORT: u64 = 30;

/// What runtimes say when their own limit of memory is reached.
const OUT_OF_MEMORY: [&str; 4] = ["MemoryError", "bad_alloc", "heap out of memory", "memory allocation of"];

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Whether Ctrl-C, or another signal to end, came since a runner was made.
pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

pub struct Runner {
    pub folder: Folder,
    trees: Trees,
    /// Files that also get each input, for programs that open one by name.
    pub input_files: Vec<String>,
    pub variables: Vec<(&'static str, OsString)>,
}

impl Runner {
    pub fn new() -> io::Result<Self> {
        // The program is in a process group of its own, which Ctrl-C does not reach. So we must live to end it.
        for &signal in signal_hook::consts::TERM_SIGNALS {
            signal_hook::flag::register(signal, INTERRUPTED.clone())?;
        }
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGHUP, INTERRUPTED.clone())?;
        let folder = Folder::new()?;
        let variables = vec![("ONLINE_JUDGE", "1".into()), ("OUTPUT_PATH", folder.path(OUTPUT_FILE).into())];
        Ok(Self { folder, trees: Trees::new(), input_files: vec!["input.txt".into()], variables })
    }

    /// Runs a program on an input, in a cleared folder. Fails with [`io::ErrorKind::Interrupted`] after Ctrl-C.
    pub fn run(&mut self, words: &[OsString], input: &str, limit: Duration) -> io::Result<ProgramRun> {
        self.folder.clear()?;
        let input = self.folder.give_input(input, &self.input_files)?;
        self.run_from(input.into(), words, limit)
    }

    /// Runs a compiler on the folder as it is.
    pub fn run_tool(&mut self, words: &[&str], limit: Duration) -> io::Result<ProgramRun> {
        self.run_from(Stdio::null(), words, limit)
    }

    fn run_from(
        &mut self,
        input: Stdio,
        words: &[impl AsRef<OsStr>],
        limit: Duration,
    ) -> io::Result<ProgramRun> {
        let create = |name| {
            File::options().read(true).write(true).create(true).truncate(true).open(self.folder.stream(name))
        };
        let mut output = create("standard-output")?;
        let mut errors = create("standard-error")?;
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(self.folder.path("")).envs(self.variables.iter().cloned());
        command.stdin(input).stdout(output.try_clone()?).stderr(errors.try_clone()?);

        let mut child = self.trees.spawn(&mut command)?;
        resources::limit_processor_time(&child, LAST_RESORT * (limit.as_secs() + 1));
        let ending = self.wait(&mut child, limit, &output, &errors);
        self.trees.end(child);

        let mut errors = read_ends(&mut errors, ERRORS_KEPT)?;
        let end = match ending? {
            Err(limit_reached) => limit_reached,
            Ok(status) if status.success() => ProgramEnd::Exited,
            Ok(_) if OUT_OF_MEMORY.iter().any(|message| errors.contains(message)) => ProgramEnd::OutOfMemory,
            Ok(status) => {
                errors += &format!(
                    "{}({status})\n",
                    if errors.is_empty() || errors.ends_with('\n') { "" } else { "\n" }
                );
                ProgramEnd::Crashed
            }
        };
        Ok(ProgramRun { output: read_ends(&mut output, (MOST_OUTPUT_MIB << 20, 0))?, errors, end })
    }

    /// Until the program ends or reaches a limit. Time for which other programs had the processor is not held against it.
    fn wait(
        &mut self,
        child: &mut Child,
        limit: Duration,
        output: &File,
        errors: &File,
    ) -> io::Result<Result<ExitStatus, ProgramEnd>> {
        let began = Instant::now();
        let mut measured = began;
        let mut last_active = began;
        let mut worked = Duration::ZERO;
        let mut slowness = 1.0;
        loop {
            let status = child.try_wait()?;
            if is_interrupted() {
                return Err(io::ErrorKind::Interrupted.into());
            }
            let is_due = measured.elapsed() >= BETWEEN_MEASUREMENTS;
            if (is_due || status.is_some()) && self.has_written_too_much(output, errors)? {
                return Ok(Err(ProgramEnd::TooMuchOutput));
            }
            if let Some(status) = status {
                return Ok(Ok(status));
            }
            if is_due {
                let usage = self.trees.usage(child);
                measured = Instant::now();
                if usage.processor_time != worked {
                    worked = usage.processor_time;
                    last_active = measured;
                }
                if usage.bytes > MOST_MEMORY_MIB << 20 {
                    return Ok(Err(ProgramEnd::OutOfMemory));
                }
                let is_late = |slowness: f64| {
                    let is_at_fault = worked > limit || measured - last_active > IDLE.mul_f64(slowness);
                    measured - began > if is_at_fault { limit } else { limit * PATIENCE }.mul_f64(slowness)
                };
                if is_late(slowness) {
                    slowness = pace::slowness().max(slowness);
                    if is_late(slowness) {
                        return Ok(Err(ProgramEnd::TimedOut));
                    }
                }
            }
            std::thread::sleep(
                (began.elapsed() / 16).clamp(Duration::from_micros(500), Duration::from_millis(10)),
            );
        }
    }

    fn has_written_too_much(&self, output: &File, errors: &File) -> io::Result<bool> {
        let in_output_file = fs::metadata(self.folder.path(OUTPUT_FILE)).map_or(0, |facts| facts.len());
        let in_files: u64 = self.folder.made_files().iter().map(|(_, bytes)| bytes).sum();
        Ok(output.metadata()?.len().max(in_output_file) > MOST_OUTPUT_MIB << 20
            || errors.metadata()?.len().max(in_files) > MOST_FILE_BYTES)
    }
}

/// So many bytes from the beginning of a file, and so many of those that are left at its end.
fn read_ends(file: &mut File, (head, tail): (u64, u64)) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(head).read_to_end(&mut bytes)?;
    let tail_begins = file.metadata()?.len().saturating_sub(tail).max(head);
    if tail > 0 && tail_begins > head {
        // A line that was cut would be misread as a step of the queue.
        bytes.truncate(bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1));
        bytes.extend(CUT.bytes());
    }
    file.seek(SeekFrom::Start(tail_begins))?;
    file.take(tail).read_to_end(&mut bytes)?;
    Ok(decode(&bytes))
}

/// Stands where the middle of standard error was left out.
pub const CUT: &str = "[...]\n";
