//! Tries every layout, with and without a gutter, and chooses among the readings.
//!
//! Only a reading of the whole text counts. The one with the fewest repairs wins, even if its values are bad: then
//! the text is refused. If nothing fits, the reading that came furthest explains why.

use super::clean::gutter::Gutter;
use super::clean::{Cleaned, Kind, Token};
use super::cursor::Cursor;
use super::fault::{ParseError, ReadFault};
use super::formats::LAYOUTS;
use super::note::{Notes, ReadNote};
use super::samples::Reading;
use super::{Format, Parsed};
use crate::error::excerpt;

/// Lower is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Whole { repairs: usize, bad_value: bool },
    Partial { unread: usize, repairs: usize },
}

struct Best {
    fit: Fit,
    outcome: Result<Parsed, ParseError>,
    /// The formats of equally good readings that say something else.
    rivals: Vec<Format>,
}

pub(super) fn recognise(cleaned: &Cleaned, format: Option<Format>) -> Result<Parsed, ParseError> {
    let fit = Fit::Partial { unread: usize::MAX, repairs: 0 };
    let mut best = Best { fit, outcome: Err(ParseError::new(None, ReadFault::Empty)), rivals: Vec::new() };
    best.try_layouts(cleaned, &cleaned.tokens, None, format);
    for gutter in Gutter::ALL {
        let exact = matches!(best.fit, Fit::Whole { repairs: 0, .. });
        if !exact && let Some((tokens, line)) = gutter.remove(cleaned.text, &cleaned.tokens) {
            best.try_layouts(cleaned, &tokens, Some(line), format);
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
    fn try_layouts(
        &mut self,
        cleaned: &Cleaned,
        tokens: &[Token],
        gutter: Option<u32>,
        format: Option<Format>,
    ) {
        if !tokens.iter().any(Token::is_value) {
            return;
        }
        for layout in LAYOUTS.iter().filter(|layout| format.is_none_or(|format| format == layout.format)) {
            let mut reading = Reading::new(Cursor::new(cleaned, tokens, layout.format), layout, gutter);
            let shape = reading.read();
            let repairs = reading.repairs();
            let (fit, failure) = match shape {
                Err(failure) => {
                    (Fit::Partial { unread: tokens.len() - reading.reach(&failure), repairs }, Some(failure))
                }
                Ok(()) => {
                    let failure = reading.cursor.state.bad_value.take();
                    (Fit::Whole { repairs, bad_value: failure.is_some() }, failure)
                }
            };
            if fit < self.fit {
                let outcome =
                    failure.map_or_else(|| Ok(conclude(cleaned, reading)), |failure| Err(failure.error));
                *self = Self { fit, outcome, rivals: Vec::new() };
            } else if fit == self.fit && self.outcome.as_ref().is_ok_and(|parsed| differs(parsed, &reading)) {
                self.rivals.push(layout.format);
            }
        }
    }
}

fn differs(parsed: &Parsed, reading: &Reading) -> bool {
    let (ours, theirs) = (&parsed.cases, &reading.cursor.cases);
    let prints_sentences = |format| format == Format::Uva439;
    prints_sentences(parsed.format) != prints_sentences(reading.cursor.format)
        || ours.len() != theirs.len()
        || ours.iter().zip(theirs).any(|(ours, theirs)| ours.problem != theirs.problem)
}

fn conclude(cleaned: &Cleaned, reading: Reading) -> Parsed {
    let Reading { cursor, answers, .. } = &reading;
    let format = cursor.format;

    let mut headings = Notes::default();
    for token in cursor.tokens.iter().filter(|token| matches!(token.kind, Kind::Heading(_))) {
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
    let first_of_several = (reading.samples > 1).then(|| cursor.cases[0].line);
    let mut assumed = Notes::default();
    for (line, note) in [
        (
            marks.clone().next().map(|mark| mark.1),
            ReadNote::SkippedMarks { marks: marks.map(|m| m.0).collect() },
        ),
        (reading.gutter, ReadNote::Gutter),
        (reading.one_line, ReadNote::OneLine),
        (reading.missing_count, ReadNote::MissingCount),
        (first_of_several, ReadNote::SeveralSamples { count: reading.samples }),
    ] {
        if let Some(line) = line {
            assumed.add(line, note);
        }
    }

    let lists = [&cleaned.characters, &headings, &cleaned.remarks, &assumed, &answers.notes, &cursor.limits];
    Parsed { format, notes: Notes::merge(&lists), cases: reading.cursor.cases }
}
