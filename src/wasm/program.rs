//! What is true of a program, for JavaScript.

use wasm_bindgen::prelude::*;

use super::convert::to_js;
use crate::program::languages::ProgramFiles;
use crate::program::{self, Language, RunObstacle, Signature, Source};

/// The language of a pasted text; null if it is no program.
#[wasm_bindgen(js_name = languageOf, unchecked_return_type = "Language | null")]
pub fn language_of(text: &str) -> JsValue {
    to_js(&Language::of_text(text))
}

/// The language that a file's name says.
#[wasm_bindgen(js_name = languageOfFile, unchecked_return_type = "Language | null")]
pub fn language_of_file(name: &str) -> JsValue {
    to_js(&Language::of_file(name))
}

/// Whether a text is the `push` and `pop` lines of a search.
#[wasm_bindgen(js_name = isLog)]
pub fn is_log(text: &str) -> bool {
    program::is_log(text)
}

/// The program's own line in the message of an error.
#[wasm_bindgen(js_name = lineOfError, unchecked_return_type = "number | null")]
pub fn line_of_error(message: &str) -> JsValue {
    to_js(&program::line_of_error(message))
}

/// The run on `input` that a terminal's text tells of.
#[wasm_bindgen(js_name = runInTerminal, unchecked_return_type = "ProgramRun")]
pub fn run_in_terminal(
    text: &str,
    input: &str,
    #[wasm_bindgen(unchecked_param_type = "ProgramEnd")] end: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&program::run_in_terminal(text, input, serde_wasm_bindgen::from_value(end)?)))
}

pub(super) fn source_of(text: &str) -> Source {
    Source::new(text, Language::of_text(text).unwrap_or(Language::Python))
}

fn signature_of(text: Option<String>) -> Result<Option<Signature>, String> {
    text.map(|text| text.parse()).transpose()
}

/// The files in the program's folder that must hold the input too.
#[wasm_bindgen(js_name = inputFiles)]
pub fn input_files(source: &str) -> Vec<String> {
    source_of(source).input_files()
}

/// Why the program cannot be judged on a task with this signature, or with none, as far as its text shows.
#[wasm_bindgen(js_name = obstacleInSource, unchecked_return_type = "RunObstacle | null")]
pub fn obstacle_in_source(source: &str, signature: Option<String>) -> Result<JsValue, JsValue> {
    Ok(to_js(&RunObstacle::in_source(&source_of(source), signature_of(signature)?.as_ref())))
}

/// Why this run cannot be judged. `tried` is that of its request.
#[wasm_bindgen(js_name = obstacleOf, unchecked_return_type = "RunObstacle | null")]
pub fn obstacle_of(
    source: &str,
    #[wasm_bindgen(unchecked_param_type = "ProgramRun & FileUse")] run: JsValue,
    tried: u32,
) -> Result<JsValue, JsValue> {
    let files = serde_wasm_bindgen::from_value(run.clone())?;
    let run = serde_wasm_bindgen::from_value(run)?;
    Ok(to_js(&RunObstacle::in_run(&source_of(source), &run, &files, tried)))
}

/// Why a failure of this program in the page may not be its own.
#[wasm_bindgen(js_name = obstacleBehindFailure, unchecked_return_type = "RunObstacle | null")]
pub fn obstacle_behind_failure(source: &str) -> JsValue {
    to_js(&RunObstacle::behind_failure(&source_of(source)))
}

/// The files that run the program on a task with this signature, or with none.
#[wasm_bindgen(js_name = filesToRun, unchecked_return_type = "ProgramFiles")]
pub fn files_to_run(
    source: &str,
    #[wasm_bindgen(unchecked_param_type = "Language")] language: &str,
    signature: Option<String>,
) -> Result<JsValue, JsValue> {
    let source = Source::new(source, language.parse()?);
    let call = signature_of(signature)?.filter(|signature| source.defines(signature));
    Ok(to_js(&ProgramFiles::new(&source, call.as_ref())))
}

/// The same for a run that logs its queue to standard error. Null for Python, and if nothing could be a queue.
#[wasm_bindgen(js_name = filesToWatch, unchecked_return_type = "ProgramFiles | null")]
pub fn files_to_watch(
    source: &str,
    #[wasm_bindgen(unchecked_param_type = "Language")] language: &str,
    signature: Option<String>,
) -> Result<JsValue, JsValue> {
    let source = Source::new(source, language.parse()?);
    let call = signature_of(signature)?.filter(|signature| source.defines(signature));
    Ok(to_js(&ProgramFiles::watched(&source, call.as_ref())))
}

/// The lines to add at each enqueue and each dequeue, where the queue cannot be watched.
#[wasm_bindgen(js_name = printLines)]
pub fn print_lines(
    #[wasm_bindgen(unchecked_param_type = "Language")] language: &str,
) -> Result<Vec<String>, JsValue> {
    Ok(program::print_lines(language.parse()?).into())
}

/// Whether the program is a function with this signature, and so gets arguments in place of the task's text.
#[wasm_bindgen(js_name = definesFunction)]
pub fn defines_function(source: &str, signature: &str) -> Result<bool, JsValue> {
    Ok(source_of(source).defines(&signature.parse::<Signature>()?))
}
