//! Line numbers that were copied with a text. They look like data, so the text is tried with and without them.

use super::token::{Lead, Token, row_end};

#[derive(Clone, Copy)]
pub(in crate::reader) enum Gutter {
    /// Each line begins with its number.
    Beside,
    /// All the numbers come first, as from a table of two cells.
    Above,
    /// The same, where the first value happens to continue the count.
    AboveNextNumber,
    /// Each number has a line of its own, before the line that it counts.
    Between,
}

impl Gutter {
    pub const ALL: [Self; 4] = [Self::Beside, Self::Above, Self::AboveNextNumber, Self::Between];

    /// The tokens without this gutter and the line on which it begins, if there is one.
    pub fn remove(self, text: &str, tokens: &[Token]) -> Option<(Vec<Token>, u32)> {
        let numbers = match self {
            Self::Beside => beside(text, tokens).unwrap_or_default(),
            Self::Above => above(tokens, 0),
            Self::AboveNextNumber => above(tokens, 1),
            Self::Between => between(tokens).unwrap_or_default(),
        };
        let first = *numbers.first()?;
        Some((without(tokens, &numbers, matches!(self, Self::Beside)), tokens[first].line))
    }
}

fn number(tokens: &[Token], at: usize) -> Option<i64> {
    tokens.get(at)?.number().filter(|&number| number >= 0)
}

/// One number alone is too likely to be data, except before an array.
fn is_array(tokens: &[Token], at: usize) -> bool {
    tokens.get(at).is_some_and(|token| token.opens > 1)
}

/// Whether a lone number stands outside the numbered block, as an answer does, rather than numbering a blank line.
fn is_outside(text: &str, tokens: &[Token], at: usize, after_another: bool) -> bool {
    let (before, token) = (tokens[at - 1], tokens[at]);
    let is_lone = |at: usize| tokens.get(at + 1).is_none_or(|next| next.line > tokens[at].line);
    let under_heading =
        before.topic().is_some() && !before.words(text).starts_with(|c: char| c.is_ascii_digit());
    let counts_on = number(tokens, at + 1).is_some_and(|next| next > 1 && token.number() == Some(next - 1));
    let is_apart = after_another || under_heading || before.is_aside() || token.lead == Lead::Gap;
    is_lone(at) && is_apart && (!counts_on || is_lone(at + 1))
}

fn beside(text: &str, tokens: &[Token]) -> Option<Vec<usize>> {
    let mut numbers: Vec<usize> = Vec::new();
    let mut outside = false;
    for (at, token) in tokens.iter().enumerate() {
        let before = at.checked_sub(1).map(|index| tokens[index]);
        if !token.is_value() || before.is_some_and(|before| before.line == token.line) {
            continue;
        }
        outside = !numbers.is_empty() && is_outside(text, tokens, at, outside);
        if outside {
            continue;
        }
        let value = number(tokens, at)?;
        if let Some(&last) = numbers.last() {
            // Blank lines and headings may be numbered or not, and each sample may count anew.
            let counts_on =
                (1..=i64::from(token.line - tokens[last].line)).contains(&(value - number(tokens, last)?));
            let counts_anew = value == 1 && (token.lead == Lead::Gap || !before?.is_value());
            if !counts_on && !counts_anew {
                return None;
            }
        }
        numbers.push(at);
    }
    (numbers.len() > 1 || is_array(tokens, numbers.first()? + 1)).then_some(numbers)
}

/// `spared` numbers at the end of each run are left as data.
fn above(tokens: &[Token], spared: usize) -> Vec<usize> {
    let mut numbers = Vec::new();
    let mut at = 0;
    while at < tokens.len() {
        let in_one_row = row_end(tokens, at) > at + 1;
        let counts_on = |index: usize| {
            number(tokens, index).is_some_and(|value| Some(value - (index - at) as i64) == number(tokens, at))
                && (index == at || in_one_row != tokens[index].begins_row())
                && (in_one_row || row_end(tokens, index) == index + 1)
        };
        let run = (at..).take_while(|&index| counts_on(index)).count();
        let length = run.saturating_sub(spared);
        let whole_rows = !in_one_row || length > 3 && at + length == row_end(tokens, at);
        if length > 0 && whole_rows && fits(tokens, at + length, length) {
            numbers.extend(at..at + length);
            // The lines that it counts are data, even if they count on too.
            at = block(tokens, at + length).last().map_or(tokens.len(), |last| last + 1);
        } else {
            at = row_end(tokens, at + run.saturating_sub(1));
        }
    }
    numbers
}

/// The indices of the next values, up to a heading or a blank line.
fn block(tokens: &[Token], at: usize) -> impl Iterator<Item = usize> {
    let first = (at..tokens.len()).find(|&index| tokens[index].is_value()).unwrap_or(tokens.len());
    (first..tokens.len()).take_while(move |&index| {
        tokens[index].is_value() && (index == first || tokens[index].lead != Lead::Gap)
    })
}

/// Whether a gutter of this length can have counted the lines from here on.
fn fits(tokens: &[Token], at: usize, length: usize) -> bool {
    let rows = block(tokens, at).filter(|&index| tokens[index].begins_row()).take(length + 1).count();
    let lines_left = (tokens[tokens.len() - 1].line - tokens[at - 1].line) as usize;
    match length {
        1 => rows == 1 && is_array(tokens, at),
        2 => rows == 2,
        _ => (1..=length).contains(&rows) && length <= lines_left + 1,
    }
}

fn between(tokens: &[Token]) -> Option<Vec<usize>> {
    let mut numbers = Vec::new();
    let mut at = tokens.iter().position(Token::is_value)?;
    while at < tokens.len() {
        if number(tokens, at)? != numbers.len() as i64 + 1 || row_end(tokens, at) != at + 1 {
            return None;
        }
        numbers.push(at);
        at = row_end(tokens, at + 1);
    }
    (numbers.len() > 2).then_some(numbers)
}

/// A number that is removed hands its brackets and its place in the row to its neighbours.
fn without(tokens: &[Token], numbers: &[usize], numbers_blank_lines: bool) -> Vec<Token> {
    let mut kept: Vec<Token> = Vec::with_capacity(tokens.len() - numbers.len());
    let mut numbers = numbers.iter().peekable();
    let (mut lead, mut opens) = (Lead::Space, 0_u8);
    for (at, token) in tokens.iter().enumerate() {
        let after_blank = numbers_blank_lines && lead >= Lead::Row && token.begins_row();
        lead = if after_blank { Lead::Gap } else { lead.max(token.lead) };
        opens = opens.saturating_add(token.opens);
        if numbers.next_if_eq(&&at).is_none() {
            kept.push(Token { lead, opens, ..*token });
            (lead, opens) = (Lead::Space, 0);
        } else if let Some(last) = kept.last_mut() {
            last.closes = last.closes.saturating_add(token.closes);
        }
    }
    kept
}
