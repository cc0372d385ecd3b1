//! The attributes that say how a problem is shown.

use std::str::FromStr;

use super::{Surface, notes};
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
    "printed",
    "coordinates",
    "code",
    "show",
    "layout",
    "versus",
    "regions",
    "notes",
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
        Walk = "walk",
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
        Pseudocode = "pseudocode",
    }
}

keywords! {
    pub(crate) enum Overlay as "show" {
        Tree = "tree",
        Shortest = "shortest",
        Starts = "starts",
        Edges = "edges",
    }
}

keywords! {
    pub(crate) enum LayoutName as "layout" {
        Board = "board",
        Graph = "graph",
    }
}

keywords! {
    pub(crate) enum Rival as "versus" {
        DepthFirst = "dfs",
        BothEnds = "both-ends",
        ZeroOne = "zero-one",
    }
}

/// The whole search.
const FULL_LOOP: (Position, Position) = (Position::Layer(0), Position::End);

/// Checked view attributes, with their defaults.
#[derive(Debug, PartialEq)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    tsify(missing_as_null)
)]
pub(crate) struct View {
    at: Position,
    grain: Grain,
    lang: Option<String>,
    theme: Theme,
    panels: Vec<Panel>,
    /// Steps a second.
    speed: Option<f64>,
    autoplay: bool,
    readonly: bool,
    /// The positions between which playing repeats.
    r#loop: Option<(Position, Position)>,
    quiz: Option<QuizKind>,
    mistake: Option<Mistake>,
    /// What somebody's program printed on this board.
    printed: Option<i32>,
    coordinates: Coordinates,
    code: CodeLanguage,
    show: Vec<Overlay>,
    layout: LayoutName,
    /// The search that is shown beside the breadth-first one.
    versus: Option<Rival>,
    /// Whether the search begins again wherever it has not been, and counts.
    regions: bool,
    /// As checked JSON, or empty.
    notes: String,
}

impl View {
    pub fn read(attributes: &[(String, String)], surface: Surface) -> Result<Self, Error> {
        let get = |key: &str| attributes.iter().find(|pair| pair.0 == key).map(|pair| pair.1.trim());
        Ok(Self {
            at: get("at").unwrap_or("layer:0").parse()?,
            grain: get("grain").unwrap_or("layer").parse()?,
            lang: get("lang").map(excerpt),
            theme: get("theme").unwrap_or("auto").parse()?,
            panels: words(get("panels").unwrap_or(surface.usual_panels()))?,
            speed: get("speed").map(speed).transpose()?,
            autoplay: get("autoplay").is_some(),
            readonly: get("readonly").is_some(),
            r#loop: get("loop").map(range).transpose()?,
            quiz: get("quiz").map(|kind| if kind.is_empty() { "layer" } else { kind }.parse()).transpose()?,
            mistake: get("mistake").map(str::parse).transpose()?,
            printed: get("printed").map(printed).transpose()?,
            coordinates: get("coordinates").unwrap_or("rowcol").parse()?,
            code: get("code").unwrap_or("python").parse()?,
            show: words(get("show").unwrap_or_default())?,
            layout: get("layout").unwrap_or("board").parse()?,
            versus: get("versus").map(str::parse).transpose()?,
            regions: get("regions").is_some(),
            notes: notes::check(get("notes").unwrap_or_default())?,
        })
    }

    /// Whether `lang`, if it is given, could be a language tag.
    pub fn has_plain_language(&self) -> bool {
        self.lang.iter().flat_map(|tag| tag.bytes()).all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    }

    /// The view as attributes. Keys that have their default are left out, but for `at`.
    #[cfg(feature = "reader")]
    pub fn spell(&self, surface: Surface) -> super::Attributes {
        let usual = Self::read(&[], surface).map(|usual| usual.spell_all()).unwrap_or_default();
        self.spell_all().into_iter().filter(|pair| pair.0 == "at" || !usual.contains(pair)).collect()
    }

    /// Every key that is not off. A flag that is on has the empty text.
    #[cfg(feature = "reader")]
    fn spell_all(&self) -> super::Attributes {
        fn text(value: Option<impl std::fmt::Display>) -> Option<String> {
            value.map(|value| value.to_string())
        }
        fn list(words: impl Iterator<Item = impl std::fmt::Display>) -> Option<String> {
            Some(words.map(|word| word.to_string()).collect::<Vec<_>>().join(" "))
        }
        let range =
            |ends @ (from, to)| if ends == FULL_LOOP { String::new() } else { format!("{from}..{to}") };
        let texts = [
            ("at", text(Some(self.at))),
            ("grain", text(Some(self.grain))),
            ("lang", self.lang.clone()),
            ("theme", text(Some(self.theme))),
            ("panels", list(Panel::ALL.iter().filter(|panel| self.panels.contains(panel)))),
            ("speed", text(self.speed)),
            ("autoplay", self.autoplay.then(String::new)),
            ("readonly", self.readonly.then(String::new)),
            ("loop", self.r#loop.map(range)),
            ("quiz", text(self.quiz)),
            ("mistake", text(self.mistake)),
            ("printed", text(self.printed)),
            ("coordinates", text(Some(self.coordinates))),
            ("code", text(Some(self.code))),
            ("show", list(self.show.iter())),
            ("layout", text(Some(self.layout))),
            ("versus", text(self.versus)),
            ("regions", self.regions.then(String::new)),
            ("notes", Some(self.notes.clone())),
        ];
        texts.into_iter().filter_map(|(key, text)| Some((key, text?))).collect()
    }
}

fn words<T: FromStr<Err = Error>>(text: &str) -> Result<Vec<T>, Error> {
    text.split_ascii_whitespace().map(str::parse).collect()
}

/// A positive decimal of up to twelve digits.
fn speed(text: &str) -> Result<f64, Error> {
    // Twelve digits fit a float exactly, so one division gives the nearest value. That spares every embedding page
    // the general parser of floats, whose tables alone weigh 10 KB.
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let digits = [whole, fraction].concat();
    let is_plain = digits.len() <= 12 && digits.bytes().all(|byte| byte.is_ascii_digit());
    let count = digits.parse::<u64>().ok().filter(|&count| is_plain && count > 0);
    let speed = count.map(|count| count as f64 / 10_u64.pow(fraction.len() as u32) as f64);
    speed.ok_or_else(|| Fault::BadValue { key: "speed", value: excerpt(text), example: "2 | 0.5" }.into())
}

fn printed(text: &str) -> Result<i32, Error> {
    text.parse()
        .map_err(|_| Fault::BadValue { key: "printed", value: excerpt(text), example: "4 | -1" }.into())
}

/// A bare word, such as `true`, is only the flag.
fn range(text: &str) -> Result<(Position, Position), Error> {
    if text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return Ok(FULL_LOOP);
    }
    let ends = text.split_once("..").and_then(|(from, to)| from.parse().ok().zip(to.parse().ok()));
    ends.ok_or_else(|| {
        Fault::BadValue { key: "loop", value: excerpt(text), example: "layer:1..layer:3" }.into()
    })
}
