//! Several starts, for the page's editor. They cross as text, like walls.

use wasm_bindgen::prelude::*;

use super::convert::{problem_of, square_of};
use crate::board::{Board, Cell, Rectangle};
use crate::error::{Error, Fault};
use crate::problem::square_set::spell_starts;
use crate::{Problem, Square};

fn starts_of(problem: &JsValue) -> Result<(Rectangle, Vec<Cell>), JsValue> {
    let Problem { board: Board::Rectangle(rect), starts, .. } = problem_of(problem)? else {
        return Err(JsError::new("this board has no rows and columns").into());
    };
    Ok((rect, starts))
}

/// The starts of a problem as `row * cols + col`, ascending.
#[wasm_bindgen(js_name = startIndexes)]
pub fn start_indexes(problem: &JsValue) -> Result<Vec<u32>, JsValue> {
    let (rect, starts) = starts_of(problem)?;
    Ok(starts.into_iter().map(|cell| rect.index(cell) as u32).collect())
}

/// The starts of a problem with these squares added or removed. The last start stays.
/// A run of squares passes over walls, and a single wall is refused.
#[wasm_bindgen(js_name = paintStarts)]
pub fn paint_starts(problem: &JsValue, squares: Vec<JsValue>, add: bool) -> Result<String, JsValue> {
    let (rect, mut starts) = starts_of(problem)?;
    for square in squares.iter().filter_map(square_of) {
        let Square::At(row, col) = square else { continue };
        if !rect.contains(row, col) {
            continue;
        }
        let (cell, is_wall) = (rect.cell(row as u32, col as u32), rect.is_wall(row as u32, col as u32));
        match starts.binary_search(&cell) {
            Err(place) if add && !is_wall => starts.insert(place, cell),
            Err(_) if add && squares.len() == 1 => {
                return Err(Error::from(Fault::OnWall { key: "start", square }).into());
            }
            Ok(place) if !add && starts.len() > 1 => drop(starts.remove(place)),
            _ => {}
        }
    }
    Ok(spell_starts(&rect, &starts))
}

/// The starts of a problem that fit on the board of another; the empty text if none does.
#[wasm_bindgen(js_name = carryStarts)]
pub fn carry_starts(from: &JsValue, to: &JsValue) -> Result<String, JsValue> {
    let ((old, starts), (rect, _)) = (starts_of(from)?, starts_of(to)?);
    let fitting = starts
        .into_iter()
        .map(|cell| old.row_col(cell))
        .filter(|&(row, col)| row < rect.rows && col < rect.cols);
    Ok(spell_starts(&rect, &fitting.map(|(row, col)| rect.cell(row, col)).collect::<Vec<_>>()))
}
