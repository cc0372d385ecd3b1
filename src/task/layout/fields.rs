//! The named parts of a case, which are all that a family and a layout know of each other.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Expected, InputError};

#[derive(Clone, Copy)]
pub(in crate::task) struct Field {
    /// Also the name of its variable in a starting program.
    pub name: &'static str,
    pub kind: Kind,
    pub needs_a_limit: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::task) enum Kind {
    /// With the values that the family can handle, whatever the task's limits are.
    Number {
        min: u32,
        max: u32,
    },
    Word,
    Numbers,
    Words {
        count: Count,
    },
    /// Rows of numbers.
    Rows {
        rows: Count,
        cols: Count,
    },
    /// Rows of the family's symbols.
    Symbols {
        rows: Count,
        cols: Count,
    },
}

/// How a length follows from the numbers before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::task) enum Count {
    Fixed(u32),
    Of(&'static str),
    OneLess(&'static str),
    Product(&'static str, &'static str),
}

impl Field {
    pub fn new(name: &'static str, kind: Kind) -> Self {
        Self { name, kind, needs_a_limit: false }
    }

    pub fn number(name: &'static str, min: u32, max: u32) -> Self {
        Self::new(name, Kind::Number { min, max })
    }

    /// A number for which every task must give a limit.
    pub fn limited(name: &'static str, min: u32, max: u32) -> Self {
        Self { needs_a_limit: true, ..Self::number(name, min, max) }
    }

    pub fn pairs(name: &'static str, count: Count) -> Self {
        Self::new(name, Kind::Rows { rows: count, cols: Count::Fixed(2) })
    }
}

impl Kind {
    /// Whether it can share a line with others.
    pub fn is_single(self) -> bool {
        matches!(self, Self::Number { .. } | Self::Word)
    }

    /// The numbers that must be known before it can be read from lines.
    pub fn counted_by(self) -> Vec<&'static str> {
        let names = |count| match count {
            Count::Fixed(_) => vec![],
            Count::Of(name) | Count::OneLess(name) => vec![name],
            Count::Product(first, second) => vec![first, second],
        };
        match self {
            Self::Words { count } => names(count),
            Self::Rows { rows, cols } | Self::Symbols { rows, cols } => [names(rows), names(cols)].concat(),
            _ => Vec::new(),
        }
    }
}

/// As an expression, which is the same in every language.
impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fixed(count) => write!(f, "{count}"),
            Self::Of(name) => write!(f, "{name}"),
            Self::OneLess(name) => write!(f, "{name} - 1"),
            Self::Product(first, second) => write!(f, "{first} * {second}"),
        }
    }
}

pub(crate) enum Value {
    Number(u32),
    Word(String),
    Words(Vec<String>),
    /// A list of numbers is a table of one row.
    Table(Table),
}

pub(crate) struct Table {
    pub cols: usize,
    /// Row after row: numbers, or indexes of symbols.
    pub cells: Vec<i32>,
}

impl Value {
    pub fn numbers(cells: Vec<i32>) -> Self {
        Self::Table(Table { cols: cells.len(), cells })
    }

    pub fn pairs(pairs: impl IntoIterator<Item = (u32, u32)>) -> Self {
        let cells = pairs.into_iter().flat_map(|(first, second)| [first as i32, second as i32]);
        Self::Table(Table { cols: 2, cells: cells.collect() })
    }
}

impl Table {
    pub fn rows(&self) -> std::slice::Chunks<'_, i32> {
        self.cells.chunks(self.cols.max(1))
    }
}

