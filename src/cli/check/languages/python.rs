//! Python 3.

use std::process::{Command, Stdio};

use super::{Built, ProgramFiles, Tools, command};

const NAMES: &[&str] = &["python3", "python", "py", "pypy3"];

pub fn build(tools: &mut Tools, program: &ProgramFiles) -> Built {
    let python = NAMES.iter().find_map(|name| real_path(name)).ok_or_else(|| tools.missing(NAMES))?;
    let start = [python.as_str(), "-X", "utf8"];
    tools.compile(&start[..1], &["-X", "utf8", "-m", "py_compile", "program.py"])?;
    Ok(command(&start).into_iter().chain(program.entry.iter().map(Into::into)).collect())
}

/// The real path saves the time of a version manager's wrapper on every run. Python 2 refuses the question.
fn real_path(name: &str) -> Option<String> {
    let question = ["-X", "utf8", "-c", "import sys; sys.stdout.write(sys.executable)"];
    let answer = Command::new(name).args(question).stdin(Stdio::null()).output().ok()?;
    String::from_utf8(answer.stdout).ok().filter(|path| answer.status.success() && !path.is_empty())
}
