//! C, with gcc or clang.

use super::{Built, Tools};

/// What C and C++ share. Outside Linux, the linker decides how large the stack is.
pub const JUDGE_FLAGS: &[&str] = &[
    "-O2",
    "-w",
    "-DONLINE_JUDGE",
    "-DBOJ",
    "-Dscanf_s=scanf",
    "-include",
    "judge.h",
    #[cfg(target_os = "macos")]
    "-Wl,-stack_size,0x20000000",
    #[cfg(windows)]
    "-Wl,--stack,0x20000000",
];

/// Newer compilers refuse what those of the judges let pass, such as `memset` with no `<string.h>`.
const LENIENCE: &[&str] = &[
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-return-mismatch",
];

pub fn build(tools: &mut Tools, file: &str) -> Built {
    let flags = [JUDGE_FLAGS, LENIENCE, &["-std=gnu11", file, "-lm"]].concat();
    let as_c = tools.compile_to_machine_code(&["gcc", "clang", "cc"], &flags);
    // Visual Studio's users write C with a little C++ in it, such as `bool` with no header.
    as_c.or_else(|trouble| super::cpp::build(tools, file).map_err(|_| trouble))
}
