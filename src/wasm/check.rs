//! Checking a program, for JavaScript. The page runs the program; the checker chooses inputs and judges outputs.

use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::convert::to_js;
use super::problem::fill;
use super::program::source_of;
use super::task::task_of;
use crate::check::{self, Options};

#[wasm_bindgen(typescript_custom_section)]
const CHECKED_PROBLEM: &str = "export type CheckedProblem = FilledProblem<[number, number][]>;";

#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
struct CheckOptions {
    /// The id of a built-in task, or the text of a task file.
    format: Option<String>,
    /// The program, by which its task may be recognised.
    source: Option<String>,
    seed: u32,
    time_limit_ms: Option<u32>,
    by_hand: bool,
    every_group: bool,
    /// Inputs of the task to try in place of its tests.
    inputs: Option<Vec<String>>,
}

/// One check of one program.
#[wasm_bindgen]
pub struct Checker(check::Checker);

#[wasm_bindgen]
impl Checker {
    /// Without a task, the first requests find out which one the program is for.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "CheckOptions")] options: JsValue,
    ) -> Result<Self, JsValue> {
        let CheckOptions { format, source, seed, time_limit_ms, by_hand, every_group, inputs } =
            serde_wasm_bindgen::from_value(options)?;
        let task = format.as_deref().map(task_of).transpose()?;
        let inputs = match (&task, inputs) {
            (Some(task), Some(texts)) => {
                Some(texts.iter().map(|text| task.read_pasted(text)).collect::<Result<_, _>>()?)
            }
            _ => None,
        };
        let options = Options { task, seed: seed.into(), time_limit_ms, by_hand, every_group, inputs };
        Ok(Self(check::Checker::new(options, source.as_deref().map(source_of).as_ref())))
    }

    /// The input to run next: the same until it is recorded, and null once the check is over.
    #[wasm_bindgen(js_name = next, unchecked_return_type = "CheckRequest | null")]
    pub fn request(&mut self) -> JsValue {
        to_js(&self.0.next())
    }

    /// Says what the program did with that input.
    pub fn record(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "ProgramRun")] run: JsValue,
    ) -> Result<(), JsValue> {
        self.0.record(serde_wasm_bindgen::from_value(run)?);
        Ok(())
    }

    /// What is known so far.
    #[wasm_bindgen(unchecked_return_type = "CheckReport<CheckedProblem>")]
    pub fn report(&self) -> JsValue {
        to_js(&self.0.report(fill))
    }
}
