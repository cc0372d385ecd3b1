//! Characters as a person sees them: every way of writing a digit, a space or a line break becomes one.

/// A line break that editors do not count as one, such as `\n` written out.
pub(super) const SOFT_BREAK: char = '\x0b';

/// The plain characters of a text. Whatever comes out that is not ASCII is part of a word.
#[derive(Clone)]
pub(super) struct Glyphs<'a> {
    text: &'a str,
    /// The byte at which the next character begins.
    pub at: usize,
    /// Whether an unusual character has been replaced or dropped.
    pub odd: bool,
    /// Whether a written-out line break has been met.
    pub escaped: bool,
}

impl<'a> Glyphs<'a> {
    pub fn new(text: &'a str) -> Self {
        // The second is a byte order mark that was decoded as Latin-1.
        let rest = text.strip_prefix('\u{feff}').or(text.strip_prefix("ï»¿")).unwrap_or(text);
        let at = text.len() - rest.len();
        // Programs that save a whole buffer leave zeros at its end.
        Self { text: &text[..at + rest.trim_end_matches('\0').len()], at, odd: false, escaped: false }
    }

    /// The same characters, which end at this byte.
    pub fn up_to(&self, end: usize) -> Self {
        Self { text: &self.text[..end], ..self.clone() }
    }

    /// Goes on from where a part that `up_to` gave has been read, and from this byte.
    pub fn resume(&mut self, part: &Self, at: usize) {
        (self.at, self.odd, self.escaped) = (at, part.odd, part.escaped);
    }

    /// The text that is still to come, as it was written.
    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// Passes a word that opens a comment, as in batch files and m4.
    pub fn pass_comment_word(&mut self) -> Option<&'a str> {
        let word = self.rest().get(..4).filter(|word| matches!(*word, "REM " | "rem " | "dnl "))?;
        self.at += word.len();
        Some(&word[..3])
    }

    /// Whether the `<` that came last was the sign for "at most".
    pub fn was_at_most(&self) -> bool {
        self.text[..self.at].ends_with('≤') || self.rest().starts_with('=')
    }

    pub fn peek(&self) -> Option<char> {
        self.clone().next()
    }

    /// The next character that is not a space.
    pub fn peek_past_spaces(&self) -> Option<char> {
        self.clone().find(|&c| c != ' ')
    }
}

impl Iterator for Glyphs<'_> {
    type Item = char;

    fn next(&mut self) -> Option<char> {
        loop {
            let written = self.text[self.at..].chars().next()?;
            self.at += written.len_utf8();
            if written.is_ascii_alphanumeric() || written == ' ' || written == '\n' {
                return Some(written);
            }
            let rest = &self.text.as_bytes()[self.at..];
            if let Some((length, meaning)) = sequence(written, rest) {
                self.at += length;
                self.escaped |= meaning == SOFT_BREAK;
                self.odd |= written == '\x1b';
                return Some(meaning);
            }
            let plain = fold(written);
            self.odd |= !written.is_ascii() && plain != Some(written);
            if plain.is_some() {
                return plain;
            }
        }
    }
}

