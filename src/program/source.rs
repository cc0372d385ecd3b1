//! A program's text, and what can be told from its words without parsing it.

use super::{Language, Signature};

/// Each is a run of words with which a program gets at its input.
const WAYS_TO_READ: &[&[&str]] = &[
    &["input", "("],
    &["raw_input"],
    &["fileinput"],
    &["open", "("],
    &["read", "("],
    &["stdin"],
    &["System", ".", "in"],
    &["FileReader"],
    &["FileInputStream"],
    &["cin"],
    &["ifstream"],
    &["scanf"],
    &["scanf_s"],
    &["fscanf"],
    &["gets", "("],
    &["getchar"],
    &["readline"],
    &["readFileSync"],
];

pub(crate) struct Source {
    /// With `\n` for every line break.
    pub text: String,
    pub language: Language,
}

impl Source {
    pub fn new(text: &str, language: Language) -> Self {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let is_cpp = language == Language::C && Language::of_text(&text) == Some(Language::Cpp);
        Self { text, language: if is_cpp { Language::Cpp } else { language } }
    }

    /// Whether these words follow one another in the code.
    pub fn has(&self, run: &[&str]) -> bool {
        contains(&self.words(), run)
    }

    pub fn reads_input(&self) -> bool {
        let words = self.words();
        WAYS_TO_READ.iter().any(|way| contains(&words, way))
    }

    /// Whether the program is a function for the judge to call, and not a script that reads its own input.
    pub fn defines(&self, signature: &Signature) -> bool {
        let name =
            if self.language == Language::Rust { signature.rust_name() } else { signature.method.clone() };
        // GeeksforGeeks' editor adds a `main` to the class. Scripts for any judge have a function called `solution`.
        let may_read_too = !signature.is_free_function() && self.has(&["Solution"]);
        self.has(&[&name]) && (may_read_too || !self.reads_input())
    }

    /// `input.txt`, and quoted names such as `"src/sample.txt"`. All lie inside the program's folder.
    pub fn input_files(&self) -> Vec<String> {
        let is_input = |name: &&str| {
            let is_output = super::pattern!(r"(?i)(^|[^a-z])out|out(put)?\d*\.").is_match(name);
            (name.ends_with(".txt") || name.ends_with(".in")) && !is_output
        };
        let is_inside = |name: &&str| {
            name.len() < 100 && !name.contains(['\n', ' ', ':', '*', '?', '\0', '\\']) && !name.contains("..")
        };
        let quoted = self.text.split(['"', '\'', '`']).filter(is_input).filter(is_inside);
        // A leading slash follows `__dirname`.
        let mut names: Vec<_> = quoted.map(|name| name.trim_start_matches(['.', '/']).to_owned()).collect();
        names.push("input.txt".into());
        names.sort();
        names.dedup();
        names
    }

    /// The names and the marks of the code, each with its place. Comments and quoted text are left out.
    pub fn words(&self) -> Vec<(usize, &str)> {
        let is_python = self.language == Language::Python;
        let mut words = Vec::new();
        let mut at = 0;
        while let Some(first) = self.text[at..].chars().next() {
            let rest = &self.text[at..];
            let through = |from: usize, end: &str| {
                rest[from..].find(end).map_or(rest.len(), |found| from + found + end.len())
            };
            at += match first {
                '#' if is_python => through(1, "\n"),
                '/' if !is_python && rest.starts_with("//") => through(2, "\n"),
                '/' if !is_python && rest.starts_with("/*") => through(2, "*/"),
                '"' | '\'' if rest.starts_with("\"\"\"") || rest.starts_with("'''") => through(3, &rest[..3]),
                '`' => through(1, "`"),
                '"' | '\'' => quoted_length(rest, first),
                _ if first.is_whitespace() => first.len_utf8(),
                _ => {
                    let name_length = rest.find(|next| !is_of_a_name(next)).unwrap_or(rest.len());
                    let length = name_length.max(first.len_utf8());
                    words.push((at, &rest[..length]));
                    length
                }
            };
        }
        words
    }
}

pub(super) fn contains(words: &[(usize, &str)], run: &[&str]) -> bool {
    words.windows(run.len()).any(|window| window.iter().map(|word| word.1).eq(run.iter().copied()))
}

pub(super) fn is_of_a_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_' || character == '$'
}

/// A quote that its line does not close, as in Rust's `'a`, is one character long.
fn quoted_length(text: &str, quote: char) -> usize {
    let mut characters = text.char_indices().skip(1);
    while let Some((at, character)) = characters.next() {
        match character {
            '\\' => _ = characters.next(),
            '\n' => break,
            _ if character == quote => return at + 1,
            _ => {}
        }
    }
    1
}
