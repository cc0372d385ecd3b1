//! Writes the JavaScript glue for a wasm file: `bindgen INPUT.wasm OUTPUT_DIR`.
//!
//! This stands in for the wasm-bindgen command line. It shares `Cargo.lock` with the library, so the two versions
//! cannot drift apart, and it builds faster because it leaves out the test runner and its web server.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [input, folder] = arguments.as_slice() else {
        return Err("usage: bindgen INPUT.wasm OUTPUT_DIR".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(input).out_name("glue").web(true)?.typescript(true).omit_default_module_path(true);
    // So that the instance can be replaced after a trap.
    bindgen.reset_state_function(true);
    Ok(bindgen.generate(folder)?)
}
