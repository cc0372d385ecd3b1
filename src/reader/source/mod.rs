//! A sample inside a program. It lies in a comment, a string or an array, and the code around it is skipped.

mod literals;

use super::fault::ReadFault;
use super::formats::gfg;
use super::note::{Note, ReadNote};
use super::{Format, MAX_CASES, ParseError, Parsed, Request, read_input};
use crate::board::Board;
use crate::program::Language;
use literals::{Content, Joined, Literal};

/// Reads a text that may be a program. Read as plain input, a program can lose rows or gain numbers from its code.
pub(super) fn read(text: &str, request: Request) -> Result<Parsed, ParseError> {
    let could_be_code = text.contains(['(', '"', '\'']);
    let Some(found) = could_be_code.then(|| literals::find(text)).flatten() else {
        return read_input(text, request);
    };
    let is_in_pieces = |string: &Joined| string.pieces > 1 && string.text.contains("\\n");
    let is_program = strings_in(&found.all).any(is_in_pieces) || Language::of_text(text).is_some();
    if is_program {
        if let Some(Ok(named)) = gfg::read(text, request.format) {
            return Ok(named);
        }
        let refusal = || Err(ParseError::new(None, ReadFault::NoSampleInProgram));
        return samples_in(text, &found.all, request).unwrap_or_else(refusal);
    }
    read_input(text, request).or_else(|error| {
        let samples = if found.signs_of_code > 1 { samples_in(text, &found.all, request) } else { None };
        samples.unwrap_or(Err(error))
    })
}

fn strings_in<'a>(literals: &'a [Literal]) -> impl Iterator<Item = &'a Joined> {
    literals.iter().flat_map(|literal| match &literal.content {
        Content::Strings(strings) => &strings[..],
        _ => &[],
    })
}

/// A text that may be a whole input.
struct Candidate {
    start: usize,
    text: String,
    is_table: bool,
}

fn candidates(literal: &Literal) -> Vec<Candidate> {
    let candidate = |start, text: &str, is_table| Candidate { start, text: text.into(), is_table };
    match &literal.content {
        Content::Comment(text) => vec![candidate(literal.start, text, false)],
        Content::Table(text) if is_table_of_moves(text) => Vec::new(),
        Content::Table(text) => vec![candidate(literal.start, text, true)],
        Content::Strings(strings) if strings.iter().any(|string| string.is_partial) => Vec::new(),
        Content::Strings(strings) => {
            let lines: Vec<_> = strings.iter().map(|string| string.text.trim_end_matches("\\n")).collect();
            if lines.iter().any(|line| line.contains("\\n") || line.contains('\n')) {
                return strings.iter().map(|string| candidate(string.start, &string.text, false)).collect();
            }
            vec![candidate(literal.start, &lines.join("\n"), false)]
        }
    }
}

/// Small steps that go as often one way as the other, such as `[[0, 1], [1, 0], [0, -1], [-1, 0]]`.
fn is_table_of_moves(text: &str) -> bool {
    let words = text.split(|mark: char| mark != '-' && !mark.is_ascii_digit());
    let steps: Vec<i64> = words.filter_map(|word| word.parse().ok()).collect();
    let count = |step: i64| steps.iter().filter(|&&other| other == step).count();
    steps.iter().all(|step| (-2..=2).contains(step))
        && count(1) >= 2
        && count(1) == count(-1)
        && count(2) == count(-2)
}

/// Reads each literal by itself, and keeps those that are a whole input. `None` if there is no certain sample.
fn samples_in(text: &str, literals: &[Literal], request: Request) -> Option<Result<Parsed, ParseError>> {
    let mut samples = Vec::new();
    let mut question = None;
    let mut unread = Vec::new();
    let mut lines_above = 0;
    let mut counted_to = 0;
    for candidate in literals.iter().flat_map(candidates) {
        lines_above += count_line_ends(&text[counted_to..candidate.start]);
        counted_to = candidate.start;
        match read_input(&candidate.text, request) {
            Ok(sample) if is_convincing(&sample) => samples.push((sample, lines_above, candidate.is_table)),
            Err(error) if is_for_the_user_to_decide(&error) => {
                question = Some(ParseError { line: error.line.map(|line| line + lines_above), ..error });
            }
            _ => unread.push(candidate.start),
        }
    }
    // Where a table is of another format than a sample that is written out, it is one of the program's own.
    if let Some(format) = samples.iter().find(|(.., is_table)| !is_table).map(|(sample, ..)| sample.format) {
        samples.retain(|(sample, _, is_table)| !is_table || sample.format == format);
    }
    let mut left_over =
        strings_in(literals).filter(|string| string.is_partial || unread.contains(&string.start));
    if left_over.any(|string| samples.iter().any(|(sample, ..)| could_be_row_of(sample, &string.text))) {
        return None;
    }
    let mut all = None;
    for (sample, lines_above, _) in samples {
        add(&mut all, sample, lines_above)?;
    }
    all.map(Ok).or(question.map(Err))
}

/// The page asks which format is meant, or what the symbols of a grid mean.
fn is_for_the_user_to_decide(error: &ParseError) -> bool {
    matches!(
        *error.fault,
        ReadFault::AmbiguousFormat { .. } | ReadFault::OtherGrid { rows: 3.., cols: 3.., .. }
    )
}

/// Whether a string looks like further rows of a grid, which the program may add to it.
fn could_be_row_of(sample: &Parsed, string: &str) -> bool {
    let Board::Rectangle(grid) = &sample.cases[0].problem.board else { return false };
    let row = string.split("\\n").find(|row| !row.is_empty()).unwrap_or_default();
    let is_known = |symbol: char| "#.".contains(symbol) || sample.grid_symbols.contains(&symbol.to_string());
    !sample.grid_symbols.is_empty() && row.len() == grid.cols as usize && row.chars().all(is_known)
}

/// A stray `0 0` is a snakes board without jumps, and `"AB"` a maze, but in a program they are hardly meant so.
fn is_convincing(sample: &Parsed) -> bool {
    let is_empty = |note: &Note| {
        matches!(note.facts, ReadNote::CountOutsideLimits { value: 0, .. } | ReadNote::NothingToSearch { .. })
    };
    let is_one_row = matches!(&sample.cases[0].problem.board, Board::Rectangle(grid) if grid.rows == 1);
    !(sample.notes.iter().any(is_empty) || sample.format == Format::DrawnMaze && is_one_row)
}

/// Fails if the sample is of another format than those before it.
fn add(found: &mut Option<Parsed>, mut sample: Parsed, lines_above: u32) -> Option<()> {
    sample.cases.iter_mut().for_each(|case| case.line += lines_above);
    sample.notes.iter_mut().for_each(|note| note.line = note.line.map(|line| line + lines_above));
    let all = found.get_or_insert(Parsed { cases: Vec::new(), notes: Vec::new(), ..sample });
    all.notes.push(Note { line: Some(sample.cases[0].line), facts: ReadNote::SourceCode });
    all.notes.append(&mut sample.notes);
    all.cases.append(&mut sample.cases);
    (all.format == sample.format && all.cases.len() <= MAX_CASES).then_some(())
}

fn count_line_ends(text: &str) -> u32 {
    (text.matches(['\n', '\r']).count() - text.matches("\r\n").count()) as u32
}
