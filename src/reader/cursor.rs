//! A place in the tokens, and all that one attempt has gathered up to it.
//!
//! A fault of *shape* ends an attempt. A bad *value* is only remembered, since a text that has the whole shape of a
//! format is meant as that format, and must be refused rather than read as another.

use super::clean::{Cleaned, Token, Topic, quote, row_end};
use super::fault::{Cause, ParseError, Part, ReadFault, Unit};
use super::note::{Notes, ReadNote};
use super::{Case, Format, MAX_CASES, Request};
use crate::error::excerpt;
use crate::{Error, Problem, Search};

/// A refusal, and the index of the token that the attempt had reached.
#[derive(Clone)]
pub(super) struct Failure {
    pub at: usize,
    pub error: ParseError,
}

pub(super) type Step<T = ()> = Result<T, Failure>;

/// A number of the input, and the line that it stands on.
#[derive(Clone, Copy, Default)]
pub(super) struct Number {
    pub value: i64,
    pub line: u32,
}

impl Number {
    pub fn of(token: &Token) -> Option<Self> {
        token.number().map(|value| Self { value, line: token.line })
    }
}

/// A count in the text, and how many of its things have been read.
#[derive(Clone, Copy)]
pub(super) struct Tally {
    pub unit: Unit,
    pub promised: i64,
    pub found: u32,
    pub line: u32,
}

/// The part of a cursor that is cheap to copy, so that an attempt can be undone.
#[derive(Clone, Default)]
pub(super) struct State {
    pub at: usize,
    /// Counts the cases with bad values too.
    pub case_count: usize,
    pub bad_value: Option<Failure>,
    /// Where the sample ends, if it stands on one line.
    pub line_end: Option<usize>,
    /// The sample is an array of arrays, whose brackets part it as line breaks would.
    pub nested: bool,
    /// The punctuation is that of another format or grammar.
    pub foreign_marks: bool,
    /// How many of the notes on limits are only about jumps that share a square.
    pub shared_squares: usize,
    /// The line of the first drawing in which spaces were taken for no squares.
    pub trimmed_drawing: Option<u32>,
    /// The latest count of jumps.
    pub jumps: Option<Tally>,
}

pub(super) struct Saved(State, usize);

pub(super) struct Cursor<'a> {
    pub text: &'a str,
    /// What the tokens of `Kind::Symbols` point into.
    pub symbols: &'a [u8],
    pub tokens: &'a [Token],
    pub request: Request<'a>,
    pub format: Format,
    pub state: State,
    pub cases: Vec<Case>,
    pub limits: Notes,
    pub grid_symbols: Vec<String>,
}

impl<'a> Cursor<'a> {
    pub fn new(cleaned: &'a Cleaned, tokens: &'a [Token], format: Format, request: Request<'a>) -> Self {
        Self {
            text: cleaned.text,
            symbols: &cleaned.symbols,
            tokens,
            request,
            ..Self::without_tokens(format)
        }
    }

    /// For a format that finds its own values, and only gathers its cases here.
    pub fn without_tokens(format: Format) -> Self {
        let (text, symbols, tokens, request, state, cases, limits, grid_symbols) = Default::default();
        Self { text, symbols, tokens, request, format, state, cases, limits, grid_symbols }
    }

    /// Whether the user named this format, so that the text need not look like it.
    pub fn is_asked_for(&self) -> bool {
        self.request.format.is_some()
    }

    pub fn save(&self) -> Saved {
        Saved(self.state.clone(), self.limits.count())
    }

    pub fn restore(&mut self, Saved(state, notes): &Saved) {
        self.state = state.clone();
        self.cases.truncate(state.case_count);
        self.limits.truncate(*notes);
    }

