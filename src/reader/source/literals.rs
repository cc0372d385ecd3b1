//! The comments, strings and arrays of a program, in any of the usual languages.

/// A text with more literals than this is no student's program, and trying each would be slow.
const MOST_LITERALS: usize = 2000;

pub struct Literal<'a> {
    /// The byte at which it begins.
    pub start: usize,
    pub content: Content<'a>,
}

pub enum Content<'a> {
    /// With its marks.
    Comment(&'a str),
    /// Rows in brackets, as they are written.
    Table(&'a str),
    /// One string, or several with commas between them.
    Strings(Vec<Joined>),
}

/// A string without its quotes. It may be written in pieces, side by side or with `+` between them.
pub struct Joined {
    pub start: usize,
    pub text: String,
    pub pieces: usize,
    /// Whether something that is no literal is added to it, so that its whole text is unknown.
    pub is_partial: bool,
}

pub struct Literals<'a> {
    pub all: Vec<Literal<'a>>,
    /// How many calls and comparisons lie between them.
    pub signs_of_code: u32,
}

/// `None` if input stands in the open, where it must not be dropped as code.
pub fn find(text: &str) -> Option<Literals<'_>> {
    let bytes = text.as_bytes();
    let mut found = Literals { all: Vec::new(), signs_of_code: 0 };
    let mut at = 0;
    while at < bytes.len() {
        let rest = &bytes[at..];
        let (content, end) = if let Some(length) = comment(rest) {
            (Content::Comment(&text[at..at + length]), at + length)
        } else if let Some(length) = table(rest) {
            (Content::Table(&text[at..at + length]), at + length)
        } else if rest.starts_with(b"```") {
            at += 3;
            continue;
        } else if let Some((strings, end)) = strings(text, at) {
            (Content::Strings(strings), end)
        } else if rest[0] == b'\n' && is_line_of_numbers(&rest[1..]) {
            return None;
        } else {
            let is_call = matches!(rest, [name, b'(', ..] if name.is_ascii_alphabetic());
            found.signs_of_code += u32::from(is_call || rest.starts_with(b");") || rest.starts_with(b"=="));
            at += 1;
            continue;
        };
        found.all.push(Literal { start: at, content });
        if found.all.len() > MOST_LITERALS {
            return None;
        }
        at = end;
    }
    Some(found)
}

fn is_line_of_numbers(text: &[u8]) -> bool {
    let line = text.split(|&byte| byte == b'\n').next().unwrap_or_default().trim_ascii();
    line.contains(&b' ') && line.iter().all(|&byte| byte.is_ascii_digit() || byte == b' ')
}

/// The strings that begin here, and where the last one ends.
fn strings(text: &str, start: usize) -> Option<(Vec<Joined>, usize)> {
    let bytes = text.as_bytes();
    let is_operator = |byte: Option<&u8>| matches!(byte, Some(b'+' | b'*'));
    let mut list: Vec<Joined> = Vec::new();
    let mut at = start;
    let mut end = start;
    let mut is_joined = false;
    while let Some((quote, length)) = string(&bytes[at..]) {
        let inside = text.get(at + quote..at + length - quote)?;
        match list.last_mut() {
            Some(last) if is_joined => {
                last.text += inside;
                last.pieces += 1;
            }
            _ => list.push(Joined { start: at, text: inside.into(), pieces: 1, is_partial: false }),
        }
        end = at + length;
        at = after_gap(bytes, end);
        let mark = bytes.get(at);
        // Two strings that are statements of their own, such as Python's block comments, are not joined.
        is_joined = mark == Some(&b'+') || mark != Some(&b',') && quote == 1;
        match mark {
            Some(b'+' | b',') => at = after_gap(bytes, at + 1),
            _ if is_joined => {}
            _ => break,
        }
    }
    list.first_mut()?.is_partial = is_operator(bytes[..start].trim_ascii_end().last());
    list.last_mut()?.is_partial |= is_operator(bytes.get(after_gap(bytes, end)));
    Some((list, end))
}

/// Past spaces, backslashes that continue a line, and a comment at the end of the first line.
fn after_gap(bytes: &[u8], from: usize) -> usize {
    let skip = |at: usize, wanted: &dyn Fn(&u8) -> bool| {
        at + bytes[at..].iter().take_while(|byte| wanted(byte)).count()
    };
    let mut at = skip(from, &|byte| b" \t".contains(byte));
    if bytes[at..].starts_with(b"//") || bytes[at..].starts_with(b"#") {
        at = skip(at, &|byte| !b"\r\n".contains(byte));
    }
    skip(at, &|byte| b" \t\r\n\\".contains(byte))
}

// Each of the following gives the length of the literal with which a text begins.

/// Line comments that follow one another count as one.
fn comment(text: &[u8]) -> Option<usize> {
    if text.starts_with(b"/*") {
        return Some(enclosed(text, b"*/").unwrap_or(text.len()));
    }
    let mark = [&b"//"[..], b"#"].into_iter().find(|mark| text.starts_with(mark))?;
    let mut end = 0;
    while text[end..].trim_ascii_start().starts_with(mark) {
        let line = text[end..].trim_ascii_start();
        end = text.len() - line.len() + line.iter().take_while(|byte| !b"\r\n".contains(byte)).count();
    }
    Some(end)
}

/// The length of its opening quote comes first.
fn string(text: &[u8]) -> Option<(usize, usize)> {
    match text {
        [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] => Some((3, enclosed(text, &text[..3])?)),
        [b'`', b'`', ..] => None,
        [b'`', ..] => Some((1, enclosed(text, b"`")?)),
        [quote @ (b'"' | b'\''), inside @ ..] => {
            let end = inside.iter().position(|byte| [*quote, b'\n', b'\r'].contains(byte))?;
            (inside[end] == *quote).then_some((1, end + 2))
        }
        _ => None,
    }
}

/// Up to the closing mark, which is as long as the opening one.
fn enclosed(text: &[u8], closing: &[u8]) -> Option<usize> {
    let inside = text[closing.len()..].windows(closing.len()).position(|part| part == closing)?;
    Some(inside + 2 * closing.len())
}

/// An array of arrays of numbers or strings.
fn table(text: &[u8]) -> Option<usize> {
    let mut depth = 0;
    let mut has_rows = false;
    let mut at = 0;
    loop {
        let rest = &text[at..];
        at += 1;
        match rest.first()? {
            b'[' | b'{' if depth < 2 => depth += 1,
            _ if depth == 0 => return None,
            b']' | b'}' if depth == 1 => return has_rows.then_some(at),
            b']' | b'}' => {
                depth = 1;
                has_rows = true;
            }
            b'"' | b'\'' if depth == 2 => at += string(rest)?.1 - 1,
            b'/' | b'#' if depth == 1 => at += comment(rest)? - 1,
            b'v' if rest.starts_with(b"vec!") => at += 3,
            b'0'..=b'9' | b'-' | b',' | b' ' | b'\t' | b'\r' | b'\n' => {}
            _ => return None,
        }
    }
}
