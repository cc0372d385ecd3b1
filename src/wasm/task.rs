//! Tasks for JavaScript. An argument called `task` is the id of a built-in task, or the text of a task file.

use std::sync::Arc;

use js_sys::Reflect;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::convert::{js_error, to_js};
use super::problem::fill;
use crate::task::{self, InputError, Task, TaskError, TaskIdea, TaskPicture, TaskText};

const USUAL_COMMENT: &str = "Your search goes here.";

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
struct TaskInfo {
    id: String,
    judge: String,
    idea: TaskIdea,
    level: u8,
    title: TaskText,
    /// Plain text. A blank line parts paragraphs, and backticks mark code.
    statement: TaskText,
    examples: Vec<TaskExample>,
    /// For a function, as Java would declare it.
    signature: Option<String>,
    several_answers: bool,
    /// The number of the first row, column or node.
    counts_from: i32,
    toml: String,
}

#[derive(Serialize, Tsify)]
struct TaskExample {
    input: String,
    output: String,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
struct SolvedInput<P> {
    /// The input as a program must get it.
    input: String,
    arguments: Option<String>,
    output: String,
    cases: Vec<SolvedCase<P>>,
    /// The first limit or promise that the input breaks, in English.
    outside_limits: Option<String>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct SolvedCase<P> {
    expected: String,
    picture: Option<TaskPicture<P>>,
}

fn refusal(code: &str, message: &str, facts: &impl Serialize) -> JsValue {
    let thrown = js_error(message, facts);
    // Setting a property of our own error cannot fail.
    let _ = Reflect::set(&thrown, &"code".into(), &code.into());
    thrown
}

impl From<TaskError> for JsValue {
    fn from(error: TaskError) -> Self {
        refusal("bad-task", &error.to_string(), &error)
    }
}

impl From<InputError> for JsValue {
    fn from(error: InputError) -> Self {
        refusal("bad-input", &error.to_string(), &error)
    }
}

pub(super) fn task_of(task: &str) -> Result<Arc<Task>, JsValue> {
    let code = if task::is_toml(task) { "bad-task" } else { "bad-choice" };
    task::find(task).map_err(|error| refusal(code, &error.to_string(), &error))
}

fn info_of(task: &Arc<Task>) -> TaskInfo {
    let example = |cases: task::Input| TaskExample { input: task.write(&cases), output: task.solve(&cases) };
    TaskInfo {
        id: task.id.clone(),
        judge: task.judge.clone(),
        idea: task.idea,
        level: task.level,
        title: task.title.clone(),
        statement: task.statement.clone(),
        examples: task.example_inputs().into_iter().map(example).collect(),
        signature: task.signature.as_ref().map(ToString::to_string),
        several_answers: task.has_several_answers(),
        counts_from: task.counts_from(),
        toml: task.toml.clone(),
    }
}

/// The built-in tasks: by idea, the easiest first.
#[wasm_bindgen(unchecked_return_type = "TaskInfo[]")]
pub fn tasks() -> JsValue {
    to_js(&Vec::from_iter(task::all().into_iter().map(info_of)))
}

/// Like every function that takes a task, it throws a `TaskError`: `bad-task` for a file, `bad-choice` for an id.
#[wasm_bindgen(js_name = describeTask, unchecked_return_type = "TaskInfo")]
pub fn describe_task(task: &str) -> Result<JsValue, JsValue> {
    Ok(to_js(&info_of(&task_of(task)?)))
}

/// A program that only reads the input, with this comment where the student goes on. Null for Rust.
#[wasm_bindgen(unchecked_return_type = "string | null")]
pub fn starter(
    task: &str,
    #[wasm_bindgen(unchecked_param_type = "Language")] language: &str,
    comment: Option<String>,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&task_of(task)?.starter(language.parse()?, comment.as_deref().unwrap_or(USUAL_COMMENT))))
}

/// Throws an `InputError` with the code `bad-input` if the text is no input of the task.
#[wasm_bindgen(js_name = solveTask, unchecked_return_type = "SolvedInput<CheckedProblem>")]
pub fn solve_task(task: &str, input: &str) -> Result<JsValue, JsValue> {
    let task = task_of(task)?;
    let cases = task.read_pasted(input)?;
    let solve = |case: &task::AnyCase| SolvedCase {
        expected: task.answer(case.as_ref()).text,
        picture: task.picture(case.as_ref()).map(|picture| picture.present(fill)),
    };
    let solved = Vec::from_iter(cases.iter().map(solve));
    Ok(to_js(&SolvedInput {
        input: task.write(&cases),
        arguments: task.arguments(&cases),
        output: solved.iter().map(|case| format!("{}\n", case.expected)).collect(),
        cases: solved,
        outside_limits: task.breach_of_input(&cases),
    }))
}

/// Every input of a check with its answer, in order.
#[wasm_bindgen(js_name = taskTests, unchecked_return_type = "TaskTest[]")]
pub fn task_tests(task: &str) -> Result<JsValue, JsValue> {
    Ok(to_js(&Vec::from_iter(task_of(task)?.tests(0))))
}
