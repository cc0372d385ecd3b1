//! One attempt to read a whole text with one grammar: its samples, and the headings and answers around them.

use super::clean::{Lead, Token, Topic, quote};
use super::cursor::{Cursor, Failure, Step, Tally};
use super::expected::Answers;
use super::fault::{Part, ReadFault, Unit};
use super::formats::Grammar;

pub(super) struct Attempt<'a> {
    pub cursor: Cursor<'a>,
    grammar: &'a Grammar,
    pub answers: Answers,
    pub samples: u32,
    /// The first line on which each of these was met.
    pub gutter: Option<u32>,
    pub missing_count: Option<u32>,
    pub one_line: Option<u32>,
    /// The count of the latest sample, if it has one.
    count: Option<Tally>,
}

impl<'a> Attempt<'a> {
    pub fn new(cursor: Cursor<'a>, grammar: &'a Grammar, gutter: Option<u32>) -> Self {
        let answers = Answers::default();
        Self {
            cursor,
            grammar,
            answers,
            samples: 0,
            gutter,
            missing_count: None,
            one_line: None,
            count: None,
        }
    }

    /// How many kinds of thing it has to assume. What cleaning did is the same for all attempts, and not counted.
    pub fn repairs(&self) -> usize {
        let repairs = [
            self.gutter.is_some(),
            self.missing_count.is_some(),
            self.samples > 1,
            self.answers.unlabelled,
            self.cursor.state.foreign_marks,
        ];
        repairs.into_iter().filter(|&made| made).count()
    }

    /// Succeeds if the whole text has the shape of the grammar.
    pub fn read(&mut self) -> Step {
        loop {
            let headings = self.pass_headings();
            let topic = announced(headings);
            let next = self.cursor.rest().first();
            if next.is_some() && topic.is_output() && self.answers.take_labelled(&mut self.cursor, topic) {
                continue;
            }
            self.answers.take_asides(&mut self.cursor, headings, topic);
            let Some(next) = next else {
                return if self.samples > 0 { Ok(()) } else { Err(self.cursor.fail(ReadFault::Empty)) };
            };

            let (start, headed) = (self.cursor.save(), self.samples == 0 || !headings.is_empty());
            let mut failure = None;
            if headed || next.lead == Lead::Gap || self.answers.are_given() {
                match self.sample() {
                    Ok(()) => continue,
                    Err(first) if self.samples == 0 => return Err(first),
                    Err(later) => failure = Some(later),
                }
                self.cursor.restore(&start);
            }
            if matches!(topic, Topic::Input | Topic::Sample) || !self.answers.take_bare(&mut self.cursor) {
                return Err(self.blame(failure, headed));
            }
        }
    }

