//! `bfs-board check` on real programs, with the compilers on the PATH.
#![cfg(feature = "reader")]

mod judging;
mod limits;
mod programs;
#[path = "../../src/check/tests/referee.rs"]
mod referee;
mod reports;
#[path = "../../src/task/tests/referee.rs"]
mod task_referee;
mod tasks;
mod watching;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

struct Checked {
    status: i32,
    output: String,
    errors: String,
}

impl Checked {
    fn json(&self) -> Value {
        serde_json::from_str(&self.output)
            .unwrap_or_else(|_| panic!("no JSON: {}{}", self.output, self.errors))
    }
}

fn command(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bfs-board"));
    command.current_dir(folder).arg("check").args(arguments).stdin(Stdio::null());
    command
}

fn finish(command: &mut Command) -> Checked {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Checked {
        status: output.status.code().unwrap(),
        output: text(output.stdout),
        errors: text(output.stderr),
    }
}

fn programs_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs")
}

/// Runs the command among the test programs.
fn check(arguments: &[&str]) -> Checked {
    finish(&mut command(&programs_folder(), arguments))
}

/// Checks a file that is written for the purpose.
fn check_source(name: &str, source: impl AsRef<[u8]>, options: &[&str]) -> Checked {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), source).unwrap();
    let checked = finish(&mut command(folder.path(), &[options, &[name]].concat()));
    assert_eq!(folder.path().read_dir().unwrap().count(), 1, "the program's folder was written to");
    checked
}

#[track_caller]
fn assert_says(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}
