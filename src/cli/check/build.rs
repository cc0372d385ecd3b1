//! From a source file as a student saved it to a command that runs it, with the tools on the PATH.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use super::Trouble;
use super::java::JavaSource;
use super::method::Method;
use super::runner::Runner;
use crate::check::ProgramEnd;

const TIME_LIMIT: Duration = Duration::from_secs(60);

/// For compilers that lack GCC's `bits/stdc++.h`.
const STANDARD_HEADERS: &str = "algorithm array bitset cassert cctype climits cmath cstdint cstdio cstdlib cstring \
    deque fstream functional iomanip iostream iterator limits list map memory numeric queue set sstream stack string \
    tuple unordered_map unordered_set utility vector";

/// Windows has no `/dev/stdin`.
const NODE_PRELOAD: &str = r#"const files = require("fs");
const read = files.readFileSync;
files.readFileSync = (path, ...rest) => read(/^\.?\/?dev\/stdin$/.test(path) ? 0 : path, ...rest);
"#;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    Python,
    Java,
    C,
    Cpp,
    JavaScript,
    Rust,
}

impl Language {
    pub fn of(file: &Path) -> Option<Self> {
        Some(match file.extension()?.to_str()?.to_lowercase().as_str() {
            "py" => Self::Python,
            "java" => Self::Java,
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "js" | "cjs" | "mjs" => Self::JavaScript,
            "rs" => Self::Rust,
            _ => return None,
        })
    }
}

pub struct Build<'a> {
    pub runner: &'a mut Runner,
    pub source: &'a str,
    /// If the source is a method to be called.
    pub method: Option<&'static Method>,
}

type Built = Result<Vec<OsString>, Trouble>;

fn command(words: &[&str]) -> Vec<OsString> {
    words.iter().map(OsString::from).collect()
}

