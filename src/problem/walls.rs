//! Sets of walls, and their compact spelling `bits:COLUMNS:COUNT:DATA`.
//!
//! `DATA` runs through the squares in reading order, six to a base64url digit, lowest bit first. `.N.` stands for
//! N empty digits. `COLUMNS` keeps the meaning when the board is resized, and `COUNT` exposes a cut-off link.

use fixedbitset::FixedBitSet;

use super::MAX_SIDE;
use crate::Square;
use crate::board::Grid;
use crate::error::{Error, Fault, excerpt};

pub(super) const COMPACT_PREFIX: &str = "bits:";
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/// Up to this many walls are written as a list that people can read.
const LONGEST_LIST: usize = 24;

/// Walls as they were given.
#[derive(Clone, Debug)]
pub(crate) enum Walls {
    List(Vec<(i64, i64)>),
    Compact(String),
}

impl Walls {
    pub fn on_board(&self, rows: u32, cols: u32) -> Result<FixedBitSet, Error> {
        let mut set = FixedBitSet::new();
        let mut add = |(row, col): (i64, i64)| {
            // Only the first wall and a bad one take the slow way.
            if set.is_empty() || row as u64 >= rows.into() || col as u64 >= cols.into() {
                locate("walls", (row, col), rows, cols)?;
                set.grow((rows * cols) as usize);
            }
            set.insert((row as u32 * cols + col as u32) as usize);
            Ok(())
        };
        match self {
            Self::List(squares) => squares.iter().copied().try_for_each(add)?,
            Self::Compact(text) => read_compact(text, &mut add)?,
        }
        Ok(set)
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

fn read_compact(text: &str, add: &mut dyn FnMut((i64, i64)) -> Result<(), Error>) -> Result<(), Error> {
    let mangled = || Fault::BadValue { key: "walls", value: excerpt(text), example: "1,2;3,4" };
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
    if found == expected { Ok(()) } else { Err(Fault::WallsCutOff { expected, found }.into()) }
}

/// The walls as text: a list if they are few, else the compact spelling.
pub(crate) fn spell(grid: &Grid) -> String {
    let count = grid.walls.count_ones(..);
    if count <= LONGEST_LIST {
        return grid.wall_squares().map(|(row, col)| format!("{row},{col}")).collect::<Vec<_>>().join(";");
    }
    let mut text = format!("{COMPACT_PREFIX}{}:{count}:", grid.cols);
    let mut digits = vec![0_u8; grid.walls.len().div_ceil(6)];
    for index in grid.walls.ones() {
        digits[index / 6] |= 1 << (index % 6);
    }
    let mut gap = 0;
    for bits in digits {
        if bits == 0 {
            gap += 1;
            continue;
        }
        match std::mem::take(&mut gap) {
            gap @ ..4 => (0..gap).for_each(|_| text.push('A')),
            gap => text.push_str(&format!(".{gap}.")),
        }
        text.push(DIGITS[usize::from(bits)].into());
    }
    text
}
