//! Checking a program, for JavaScript. The page runs the program; the checker chooses inputs and judges outputs.

use js_sys::{Array, Reflect};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::convert::{problem_of, to_js};
use super::problem::fill;
use super::program::source_of;
use crate::check::{self, Options, suspects};
use crate::mistakes::Mistake;
use crate::{Format, task};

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

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
struct Suspects<P> {
    mistakes: Vec<Mistake>,
    could_be: Vec<Mistake>,
    next: Option<TellingBoard<P>>,
}

#[derive(Serialize, Tsify)]
struct TellingBoard<P> {
    problem: P,
    input: String,
}

fn format_of(name: Option<String>) -> Result<Option<Format>, JsValue> {
    Ok(name.map(|name| name.parse()).transpose()?)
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
        let task = format.as_deref().map(task::find).transpose()?;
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

/// The formats that have a judge.
#[wasm_bindgen(js_name = checkFormats, unchecked_return_type = "Format[]")]
pub fn check_formats() -> JsValue {
    to_js(&Vec::from_iter(Format::ALL.iter().filter(|format| format.task().is_some())))
}

/// The known mistakes that would print each of these numbers, and the board that would tell the most next.
#[wasm_bindgen(js_name = suspects, unchecked_return_type = "Suspects<CheckedProblem>")]
pub fn find_suspects(
    #[wasm_bindgen(unchecked_param_type = "Format | null")] format: Option<String>,
    #[wasm_bindgen(unchecked_param_type = "{ problem: object; printed: number }[]")] runs: &Array,
) -> Result<JsValue, JsValue> {
    let mut printed = Vec::new();
    for run in runs.iter() {
        let number = serde_wasm_bindgen::from_value(Reflect::get(&run, &"printed".into())?)?;
        printed.push((problem_of(&Reflect::get(&run, &"problem".into())?)?, number));
    }
    let suspects::Suspects { mistakes, could_be, next } = suspects::suspects(format_of(format)?, &printed);
    let next = next.map(|(problem, input)| TellingBoard { problem: fill(&problem), input });
    Ok(to_js(&Suspects { mistakes, could_be, next }))
}
