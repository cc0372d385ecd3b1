//! A program's own search for JavaScript: the step to blame, and the search at any tick.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::convert::{problem_of, text_of, to_js};
use super::{canvas, trace};
use crate::picture;
use crate::trace::Trace;
use crate::watch;
use crate::watch::replay::Replay;

/// A log of pushes and pops, followed on one board.
#[wasm_bindgen]
pub struct WatchedSearch(Replay);

#[wasm_bindgen]
impl WatchedSearch {
    /// Follows the log of a run on `cases`, for one of them. Nothing if it tells of no search of that board.
    pub fn follow(
        log: &str,
        cases: &Array,
        case: usize,
        #[wasm_bindgen(unchecked_param_type = "Symptom")] symptom: &JsValue,
    ) -> Result<Option<WatchedSearch>, JsValue> {
        let cases = cases.iter().map(|case| problem_of(&case)).collect::<Result<Vec<_>, _>>()?;
        Ok(watch::follow(log, &cases, case, text_of(symptom).parse()?)
            .map(|watched| Self(Replay::new(watched))))
    }

    /// The step to blame, if there is one.
    #[wasm_bindgen(unchecked_return_type = "Step | null")]
    pub fn step(&self) -> JsValue {
        to_js(&self.0.watched.step)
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
        self.0.items.len()
    }

    /// The square and the distance of the item at a place in its queue.
    #[wasm_bindgen(unchecked_return_type = "[Square, number]")]
    pub fn item(&self, place: usize) -> JsValue {
        to_js(&self.0.items.get(place))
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
