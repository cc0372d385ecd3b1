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
    #[cfg_attr(not(feature = "reader"), allow(dead_code, reason = "only pasted grids come so"))]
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
            Self::Compact(text) => read_compact(key, text, |digit| digit.squares().try_for_each(&mut add)),
            Self::Bits(bits) => bits
                .ones()
                .try_for_each(|index| add((index as i64 / i64::from(cols), index as i64 % i64::from(cols)))),
        }
    }

    /// The squares as a rectangle keeps its walls.
    pub fn as_walls(&self, rows: u32, cols: u32) -> Result<FixedBitSet, Error> {
        if matches!(self, Self::List(squares) if squares.is_empty()) {
            return Ok(FixedBitSet::new());
        }
        let count = rows * cols;
        let mut walls = FixedBitSet::with_capacity(count as usize);
        match self {
            // A maze has millions of walls, so they are copied in bulk wherever they are sure to be on the board.
            Self::Bits(bits) if bits.len() <= walls.len() => walls.union_with(bits),
            Self::Compact(text) => {
                let blocks = walls.as_mut_slice();
                read_compact("walls", text, |digit| {
                    if digit.cols == cols && digit.first.saturating_add(6) <= count {
                        insert_bits(blocks, digit.first, digit.bits);
                        return Ok(());
                    }
                    digit.squares().try_for_each(|square| {
                        locate("walls", square, rows, cols)
                            .map(|(row, col)| insert_bits(blocks, row * cols + col, 1))
                    })
                })?;
            }
            _ => {
                self.for_each("walls", (rows, cols), |row, col| walls.insert((row * cols + col) as usize))?
            }
        }
        Ok(if walls.is_clear() { FixedBitSet::new() } else { walls })
    }
}

/// One digit of the compact spelling: six squares from the index `first`, on a board with `cols` columns.
#[derive(Clone, Copy)]
struct Digit {
    first: u32,
    bits: u8,
    cols: u32,
}

impl Digit {
    fn squares(self) -> impl Iterator<Item = (i64, i64)> {
        let indexes = (0..6)
            .filter(move |bit| self.bits >> bit & 1 == 1)
            .map(move |bit| self.first.saturating_add(bit));
        indexes.map(move |index| ((index / self.cols).into(), (index % self.cols).into()))
    }
}

const BLOCK: usize = usize::BITS as usize;

#[inline(always)]
fn insert_bits(blocks: &mut [usize], first: u32, bits: u8) {
    let (block, shift) = (first as usize / BLOCK, first as usize % BLOCK);
    blocks[block] |= usize::from(bits) << shift;
    if shift > BLOCK - 6 && bits >> (BLOCK - shift) != 0 {
        blocks[block + 1] |= usize::from(bits >> (BLOCK - shift));
    }
}

#[inline(always)]
fn six_bits(blocks: &[usize], first: usize) -> usize {
    let (block, shift) = (first / BLOCK, first % BLOCK);
    let above =
        if shift > BLOCK - 6 { blocks.get(block + 1).map_or(0, |next| next << (BLOCK - shift)) } else { 0 };
    (blocks[block] >> shift | above) & 63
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
    mut add: impl FnMut(Digit) -> Result<(), Error>,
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
        for &digit in run.as_bytes() {
            let bits = bits_of[usize::from(digit)];
            if bits >= 64 {
                return Err(mangled().into());
            }
            add(Digit { first: index, bits, cols })?;
            found += bits.count_ones();
            index = index.saturating_add(6);
        }
    }
    if found == expected { Ok(()) } else { Err(Fault::WallsCutOff { key, expected, found }.into()) }
}

/// Squares as text: a list if they are few, else the compact spelling. They come as `row * cols + col`.
fn spell(squares: &FixedBitSet, cols: u32) -> String {
    let count = squares.count_ones(..);
    if count <= LONGEST_LIST {
        let named = squares.ones().map(|index| format!("{},{}", index as u32 / cols, index as u32 % cols));
        return named.collect::<Vec<_>>().join(";");
    }
    let mut text = format!("{COMPACT_PREFIX}{cols}:{count}:").into_bytes();
    let (blocks, mut gap) = (squares.as_slice(), 0);
    for place in 0..squares.len().div_ceil(6) {
        let bits = six_bits(blocks, place * 6);
        if bits == 0 {
            gap += 1;
            continue;
        }
        match std::mem::take(&mut gap) {
            0 => {}
            gap @ 1..4 => text.extend(&b"AAA"[..gap]),
            gap => text.extend(format!(".{gap}.").bytes()),
        }
        text.push(DIGITS[bits]);
    }
    String::from_utf8(text).unwrap_or_default()
}

pub(crate) fn spell_walls(rect: &Rectangle) -> String {
    spell(&rect.walls, rect.cols)
}

pub(crate) fn spell_starts(rect: &Rectangle, starts: &[Cell]) -> String {
    let mut squares = FixedBitSet::with_capacity((rect.rows * rect.cols) as usize);
    starts.iter().for_each(|&cell| squares.insert(rect.index(cell)));
    spell(&squares, rect.cols)
}
