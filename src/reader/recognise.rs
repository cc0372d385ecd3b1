//! Tries every grammar, with and without a gutter, and chooses among the attempts.
//!
//! Only an attempt that reads the whole text counts. The one with the fewest repairs wins, even if its values are bad: then
//! the text is refused. If nothing fits, the attempt that came furthest explains why.

use super::attempt::Attempt;
use super::clean::gutter::Gutter;
use super::clean::{Cleaned, DrawnRow, Token, clean};
use super::cursor::{Cursor, Failure};
use super::fault::{ParseError, ReadFault};
use super::formats::{GRAMMARS, Grammar};
use super::note::{Notes, ReadNote};
use super::{Format, Parsed, Request, grid};
use crate::error::excerpt;

/// How well an attempt fits the text. Lower is better. A repair is something assumed, such as a missing count.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Whole { repairs: usize, bad_value: bool, standing: Standing },
    Partial { unread: usize, repairs: usize },
}

/// Decides between attempts that fit equally well, where one of them reads a grid. Earlier is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    NoGrid,
    GridWithinLimits,
    GridOutsideLimits,
    /// Any square array of small numbers is some snakes board, but its judge would never give that one.
    OddSnakesArray,
}

pub(super) struct Refusal {
    pub error: ParseError,
    /// Whether the text was seen to hold a grid.
    pub is_of_grid: bool,
}

struct Best {
    fit: Fit,
    outcome: Result<Parsed, Refusal>,
    /// The formats of equally good attempts that say something else.
    rivals: Vec<Format>,
}

pub(super) fn recognise(text: &str, drawn_rows: &[DrawnRow], request: Request) -> Result<Parsed, Refusal> {
    let plainly = |error| Refusal { error, is_of_grid: false };
    let cleaned = &clean(text, drawn_rows).map_err(plainly)?;
    let fit = Fit::Partial { unread: usize::MAX, repairs: 0 };
    let mut best =
        Best { fit, outcome: Err(plainly(ParseError::new(None, ReadFault::Empty))), rivals: Vec::new() };
    best.try_grammars(cleaned, &cleaned.tokens, None, request);
    for gutter in Gutter::ALL {
        let exact = matches!(best.fit, Fit::Whole { repairs: 0, .. });
        if !exact && let Some((tokens, line)) = gutter.remove(cleaned.text, &cleaned.tokens) {
            best.try_grammars(cleaned, &tokens, Some(line), request);
        }
    }
    let parsed = best.outcome.or_else(|refusal| {
        let is_explained = request.format.is_some() || refusal.is_of_grid && request.legend.is_none();
        match (!is_explained).then(|| grid::other::read(cleaned, request)).flatten() {
            Some(outcome) => outcome.map_err(|error| Refusal { error, is_of_grid: true }),
            None if refusal.is_of_grid => Err(refusal),
            None => Err(plainly(cleaned.overlong_number().unwrap_or(refusal.error))),
        }
    })?;
    if best.rivals.is_empty() || request.legend.is_some() {
        return Ok(parsed);
    }
    let is_tied = |format: &Format| *format == parsed.format || best.rivals.contains(format);
    let formats = Format::ALL.iter().copied().filter(is_tied).collect();
    Err(plainly(ParseError::new(None, ReadFault::AmbiguousFormat { formats })))
}

