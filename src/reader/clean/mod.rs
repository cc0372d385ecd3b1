//! From text to tokens. Nothing here knows a format, and whatever it drops goes into a note.

mod glyphs;
pub(super) mod gutter;
mod items;
mod labels;
mod named;
mod token;
mod topic;

pub(super) use named::{NamedValue, NamedValues};
pub(super) use token::{ChessSquare, Kind, Lead, Token, quote, row_end};
pub(super) use topic::Topic;

use super::fault::{ParseError, ReadFault};
use super::note::{Notes, ReadNote};
use crate::error::excerpt;
use glyphs::Glyphs;
use items::{COMMA, Item, Row, Shape};
use labels::Piece;

/// More brackets than this in a row are refused at once.
const DEEPEST: u8 = 8;

pub(super) struct Cleaned<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token>,
    /// Labels and comments beside data.
    pub remarks: Notes,
    /// Notes on characters, one of each kind.
    pub characters: Notes,
    /// The marks that were read as spaces, each with its first line.
    pub marks: Vec<(char, u32)>,
    line: u32,
    /// What stands between the last token and the next.
    lead: Lead,
    opens: u8,
    /// How many brackets are open after the last token.
    depth: u8,
}

pub(super) fn clean(text: &str) -> Result<Cleaned<'_>, ParseError> {
    let (tokens, remarks, characters, marks) = Default::default();
    let mut cleaned =
        Cleaned { text, tokens, remarks, characters, marks, line: 1, lead: Lead::Gap, opens: 0, depth: 0 };
    let mut glyphs = Glyphs::new(text);
    let (mut row, mut pieces) = (Row::default(), Vec::new());
    let mut marks_seen = 0;
    loop {
        let (was_odd, was_escaped) = (glyphs.odd, glyphs.escaped);
        if let Some(word) = glyphs.pass_comment_word() {
            cleaned.remarks.add(cleaned.line, ReadNote::SkippedText { text: word.into() });
        }
        let row_break = row.read(&mut glyphs);
        if glyphs.odd && !was_odd {
            cleaned.characters.add(cleaned.line, ReadNote::OddCharacters);
        }
        if glyphs.escaped && !was_escaped {
            cleaned.characters.add(cleaned.line, ReadNote::EscapedNewlines);
        }
        if let Some(word) = row.word_in_array(cleaned.is_in_array()) {
            return Err(word.refusal(text, cleaned.line));
        }
        pieces.clear();
        if row.is_prose() {
            pieces.push(Piece::Heading(0..row.items.len() - 1, Topic::Unknown, None));
        } else {
            labels::divide(text, &row.items, &mut pieces);
        }
        cleaned.add_row(&row.items, &pieces)?;
        let new_marks = row.punctuation & !marks_seen;
        if new_marks != 0 && matches!(pieces[..], [Piece::Data(_)]) {
            marks_seen |= new_marks;
            let marks = (0..128_u8).filter(|bit| new_marks >> bit & 1 == 1);
            cleaned.marks.extend(marks.map(|mark| (mark as char, cleaned.line)));
        }
        match row_break {
            Some(c) => cleaned.line += u32::from(c == '\n'),
            None => return Ok(cleaned),
        }
    }
}

impl Cleaned<'_> {
    fn add_row(&mut self, items: &[Item], pieces: &[Piece]) -> Result<(), ParseError> {
        if items.len() == 1 {
            self.lead = Lead::Gap;
        }
        for piece in pieces {
            match piece {
                Piece::Data(range) => {
                    for item in &items[range.clone()] {
                        self.add_brackets(item)?;
                        self.add_value(item)?;
                    }
                    self.add_brackets(&items[range.end])?;
                }
                Piece::Heading(range, topic, answer) => {
                    let (start, end) = (items[range.start].start, items[range.end - 1].end);
                    self.add(Kind::Heading { topic: *topic, start, end });
                    if let Some(answer) = *answer {
                        self.add(Kind::Aside(answer));
                    }
                    // `board = [` opens an array that goes on below.
                    if range.end == items.len() - 1 {
                        self.add_brackets(&Item { closes: 0, ..items[range.end] })?;
                    }
                }
                Piece::Remark(range) => {
                    let text =
                        &self.text[items[range.start].start as usize..items[range.end - 1].end as usize];
                    self.remarks.add(self.line, ReadNote::SkippedText { text: excerpt(text) });
                    if range.start == 0 {
                        self.admit_asides();
                    }
                }
            }
            if items.len() > 1 {
                self.lead = self.lead.max(Lead::Row);
            }
        }
        Ok(())
    }

    /// Turns the headings just above into data. Alone, `side: 8` could be a heading with an answer in it. Above a
    /// labelled line such as `start: 0 0`, it must be input.
    fn admit_asides(&mut self) {
        let mut values = Vec::new();
        while let [.., heading, aside] = self.tokens[..]
            && let (Some(Topic::Unknown), Kind::Aside(number)) = (heading.topic(), aside.kind)
        {
            self.remarks.add(heading.line, ReadNote::SkippedText { text: heading.label(self.text) });
            values.push(Token { kind: Kind::Number(number), lead: heading.lead, ..aside });
            self.tokens.truncate(self.tokens.len() - 2);
        }
        self.tokens.extend(values.iter().rev());
    }

    fn is_in_array(&self) -> bool {
        self.depth > 0 || self.opens > 0
    }

    fn add_brackets(&mut self, item: &Item) -> Result<(), ParseError> {
        if item.closes > 0 {
            (self.opens, self.depth) = (0, self.depth.saturating_sub(item.closes));
            if let Some(last) = self.tokens.last_mut() {
                last.closes = last.closes.saturating_add(item.closes);
            }
        }
        self.opens = self.opens.saturating_add(item.opens);
        if self.opens > DEEPEST {
            return Err(ParseError::new(Some(self.line), ReadFault::TooDeep));
        }
        Ok(())
    }

    fn add_value(&mut self, item: &Item) -> Result<(), ParseError> {
        let kind = match item.shape {
            Shape::Number(number) => Kind::Number(number),
            Shape::Square(square) => Kind::Square(square),
            _ => return Err(item.refusal(self.text, self.line)),
        };
        if item.marks & COMMA != 0 {
            self.lead = self.lead.max(Lead::Comma);
        }
        self.add(kind);
        Ok(())
    }

    fn add(&mut self, kind: Kind) {
        self.tokens.push(Token { kind, line: self.line, lead: self.lead, opens: self.opens, closes: 0 });
        (self.lead, self.opens, self.depth) = (Lead::Space, 0, self.depth.saturating_add(self.opens));
    }
}
