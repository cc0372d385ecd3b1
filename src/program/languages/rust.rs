//! Rust. The compiler infers the types that the caller reads.

use super::{ProgramFiles, Signature, Source, caller};

pub fn files(source: &Source, call: Option<&Signature>) -> ProgramFiles {
    let Some(call) = call else { return ProgramFiles::starting_at("program.rs", &source.text) };
    let arguments = vec!["bfs_board::argument(&mut lines)"; call.parameters.len()].join(", ");
    let template = include_str!("../support/rust/caller.txt").replace("METHOD", &call.rust_name());
    let caller = caller(&template, call).replace("ARGUMENTS", &arguments);
    let declaration = if source.has(&["struct", "Solution"]) { "" } else { "struct Solution;" };
    let text = source.text.replace("fn main(", "fn own_main(");
    ProgramFiles::starting_at("program.rs", [&text, &caller, declaration].concat())
}
