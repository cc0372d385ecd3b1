//! Finds the rows of a text that are drawn with characters, such as `#.A#`.
//!
//! Cleaning would take them for comments and words, so they are found first. A row alone says little: `WLLW` may be
//! a heading. It counts as drawn when the rows next to it agree.

use std::collections::HashMap;
use std::ops::Range;

use super::glyphs::{Glyphs, SOFT_BREAK};
use super::topic::Topic;

pub(in crate::reader) struct DrawnRow {
    /// The bytes of the text that it takes up.
    pub span: Range<usize>,
    pub symbols: Vec<u8>,
    /// Which row of the text it is on, not counting empty ones.
    place: usize,
}

const STARTS: &[u8] = b"SA";
const TARGETS: &[u8] = b"EGTB";
/// Stands for any other character that is not ASCII.
const FOREIGN: u8 = 0x80;
const SOLID_BLOCKS: &str = "█▓■⬛";
/// Bounds on the memory that the search takes. A row of text may hold a whole grid as a list.
const LONGEST_ROW: usize = 1 << 22;
const MOST_ROWS: usize = 1 << 19;

pub(in crate::reader) fn has_start_and_target(symbols: &[u8]) -> bool {
    [STARTS, TARGETS].iter().all(|letters| symbols.iter().any(|symbol| letters.contains(symbol)))
}

pub(in crate::reader) fn find(text: &str) -> Vec<DrawnRow> {
    if text
        .bytes()
        .all(|byte| matches!(byte, b'0'..=b'9' | b' ' | b'\t' | b'\r' | b'\n' | b'-' | b',' | b'[' | b']'))
    {
        return Vec::new();
    }
    let (rows, mut others) = possible_rows(text);
    let is_drawn = |at: usize| {
        let row = &rows[at];
        let mut alike = [at.wrapping_sub(1), at + 1]
            .into_iter()
            .filter_map(|at| rows.get(at))
            .filter(|other| other.place.abs_diff(row.place) <= 1 && is_as_wide(other, row));
        if row.symbols.trim_ascii().is_empty() {
            return alike.any(|other| is_maze(&other.symbols));
        }
        let is_number = row.symbols.iter().all(u8::is_ascii_digit);
        let is_mostly_ground = ground_count(&row.symbols) * 2 > row.symbols.len();
        !is_number && (is_maze(&row.symbols) || is_mostly_ground || alike.next().is_some())
    };
    let drawn: Vec<bool> = (0..rows.len()).map(is_drawn).collect();
    let is_kept = |at: usize| {
        let symbols = &rows[at].symbols;
        let has_neighbour = [at.wrapping_sub(1), at + 1].into_iter().any(|other| {
            rows.get(other).is_some_and(|row| {
                let is_alike = drawn[other] || is_as_wide(row, &rows[at]);
                is_alike && row.place.abs_diff(rows[at].place) <= 1
            })
        });
        // Alone, `####` is only a rule across the page.
        let is_whole_maze = ground_count(symbols) > 1 && symbols.iter().any(u8::is_ascii_uppercase);
        drawn[at] && (has_neighbour || is_whole_maze || has_start_and_target(symbols))
    };
    let verdicts: Vec<bool> = (0..rows.len()).map(is_kept).collect();
    let mut kept = Vec::new();
    for (row, is_kept) in rows.into_iter().zip(verdicts) {
        if is_kept { &mut kept } else { &mut others }.push(row);
    }
    with_stray_rows(kept, others)
}

/// Spaces at the end of a row may be squares, or may have been left there by an editor.
fn is_as_wide(one: &DrawnRow, other: &DrawnRow) -> bool {
    one.symbols.len() == other.symbols.len()
        || one.symbols.trim_ascii_end().len() == other.symbols.trim_ascii_end().len()
}

