//! Depth-first search for JavaScript, to show at any tick.

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::convert::problem_of;
use super::{canvas, trace};
use crate::trace::Trace;
use crate::trace::depth_first::DepthFirst;
use crate::{mistakes, picture};

/// Depth-first search on one problem.
#[wasm_bindgen]
pub struct Descent(DepthFirst);

#[wasm_bindgen]
impl Descent {
    /// Nothing if the board is too large to compare.
    pub fn of(problem: &JsValue) -> Result<Option<Descent>, JsValue> {
        let problem = problem_of(problem)?;
        Ok(mistakes::is_comparable(&problem).then(|| DepthFirst::new(problem)).transpose()?.map(Self))
    }

    /// Moves at most `budget` ticks toward a tick or its end, and says whether it is there.
    /// Going back replays from the start.
    pub fn seek(&mut self, tick: f64, budget: u32) -> bool {
        // The cast clamps, where a `u32` argument would make 0 of infinity.
        let (tick, search) = (tick as u32, &mut self.0);
        if tick < search.tick() {
            search.rewind();
        }
        let pause_at = tick.min(search.tick().saturating_add(budget));
        while search.tick() < pause_at && !search.is_done() {
            search.step();
        }
        search.tick() == tick || search.is_done()
    }

    /// Where it stands.
    #[wasm_bindgen(unchecked_return_type = "Moment")]
    pub fn moment(&self) -> JsValue {
        trace::moment(&self.0)
    }

    /// The entries of its stack from one place up to another, the top being at 0.
    #[wasm_bindgen(unchecked_return_type = "QueueEntry[]")]
    pub fn queue(&self, from: u32, to: u32) -> JsValue {
        trace::queue(&self.0, from, to)
    }

    /// How many entries lie above a square.
    #[wasm_bindgen(js_name = placeInQueue)]
    pub fn place_in_queue(&self, square: &JsValue) -> Option<u32> {
        trace::place_in_queue(&self.0, square)
    }

    /// The way by which it came to the target; empty until it has.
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
