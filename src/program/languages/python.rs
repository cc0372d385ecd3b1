//! Python. A script needs nothing of ours.

use super::{ProgramFiles, Signature, Source};

pub fn files(source: &Source, call: Option<&Signature>) -> ProgramFiles {
    // The text is saved as UTF-8, whatever encoding its first lines name.
    let declaration = crate::program::pattern!(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[\w.-]+");
    let mut program = ProgramFiles::starting_at("program.py", declaration.replace(&source.text, "${1}utf-8"));
    for (name, text) in crate::watch::PYTHON {
        program = program.with(name, text);
    }
    if let Some(call) = call {
        program.entry = vec!["bfs_driver.py".into(), "program.py".into(), call.method.clone()];
    }
    program
}
