//! The language of a file, or of a pasted text.

use super::pattern;
use crate::keyword::keywords;

/// Far longer than any search. A longer text is an input.
const LONGEST_PROGRAM: usize = 200_000;

keywords! {
    pub(crate) enum Language as "language" {
        Python = "python",
        Java = "java",
        C = "c",
        Cpp = "cpp",
        JavaScript = "javascript",
        Rust = "rust",
    }
}

impl Language {
    pub fn of_file(name: &str) -> Option<Self> {
        Some(match name.rsplit_once('.')?.1.to_lowercase().as_str() {
            "py" => Self::Python,
            "java" => Self::Java,
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "js" | "cjs" | "mjs" => Self::JavaScript,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    /// The language of which the most lines are typical. One line decides nothing, since a comment may quote another
    /// language. `None` for a text that is no program.
    pub fn of_text(text: &str) -> Option<Self> {
        if text.len() > LONGEST_PROGRAM {
            return None;
        }
        let lines = || text.trim_start_matches('\u{feff}').lines().map(str::trim);
        let counts = Self::ALL.iter().map(|&language| {
            let typical = lines().filter(|line| language.typical_line().is_match(line));
            (language, typical.count())
        });
        let counts: Vec<_> = counts.filter(|&(_, count)| count > 0).collect();
        let has = |language| counts.iter().any(|&(found, _)| found == language);
        // Of equal counts, the first language wins.
        let (likeliest, _) = counts.iter().rev().max_by_key(|(_, count)| count)?;
        // What is typical of C is also written in C++ and Java.
        let relative = [Self::Cpp, Self::Java].into_iter().find(|&language| has(language));
        Some(if *likeliest == Self::C { relative.unwrap_or(Self::C) } else { *likeliest })
    }

    fn typical_line(self) -> &'static regex_lite::Regex {
        match self {
            Self::Python => pattern!(
                r"(?x)^(def\ [^\s(]+\ ?\( | (class|while|for|if|elif)\ .+:\s*(\#.*)?$ | from\ [\w.]+\ import\b
                | import\ \w+(\ ?[,;\#]|\ as\ |$) | ([^/*].*[^.\w])?(print|input|raw_input)\(.*[^;{\s]$)"
            ),
            Self::Java => pattern!(
                r"(?x)^(import\ (static\ )?javax?\. | package\ [^\s;]+; | (public|private|protected)\ \w.*[;{)]$
                | [^/*]*\b(System\.(out|in)\b | static\ void\ main | (int|boolean|char|String)(\[\])+\ ))"
            ),
            Self::C => pattern!(
                r"(?x)^(\#\ ?include\ ?[<\x22] | typedef\ struct | (static\ )?(int|void|bool)[\ *]+\w+\ ?\(.*[){]$
                | int\ main\ ?\( | [^/*]*\b(scanf|malloc)\()"
            ),
            Self::Cpp => pattern!(
                r"(?x)^(\#\ ?include\ ?<(\w+|bits/.*)> | using\ namespace\b | (class\ \w+\ ?\{\ ?)?public\ ?:
                | [^/*]*\b(std::(cin|cout|pair) | (vector|queue|deque|pair)\ ?<\ ?[a-z] | cin\ ?>> | cout\ ?<<))"
            ),
            Self::JavaScript => pattern!(
                r"(?x)^((async\ )?function\b.*\( | (const|let|var)\ [^\s=:]+(,\ [^\s=]+)*\ ?=
                | import\ .+\ from\ ['\x22] | [^/*\#]*\b(console\.log|require)\()"
            ),
            Self::Rust => pattern!(r"^((pub )?fn \w+[(<]|use std::|impl\b.*\{|let (mut |.*(::|!|&|\bas\b)))"),
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::Java => "Java",
            Self::C => "C",
            Self::Cpp => "C++",
            Self::JavaScript => "JavaScript",
            Self::Rust => "Rust",
        }
    }
}