/// Adds each line that touches a drawing and is mostly made of its symbols. If it does not fit, the grid is then
/// refused as ragged, and not read without it.
fn with_stray_rows(mut rows: Vec<DrawnRow>, mut others: Vec<DrawnRow>) -> Vec<DrawnRow> {
    let mut is_used = [false; 256];
    for &symbol in rows.iter().flat_map(|row| &row.symbols) {
        is_used[usize::from(symbol)] = symbol != b' ';
    }
    let mut widths: HashMap<usize, usize> = rows.iter().map(|row| (row.place, row.symbols.len())).collect();
    others.sort_by_key(|row| row.span.start);
    // Downwards and then upwards, since a stray row may touch only another.
    for _ in 0..2 {
        rows.extend(others.extract_if(.., |row| {
            let touched = widths.get(&row.place.wrapping_sub(1)).or(widths.get(&(row.place + 1)));
            let Some(&width) = touched else { return false };
            let shared: Vec<_> = row.symbols.iter().filter(|&&symbol| is_used[usize::from(symbol)]).collect();
            let is_no_word = shared.iter().any(|symbol| symbol.is_ascii_punctuation())
                || row.symbols.len() == width && !is_heading(&row.symbols);
            let visible = row.symbols.iter().filter(|&&symbol| symbol != b' ').count();
            let is_stray = is_no_word && shared.len() * 2 > visible && !widths.contains_key(&row.place);
            if is_stray {
                widths.insert(row.place, row.symbols.len());
            }
            is_stray
        }));
        others.reverse();
    }
    rows.sort_by_key(|row| row.span.start);
    rows
}

fn ground_count(symbols: &[u8]) -> usize {
    symbols.iter().filter(|symbol| b"#.".contains(symbol)).count()
}

fn is_maze(symbols: &[u8]) -> bool {
    let is_known = |symbol: &u8| [&b"#. "[..], STARTS, TARGETS].iter().any(|known| known.contains(symbol));
    symbols.iter().all(is_known) && !symbols.trim_ascii().is_empty()
}

/// All that could be a drawn row, without the quotes, line numbers and comment marks around it. Second come the
/// lines that by themselves look like words or code.
fn possible_rows(text: &str) -> (Vec<DrawnRow>, Vec<DrawnRow>) {
    let mut glyphs = Glyphs::new(text);
    let mut rows = Vec::new();
    let mut others = Vec::new();
    let mut place = 0;
    // The characters of one row, and the byte at which each begins.
    let mut row = Vec::new();
    let mut offsets = Vec::new();
    loop {
        let from = glyphs.at;
        offsets.push(from as u32);
        let glyph = glyphs.next();
        if let Some(c) = glyph.filter(|&c| c != '\n' && c != SOFT_BREAK) {
            row.push(symbol(c, &text[from..glyphs.at]));
            if row.len() > LONGEST_ROW {
                return Default::default();
            }
            continue;
        }
        for part in parts(&row) {
            let span = offsets[part.start] as usize..offsets[part.end] as usize;
            let mut symbols = without_separators(&row[part]);
            if rows.len() == MOST_ROWS {
                return (rows, others);
            }
            let is_likely = could_be_drawn(&symbols);
            let is_numbers =
                symbols.iter().all(|symbol| symbol.is_ascii_digit() || b" ,-[]{}".contains(symbol));
            for odd in symbols.iter_mut().filter(|symbol| !(b' '..=b'~').contains(symbol)) {
                *odd = b'?';
            }
            if is_likely {
                rows.push(DrawnRow { span, symbols, place });
            } else if !is_numbers && others.len() < MOST_ROWS {
                others.push(DrawnRow { span, symbols, place });
            }
        }
        if glyph.is_none() {
            return (rows, others);
        }
        place += usize::from(!row.is_empty());
        row.clear();
        offsets.clear();
    }
}

/// Cleaning reads pictures such as █ as spaces. In a drawing that would open a wall.
fn symbol(plain: char, written: &str) -> u8 {
    match written.chars().next_back() {
        Some(block) if SOLID_BLOCKS.contains(block) => b'#',
        Some(picture) if plain == ' ' && !picture.is_ascii() && !picture.is_whitespace() => FOREIGN,
        _ if plain.is_ascii() => plain as u8,
        _ => FOREIGN,
    }
}

fn is_quote(c: &u8) -> bool {
    b"\"'`".contains(c)
}

/// The parts of a row of text that may each be a row of a grid. Usually that is all of it but its margin.
fn parts(row: &[u8]) -> Vec<Range<usize>> {
    let quotes: Vec<usize> = (0..row.len()).filter(|&at| is_quote(&row[at])).collect();
    match quotes[..] {
        [] => unquoted_parts(row),
        _ if quotes.len().is_multiple_of(2) => strings(row, &quotes),
        // A string of several rows closes or opens here.
        [.., last] if row[last + 1..].iter().all(|c| b",;)] ".contains(c)) => {
            Vec::from_iter(Some(0..quotes[0]))
        }
        [.., last] => Vec::from_iter(Some(last + 1..row.len())),
    }
}

