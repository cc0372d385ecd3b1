//! Reasons why a program cannot be judged. They lie in its set-up or in our limits, so they get no failing board.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Language, Signature, Source, pattern};
use crate::check::{ProgramEnd, ProgramRun};

/// What a run did with files, as far as its runner can tell.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct FileUse {
    /// It read neither standard input nor a file that held the input.
    pub input_unread: bool,
    /// A file that it made and wrote to.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string | null"))]
    pub output_file: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum RunObstacle {
    MissingModule {
        name: String,
    },
    MissingFile {
        name: String,
    },
    OutputFile {
        name: String,
    },
    InputUnread,
    NoMain,
    /// The judge calls a function of this name, and the program has none that takes its arguments.
    OtherSignature {
        name: String,
    },
    #[serde(rename = "python-2")]
    Python2,
    /// A browser allows fewer nested calls than a judge does.
    CallDepth,
    /// The page's compiler has no exceptions.
    NoExceptions,
    /// The page's compiler is Clang, and the program needs something that only GCC has.
    GccOnly,
    /// In the page a `long` has 32 bits, and at a judge 64.
    #[cfg(target_arch = "wasm32")]
    ShortLong,
}

impl RunObstacle {
    /// What shows before the program is built. `signature` is that of its task.
    pub fn in_source(source: &Source, signature: Option<&Signature>) -> Option<Self> {
        match signature {
            Some(signature) if source.defines(signature) => return None,
            Some(signature) if !source.reads_input() => {
                return Some(Self::OtherSignature { name: signature.method.clone() });
            }
            _ => {}
        }
        let has_no_main = match source.language {
            Language::Python | Language::JavaScript => {
                source.has(&["class", "Solution"]) && !source.reads_input()
            }
            _ => !source.has(&["main"]),
        };
        has_no_main.then_some(Self::NoMain)
    }

    /// What shows in a run, or in an attempt to compile. `tried` counts the inputs of its task that it has had before.
    pub fn in_run(source: &Source, run: &ProgramRun, files: &FileUse, tried: u32) -> Option<Self> {
        match run.end {
            ProgramEnd::Crashed => Self::in_message(&run.errors),
            // A program that has answered before has a working set-up, and may print nothing by mistake.
            ProgramEnd::Exited if tried == 0 => {
                let is_silent = run.output.trim().is_empty();
                let has_function =
                    source.has(&["def"]) || source.has(&["function"]) || source.has(&["=", ">"]);
                match &files.output_file {
                    _ if files.input_unread && is_silent && has_function => Some(Self::NoMain),
                    _ if files.input_unread => Some(Self::InputUnread),
                    Some(name) if is_silent => Some(Self::OutputFile { name: name.clone() }),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    /// What may be the cause when a program fails in the page, and would not be at its judge.
    #[cfg(target_arch = "wasm32")]
    pub fn behind_failure(source: &Source) -> Option<Self> {
        let words: Vec<&str> = source.words().into_iter().map(|(_, word)| word).collect();
        let mut types = words.split(|word| !["long", "double"].contains(word));
        let is_native = matches!(source.language, Language::C | Language::Cpp);
        (is_native && types.any(|words| words == ["long"])).then_some(Self::ShortLong)
    }

    /// What shows in the message of a crash or of a compiler.
    pub fn in_message(message: &str) -> Option<Self> {
        let name_in = |pattern: &regex_lite::Regex| {
            let groups = pattern.captures(message)?;
            groups.iter().skip(1).flatten().next().map(|name| name.as_str().to_owned())
        };
        let python_2 = pattern!(
            r"(?x) Missing\ parentheses\ in\ call\ to\ 'print' | name\ '(raw_input|xrange)'\ is\ not\ defined
            | No\ module\ named\ '(Queue|c?StringIO)' | has\ no\ attribute\ '(maxint|has_key|iteritems)'"
        );
        let module = pattern!(r"No module named '([^']+)'|Cannot find (?:module|package) '([^']+)'");
        let file = pattern!(
            r"(?x) FileNotFoundError:.*:\ '(.+)' | ENOENT:.*open\ '(.+)'
            | FileNotFoundException:\ (.+?)\ \( | NoSuchFileException:\ (.+)"
        );
        let too_deep = pattern!("Maximum call stack size|too much recursion|Stack overflow \\(used");
        let gcc_only = pattern!(
            r"variable-sized object may not be initialized|undeclared identifier '__\w+'|'(ext|bits|sys)/.*' file not found"
        );
        if python_2.is_match(message) {
            Some(Self::Python2)
        } else if cfg!(target_arch = "wasm32") && too_deep.is_match(message) {
            Some(Self::CallDepth)
        } else if cfg!(target_arch = "wasm32") && message.contains("with exceptions disabled") {
            Some(Self::NoExceptions)
        } else if cfg!(target_arch = "wasm32") && gcc_only.is_match(message) {
            Some(Self::GccOnly)
        } else if message.contains("ReferenceError: _ is not defined") {
            // LeetCode has it under that name.
            Some(Self::MissingModule { name: "lodash".into() })
        } else if let Some(name) = name_in(pattern!(r"BFS Board cannot call (\w+)")) {
            Some(Self::OtherSignature { name })
        } else if let Some(name) = name_in(module) {
            Some(Self::MissingModule { name })
        } else {
            name_in(file).map(|name| Self::MissingFile { name })
        }
    }
}

impl fmt::Display for RunObstacle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::MissingModule { name } => write!(
                f,
                "The program needs the module {name}, which is not here. Files beside the program are not copied."
            ),
            Self::MissingFile { name } => write!(
                f,
                "The program opens {name}, which is not here. Read standard input, as a judge expects, or input.txt."
            ),
            Self::OutputFile { name } => write!(
                f,
                "The program writes to the file {name}, and prints nothing. A judge reads standard output."
            ),
            Self::InputUnread => f.write_str(
                "The program ends without reading its input. Does it still use a sample of its own?",
            ),
            Self::NoMain => f.write_str(
                "Nothing runs the program's functions: it has no main that reads the input and prints the answer.",
            ),
            Self::OtherSignature { name } => write!(
                f,
                "This task's judge calls {name}, and the program has no function of that name that takes its \
                 arguments. It may be for another version of the problem."
            ),
            Self::Python2 => f.write_str("The program is written for Python 2. Only Python 3 is run here."),
            Self::CallDepth => f.write_str("The program nests more calls than a browser allows."),
            Self::NoExceptions => f.write_str("The program uses exceptions, which this compiler lacks."),
            Self::GccOnly => f.write_str("The program uses something that only GCC has."),
            #[cfg(target_arch = "wasm32")]
            Self::ShortLong => f.write_str("The program uses long, which has only 32 bits here."),
        }
    }
}
