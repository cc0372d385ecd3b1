//! Homework and its receipts for JavaScript. A student's work crosses the boundary as plain data.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::convert::{js_error, problem_of, square_of, to_js};
use super::exercise::normalized;
use super::problem::{FilledProblem, SquaresAs, fill_as_text};
use crate::Square;
use crate::exercise::homework::{self, HomeworkFault, Work, receipt, seal};
use crate::quiz::{Grade, Question, Response};

impl From<HomeworkFault> for JsValue {
    fn from(fault: HomeworkFault) -> Self {
        match fault {
            HomeworkFault::Unmet(unmet) => unmet.into(),
            fault => js_error(&fault.to_string(), &fault),
        }
    }
}

/// One student's board and questions, and a marked answer for each question that has one.
#[derive(Serialize, Tsify)]
struct StudentWork {
    name: String,
    #[tsify(type = "FilledProblem<string>")]
    problem: FilledProblem<SquaresAs>,
    questions: Vec<Question>,
    answers: Vec<MarkedAnswer>,
    receipt: String,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct MarkedAnswer {
    squares: Vec<Square>,
    enqueued: Option<bool>,
    distance: Option<u32>,
    grade: Grade,
}

fn work_to_js(work: Work) -> JsValue {
    let marked = |(Response { squares, enqueued, distance }, grade)| MarkedAnswer {
        squares,
        enqueued,
        distance,
        grade,
    };
    to_js(&StudentWork {
        problem: fill_as_text(&work.recording.problem),
        answers: work.marks().map(marked).collect(),
        receipt: work.receipt.to_string(),
        name: work.receipt.name,
        questions: work.questions,
    })
}

/// The homework of one link. A refusal has the fields of `HomeworkFault` or of `Unmet`.
#[wasm_bindgen]
pub struct Homework(homework::Homework);

#[wasm_bindgen]
impl Homework {
    /// Reads a link.
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str) -> Result<Self, JsValue> {
        Ok(Self(homework::Homework::read(link)?))
    }

    /// Sets new homework.
    pub fn set(#[wasm_bindgen(unchecked_param_type = "Terms")] terms: JsValue) -> Result<Self, JsValue> {
        Ok(Self(homework::Homework::set(serde_wasm_bindgen::from_value(terms)?)?))
    }

    /// What the teacher set.
    #[wasm_bindgen(getter, unchecked_return_type = "Terms")]
    pub fn terms(&self) -> JsValue {
        to_js(&self.0.terms)
    }

    /// The part of a link that follows `#`.
    #[wasm_bindgen(getter)]
    pub fn link(&self) -> String {
        self.0.link()
    }

    /// The same for all links whose receipts fit each other.
    #[wasm_bindgen(getter)]
    pub fn id(&self) -> u32 {
        self.0.id()
    }

    /// A student's work before the first answer.
    #[wasm_bindgen(unchecked_return_type = "StudentWork")]
    pub fn begin(&mut self, name: &str) -> Result<JsValue, JsValue> {
        Ok(work_to_js(self.0.begin(&normalized(name))?))
    }

    /// The work that a receipt stands for, marked afresh.
    #[wasm_bindgen(unchecked_return_type = "StudentWork")]
    pub fn mark(&mut self, receipt: &str) -> Result<JsValue, JsValue> {
        Ok(work_to_js(self.0.resume(receipt)?))
    }

    /// The work of a receipt, with its first open question answered.
    #[wasm_bindgen(unchecked_return_type = "StudentWork")]
    pub fn answer(
        &mut self,
        receipt: &str,
        #[wasm_bindgen(unchecked_param_type = "Square[]")] squares: Vec<JsValue>,
        enqueued: Option<bool>,
        distance: Option<f64>,
    ) -> Result<JsValue, JsValue> {
        let mut work = self.0.resume(receipt)?;
        let squares = squares.iter().filter_map(square_of).collect();
        // The cast clamps, where a `u32` argument would wrap a huge guess round to a small one.
        work.answer(&Response { squares, enqueued, distance: distance.map(|guess| guess as u32) });
        Ok(work_to_js(work))
    }
}

/// All that looks like a receipt in a text.
#[wasm_bindgen(js_name = findReceipts, unchecked_return_type = "FoundReceipt[]")]
pub fn find_receipts(text: &str) -> JsValue {
    to_js(&receipt::find_all(text))
}

/// Names with the same key are one student's, and get the same board.
#[wasm_bindgen(js_name = nameKey)]
pub fn name_key(name: &str) -> String {
    homework::name_key(&normalized(name))
}

/// Four letters that match a worksheet with its key.
#[wasm_bindgen(js_name = boardCode)]
pub fn board_code(problem: &JsValue) -> Result<String, JsValue> {
    Ok(seal::short_code(&problem_of(problem)?.to_string()))
}
