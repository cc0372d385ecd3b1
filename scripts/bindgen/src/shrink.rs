//! Savings that neither stable Rust nor wasm-opt can make.

use wasm_bindgen_cli_support::Output;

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
pub fn trap_on_panic(output: &mut Output) {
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

/// Numbers the imports, whose names end in hashes that do not compress. Returns each old name with its new one.
pub fn shorten_imports(output: &mut Output) -> Vec<(String, String)> {
    let hashed = output.wasm_mut().imports.iter_mut().filter(|import| import.name.starts_with("__wbg_"));
    hashed
        .enumerate()
        .map(|(index, import)| {
            let short = format!("i{index}");
            (std::mem::replace(&mut import.name, short.clone()), short)
        })
        .collect()
}
