//! A recording for JavaScript. It has no present tick of its own, so many views can read it.

use js_sys::BigInt;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::convert::{position_of, problem_of, square_of, text_of, to_js};
use super::{canvas, trace};
use crate::board::Cell;
use crate::search::count::{DIGIT_BITS, PathCount};
use crate::search::coverage::Coverage;
use crate::search::obstacle::{self, Obstacle};
use crate::search::recording::Recording;
use crate::search::territory::Territories;
use crate::trace::Trace;
use crate::trace::still::{Still, stops_to};
use crate::{Event, Position, picture};

/// The frontier has the ranks from `start` up to `end`.
#[derive(Serialize, Tsify)]
struct LayerRanks {
    start: u32,
    end: u32,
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
    /// What a complete search with no target covered.
    coverage: Option<Coverage>,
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
    pub(super) recording: Recording,
    count: Option<PathCount>,
    territories: Option<Territories>,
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
            .with_territories(self.territories.as_ref())
    }
}

#[wasm_bindgen]
impl Run {
    /// Checks the problem and reserves its memory.
    #[wasm_bindgen(constructor)]
    pub fn new(problem: &JsValue) -> Result<Run, JsValue> {
        let recording = Recording::new(problem_of(problem)?)?;
        Ok(Self { recording, count: None, territories: None })
    }

    /// Records about `budget` more squares, and says whether the recording is complete.
    pub fn record(&mut self, budget: u32) -> Result<bool, JsValue> {
        self.recording.advance(budget)?;
        Ok(self.recording.is_complete())
    }

