//! JavaScript, for Node.

use super::{ProgramFiles, Signature, Source, caller};
use crate::program::pattern;

pub fn files(source: &Source, call: Option<&Signature>) -> ProgramFiles {
    let is_module = pattern!(r"(?m)^(import|export)[ {]").is_match(&source.text);
    let name = if is_module { "program.mjs" } else { "program.cjs" };
    let mut preload = include_str!("../support/javascript/stdin.cjs").to_owned();
    let mut text = source.text.clone();
    if let Some(call) = call {
        preload += include_str!("../support/javascript/structures.cjs");
        preload += &caller(include_str!("../support/javascript/caller.cjs"), call);
        let method = &call.method;
        text += &format!(
            "\n;bfsBoardCall(typeof Solution === 'function' && Solution, typeof {method} === 'function' && {method});\n"
        );
    }
    ProgramFiles::starting_at(name, text).with("preload.cjs", preload)
}
