//! Problems and attributes for JavaScript.

use fixedbitset::FixedBitSet;
use js_sys::{Object, Reflect};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::convert::{problem_of, square_of, text_of, to_js};
use crate::board::{Board, Grid};
use crate::link::view::{self, View};
use crate::problem::{generate, walls};
use crate::{Problem, Square};

/// A problem with its defaults filled in.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(tag = "board", rename_all = "lowercase")]
pub(super) enum FilledProblem<Walls> {
    Knight { size: (u32, u32), start: (u32, u32), target: Option<(u32, u32)>, leap: (u32, u32), walls: Walls },
    Snakes { size: u32, start: u32, target: Option<u32>, jumps: Vec<(u32, u32)>, die: u32, columns: u32 },
}

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum WallsAs {
    Squares(Vec<(u32, u32)>),
    Text(String),
}

/// The problem as users get it, with a list of walls.
pub(super) fn fill(problem: &Problem) -> FilledProblem<WallsAs> {
    fill_with(problem, |grid| WallsAs::Squares(grid.wall_squares().collect()))
}

fn fill_with(problem: &Problem, walls: fn(&Grid) -> WallsAs) -> FilledProblem<WallsAs> {
    match &problem.board {
        Board::Knight(grid) => FilledProblem::Knight {
            size: (grid.rows, grid.cols),
            start: grid.row_col(problem.start),
            target: problem.target.map(|cell| grid.row_col(cell)),
            leap: grid.leap,
            walls: walls(grid),
        },
        Board::Snakes(track) => FilledProblem::Snakes {
            size: track.size,
            start: problem.start,
            target: problem.target,
            jumps: track.jumps().to_vec(),
            die: track.die,
            columns: track.columns,
        },
    }
}

/// Checks a problem and fills it in. The walls stay text, which is cheap to keep and to pass back.
#[wasm_bindgen(js_name = checkProblem, unchecked_return_type = "FilledProblem<string>")]
pub fn check_problem(problem: &JsValue) -> Result<JsValue, JsValue> {
    Ok(to_js(&fill_with(&problem_of(problem)?, |grid| WallsAs::Text(walls::spell(grid)))))
}

/// Checks a problem and fills it in, with a list of walls.
#[wasm_bindgen(js_name = expandProblem, unchecked_return_type = "FilledProblem<[number, number][]>")]
pub fn expand_problem(problem: &JsValue) -> Result<JsValue, JsValue> {
    Ok(to_js(&fill(&problem_of(problem)?)))
}

/// Checks the view attributes among the keys of an object.
#[wasm_bindgen(js_name = checkView, unchecked_return_type = "View")]
pub fn check_view(attributes: &Object) -> Result<JsValue, JsValue> {
    let mut pairs = Vec::new();
    for &key in view::KEYS {
        let value = Reflect::get(attributes, &key.into())?;
        if !value.is_undefined() {
            pairs.push((key.to_owned(), text_of(&value)));
        }
    }
    Ok(to_js(&View::read(&pairs)?))
}

fn grid_of(problem: &JsValue) -> Result<(Grid, Vec<(u32, u32)>), JsValue> {
    let Problem { board: Board::Knight(grid), start, target } = problem_of(problem)? else {
        return Err(JsError::new("only a knight's board has walls").into());
    };
    let markers = [Some(start), target].into_iter().flatten().map(|cell| grid.row_col(cell)).collect();
    Ok((grid, markers))
}

/// The walls of a knight problem with these squares built or cleared. The start and the target stay free.
#[wasm_bindgen(js_name = paintWalls)]
pub fn paint_walls(problem: &JsValue, squares: Vec<JsValue>, build: bool) -> Result<String, JsValue> {
    let (mut grid, markers) = grid_of(problem)?;
    grid.walls.grow((grid.rows * grid.cols) as usize);
    for square in squares {
        if let Some(Square::At(row, col)) = square_of(&square)
            && grid.contains(row, col)
            && !markers.contains(&(row as u32, col as u32))
        {
            grid.walls.set((row as u32 * grid.cols + col as u32) as usize, build);
        }
    }
    Ok(walls::spell(&grid))
}

/// The walls of a knight problem that fit on the board of another, and leave its start and target free.
#[wasm_bindgen(js_name = carryWalls)]
pub fn carry_walls(from: &JsValue, to: &JsValue) -> Result<String, JsValue> {
    let ((old, _), (mut grid, markers)) = (grid_of(from)?, grid_of(to)?);
    grid.walls = FixedBitSet::with_capacity((grid.rows * grid.cols) as usize);
    for (row, col) in old.wall_squares() {
        if row < grid.rows && col < grid.cols && !markers.contains(&(row, col)) {
            grid.walls.insert((row * grid.cols + col) as usize);
        }
    }
    Ok(walls::spell(&grid))
}

/// The walls of a maze that fills a knight problem's board.
#[wasm_bindgen(js_name = mazeWalls)]
pub fn maze_walls(problem: &JsValue, seed: u32) -> Result<String, JsValue> {
    let (mut grid, markers) = grid_of(problem)?;
    grid.walls = generate::maze(grid.rows, grid.cols, seed, &markers);
    Ok(walls::spell(&grid))
}

/// Ladders and snakes for a snakes problem's board.
#[wasm_bindgen(js_name = randomJumps, unchecked_return_type = "[number, number][]")]
pub fn random_jumps(problem: &JsValue, seed: u32) -> Result<JsValue, JsValue> {
    Ok(to_js(&match problem_of(problem)?.board {
        Board::Snakes(track) => generate::jumps(track.size, track.columns, seed),
        Board::Knight(_) => Vec::new(),
    }))
}

/// The changes of row and column that a knight problem tries, in order.
#[wasm_bindgen(js_name = leapMoves, unchecked_return_type = "[number, number][]")]
pub fn leap_moves(a: u32, b: u32) -> JsValue {
    to_js(&Grid::new(1, 1, (a, b), FixedBitSet::new()).moves())
}
