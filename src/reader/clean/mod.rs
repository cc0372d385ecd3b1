//! From text to tokens. Nothing here knows a format, and whatever it drops goes into a note.

mod drawing;
mod glyphs;
pub(super) mod gutter;
mod items;
mod labels;
mod named;
mod token;
mod topic;

pub(super) use drawing::{DrawnRow, find as find_drawn_rows, has_start_and_target};
pub(super) use named::{NamedValue, NamedValues};
pub(super) use token::{ChessSquare, Kind, Lead, Token, quote, row_end};
pub(super) use topic::Topic;

use super::fault::{Cause, ParseError, ReadFault};
use super::note::{Notes, ReadNote};
use crate::error::excerpt;
use glyphs::Glyphs;
use items::{COMMA, Item, Row, Shape};
use labels::Piece;

/// More brackets than this in a row are refused at once.
const DEEPEST: u8 = 8;
/// Room for the headings of an ordinary text.
const SPARE_TOKENS: usize = 64;

pub(super) struct Cleaned<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token>,
    /// The characters of all tokens of `Kind::Symbols`.
    pub symbols: Vec<u8>,
    /// Labels and comments beside data.
    pub remarks: Notes,
    /// Notes on characters, one of each kind.
    pub characters: Notes,
    /// The marks that were read as spaces, each with its first line.
    pub marks: Vec<(char, u32)>,
    /// The first run of digits that is too long for a number, and its line.
    overlong: Option<(Item, u32)>,
    line: u32,
    /// What stands between the last token and the next.
    lead: Lead,
    opens: u8,
    /// How many brackets are open after the last token.
    depth: u8,
}

/// Each of the `drawn_rows` becomes one token, whatever its characters are.
pub(super) fn clean<'a>(text: &'a str, drawn_rows: &[DrawnRow]) -> Result<Cleaned<'a>, ParseError> {
    let (tokens, symbols, remarks, characters, marks) = Default::default();
    let mut cleaned = Cleaned {
        text,
        tokens,
        symbols,
        remarks,
        characters,
        marks,
        overlong: None,
        line: 1,
        lead: Lead::Gap,
        opens: 0,
        depth: 0,
    };
    let mut glyphs = Glyphs::new(text);
    let mut is_after_drawing = false;
    // A list that grows by doubling would need three times its size.
    cleaned.symbols.reserve_exact(drawn_rows.iter().map(|row| row.symbols.len()).sum());
    cleaned.tokens.reserve_exact(count_numbers(text) + drawn_rows.len() + SPARE_TOKENS);
    for row in drawn_rows {
        let mut before = glyphs.up_to(row.span.start);
        cleaned.add_rows(&mut before, is_after_drawing, true)?;
        cleaned.lead = cleaned.lead.max(Lead::Row);
        cleaned.add_symbols(row.symbols.iter().copied());
        if !before.odd && !text[row.span.clone()].is_ascii() {
            before.odd = true;
            cleaned.characters.add(cleaned.line, ReadNote::OddCharacters);
        }
        glyphs.resume(&before, row.span.end);
        is_after_drawing = true;
    }
    cleaned.add_rows(&mut glyphs, is_after_drawing, false)?;
    Ok(cleaned)
}

fn count_numbers(text: &str) -> usize {
    text.as_bytes().windows(2).filter(|pair| pair[0].is_ascii_digit() && !pair[1].is_ascii_digit()).count()
}

impl Cleaned<'_> {
    /// The error for the first run of digits that is too long for a number. Only a maze has any use for one.
    pub fn overlong_number(&self) -> Option<ParseError> {
        self.overlong.map(|(run, line)| run.refusal(self.text, line))
    }

    /// The first and the last row may be what is left of a line with a drawing on it. Those are never blank lines.
    fn add_rows(
        &mut self,
        glyphs: &mut Glyphs,
        mut is_after_drawing: bool,
        is_before_drawing: bool,
    ) -> Result<(), ParseError> {
        let (mut row, mut pieces) = (Row::default(), Vec::new());
        loop {
            let (was_odd, was_escaped) = (glyphs.odd, glyphs.escaped);
            if let Some(word) = glyphs.pass_comment_word() {
                self.remarks.add(self.line, ReadNote::SkippedText { text: word.into() });
            }
            let row_break = row.read(glyphs);
            if glyphs.odd && !was_odd {
                self.characters.add(self.line, ReadNote::OddCharacters);
            }
            if glyphs.escaped && !was_escaped {
                self.characters.add(self.line, ReadNote::EscapedNewlines);
            }
            if let Some(word) = row.word_in_array(self.is_in_array()) {
                return Err(word.refusal(self.text, self.line));
            }
            let has_drawing =
                std::mem::take(&mut is_after_drawing) || is_before_drawing && row_break.is_none();
            if row.items.len() == 1 && !has_drawing {
                self.lead = Lead::Gap;
            }
            pieces.clear();
            if row.is_prose() {
                pieces.push(Piece::Heading(0..row.items.len() - 1, Topic::Unknown, None));
            } else {
                labels::divide(self.text, &row.items, &mut pieces);
            }
            self.add_row(&row.items, &pieces)?;
            if row.is_unfinished {
                self.lead = Lead::Space;
            } else if has_drawing {
                self.lead = self.lead.max(Lead::Row);
            }
            if row.punctuation != 0 && matches!(pieces[..], [Piece::Data(_)]) {
                self.note_marks(row.punctuation);
            }
            match row_break {
                Some(c) => self.line += u32::from(c == '\n'),
                None => return Ok(()),
            }
        }
    }

    fn note_marks(&mut self, punctuation: u128) {
        let new = self.marks.iter().fold(punctuation, |new, mark| new & !(1 << mark.0 as u32));
        if new != 0 {
            let marks = (0..128_u8).filter(|bit| new >> bit & 1 == 1);
            self.marks.extend(marks.map(|mark| (mark as char, self.line)));
        }
    }

    fn add_row(&mut self, items: &[Item], pieces: &[Piece]) -> Result<(), ParseError> {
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
                    self.add(Kind::Heading { topic: *topic, start, end }, 0);
                    if let Some(answer) = *answer {
                        self.add(Kind::Aside(answer), 0);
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
            Shape::Garbled(Some(Cause::TooManyDigits)) => {
                self.overlong.get_or_insert((*item, self.line));
                let digits = Glyphs::new(&self.text[item.start as usize..item.end as usize]);
                self.add_symbols(digits.map(|digit| digit as u8));
                return Ok(());
            }
            _ => return Err(item.refusal(self.text, self.line)),
        };
        if item.marks & COMMA != 0 {
            self.lead = self.lead.max(Lead::Comma);
        }
        self.add(kind, item.digits);
        Ok(())
    }

    fn add_symbols(&mut self, symbols: impl Iterator<Item = u8>) {
        let start = self.symbols.len() as u32;
        self.symbols.extend(symbols);
        self.add(Kind::Symbols { start, end: self.symbols.len() as u32 }, 0);
    }

    fn add(&mut self, kind: Kind, digits: u8) {
        self.tokens.push(Token {
            kind,
            line: self.line,
            lead: self.lead,
            opens: self.opens,
            closes: 0,
            digits,
        });
        (self.lead, self.opens, self.depth) = (Lead::Space, 0, self.depth.saturating_add(self.opens));
    }
}