/// Each string is a row. Strings of one character, as in `['#', '.']`, make a row together.
fn strings(row: &[u8], quotes: &[usize]) -> Vec<Range<usize>> {
    let mut parts: Vec<Range<usize>> = Vec::new();
    for inside in quotes.chunks(2).map(|pair| pair[0] + 1..pair[1]) {
        match parts.last_mut() {
            Some(last) if inside.len() == 1 && row[last.end + 1..inside.start - 1].trim_ascii() == b"," => {
                last.end = inside.end;
            }
            _ => parts.push(inside),
        }
    }
    parts
}

fn unquoted_parts(row: &[u8]) -> Vec<Range<usize>> {
    let mut at = 0;
    let words = row.split(|&c| c == b' ').map(|word| {
        at += word.len() + 1;
        at - 1 - word.len()..at - 1
    });
    let mut words = words.filter(|word| !word.is_empty()).peekable();
    let (mut margin, mut numbers) = (0, 0);
    while let Some(word) = words.next_if(|word| is_margin(&row[word.clone()], margin > 0)) {
        numbers += usize::from(row[word.start].is_ascii_digit());
        margin = row.len().min(word.end + 1);
        // A drawing with spaces between its symbols may begin with what looks like a further mark.
        if words.peek().is_some_and(|next| row[next.clone()] == row[word]) && numbers == 0 {
            return Vec::from_iter(Some(0..row.len()));
        }
    }
    // After two numbers, a whole sample stands on one line.
    if numbers == 2 { words.collect() } else { Vec::from_iter(Some(margin..row.len())) }
}

/// A comment mark, or a number with a word after it. A bar counts only after a line number.
fn is_margin(word: &[u8], is_after_another: bool) -> bool {
    let digits = word.iter().take_while(|c| c.is_ascii_digit()).count();
    matches!(word, b"//" | b">" | b"*" | b"--")
        || word == b"|" && is_after_another
        || (1..=4).contains(&digits) && matches!(&word[digits..], b"" | b"." | b":" | b"|")
}

/// `#,.,A` and `#", ".", "A` become `#.A`. Spaces alone may be squares, which only the whole drawing can tell.
fn without_separators(row: &[u8]) -> Vec<u8> {
    if let [first, quote, rest @ ..] = row
        && is_quote(quote)
    {
        // Every second part is what a pair of quotes holds, even if that is a space or a comma.
        let quoted = rest.split(|c| c == quote).skip(1).step_by(2).flatten();
        return [first].into_iter().chain(quoted).copied().collect();
    }
    let is_separator = |c: &u8| b" ,;".contains(c) || is_quote(c);
    let is_list = row.iter().any(|c| *c != b' ' && is_separator(c))
        && row.split(is_separator).all(|symbol| symbol.len() <= 1);
    if is_list { row.iter().copied().filter(|c| !is_separator(c)).collect() } else { row.to_vec() }
}

/// Rules out words, and lines of numbers or chess squares.
fn could_be_drawn(symbols: &[u8]) -> bool {
    // A mistyped row must be refused, and not skipped as a heading.
    let known = symbols.iter().filter(|&&symbol| is_maze(&[symbol])).count();
    if known * 2 > symbols.len()
        && !symbols.contains(&b' ')
        && (ground_count(symbols) > 0 || symbols.contains(&FOREIGN))
    {
        return true;
    }
    let has = |test: fn(&u8) -> bool| symbols.iter().any(test);
    let small_letters =
        symbols.iter().filter(|c| c.is_ascii_lowercase()).fold(0_u32, |set, c| set | 1 << (c - b'a'));
    let is_data = has(u8::is_ascii_digit) && has(|c| c.is_ascii_lowercase() || b" ,-[]{}()".contains(c));
    let is_code = has(|&c| c == FOREIGN || c.is_ascii_control() || b"[]{}=".contains(&c));
    !(symbols.is_empty() || is_code || small_letters.count_ones() > 2 || is_data || is_heading(symbols))
}

fn is_heading(symbols: &[u8]) -> bool {
    let word = String::from_utf8_lossy(symbols.trim_ascii());
    matches!(&*word, "YES" | "NO" | "/*" | "*/") || word.len() < 9 && Topic::of(&word) != Topic::Unknown
}
