//! For each language, the files that make a source runnable. Every line of the source keeps its number.
//!
//! With a signature, a caller from `support/` stands in for the judge. It reads the function's arguments as JSON, one
//! a line, and writes the result as JSON to [`OUTPUT_FILE`], so that what the function prints does no harm.

mod c;
mod cpp;
pub(crate) mod java;
mod javascript;
mod python;
mod rust;

use serde::Serialize;

use super::{Language, OUTPUT_FILE, Signature, Source};

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct ProgramFiles {
    /// Each file's name and text.
    pub files: Vec<(String, String)>,
    /// What to compile or start: a file, and for Python its arguments too. For Java, the class that has `main`.
    pub entry: Vec<String>,
}

impl ProgramFiles {
    /// `call` is the function to call, if the source defines it.
    pub fn new(source: &Source, call: Option<&Signature>) -> Self {
        match source.language {
            Language::Python => python::files(source, call),
            Language::Java => java::files(source, call),
            Language::C => c::files(source, call),
            Language::Cpp => cpp::files(source, call),
            Language::JavaScript => javascript::files(source, call),
            Language::Rust => rust::files(source, call),
        }
    }

    fn starting_at(name: &str, text: impl Into<String>) -> Self {
        Self { files: vec![(name.into(), text.into())], entry: vec![name.into()] }
    }

    /// Adds to the end of a file, which need not be there yet.
    pub(super) fn add_to(&mut self, name: &str, text: &str) {
        match self.files.iter_mut().find(|file| file.0 == name) {
            Some(file) => file.1 += text,
            None => self.files.push((name.into(), text.into())),
        }
    }

    fn with(mut self, name: &str, text: impl Into<String>) -> Self {
        self.files.push((name.into(), text.into()));
        self
    }
}

/// Fills in what all callers leave open.
fn caller(template: &str, call: &Signature) -> String {
    let count = call.parameters.len().to_string();
    template
        .replace("METHOD", &call.method)
        .replace("PARAMETER_COUNT", &count)
        .replace("OUTPUT_FILE", OUTPUT_FILE)
}
