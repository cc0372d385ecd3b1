//! The one reader of judges' input, as people paste and save it.
//!
//! `clean` turns the text into tokens, and knows no format. Each of `formats` has a grammar, which reads one case
//! from a `cursor`. An `attempt` reads the whole text with one grammar, headings and answers included. `recognise`
//! makes an attempt with every grammar and keeps the best.
//!
//! A *case* is one problem. A *sample* is one whole input of a judge, and may hold several cases.

mod answer;
mod attempt;
pub(crate) mod batch;
mod clean;
mod cursor;
mod encoding;
mod expected;
mod fault;
mod formats;
mod grid;
mod note;
mod recognise;
mod source;

pub(crate) use encoding::decode;
pub use fault::ParseError;
pub use formats::Format;
pub(crate) use grid::GridLegend;
pub use note::Note;

use crate::Problem;
use note::NothingToSearch;
use recognise::recognise;

pub(crate) const MAX_BYTES: usize = 16 << 20;
pub(crate) const MAX_CASES: usize = 100_000;

/// What a text was understood to say.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parsed {
    /// The format that it is in.
    pub format: Format,
    /// Its cases in order, at least one.
    pub cases: Vec<Case>,
    /// What was skipped or assumed, in the order of the lines.
    pub notes: Vec<Note>,
    /// The different symbols of its first grid.
    pub(crate) grid_symbols: Vec<String>,
}

/// One problem of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// The board, the start and the target.
    pub problem: Problem,
    /// The line on which it begins, from 1.
    pub line: u32,
    /// The answer that the text gives underneath, where -1 means no way. It may be wrong.
    pub expected: Option<i32>,
    pub(crate) nothing_to_search: Option<NothingToSearch>,
}

impl Case {
    /// Whether it is a grid with no start, or with a wall on its start or target. A note says which. Its `problem` is
    /// then only a small stand-in that has the same answer.
    pub fn nothing_to_search(&self) -> bool {
        self.nothing_to_search.is_some()
    }
}

/// What the user has said about a text.
#[derive(Clone, Copy, Default)]
pub(crate) struct Request<'a> {
    pub format: Option<Format>,
    /// With a legend, only grids are read, and they count as drawn mazes.
    pub legend: Option<&'a GridLegend>,
}

/// Reads a judge's input of up to 16 MiB and 100,000 cases. Without a `format`, it is recognised by its structure.
///
/// ```
/// use bfs_board::{Format, Problem, parse};
///
/// let parsed = parse("Sample Input\n1\n8\n0 0\n7 0\nSample Output\n5\n", None)?;
/// assert_eq!(parsed.format, Format::Knight);
/// assert_eq!(parsed.cases[0].problem, Problem::knight(8, 8).target(7, 0).build()?);
/// assert_eq!(parsed.cases[0].expected, Some(5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn parse(text: &str, format: Option<Format>) -> Result<Parsed, ParseError> {
    parse_as(text, Request { format, legend: None })
}

pub(crate) fn parse_as(text: &str, request: Request) -> Result<Parsed, ParseError> {
    if text.len() > MAX_BYTES {
        return Err(ParseError::too_long());
    }
    let mut parsed = source::read(text, request)?;
    parsed.notes = note::abridge(parsed.notes);
    Ok(parsed)
}

/// Reads a text that is input and nothing else, but for the usual mess.
fn read_input(text: &str, request: Request) -> Result<Parsed, ParseError> {
    if let Some(named) = formats::gfg::read(text, request.format) {
        return named;
    }
    // Drawings come second, so that a picture beside a sample of numbers stays a comment.
    let plain = match recognise(text, &[], request) {
        Ok(parsed) => return Ok(parsed),
        Err(refusal) => refusal,
    };
    let drawn_rows = clean::find_drawn_rows(text);
    if drawn_rows.is_empty() {
        return Err(plain.error);
    }
    recognise(text, &drawn_rows, request).map_err(
        |drawn| {
            if drawn.is_of_grid { drawn.error } else { plain.error }
        },
    )
}
