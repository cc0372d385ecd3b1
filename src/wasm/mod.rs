//! The bindings: the only code that knows of JavaScript.
//!
//! All boards on a page share one instance, and a panic would ruin it for them all. So arguments that come from
//! users arrive as `JsValue` and are checked, and ticks are clamped.

mod canvas;
#[cfg(feature = "reader")]
mod check;
pub(crate) mod convert;
mod descent;
mod document;
#[cfg(feature = "reader")]
mod exercise;
#[cfg(feature = "reader")]
mod homework;
#[cfg(feature = "reader")]
mod link;
mod problem;
#[cfg(feature = "reader")]
mod program;
mod quiz;
#[cfg(feature = "reader")]
mod reader;
mod run;
mod starts;
#[cfg(feature = "reader")]
mod task;
#[cfg(feature = "reader")]
mod tester;
mod trace;
mod trial;
mod variant;
#[cfg(feature = "reader")]
mod watch;

/// Far less code than the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// A panic ends in a trap, which carries no message. So the message goes to the console first.
#[wasm_bindgen::prelude::wasm_bindgen(start, skip_typescript)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&format!("BFS Board {panic}").into())));
}

// Tsify names a field's type as Rust does, and to the page a plain `Event` is the DOM's.
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const SEARCH_EVENT: &str = "export type SearchEvent = Event;";
