//! The keys of a document, and its view, for JavaScript.

use js_sys::{Object, Reflect};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::convert::{text_of, to_js};
use crate::Position;
use crate::document::Surface;
use crate::document::view::{self, View};
use crate::problem::fields;

#[derive(Serialize, Tsify)]
struct DocumentKeys {
    problem: &'static [&'static str],
    view: &'static [&'static str],
}

/// The build calls this, since an element must name its attributes before the module has started.
#[wasm_bindgen(js_name = documentKeys, unchecked_return_type = "DocumentKeys")]
pub fn document_keys() -> JsValue {
    to_js(&DocumentKeys { problem: fields::KEYS, view: view::KEYS })
}

/// Checks the view attributes among the keys of an object.
#[wasm_bindgen(js_name = checkView, unchecked_return_type = "View")]
pub fn check_view(attributes: &Object) -> Result<JsValue, JsValue> {
    let mut pairs = Vec::new();
    for &key in view::KEYS {
        let value = Reflect::get(attributes, &key.into())?;
        if !value.is_undefined() {
            pairs.push((key.to_owned(), text_of(&value)));
        }
    }
    Ok(to_js(&View::read(&pairs, Surface::Embed)?))
}

/// Checks a position that is written like `layer:2`.
#[wasm_bindgen(js_name = readPosition, unchecked_return_type = "Position")]
pub fn read_position(text: &JsValue) -> Result<JsValue, JsValue> {
    Ok(to_js(&text_of(text).parse::<Position>()?))
}
