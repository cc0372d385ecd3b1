//! A mistaken search for JavaScript: its outcome, and a machine of its own to show at any tick.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::canvas;
use super::convert::{problem_of, text_of, to_js};
use super::problem::{check_problem, fill};
use crate::Event;
use crate::mistakes::comparison::{Comparison, Outcome};
use crate::mistakes::machine::Machine;
use crate::mistakes::{self, Mistake};
use crate::picture::{self, square_index};
use crate::trace::Stop;
use crate::trace::Trace;

/// The state of the shown machine.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct TrialMoment {
    tick: u32,
    done: bool,
    event: Event,
    enqueues: u32,
    /// The length of the queue.
    waiting: u32,
}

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
    example.map_or(Ok(JsValue::NULL), |example| check_problem(&to_js(&fill(&example))))
}

/// One mistake on one problem.
#[wasm_bindgen]
pub struct Trial {
    shown: Machine,
    /// Kept only while it runs, since a capped search holds tens of megabytes.
    comparison: Option<Comparison>,
    outcome: Option<Outcome>,
    route: Vec<Stop>,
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
        Ok(Self {
            shown: Machine::new(problem, Some(mistake)),
            comparison: None,
            outcome: None,
            route: Vec::new(),
        })
    }

    /// Runs both searches for about `budget` more ticks, and says whether the outcome is known.
    pub fn run(&mut self, budget: u32) -> bool {
        if self.outcome.is_none() {
            let Machine { problem, mistake, .. } = &self.shown;
            let comparison = self.comparison.get_or_insert_with(|| Comparison::new(problem, *mistake));
            self.outcome = comparison.advance(budget);
            if self.outcome.is_some() {
                self.route = comparison.wrong.route();
                self.comparison = None;
            }
        }
        self.outcome.is_some()
    }

    /// What the mistake does here, once `run` has said that it is known.
    #[wasm_bindgen(unchecked_return_type = "Outcome | null")]
    pub fn outcome(&self) -> JsValue {
        to_js(&self.outcome)
    }

    /// Moves the shown machine about `budget` ticks toward a tick or its end, and says whether it is there.
    /// Going back replays from the start.
    pub fn seek(&mut self, tick: f64, budget: u32) -> bool {
        // The cast clamps, where a `u32` argument would wrap -1 and make 0 of infinity.
        let (tick, shown) = (tick as u32, &mut self.shown);
        if tick < shown.tick {
            *shown = Machine::new(shown.problem.clone(), shown.mistake);
        }
        let pause_at = budget.max(1).saturating_add(shown.work);
        while shown.tick < tick && shown.end.is_none() {
            if shown.work >= pause_at {
                return false;
            }
            shown.step();
        }
        true
    }

    /// Where the shown machine stands.
    #[wasm_bindgen(unchecked_return_type = "TrialMoment")]
    pub fn moment(&self) -> JsValue {
        let shown = &self.shown;
        to_js(&TrialMoment {
            tick: shown.tick,
            done: shown.end.is_some(),
            event: shown.event,
            enqueues: shown.enqueues(),
            waiting: shown.queue_len(),
        })
    }

    /// The indexes of the squares on the path that it found, once `run` or `seek` has reached its end.
    pub fn route(&self) -> Vec<i32> {
        let cells = if self.outcome.is_some() { &self.route } else { &self.shown.route() };
        cells.iter().map(|stop| square_index(self.shown.board(), stop.cell)).collect()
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
