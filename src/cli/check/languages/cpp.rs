//! C++, with g++ or clang++.

use super::c::JUDGE_FLAGS;
use super::{Built, Tools};

pub fn build(tools: &mut Tools, file: &str) -> Built {
    let mut compile = |standard| {
        let flags = [JUDGE_FLAGS, &[standard, "-idirafter", "spare", file]].concat();
        tools.compile_to_machine_code(&["g++", "clang++", "c++"], &flags)
    };
    // Each standard takes names that programs for the one before could use for themselves.
    compile("-std=gnu++17").or_else(|trouble| {
        ["-std=gnu++14", "-std=gnu++20"].into_iter().find_map(|other| compile(other).ok()).ok_or(trouble)
    })
}