impl Build<'_> {
    pub fn build(mut self, language: Language) -> Built {
        let is_cpp = ["using namespace", "std::", "<iostream>", "bits/stdc++"]
            .iter()
            .any(|sign| self.source.contains(sign));
        match language {
            Language::Python => self.python(),
            Language::Java => self.java(),
            Language::C if !is_cpp => self.c().or_else(|trouble| self.cpp().map_err(|_| trouble)),
            Language::C | Language::Cpp => self.cpp(),
            Language::JavaScript => self.javascript(),
            Language::Rust => self.rust(),
        }
    }

    fn python(&mut self) -> Built {
        const TOOLS: &[&str] = &["python3", "python", "py", "pypy3"];
        // The real path saves the time of a version manager's wrapper on every run.
        let real_path = |tool: &&str| {
            let question = ["-X", "utf8", "-c", "import sys; sys.stdout.write(sys.executable)"];
            let answer = Command::new(tool).args(question).stdin(Stdio::null()).output().ok()?;
            String::from_utf8(answer.stdout).ok().filter(|path| answer.status.success() && !path.is_empty())
        };
        let python = TOOLS.iter().find_map(real_path).ok_or(Trouble::missing("Python", TOOLS))?;
        self.runner.write("program.py", self.source)?;
        crate::watch::PYTHON.iter().try_for_each(|(name, text)| self.runner.write(name, text))?;
        let words = [&python, "-X", "utf8", "bfs_driver.py", "program.py"];
        self.compile("Python", &words[..1], &[&words[1..], &["--compile"]].concat())?;
        Ok(command(&words))
    }

    fn java(&mut self) -> Built {
        let JavaSource { mut text, file_stem, mut main_class } = JavaSource::new(self.source);
        if let Some(method) = self.method {
            let imports = "import java.util.*; import java.util.function.*; import java.util.stream.*; ";
            text = [imports, &text, &method.fill(include_str!("callers/java.txt"))].concat();
            main_class = Some("BfsBoardCaller".into());
        }
        let file = format!("{file_stem}.java");
        self.runner.write(&file, &text)?;
        self.compile(
            "Java",
            &["javac"],
            &["-J-Dfile.encoding=UTF-8", "-encoding", "UTF-8", "-nowarn", &file],
        )?;
        let main_class = main_class.ok_or_else(|| Trouble::Build("No class has a method `main`.".into()))?;
        let quick_start = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];
        Ok(command(
            &[&["java", "-Xss64m", "-Xmx768m"], &quick_start[..], &["-cp", ".", &main_class]].concat(),
        ))
    }

    fn c(&mut self) -> Built {
        let file = self.write_with_caller("c", include_str!("callers/c.txt"))?;
        self.native(
            "C",
            &["gcc", "clang", "cc"],
            &["-std=gnu11", "-O2", "-w", "-DONLINE_JUDGE", "-Dscanf_s=scanf", &file, "-lm"],
        )
    }

    fn cpp(&mut self) -> Built {
        let includes: String =
            STANDARD_HEADERS.split(' ').map(|name| format!("#include <{name}>\n")).collect();
        self.runner.write("spare/bits/stdc++.h", &includes)?;
        let file = self.write_with_caller("cpp", include_str!("callers/cpp.txt"))?;
        let mut compile = |standard| {
            let flags =
                [standard, "-O2", "-w", "-DONLINE_JUDGE", "-Dscanf_s=scanf", "-idirafter", "spare", &file];
            self.native("C++", &["g++", "clang++", "c++"], &flags)
        };
        // Each standard takes names that programs for the one before could use for themselves.
        compile("-std=gnu++17").or_else(|trouble| {
            ["-std=gnu++20", "-std=gnu++14"].into_iter().find_map(|other| compile(other).ok()).ok_or(trouble)
        })
    }

    fn javascript(&mut self) -> Built {
        let is_module =
            self.source.lines().any(|line| line.starts_with("import ") || line.starts_with("export "));
        let file = if is_module { "program.mjs" } else { "program.cjs" };
        let caller = self.method.map(|method| method.fill(include_str!("callers/javascript.txt")));
        self.runner.write(file, &[self.source, &caller.unwrap_or_default()].concat())?;
        self.runner.write("preload.cjs", NODE_PRELOAD)?;
        let node = self.compile("JavaScript", &["node", "nodejs"], &["--check", file])?;
        Ok(command(&[node, "--require", "./preload.cjs", file]))
    }

    fn rust(&mut self) -> Built {
        let mut text = self.source.to_owned();
        if let Some(method) = self.method {
            let declaration = if text.contains("struct Solution") { "" } else { "struct Solution;" };
            let caller = method.fill(include_str!("callers/rust.txt"));
            text = [&text.replace("fn main(", "fn own_main("), &caller, declaration].concat();
        }
        self.runner.write("program.rs", &text)?;
        self.native("Rust", &["rustc"], &["--edition=2021", "-O", "-Awarnings", "program.rs"])
    }

    /// Gives the name of the file to compile.
    fn write_with_caller(&self, extension: &str, caller: &str) -> Result<String, Trouble> {
        let mut file = format!("program.{extension}");
        self.runner.write(&file, self.source)?;
        if let Some(method) = self.method {
            file = format!("caller.{extension}");
            self.runner.write(&file, &method.fill(caller))?;
        }
        Ok(file)
    }

    fn native(&mut self, language: &'static str, compilers: &[&str], flags: &[&str]) -> Built {
        let program = format!("program{EXE_SUFFIX}");
        self.compile(language, compilers, &[flags, &["-o", &program]].concat())?;
        Ok(vec![self.runner.path(program).into()])
    }

    /// Runs the first of the tools that is installed, and says which that was.
    fn compile<'t>(
        &mut self,
        language: &'static str,
        tools: &[&'t str],
        flags: &[&str],
    ) -> Result<&'t str, Trouble> {
        for &tool in tools {
            let run = match self.runner.run(&[&[tool], flags].concat(), "", TIME_LIMIT) {
                Err(error) if error.kind() == ErrorKind::NotFound => continue,
                run => run?,
            };
            return match run.end {
                ProgramEnd::Exited => Ok(tool),
                ProgramEnd::Crashed => Err(Trouble::Build(run.output + &run.errors)),
                _ => Err(Trouble::Build(format!("{tool} was stopped: it took too much time or memory."))),
            };
        }
        Err(Trouble::missing(language, tools))
    }
}
