//! A row of text as numbers, squares and words, each with the marks that stand before it.

use super::glyphs::{Glyphs, SOFT_BREAK};
use super::token::ChessSquare;
use crate::error::excerpt;
use crate::reader::fault::{Cause, ParseError, ReadFault};

// The bits of `Item::marks`.
pub(super) const COMMA: u8 = 1;
pub(super) const COLON: u8 = 2;
pub(super) const EQUALS: u8 = 4;
pub(super) const QUOTE: u8 = 8;
pub(super) const COMMENT: u8 = 16;
/// A closing parenthesis. It shows that the opening one before it did not begin a comment.
pub(super) const CLOSED: u8 = 32;
/// Tied to the number before it, as in a date or a time.
pub(super) const JOINED: u8 = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Number(i64),
    Square(ChessSquare),
    Word,
    /// Neither a value nor a word, so probably a mistyped value.
    Garbled(Option<Cause>),
    /// Closes every row, and holds the marks after its last item.
    End,
}

#[derive(Clone, Copy)]
pub(super) struct Item {
    pub shape: Shape,
    /// Where it stands in the text, in bytes.
    pub start: u32,
    pub end: u32,
    pub marks: u8,
    /// How many brackets close since the item before, and how many open after those.
    pub closes: u8,
    pub opens: u8,
    /// How many digits it has, up to 255.
    pub digits: u8,
}

impl Item {
    pub fn number(&self) -> Option<i64> {
        if let Shape::Number(number) = self.shape { Some(number) } else { None }
    }

    /// The error for an item that stands where a value should.
    pub fn refusal(&self, text: &str, line: u32) -> ParseError {
        let value = excerpt(&text[self.start as usize..self.end as usize]);
        let cause = if let Shape::Garbled(cause) = self.shape { cause } else { None };
        ParseError::new(Some(line), ReadFault::BadNumber { value, cause })
    }

    pub fn is_square(&self) -> bool {
        matches!(self.shape, Shape::Square(_))
    }
}

/// A row of more items than this is read in parts, and no part has many more than `LONGEST`.
const LONG: usize = 4096;
const LONGEST: usize = 4 * LONG;

const BLANK: Item = Item { shape: Shape::End, start: 0, end: 0, marks: 0, closes: 0, opens: 0, digits: 0 };

#[derive(Default)]
pub(super) struct Row {
    pub items: Vec<Item>,
    /// A bit for each ASCII mark in it.
    pub punctuation: u128,
    has_address: bool,
    has_bound: bool,
    /// Whether the row goes on. The next `read` then begins with the values that were `carried` over.
    pub is_unfinished: bool,
    carried: Vec<Item>,
}

