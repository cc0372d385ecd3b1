//! Problems and attributes for JavaScript.

use fixedbitset::FixedBitSet;
use js_sys::Array;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::convert::{problem_of, square_of, to_js};
use crate::board::{Board, Cell, Look, Rectangle};
use crate::picture::places::places;
use crate::problem::generate;
use crate::problem::square_set::{spell_starts, spell_walls};
use crate::{Problem, Square};

/// A problem with its defaults filled in.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(tag = "board", rename_all = "lowercase")]
pub(super) enum FilledProblem<Squares> {
    Knight(FilledRectangle<Squares>),
    Grid(FilledRectangle<Squares>),
    Snakes { size: u32, start: u32, target: Option<u32>, jumps: Vec<(u32, u32)>, die: u32, columns: u32 },
    Graph(FilledGraph),
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub(super) struct FilledGraph {
    size: u32,
    start: u32,
    /// Only when there are several.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "number[]")]
    starts: Option<Vec<u32>>,
    target: Option<u32>,
    edges: Vec<(u32, u32)>,
    directed: bool,
    /// Only when they are given.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "string[]")]
    names: Option<Vec<String>>,
    /// Only when they are given.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "[number, number][]")]
    places: Option<Vec<(f64, f64)>>,
    free: Vec<(u32, u32)>,
}

/// The keys that a knight's board and a grid share.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub(super) struct FilledRectangle<Squares> {
    size: (u32, u32),
    start: (u32, u32),
    /// Only when there are several.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "Squares")]
    starts: Option<Squares>,
    target: Option<(u32, u32)>,
    #[tsify(type = "[number, number] | [number, number][]")]
    leap: OneOrMore<(u32, u32)>,
    walls: Squares,
}

