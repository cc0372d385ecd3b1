//! From the text of an input to its cases, or to the line at fault and what was expected there.

use std::borrow::Cow;

use serde::Serialize;
use serde_json::Value as Json;

use super::{Cases, Count, Field, Kind, Layout, Spelling, Table, Value, Values};
use crate::error::excerpt;
use crate::reader::{MAX_BYTES, MAX_CASES};
use crate::task::Input;
use crate::task::case::Family;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[error("line {line}: Expected {expected}, but {}.", .found.as_ref().map_or("the input ends".into(), |found| format!("found \"{found}\"")))]
pub(crate) struct InputError {
    pub line: u32,
    pub expected: Expected,
    /// None at the end of the input.
    pub found: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Expected {
    #[error("a line with {names}")]
    Line { names: String },
    #[error("a whole number from {min} to {max} for {name}")]
    Number { name: &'static str, min: u32, max: u32 },
    #[error("{count} whole numbers")]
    Numbers { count: u32 },
    #[error("a row of {length} symbols")]
    Row { length: u32 },
    #[error("one of the symbols {symbols}")]
    Symbol { symbols: String },
    #[error("as many rows as columns")]
    Square,
    #[error("exactly one {symbol} in the grid")]
    OneSymbol { symbol: String },
    #[error("at least one {symbol} in the grid")]
    SomeSymbol { symbol: String },
    #[error("a start that is no wall")]
    OpenStart,
    #[error("a word of {length} letters")]
    Word { length: u32 },
    #[error("a square such as e2")]
    ChessSquare,
    #[error("{name} as JSON, such as {example}")]
    Argument { name: &'static str, example: String },
    #[error("the end of the input")]
    End,
    #[error("at most {most} states to search")]
    Smaller { most: u32 },
    #[error("at most 16 MiB of text")]
    Shorter,
    /// The layout lacks it, so the task file is at fault.
    #[error("{name}")]
    Field { name: &'static str },
}

impl InputError {
    pub(super) fn new(line: u32, expected: Expected, found: &str) -> Self {
        Self { line, expected, found: Some(excerpt(found)) }
    }
}

/// The part of a text that is still to be read.
struct Cursor<'a> {
    rest: &'a str,
    /// The line on which `rest` begins.
    line: u32,
}

impl<'a> Cursor<'a> {
    fn advance(&mut self, bytes: usize) -> &'a str {
        let (passed, rest) = self.rest.split_at(bytes);
        self.line += passed.bytes().filter(|&byte| byte == b'\n').count() as u32;
        self.rest = rest;
        passed
    }

    /// Goes to the next character that is no space, and says whether there is one.
    fn skip_space(&mut self) -> bool {
        let trimmed = self.rest.trim_start();
        if !trimmed.is_empty() {
            self.advance(self.rest.len() - trimmed.len());
        }
        !trimmed.is_empty()
    }

    fn next_line(&mut self, expected: impl FnOnce() -> Expected) -> Result<&'a str, InputError> {
        let has_begun = self.rest.starts_with('\n');
        if !self.skip_space() {
            return Err(InputError {
                line: self.line + u32::from(has_begun),
                expected: expected(),
                found: None,
            });
        }
        Ok(self.advance(self.rest.find('\n').unwrap_or(self.rest.len())).trim_end())
    }

    fn refuse(&self, expected: Expected, found: &str) -> InputError {
        InputError::new(self.line, expected, found)
    }
}

impl Layout {
    pub fn read(&self, text: &str, family: &dyn Family) -> Result<Input, InputError> {
        if text.len() > MAX_BYTES {
            return Err(InputError::new(1, Expected::Shorter, &format!("{} bytes", text.len())));
        }
        let mut text = plain(text);
        if !self.labels.is_empty() {
            text = text.replace('{', "[").replace('}', "]").into();
        } else if !self.arguments.is_empty() {
            text = text.replace('\'', "\"").into();
        }
        let mut cursor = Cursor { rest: &text, line: 1 };
        let mut count = 1;
        if self.cases == Cases::Counted {
            let mut values = Values::default();
            read_singles(&[Field::number("cases", 1, MAX_CASES as u32)], &mut cursor, &mut values)?;
            count = values.number("cases")? as usize;
        }
        let mut cases = Vec::new();
        let may_go_on = |read: usize| self.cases == Cases::UntilTheEnd && read < MAX_CASES;
        while cases.len() < count || may_go_on(cases.len()) && cursor.skip_space() {
            cases.push(family.read(&self.read_case(&mut cursor)?)?);
        }
        match cursor.next_line(|| Expected::End) {
            Ok(surplus) => Err(cursor.refuse(Expected::End, surplus)),
            Err(_) => Ok(cases),
        }
    }

