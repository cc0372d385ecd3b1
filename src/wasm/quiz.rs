//! Questions about a recording, and their grading, for JavaScript.

use wasm_bindgen::prelude::*;

use super::convert::{square_of, text_of, to_js};
use super::run::Run;
use crate::quiz::{Question, Response, ask};

impl Run {
    fn question_at(&self, tick: u32, kind: &JsValue) -> Result<Option<Question>, JsValue> {
        Ok(ask(&self.recording, tick, text_of(kind).parse()?))
    }
}

#[wasm_bindgen]
impl Run {
    /// The first question of a kind at or after a tick. There is none until the recording is complete.
    #[wasm_bindgen(unchecked_return_type = "Question | null")]
    pub fn question(
        &self,
        tick: u32,
        #[wasm_bindgen(unchecked_param_type = "QuizKind")] kind: &JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.question_at(tick, kind)?))
    }

    /// Grades a response to the question that `question` gives for this tick and kind.
    #[wasm_bindgen(unchecked_return_type = "Grade | null")]
    pub fn grade(
        &self,
        tick: u32,
        #[wasm_bindgen(unchecked_param_type = "QuizKind")] kind: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Square[]")] squares: Vec<JsValue>,
        enqueued: Option<bool>,
        distance: Option<f64>,
    ) -> Result<JsValue, JsValue> {
        let squares = squares.iter().filter_map(square_of).collect();
        // The cast clamps, where a `u32` argument would wrap a huge guess round to a small one.
        let response = Response { squares, enqueued, distance: distance.map(|guess| guess as u32) };
        Ok(to_js(&self.question_at(tick, kind)?.map(|question| question.grade(&self.recording, &response))))
    }
}
