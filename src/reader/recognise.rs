//! Tries every grammar, with and without a gutter, and chooses among the attempts.
//!
//! Only an attempt that reads the whole text counts. The one with the fewest repairs wins, even if its values are bad: then
//! the text is refused. If nothing fits, the attempt that came furthest explains why.

use super::attempt::Attempt;
use super::clean::gutter::Gutter;
use super::clean::{Cleaned, Token};
use super::cursor::Cursor;
use super::fault::{ParseError, ReadFault};
use super::formats::GRAMMARS;
use super::note::{Notes, ReadNote};
use super::{Format, Parsed};
use crate::error::excerpt;

/// How well an attempt fits the text. Lower is better. A repair is something assumed, such as a missing count.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Whole { repairs: usize, bad_value: bool },
    Partial { unread: usize, repairs: usize },
}

struct Best {
    fit: Fit,
    outcome: Result<Parsed, ParseError>,
    /// The formats of equally good attempts that say something else.
    rivals: Vec<Format>,
}

pub(super) fn recognise(cleaned: &Cleaned, format: Option<Format>) -> Result<Parsed, ParseError> {
    let fit = Fit::Partial { unread: usize::MAX, repairs: 0 };
    let mut best = Best { fit, outcome: Err(ParseError::new(None, ReadFault::Empty)), rivals: Vec::new() };
    best.try_grammars(cleaned, &cleaned.tokens, None, format);
    for gutter in Gutter::ALL {
        let exact = matches!(best.fit, Fit::Whole { repairs: 0, .. });
        if !exact && let Some((tokens, line)) = gutter.remove(cleaned.text, &cleaned.tokens) {
            best.try_grammars(cleaned, &tokens, Some(line), format);
        }
    }
    let parsed = best.outcome?;
    if best.rivals.is_empty() {
        return Ok(parsed);
    }
    let is_tied = |format: &Format| *format == parsed.format || best.rivals.contains(format);
    let formats = Format::ALL.iter().copied().filter(is_tied).collect();
    Err(ParseError::new(None, ReadFault::AmbiguousFormat { formats }))
}

impl Best {
    fn try_grammars(
        &mut self,
        cleaned: &Cleaned,
        tokens: &[Token],
        gutter: Option<u32>,
        format: Option<Format>,
    ) {
        if !tokens.iter().any(Token::is_value) {
            return;
        }
        for grammar in GRAMMARS.iter().filter(|grammar| format.is_none_or(|format| format == grammar.format))
        {
            let mut attempt =
                Attempt::new(Cursor::new(cleaned.text, tokens, grammar.format), grammar, gutter);
            let shape = attempt.read();
            let repairs = attempt.repairs();
            let (fit, failure) = match shape {
                Err(failure) => {
                    (Fit::Partial { unread: tokens.len() - attempt.reach(&failure), repairs }, Some(failure))
                }
                Ok(()) => {
                    let failure = attempt.cursor.state.bad_value.take();
                    (Fit::Whole { repairs, bad_value: failure.is_some() }, failure)
                }
            };
            if fit < self.fit {
                let outcome =
                    failure.map_or_else(|| Ok(conclude(cleaned, attempt)), |failure| Err(failure.error));
                *self = Self { fit, outcome, rivals: Vec::new() };
            } else if fit == self.fit && self.outcome.as_ref().is_ok_and(|parsed| differs(parsed, &attempt)) {
                self.rivals.push(grammar.format);
            }
        }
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
        let is_own = format == Format::Leetcode909 && words == "board";
        if !is_own && answers.heading_lines.binary_search(&token.line).is_err() {
            headings.add(token.line, ReadNote::SkippedText { text: excerpt(words) });
        }
    }

    let own_marks: &[char] = match format {
        Format::Leetcode909 => &['[', ']', ','],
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
        (attempt.one_line, ReadNote::OneLine),
        (attempt.missing_count, ReadNote::MissingCount),
        (first_of_several, ReadNote::SeveralSamples { count: attempt.samples }),
    ] {
        if let Some(line) = line {
            assumed.add(line, note);
        }
    }

    let lists = [&cleaned.characters, &headings, &cleaned.remarks, &assumed, &answers.notes, &cursor.limits];
    Parsed { format, notes: Notes::merge(&lists), cases: attempt.cursor.cases }
}
