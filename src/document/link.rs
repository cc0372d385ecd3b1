//! Links: a document as the text after `#`.

use std::fmt;
use std::str::FromStr;

use super::view::{self, View};
use super::{Document, Surface};
use crate::error::{Error, Fault, excerpt};
use crate::problem::Problem;
use crate::problem::fields::{self, Value};

/// All that a link says.
#[derive(Debug)]
pub(crate) struct Link {
    pub document: Document,
    pub surface: Surface,
    /// Keys that this version does not know.
    pub ignored: Vec<String>,
}

impl Link {
    /// Takes a whole address or just its fragment.
    pub fn read(text: &str) -> Result<Self, Error> {
        let fragment = text.split_once('#').map_or(text, |(_, fragment)| fragment);
        let fragment = fragment.strip_prefix('?').unwrap_or(fragment);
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
        Ok(Self { document: Document { problem: fields::read(&problem)?, view }, surface, ignored })
    }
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

/// Reads the problem of a link, whole or from its `#` on. Unknown keys are ignored; a mangled known one is refused.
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
            &printed=-1&coordinates=a1&code=rust&show=tree+shortest&embed";
        let Link { document, surface, ignored } = Link::read(text).unwrap();
        let spelled = document.view.spell(surface);
        assert_eq!(spelled.iter().map(|pair| pair.0).collect::<Vec<_>>(), view::KEYS);
        assert_eq!(write(&[fields::spell(&document.problem), spelled].concat(), surface), text);
        assert!(ignored.is_empty());
    }
}
