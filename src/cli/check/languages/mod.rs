//! For each language, from a program's files to a command that runs it, with the tools on the PATH.

mod c;
mod cpp;
mod java;
mod javascript;
mod python;
mod rust;

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::io::ErrorKind;
use std::time::Duration;

use super::Trouble;
use super::runner::Runner;
use crate::check::ProgramEnd;
use crate::program::Language;
use crate::program::languages::ProgramFiles;

const TIME_LIMIT: Duration = Duration::from_secs(60);

type Built = Result<Vec<OsString>, Trouble>;

pub fn build(runner: &mut Runner, language: Language, program: &ProgramFiles) -> Built {
    runner.folder.clear()?;
    for (name, text) in &program.files {
        runner.folder.write(name, text)?;
    }
    let mut tools = Tools { runner, language };
    let entry = &program.entry[0];
    let built = match language {
        Language::Python => python::build(&mut tools, program),
        Language::Java => java::build(&mut tools, program),
        Language::C => c::build(&mut tools, entry),
        Language::Cpp => cpp::build(&mut tools, entry),
        Language::JavaScript => javascript::build(&mut tools, entry),
        Language::Rust => rust::build(&mut tools, entry),
    };
    runner.folder.keep_all();
    built
}

struct Tools<'a> {
    runner: &'a mut Runner,
    language: Language,
}

impl Tools<'_> {
    /// Runs the first of the tools that is installed, and says which that was.
    fn compile<'t>(&mut self, tools: &[&'t str], flags: &[&str]) -> Result<&'t str, Trouble> {
        for &tool in tools {
            let run = match self.runner.run_tool(&[&[tool], flags].concat(), TIME_LIMIT) {
                Err(error) if error.kind() == ErrorKind::NotFound => continue,
                run => run?,
            };
            match run.end {
                ProgramEnd::Exited => return Ok(tool),
                ProgramEnd::Crashed if is_a_stub(&run.errors) => {}
                ProgramEnd::Crashed => return Err(Trouble::Build(run.output + &run.errors)),
                _ => {
                    return Err(Trouble::Build(format!(
                        "{tool} was stopped: it took too much time or memory."
                    )));
                }
            }
        }
        Err(self.missing(tools))
    }

    fn compile_to_machine_code(&mut self, compilers: &[&str], flags: &[&str]) -> Built {
        let program = format!("program{EXE_SUFFIX}");
        self.compile(compilers, &[flags, &["-o", &program]].concat())?;
        Ok(vec![self.runner.folder.path(program).into()])
    }

    fn missing(&self, tools: &[&str]) -> Trouble {
        Trouble::MissingTool { language: self.language.name(), tools: tools.join(" or ") }
    }
}

/// macOS has a `javac` and a `gcc` that only say that they are not installed.
fn is_a_stub(message: &str) -> bool {
    ["Unable to locate a Java Runtime", "No Java runtime present", "xcode-select: ", "xcrun: error"]
        .iter()
        .any(|words| message.contains(words))
}

fn command(words: &[&str]) -> Vec<OsString> {
    words.iter().map(OsString::from).collect()
}