    fn read_case(&self, cursor: &mut Cursor) -> Result<Values, InputError> {
        let mut values = Values::default();
        for line in &self.lines {
            match line[0].kind {
                Kind::Words { count } => read_words(line[0].name, values.count(count)?, cursor, &mut values)?,
                Kind::Rows { rows, cols } | Kind::Symbols { rows, cols } => {
                    self.read_rows(line[0], (rows, cols), cursor, &mut values)?;
                }
                _ => read_singles(line, cursor, &mut values)?,
            }
        }
        for (label, field) in &self.labels {
            self.read_argument(*field, Some(label), cursor, &mut values)?;
        }
        if self.labels.is_empty() {
            for &field in &self.arguments {
                self.read_argument(field, None, cursor, &mut values)?;
            }
        }
        Ok(values)
    }

    fn read_rows(
        &self,
        field: Field,
        (rows, cols): (Count, Count),
        cursor: &mut Cursor,
        values: &mut Values,
    ) -> Result<(), InputError> {
        let length = values.count(cols)?;
        let has_symbols = matches!(field.kind, Kind::Symbols { .. });
        let expected =
            || if has_symbols { Expected::Row { length } } else { Expected::Numbers { count: length } };
        let mut table = Table { cols: length as usize, cells: Vec::new() };
        let mut lines = Vec::new();
        for _ in 0..values.count(rows)? {
            let row = cursor.next_line(expected)?;
            let before = table.cells.len();
            for word in row.split_whitespace() {
                if has_symbols {
                    self.read_symbols(word, &mut table.cells)
                        .map_err(|found| self.refuse_symbol(cursor.line, found))?;
                } else {
                    table.cells.push(word.parse().map_err(|_| cursor.refuse(expected(), row))?);
                }
            }
            if table.cells.len() - before != table.cols {
                return Err(cursor.refuse(expected(), row));
            }
            lines.push(cursor.line);
        }
        values.add(field.name, Value::Table(table), lines);
        Ok(())
    }

