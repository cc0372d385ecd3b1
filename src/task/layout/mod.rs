//! How an input is written: which of the family's fields stand on which line, or are which argument.

mod fields;
mod read;
mod write;

use serde::Deserialize;

pub(super) use fields::{Count, Field, Kind, Table, Value, Values};
pub(super) use read::Expected;
pub(crate) use read::InputError;

use super::TaskError;
use super::case::Family;
use crate::program::{Signature, Type};

/// The table `[input]` of a task file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LayoutOptions {
    /// Each names the numbers and words of one line, or one field that takes many lines.
    #[serde(default)]
    lines: Vec<String>,
    /// Whether the symbols of a row have no spaces between them.
    #[serde(default)]
    glued: bool,
    #[serde(default)]
    cases: Cases,
    /// For a function: the field of each parameter.
    #[serde(default)]
    arguments: Vec<String>,
    /// For a function whose input is written `label = value`: each label with its field.
    #[serde(default)]
    labels: Vec<(String, String)>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Cases {
    #[default]
    One,
    /// After a line with their number.
    Counted,
    UntilTheEnd,
}

/// How the symbols of a row are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spelling {
    /// `0 1`, or as an argument `[0,1]`.
    Apart,
    /// `01`, or `"01"`.
    Glued,
    /// `["0","1"]`.
    Quoted,
}

pub(super) struct Layout {
    pub cases: Cases,
    /// Empty for a function.
    pub lines: Vec<Vec<Field>>,
    pub spelling: Spelling,
    pub symbols: Vec<String>,
    arguments: Vec<Field>,
    labels: Vec<(String, Field)>,
}

impl Layout {
    pub fn new(
        options: LayoutOptions,
        family: &dyn Family,
        signature: Option<&Signature>,
    ) -> Result<Self, TaskError> {
        let fields = family.fields();
        let field = |key: &str, name: &str| {
            fields.iter().find(|field| field.name == name).copied().ok_or_else(|| {
                let names = Vec::from_iter(fields.iter().map(|field| field.name));
                TaskError::new(key, format!("this task has no \"{name}\"; it has {}", names.join(", ")))
            })
        };
        let mut layout = Self {
            cases: options.cases,
            lines: Vec::new(),
            spelling: if options.glued { Spelling::Glued } else { Spelling::Apart },
            symbols: family.symbols().iter().map(|(_, symbol)| symbol.to_string()).collect(),
            arguments: Vec::new(),
            labels: Vec::new(),
        };
        for line in &options.lines {
            let names = line.split_whitespace();
            layout.lines.push(names.map(|name| field("input.lines", name)).collect::<Result<_, _>>()?);
        }
        for name in &options.arguments {
            layout.arguments.push(field("input.arguments", name)?);
        }
        for (label, name) in options.labels {
            layout.labels.push((label, field("input.labels", &name)?));
        }
        match signature {
            Some(signature) => layout.fit(signature)?,
            None => layout.validate_lines()?,
        }
        layout.validate_symbols()?;
        Ok(layout)
    }

    /// The key that says where the fields stand.
    pub fn key(&self) -> &'static str {
        if self.arguments.is_empty() { "input.lines" } else { "input.arguments" }
    }

    fn validate_lines(&self) -> Result<(), TaskError> {
        if !self.arguments.is_empty() || !self.labels.is_empty() {
            return Err(TaskError::new("signature", "it is missing, though the input has arguments"));
        }
        let refuse = |reason: String| Err(TaskError::new("input.lines", reason));
        if self.lines.is_empty() || self.lines.iter().any(Vec::is_empty) {
            return refuse("name what stands on each line, such as [\"rows cols\", \"grid\"]".into());
        }
        let mut known = Vec::new();
        for line in &self.lines {
            for &Field { name, kind, .. } in line {
                if known.contains(&name) {
                    return refuse(format!("{name} is there twice"));
                }
                if kind == Kind::Numbers {
                    return refuse(format!("{name} can only be the argument of a function"));
                }
                if line.len() > 1 && !kind.is_single() {
                    return refuse(format!("{name} takes many lines, so it must stand alone"));
                }
                if let Some(count) = kind.counted_by().into_iter().find(|count| !known.contains(count)) {
                    return refuse(format!("{count} must come before {name}"));
                }
                known.push(name);
            }
        }
        Ok(())
    }

    /// Checks each argument against its parameter. The type of a grid's parameter gives the spelling.
    fn fit(&mut self, signature: &Signature) -> Result<(), TaskError> {
        if !self.lines.is_empty() || self.cases != Cases::One {
            return Err(TaskError::new(
                "input",
                "a function takes one case, as `arguments` and not as `lines`",
            ));
        }
        if self.arguments.len() != signature.parameters.len() {
            let reason = format!("the signature has {} parameters", signature.parameters.len());
            return Err(TaskError::new("input.arguments", reason));
        }
        for (field, parameter) in self.arguments.iter().zip(&signature.parameters) {
            match (field.kind, parameter.kind.innermost()) {
                (Kind::Number { .. }, (Type::Int, 0))
                | (Kind::Word, (Type::String, 0))
                | (Kind::Numbers, (Type::Int, 1))
                | (Kind::Words { .. }, (Type::String, 1))
                | (Kind::Rows { .. }, (Type::Int, 2)) => {}
                (Kind::Symbols { .. }, (Type::Int, 2)) => self.spelling = Spelling::Apart,
                (Kind::Symbols { .. }, (Type::Char, 2)) => self.spelling = Spelling::Quoted,
                (Kind::Symbols { .. }, (Type::String, 1)) => self.spelling = Spelling::Glued,
                _ => {
                    let reason = format!("the type of {} cannot hold {}", parameter.name, field.name);
                    return Err(TaskError::new("signature", reason));
                }
            }
        }
        Ok(())
    }

    fn validate_symbols(&self) -> Result<(), TaskError> {
        let is_function = !self.arguments.is_empty();
        for symbol in &self.symbols {
            let reason = match self.spelling {
                Spelling::Glued | Spelling::Quoted if symbol.len() > 1 => {
                    "be one character, as the input is written"
                }
                Spelling::Apart if is_function && !is_whole_number(symbol) => {
                    "be a whole number, since the signature takes int[][]"
                }
                _ => continue,
            };
            return Err(TaskError::new("grid.symbols", format!("\"{symbol}\" must {reason}")));
        }
        Ok(())
    }
}

/// As JSON writes one: with no plus and no leading zero.
pub(super) fn is_whole_number(text: &str) -> bool {
    text.parse::<i32>().is_ok_and(|number| number.to_string() == text)
}
