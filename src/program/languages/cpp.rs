//! C++. Its compiler is to look in `spare/` after its own headers, and to include `judge.h` first.

use super::{ProgramFiles, Signature, Source, caller};
use crate::program::Type;

pub fn files(source: &Source, call: Option<&Signature>) -> ProgramFiles {
    let program = match call {
        Some(call) => {
            ProgramFiles::starting_at("caller.cpp", caller_of(source, call)).with("program.cpp", &source.text)
        }
        None => ProgramFiles::starting_at("program.cpp", &source.text),
    };
    // C++14 took `gets` away, and judges still have it.
    let prelude = if source.has(&["gets", "("]) { "extern \"C\" char* gets(char*);\n" } else { "" };
    program.with("judge.h", prelude).with("spare/bits/stdc++.h", include_str!("../support/cpp/standard.h"))
}

fn caller_of(source: &Source, call: &Signature) -> String {
    let mut declarations = String::new();
    let mut arguments = Vec::new();
    for (index, parameter) in call.parameters.iter().enumerate() {
        let kind = match parameter.kind.item() {
            Some(item) => format!("bfs_board::Array<{}>", spelled(item)),
            None => spelled(&parameter.kind),
        };
        declarations += &format!("{kind} argument{index}; bfs_board::read(argument{index}); ");
        arguments.push(format!("argument{index}"));
    }
    let receiver = if source.has(&["Solution"]) { "(new Solution())->" } else { "::" };
    caller(include_str!("../support/cpp/caller.cpp"), call)
        .replace("DECLARATIONS;", &declarations)
        .replace("RECEIVER ", receiver)
        .replace("ARGUMENTS", &arguments.join(", "))
}

fn spelled(kind: &Type) -> String {
    match kind {
        Type::Int => "int".into(),
        Type::Char => "char".into(),
        Type::String => "std::string".into(),
        Type::Array(item) | Type::List(item) => format!("std::vector<{}>", spelled(item)),
    }
}
