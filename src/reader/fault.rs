//! Why a text is refused.

use std::fmt;

use serde::Serialize;

use super::{Format, MAX_BYTES};
use crate::error::Fault;

/// A refused text. Its message gives the line, the value, what was expected and the likely cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ParseError {
    pub(crate) line: Option<u32>,
    pub(crate) fault: Box<ReadFault>,
}

impl ParseError {
    pub(super) fn new(line: Option<u32>, fault: ReadFault) -> Self {
        Self { line, fault: Box::new(fault) }
    }

    pub(crate) fn too_long() -> Self {
        Self::new(None, ReadFault::TooLong { mebibytes: (MAX_BYTES >> 20) as u32 })
    }

    /// The line of the original text, from 1, unless the fault is of the whole.
    pub fn line(&self) -> Option<u32> {
        self.line
    }

    /// A stable kebab-case name for the kind of error.
    ///
    /// ```
    /// let error = bfs_board::parse("2 1\n2 60\n", None).unwrap_err();
    /// assert_eq!((error.code(), error.line()), ("count-not-met", Some(1)));
    /// ```
    pub fn code(&self) -> &'static str {
        match *self.fault {
            ReadFault::Empty => "empty",
            ReadFault::TooLong { .. } => "too-long",
            ReadFault::TooManyCases { .. } => "too-many-cases",
            ReadFault::TooDeep => "too-deep",
            ReadFault::BadNumber { .. } => "bad-number",
            ReadFault::BadSquare { .. } => "bad-square",
            ReadFault::BadCount { .. } => "bad-count",
            ReadFault::Unexpected { .. } => "unexpected",
            ReadFault::HeadingInCase { .. } => "heading-in-case",
            ReadFault::CutShort { .. } => "cut-short",
            ReadFault::CountNotMet { .. } => "count-not-met",
            ReadFault::Surplus { .. } => "surplus",
            ReadFault::LeftOver { .. } => "left-over",
            ReadFault::NotSquare { .. } => "not-square",
            ReadFault::Ragged { .. } => "ragged",
            ReadFault::GridTooLarge { .. } => "grid-too-large",
            ReadFault::OtherGrid { .. } => "other-grid",
            ReadFault::MissingName { .. } => "missing-name",
            ReadFault::WrongLength { .. } => "wrong-length",
            ReadFault::OffBoardFromOne { .. } => "off-board-from-one",
            ReadFault::BadProblem { .. } => "bad-problem",
            ReadFault::AmbiguousFormat { .. } => "ambiguous-format",
            ReadFault::NoSampleInProgram => "no-sample-in-program",
        }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.fault.fmt(f)
    }
}

/// The facts of a refusal, from which the page words it. `format` is the one that fitted the text best.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub(crate) enum ReadFault {
    #[error("There is nothing to read: the text is empty, or no line of it holds a case.")]
    Empty,
    #[error("The text is longer than the limit of {mebibytes} MiB. Split it.")]
    TooLong { mebibytes: u32 },
    #[error("The text holds more than the limit of {max} cases. Split it.")]
    TooManyCases { max: u32 },
    #[error("The brackets are nested too deep. A board is an array of rows, like [[-1,-1],[-1,3]].")]
    TooDeep,
    #[error("\"{value}\" is not a whole number or a chess square.{}", hint(.cause))]
    BadNumber { value: String, cause: Option<Cause> },
    #[error("\"{value}\" is not a chess square. It must be one from a1 to h8.")]
    BadSquare { value: String },
    #[error("The number of {unit} is {value}, but it must be {min} or more (read as {format}).")]
    BadCount { format: Format, unit: Unit, value: String, min: u32 },
    #[error("Expected {wanted} in case {case}, but found \"{value}\" (read as {format}).{}", hint(.cause))]
    Unexpected { format: Format, case: u32, wanted: Part, value: String, cause: Option<Cause> },
    #[error(
        "Expected {wanted} in case {case}, but found \"{value}\" (read as {format}). \
         Words can stand between cases, but not inside one."
    )]
    HeadingInCase { format: Format, case: u32, wanted: Part, value: String },
    #[error("Case {case} ends without {wanted} (read as {format}). The text was probably cut off.")]
    CutShort { format: Format, case: u32, wanted: Part },
    #[error(
        "The number of {unit} is given as {promised}, but the text holds {found} (read as {format}). \
         It was cut off, or the count is wrong."
    )]
    CountNotMet { format: Format, unit: Unit, promised: String, found: u32 },
    #[error(
        "\"{value}\" is surplus: the number of {unit} is given as {promised}, but the text holds {found} \
         (read as {format}). Correct the count, or remove the rest."
    )]
    Surplus { format: Format, unit: Unit, promised: u32, found: u32, value: String },
    #[error(
        "\"{value}\" is left over after case {case} (read as {format}). \
         Only its answers can follow, or another sample after a heading or a blank line."
    )]
    LeftOver { format: Format, case: u32, value: String },
    #[error(
        "Row {row} has a length of {length}, but the number of rows is {rows}. The board must be square."
    )]
    NotSquare { row: u32, length: u32, rows: u32 },
    #[error("Row {row} of the grid has a length of {length}, but each row must have {cols}.")]
    Ragged { row: u32, length: u32, cols: u32 },
    #[error("The grid is too large. It can have at most {max} rows and {max} columns.")]
    GridTooLarge { max: u32 },
    #[error(
        "This is a grid of {rows} by {cols} that fits no format{}: {why}{}. \
         The page lets you say which symbol is a wall, a start and a target.",
        .format.map_or(String::new(), |format| format!(" (read as {format})")),
        if .value.is_empty() { String::new() } else { format!(", \"{value}\"") }
    )]
    OtherGrid {
        rows: u32,
        cols: u32,
        symbols: Vec<String>,
        format: Option<Format>,
        why: Mismatch,
        value: String,
    },
    #[error("Case {case} does not give {name} (read as {format}). Write it as \"{name} = \" and its value.")]
    MissingName { format: Format, case: u32, name: &'static str },
    #[error("The count of numbers in {name} is {found}, but it must be {wanted} (read as {format}).")]
    WrongLength { format: Format, name: &'static str, wanted: String, found: u32 },
    #[error("{name} is {value}, which is off the board. Its rows and columns count from 1 to {side}.")]
    OffBoardFromOne { name: &'static str, value: String, side: u32 },
    #[error("In case {case} (read as {format}), {fault}{}", hint(.cause))]
    BadProblem { format: Format, case: u32, fault: Fault, cause: Option<Cause> },
    #[error("The text has more than one reading: {}.{} Name its format.", names(.formats), difference(.formats))]
    AmbiguousFormat { formats: Vec<Format> },
    #[error(
        "This is a program, and no sample can be taken out of it with certainty. Paste the sample alone."
    )]
    NoSampleInProgram,
}

