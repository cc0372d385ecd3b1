//! Seeded boards for JavaScript.

use js_sys::JsString;
use wasm_bindgen::prelude::*;

use super::convert::{js_error, to_js};
use super::problem::fill_as_text;
use crate::exercise::twist::Twist;
use crate::exercise::{Boards, Criteria, Unmet};

impl From<Unmet> for JsValue {
    fn from(unmet: Unmet) -> Self {
        match unmet {
            Unmet::BadValue(error) => error.into(),
            unmet => js_error(&unmet.to_string(), &unmet),
        }
    }
}

/// The browser knows Unicode's tables, so the module need not carry them.
pub(super) fn normalized(seed: &str) -> String {
    JsString::from(seed).normalize("NFKC").into()
}

/// The boards of one set of criteria, one at a time, so that a page can show progress. A refusal has the fields of `Unmet`.
#[wasm_bindgen]
pub struct SeededBoards(Boards);

#[wasm_bindgen]
impl SeededBoards {
    /// Refuses criteria that cannot be met.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Criteria")] criteria: JsValue,
    ) -> Result<Self, JsValue> {
        let criteria: Criteria = serde_wasm_bindgen::from_value(criteria)?;
        Ok(Self(Boards::new(&Criteria { seed: normalized(&criteria.seed), ..criteria })?))
    }

    /// A board that differs from all before it.
    #[wasm_bindgen(unchecked_return_type = "FilledProblem<string>")]
    #[wasm_bindgen(js_name = nextBoard)]
    pub fn next_board(&mut self) -> Result<JsValue, JsValue> {
        Ok(to_js(&fill_as_text(&self.0.next_board()?)))
    }
}

/// The twists that a kind of board can have.
#[wasm_bindgen(js_name = twistsOf, unchecked_return_type = "Twist[]")]
pub fn twists_of(
    #[wasm_bindgen(unchecked_param_type = "BoardName")] board: &str,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&Twist::of(board.parse()?)))
}
