//! What is true of a student's program, decided once for the page and the command line.
//!
//! Nothing here starts a process or touches a file. `languages` says which files make a source runnable, and
//! `support/` holds those that are ours, such as the callers that stand in for a judge of functions.

mod language;
pub(crate) mod languages;
mod obstacle;
mod signature;
mod source;
mod terminal;
#[cfg(test)]
mod tests;
pub(crate) mod watching;

pub(crate) use language::Language;
pub(crate) use obstacle::{FileUse, RunObstacle};
pub(crate) use signature::{Signature, Type};
pub(crate) use source::Source;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use terminal::{is_log, line_of_error, run_in_terminal};
pub(crate) use watching::print_lines;

/// HackerRank names a file in the variable `OUTPUT_PATH`, and reads the answers there. Our callers write to it too.
pub(crate) const OUTPUT_FILE: &str = "bfs-board.out";

/// A regular expression that is compiled when it is first used.
macro_rules! pattern {
    ($text:expr) => {{
        static PATTERN: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($text).expect("the pattern is valid"));
        &*PATTERN
    }};
}
use pattern;
