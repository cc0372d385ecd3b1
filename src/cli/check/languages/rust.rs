//! Rust, with no crates.

use super::{Built, Tools};

const STACK: &[&str] = &[
    #[cfg(target_os = "macos")]
    "-Clink-arg=-Wl,-stack_size,0x20000000",
    #[cfg(all(windows, target_env = "msvc"))]
    "-Clink-arg=/STACK:0x20000000",
];

pub fn build(tools: &mut Tools, file: &str) -> Built {
    tools
        .compile_to_machine_code(&["rustc"], &[STACK, &["--edition=2021", "-O", "-Awarnings", file]].concat())
}
