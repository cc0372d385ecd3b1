//! Writes the JavaScript glue for a wasm file: `bindgen INPUT.wasm OUTPUT_DIR`.
//!
//! This stands in for the wasm-bindgen command line. It shares `Cargo.lock` with the library, so the two versions
//! cannot drift apart, and it builds faster because it leaves out the test runner and its web server.

use wasm_bindgen_cli_support::{Bindgen, Output};

/// The standard library's ways into a panic. None of them returns.
const PANICS: &[&str] = &[
    "::panicking::panic_fmt",
    "::panicking::panic",
    "::panicking::panic_bounds_check",
    "::panic_const_div_by_zero",
    "::panic_const_rem_by_zero",
    "::option::unwrap_failed",
    "::option::expect_failed",
    "::result::unwrap_failed",
    "::slice_index_fail",
    "::slice_error_fail",
];

/// A panic in wasm formats a message that nobody can see, then traps. Trapping at once keeps every check and lets
/// wasm-opt drop the formatting, as the unstable `panic = "immediate-abort"` would.
fn trap_on_panic(output: &mut Output) {
    let functions = &mut output.wasm_mut().funcs;
    let is_panic = |name: &str| {
        let name = name.rsplit_once("::h").map_or(name, |(name, _hash)| name);
        name.starts_with("core") && PANICS.iter().any(|end| name.ends_with(end))
    };
    for function in functions.iter_mut().filter(|function| function.name.as_deref().is_some_and(is_panic)) {
        let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
        body.instrs_mut().clear();
        body.unreachable();
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [input, folder] = arguments.as_slice() else {
        return Err("usage: bindgen INPUT.wasm OUTPUT_DIR".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(input).out_name("glue").web(true)?.typescript(true).omit_default_module_path(true);
    let mut output = bindgen.generate_output()?;
    trap_on_panic(&mut output);
    Ok(output.emit(folder)?)
}
