//! The grammars of the six grid formats.
//!
//! Unless its format is asked for, each first looks whether a grid is there at all. So a broken text of another
//! format is still explained as that format.

use super::finish;
use super::rules::Rules;
use super::table::{Symbol, Table, packed};
use crate::problem::MAX_SIDE;
use crate::reader::clean::{Kind, Lead, Token, has_start_and_target, quote, row_end};
use crate::reader::cursor::{Cursor, Step, Tally};
use crate::reader::fault::{ParseError, Part, ReadFault, Unit};
use crate::reader::formats::array::{self, Likeness};
use crate::reader::formats::{Format, Grammar};

pub(in crate::reader) const BOJ_2178: Grammar =
    Grammar { format: Format::Boj2178, counted: false, case: sized, continues: |_| false };
pub(in crate::reader) const BOJ_7576: Grammar = Grammar { format: Format::Boj7576, ..BOJ_2178 };
pub(in crate::reader) const CSES: Grammar = Grammar { format: Format::CsesLabyrinth, ..BOJ_2178 };
pub(in crate::reader) const DRAWN: Grammar = Grammar { format: Format::DrawnMaze, case: drawn, ..BOJ_2178 };
pub(in crate::reader) const LEETCODE_994: Grammar =
    Grammar { format: Format::Leetcode994, counted: false, case: in_brackets, continues: array::begins };
pub(in crate::reader) const LEETCODE_1091: Grammar = Grammar { format: Format::Leetcode1091, ..LEETCODE_994 };

/// Two numbers that give the size, and then the rows.
fn sized(cursor: &mut Cursor) -> Step {
    let start = cursor.state.at;
    let [first, second] = cursor.take_pair(Part::GridSize)?;
    let [rows, cols] = if cursor.format == Format::Boj7576 { [second, first] } else { [first, second] };
    if !cursor.is_asked_for() && !is_grid_below(cursor, rows.value, cols.value) {
        cursor.state.at = start;
        return Err(cursor.missing(Part::GridSize));
    }
    for (count, unit) in [(rows, Unit::Rows), (cols, Unit::Columns)] {
        if count.value > MAX_SIDE.into() {
            let fault = ReadFault::GridTooLarge { max: MAX_SIDE };
            return Err(cursor.stop(ParseError::new(Some(count.line), fault)));
        }
        cursor.tally(count, unit, MAX_SIDE)?;
    }
    let (tokens, width) = (cursor.rest(), cols.value as usize);
    let mut tally = Tally { unit: Unit::Rows, promised: rows.value, found: 0, line: rows.line };
    let mut table = Table::with_width(width);
    while let Some(row) = next_row(cursor, cursor.rest(), width)
        && i64::from(tally.found) < rows.value
    {
        // A lone number under too few rows is the answer.
        if tally.found > 0
            && row[0].lead == Lead::Gap
            && cursor.rest().len() == 1
            && row_width(cursor, row) != width
        {
            break;
        }
        cursor.state.at += row.len();
        tally.found += 1;
        if cursor.format == Format::Boj7576 {
            table.push_numbers(cursor, row)?;
        }
    }
    if cursor.format != Format::Boj7576 {
        table.push_packed(cursor, &tokens[..tally.found as usize])?;
    }
    if (table.rows() as i64) < rows.value {
        let is_cut_off = cursor.is_exhausted() || cursor.rest().len() == 1;
        return Err(if is_cut_off { cursor.count_not_met(tally) } else { cursor.missing(Part::GridRow) });
    }
    refuse_further_rows(cursor, tally, width)?;
    finish(cursor, first.line, &table)
}

/// The tokens of the row with which these begin, if it is written as the format's rows are.
fn next_row<'a>(cursor: &Cursor, tokens: &'a [Token], cols: usize) -> Option<&'a [Token]> {
    let (first, on_one_line) = (tokens.first()?, cursor.state.line_end.is_some());
    if cursor.format == Format::Boj7576 {
        let row = &tokens[..if on_one_line { cols.clamp(1, tokens.len()) } else { row_end(tokens, 0) }];
        return row.iter().all(|token| token.number().is_some()).then_some(row);
    }
    let is_digits = packed(cursor, first)?.iter().all(u8::is_ascii_digit);
    let is_alone = on_one_line || tokens.get(1).is_none_or(Token::begins_row);
    (is_alone && is_digits == (cursor.format == Format::Boj2178)).then_some(&tokens[..1])
}

fn row_symbols(cursor: &Cursor, row: &[Token]) -> Vec<Symbol> {
    if cursor.format == Format::Boj7576 {
        return row.iter().filter_map(Token::number).map(Symbol::Number).collect();
    }
    packed(cursor, &row[0]).unwrap_or_default().into_iter().filter(|&c| c != b' ').map(Symbol::of).collect()
}