    /// The tokens that the sample may still use.
    pub fn rest(&self) -> &'a [Token] {
        &self.tokens[self.state.at..self.state.line_end.unwrap_or(self.tokens.len())]
    }

    /// The rest of the present row.
    pub fn row(&self) -> &'a [Token] {
        &self.rest()[..row_end(self.rest(), 0)]
    }

    /// The number of the case in hand, from 1.
    pub fn case(&self) -> u32 {
        self.state.case_count as u32 + 1
    }

    /// A failure on the line of the next token, or else of the last.
    pub fn fail(&self, fault: ReadFault) -> Failure {
        self.fail_on(self.rest().first().unwrap_or_else(|| self.last()).line, fault)
    }

    pub fn fail_on(&self, line: u32, fault: ReadFault) -> Failure {
        Failure { at: self.state.at, error: ParseError::new(Some(line), fault) }
    }

    /// A failure that is the one to report, since the attempt that came furthest gives the error.
    pub fn stop(&self, error: ParseError) -> Failure {
        Failure { at: self.tokens.len(), error }
    }

    pub fn last(&self) -> &Token {
        &self.tokens[self.state.at.saturating_sub(1)]
    }

    /// Whether the data stops here, at the end or at a heading that is more than a stray word.
    pub fn is_exhausted(&self) -> bool {
        let mut headings = self.rest().iter().take_while(|token| !token.is_value());
        headings.any(|token| token.topic().is_some_and(|topic| topic != Topic::Unknown))
            || !self.rest().iter().any(Token::is_value)
    }

    /// Why `wanted` is not what comes next.
    pub fn missing(&self, wanted: Part) -> Failure {
        let (format, case) = (self.format, self.case());
        match self.rest().first() {
            Some(next) if next.is_value() => {
                let (lines_count, value) = (self.state.line_end.is_none(), quote(self.row(), self.symbols));
                if !lines_count && self.rest().len() == 1 {
                    return self.fail(ReadFault::CutShort { format, case, wanted });
                }
                let miscounted = lines_count && can_be(wanted, next) && !self.format.is_array();
                let cause = miscounted.then_some(Cause::LineBreaks);
                self.fail(ReadFault::Unexpected { format, case, wanted, value, cause })
            }
            Some(next) if !self.is_exhausted() || next.topic() == Some(Topic::Unknown) => {
                self.fail(ReadFault::HeadingInCase {
                    format,
                    case,
                    wanted,
                    value: excerpt(next.words(self.text)),
                })
            }
            _ => self.fail_on(self.last().line, ReadFault::CutShort { format, case, wanted }),
        }
    }

    /// The next `width` values, which must be a whole row unless the sample stands on one line.
    pub fn take(&mut self, width: usize, wanted: Part) -> Step<&'a [Token]> {
        let rest = self.rest();
        let breaks = |index: usize| match rest.get(index) {
            None => true,
            Some(next) if self.state.line_end.is_some() => next.opens > 0 || rest[index - 1].closes > 0,
            Some(next) => next.begins_row(),
        };
        let unbroken = self.state.line_end.is_some() && !self.state.nested;
        let values = rest.get(..width).filter(|values| {
            values.iter().all(|token| can_be(wanted, token))
                && (unbroken || (1..=width).all(|index| breaks(index) == (index == width)))
        });
        let values = values.ok_or_else(|| self.missing(wanted))?;
        // Nested brackets belong to an array, which is not read by rows.
        self.state.foreign_marks |= values[0].opens > 1;
        self.state.at += width;
        Ok(values)
    }

    pub fn take_number(&mut self, wanted: Part) -> Step<Number> {
        Ok(numbers::<1>(self.take(1, wanted)?)[0])
    }

    pub fn take_pair(&mut self, wanted: Part) -> Step<[Number; 2]> {
        self.take(2, wanted).map(numbers)
    }

    /// Checks a count, and notes one that is above the judge's `max` or is 0. Nothing is allocated from it.
    pub fn tally(&mut self, count: Number, unit: Unit, max: u32) -> Step<Tally> {
        let (format, min) =
            (self.format, u32::from(matches!(unit, Unit::Cases | Unit::Rows | Unit::Columns)));
        if count.value < min.into() {
            let value = count.value.to_string();
            return Err(self.fail_on(count.line, ReadFault::BadCount { format, unit, value, min }));
        }
        if !(1..=max.into()).contains(&count.value) {
            let value = count.value as u32;
            self.limits.add(count.line, ReadNote::CountOutsideLimits { format, unit, value, min: 1, max });
        }
        Ok(Tally { unit, promised: count.value, found: 0, line: count.line })
    }

    pub fn count_not_met(&self, Tally { unit, promised, found, line }: Tally) -> Failure {
        let (format, promised) = (self.format, promised.to_string());
        self.fail_on(line, ReadFault::CountNotMet { format, unit, promised, found })
    }

    pub fn note_side(&mut self, line: u32, value: u32, (min, max): (u32, u32)) {
        if !(min..=max).contains(&value) {
            self.limits.add(line, ReadNote::SideOutsideLimits { format: self.format, value, min, max });
        }
    }

    /// For a judge that promises a way to the target. Its boards are small, so the search costs little.
    pub fn note_if_no_way(&mut self, line: u32, problem: &Problem) {
        if Search::new(problem.clone()).is_ok_and(|mut search| search.result().distance.is_none()) {
            self.limits.add(line, ReadNote::NoWayOutsideLimits { format: self.format });
        }
    }

    /// How many notes hint that the numbers were misread. Jumps that share a square are too common to count.
    pub fn doubts(&self) -> usize {
        self.limits.count() - self.state.shared_squares
    }

    /// Remembers the first bad value.
    pub fn refuse_value(&mut self, line: u32, fault: ReadFault) {
        if self.state.bad_value.is_none() {
            self.state.bad_value = Some(self.fail_on(line, fault));
        }
    }

    pub fn refuse_problem(&mut self, line: u32, error: Error, cause: Option<Cause>) {
        let (format, case, fault) = (self.format, self.case(), *error.0);
        self.refuse_value(line, ReadFault::BadProblem { format, case, fault, cause });
    }

    /// Ends the case that began on this line. It has no problem if a value was refused.
    pub fn finish_case(&mut self, line: u32, problem: Option<Problem>) -> Step {
        if self.state.case_count == MAX_CASES {
            return Err(self.fail_on(line, ReadFault::TooManyCases { max: MAX_CASES as u32 }));
        }
        self.state.case_count += 1;
        if let (Some(problem), None) = (problem, &self.state.bad_value) {
            let case = Case { problem, line, expected: None, nothing_to_search: None };
            self.cases.push(case);
        }
        Ok(())
    }
}

/// The first numbers among tokens that `take` has checked.
pub(super) fn numbers<const N: usize>(tokens: &[Token]) -> [Number; N] {
    std::array::from_fn(|index| Number::of(&tokens[index]).unwrap_or_default())
}

fn can_be(part: Part, token: &Token) -> bool {
    if part == Part::Squares { token.square().is_some() } else { token.number().is_some() }
}
