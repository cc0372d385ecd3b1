//! Makes a program in C, C++, Java or JavaScript log its queue to standard error, in the lines that `watch` reads.
//!
//! No parser is needed. A few words of the source are replaced, so that its containers become ones from `support/`
//! that log what is done to them. Every line keeps its number. A replacement can be wrong, as where a program has a
//! macro called `queue`; the watched program then fails to build or prints something else, and is not believed.

mod arrays;
mod containers;
mod javascript;
mod tables;

use std::ops::Range;

pub(crate) use containers::JAVA_NEW;
pub(crate) use tables::{KEY, STORE};

use super::languages::ProgramFiles;
use super::{Language, Signature, Source};

const C_LOG: &str = include_str!("../support/c/watch.h");
const CPP_CONTAINERS: &str = include_str!("../support/cpp/containers.h");
pub(crate) const JAVA_LOG: &str = include_str!("../support/java/Watch.java");
const JAVASCRIPT_LOG: &str = include_str!("../support/javascript/watch.cjs");

type Words<'a> = [(usize, &'a str)];
/// The bytes to replace, and their new text.
type Edit = (Range<usize>, String);

impl ProgramFiles {
    /// `None` for Python, whose driver does the watching, for Rust, and where nothing in the source could be a queue.
    pub fn watched(source: &Source, call: Option<&Signature>) -> Option<Self> {
        let words = source.words();
        let edits = match source.language {
            Language::Cpp if containers::is_used_in_cpp(source) => containers::cpp_edits(source, &words),
            Language::C | Language::Cpp => arrays::edits(source, &words),
            Language::Java => containers::java_edits(source),
            Language::JavaScript => javascript::edits(source, &words),
            Language::Python | Language::Rust => return None,
        };
        if edits.is_empty() {
            return None;
        }
        let edited = Source { text: apply(&source.text, edits), language: source.language };
        let edited = Source { text: apply(&edited.text, tables::edits(&edited)), ..edited };
        let mut program = Self::new(&edited, call);
        match source.language {
            Language::Java => program.add_to("bfsboard/Watch.java", JAVA_LOG),
            Language::JavaScript => program.add_to("preload.cjs", JAVASCRIPT_LOG),
            Language::C => program.add_to("judge.h", C_LOG),
            _ => {
                program.add_to("judge.h", &[C_LOG, CPP_CONTAINERS, &containers::cpp_aliases(source)].concat())
            }
        }
        Some(program)
    }
}

/// Edits at one place keep their order.
fn apply(text: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|(range, _)| range.start);
    let mut edited = String::new();
    let mut copied_to = 0;
    for (range, replacement) in edits {
        edited += text.get(copied_to..range.start).unwrap_or_default();
        edited += &replacement;
        copied_to = range.end.max(copied_to);
    }
    edited + &text[copied_to..]
}

fn insertion(at: usize, text: impl Into<String>) -> Edit {
    (at..at, text.into())
}

fn line_at(text: &str, at: usize) -> usize {
    text[..at].matches('\n').count() + 1
}

/// The word at an index, or nothing past either end.
fn word<'a>(words: &Words<'a>, index: usize) -> &'a str {
    words.get(index).map_or("", |word| word.1)
}

/// The index of the `]` that closes the `[` at this index.
fn closing_bracket(words: &Words, open: usize) -> Option<usize> {
    let mut depth = 0;
    (open..words.len()).find(|&index| {
        depth += i32::from(words[index].1 == "[") - i32::from(words[index].1 == "]");
        depth == 0
    })
}

fn is_name(word: &str) -> bool {
    word.starts_with(|first: char| first.is_alphabetic() || first == '_' || first == '$')
}

/// Two lines for a student to add where the queue cannot be watched, with `x` and `y` for the numbers of an item.
pub(crate) fn print_lines(language: Language) -> [String; 2] {
    ["push", "pop"].map(|verb| match language {
        Language::Python => format!("print(\"{verb}\", x, y, file=__import__(\"sys\").stderr)"),
        Language::Java => format!(
            "System.err.println(\"{verb} \" + x + \" \" + y + \" @\" + new Error().getStackTrace()[0].getLineNumber());"
        ),
        Language::C => format!("fprintf(stderr, \"{verb} %d %d @%d\\n\", x, y, __LINE__);"),
        Language::Cpp => format!("std::cerr << \"{verb} \" << x << ' ' << y << \" @\" << __LINE__ << '\\n';"),
        Language::JavaScript => format!("console.error(`{verb} ${{x}} ${{y}}`);"),
        Language::Rust => format!("eprintln!(\"{verb} {{x}} {{y}} @{{}}\", line!());"),
    })
}