/// The fields of one case as they were read, each with the lines of its rows.
#[derive(Default)]
pub(in crate::task) struct Values(Vec<(&'static str, Value, Vec<u32>)>);

impl Values {
    pub(super) fn add(&mut self, name: &'static str, value: Value, lines: Vec<u32>) {
        self.0.push((name, value, lines));
    }

    fn get(&self, name: &str) -> Option<&Value> {
        self.0.iter().find(|entry| entry.0 == name).map(|entry| &entry.1)
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    /// An error on the line of one row of a field.
    pub fn refuse(&self, name: &str, row: usize, expected: Expected, found: impl ToString) -> InputError {
        let lines = self.0.iter().find(|entry| entry.0 == name).map_or(&[][..], |entry| &entry.2);
        InputError::new(lines.get(row).or(lines.first()).copied().unwrap_or(1), expected, &found.to_string())
    }

    fn missing(name: &'static str) -> InputError {
        InputError { line: 1, expected: Expected::Field { name }, found: None }
    }

    pub fn number(&self, name: &'static str) -> Result<u32, InputError> {
        match self.get(name) {
            Some(Value::Number(number)) => Ok(*number),
            _ => Err(Self::missing(name)),
        }
    }

    /// A number whose range depends on the rest of the case.
    pub fn number_in(&self, name: &'static str, range: RangeInclusive<u32>) -> Result<u32, InputError> {
        self.within(name, 0, self.number(name)? as i32, range)
    }

    /// Checks a number that stands in one row of a field.
    pub fn within(
        &self,
        name: &'static str,
        row: usize,
        number: i32,
        range: RangeInclusive<u32>,
    ) -> Result<u32, InputError> {
        match u32::try_from(number) {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => Err(self.refuse(
                name,
                row,
                Expected::Number { name, min: *range.start(), max: *range.end() },
                number,
            )),
        }
    }

    pub fn word(&self, name: &'static str) -> Result<&str, InputError> {
        match self.get(name) {
            Some(Value::Word(word)) => Ok(word),
            _ => Err(Self::missing(name)),
        }
    }

    pub fn words(&self, name: &'static str) -> Result<&[String], InputError> {
        match self.get(name) {
            Some(Value::Words(words)) => Ok(words),
            _ => Err(Self::missing(name)),
        }
    }

    pub fn table(&self, name: &'static str) -> Result<&Table, InputError> {
        match self.get(name) {
            Some(Value::Table(table)) => Ok(table),
            _ => Err(Self::missing(name)),
        }
    }

    /// A table with as many rows as columns.
    pub fn square_table(&self, name: &'static str) -> Result<&Table, InputError> {
        let table = self.table(name)?;
        let rows = table.rows().len();
        if rows == 0 || rows != table.cols {
            return Err(self.refuse(name, 0, Expected::Square, format!("{rows} x {}", table.cols)));
        }
        Ok(table)
    }

    /// The numbers of a field, two at a time. Each of the two has its range.
    pub fn pairs(
        &self,
        name: &'static str,
        ranges: [RangeInclusive<u32>; 2],
    ) -> Result<Vec<(u32, u32)>, InputError> {
        let pair = |(row, numbers): (usize, &[i32])| match *numbers {
            [first, second] => Ok((
                self.within(name, row, first, ranges[0].clone())?,
                self.within(name, row, second, ranges[1].clone())?,
            )),
            _ => Err(self.refuse(name, row, Expected::Numbers { count: 2 }, numbers[0])),
        };
        self.table(name)?.cells.chunks(2).enumerate().map(pair).collect()
    }

    /// A field of exactly two numbers.
    pub fn pair(
        &self,
        name: &'static str,
        ranges: [RangeInclusive<u32>; 2],
    ) -> Result<(u32, u32), InputError> {
        let cells = &self.table(name)?.cells;
        if cells.len() != 2 {
            return Err(self.refuse(name, 0, Expected::Numbers { count: 2 }, format!("{cells:?}")));
        }
        Ok(self.pairs(name, ranges)?[0])
    }

    pub(super) fn count(&self, count: Count) -> Result<u32, InputError> {
        Ok(match count {
            Count::Fixed(count) => count,
            Count::Of(name) => self.number(name)?,
            Count::OneLess(name) => self.number(name)?.saturating_sub(1),
            Count::Product(first, second) => self.number(first)?.saturating_mul(self.number(second)?),
        })
    }
}
