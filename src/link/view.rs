//! The attributes that say how a problem is shown.

use std::str::FromStr;

use serde::Serialize;

use crate::error::{Error, Fault, excerpt};
use crate::keyword::keywords;
use crate::mistakes::Mistake;
use crate::search::{Grain, Position};

pub(crate) const KEYS: &[&str] = &[
    "at",
    "grain",
    "lang",
    "theme",
    "panels",
    "speed",
    "autoplay",
    "readonly",
    "loop",
    "quiz",
    "mistake",
    "coordinates",
    "code",
    "show",
];

keywords! {
    pub(crate) enum Theme as "theme" {
        Auto = "auto",
        Light = "light",
        Dark = "dark",
    }
}

keywords! {
    pub(crate) enum Panel as "panels" {
        Controls = "controls",
        Timeline = "timeline",
        Caption = "caption",
        Queue = "queue",
        Code = "code",
    }
}

keywords! {
    pub(crate) enum QuizKind as "quiz" {
        Layer = "layer",
        Square = "square",
        Move = "move",
        Distance = "distance",
    }
}

keywords! {
    pub(crate) enum Coordinates as "coordinates" {
        RowCol = "rowcol",
        Chess = "a1",
    }
}

keywords! {
    pub(crate) enum CodeLanguage as "code" {
        Python = "python",
        Java = "java",
        Cpp = "cpp",
        Rust = "rust",
    }
}

keywords! {
    pub(crate) enum Overlay as "show" {
        Tree = "tree",
        Shortest = "shortest",
    }
}

/// Checked view attributes, with their defaults.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub(crate) struct View {
    at: String,
    grain: Grain,
    lang: Option<String>,
    theme: Theme,
    panels: Vec<Panel>,
    /// A positive decimal. It stays text, since reading floats would add a tenth to the wasm.
    speed: Option<String>,
    autoplay: bool,
    readonly: bool,
    /// The positions between which playing repeats.
    r#loop: Option<(String, String)>,
    quiz: Option<QuizKind>,
    mistake: Option<Mistake>,
    coordinates: Coordinates,
    code: CodeLanguage,
    show: Vec<Overlay>,
}

impl View {
    pub fn read(attributes: &[(String, String)]) -> Result<Self, Error> {
        let get = |key: &str| attributes.iter().find(|pair| pair.0 == key).map(|pair| pair.1.trim());
        Ok(Self {
            at: get("at").unwrap_or("layer:0").parse::<Position>()?.to_string(),
            grain: get("grain").unwrap_or("layer").parse()?,
            lang: get("lang").map(excerpt),
            theme: get("theme").unwrap_or("auto").parse()?,
            panels: words(get("panels").unwrap_or("controls timeline caption"))?,
            speed: get("speed").map(speed).transpose()?,
            autoplay: get("autoplay").is_some(),
            readonly: get("readonly").is_some(),
            r#loop: get("loop").map(range).transpose()?,
            quiz: get("quiz").map(|kind| if kind.is_empty() { "layer" } else { kind }.parse()).transpose()?,
            mistake: get("mistake").map(str::parse).transpose()?,
            coordinates: get("coordinates").unwrap_or("rowcol").parse()?,
            code: get("code").unwrap_or("python").parse()?,
            show: words(get("show").unwrap_or_default())?,
        })
    }
}

fn words<T: FromStr<Err = Error>>(text: &str) -> Result<Vec<T>, Error> {
    text.split_ascii_whitespace().map(str::parse).collect()
}

fn speed(text: &str) -> Result<String, Error> {
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    let is_decimal = digits + usize::from(text.contains('.')) == text.len() && digits <= 12;
    if is_decimal && text.bytes().any(|byte| matches!(byte, b'1'..=b'9')) {
        return Ok(text.into());
    }
    Err(Fault::BadValue { key: "speed", value: excerpt(text), example: "2 | 0.5" }.into())
}

/// A bare word, such as `true`, is only the flag.
fn range(text: &str) -> Result<(String, String), Error> {
    let spelled = if text.bytes().all(|byte| byte.is_ascii_alphanumeric()) { "layer:0..end" } else { text };
    let position = |text: &str| Some(text.parse::<Position>().ok()?.to_string());
    // Splitting at a string rather than a character would add a whole search algorithm to the wasm.
    let ends =
        spelled.split_once('.').and_then(|(from, to)| position(from).zip(position(to.strip_prefix('.')?)));
    ends.ok_or_else(|| {
        Fault::BadValue { key: "loop", value: excerpt(text), example: "layer:1..layer:3" }.into()
    })
}
