//! A mistaken search for JavaScript: its outcome, and a machine of its own to show at any tick.

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::convert::{problem_of, text_of, to_js};
use super::problem::fill_as_text;
use super::{canvas, trace};
use crate::mistakes::comparison::{Comparison, Outcome};
use crate::mistakes::machine::Machine;
use crate::mistakes::{self, Mistake};
use crate::trace::Trace;
use crate::{Error, Problem, picture};

/// The mistakes that can be made on a problem; none if its board is too large to compare.
#[wasm_bindgen(js_name = mistakesFor, unchecked_return_type = "Mistake[]")]
pub fn mistakes_for(problem: &JsValue) -> Result<JsValue, JsValue> {
    let problem = problem_of(problem)?;
    let applies = |mistake: &&Mistake| mistakes::is_comparable(&problem) && mistake.applies_to(&problem);
    Ok(to_js(&Mistake::ALL.iter().filter(applies).collect::<Vec<_>>()))
}

/// A judge's board of the same kind on which a mistake is wrong, or slow if it is never wrong.
#[wasm_bindgen(unchecked_return_type = "FilledProblem<string> | null")]
pub fn counterexample(
    #[wasm_bindgen(unchecked_param_type = "Mistake")] mistake: &JsValue,
    problem: &JsValue,
) -> Result<JsValue, JsValue> {
    let example = text_of(mistake).parse::<Mistake>()?.counterexample(&problem_of(problem)?);
    Ok(to_js(&example.as_ref().map(fill_as_text)))
}

fn machine(problem: &Problem, mistake: Option<Mistake>) -> Result<Machine, Error> {
    Machine::try_new(problem.clone(), mistake).map_err(|lack| lack.on(&problem.board))
}

/// One mistake on one problem.
#[wasm_bindgen]
pub struct Trial {
    shown: Machine,
    /// Kept only while it runs, since a capped search holds tens of megabytes.
    comparison: Option<Comparison>,
    outcome: Option<Outcome>,
}

#[wasm_bindgen]
impl Trial {
    /// Throws if the board is too large to compare. A mistake that does not apply changes nothing.
    #[wasm_bindgen(constructor)]
    pub fn new(
        problem: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Mistake")] mistake: &JsValue,
    ) -> Result<Trial, JsValue> {
        let (problem, mistake) = (problem_of(problem)?, text_of(mistake).parse()?);
        if !mistakes::is_comparable(&problem) {
            return Err(JsError::new("boards of over 1,000,000 squares are not compared").into());
        }
        Ok(Self { shown: machine(&problem, Some(mistake))?, comparison: None, outcome: None })
    }

    /// Runs both searches for about `budget` more ticks, and says whether the outcome is known.
    pub fn run(&mut self, budget: u32) -> Result<bool, JsValue> {
        if self.outcome.is_none() {
            let Machine { problem, mistake, .. } = &self.shown;
            let mut comparison = match self.comparison.take() {
                Some(comparison) => comparison,
                None => Comparison::of(machine(problem, None)?, machine(problem, *mistake)?),
            };
            comparison.make_room(budget).map_err(|lack| lack.on(&problem.board))?;
            self.outcome = comparison.advance(budget);
            self.comparison = self.outcome.is_none().then_some(comparison);
        }
        Ok(self.outcome.is_some())
    }

    /// What the mistake does here, once `run` has said that it is known.
    #[wasm_bindgen(unchecked_return_type = "Outcome | null")]
    pub fn outcome(&self) -> JsValue {
        to_js(&self.outcome)
    }

    /// Moves the shown machine about `budget` ticks toward a tick or its end, and says whether it is there.
    /// Going back replays from the start.
    pub fn seek(&mut self, tick: f64, budget: u32) -> Result<bool, JsValue> {
        // The cast clamps, where a `u32` argument would wrap -1 and make 0 of infinity.
        let (tick, shown) = (tick as u32, &mut self.shown);
        if tick < shown.tick {
            *shown = machine(&shown.problem, shown.mistake)?;
        }
        shown.make_room(budget.min(tick - shown.tick)).map_err(|lack| lack.on(shown.board()))?;
        let pause_at = budget.max(1).saturating_add(shown.work);
        while shown.tick < tick && shown.end.is_none() {
            if shown.work >= pause_at {
                return Ok(false);
            }
            shown.step();
        }
        Ok(true)
    }

    /// Where the shown machine stands.
    #[wasm_bindgen(unchecked_return_type = "Moment")]
    pub fn moment(&self) -> JsValue {
        trace::moment(&self.shown)
    }

    /// The entries of its queue from one place up to another.
    #[wasm_bindgen(unchecked_return_type = "QueueEntry[]")]
    pub fn queue(&self, from: u32, to: u32) -> JsValue {
        trace::queue(&self.shown, from, to)
    }

    /// How many entries are at the head's distance, if the queue holds no more than two distances in order.
    #[wasm_bindgen(js_name = queueSplit)]
    pub fn queue_split(&self) -> Option<u32> {
        self.shown.queue_split()
    }

    /// How many entries leave before a square does.
    #[wasm_bindgen(js_name = placeInQueue)]
    pub fn place_in_queue(&self, square: &JsValue) -> Option<u32> {
        trace::place_in_queue(&self.shown, square)
    }

    /// The way by which it came to the target; empty until it has.
    #[wasm_bindgen(unchecked_return_type = "PackedRoute")]
    pub fn route(&self) -> JsValue {
        trace::route(self.shown.board(), &self.shown.route())
    }

    /// The marks of the squares in an area.
    pub fn marks(&self, area: &[u32]) -> Vec<i32> {
        picture::marks(&self.shown, canvas::window_of(area))
    }

    /// Paints an area as pixels.
    pub fn paint(
        &self,
        context: &CanvasRenderingContext2d,
        area: &[u32],
        colours: &[u32],
    ) -> Result<(), JsValue> {
        canvas::paint(&self.shown, context, area, colours)
    }
}
