//! Sets of walls or of starts, and their compact spelling `bits:COLUMNS:COUNT:DATA`.
//!
//! `DATA` runs through the squares in reading order, six to a base64url digit, lowest bit first. `.N.` stands for
//! N empty digits. `COLUMNS` keeps the meaning when the board is resized, and `COUNT` exposes a cut-off link.

use fixedbitset::FixedBitSet;

use super::MAX_SIDE;
use crate::Square;
use crate::board::{Cell, Rectangle};
use crate::error::{Error, Fault, excerpt};

pub(super) const COMPACT_PREFIX: &str = "bits:";
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/// Up to this many squares are written as a list that people can read.
const LONGEST_LIST: usize = 24;

/// Squares of a rectangle, as they were given.
#[derive(Clone, Debug)]
pub(crate) enum SquareSet {
    List(Vec<(i64, i64)>),
    Compact(String),
    /// By `row * cols + col`.
    Bits(FixedBitSet),
}

impl SquareSet {
    /// Calls `visit` with the row and column of each square, and refuses one that is off the board.
    pub fn for_each(
        &self,
        key: &'static str,
        (rows, cols): (u32, u32),
        mut visit: impl FnMut(u32, u32),
    ) -> Result<(), Error> {
        let mut add = |(row, col): (i64, i64)| {
            // A maze has millions of walls, so only a bad one takes the slow way.
            if row as u64 >= rows.into() || col as u64 >= cols.into() {
                locate(key, (row, col), rows, cols)?;
            }
            visit(row as u32, col as u32);
            Ok(())
        };
        match self {
            Self::List(squares) => squares.iter().copied().try_for_each(add),
            Self::Compact(text) => read_compact(key, text, &mut add),
            Self::Bits(bits) => bits
                .ones()
                .try_for_each(|index| add((index as i64 / i64::from(cols), index as i64 % i64::from(cols)))),
        }
    }

    /// The squares as a rectangle keeps its walls.
    pub fn as_walls(&self, rows: u32, cols: u32) -> Result<FixedBitSet, Error> {
        let mut walls = FixedBitSet::new();
        self.for_each("walls", (rows, cols), |row, col| {
            if walls.is_empty() {
                walls.grow((rows * cols) as usize);
            }
            walls.insert((row * cols + col) as usize);
        })?;
        Ok(walls)
    }
}

pub(super) fn locate(
    key: &'static str,
    (row, col): (i64, i64),
    rows: u32,
    cols: u32,
) -> Result<(u32, u32), Error> {
    if (0..rows.into()).contains(&row) && (0..cols.into()).contains(&col) {
        return Ok((row as u32, col as u32));
    }
    let (first, last) = (Square::At(0, 0), Square::At(rows as i32 - 1, cols as i32 - 1));
    Err(Fault::OffBoard { key, value: format!("{row},{col}"), first, last }.into())
}

fn read_compact(
    key: &'static str,
    text: &str,
    add: &mut dyn FnMut((i64, i64)) -> Result<(), Error>,
) -> Result<(), Error> {
    let mangled = || Fault::BadValue { key, value: excerpt(text), example: "1,2;3,4" };
    let number =
        |digits: Option<&str>| digits.and_then(|digits| digits.parse::<u32>().ok()).ok_or_else(mangled);
    let mut parts = text.splitn(4, ':').skip(1);
    let (cols, expected) = (number(parts.next())?, number(parts.next())?);
    if !(1..=MAX_SIDE).contains(&cols) {
        return Err(mangled().into());
    }
    let mut bits_of = [u8::MAX; 256];
    for (bits, &digit) in (0..).zip(DIGITS) {
        bits_of[usize::from(digit)] = bits;
    }
    let (mut index, mut found) = (0_u32, 0);
    for (nth, run) in parts.next().unwrap_or_default().split('.').enumerate() {
        if nth % 2 == 1 {
            index = index.saturating_add(number(Some(run))?.saturating_mul(6));
            continue;
        }
        for digit in run.bytes() {
            let mut bits = Some(bits_of[usize::from(digit)]).filter(|&bits| bits < 64).ok_or_else(mangled)?;
            while bits != 0 {
                let square = index.saturating_add(bits.trailing_zeros());
                add(((square / cols).into(), (square % cols).into()))?;
                found += 1;
                bits &= bits - 1;
            }
            index = index.saturating_add(6);
        }
    }
    if found == expected { Ok(()) } else { Err(Fault::WallsCutOff { key, expected, found }.into()) }
}

/// Squares as text: a list if they are few, else the compact spelling. They come as `row * cols + col`, ascending.
fn spell(indexes: impl Iterator<Item = usize>, count: usize, cols: u32) -> String {
    if count <= LONGEST_LIST {
        let cols = cols as usize;
        return indexes
            .map(|index| format!("{},{}", index / cols, index % cols))
            .collect::<Vec<_>>()
            .join(";");
    }
    let mut text = format!("{COMPACT_PREFIX}{cols}:{count}:");
    let (mut indexes, mut written) = (indexes.peekable(), 0);
    while let Some(place) = indexes.peek().map(|index| index / 6) {
        let mut bits = 0;
        while let Some(index) = indexes.next_if(|index| index / 6 == place) {
            bits |= 1 << (index % 6);
        }
        match place - written {
            gap @ ..4 => (0..gap).for_each(|_| text.push('A')),
            gap => text.push_str(&format!(".{gap}.")),
        }
        text.push(DIGITS[bits].into());
        written = place + 1;
    }
    text
}

pub(crate) fn spell_walls(rect: &Rectangle) -> String {
    spell(rect.walls.ones(), rect.walls.count_ones(..), rect.cols)
}

pub(crate) fn spell_starts(rect: &Rectangle, starts: &[Cell]) -> String {
    spell(starts.iter().map(|&cell| rect.index(cell)), starts.len(), rect.cols)
}