    /// Adds the symbols of a word, or gives back the first text that is none. Symbols of one character may be glued.
    fn read_symbols<'a>(&self, word: &'a str, cells: &mut Vec<i32>) -> Result<(), &'a str> {
        let index_of = |text: &'a str| self.symbols.iter().position(|symbol| symbol == text).ok_or(text);
        if self.symbols.iter().any(|symbol| symbol.len() > 1) {
            cells.push(index_of(word)? as i32);
        } else {
            for character in word.split_inclusive(|_| true) {
                cells.push(index_of(character)? as i32);
            }
        }
        Ok(())
    }

    fn refuse_symbol(&self, line: u32, found: &str) -> InputError {
        InputError::new(line, Expected::Symbol { symbols: self.symbols.join(" ") }, found)
    }

    fn read_argument(
        &self,
        field: Field,
        label: Option<&str>,
        cursor: &mut Cursor,
        values: &mut Values,
    ) -> Result<(), InputError> {
        let expected = || Expected::Argument { name: field.name, example: self.example_of(field.kind) };
        if !cursor.skip_space() {
            return cursor.next_line(expected).map(drop);
        }
        // Statements show arguments as `grid = [[0]], start = [0,0]`.
        let before_value = cursor.rest.find(|next: char| "[\"=-".contains(next) || next.is_ascii_digit());
        let named =
            cursor.rest.split_once('=').map(|(name, _)| name).filter(|name| {
                before_value.is_some_and(|at| at == name.len() || name[at..].trim_end() == "[]")
            });
        let line_of = |rest: &str| rest.lines().next().unwrap_or_default().to_owned();
        if label.is_some_and(|label| named.map(str::trim) != Some(label)) {
            return Err(cursor.refuse(expected(), &line_of(cursor.rest)));
        }
        if let Some(name) = named {
            cursor.advance(name.len() + 1);
            cursor.skip_space();
        }
        let mut stream = serde_json::Deserializer::from_str(cursor.rest).into_iter::<Json>();
        let json = match stream.next() {
            Some(Ok(json)) => json,
            Some(Err(error)) if !error.is_eof() => {
                let below = error.line().saturating_sub(1);
                let found = cursor.rest.lines().nth(below).unwrap_or_default();
                return Err(InputError::new(cursor.line + below as u32, expected(), found.trim()));
            }
            _ => {
                let line = cursor.line + cursor.rest.trim_end().matches('\n').count() as u32;
                return Err(InputError { line, expected: expected(), found: None });
            }
        };
        let line = cursor.line;
        let text = cursor.advance(stream.byte_offset());
        cursor.advance(usize::from(cursor.rest.starts_with(',')));
        let lines = lines_of_items(text, line);
        let value =
            self.value_of(field, &json, &lines)?.ok_or_else(|| InputError::new(line, expected(), text))?;
        values.add(field.name, value, lines);
        Ok(())
    }

    /// None if the JSON has another shape than the field.
    fn value_of(&self, field: Field, json: &Json, lines: &[u32]) -> Result<Option<Value>, InputError> {
        Ok(match (field.kind, json) {
            (Kind::Number { .. }, Json::Number(number)) => {
                Some(single(field, &number.to_string(), lines[0])?)
            }
            (Kind::Word, Json::String(word)) => Some(Value::Word(word.clone())),
            (Kind::Numbers, _) => numbers_of(json).map(Value::numbers),
            (Kind::Words { .. }, Json::Array(items)) => {
                let words = items.iter().map(|item| item.as_str().map(String::from));
                words.collect::<Option<_>>().map(Value::Words)
            }
            (Kind::Rows { cols, .. } | Kind::Symbols { cols, .. }, Json::Array(rows)) => {
                let mut table = Table {
                    cols: if let Count::Fixed(cols) = cols { cols as usize } else { 0 },
                    cells: Vec::new(),
                };
                for (index, row) in rows.iter().enumerate() {
                    let line = lines.get(index).copied().unwrap_or(lines[0]);
                    let Some(cells) = self.row_of(field, row, line)? else { return Ok(None) };
                    if table.cols == 0 {
                        table.cols = cells.len().max(1);
                    }
                    if cells.len() != table.cols {
                        return Err(InputError::new(
                            line,
                            Expected::Row { length: table.cols as u32 },
                            &row.to_string(),
                        ));
                    }
                    table.cells.extend(cells);
                }
                Some(Value::Table(table))
            }
            _ => None,
        })
    }

    fn row_of(&self, field: Field, row: &Json, line: u32) -> Result<Option<Vec<i32>>, InputError> {
        if let Kind::Rows { .. } = field.kind {
            return Ok(numbers_of(row));
        }
        let mut cells = Vec::new();
        let text_of = |item: &Json| item.as_str().map_or_else(|| item.to_string(), String::from);
        match row {
            Json::String(glued) => {
                self.read_symbols(glued, &mut cells).map_err(|found| self.refuse_symbol(line, found))?
            }
            Json::Array(items) => {
                for text in items.iter().map(text_of) {
                    let index = self.symbols.iter().position(|symbol| *symbol == text);
                    cells.push(index.ok_or_else(|| self.refuse_symbol(line, &text))? as i32);
                }
            }
            _ => return Ok(None),
        }
        Ok(Some(cells))
    }

    fn example_of(&self, kind: Kind) -> String {
        let symbol = self.symbols.first().map_or("", String::as_str);
        match (kind, self.spelling) {
            (Kind::Number { .. }, _) => "3".into(),
            (Kind::Word, _) => "\"cat\"".into(),
            (Kind::Numbers, _) => "[1,2]".into(),
            (Kind::Words { .. }, _) => "[\"cat\",\"cot\"]".into(),
            (Kind::Rows { .. }, _) => "[[1,2],[3,4]]".into(),
            (Kind::Symbols { .. }, Spelling::Apart) => format!("[[{symbol},{symbol}]]"),
            (Kind::Symbols { .. }, Spelling::Glued) => format!("[\"{symbol}{symbol}\"]"),
            (Kind::Symbols { .. }, Spelling::Quoted) => format!("[[\"{symbol}\",\"{symbol}\"]]"),
        }
    }
}