fn hint(cause: &Option<Cause>) -> String {
    cause.map_or(String::new(), |cause| format!(" {cause}"))
}

fn difference(formats: &[Format]) -> &'static str {
    match formats {
        [Format::Leetcode994, Format::Leetcode1091] => " In the first, 0 is a wall. In the second, 1 is.",
        _ => "",
    }
}

fn names(formats: &[Format]) -> String {
    formats.iter().map(Format::to_string).collect::<Vec<_>>().join(", ")
}

/// Declares an enum that is a kebab-case word to the page and a phrase in English messages.
macro_rules! phrases {
    ($(#[$meta:meta])* $name:ident { $($variant:ident = $phrase:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        #[serde(rename_all = "kebab-case")]
        pub(crate) enum $name { $($variant,)+ }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str([$($phrase),+][*self as usize])
            }
        }
    };
}
pub(super) use phrases;

phrases! {
    /// What a count counts.
    Unit {
        Cases = "cases",
        Jumps = "ladders and snakes",
        Ladders = "ladders",
        Snakes = "snakes",
        Rows = "rows",
        Columns = "columns",
    }
}

phrases! {
    /// What a format wants next.
    Part {
        CaseCount = "the number of cases",
        Side = "the side (one number)",
        Start = "the start (row and column)",
        Target = "the target (row and column)",
        JumpCounts = "the numbers of ladders and snakes (two numbers)",
        LadderCount = "the number of ladders",
        SnakeCount = "the number of snakes",
        Jump = "a jump (from and to)",
        Squares = "two chess squares",
        Array = "an array of rows, like [[-1,-1],[-1,3]]",
        Row = "a row of numbers in brackets",
        ClosingBracket = "a closing bracket",
        GridSize = "the size of the grid (two numbers)",
        GridRow = "a row of the grid",
    }
}

phrases! {
    /// Why a well-formed grid is not a problem.
    Mismatch {
        UnknownShape = "no format has such rows with such a size above them",
        UnknownSymbol = "this line has a symbol with no meaning",
        CornerIsWall = "the corner where the search starts or ends is a wall",
        NoStart = "it has no start",
        SeveralStarts = "it has a second start",
        NoTarget = "it has no target",
        SeveralTargets = "it has a second target",
    }
}

phrases! {
    /// The likely cause of a fault.
    Cause {
        LetterForDigit = "A letter may have been typed for a digit.",
        Fraction = "Write it without a decimal point.",
        TooManyDigits = "It has too many digits; spaces may have been lost.",
        CountedFromOne = "It may have been counted from 1, but rows and columns count from 0.",
        CountedFromZero = "It may have been counted from 0, but squares count from 1.",
        ZeroForNoJump = "A square without a jump is written -1.",
        LineBreaks = "A number or a line may be missing or extra, or a line break misplaced.",
    }
}
