//! JavaScript, with Node.

use super::{Built, Tools, command};
use crate::cli::check::resources;

/// As BOJ allows.
const MOST_STACK_KIB: u64 = 65_536;

pub fn build(tools: &mut Tools, file: &str) -> Built {
    let node = tools.compile(&["node", "nodejs"], &["--check", file])?;
    // Node must notice its limit before the system does.
    let stack = format!("--stack-size={}", (resources::stack_bytes() / 1024 * 9 / 10).min(MOST_STACK_KIB));
    Ok(command(&[node, &stack, "--require", "./preload.cjs", file]))
}
