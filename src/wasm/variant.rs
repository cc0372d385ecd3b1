//! Regions, the search from both ends and 0-1 search for JavaScript, to show at any tick.

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::convert::{problem_of, text_of, to_js};
use super::{canvas, trace};
use crate::trace::Trace;
use crate::trace::variant::{Variant, VariantName};
use crate::{Grain, mistakes, picture};

/// One of these searches on one problem.
#[wasm_bindgen]
pub struct VariantRun {
    search: Variant,
    /// The ticks at which a step by layer stops, and those for a step by square, as far as the search has ever come.
    layer_stops: Vec<u32>,
    square_stops: Vec<u32>,
}

#[wasm_bindgen]
impl VariantRun {
    /// Nothing if the search does not apply to the problem, or the board is too large to compare.
    pub fn of(
        problem: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "VariantName")] name: &JsValue,
    ) -> Result<Option<VariantRun>, JsValue> {
        let problem = problem_of(problem)?;
        let name: VariantName = text_of(name).parse()?;
        if !name.applies_to(&problem) || !mistakes::is_comparable(&problem) {
            return Ok(None);
        }
        Ok(Some(Self { search: Variant::new(problem, name)?, layer_stops: vec![0], square_stops: vec![0] }))
    }

    /// Moves at most `budget` ticks toward a tick or its end, and says whether it is there.
    /// Going back replays from the start.
    pub fn seek(&mut self, tick: f64, budget: u32) -> Result<bool, JsValue> {
        // The cast clamps, where a `u32` argument would make 0 of infinity.
        let tick = tick as u32;
        let search = &mut self.search;
        if tick < search.tick() {
            *search = Variant::new(search.problem.clone(), search.name)?;
        }
        let pause_at = tick.min(search.tick().saturating_add(budget));
        while search.tick() < pause_at && !search.is_done() {
            search.step();
            let grain = if search.is_done() { Grain::Layer } else { search.grain };
            if grain != Grain::Move && self.square_stops.last() < Some(&search.tick()) {
                self.square_stops.push(search.tick());
                if grain == Grain::Layer {
                    self.layer_stops.push(search.tick());
                }
            }
        }
        Ok(search.tick() == tick || search.is_done())
    }

    /// The ticks at which a step by layer stops. They are all known once it has been to its end.
    #[wasm_bindgen(js_name = layerStops)]
    pub fn layer_stops(&self) -> Vec<u32> {
        self.layer_stops.clone()
    }

    /// The same for a step by square.
    #[wasm_bindgen(js_name = squareStops)]
    pub fn square_stops(&self) -> Vec<u32> {
        self.square_stops.clone()
    }

    /// Where it stands.
    #[wasm_bindgen(unchecked_return_type = "Moment")]
    pub fn moment(&self) -> JsValue {
        trace::moment(&self.search)
    }

    /// What its sentences need besides.
    #[wasm_bindgen(unchecked_return_type = "VariantFacts")]
    pub fn facts(&self) -> JsValue {
        to_js(&self.search.facts())
    }

    /// What it costs to walk along these nodes.
    #[wasm_bindgen(js_name = costOf)]
    pub fn cost_of(&self, nodes: &[u32]) -> u32 {
        self.search.cost_of(nodes)
    }

    /// The entries of its queues from one place up to another.
    #[wasm_bindgen(unchecked_return_type = "QueueEntry[]")]
    pub fn queue(&self, from: u32, to: u32) -> JsValue {
        trace::queue(&self.search, from, to)
    }

    /// How many entries are at the head's distance, if it has one queue.
    #[wasm_bindgen(js_name = queueSplit)]
    pub fn queue_split(&self) -> Option<u32> {
        if self.search.name == VariantName::BothEnds { None } else { self.search.queue_split() }
    }

    /// How many entries come before a square.
    #[wasm_bindgen(js_name = placeInQueue)]
    pub fn place_in_queue(&self, square: &JsValue) -> Option<u32> {
        trace::place_in_queue(&self.search, square)
    }

    /// The way from the start to the target; empty until it is found.
    #[wasm_bindgen(unchecked_return_type = "PackedRoute")]
    pub fn route(&self) -> JsValue {
        trace::route(self.search.board(), &self.search.route())
    }

    /// The marks of the squares in an area.
    pub fn marks(&self, area: &[u32]) -> Vec<i32> {
        picture::marks(&self.search, canvas::window_of(area))
    }

    /// Paints an area as pixels.
    pub fn paint(
        &self,
        context: &CanvasRenderingContext2d,
        area: &[u32],
        colours: &[u32],
    ) -> Result<(), JsValue> {
        canvas::paint(&self.search, context, area, colours)
    }
}
