//! Text that a student copied from a terminal, where output, errors, typed input and the IDE's own lines are mixed.

use super::{Language, pattern};
use crate::check::{ProgramEnd, ProgramRun};

fn is_log_line(line: &str) -> bool {
    pattern!(r"(?i)^\s*(push|pop|set)[\s:(\[{]+-?\d[\s\d,:()\[\]{}@-]*$").is_match(line)
}

/// Whether a pasted text is the `push` and `pop` lines of a search.
pub(crate) fn is_log(text: &str) -> bool {
    let is_pop = |line: &str| pattern!(r"(?i)^\s*pop[\s:(\[{]+-?\d").is_match(line);
    text.lines().take(20_000).any(is_pop) && Language::of_text(text).is_none()
}

/// What IntelliJ, Visual Studio, Code::Blocks, Dev-C++, Xcode, VS Code and online compilers print around a run,
/// a shell's prompt, and the echo of Ctrl-D or Ctrl-Z.
fn is_of_the_terminal(line: &str) -> bool {
    let pattern = pattern!(
        r"(?x)^( Process\ (finished|returned|exited)\b | Program\ ended\ with | \.*Program\ finished\ with
        | Press\ (any\ key|ENTER) | 계속하려면\  | 이\ 창을\ 닫으려면 | 종료\ 코드\ -?\d | .*\((process|프로세스)\ \d+
        | \[(Running|Done)\] | ===\ Code\ Execution | -{20,}$ | \^[DZ]$
        | \x22?([A-Z]:\\|/).*\b(java|python[\d.]*|node)(\.exe)?\x22?\  | (PS\ )?[A-Z]:\\[^>]*>
        | (\(\w+\)\ )?[\w.-]+@[\w.-]+[:\ ].*[$%\#](\ |$) | \$\ )"
    );
    pattern.is_match(line)
}

/// The run that a terminal's text tells of. `end` is the student's word on whether it ended.
pub(crate) fn run_in_terminal(text: &str, input: &str, end: ProgramEnd) -> ProgramRun {
    let lines = text.lines().map(str::trim_end).filter(|line| !is_of_the_terminal(line));
    let (mut errors, mut printed): (Vec<_>, Vec<_>) = lines.partition(|line| is_log_line(line));
    let crash = pattern!(
        r"(?i)^(Traceback \(most recent|Exception in thread|terminate called|thread '.*panicked|.*Segmentation fault|\w+Error: )"
    );
    let crash_begins = printed.iter().position(|line| crash.is_match(line));
    if let Some(index) = crash_begins {
        errors.append(&mut printed.split_off(index));
    }
    let mut output = without_echo(&printed, input).join("\n");
    // zsh marks output that ends with no line break.
    if let Some(unmarked) = output.trim_end().strip_suffix('%') {
        output = unmarked.to_owned();
    }
    let end = if crash_begins.is_some() { ProgramEnd::Crashed } else { end };
    ProgramRun { output, errors: errors.join("\n"), end }
}

/// Takes out the input's lines if all of them are there, in order. Answers may stand between them.
fn without_echo<'a>(lines: &[&'a str], input: &str) -> Vec<&'a str> {
    let mut typed = input.lines().map(str::trim).filter(|line| !line.is_empty()).peekable();
    let mut rest = lines.to_vec();
    rest.retain(|line| typed.next_if_eq(&line.trim()).is_none());
    if typed.peek().is_none() { rest } else { lines.to_vec() }
}

/// The program's own line at which an error arose, from the message of its compiler or its runtime.
pub(crate) fn line_of_error(message: &str) -> Option<u32> {
    // Python names the innermost call last, and the others name it first.
    let python = pattern!(r#"program\.py", line (\d+)"#).captures_iter(message).last();
    let error = || pattern!(r"program\.c(?:pp)?:(\d+):\d+: (?:fatal )?error").captures(message);
    let other = || pattern!(r"(?:program\.\w+|\.java):(\d+)").captures(message);
    python.or_else(error).or_else(other)?[1].parse().ok()
}