fn read_singles(fields: &[Field], cursor: &mut Cursor, values: &mut Values) -> Result<(), InputError> {
    let expected =
        || Expected::Line { names: Vec::from_iter(fields.iter().map(|field| field.name)).join(", ") };
    let line = cursor.next_line(expected)?;
    if line.split_whitespace().count() != fields.len() {
        return Err(cursor.refuse(expected(), line));
    }
    for (&field, word) in fields.iter().zip(line.split_whitespace()) {
        values.add(field.name, single(field, word, cursor.line)?, vec![cursor.line]);
    }
    Ok(())
}

fn single(field: Field, word: &str, line: u32) -> Result<Value, InputError> {
    let Kind::Number { min, max } = field.kind else { return Ok(Value::Word(word.into())) };
    match word.parse() {
        Ok(number) if (min..=max).contains(&number) => Ok(Value::Number(number)),
        _ => Err(InputError::new(line, Expected::Number { name: field.name, min, max }, word)),
    }
}

fn read_words(
    name: &'static str,
    count: u32,
    cursor: &mut Cursor,
    values: &mut Values,
) -> Result<(), InputError> {
    let mut words = Vec::new();
    let mut lines = Vec::new();
    for _ in 0..count {
        words.push(cursor.next_line(|| Expected::Line { names: format!("one of the {name}") })?.to_owned());
        lines.push(cursor.line);
    }
    values.add(name, Value::Words(words), lines);
    Ok(())
}

fn numbers_of(json: &Json) -> Option<Vec<i32>> {
    json.as_array()?.iter().map(|item| item.as_i64()?.try_into().ok()).collect()
}

/// The line on which each row or word of a JSON array begins. For any other value, just its own line.
fn lines_of_items(json: &str, first_line: u32) -> Vec<u32> {
    let mut lines = Vec::new();
    let mut line = first_line;
    let mut depth = 0;
    let mut is_quoted = false;
    for byte in json.bytes() {
        if depth == 1 && !is_quoted && matches!(byte, b'[' | b'"') {
            lines.push(line);
        }
        match byte {
            b'\n' => line += 1,
            b'"' => is_quoted = !is_quoted,
            b'[' if !is_quoted => depth += 1,
            b']' if !is_quoted => depth -= 1,
            _ => {}
        }
    }
    if lines.is_empty() { vec![first_line] } else { lines }
}

/// With one kind of line break, and without what editors and web pages put in place of plain characters.
fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains(['\r', '\x1a']) {
        return text.into();
    }
    let plain_character = |character| match character {
        '\r' => Some('\n'),
        '\x1a' | '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => None,
        '\u{2212}' | '\u{2013}' => Some('-'),
        '\u{201c}' | '\u{201d}' | '\u{2018}' | '\u{2019}' => Some('"'),
        // The full-width forms of ASCII.
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(character as u32 - 0xfee0),
        _ if character != '\n' && character.is_whitespace() => Some(' '),
        _ => Some(character),
    };
    text.replace("\r\n", "\n").chars().filter_map(plain_character).collect()
}
