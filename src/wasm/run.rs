//! A recording for JavaScript. It has no present tick of its own, so many views can read it.

use std::hint::black_box;

use js_sys::BigInt;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::canvas;
use super::convert::{problem_of, square_of, text_of, to_js};
use crate::board::Cell;
use crate::error::reserve;
use crate::picture::{self, square_index};
use crate::search::count::{DIGIT_BITS, PathCount};
use crate::search::obstacle::{self, Obstacle};
use crate::search::recording::Recording;
use crate::trace::still::Still;
use crate::{Event, Position};

/// Enough to draw the largest board and to count its paths.
const MOST_WORKING_BYTES: usize = 16 << 20;

/// A frame without its lists: ranks stand in for them.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Moment {
    tick: u32,
    layer: u32,
    done: bool,
    event: Event,
    /// The coarsest position that means this tick.
    position: String,
    /// The queue has the ranks from `taken` up to `visited`.
    taken: u32,
    visited: u32,
    /// The frontier has the ranks from `layerStart` up to `layerEnd`.
    layer_start: u32,
    layer_end: u32,
    ticks_per_square: u32,
}

/// How far the work has come.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
struct Extent {
    complete: bool,
    last_tick: u32,
    layers: u32,
    found: u32,
    /// Of the counting of paths, once it has begun.
    layers_to_count: Option<u32>,
    /// Why a complete search did not reach its target.
    obstacle: Option<Obstacle>,
}

/// How a square was found.
#[derive(Serialize, Tsify)]
struct Finding {
    tick: u32,
    distance: u32,
    rank: u32,
    event: Event,
}

/// One problem's search.
#[wasm_bindgen]
pub struct Run {
    recording: Recording,
    count: Option<PathCount>,
}

impl Run {
    fn clamp(&self, tick: u32) -> u32 {
        tick.min(self.recording.last_tick())
    }

    fn cell(&self, square: &JsValue) -> Option<Cell> {
        self.recording.board().cell(square_of(square)?)
    }

    fn still(&self, tick: u32) -> Still<'_> {
        let counted = self.count.as_ref().filter(|count| count.total().is_some());
        Still::new(&self.recording, self.clamp(tick), counted.map(|count| &count.on_a_path))
    }
}

#[wasm_bindgen]
impl Run {
    /// Checks the problem and reserves its memory.
    #[wasm_bindgen(constructor)]
    pub fn new(problem: &JsValue) -> Result<Run, JsValue> {
        let recording = Recording::new(problem_of(problem)?)?;
        // Wasm memory never shrinks, so what is had once is there for pixels and counts, which cannot be refused.
        let squares = recording.board().square_count();
        // In quarters, since one small block that lives on would split a single stretch.
        let quarter = || reserve::<u8>(MOST_WORKING_BYTES.min(squares as usize * 8) / 4, squares);
        black_box([quarter()?, quarter()?, quarter()?, quarter()?]);
        Ok(Self { recording, count: None })
    }

    /// Records about `budget` more squares, and says whether the recording is complete.
    pub fn record(&mut self, budget: u32) -> bool {
        self.recording.advance(budget);
        self.recording.is_complete()
    }

    /// Completes the recording, counts paths through `budget` more squares, and gives the total once it is known.
    pub fn count(&mut self, budget: u32) -> Option<BigInt> {
        self.recording.reach(Position::End);
        let count = self.count.get_or_insert_with(|| PathCount::new(&self.recording));
        count.advance(&self.recording, budget);
        let total = count.total()?;
        let shift = BigInt::from(u64::from(DIGIT_BITS));
        Some(
            total
                .iter()
                .rfold(BigInt::from(0_u64), |higher, &digit| (higher << &shift) + BigInt::from(digit)),
        )
    }

    /// How far the recording and the count have come.
    #[wasm_bindgen(unchecked_return_type = "Extent")]
    pub fn extent(&self) -> JsValue {
        let recording = &self.recording;
        let complete = recording.is_complete();
        let missed =
            complete && recording.problem.target.is_some_and(|cell| recording.found_at(cell).is_none());
        to_js(&Extent {
            complete,
            last_tick: recording.last_tick(),
            layers: recording.layer_count(),
            found: recording.found_count(),
            layers_to_count: self.count.as_ref().map(PathCount::layers_left),
            obstacle: missed.then(|| obstacle::explain(&recording.problem)).flatten(),
        })
    }

    /// The tick of a position, if it is recorded already.
    pub fn locate(&self, position: &JsValue) -> Result<Option<u32>, JsValue> {
        Ok(self.recording.locate(text_of(position).parse()?))
    }

