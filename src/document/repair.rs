//! What chats and mail do to a link, and the guesses at what was sent.

use std::iter::successors;

use percent_encoding::percent_decode_str;

use crate::keyword::keywords;
use crate::problem::fields;

keywords! {
    /// A kind of damage that was undone.
    pub(crate) enum Repair as "repair" {
        Query = "query",
        Ampersands = "ampersands",
        Escapes = "escapes",
        Tail = "tail",
    }
}

/// How often a link may have been escaped over again.
const MOST_ESCAPES: usize = 2;
/// Enough for a Korean word in escaped bytes, and its punctuation.
const LONGEST_TAIL: usize = 24;
/// What follows the `&` of an ampersand that was written for HTML.
const ENTITIES: [&str; 5] = ["amp;", "amp%3B", "#38;", "#038;", "#x26;"];

/// The text after `#` as it may have been sent.
#[derive(Clone)]
pub(super) struct Guess {
    pub fragment: String,
    pub repairs: Vec<Repair>,
}

/// The link with only its certain damage undone, and then bolder and bolder guesses.
pub(super) fn guesses(text: &str) -> (Guess, impl Iterator<Item = Guess>) {
    let mut plain = Guess::of_address(text).with_plain_ampersands();
    for _ in 0..MOST_ESCAPES {
        // No key has a value until the signs between them are unescaped.
        if !plain.fragment.contains('=') && plain.fragment.contains("3D") {
            plain = plain.unescaped().unwrap_or(plain);
        }
    }
    let all = successors(Some(plain.clone()), Guess::unescaped)
        .take(1 + MOST_ESCAPES)
        .flat_map(|guess| successors(Some(guess), Guess::shortened).take(1 + LONGEST_TAIL));
    (plain, all.skip(1))
}

/// A query that states part of a problem is taken for a link. Any other, such as `?v=3`, is the host's own.
pub(crate) fn is_link_in_query(query: &str) -> bool {
    let mut keys = query.split(['?', '&', ';']).filter_map(|pair| Some(pair.split_once('=')?.0));
    keys.any(|key| fields::KEYS.contains(&key))
}

impl Guess {
    fn of_address(text: &str) -> Self {
        // The `#` of `&#38;` begins no fragment.
        let hash = text.match_indices('#').map(|(at, _)| at).find(|&at| !text[..at].ends_with('&'));
        let (before, after) = hash.map_or((text, ""), |at| (&text[..at], &text[at + 1..]));
        let query =
            before.split_once('?').filter(|(page, query)| !page.contains('=') && is_link_in_query(query));
        let (fragment, repairs) = match query {
            Some((_, query)) if after.is_empty() => (query, vec![Repair::Query]),
            _ => (if hash.is_some() { after } else { text }, vec![]),
        };
        Self { fragment: fragment.strip_prefix('?').unwrap_or(fragment).into(), repairs }
    }

    fn after(&self, repair: Repair, fragment: String) -> Self {
        let mut repairs = self.repairs.clone();
        if fragment != self.fragment && !repairs.contains(&repair) {
            repairs.push(repair);
        }
        Self { fragment, repairs }
    }

    fn with_plain_ampersands(&self) -> Self {
        let pairs = self.fragment.split('&').map(|mut pair| {
            while let Some(rest) = ENTITIES.iter().find_map(|entity| pair.strip_prefix(entity)) {
                pair = rest;
            }
            pair
        });
        self.after(Repair::Ampersands, pairs.collect::<Vec<_>>().join("&"))
    }

    fn unescaped(&self) -> Option<Self> {
        let fragment = percent_decode_str(&self.fragment).decode_utf8_lossy();
        (fragment != self.fragment)
            .then(|| self.after(Repair::Escapes, fragment.into()).with_plain_ampersands())
    }

    /// Without its last character, if that may belong to the sentence around the link.
    fn shortened(&self) -> Option<Self> {
        let is_prose = |byte: u8| !byte.is_ascii() || b".,;:!?)]}>\"'`* \r\n".contains(&byte);
        let escape = self.fragment.rsplit_once('%').filter(|(_, digits)| digits.len() == 2);
        let escaped = escape.and_then(|(rest, digits)| Some((rest, u8::from_str_radix(digits, 16).ok()?)));
        let rest = match escaped {
            Some((rest, byte)) => is_prose(byte).then_some(rest),
            None => self.fragment.strip_suffix(|last| u8::try_from(last).map_or(true, is_prose)),
        };
        rest.map(|rest| self.after(Repair::Tail, rest.into()))
    }
}