fn row_width(cursor: &Cursor, row: &[Token]) -> usize {
    if cursor.format == Format::Boj7576 { row.len() } else { row_symbols(cursor, row).len() }
}

fn has_known_symbols(cursor: &Cursor, row: &[Token]) -> bool {
    let rules = Rules::of(cursor.format);
    let is_known = |symbol| rules.as_ref().is_some_and(|rules| rules.meaning(symbol).is_some());
    row_symbols(cursor, row).into_iter().all(is_known)
}

fn is_grid_below(cursor: &Cursor, rows: i64, cols: i64) -> bool {
    let (tokens, width) = (cursor.rest(), cols.clamp(0, MAX_SIDE.into()) as usize);
    let Some(first) = next_row(cursor, tokens, width) else { return false };
    let is_known = has_known_symbols(cursor, first);
    if cursor.format == Format::CsesLabyrinth && is_known {
        return true;
    }
    if cursor.state.line_end.is_some() {
        return is_known
            && cols > 1
            && row_width(cursor, first) == width
            && rows.checked_mul(first.len() as i64) == Some(tokens.len() as i64);
    }
    // Narrow rows could be jumps or counts, so their symbols must be right as well.
    let fits = |row: &[Token]| {
        row_width(cursor, row) == width
            && (width > 2 || rows.saturating_add(cols) > 3 && has_known_symbols(cursor, row))
    };
    let second = next_row(cursor, &tokens[first.len()..], width);
    let cannot_fit = rows.max(cols) > MAX_SIDE.into() || second.is_none();
    rows > 0
        && (fits(first) || second.is_some_and(fits) || cannot_fit && is_known && row_width(cursor, first) > 2)
}

/// A further row such as `1011` would otherwise pass for the answer.
fn refuse_further_rows(cursor: &Cursor, mut tally: Tally, cols: usize) -> Step {
    let (promised, mut rest) = (tally.found, cursor.rest());
    while let Some(row) = next_row(cursor, rest, cols) {
        let could_be_answer = matches!(row, [lone] if lone.number().is_some_and(|number| {
            number <= tally.promised * cols as i64 && number.to_string().len() >= lone.digits.into()
        }));
        if row[0].lead == Lead::Gap
            || could_be_answer
            || row_width(cursor, row) != cols
            || !has_known_symbols(cursor, row)
        {
            break;
        }
        tally.found += 1;
        rest = &rest[row.len()..];
    }
    if tally.found == promised {
        return Ok(());
    }
    let value = quote(cursor.row(), cursor.symbols);
    Err(cursor.fail(ReadFault::Surplus {
        format: cursor.format,
        unit: Unit::Rows,
        promised,
        found: tally.found,
        value,
    }))
}

/// Rows of characters alone, up to a blank line, unless there is one after every row.
fn drawn(cursor: &mut Cursor) -> Step {
    let tokens = cursor.rest();
    let is_whole = |row: &Token| packed(cursor, row).is_some_and(|symbols| has_start_and_target(&symbols));
    let is_double_spaced =
        matches!(tokens, [_, second, ..] if second.lead == Lead::Gap && !tokens[..2].iter().all(is_whole));
    let belongs = |&at: &usize| {
        matches!(tokens[at].kind, Kind::Symbols { .. })
            && next_row(cursor, &tokens[at..], 0).is_some()
            && (at == 0 || is_double_spaced || tokens[at].lead != Lead::Gap)
    };
    let rows = &tokens[..(0..tokens.len().min(MAX_SIDE as usize + 1)).take_while(belongs).count()];
    let mut table = Table::default();
    let is_meant = rows.len() > 1 || rows.first().is_some_and(|row| cursor.is_asked_for() || is_whole(row));
    if is_meant {
        cursor.state.at += rows.len();
        table.push_packed(cursor, rows)?;
    }
    if table.rows() == 0 {
        return Err(cursor.missing(Part::GridRow));
    }
    if table.is_trimmed {
        cursor.state.trimmed_drawing.get_or_insert(rows[0].line);
    }
    finish(cursor, rows[0].line, &table)
}

fn in_brackets(cursor: &mut Cursor) -> Step {
    if !cursor.is_asked_for() && array::likeness(cursor.rest()) == Likeness::Snakes {
        return Err(cursor.missing(Part::Array));
    }
    let (rows, mut table) = (array::rows(cursor)?, Table::default());
    rows.iter().try_for_each(|row| table.push_numbers(cursor, row))?;
    if cursor.format == Format::Leetcode1091 {
        array::require_square(cursor, &rows)?;
    }
    finish(cursor, rows[0][0].line, &table)
}