impl Best {
    fn try_grammars(&mut self, cleaned: &Cleaned, tokens: &[Token], gutter: Option<u32>, request: Request) {
        let Some(first_value) = tokens.iter().position(Token::is_value) else { return };
        let is_wanted = |grammar: &&Grammar| {
            request.format.is_none_or(|format| format == grammar.format)
                && (request.legend.is_none() || grammar.format.is_grid())
        };
        for grammar in GRAMMARS.iter().filter(is_wanted) {
            let mut attempt =
                Attempt::new(Cursor::new(cleaned, tokens, grammar.format, request), grammar, gutter);
            let shape = attempt.read();
            let repairs = attempt.repairs();
            let (fit, failure) = match shape {
                Err(failure) => {
                    (Fit::Partial { unread: tokens.len() - attempt.reach(&failure), repairs }, Some(failure))
                }
                Ok(()) => {
                    let failure = attempt.cursor.state.bad_value.take();
                    let standing = standing(&attempt.cursor);
                    (Fit::Whole { repairs, bad_value: failure.is_some(), standing }, failure)
                }
            };
            if fit < self.fit {
                let outcome = match failure {
                    None => Ok(conclude(cleaned, attempt)),
                    Some(Failure { at, error }) => {
                        Err(Refusal { error, is_of_grid: grammar.format.is_grid() && at > first_value })
                    }
                };
                *self = Self { fit, outcome, rivals: Vec::new() };
            } else if fit == self.fit && self.outcome.as_ref().is_ok_and(|parsed| differs(parsed, &attempt)) {
                self.rivals.push(grammar.format);
            }
        }
    }
}

fn standing(cursor: &Cursor) -> Standing {
    match (cursor.format.is_grid(), cursor.limits.count() > 0) {
        (true, false) => Standing::GridWithinLimits,
        (true, true) => Standing::GridOutsideLimits,
        (false, true) if cursor.format == Format::Leetcode909 => Standing::OddSnakesArray,
        (false, _) => Standing::NoGrid,
    }
}

fn differs(parsed: &Parsed, attempt: &Attempt) -> bool {
    let (ours, theirs) = (&parsed.cases, &attempt.cursor.cases);
    let prints_sentences = |format| format == Format::Uva439;
    prints_sentences(parsed.format) != prints_sentences(attempt.cursor.format)
        || ours.len() != theirs.len()
        || ours.iter().zip(theirs).any(|(ours, theirs)| ours.problem != theirs.problem)
}

fn conclude(cleaned: &Cleaned, attempt: Attempt) -> Parsed {
    let Attempt { cursor, answers, .. } = &attempt;
    let format = cursor.format;

    let mut headings = Notes::default();
    for token in cursor.tokens.iter().filter(|token| token.topic().is_some()) {
        let words = token.words(cleaned.text);
        let is_own = format.is_array() && matches!(words, "board" | "grid");
        if !is_own && answers.heading_lines.binary_search(&token.line).is_err() {
            headings.add(token.line, ReadNote::SkippedText { text: excerpt(words) });
        }
    }

    let own_marks: &[char] = match format {
        _ if format.is_array() => &['[', ']', ','],
        Format::HackerrankSnakes => &[','],
        _ => &[],
    };
    let marks = cleaned.marks.iter().filter(|mark| !own_marks.contains(&mark.0));
    let first_of_several = (attempt.samples > 1).then(|| cursor.cases[0].line);
    let mut assumed = Notes::default();
    for (line, note) in [
        (
            marks.clone().next().map(|mark| mark.1),
            ReadNote::SkippedMarks { marks: marks.map(|m| m.0).collect() },
        ),
        (attempt.gutter, ReadNote::Gutter),
        (cursor.state.trimmed_drawing, ReadNote::TrimmedDrawing),
        (attempt.one_line, ReadNote::OneLine),
        (attempt.missing_count, ReadNote::MissingCount),
        (first_of_several, ReadNote::SeveralSamples { count: attempt.samples }),
    ] {
        if let Some(line) = line {
            assumed.add(line, note);
        }
    }

    for case in &cursor.cases {
        if let Some(reason) = case.nothing_to_search {
            assumed.add(case.line, ReadNote::NothingToSearch { reason });
        }
    }

    let lists = [&cleaned.characters, &headings, &cleaned.remarks, &assumed, &answers.notes, &cursor.limits];
    let (notes, Cursor { mut cases, grid_symbols, request, .. }) = (Notes::merge(&lists), attempt.cursor);
    if request.legend.is_none() {
        return Parsed { format, notes, cases, grid_symbols };
    }
    // Nobody knows how the answers of another problem are counted.
    cases.iter_mut().for_each(|case| case.expected = None);
    Parsed { format: Format::DrawnMaze, notes, cases, grid_symbols }
}