#[derive(Serialize)]
#[serde(untagged)]
enum OneOrMore<T> {
    One(T),
    More(Vec<T>),
}

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum SquaresAs {
    /// Made in JavaScript from the start, since it can hold millions.
    List(#[serde(with = "serde_wasm_bindgen::preserve")] Array),
    Text(String),
}

fn listed(squares: impl Iterator<Item = (u32, u32)>) -> SquaresAs {
    SquaresAs::List(squares.map(|square| to_js(&square)).collect())
}

/// The problem as users get it, with lists of walls and starts.
pub(super) fn fill(problem: &Problem) -> FilledProblem<SquaresAs> {
    fill_with(
        problem,
        |rect| listed(rect.wall_squares()),
        |rect, starts| listed(starts.iter().map(|&cell| rect.row_col(cell))),
    )
}

/// The problem as the page keeps it, with walls and starts as text.
pub(super) fn fill_as_text(problem: &Problem) -> FilledProblem<SquaresAs> {
    fill_with(
        problem,
        |rect| SquaresAs::Text(spell_walls(rect)),
        |rect, starts| SquaresAs::Text(spell_starts(rect, starts)),
    )
}

fn fill_with(
    problem: &Problem,
    walls: fn(&Rectangle) -> SquaresAs,
    starts: fn(&Rectangle, &[Cell]) -> SquaresAs,
) -> FilledProblem<SquaresAs> {
    match &problem.board {
        Board::Rectangle(rect) => {
            let keys = FilledRectangle {
                size: (rect.rows, rect.cols),
                start: rect.row_col(problem.starts[0]),
                starts: (problem.starts.len() > 1).then(|| starts(rect, &problem.starts)),
                target: problem.target.map(|cell| rect.row_col(cell)),
                leap: match rect.leaps() {
                    &[leap] => OneOrMore::One(leap),
                    leaps => OneOrMore::More(leaps.to_vec()),
                },
                walls: walls(rect),
            };
            match rect.look {
                Look::Chess => FilledProblem::Knight(keys),
                Look::Maze => FilledProblem::Grid(keys),
            }
        }
        Board::Snakes(track) => FilledProblem::Snakes {
            size: track.size,
            start: problem.starts[0],
            target: problem.target,
            jumps: track.jumps().to_vec(),
            die: track.die,
            columns: track.columns,
        },
        Board::Graph(graph) => FilledProblem::Graph(FilledGraph {
            size: graph.size,
            start: problem.starts[0],
            starts: (problem.starts.len() > 1).then(|| problem.starts.clone()),
            target: problem.target,
            edges: graph.edges().to_vec(),
            directed: graph.is_directed(),
            names: (!graph.names.is_empty()).then(|| graph.names.clone()),
            places: (!graph.places.is_empty()).then(|| places(graph)),
            free: graph.free.clone(),
        }),
    }
}

/// Checks a problem and fills it in. The walls stay text, which is cheap to keep and to pass back.
#[wasm_bindgen(js_name = checkProblem, unchecked_return_type = "FilledProblem<string>")]
pub fn check_problem(problem: &JsValue) -> Result<JsValue, JsValue> {
    Ok(to_js(&fill_as_text(&problem_of(problem)?)))
}

/// Checks a problem and fills it in, with a list of walls.
#[wasm_bindgen(js_name = expandProblem, unchecked_return_type = "FilledProblem<[number, number][]>")]
pub fn expand_problem(problem: &JsValue) -> Result<JsValue, JsValue> {
    Ok(to_js(&fill(&problem_of(problem)?)))
}

/// A problem's rectangle, and the squares that must stay free: its starts and its target.
fn rectangle_of(problem: &JsValue) -> Result<(Rectangle, Vec<(u32, u32)>), JsValue> {
    let Problem { board: Board::Rectangle(rect), starts, target } = problem_of(problem)? else {
        return Err(JsError::new("this board has no walls").into());
    };
    let markers = starts.into_iter().chain(target).map(|cell| rect.row_col(cell)).collect();
    Ok((rect, markers))
}

fn spell_walls_around(mut rect: Rectangle, markers: &[(u32, u32)]) -> String {
    markers.iter().for_each(|&(row, col)| rect.walls.remove((row * rect.cols + col) as usize));
    spell_walls(&rect)
}

/// The walls of a problem with these squares built or cleared. The starts and the target stay free.
#[wasm_bindgen(js_name = paintWalls)]
pub fn paint_walls(problem: &JsValue, squares: Vec<JsValue>, build: bool) -> Result<String, JsValue> {
    let (mut rect, markers) = rectangle_of(problem)?;
    rect.walls.grow((rect.rows * rect.cols) as usize);
    for square in squares {
        if let Some(Square::At(row, col)) = square_of(&square)
            && rect.contains(row, col)
        {
            rect.walls.set((row as u32 * rect.cols + col as u32) as usize, build);
        }
    }
    Ok(spell_walls_around(rect, &markers))
}

/// The walls of a problem that fit on the board of another, and leave its starts and target free.
#[wasm_bindgen(js_name = carryWalls)]
pub fn carry_walls(from: &JsValue, to: &JsValue) -> Result<String, JsValue> {
    let ((old, _), (mut rect, markers)) = (rectangle_of(from)?, rectangle_of(to)?);
    rect.walls = FixedBitSet::with_capacity((rect.rows * rect.cols) as usize);
    for (row, col) in old.wall_squares() {
        if row < rect.rows && col < rect.cols {
            rect.walls.insert((row * rect.cols + col) as usize);
        }
    }
    Ok(spell_walls_around(rect, &markers))
}

/// The walls of a maze that fills a problem's board.
#[wasm_bindgen(js_name = mazeWalls)]
pub fn maze_walls(problem: &JsValue, seed: u32) -> Result<String, JsValue> {
    let (mut rect, markers) = rectangle_of(problem)?;
    rect.walls = generate::maze(rect.rows, rect.cols, seed, &markers);
    Ok(spell_walls(&rect))
}

/// Ladders and snakes for a snakes problem's board.
#[wasm_bindgen(js_name = randomJumps, unchecked_return_type = "[number, number][]")]
pub fn random_jumps(problem: &JsValue, seed: u32) -> Result<JsValue, JsValue> {
    Ok(to_js(&match problem_of(problem)?.board {
        Board::Snakes(track) => generate::jumps(track.size, track.columns, seed),
        Board::Rectangle(_) | Board::Graph(_) => Vec::new(),
    }))
}

/// Where each node of a graph lies, from node 1 on: at its `places`, or else where every release puts it.
#[wasm_bindgen(js_name = graphPlaces, unchecked_return_type = "[number, number][]")]
pub fn graph_places(problem: &JsValue) -> Result<JsValue, JsValue> {
    Ok(to_js(&match problem_of(problem)?.board {
        Board::Graph(graph) => places(&graph),
        Board::Rectangle(_) | Board::Snakes(_) => Vec::new(),
    }))
}

/// The changes of row and column that a knight problem tries, in order.
#[wasm_bindgen(js_name = leapMoves, unchecked_return_type = "[number, number][]")]
pub fn leap_moves(a: u32, b: u32) -> JsValue {
    to_js(&Rectangle::new(Look::Chess, 1, 1, &[(a, b)], FixedBitSet::new()).moves())
}
