//! The small grammars in a graph's attributes: names, and the decimals of places.
//!
//! In a name, a backslash takes the special meaning from a separator, a space at either end, or another backslash.
//! Before anything else it is itself, so `\alpha` needs no care.

use crate::board::PLACE_UNIT;

fn is_special(c: char) -> bool {
    matches!(c, '\\' | ',' | ';' | '-' | '<' | '>') || c.is_whitespace()
}

/// The parts between those separators that no backslash protects. They keep their backslashes.
pub(super) fn split<'a>(text: &'a str, separators: &'a [char]) -> impl Iterator<Item = &'a str> {
    let mut is_escaped = false;
    text.split(move |c| {
        let separates = !is_escaped && separators.contains(&c);
        is_escaped = !is_escaped && c == '\\';
        separates
    })
}

/// The name that a part stands for.
pub(super) fn unescape(part: &str) -> String {
    let mut name = String::new();
    let mut length_without_spaces = 0;
    let mut chars = part.trim_start().chars().peekable();
    while let Some(c) = chars.next() {
        let escaped = chars.next_if(|&next| c == '\\' && is_special(next));
        name.push(escaped.unwrap_or(c));
        if !c.is_whitespace() {
            length_without_spaces = name.len();
        }
    }
    name.truncate(length_without_spaces);
    name
}

/// A name as it is written in `names`.
pub(super) fn escape(name: &str) -> String {
    let mut text = String::new();
    for (at, c) in name.char_indices() {
        let is_at_an_end = at == 0 || at + c.len_utf8() == name.len();
        if c == '\\' || c == ',' || c.is_whitespace() && is_at_an_end {
            text.push('\\');
        }
        text.push(c);
    }
    text
}

/// A number such as `-2`, `0.5` or `6e-17`. The standard parser's tables would add 10 KB to every embedding page.
pub(super) fn read_decimal(text: &str) -> Option<f64> {
    let text = text.trim();
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (sign, mantissa) = mantissa.strip_prefix('-').map_or((1.0, mantissa), |rest| (-1.0, rest));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    if whole.is_empty() && fraction.is_empty() {
        return None;
    }
    let mut digits = 0.0;
    for digit in whole.chars().chain(fraction.chars()) {
        digits = digits * 10.0 + f64::from(digit.to_digit(10)?);
    }
    let decimals = (fraction.len() as i32).saturating_sub(exponent.parse().ok()?);
    Some(sign * digits / 10_f64.powi(decimals))
}

/// A coordinate of a place, with no more decimals than it needs.
pub(super) fn spell_decimal(millionths: i64) -> String {
    let sign = if millionths < 0 { "-" } else { "" };
    let text = format!("{sign}{}.{:06}", millionths.abs() / PLACE_UNIT, millionths.abs() % PLACE_UNIT);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}