    /// Completes the recording, counts paths through `budget` more squares, and gives the total once it is known.
    pub fn count(&mut self, budget: u32) -> Result<Option<BigInt>, JsValue> {
        self.recording.try_reach(Position::End)?;
        let recording = &self.recording;
        // A count that is refused is dropped, which gives its memory back.
        let mut count = self.count.take().unwrap_or_else(|| PathCount::new(recording));
        count.advance(recording, budget).map_err(|lack| lack.on(recording.board()))?;
        let count = self.count.insert(count);
        let shift = BigInt::from(u64::from(DIGIT_BITS));
        let join = |higher: BigInt, &digit: &u64| (higher << &shift) + BigInt::from(digit);
        Ok(count.total().map(|digits| digits.iter().rfold(BigInt::from(0_u64), join)))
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
            coverage: recording.coverage(),
        })
    }

    /// The tick of a position, if it is recorded already.
    pub fn locate(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Position")] position: &JsValue,
    ) -> Option<u32> {
        self.recording.locate(position_of(position))
    }

    /// The tick of a position, recording up to it first.
    pub fn reach(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Position")] position: &JsValue,
    ) -> Result<u32, JsValue> {
        Ok(self.recording.try_reach(position_of(position))?)
    }

    /// The position some steps after a tick.
    #[wasm_bindgen(js_name = stopAfter, unchecked_return_type = "Position")]
    pub fn stop_after(&self, tick: u32, grain: &JsValue, steps: u32) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.recording.stop_after(tick, text_of(grain).parse()?, steps)))
    }

    /// The position one step before a tick.
    #[wasm_bindgen(js_name = stopBefore, unchecked_return_type = "Position")]
    pub fn stop_before(&self, tick: u32, grain: &JsValue) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.recording.stop_before(tick, text_of(grain).parse()?)))
    }

    /// The tick at which this many squares have tried all their moves. On a graph it is 2³² - 1 past the recording.
    #[wasm_bindgen(js_name = turnTick)]
    pub fn turn_tick(&self, count: f64) -> u32 {
        // The cast clamps, where a `u32` argument would make 0 of infinity.
        self.recording.turn_tick(count as u32)
    }

    /// How many squares have tried all their moves at a tick.
    #[wasm_bindgen(js_name = turnsDone)]
    pub fn turns_done(&self, tick: u32) -> u32 {
        self.recording.turns_done(tick)
    }

    /// The whole frame at a tick.
    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn frame(&self, tick: u32) -> JsValue {
        to_js(&self.recording.frame(self.clamp(tick)))
    }

    /// The whole frame at which a layer begins, if there is such a layer.
    #[wasm_bindgen(js_name = layerFrame, unchecked_return_type = "Frame | null")]
    pub fn layer_frame(&mut self, layer: u32) -> Result<JsValue, JsValue> {
        let tick = self.recording.try_reach(Position::Layer(layer))?;
        Ok(if layer < self.recording.layer_count() { self.frame(tick) } else { JsValue::NULL })
    }

    /// The answer, recording to the end first.
    #[wasm_bindgen(unchecked_return_type = "Solution")]
    pub fn result(&mut self) -> Result<JsValue, JsValue> {
        if self.recording.problem.target.is_some() {
            self.recording.try_reach(Position::End)?;
        }
        Ok(to_js(&self.recording.solution()))
    }

    /// The coarsest position that means a tick.
    #[wasm_bindgen(js_name = positionOf, unchecked_return_type = "Position")]
    pub fn position_of(&self, tick: u32) -> JsValue {
        to_js(&self.recording.position_of(self.clamp(tick)))
    }

    /// The ranks of the latest layer that has begun at a tick.
    #[wasm_bindgen(js_name = layerRanks, unchecked_return_type = "LayerRanks")]
    pub fn layer_ranks(&self, tick: u32) -> JsValue {
        let ranks = self.recording.layer_ranks(self.recording.layer_at(self.clamp(tick)));
        to_js(&LayerRanks { start: ranks.start, end: ranks.end })
    }

    /// Where the search stands at a tick.
    #[wasm_bindgen(unchecked_return_type = "Moment")]
    pub fn moment(&self, tick: u32) -> JsValue {
        trace::moment(&self.still(tick))
    }

    /// The entries of the queue from one place up to another.
    #[wasm_bindgen(unchecked_return_type = "QueueEntry[]")]
    pub fn queue(&self, tick: u32, from: u32, to: u32) -> JsValue {
        trace::queue(&self.still(tick), from, to)
    }

    /// How many entries are at the head's distance.
    #[wasm_bindgen(js_name = queueSplit)]
    pub fn queue_split(&self, tick: u32) -> Option<u32> {
        self.still(tick).queue_split()
    }

    /// How many entries leave before a square does.
    #[wasm_bindgen(js_name = placeInQueue)]
    pub fn place_in_queue(&self, tick: u32, square: &JsValue) -> Option<u32> {
        trace::place_in_queue(&self.still(tick), square)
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

    /// The indexes of the squares on which the moves from a square rest.
    pub fn neighbours(&self, square: &JsValue) -> Vec<i32> {
        let (board, mut indexes) = (self.recording.board(), Vec::new());
        if let Some(cell) = self.cell(square) {
            board.for_each_move(cell, &mut |_, to| indexes.push(picture::square_index(board, to)));
        }
        indexes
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

    /// The last `most` stops of the way from the start to a square; none if the recording has not reached it.
    #[wasm_bindgen(unchecked_return_type = "PackedRoute")]
    pub fn route(&self, square: &JsValue, most: usize) -> JsValue {
        let stops = self.cell(square).map(|cell| stops_to(&self.recording, cell, most));
        trace::route(self.recording.board(), &stops.unwrap_or_default())
    }

    /// The sizes of at most `bars` evenly spaced layers.
    #[wasm_bindgen(js_name = layerSizes)]
    pub fn layer_sizes(&self, bars: u32) -> Vec<u32> {
        let layers = self.recording.layer_count();
        let bars = bars.min(layers);
        let layer = |bar: u32| (u64::from(bar) * u64::from(layers) / u64::from(bars)) as u32;
        (0..bars).map(|bar| self.recording.layer_ranks(layer(bar)).len() as u32).collect()
    }

    /// Works out which start reached each square by a tick. Says whether there was memory for that.
    #[wasm_bindgen(js_name = findTerritories)]
    pub fn find_territories(&mut self, tick: u32) -> bool {
        let tick = self.clamp(tick);
        self.territories = self.territories.take().or_else(|| Territories::new(&self.recording).ok());
        self.territories.as_mut().map(|territories| territories.catch_up(&self.recording, tick)).is_some()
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
        canvas::paint(&self.still(tick).for_pixels(), context, area, colours)
    }
}
