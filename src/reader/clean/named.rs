//! Values that a text gives by name, as in `N = 5, arr[] = {4, 25}`. All else but the answers is skipped.

use super::glyphs::Glyphs;
use super::items::{COLON, EQUALS, Item, Row, Shape};
use super::topic::Topic;
use crate::error::excerpt;
use crate::reader::cursor::Number;
use crate::reader::fault::ParseError;
use crate::reader::note::{Notes, ReadNote};

pub(in crate::reader) struct NamedValue {
    /// An index into the names that were looked for.
    pub name: usize,
    pub line: u32,
    pub numbers: Vec<Number>,
    /// The first item among the numbers that is none.
    pub mistyped: Option<ParseError>,
    /// Whether a heading such as `Example 2` stands between it and the value before.
    pub after_heading: bool,
    /// The number under the next heading that announces output.
    pub answer: Option<Number>,
}

#[derive(Default)]
pub(in crate::reader) struct NamedValues {
    pub values: Vec<NamedValue>,
    pub skipped: Notes,
    /// The value whose numbers are still coming, and how many of its brackets are open.
    open: Option<(NamedValue, u8)>,
    /// What the latest heading announced, until a value or an answer follows it.
    heading: Option<Topic>,
}

impl NamedValues {
    /// Names match in any letter case.
    pub fn find(text: &str, names: &[&str]) -> Self {
        let (mut found, mut glyphs, mut row) = (Self::default(), Glyphs::new(text), Row::default());
        let mut line = 1;
        loop {
            let row_break = row.read(&mut glyphs);
            // The end of a part of a long row is not the end of the row.
            let items = &row.items[..row.items.len() - usize::from(row.is_unfinished)];
            let is_used = !row.is_prose() && found.read_row(text, items, names, line);
            if let ([first, .., end], false) = (&row.items[..], is_used) {
                let text = excerpt(text[first.start as usize..end.start as usize].trim_end());
                found.skipped.add(line, ReadNote::SkippedText { text });
            }
            let Some(row_break) = row_break else { break };
            line += u32::from(row_break == '\n');
        }
        found.close();
        found
    }

    /// Says whether the row gave anything.
    fn read_row(&mut self, text: &str, items: &[Item], names: &[&str], line: u32) -> bool {
        let (mut is_used, mut at) = (false, 0);
        while let Some(item) = items.get(at) {
            at += 1;
            let word = || &text[item.start as usize..item.end as usize];
            if self.extend(text, item, line) {
                is_used = true;
            } else if item.shape == Shape::Word {
                let name = names.iter().position(|name| name.eq_ignore_ascii_case(word()));
                if let Some((name, size)) = name.zip(size_before_sign(&items[at..])) {
                    self.begin(name, line);
                    (is_used, at) = (true, at + size);
                } else if Topic::of(word()) != Topic::Unknown {
                    self.heading = Some(Topic::of(word()));
                }
            } else if let Some(value) = item.number()
                && (items.len() == 2 || item.marks & COLON != 0)
            {
                is_used |= self.answer(Number { value, line });
            }
        }
        is_used
    }

    fn begin(&mut self, name: usize, line: u32) {
        let after_heading = self.heading.take().is_some();
        let (numbers, mistyped, answer) = Default::default();
        self.open = Some((NamedValue { name, line, numbers, mistyped, after_heading, answer }, 0));
    }

    /// Adds an item to the open value, or closes that. A value goes on to the next row only inside brackets.
    fn extend(&mut self, text: &str, item: &Item, line: u32) -> bool {
        let Some((value, depth)) = &mut self.open else { return false };
        *depth = depth.saturating_add(item.opens);
        let has_begun = !value.numbers.is_empty();
        let is_outside = *depth == 0 && (item.shape == Shape::Word || has_begun && item.shape == Shape::End);
        if *depth > 1 {
            // An array of rows is the input of another format.
            self.open = None;
        } else if is_outside || has_begun && item.closes > 0 {
            self.close();
        } else if let Some(number) = item.number() {
            value.numbers.push(Number { value: number, line });
        } else if item.shape != Shape::End && value.mistyped.is_none() {
            value.mistyped = Some(item.refusal(text, line));
        }
        self.open.is_some()
    }

    fn close(&mut self) {
        let value = self.open.take().map(|open| open.0);
        self.values.extend(value.filter(|value| !value.numbers.is_empty()));
    }

    fn answer(&mut self, number: Number) -> bool {
        let is_announced = matches!(self.heading, Some(Topic::Output | Topic::Answer));
        let value = self.values.last_mut().filter(|value| is_announced && value.answer.is_none());
        value.map(|value| value.answer = Some(number)).is_some()
    }
}

/// How many items stand between a name and its `=` or `:`. That is none, or a size, as in `arr[4] =`.
fn size_before_sign(items: &[Item]) -> Option<usize> {
    let size = usize::from(items.first().is_some_and(|next| next.opens > 0 && next.marks == 0));
    items.get(size).filter(|item| item.marks & (EQUALS | COLON) != 0).map(|_| size)
}