impl Row {
    /// Reads the next row, and returns the break that ends it; none at the end of the text.
    pub fn read(&mut self, glyphs: &mut Glyphs) -> Option<char> {
        self.items.clear();
        self.items.append(&mut self.carried);
        (self.punctuation, self.has_address, self.has_bound) = (0, false, false);
        let mut item = BLANK;
        // The character before, and the last one that was no space. A whole item counts as '0'.
        let mut previous = if std::mem::take(&mut self.is_unfinished) { '0' } else { ' ' };
        let mut last_mark = previous;
        loop {
            item.start = glyphs.at as u32;
            let glyph = glyphs.next();
            let Some(c) = glyph.filter(|&c| c != '\n' && c != SOFT_BREAK) else {
                self.items.push(item);
                return glyph;
            };
            if c == ' ' {
                previous = c;
                continue;
            }
            // Rust's macro is part of its bracket.
            if c == 'v' && glyphs.rest().starts_with("ec![") {
                glyphs.at += 2;
                continue;
            }
            let digit_follows = || glyphs.peek().is_some_and(|next| next.is_ascii_digit());
            let begins_number = match c {
                // In an array a dash cannot be a bullet, so it is a sign even with a space after it.
                '-' if matches!(last_mark, '[' | ',') => {
                    glyphs.peek_past_spaces().is_some_and(|next| next.is_ascii_digit())
                }
                '-' => !matches!(previous, '0' | '-' | '<') && digit_follows(),
                '.' => !matches!(previous, '0' | '.') && digit_follows(),
                _ => false,
            };
            if begins_number || is_inner(c) {
                read_item(c, glyphs, &mut item, last_mark == '`');
                self.items.push(std::mem::replace(&mut item, BLANK));
                (previous, last_mark) = ('0', '0');
                if self.break_off() {
                    return Some(SOFT_BREAK);
                }
                continue;
            }
            self.punctuation |= 1 << c as u32;
            self.has_bound |= c == '<' && glyphs.was_at_most();
            self.has_address |= (previous, c) == (':', '/') && glyphs.peek() == Some('/')
                || (previous, c) == ('0', '&') && glyphs.peek().is_some_and(|next| next.is_ascii_lowercase());
            match c {
                // Haskell and Lua open their comments with brackets.
                '{' if matches!(glyphs.rest().as_bytes(), [b'-', b'\n' | b'\r', ..]) => {}
                '[' if previous == '-' && matches!(glyphs.rest().as_bytes(), [b'[', b'\n' | b'\r', ..]) => {
                    glyphs.next();
                }
                '[' | '{' => item.opens = item.opens.saturating_add(1),
                ']' | '}' => (item.closes, item.opens) = (item.closes.saturating_add(1), 0),
                ',' => item.marks |= COMMA,
                '-' | ':' if previous == '0' && self.ends_in_number() && digit_follows() => {
                    item.marks |= JOINED
                }
                ':' => item.marks |= COLON,
                '=' => item.marks |= EQUALS,
                '"' | '\'' | '`' => item.marks |= QUOTE,
                '#' | '/' | '(' | '%' | '<' => item.marks |= COMMENT,
                '-' if previous == '-' => item.marks |= COMMENT,
                ')' => item.marks |= CLOSED,
                _ => {}
            }
            (previous, last_mark) = (c, c);
        }
    }

    /// Ends a part of a very long row, so that its items are never all held at once. It is broken between values,
    /// with enough of them on either side that no word nearby can claim them as its own.
    fn break_off(&mut self) -> bool {
        const CARRIED: usize = 8;
        let length = self.items.len();
        let is_among_values =
            || self.items[length - 2 * CARRIED..].iter().all(|item| item.shape != Shape::Word);
        self.is_unfinished = length > LONG && (length > LONGEST || is_among_values());
        if self.is_unfinished {
            self.carried.extend(self.items.drain(length - CARRIED..));
            self.items.push(Item { start: self.carried[0].start, ..BLANK });
        }
        self.is_unfinished
    }

    /// Whether its numbers are part of a web address or of a constraint, such as `2 <= n <= 20`.
    pub fn is_prose(&self) -> bool {
        let is_value = |item: &Item| matches!(item.shape, Shape::Number(_) | Shape::Square(_));
        let is_constraint = self.has_bound
            && self.items.iter().any(|item| item.shape == Shape::Word)
            && !self.items.windows(2).any(|pair| pair.iter().all(is_value));
        self.has_address && self.items.len() > 1 || is_constraint
    }

    /// A word such as `null` that stands among the numbers of an array of rows, where it cannot be a label.
    pub fn word_in_array(&self, is_begun_above: bool) -> Option<&Item> {
        let mut depth = i32::from(is_begun_above);
        let found = self.items.windows(2).enumerate().find(|&(at, pair)| {
            let (item, next) = (pair[0], pair[1]);
            depth += i32::from(item.opens) - i32::from(item.closes);
            let follows_number = item.marks == COMMA && at > 0 && self.items[at - 1].number().is_some();
            let opens_row = item.opens > 0 && next.marks == COMMA && next.number().is_some();
            let stands_alone = next.marks & COMMA != 0 || next.closes > 0;
            item.shape == Shape::Word && depth > 1 && stands_alone && (follows_number || opens_row)
        });
        found.map(|(_, pair)| &pair[0])
    }

