//! Running a command in a temporary folder, within limits of time, output and memory.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::tree::Trees;
use crate::check::{ProgramEnd, ProgramRun};
use crate::cli::input::decode;

pub const MOST_OUTPUT_MIB: u64 = 4;
pub const MOST_MEMORY_MIB: u64 = 1024;
/// Far more than of output, since a program may print each step of its queue there.
const MOST_ERRORS_MIB: u64 = 256;
/// Of standard error, the beginning holds the queue's first steps and the end holds a crash's message.
const ERRORS_KEPT: (u64, u64) = (4 << 20, 16 << 10);

const BETWEEN_MEASUREMENTS: Duration = Duration::from_millis(50);
/// A program that has not used the processor for this long is waiting, and not merely kept waiting.
const IDLE: Duration = Duration::from_millis(500);
/// However busy the machine is, a run lasts at most this many times its limit.
const PATIENCE: u32 = 10;

/// What runtimes say when their own limit of memory is reached.
const OUT_OF_MEMORY: [&str; 4] = ["MemoryError", "bad_alloc", "heap out of memory", "memory allocation of"];

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Whether Ctrl-C was pressed since a runner was made.
pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

pub struct Runner {
    folder: TempDir,
    trees: Trees,
    /// Files that also get each input, for programs that open one by name.
    pub input_files: Vec<PathBuf>,
    pub variables: Vec<(&'static str, OsString)>,
}

impl Runner {
    pub fn new() -> io::Result<Self> {
        // The program is in a process group of its own, which Ctrl-C does not reach. So we must live to end it.
        ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed)).map_err(io::Error::other)?;
        let folder = tempfile::Builder::new().prefix("bfs-board-").tempdir()?;
        Ok(Self { folder, trees: Trees::new(), input_files: vec!["input.txt".into()], variables: Vec::new() })
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, text: &str) -> io::Result<()> {
        let path = self.path(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, text)
    }

    /// Fails with [`io::ErrorKind::Interrupted`] after Ctrl-C.
    pub fn run(
        &mut self,
        words: &[impl AsRef<OsStr>],
        input: &str,
        limit: Duration,
    ) -> io::Result<ProgramRun> {
        self.input_files.iter().try_for_each(|name| self.write(name, input))?;
        // Files and not pipes: they never block either side, and `/dev/stdin` can be opened.
        self.write("standard-input", input)?;
        let create =
            |name| File::options().read(true).write(true).create(true).truncate(true).open(self.path(name));
        let (mut output, mut errors) = (create("standard-output")?, create("standard-error")?);
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(self.folder.path()).envs(self.variables.iter().cloned());
        command
            .stdin(File::open(self.path("standard-input"))?)
            .stdout(output.try_clone()?)
            .stderr(errors.try_clone()?);

        let mut child = self.trees.spawn(&mut command)?;
        let ending = self.wait(&mut child, limit, [&output, &errors]);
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
        [output, errors]: [&File; 2],
    ) -> io::Result<Result<ExitStatus, ProgramEnd>> {
        let began = Instant::now();
        let (mut measured, mut last_active, mut worked) = (began, began, Duration::ZERO);
        loop {
            let status = child.try_wait()?;
            if is_interrupted() {
                return Err(io::ErrorKind::Interrupted.into());
            }
            if output.metadata()?.len() > MOST_OUTPUT_MIB << 20
                || errors.metadata()?.len() > MOST_ERRORS_MIB << 20
            {
                return Ok(Err(ProgramEnd::TooMuchOutput));
            }
            if let Some(status) = status {
                return Ok(Ok(status));
            }
            if measured.elapsed() >= BETWEEN_MEASUREMENTS {
                let usage = self.trees.usage(child);
                measured = Instant::now();
                if usage.processor_time != worked {
                    (worked, last_active) = (usage.processor_time, measured);
                }
                if usage.bytes > MOST_MEMORY_MIB << 20 {
                    return Ok(Err(ProgramEnd::OutOfMemory));
                }
                let is_at_fault = worked > limit || measured - last_active > IDLE;
                if began.elapsed() > if is_at_fault { limit } else { limit * PATIENCE } {
                    return Ok(Err(ProgramEnd::TimedOut));
                }
            }
            std::thread::sleep(
                (began.elapsed() / 16).clamp(Duration::from_micros(500), Duration::from_millis(10)),
            );
        }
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
