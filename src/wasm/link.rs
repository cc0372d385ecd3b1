//! Links for the page. The embeddable script has no address to read or write.

use wasm_bindgen::prelude::*;

use super::convert::{problem_of, to_js};
use crate::link::Link;
use crate::problem::fields;

/// A problem as attributes.
#[wasm_bindgen(js_name = spellProblem, unchecked_return_type = "[string, string][]")]
pub fn spell_problem(problem: &JsValue) -> Result<JsValue, JsValue> {
    Ok(to_js(&fields::spell(&problem_of(problem)?)))
}

/// Sorts the keys of a link, and checks its version.
#[wasm_bindgen(js_name = readLink, unchecked_return_type = "Link")]
pub fn read_link(text: &str) -> Result<JsValue, JsValue> {
    Ok(to_js(&Link::read(text)?))
}
