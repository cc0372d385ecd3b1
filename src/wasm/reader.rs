//! Pasted text for JavaScript: what it says, its answers, and problems written back as text.

use js_sys::Reflect;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::convert::{js_error, problem_of, text_of, to_js};
use super::problem::{fill, fill_as_text};
use crate::error::{Fault, excerpt};
use crate::reader::batch::Batch;
use crate::reader::{GridLegend, MAX_BYTES, Request, parse_as};
use crate::{Case, Error, Format, ParseError};

#[derive(Serialize)]
struct Written {
    format: Format,
    text: String,
}

/// The text of a file, in whichever encoding it was saved.
#[wasm_bindgen(js_name = decodeFile)]
pub fn decode_text(bytes: &[u8]) -> String {
    crate::reader::decode(bytes)
}

fn set(object: &JsValue, key: &str, value: JsValue) {
    // Setting a property of our own plain object cannot fail.
    let _ = Reflect::set(object, &key.into(), &value);
}

impl From<ParseError> for JsValue {
    fn from(error: ParseError) -> Self {
        let thrown = js_error(&error.to_string(), &error.fault);
        set(&thrown, "line", to_js(&error.line));
        thrown
    }
}

/// A text that has been understood, and its cases as far as they are solved.
#[wasm_bindgen]
pub struct CaseList(Batch);

impl CaseList {
    fn read(text: &JsValue, request: Request) -> Result<Self, JsValue> {
        // Measured before it is copied, since the module's memory never shrinks.
        let length = text.dyn_ref::<js_sys::JsString>().map_or(0, |text| text.length() as usize);
        if length > MAX_BYTES {
            return Err(ParseError::too_long().into());
        }
        let text = text.as_string().ok_or_else(|| {
            Error::from(Fault::BadValue { key: "text", value: excerpt(&text_of(text)), example: "\"a1 h8\"" })
        })?;
        Ok(Self(Batch::new(parse_as(&text, request)?)))
    }

    fn case(&self, index: u32) -> Result<&Case, JsError> {
        self.0.parsed.cases.get(index as usize).ok_or_else(|| JsError::new("there is no such case"))
    }
}

#[wasm_bindgen]
impl CaseList {
    /// Reads a text, in the format that is named or else in the one that it is recognised as.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] format: &JsValue,
    ) -> Result<CaseList, JsValue> {
        let format = (!format.is_null_or_undefined()).then(|| text_of(format).parse()).transpose()?;
        Self::read(text, Request { format, legend: None })
    }

    /// Reads a grid of any problem, by what the user says its symbols mean.
    #[wasm_bindgen(js_name = withLegend)]
    pub fn with_legend(
        #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "GridLegend")] legend: JsValue,
    ) -> Result<CaseList, JsValue> {
        let legend: GridLegend = serde_wasm_bindgen::from_value(legend.clone()).map_err(|_| {
            let (value, example) = (excerpt(&text_of(&legend)), "{ walls: [\"#\"], … }");
            Error::from(Fault::BadValue { key: "legend", value, example })
        })?;
        Self::read(text, Request { format: None, legend: Some(&legend) })
    }

    /// The different symbols of its first grid; none if it has no grid.
    #[wasm_bindgen(js_name = gridSymbols)]
    pub fn grid_symbols(&self) -> Vec<String> {
        self.0.parsed.grid_symbols.clone()
    }

    /// Whether the answers count the squares of a path, which are one more than its moves.
    #[wasm_bindgen(js_name = countsSquares)]
    pub fn counts_squares(&self) -> bool {
        self.0.parsed.format.counts_squares()
    }

    /// The format that the text is in.
    #[wasm_bindgen(unchecked_return_type = "Format")]
    pub fn format(&self) -> JsValue {
        to_js(&self.0.parsed.format)
    }

    /// How many cases it has.
    pub fn count(&self) -> u32 {
        self.0.parsed.cases.len() as u32
    }

    /// What was skipped or assumed.
    #[wasm_bindgen(unchecked_return_type = "(ReadNote & { line: number | null; message: string })[]")]
    pub fn notes(&self) -> js_sys::Array {
        let notes = js_sys::Array::new();
        for note in &self.0.parsed.notes {
            let object = to_js(&note.facts);
            set(&object, "line", to_js(&note.line));
            set(&object, "message", note.to_string().into());
            notes.push(&object);
        }
        notes
    }

    /// The problem of a case, counted from 0.
    #[wasm_bindgen(unchecked_return_type = "FilledProblem<[number, number][]>")]
    pub fn problem(&self, index: u32) -> Result<JsValue, JsError> {
        Ok(to_js(&fill(&self.case(index)?.problem)))
    }

    /// The same with walls and starts as text, which costs far less on a large grid.
    #[wasm_bindgen(unchecked_return_type = "FilledProblem<string>")]
    pub fn setup(&self, index: u32) -> Result<JsValue, JsError> {
        Ok(to_js(&fill_as_text(&self.case(index)?.problem)))
    }

    /// Why a case has nothing to search, if so. Its problem is then only a stand-in.
    #[wasm_bindgen(js_name = nothingToSearch, unchecked_return_type = "NothingToSearch | null")]
    pub fn nothing_to_search(&self, index: u32) -> Result<JsValue, JsError> {
        Ok(to_js(&self.case(index)?.nothing_to_search))
    }

    /// The line on which a case begins, from 1.
    pub fn line(&self, index: u32) -> Result<u32, JsError> {
        Ok(self.case(index)?.line)
    }

    /// The answer that the text gives for a case; -1 for no way.
    pub fn expected(&self, index: u32) -> Option<i32> {
        self.0.parsed.cases.get(index as usize)?.expected
    }

    /// Solves further for about `budget` squares of work, and says how many cases are solved.
    pub fn solve(&mut self, budget: u32) -> Result<u32, JsValue> {
        self.0.advance(budget)?;
        Ok(self.0.answers.len() as u32)
    }

    /// The answer of a case as its judge counts, once it is solved; -1 for no way.
    pub fn answer(&self, index: u32) -> Option<i32> {
        self.0.answers.get(index as usize).map(|answer| answer.number)
    }

    /// What the judge expects, once all cases are solved.
    pub fn output(&self) -> String {
        self.0.output()
    }
}

/// A problem in every format that can hold it.
#[wasm_bindgen(js_name = writeProblem, unchecked_return_type = "{ format: Format; text: string }[]")]
pub fn write_problem(problem: &JsValue) -> Result<JsValue, JsValue> {
    let problem = problem_of(problem)?;
    let texts = js_sys::Array::new();
    for &format in Format::ALL {
        if let Some(text) = format.write(&problem) {
            texts.push(&to_js(&Written { format, text }));
        }
    }
    Ok(texts.into())
}
