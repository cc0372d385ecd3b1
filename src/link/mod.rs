//! Links: a problem and how it is shown, as the text after `#`.

pub(crate) mod view;

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Fault, excerpt};
use crate::problem::Problem;
use crate::problem::fields::{self, Value};

/// The keys of a link, sorted by whom they concern. Their values are not checked yet.
#[derive(Debug, Default, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Link {
    pub problem: Vec<(String, String)>,
    pub view: Vec<(String, String)>,
    pub embed: bool,
    /// Keys that this version does not know.
    pub ignored: Vec<String>,
}

impl Link {
    /// Takes a whole address or just its fragment.
    pub fn read(text: &str) -> Result<Self, Error> {
        let fragment = text.split_once('#').map_or(text, |(_, fragment)| fragment);
        let fragment = fragment.strip_prefix('?').unwrap_or(fragment);
        let mut link = Self::default();
        let mut version = None;
        for (key, value) in form_urlencoded::parse(fragment.as_bytes()).into_owned() {
            let group = match key.as_str() {
                "v" => {
                    version.get_or_insert(value);
                    continue;
                }
                "embed" => {
                    link.embed = true;
                    continue;
                }
                key if fields::KEYS.contains(&key) => &mut link.problem,
                key if view::KEYS.contains(&key) => &mut link.view,
                key => {
                    link.ignored.push(excerpt(key));
                    continue;
                }
            };
            // The first of a repeated key counts, as with `URLSearchParams.get`.
            if group.iter().all(|known| known.0 != key) {
                group.push((key, value));
            }
        }
        match version {
            Some(value) if value != "1" => Err(refuse_version(&value)),
            _ => Ok(link),
        }
    }
}

fn refuse_version(text: &str) -> Error {
    let value = excerpt(text);
    match text.parse::<u32>() {
        Ok(2..) => Fault::NewerVersion { value }.into(),
        _ => Fault::BadChoice { key: "v", value, allowed: &["1"] }.into(),
    }
}

/// Reads the problem of a link, whole or from its `#` on. Unknown keys are ignored; a mangled known one is refused.
impl FromStr for Problem {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let link = Link::read(text)?;
        view::View::read(&link.view)?;
        fields::read(
            &link.problem.into_iter().map(|(key, text)| (key, Value::Text(text))).collect::<Vec<_>>(),
        )
    }
}

/// Writes the part of a link that follows `#`. No value of a problem needs escaping.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("v=1")?;
        fields::spell(self).iter().try_for_each(|(key, value)| write!(f, "&{key}={value}"))
    }
}
