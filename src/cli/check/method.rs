//! Judges that call a method with the input, as LeetCode does, and run no whole program.
//!
//! A caller from `callers/` stands in for such a judge. It reads the numbers of the input in rows, which end at a
//! line break or a `]`. It writes the result to a file, so that what the method prints does no harm.

use crate::Format;

pub const RESULT_FILE: &str = "result.txt";

pub struct Method {
    pub format: Format,
    pub name: &'static str,
    /// In terms of `rows`, spelled alike in all the languages.
    pub arguments: &'static str,
}

const METHODS: &[Method] = &[
    Method { format: Format::Leetcode909, name: "snakesAndLadders", arguments: "rows" },
    Method { format: Format::Leetcode994, name: "orangesRotting", arguments: "rows" },
    Method { format: Format::Leetcode1091, name: "shortestPathBinaryMatrix", arguments: "rows" },
    Method {
        format: Format::GfgKnight,
        name: "minStepToReachTarget",
        arguments: "rows[1], rows[2], rows[0][0]",
    },
    Method { format: Format::GfgSnakes, name: "minThrow", arguments: "rows[0][0], rows[1]" },
];

const WAYS_TO_READ: [&str; 10] = [
    "input(",
    "open(",
    "stdin",
    "System.in",
    "cin>>",
    "cin >>",
    "scanf",
    "readline",
    "readFileSync",
    "getchar",
];

impl Method {
    /// The method that this source defines, unless it reads its input by itself.
    pub fn of(source: &str) -> Option<&'static Self> {
        let is_defined =
            |method: &&Self| source.contains(method.name) || source.contains(&method.rust_name());
        let method = METHODS.iter().find(is_defined)?;
        // GeeksforGeeks' editor adds a `main` to the class, which reads another layout than its statements show.
        let has_its_driver = matches!(method.format, Format::GfgKnight | Format::GfgSnakes)
            && source.contains("class Solution");
        (has_its_driver || !WAYS_TO_READ.iter().any(|way| source.contains(way))).then_some(method)
    }

    pub fn rust_name(&self) -> String {
        let spell = |letter: char| {
            if letter.is_uppercase() { format!("_{}", letter.to_lowercase()) } else { letter.into() }
        };
        self.name.chars().map(spell).collect()
    }

    pub fn fill(&self, caller: &str) -> String {
        let named = caller.replace("RUST_METHOD", &self.rust_name()).replace("METHOD", self.name);
        named.replace("ARGUMENTS", self.arguments).replace("RESULT_FILE", RESULT_FILE)
    }
}
