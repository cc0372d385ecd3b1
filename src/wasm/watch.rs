//! A program's own search for JavaScript: which runs to watch, the step to blame, and the search at any tick.

use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::convert::{problem_of, text_of, to_js};
use super::{canvas, trace};
use crate::check::ProgramRun;
use crate::trace::Trace;
use crate::watch::replay::Replay;
use crate::watch::{self, BlamedStep, Explanation, Place, Symptom, Watch};
use crate::{picture, task};

/// A plain run on one input of a task, and the watched runs that have been made since.
#[derive(Deserialize, Tsify)]
#[tsify(missing_as_null)]
struct WatchedRuns {
    task: String,
    input: String,
    case: usize,
    /// Null for a run that was right.
    symptom: Option<Symptom>,
    plain: ProgramRun,
    runs: Vec<ProgramRun>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
struct QueueFindings {
    step: Option<BlamedStep<Place>>,
    /// Whether a queue was found and followed.
    has_search: bool,
}

#[wasm_bindgen(typescript_custom_section)]
const QUEUE_EVIDENCE: &str = "export type QueueEvidence = WatchedRuns | { problem: object; text: string };";

fn with_watch<T: Default>(runs: JsValue, ask: impl Fn(&Watch, &[ProgramRun]) -> T) -> Result<T, JsValue> {
    let WatchedRuns { task, input, case, symptom, plain, runs } = serde_wasm_bindgen::from_value(runs)?;
    let task = task::find(&task)?;
    Ok(Watch::new(&task, &input, case, &plain, symptom).map(|watch| ask(&watch, &runs)).unwrap_or_default())
}

/// The evidence is watched runs, or lines that were pasted for a board.
fn explanation_of(evidence: JsValue) -> Result<Explanation, JsValue> {
    let field = |name: &str| js_sys::Reflect::get(&evidence, &name.into());
    match field("text")?.as_string() {
        Some(text) => Ok(watch::explain_pasted(&text, &problem_of(&field("problem")?)?)),
        None => with_watch(evidence, |watch, runs| watch.explain(runs)),
    }
}

/// The next run to watch, or null once there are enough.
#[wasm_bindgen(js_name = watchRequest, unchecked_return_type = "WatchRequest | null")]
pub fn watch_request(
    #[wasm_bindgen(unchecked_param_type = "WatchedRuns")] runs: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&with_watch(runs, |watch, runs| watch.request(runs))?))
}

/// The step to blame, if it can be told.
#[wasm_bindgen(js_name = explainQueue, unchecked_return_type = "QueueFindings")]
pub fn explain_queue(
    #[wasm_bindgen(unchecked_param_type = "QueueEvidence")] evidence: JsValue,
) -> Result<JsValue, JsValue> {
    let explanation = explanation_of(evidence)?;
    Ok(to_js(&QueueFindings { has_search: explanation.has_search(), step: explanation.step }))
}

/// A log of pushes and pops, followed on the picture of its case.
#[wasm_bindgen]
pub struct WatchedSearch(Replay);

#[wasm_bindgen]
impl WatchedSearch {
    /// Nothing if no queue can be followed, or if the case has no picture.
    pub fn follow(
        #[wasm_bindgen(unchecked_param_type = "QueueEvidence")] evidence: JsValue,
    ) -> Result<Option<WatchedSearch>, JsValue> {
        Ok(explanation_of(evidence)?.into_replay().map(Self))
    }

    /// What the present tick does.
    #[wasm_bindgen(unchecked_return_type = "Deed")]
    pub fn deed(&self) -> JsValue {
        to_js(&self.0.deed())
    }

    /// The ticks before the last at which a step of this grain ends, beginning with 0.
    pub fn stops(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Grain")] grain: &JsValue,
    ) -> Result<Vec<u32>, JsValue> {
        Ok(self.0.stops(text_of(grain).parse()?))
    }

    /// How many pushes and pops follow the pushes of its starts.
    #[wasm_bindgen(js_name = lastTick)]
    pub fn last_tick(&self) -> u32 {
        self.0.last_tick()
    }

    /// Goes to a tick, or to the end.
    pub fn seek(&mut self, tick: f64) {
        self.0.seek(tick as u32);
    }

    /// The line of the program that makes the present tick.
    pub fn line(&self) -> Option<u32> {
        self.0.line()
    }

    /// Where it stands.
    #[wasm_bindgen(unchecked_return_type = "Moment")]
    pub fn moment(&self) -> JsValue {
        trace::moment(&self.0)
    }

    /// The entries of its queue from one place up to another.
    #[wasm_bindgen(unchecked_return_type = "QueueEntry[]")]
    pub fn queue(&self, from: u32, to: u32) -> JsValue {
        trace::queue(&self.0, from, to)
    }

    /// How many items its queue holds. Unlike `queue`, this and `item` count those off the board.
    #[wasm_bindgen(js_name = itemCount)]
    pub fn item_count(&self) -> usize {
        self.0.item_count()
    }

    /// The square and the distance of the item at a place in its queue.
    #[wasm_bindgen(unchecked_return_type = "[Place, number]")]
    pub fn item(&self, place: usize) -> JsValue {
        to_js(&self.0.item(place))
    }

    /// How many entries are at the head's distance, if the queue holds no more than two distances in order.
    #[wasm_bindgen(js_name = queueSplit)]
    pub fn queue_split(&self) -> Option<u32> {
        self.0.queue_split()
    }

    /// How many entries leave before a square does.
    #[wasm_bindgen(js_name = placeInQueue)]
    pub fn place_in_queue(&self, square: &JsValue) -> Option<u32> {
        trace::place_in_queue(&self.0, square)
    }

    /// The way by which it came to the target; empty before its last tick.
    #[wasm_bindgen(unchecked_return_type = "PackedRoute")]
    pub fn route(&self) -> JsValue {
        trace::route(self.0.board(), &self.0.route())
    }

    /// The marks of the squares in an area.
    pub fn marks(&self, area: &[u32]) -> Vec<i32> {
        picture::marks(&self.0, canvas::window_of(area))
    }

    /// Paints an area as pixels.
    pub fn paint(
        &self,
        context: &CanvasRenderingContext2d,
        area: &[u32],
        colours: &[u32],
    ) -> Result<(), JsValue> {
        canvas::paint(&self.0, context, area, colours)
    }
}