    fn pass_headings(&mut self) -> &'a [Token] {
        let rest = self.cursor.rest();
        let length = rest.iter().take_while(|token| !token.is_value()).count();
        self.cursor.state.at += length;
        &rest[..length]
    }

    /// Reads a sample with its count, or else without.
    fn sample(&mut self) -> Step {
        let (first, width) = (self.cursor.rest()[0], self.cursor.row().len());
        let is_array = self.grammar.format.is_array();
        let state = &mut self.cursor.state;
        // No grammar begins with a row of more than two values.
        state.line_end = (width > 2 && !is_array).then_some(state.at + width);
        state.nested = first.opens > 1;
        let (on_one_line, cases_before) = (state.line_end.is_some(), state.case_count);

        let start = self.cursor.save();
        let mut count = None;
        match self.grammar.counted.then(|| self.counted_cases(self.cursor.format.limit("cases").1)) {
            None => self.uncounted_cases()?,
            Some(Ok(tally)) => count = Some(tally),
            // Below a count, cases without one are surplus.
            Some(Err(failure)) if self.count.is_some() && !self.answers.are_labelled() => {
                return Err(failure);
            }
            Some(Err(failure)) => {
                let (counted, counted_reach) = (self.cursor.save(), self.reach(&failure));
                self.cursor.restore(&start);
                // One line has little shape, so there a bad value or an odd jump shows that the guess was wrong.
                let doubts_before = self.cursor.doubts();
                let guess = self.uncounted_cases();
                let odd_jumps = self.cursor.state.jumps.is_some() && self.cursor.doubts() > doubts_before;
                let bad_value = if on_one_line { self.cursor.state.bad_value.as_ref() } else { None };
                let stop = guess.as_ref().err().or(bad_value);
                if on_one_line && odd_jumps || stop.is_some_and(|stop| self.reach(stop) <= counted_reach) {
                    self.cursor.restore(&counted);
                    return Err(failure);
                }
                self.missing_count.get_or_insert(first.line);
                guess?;
            }
        }
        if self.cursor.state.line_end.take().is_some() {
            self.one_line.get_or_insert(first.line);
        }
        self.count = count;
        self.samples += 1;
        self.answers.await_for(self.cursor.state.case_count - cases_before);
        Ok(())
    }

    /// How far a failed attempt made sense. Where no line breaks confirm the shape, that ends at a bad value.
    pub fn reach(&self, failure: &Failure) -> usize {
        let state = &self.cursor.state;
        match &state.bad_value {
            Some(bad_value) if state.line_end.is_some() => bad_value.at,
            _ => failure.at,
        }
    }

    fn counted_cases(&mut self, most: u32) -> Step<Tally> {
        let count = self.cursor.take_number(Part::CaseCount)?;
        let mut tally = self.cursor.tally(count, Unit::Cases, most)?;
        while i64::from(tally.found) < tally.promised {
            let before = self.cursor.state.at;
            if announced(self.pass_headings()).is_output() || self.cursor.rest().is_empty() {
                return Err(self.cursor.count_not_met(tally));
            }
            let start = self.cursor.state.at;
            if let Err(failure) = (self.grammar.case)(&mut self.cursor) {
                return Err(self.explain_broken_case(failure, before, start, tally));
            }
            tally.found += 1;
        }
        self.end_line(Some(tally)).map(|()| tally)
    }

    /// A heading just before a case that does not parse may be the case's own first line, mistyped.
    fn explain_broken_case(
        &mut self,
        failure: Failure,
        before: usize,
        start: usize,
        tally: Tally,
    ) -> Failure {
        if failure.at > start || before == start {
            return failure;
        }
        self.cursor.state.at = before;
        if self.cursor.is_exhausted() {
            return self.cursor.count_not_met(tally);
        }
        let at_heading = (self.grammar.case)(&mut self.cursor).err();
        at_heading.map_or(failure.clone(), |at_heading| Failure { at: failure.at, ..at_heading })
    }

    fn uncounted_cases(&mut self) -> Step {
        loop {
            (self.grammar.case)(&mut self.cursor)?;
            let rest = self.cursor.rest();
            if !rest.first().is_some_and(Token::is_value) || !(self.grammar.continues)(rest) {
                return self.end_line(None);
            }
        }
    }

    /// A sample on one line must use all of it.
    fn end_line(&mut self, count: Option<Tally>) -> Step {
        if self.cursor.state.line_end.is_some() && !self.cursor.rest().is_empty() {
            return Err(self.surplus(count));
        }
        Ok(())
    }

    /// Chooses the error for what follows a whole sample: either it is surplus, or it is a further sample that is broken.
    fn blame(&mut self, sample_failure: Option<Failure>, headed: bool) -> Failure {
        // After a mere blank line, a few rows that fit could be anything.
        const CONVINCING: usize = 6;
        let at = self.cursor.state.at;
        let surplus = self.surplus(self.count);
        let are_cases = matches!(*surplus.error.fault, ReadFault::Surplus { unit: Unit::Cases, .. });
        let apart = headed || self.answers.are_given();
        sample_failure
            .filter(|failure| !are_cases && (apart || failure.at > at + CONVINCING))
            .unwrap_or(surplus)
    }

    /// Counts the whole cases, or else the jumps, that follow a count that is already met.
    fn surplus(&mut self, count: Option<Tally>) -> Failure {
        let (start, format) = (self.cursor.save(), self.grammar.format);
        let mut over = None;
        if let Some(mut tally) = count {
            let kept = self.cursor.cases.len();
            while (self.grammar.case)(&mut self.cursor).is_ok() {
                self.cursor.cases.truncate(kept);
                tally.found += 1;
                over = Some(tally);
            }
            self.cursor.restore(&start);
        }
        if let (None, Some(mut tally)) = (over, self.cursor.state.jumps) {
            while self.cursor.take_pair(Part::Jump).is_ok() {
                tally.found += 1;
                over = Some(tally);
            }
            self.cursor.restore(&start);
        }
        let value = quote(self.cursor.row(), self.cursor.symbols);
        self.cursor.fail(match over {
            Some(Tally { unit, promised, found, .. }) => {
                ReadFault::Surplus { format, unit, promised: promised as u32, found, value }
            }
            None => ReadFault::LeftOver { format, case: self.cursor.case() - 1, value },
        })
    }
}

/// The topic of the last heading that has one, since a copy button or a fence may follow it.
fn announced(headings: &[Token]) -> Topic {
    headings.iter().filter_map(Token::topic).rfind(|&topic| topic != Topic::Unknown).unwrap_or(Topic::Unknown)
}
