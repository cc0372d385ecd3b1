//! A sample inside a program. It lies in a comment, a string or an array, and the code around it is skipped.

use std::ops::Range;

use super::note::{Note, ReadNote};
use super::{Format, MAX_CASES, ParseError, Parsed, Request, read_input};
use crate::board::Board;

/// A text with more literals than this is no student's program, and trying each would be slow.
const MOST_LITERALS: usize = 2000;

/// Reads each comment, string and array by itself, and keeps those that are a whole input.
/// Gives `None` if the text is no program or holds no sample.
pub(super) fn read(text: &str, request: Request) -> Option<Result<Parsed, ParseError>> {
    if !text.contains('(') {
        return None;
    }
    let (mut found, mut undecided) = (None::<Parsed>, None);
    let (mut lines_above, mut counted_to) = (0, 0);
    for literal in literals(text.as_bytes())? {
        lines_above += count_line_ends(&text[counted_to..literal.start]);
        counted_to = literal.start;
        match read_input(&text[literal], request) {
            Ok(sample) if is_convincing(&sample) => add(&mut found, sample, lines_above)?,
            Err(error) if error.code() == "ambiguous-format" => undecided = Some(error),
            _ => {}
        }
    }
    found.map(Ok).or(undecided.map(Err))
}

/// A stray `0 0` is a snakes board without jumps, and `"AB"` a maze, but in a program they are hardly meant so.
fn is_convincing(sample: &Parsed) -> bool {
    let is_empty = |note: &Note| {
        matches!(note.facts, ReadNote::CountOutsideLimits { value: 0, .. } | ReadNote::NothingToSearch { .. })
    };
    let is_one_row = matches!(&sample.cases[0].problem.board, Board::Rectangle(grid) if grid.rows == 1);
    !(sample.notes.iter().any(is_empty) || sample.format == Format::DrawnMaze && is_one_row)
}

/// Fails if the sample is of another format than those before it.
fn add(found: &mut Option<Parsed>, mut sample: Parsed, lines_above: u32) -> Option<()> {
    sample.cases.iter_mut().for_each(|case| case.line += lines_above);
    sample.notes.iter_mut().for_each(|note| note.line = note.line.map(|line| line + lines_above));
    let all = found.get_or_insert(Parsed { cases: Vec::new(), notes: Vec::new(), ..sample });
    all.notes.push(Note { line: Some(sample.cases[0].line), facts: ReadNote::SourceCode });
    all.notes.append(&mut sample.notes);
    all.cases.append(&mut sample.cases);
    (all.format == sample.format && all.cases.len() <= MAX_CASES).then_some(())
}

fn count_line_ends(text: &str) -> u32 {
    (text.matches(['\n', '\r']).count() - text.matches("\r\n").count()) as u32
}

/// Where the comments, strings and arrays are, if what lies between them looks like code.
fn literals(text: &[u8]) -> Option<Vec<Range<usize>>> {
    let (mut literals, mut signs_of_code, mut at) = (Vec::new(), 0, 0);
    while at < text.len() && literals.len() <= MOST_LITERALS {
        let rest = &text[at..];
        if let Some(length) = comment(rest).or_else(|| string(rest)).or_else(|| array(rest)) {
            literals.push(at..at + length);
            at += length;
        } else if rest[0] == b'\n' && is_line_of_numbers(&rest[1..]) {
            // Input that stands in the open must not be dropped as code.
            return None;
        } else {
            let is_call = matches!(rest, [name, b'(', ..] if name.is_ascii_alphabetic());
            signs_of_code += u32::from(is_call || rest.starts_with(b");") || rest.starts_with(b"=="));
            at += 1;
        }
    }
    (at == text.len() && signs_of_code > 1).then_some(literals)
}

fn is_line_of_numbers(text: &[u8]) -> bool {
    let line = text.split(|&byte| byte == b'\n').next().unwrap_or_default().trim_ascii();
    line.contains(&b' ') && line.iter().all(|&byte| byte.is_ascii_digit() || byte == b' ')
}

// Each of the following gives the length of the literal with which a text begins.

/// Line comments that follow one another count as one.
fn comment(text: &[u8]) -> Option<usize> {
    if text.starts_with(b"/*") {
        return Some(enclosed(text, b"*/"));
    }
    let mark = [&b"//"[..], b"#"].into_iter().find(|mark| text.starts_with(mark))?;
    let mut end = 0;
    while text[end..].trim_ascii_start().starts_with(mark) {
        let line = text[end..].trim_ascii_start();
        end = text.len() - line.len() + line.iter().take_while(|byte| !b"\r\n".contains(byte)).count();
    }
    Some(end)
}

fn string(text: &[u8]) -> Option<usize> {
    match text {
        [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] => Some(enclosed(text, &text[..3])),
        // A code fence is no string.
        [b'`', b'`', b'`', ..] => Some(3),
        [b'`', ..] => Some(enclosed(text, b"`")),
        [quote @ (b'"' | b'\''), inside @ ..] => {
            let end = inside.iter().position(|byte| [*quote, b'\n', b'\r'].contains(byte))?;
            (inside[end] == *quote).then_some(end + 2)
        }
        _ => None,
    }
}

/// Up to the closing mark, which is as long as the opening one, or else to the end.
fn enclosed(text: &[u8], closing: &[u8]) -> usize {
    let inside = text[closing.len()..].windows(closing.len()).position(|part| part == closing);
    inside.map_or(text.len(), |inside| inside + 2 * closing.len())
}

/// Rows in brackets: each an array of numbers, or a string.
fn array(text: &[u8]) -> Option<usize> {
    let (mut depth, mut has_rows, mut at) = (0, false, 0);
    loop {
        let rest = &text[at..];
        at += 1;
        match rest.first()? {
            b'[' | b'{' if depth < 2 => depth += 1,
            _ if depth == 0 => return None,
            b']' | b'}' if depth == 1 => return has_rows.then_some(at),
            b']' | b'}' => (depth, has_rows) = (1, true),
            b'"' | b'\'' => (at, has_rows) = (at + string(rest)? - 1, true),
            b'v' if rest.starts_with(b"vec!") => at += 3,
            b'0'..=b'9' | b'-' | b',' | b' ' | b'\t' | b'\r' | b'\n' => {}
            _ => return None,
        }
    }
}
