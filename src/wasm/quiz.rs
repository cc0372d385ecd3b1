//! Questions about a recording, and their grading, for JavaScript.

use wasm_bindgen::prelude::*;

use super::convert::{square_of, text_of, to_js};
use super::run::Run;
use crate::quiz::{Question, Response, ask, walk};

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

    /// The legal moves from a square.
    #[wasm_bindgen(js_name = movesFrom, unchecked_return_type = "SearchEvent[]")]
    pub fn moves_from(&self, square: &JsValue) -> JsValue {
        let moves = square_of(square).map(|square| walk::moves_from(self.recording.board(), square));
        to_js(&moves.unwrap_or_default())
    }

    /// How many moves more than the fewest a walk takes, if it is a legal one from a start to the target.
    pub fn detour(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Square[]")] squares: Vec<JsValue>,
    ) -> Option<u32> {
        walk::detour(&mut self.recording, &squares.iter().filter_map(square_of).collect::<Vec<_>>())
    }
}
