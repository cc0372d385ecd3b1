//! Links: a document as the text after `#`.

use std::fmt;
use std::str::FromStr;

use super::repair::{self, Repair};
use super::view::{self, View};
use super::{Document, Surface};
use crate::error::{Error, Fault, excerpt};
use crate::problem::Problem;
use crate::problem::fields::{self, Value};

/// All that a link says.
#[derive(Debug)]
#[cfg_attr(not(feature = "reader"), allow(dead_code, reason = "only the page reads more than the problem"))]
pub(crate) struct Link {
    pub document: Document,
    pub surface: Surface,
    /// Keys that this version does not know.
    pub ignored: Vec<String>,
    /// What had to be undone to read it.
    pub repairs: Vec<Repair>,
    /// Whether its edges are all numbers but for the end of the last, as in `1-2,2-3.`
    has_tail_on_edges: bool,
}

impl Link {
    /// Takes a whole address or just its fragment. Of the guesses at what was sent, the first that leaves the fewest
    /// doubts wins, so a link that reads well is never changed.
    pub fn read(text: &str) -> Result<Self, Error> {
        let (plain, others) = repair::guesses(text);
        let mut best = Self::read_exactly(&plain.fragment, plain.repairs);
        for guess in others {
            let doubts = best.as_ref().map_or(usize::MAX, Self::doubts);
            if doubts == 0 {
                break;
            }
            match Self::read_exactly(&guess.fragment, guess.repairs) {
                Ok(link) if link.doubts() < doubts => best = Ok(link),
                _ => {}
            }
        }
        best
    }

    /// How much of it was passed over. Any text is taken as a language or a node's name, so a damaged one is not refused.
    fn doubts(&self) -> usize {
        self.ignored.len()
            + usize::from(!self.document.view.has_plain_language())
            + usize::from(self.has_tail_on_edges)
    }

    fn read_exactly(fragment: &str, repairs: Vec<Repair>) -> Result<Self, Error> {
        let (mut problem, mut view, mut ignored) = (Vec::new(), Vec::new(), Vec::new());
        let (mut version, mut surface) = (None, Surface::Page);
        // The first of a repeated key counts, as with `URLSearchParams.get`. Both readers below see to that.
        for (key, value) in form_urlencoded::parse(fragment.as_bytes()).into_owned() {
            match key.as_str() {
                "v" => version = version.or(Some(value)),
                "embed" => surface = Surface::Embed,
                known if fields::KEYS.contains(&known) => problem.push((key, Value::Text(value))),
                known if view::KEYS.contains(&known) => view.push((key, value)),
                unknown => ignored.push(excerpt(unknown)),
            }
        }
        if let Some(version) = version.filter(|version| version != "1") {
            return Err(refuse_version(&version));
        }
        let view = View::read(&view, surface)?;
        let has_tail_on_edges =
            problem.last().is_some_and(|(key, text)| key == "edges" && has_tail(&text.to_string()));
        let document = Document { problem: fields::read(&problem)?, view };
        Ok(Self { document, surface, ignored, repairs, has_tail_on_edges })
    }
}

fn has_tail(edges: &str) -> bool {
    let numbers = edges.trim_end_matches(|c: char| !c.is_ascii_digit());
    (1..edges.len()).contains(&numbers.len()) && numbers.bytes().all(|byte| b"0123456789-,".contains(&byte))
}

fn refuse_version(text: &str) -> Error {
    let value = excerpt(text);
    match text.parse::<u32>() {
        Ok(2..) => Fault::NewerVersion { value }.into(),
        _ => Fault::BadChoice { key: "v", value, allowed: &["1"] }.into(),
    }
}

/// The part of a link that follows `#`. Commas, colons and semicolons stay as they are, so that people can read it.
pub(crate) fn write(attributes: &[(impl AsRef<str>, String)], surface: Surface) -> String {
    let mut link = String::from("v=1");
    for (key, value) in attributes {
        link.extend(["&", key.as_ref(), if value.is_empty() { "" } else { "=" }]);
        link.extend(form_urlencoded::byte_serialize(value.as_bytes()).map(|piece| match piece {
            "%2C" => ",",
            "%3A" => ":",
            "%3B" => ";",
            piece => piece,
        }));
    }
    if surface == Surface::Embed {
        link.push_str("&embed");
    }
    link
}