/// How many more bytes belong to a line end, an escape or a piece of HTML, and what it stands for.
fn sequence(first: char, rest: &[u8]) -> Option<(usize, char)> {
    let name = |bytes: &[u8]| bytes.iter().take(10).take_while(|byte| byte.is_ascii_alphanumeric()).count();
    match (first, rest) {
        ('\r', [b'\n', ..]) => Some((1, '\n')),
        ('\\', [b'r', b'\\', b'n', ..]) => Some((3, SOFT_BREAK)),
        ('\\', [b'n' | b'r', ..]) => Some((1, SOFT_BREAK)),
        ('\\', [b'u', b'0', b'0', b'0', b'a' | b'A' | b'd' | b'D', ..]) => Some((5, SOFT_BREAK)),
        ('\\', [b'x', b'0', b'a' | b'A' | b'd' | b'D', ..]) => Some((3, SOFT_BREAK)),
        ('%', [b'0', b'A' | b'D', ..]) => Some((2, SOFT_BREAK)),
        // PowerShell's escapes, unless the backtick opens a quotation such as `n = 8`.
        ('`', [b'n', next, ..]) if next.is_ascii_digit() || b"\"`".contains(next) => Some((1, SOFT_BREAK)),
        ('`', [b'n'] | [b'n', b'a'..=b'h', b'1'..=b'8', ..]) => Some((1, SOFT_BREAK)),
        ('`', [b'r', b'`', b'n', ..]) => Some((3, SOFT_BREAK)),
        // A carriage return as terminals and editors show it.
        ('^', [b'M'] | [b'M', b'\n' | b'\r' | b'$', ..]) => Some((1, ' ')),
        // A terminal's colours.
        ('\x1b', [b'[', codes @ ..]) => {
            let length = codes.iter().take_while(|&&byte| byte.is_ascii_digit() || byte == b';').count();
            (codes.get(length) == Some(&b'm')).then_some((length + 2, ' '))
        }
        ('\\', [b't', ..]) => Some((1, ' ')),
        ('&', [b'#', b'1', b'0', b';', ..]) => Some((4, SOFT_BREAK)),
        ('&', [b'#', b'1', b'6', b'0', b';', ..]) => Some((5, ' ')),
        ('&', _) => {
            let known = matches!(&rest[..name(rest)], b"nbsp" | b"quot" | b"gt" | b"lt" | b"ensp" | b"emsp");
            (known && rest.get(name(rest)) == Some(&b';')).then(|| (name(rest) + 1, ' '))
        }
        ('<', _) => {
            let tag = rest.strip_prefix(b"/").unwrap_or(rest);
            let meaning = match &tag[..name(tag)] {
                b"br" | b"BR" | b"p" | b"div" | b"tr" | b"li" => SOFT_BREAK,
                b"pre" | b"code" | b"span" | b"td" => ' ',
                _ => return None,
            };
            let end = rest.iter().take(200).position(|byte| b">\n\r<".contains(byte))?;
            (rest[end] == b'>').then_some((end + 1, meaning))
        }
        _ => None,
    }
}

/// `None` for a character that takes no room, so that the digits on either side of it look like one number.
fn fold(c: char) -> Option<char> {
    let from = |first: u32, plain: u8, period: u32| (plain + ((c as u32 - first) % period) as u8) as char;
    Some(match c {
        '\r' => '\n',
        '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => SOFT_BREAK,
        '\t' | '\x1a' => ' ',
        '\0'..='\x7f' => c,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{feff}' => return None,
        '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' => return None,
        '！'..='～' => from(0xff01, b'!', 94),
        '\u{660}'..='\u{669}' | '\u{6f0}'..='\u{6f9}' | '\u{e50}'..='\u{e59}' => from(0, b'0', 16),
        '\u{966}'..='\u{96f}' | '\u{9e6}'..='\u{9ef}' => from(6, b'0', 16),
        '\u{1d7ce}'..='\u{1d7ff}' => from(0x1d7ce, b'0', 10),
        '\u{2010}'..='\u{2015}' | '−' | '\u{fe63}' => '-',
        '\u{2018}'..='\u{201f}' | '«' | '»' | '「' | '」' => '"',
        '、' | '،' => ',',
        '≤' | '←' => '<',
        '×' => 'x',
        // Raised, circled and fractional numbers must not vanish as if they were punctuation.
        '²' | '³' | '¹' | '¼'..='¾' | '\u{2070}'..='\u{209f}' | '\u{2150}'..='\u{218f}' | '①'..='⓿' => {
            c
        }
        '\u{80}'..='\u{bf}' | '\u{1680}' | '\u{2000}'..='\u{2bff}' | '\u{3000}'..='\u{3004}' => ' ',
        '\u{3008}'..='\u{301f}' | '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}' => ' ',
        '\u{1f000}'..='\u{1faff}' => ' ',
        _ => c,
    })
}