    /// The tick of a position, recording up to it first.
    pub fn reach(&mut self, position: &JsValue) -> Result<u32, JsValue> {
        Ok(self.recording.reach(text_of(position).parse()?))
    }

    /// The position some steps after a tick.
    #[wasm_bindgen(js_name = stopAfter)]
    pub fn stop_after(&self, tick: u32, grain: &JsValue, steps: u32) -> Result<String, JsValue> {
        Ok(self.recording.stop_after(tick, text_of(grain).parse()?, steps).to_string())
    }

    /// The position one step before a tick.
    #[wasm_bindgen(js_name = stopBefore)]
    pub fn stop_before(&self, tick: u32, grain: &JsValue) -> Result<String, JsValue> {
        Ok(self.recording.stop_before(tick, text_of(grain).parse()?).to_string())
    }

    /// The whole frame at a tick.
    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn frame(&self, tick: u32) -> JsValue {
        to_js(&self.recording.frame(self.clamp(tick)))
    }

    /// The whole frame at which a layer begins, if there is such a layer.
    #[wasm_bindgen(js_name = layerFrame, unchecked_return_type = "Frame | null")]
    pub fn layer_frame(&mut self, layer: u32) -> JsValue {
        to_js(&self.recording.layer_frame(layer))
    }

    /// The answer, recording to the end first.
    #[wasm_bindgen(unchecked_return_type = "Solution")]
    pub fn result(&mut self) -> JsValue {
        to_js(&self.recording.solution())
    }

    /// The state at a tick, at a cost that does not grow with the board.
    #[wasm_bindgen(unchecked_return_type = "Moment")]
    pub fn moment(&self, tick: u32) -> JsValue {
        let (recording, tick) = (&self.recording, self.clamp(tick));
        let layer = recording.layer_at(tick);
        to_js(&Moment {
            tick,
            layer,
            done: recording.is_end(tick),
            event: recording.event(tick),
            position: recording.position_of(tick).to_string(),
            taken: recording.taken(tick),
            visited: recording.visited(tick),
            layer_start: recording.layer_ranks(layer).start,
            layer_end: recording.layer_ranks(layer).end,
            ticks_per_square: recording.ticks_per_square,
        })
    }

    /// What a tick did.
    #[wasm_bindgen(unchecked_return_type = "SearchEvent")]
    pub fn event(&self, tick: u32) -> JsValue {
        to_js(&self.recording.event(self.clamp(tick)))
    }

    /// The squares with the ranks from `from` up to `to`.
    #[wasm_bindgen(unchecked_return_type = "Square[]")]
    pub fn squares(&self, from: u32, to: u32) -> JsValue {
        to_js(&self.recording.squares(from..to))
    }

    /// How a square was found, if the recording has reached it.
    #[wasm_bindgen(unchecked_return_type = "Finding | null")]
    pub fn finding(&self, square: &JsValue) -> JsValue {
        let recording = &self.recording;
        to_js(&self.cell(square).and_then(|cell| recording.found_at(cell).zip(recording.rank(cell))).map(
            |(tick, rank)| Finding {
                tick,
                distance: recording.distance_found_at(tick),
                rank,
                event: recording.event(tick),
            },
        ))
    }

    /// The indexes of the squares from the start to this one.
    pub fn route(&self, square: &JsValue) -> Vec<i32> {
        let cells = self.cell(square).map(|cell| self.recording.route(cell)).unwrap_or_default();
        cells.into_iter().map(|cell| square_index(self.recording.board(), cell)).collect()
    }

    /// The sizes of at most `bars` evenly spaced layers.
    #[wasm_bindgen(js_name = layerSizes)]
    pub fn layer_sizes(&self, bars: u32) -> Vec<u32> {
        let layers = self.recording.layer_count();
        let bars = bars.min(layers);
        let layer = |bar: u32| (u64::from(bar) * u64::from(layers) / u64::from(bars)) as u32;
        (0..bars).map(|bar| self.recording.layer_ranks(layer(bar)).len() as u32).collect()
    }

    /// The marks of the squares in an area.
    pub fn marks(&self, tick: u32, area: &[u32]) -> Vec<i32> {
        picture::marks(&self.still(tick), canvas::window_of(area))
    }

    /// Paints an area as pixels.
    pub fn paint(
        &self,
        tick: u32,
        context: &CanvasRenderingContext2d,
        area: &[u32],
        colours: &[u32],
    ) -> Result<(), JsValue> {
        canvas::paint(&self.still(tick), context, area, colours)
    }
}