/// Reads the problem of a link, whole or from its `#` on. Unknown keys are ignored, and what chats and mail
/// do to links is undone. A known key with a bad value is refused.
impl FromStr for Problem {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(Link::read(text)?.document.problem)
    }
}

/// Writes the part of a link that follows `#`.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&write(&fields::spell(self), Surface::Page))
    }
}

#[cfg(all(test, feature = "reader"))]
mod tests {
    use super::*;

    #[test]
    fn a_link_with_every_view_key_is_written_as_it_was_read() {
        let text = "v=1&board=knight&size=5x9&start=0,0&target=none&walls=1,1;2,2&at=move:7&grain=move&lang=ko\
            &theme=dark&panels=queue+code&speed=0.5&autoplay&readonly&loop=layer:1..end&quiz=square&mistake=stack\
            &printed=-1&coordinates=a1&code=rust&show=tree+shortest&layout=graph&versus=dfs&regions\
            &notes=%5B%7B%22text%22:%22a+%26+b%22%7D%5D&embed";
        let Link { document, surface, ignored, repairs, .. } = Link::read(text).unwrap();
        let spelled = document.view.spell(surface);
        assert_eq!(spelled.iter().map(|pair| pair.0).collect::<Vec<_>>(), view::KEYS);
        assert_eq!(write(&[fields::spell(&document.problem), spelled].concat(), surface), text);
        assert!(ignored.is_empty() && repairs.is_empty());
    }

    #[test]
    fn a_link_that_was_touched_on_its_way_reads_as_it_was_sent() {
        use Repair::{Ampersands, Escapes, Query, Tail};
        let lasts = ["at=layer:2", "lang=ko", "embed", "loop", "panels=queue+code", "walls=1,1;2,2"];
        for last in lasts {
            let sent = format!("v=1&size=5x9&start=0,3&{last}");
            let escaped = |text: &str| form_urlencoded::byte_serialize(text.as_bytes()).collect::<String>();
            let mut cases = vec![
                (format!("#{}", sent.replace('&', "&amp;")), vec![Ampersands]),
                (format!("#{}", sent.replace('&', "&amp;amp;")), vec![Ampersands]),
                (format!("#{}", sent.replace('&', "&amp%3B")), vec![Ampersands]),
                (format!("#{}", sent.replace('&', "&#38;")), vec![Ampersands]),
                (format!("#{}", sent.replace(',', "%252C")), vec![Escapes]),
                (format!("#{}", sent.replace(',', "%25252C")), vec![Escapes]),
                (format!("#{}", escaped(&sent)), vec![Escapes]),
                (format!("#{}", escaped(&escaped(&sent))), vec![Escapes]),
                (format!("?{sent}"), vec![Query]),
                (format!("?{sent}#"), vec![Query]),
                (
                    format!("?{}).", sent.replace('&', "&amp;").replace(',', "%252C")),
                    vec![Query, Ampersands, Escapes, Tail],
                ),
            ];
            let tails = [".", ")", ").", "!", "]", "%3E", "%22.", "...", "를", "%EB%A5%BC", "%E3%80%82"];
            cases.extend(tails.map(|tail| (format!("#{sent}{tail}"), vec![Tail])));
            let meant = Link::read(&sent).unwrap();
            for (touched, repairs) in cases {
                let link = Link::read(&format!("https://example.org/bfs.html{touched}")).unwrap();
                assert_eq!((&link.document, link.surface), (&meant.document, meant.surface), "{touched}");
                assert_eq!((link.repairs, link.ignored), (repairs, vec![]), "{touched}");
            }
        }
    }

    #[test]
    fn what_is_no_damage_is_left_alone() {
        for text in ["size=5&colour=red.", "size=5&speed=2.", "#?size=5", "a.html?size=9#size=5"] {
            let link = Link::read(text).unwrap();
            assert_eq!((link.document.problem, link.repairs), ("size=5".parse().unwrap(), vec![]), "{text}");
        }
        assert!(!repair::is_link_in_query("?v=3&utm_source=mail&lang=ko"));
        assert_eq!(Link::read("v=2&amp;size=5.").unwrap_err().code(), "newer-version");
        assert_eq!(Link::read("v=1&amp;size=99999").unwrap_err().code(), "out-of-range");
    }
}
