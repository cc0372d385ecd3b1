//! Links for the page. The embeddable script has no address to read or write.

use serde::Serialize;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

use super::convert::{problem_of, to_js};
use super::problem::{FilledProblem, SquaresAs, fill_as_text};
use crate::document::link::{self, Link};
use crate::document::repair::{self, Repair};
use crate::document::view::View;
use crate::document::{Document, Surface};
use crate::problem::fields;

#[derive(Serialize)]
struct LinkContents {
    problem: FilledProblem<SquaresAs>,
    view: View,
    surface: Surface,
    ignored: Vec<String>,
    repairs: Vec<Repair>,
}

/// Checks all that a link says.
#[wasm_bindgen(
    js_name = readLink,
    unchecked_return_type = "{ problem: FilledProblem<string>; view: View; surface: Surface; ignored: string[]; repairs: Repair[] }"
)]
pub fn read_link(text: &str) -> Result<JsValue, JsValue> {
    let Link { document: Document { problem, view }, surface, ignored, repairs, .. } = Link::read(text)?;
    Ok(to_js(&LinkContents { problem: fill_as_text(&problem), view, surface, ignored, repairs }))
}

/// Whether the part of an address after `?` is a link that has lost its `#`.
#[wasm_bindgen(js_name = isLinkInQuery)]
pub fn is_link_in_query(query: &str) -> bool {
    repair::is_link_in_query(query)
}

/// A problem as attributes.
#[wasm_bindgen(js_name = spellProblem, unchecked_return_type = "[string, string][]")]
pub fn spell_problem(problem: &JsValue) -> Result<JsValue, JsValue> {
    Ok(to_js(&fields::spell(&problem_of(problem)?)))
}

/// A view as attributes, without those that a surface has anyway.
#[wasm_bindgen(js_name = spellView, unchecked_return_type = "[string, string][]")]
pub fn spell_view(
    #[wasm_bindgen(unchecked_param_type = "View")] view: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Surface")] surface: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&from_value::<View>(view)?.spell(from_value(surface)?)))
}

/// The part of a link that follows `#`.
#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(
    #[wasm_bindgen(unchecked_param_type = "[string, string][]")] attributes: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Surface")] surface: JsValue,
) -> Result<String, JsValue> {
    Ok(link::write(&from_value::<Vec<(String, String)>>(attributes)?, from_value(surface)?))
}
