//! What JavaScript can ask of any trace. Each class that holds one passes its calls on to these.

use js_sys::Int32Array;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::convert::{square_of, to_js};
use crate::board::Board;
use crate::trace::{Stop, Trace};
use crate::{Event, Square};

/// Where a trace stands, at a cost that does not grow with the board.
#[derive(Serialize, Tsify)]
struct Moment {
    tick: u32,
    layer: u32,
    done: bool,
    event: Event,
    enqueues: u32,
    /// The length of the queue.
    waiting: u32,
}

#[derive(Serialize, Tsify)]
struct QueueEntry {
    square: Square,
    distance: u32,
}

/// A route in typed arrays, since it can have millions of stops.
///
/// `squares` holds a row and a column for each stop, or its number. `rolls` and `vias` hold 0 for none, and are
/// empty on a board without a die.
#[derive(Serialize, Tsify)]
struct PackedRoute {
    length: u32,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Int32Array")]
    squares: Int32Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Int32Array")]
    rolls: Int32Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Int32Array")]
    vias: Int32Array,
}

pub(super) fn moment(trace: &impl Trace) -> JsValue {
    to_js(&Moment {
        tick: trace.tick(),
        layer: trace.layer(),
        done: trace.is_done(),
        event: trace.event(),
        enqueues: trace.enqueues(),
        waiting: trace.queue_len(),
    })
}

/// The entries of the queue from one place up to another.
pub(super) fn queue(trace: &impl Trace, from: u32, to: u32) -> JsValue {
    let entries = (from..to).map_while(|place| trace.queued(place));
    let named = entries
        .map(|entry| QueueEntry { square: trace.board().square(entry.cell), distance: entry.distance });
    to_js(&named.collect::<Vec<_>>())
}

pub(super) fn place_in_queue(trace: &impl Trace, square: &JsValue) -> Option<u32> {
    trace.place_in_queue(trace.board().cell(square_of(square)?)?)
}

pub(super) fn route(board: &Board, stops: &[Stop]) -> JsValue {
    let (mut squares, mut rolls, mut vias) = (Vec::new(), Vec::new(), Vec::new());
    for stop in stops {
        match board.square(stop.cell) {
            Square::At(row, col) => squares.extend([row, col]),
            Square::Number(number) => {
                squares.push(number);
                rolls.push(stop.roll.unwrap_or(0) as i32);
                vias.push(if let Some(Square::Number(via)) = stop.via { via } else { 0 });
            }
        }
    }
    let [squares, rolls, vias] = [squares, rolls, vias].map(|numbers| Int32Array::from(numbers.as_slice()));
    to_js(&PackedRoute { length: stops.len() as u32, squares, rolls, vias })
}
