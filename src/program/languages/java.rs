//! Java, whatever its classes and its package are called.

use super::{Language, ProgramFiles, Signature, Source, caller};
use crate::program::source::is_of_a_name;

/// What LeetCode imports unasked.
pub const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
    import java.math.*; import javafx.util.*; ";
pub const PAIR: &str = include_str!("../support/java/Pair.java");

/// For `java`: a quick start, and a judge's stack, memory and properties.
pub const OPTIONS: &[&str] = &[
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-Xss256m",
    "-Xmx768m",
    "-DONLINE_JUDGE=true",
    "-DBOJ=1",
    "-Dfile.encoding=UTF-8",
];

pub fn caller_of(call: &Signature) -> String {
    caller(include_str!("../support/java/BfsBoardCaller.java"), call)
}

pub fn files(source: &Source, call: Option<&Signature>) -> ProgramFiles {
    let source = with_ascii_class_names(&without_package(source));
    let classes = Classes::of(&source);
    let name = format!("{}.java", classes.public.unwrap_or("Main"));
    let imports = if call.is_some() { IMPORTS } else { "" };
    let mut program = ProgramFiles::starting_at(&name, [imports, &source.text].concat());
    program.entry = vec![classes.main.unwrap_or("Main".into())];
    if let Some(call) = call {
        program.entry = vec!["BfsBoardCaller".into()];
        program = program.with("BfsBoardCaller.java", caller_of(call)).with("javafx/util/Pair.java", PAIR);
    }
    program
}

struct Classes<'a> {
    /// Its file must have its name.
    public: Option<&'a str>,
    main: Option<String>,
}

impl<'a> Classes<'a> {
    fn of(source: &'a Source) -> Self {
        let mut classes = Self { public: None, main: None };
        // For each open brace, the class that it opens.
        let mut open: Vec<Option<&str>> = Vec::new();
        let mut declared = None;
        let mut is_public = false;
        for pair in source.words().windows(2) {
            match (pair[0].1, pair[1].1) {
                ("public", _) => is_public = true,
                (keyword, name) if declares(keyword, name) => {
                    declared = Some(name);
                    if is_public && open.is_empty() {
                        classes.public.get_or_insert(name);
                    }
                }
                ("{", _) => open.push(declared.take()),
                ("}", _) => {
                    is_public = false;
                    open.pop();
                }
                ("void", "main") if classes.main.is_none() => {
                    classes.main = Some(open.iter().flatten().copied().collect::<Vec<_>>().join("$"));
                }
                _ => {}
            }
        }
        classes
    }
}

fn declares(keyword: &str, name: &str) -> bool {
    ["class", "interface", "enum", "record"].contains(&keyword) && name.starts_with(is_of_a_name)
}

fn without_package(source: &Source) -> Source {
    let mut text = source.text.clone();
    if let [(start, "package"), rest @ ..] = &source.words()[..]
        && let Some((end, _)) = rest.iter().find(|word| word.1 == ";")
    {
        text.replace_range(start..=end, &"\n".repeat(source.text[*start..*end].matches('\n').count()));
    }
    Source { text, language: Language::Java }
}

/// A class becomes a file, and Java cannot name a file in Korean unless the system's language allows it.
fn with_ascii_class_names(source: &Source) -> Source {
    let words = source.words();
    let declarations = words.windows(2).filter(|pair| declares(pair[0].1, pair[1].1));
    let names: Vec<_> = declarations.map(|pair| pair[1].1).filter(|name| !name.is_ascii()).collect();
    let mut text = source.text.clone();
    for &(start, word) in words.iter().rev() {
        if let Some(index) = names.iter().position(|name| *name == word) {
            text.replace_range(start..start + word.len(), &format!("YourClass{}", index + 1));
        }
    }
    Source { text, language: Language::Java }
}