    fn ends_in_number(&self) -> bool {
        self.items.last().is_some_and(|item| item.number().is_some())
    }
}

/// Whether a character belongs to an item. Control characters do, so that they cannot split a number unseen.
fn is_inner(c: char) -> bool {
    !(c.is_ascii_punctuation() || matches!(c, ' ' | '\n' | SOFT_BREAK))
}

fn read_item(first: char, glyphs: &mut Glyphs, item: &mut Item, after_backtick: bool) {
    let (mut digits, mut letters, mut lookalikes) = (0_u32, 0, 0);
    let (mut whole_word, mut operator) = (false, None);
    let mut number = Some(0_i64);
    let mut c = first;
    while first == '-' && matches!(c, '-' | ' ') {
        c = glyphs.next().unwrap_or('0');
    }
    loop {
        if c.is_ascii_digit() {
            digits += 1;
            number = number.and_then(|n| n.checked_mul(10)?.checked_add(c as i64 - '0' as i64));
        } else if c.is_ascii_punctuation() {
            operator = Some(c);
        } else if !c.is_ascii_control() {
            letters += 1;
            lookalikes += u32::from(matches!(c, 'O' | 'o' | 'l' | 'I'));
            // In Chinese, Japanese and Korean one character can be a word.
            whole_word |= c >= '\u{2e80}' && c != char::REPLACEMENT_CHARACTER;
        } else {
            operator = Some(c);
        }
        let mut ahead = glyphs.clone();
        let Some(next) = ahead.next() else { break };
        let digit_follows = || ahead.peek().is_some_and(|after| after.is_ascii_digit());
        let inside_number =
            c.is_ascii_digit() && matches!(next, '.' | '/' | '*' | '^' | '+') && digit_follows();
        let second_square = is_file(first) && (letters, digits) == (1, 1) && is_file(next) && digit_follows();
        if !(is_inner(next) || inside_number) || second_square {
            break;
        }
        (*glyphs, c) = (ahead, next);
    }
    (item.end, item.digits) = (glyphs.at as u32, digits.min(255) as u8);

    // A short name is a word where it is a variable, a string's prefix or the language of a code fence.
    let is_name = || match glyphs.peek_past_spaces() {
        Some('=') => true,
        Some(':' | '<' | '[' | '"' | '\'') => digits == 0,
        Some('#') if first == 'r' => digits == 0,
        _ => digits == 0 && (after_backtick || !first.is_ascii()),
    };
    item.shape = match (letters, number) {
        (0, _) if operator.is_some() => Shape::Garbled((operator == Some('.')).then_some(Cause::Fraction)),
        // Zeros in front leave the value small, however many they are.
        (0, Some(_)) if digits > u8::MAX.into() => Shape::Garbled(Some(Cause::TooManyDigits)),
        (0, None) => Shape::Garbled(Some(Cause::TooManyDigits)),
        (0, Some(number)) => Shape::Number(if first == '-' { -number } else { number }),
        _ if whole_word || !first.is_ascii_digit() && is_name() => Shape::Word,
        _ if lookalikes == letters && (digits > 0 || letters == 1) => {
            Shape::Garbled(Some(Cause::LetterForDigit))
        }
        (1, Some(rank @ ..1000)) if first.is_ascii_alphabetic() && digits > 0 && operator.is_none() => {
            Shape::Square(ChessSquare { file: first.to_ascii_lowercase() as u8 - b'a', rank: rank as u16 })
        }
        (1, _) => Shape::Garbled(None),
        _ => Shape::Word,
    };
}

fn is_file(c: char) -> bool {
    matches!(c, 'a'..='h' | 'A'..='H')
}
