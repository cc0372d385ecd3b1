//! Expected answers underneath a sample. They are kept for comparison and never become input.

use super::Format;
use super::clean::{Kind, Lead, Token, Topic, quote};
use super::cursor::Cursor;
use super::formats::array;
use super::note::{Notes, ReadNote};

#[derive(Default)]
pub(super) struct Answers {
    /// How many cases the latest sample has.
    latest: usize,
    /// How many cases have come since the latest answers. Several samples may share one list of answers.
    waiting: usize,
    /// The heading under which the latest sample got its answers.
    given: Option<Topic>,
    /// Whether any were recognised by their place alone.
    pub unlabelled: bool,
    /// The lines of the headings that held answers, in order.
    pub heading_lines: Vec<u32>,
    pub notes: Notes,
}

impl Answers {
    pub fn await_for(&mut self, cases: usize) {
        self.waiting = cases + if self.given.is_some() { 0 } else { self.waiting };
        (self.latest, self.given) = (cases, None);
    }

    /// Whether the latest sample has answers.
    pub fn are_given(&self) -> bool {
        self.given.is_some()
    }

    /// Whether they stood under a heading that says so.
    pub fn are_labelled(&self) -> bool {
        self.given.is_some_and(Topic::is_output)
    }

    fn fits(&self, count: usize) -> bool {
        count > 0 && (count == self.latest || count == self.waiting)
    }

    fn keep(&mut self, cursor: &mut Cursor, values: &[Token], topic: Topic) {
        for (case, token) in cursor.cases.iter_mut().rev().zip(values.iter().rev()) {
            case.expected = answer_in(token);
        }
        self.given = Some(topic);
        self.notes.add(values[0].line, ReadNote::ExpectedAnswers { count: values.len() as u32 });
    }

    fn is_open_to(&self, topic: Topic) -> bool {
        topic != Topic::Wrong && self.given.is_none_or(|given| topic == Topic::Answer && given != topic)
    }

    /// Takes the numbers inside these headings, if there is one for each case.
    pub fn take_asides(&mut self, cursor: &mut Cursor, headings: &[Token], topic: Topic) {
        // One judge prints NO where the others print -1.
        let says_no = |token: &Token| {
            cursor.format == Format::CsesLabyrinth && token.words(cursor.text).ends_with("NO")
        };
        let aside =
            |token: &Token| if says_no(token) { Token { kind: Kind::Aside(-1), ..*token } } else { *token };
        let asides = headings.iter().map(aside).filter(Token::is_aside);
        if self.is_open_to(topic)
            && self.fits(asides.clone().count())
            && asides.clone().all(|aside| is_answer(&aside))
        {
            let asides: Vec<_> = asides.collect();
            self.keep(cursor, &asides, topic);
            self.heading_lines.extend(asides.iter().map(|token| token.line));
        }
    }

    /// Takes what stands under a heading that announces output, unless it looks like more than answers.
    pub fn take_labelled(&mut self, cursor: &mut Cursor, topic: Topic) -> bool {
        let (rest, column) = (cursor.rest(), column(cursor.rest(), usize::MAX));
        let mut values = if column.is_empty() { cursor.row() } else { column };
        // As in `Answer: 5` above the first sample.
        let comes_first = self.latest == 0 && cursor.last().line == rest[0].line && !column.is_empty();
        if comes_first {
            values = &column[..1];
        }
        let ends = comes_first || rest.get(values.len()).is_none_or(|next| !next.is_value());
        if !ends && !self.fits(values.len()) {
            // The next sample follows without a heading.
            values = column.get(..self.latest).unwrap_or_default();
        }
        if values.is_empty() || values.iter().any(|token| token.number().is_none() || token.opens > 1) {
            return false;
        }
        if self.is_open_to(topic) && self.fits(values.len()) && values.iter().all(is_answer) {
            self.keep(cursor, values, topic);
        } else if ends && (self.latest > 0 || values.len() < rest.len()) || self.fits(values.len()) {
            self.notes.add(values[0].line, ReadNote::SkippedAnswers { value: quote(values, &[]) });
        } else {
            return false;
        }
        cursor.state.at += values.len();
        true
    }

    /// Takes exactly one number for each case, where they cannot be a surplus jump or case.
    pub fn take_bare(&mut self, cursor: &mut Cursor) -> bool {
        // A longer column cannot fit, and measuring it under every sample would take quadratic time.
        let (rest, row, column) = (cursor.rest(), cursor.row(), column(cursor.rest(), self.waiting + 1));
        let stands_apart = |count: usize| {
            rest.get(count).is_none_or(|next| !next.is_value() || next.lead == Lead::Gap || next.opens > 1)
        };
        // A row of an even length could be jumps, and one of five numbers a knight's case.
        let is_no_case = row.len() % 2 == 1 && row.len() != 5 && row.iter().all(is_answer);
        let choices = [Some(column), column.get(..self.latest), is_no_case.then_some(row)];
        let mut choices = choices.into_iter().flatten();
        let found = choices.find(|values| self.fits(values.len()) && stands_apart(values.len()));
        let is_further_array = cursor.format.is_array() && array::begins(rest);
        if self.given.is_some() || is_further_array {
            return false;
        }
        let Some(values) = found else { return false };
        self.keep(cursor, values, Topic::Unknown);
        self.unlabelled = true;
        cursor.state.at += values.len();
        true
    }
}

fn is_answer(token: &Token) -> bool {
    answer_in(token).is_some()
}

/// An answer is a count of moves, or -1 for no way.
fn answer_in(token: &Token) -> Option<i32> {
    let (Kind::Number(number) | Kind::Aside(number)) = token.kind else { return None };
    i32::try_from(number).ok().filter(|&answer| answer >= -1)
}

/// The numbers at the start that each have a row to themselves.
fn column(tokens: &[Token], most: usize) -> &[Token] {
    let is_alone = |&at: &usize| is_answer(&tokens[at]) && tokens.get(at + 1).is_none_or(Token::begins_row);
    &tokens[..(0..tokens.len().min(most)).take_while(is_alone).count()]
}
