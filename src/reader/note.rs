//! What was skipped or assumed in a text that was read.

use std::fmt;

use serde::Serialize;

use super::Format;
use super::fault::{Unit, phrases};

/// Something that was skipped or assumed. It prints as a sentence after its line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub(crate) line: Option<u32>,
    pub(crate) facts: ReadNote,
}

impl Note {
    /// The first line that it concerns, from 1, unless it is about the whole text.
    pub fn line(&self) -> Option<u32> {
        self.line
    }

    /// A stable kebab-case name for the kind of note.
    ///
    /// ```
    /// let parsed = bfs_board::parse("8\n0 0\n7 0\n", None)?;
    /// assert_eq!(parsed.notes[0].code(), "missing-count");
    /// # Ok::<(), bfs_board::ParseError>(())
    /// ```
    pub fn code(&self) -> &'static str {
        match self.facts {
            ReadNote::SkippedText { .. } => "skipped-text",
            ReadNote::SkippedMarks { .. } => "skipped-marks",
            ReadNote::OddCharacters => "odd-characters",
            ReadNote::EscapedNewlines => "escaped-newlines",
            ReadNote::Gutter => "gutter",
            ReadNote::TrimmedDrawing => "trimmed-drawing",
            ReadNote::OneLine => "one-line",
            ReadNote::MissingCount => "missing-count",
            ReadNote::SeveralSamples { .. } => "several-samples",
            ReadNote::ExpectedAnswers { .. } => "expected-answers",
            ReadNote::SkippedAnswers { .. } => "skipped-answers",
            ReadNote::SideOutsideLimits { .. } => "side-outside-limits",
            ReadNote::CountOutsideLimits { .. } => "count-outside-limits",
            ReadNote::JumpOutsideLimits { .. } => "jump-outside-limits",
            ReadNote::NoWayOutsideLimits { .. } => "no-way-outside-limits",
            ReadNote::NothingToSearch { .. } => "nothing-to-search",
            ReadNote::SourceCode => "source-code",
            ReadNote::MoreNotes { .. } => "more-notes",
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.facts.fmt(f)
    }
}

/// The facts of a note, from which the page words it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub(crate) enum ReadNote {
    #[error("Skipped \"{text}\".")]
    SkippedText { text: String },
    #[error("Read these marks as spaces: {marks}")]
    SkippedMarks { marks: String },
    #[error("Read full-width, invisible or other unusual characters as plain ones.")]
    OddCharacters,
    #[error("Read written-out line breaks, such as \\n, as real ones.")]
    EscapedNewlines,
    #[error("Skipped a gutter of line numbers.")]
    Gutter,
    #[error("Skipped the margin of the drawing, or the spaces between its symbols. They are not squares.")]
    TrimmedDrawing,
    #[error("Read a whole sample from one line.")]
    OneLine,
    #[error("The number of cases is missing, so the cases were counted.")]
    MissingCount,
    #[error("Read {count} samples, one after another.")]
    SeveralSamples { count: u32 },
    #[error("Read the numbers from here as expected answers ({count} in all), not as input.")]
    ExpectedAnswers { count: u32 },
    #[error("Skipped \"{value}\", which is marked as output but is not the one answer for each case above.")]
    SkippedAnswers { value: String },
    #[error("The side is {value}; the {format} judge allows {min} to {max}. Solved all the same.")]
    SideOutsideLimits { format: Format, value: u32, min: u32, max: u32 },
    #[error(
        "The number of {unit} is {value}; the {format} judge allows {min} to {max}. Solved all the same."
    )]
    CountOutsideLimits { format: Format, unit: Unit, value: u32, min: u32, max: u32 },
    #[error(
        "The jump from {from} to {to} {oddity}, which the {format} judge rules out. Solved all the same."
    )]
    JumpOutsideLimits { format: Format, from: u32, to: u32, oddity: Oddity },
    #[error("There is no way to the target, which the {format} judge rules out. Solved all the same.")]
    NoWayOutsideLimits { format: Format },
    #[error("There is nothing to search: {reason}.")]
    NothingToSearch { reason: NothingToSearch },
    #[error("Read the sample that begins here, and skipped the program around it.")]
    SourceCode,
    #[error("Further notes of these kinds are left out: {count}.")]
    MoreNotes { count: u32 },
}

phrases! {
    /// How a jump breaks its judge's rules.
    Oddity {
        NotUp = "is listed as a ladder but does not go up",
        NotDown = "is listed as a snake but does not go down",
        AtEnd = "touches the first or last square",
        Shared = "shares a square with another",
    }
}

phrases! {
    /// Why a valid grid is answered without a search.
    NothingToSearch {
        NoStart = "the grid has no start, so its open squares are never reached, and the answer is -1",
        OnlyWalls = "the grid has no start and no open square to reach, so the answer is 0",
        CornerIsWall = "the first or the last square is a wall, so the answer is -1",
    }
}

/// Nobody reads a long list, so it is cut down to the first few notes of each kind, and a count of the rest.
pub(super) fn abridge(notes: Vec<Note>) -> Vec<Note> {
    const LONGEST_LIST: usize = 10;
    const FEW: usize = 3;
    let is_long = notes.len() > LONGEST_LIST;
    let (mut kept, mut left_out) = (Vec::<Note>::new(), 0);
    for note in notes {
        if let ReadNote::MoreNotes { count } = note.facts {
            left_out += count;
        } else if is_long && kept.iter().filter(|other| other.code() == note.code()).count() == FEW {
            left_out += 1;
        } else {
            kept.push(note);
        }
    }
    kept.extend(
        (left_out > 0).then_some(Note { line: None, facts: ReadNote::MoreNotes { count: left_out } }),
    );
    kept
}

/// The first notes from one source, and how many more there were. A long text can have one on every line.
#[derive(Clone, Debug, Default)]
pub(super) struct Notes {
    kept: Vec<Note>,
    count: usize,
}

impl Notes {
    const MOST: usize = 50;

    pub fn add(&mut self, line: u32, facts: ReadNote) {
        if self.count < Self::MOST {
            self.kept.push(Note { line: Some(line), facts });
        }
        self.count += 1;
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn truncate(&mut self, count: usize) {
        self.kept.truncate(count);
        self.count = count;
    }

    /// All of them in the order of their lines.
    pub fn merge(lists: &[&Self]) -> Vec<Note> {
        let mut all: Vec<Note> = Vec::new();
        for note in lists.iter().flat_map(|list| &list.kept) {
            all.insert(all.partition_point(|earlier| earlier.line <= note.line), note.clone());
        }
        let left_out = lists.iter().map(|list| list.count).sum::<usize>() - all.len();
        if left_out > 0 {
            all.push(Note { line: None, facts: ReadNote::MoreNotes { count: left_out as u32 } });
        }
        all
    }
}
