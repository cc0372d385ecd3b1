//! The Java tester and its report, for JavaScript.

use wasm_bindgen::prelude::*;

use super::convert::to_js;
use super::problem::fill;
use crate::check::tester::{self, TesterReport};
use crate::task;

/// The text of `BfsBoardTester.java` for a task, which is given by its id or as its file.
#[wasm_bindgen(js_name = javaTester)]
pub fn java_tester(task: &str) -> Result<String, JsValue> {
    Ok(tester::source_of(task::find(task)?.as_ref()))
}

/// Whether a text begins as the tester's report does.
#[wasm_bindgen(js_name = isTesterReport)]
pub fn is_tester_report(text: &str) -> bool {
    tester::is_report(text)
}

/// Null if the report is cut off or damaged.
#[wasm_bindgen(js_name = readTesterReport, unchecked_return_type = "TesterReport<CheckedProblem> | null")]
pub fn read_tester_report(text: &str) -> JsValue {
    to_js(&TesterReport::read(text, fill))
}
