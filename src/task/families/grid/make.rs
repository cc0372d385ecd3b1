//! The grids on which a program is tried.
//!
//! In a drawing, spaces part the rows and `/` parts the levels. A mark that the task does not have is an open square.

use std::sync::Arc;

use fastrand::Rng;

use super::case::Grid;
use super::{From, Grids, OPEN, RIVAL, START, TARGET, To, WALL, WAYPOINT};
use crate::problem::generate;
use crate::task::{FloorKind, Report};

const ANY: &[&str] = &[
    // One square, and thin grids.
    ".",
    "A",
    "#",
    "AB",
    "B.A",
    "A#B",
    "A#",
    "A...A",
    "A. .B",
    "A.. #.B",
    "A...# ##..B",
    // No way, a way by a corner alone, and walls on the corners.
    "A# #B",
    "#. ..",
    ".. .#",
    "A.. ### ..B",
    // Starts with nothing left to do, and a second start that matters.
    "AA AA",
    "A# #A",
    "A#. .#A",
    "A.. ... ..A",
    // Ways that must go up, left or along each diagonal, and an edge that must not wrap around.
    "B.. .#. ..A",
    "A#... .#.#. ...#B",
    "A#... .#.#. .#.#. .#.#. ...#B",
    "A#.#. .#.#. #.#.# ####. ####B",
    "A#.## #.#.# ####. ####. ####B",
    "A#... .###. ...#. ##.#. ##..B",
    // The first way that is tried is not the shortest.
    "A.... .###. .#... .#.## ....B",
    "A... .... .... ...B",
];

const LEVELS: &[&str] = &[
    // Ways that go up, go down, and go round by another level.
    "A. ../.. ..",
    "... .../... ..A",
    "A#. ###/... ###",
    // A level that is cut off, and one whose rows must not be taken for those of the level before.
    "A. ../## ##/.. ..",
    "## A#/.# ##",
    "A.. .../... .../... .../... ..A",
    "A# ##/#A ##",
];

const BUDGETS: &[&str] = &[
    ".",
    // The budget is needed late, and spending it early reaches the same squares sooner.
    "A#..#. .#.##. ...##B",
    "A....#. .....#B",
    "A......#. .......#B",
    // One use is enough, is too few, and is of no help.
    "A#B",
    "A#.#B",
    "A##B",
    "A## ##B",
    "A## ##. ### ##. ##B",
    "A#... .#.#. ...#B",
];

const WAYPOINTS: &[&str] = &[
    // The way to the waypoint crosses the target, and the way from it crosses the start.
    "A.B.L",
    "B.A.L",
    // Only one of the two can be reached, or neither.
    "A.L#B",
    "L#A.B",
    "L#A#B",
    "ALB",
    "A...B .###. ..L..",
];

const EXITS: &[&str] = &[
    // The start is on the border, alone and beside a rival.
    "A",
    "AF",
    "F## #A. ###",
    // A tie for the only exit, and a race that is won by one move.
    "##.## #A.F# #####",
    "##.### #A..F# ######",
    // The second rival is the one that matters, and the first.
    "F##.## ##A.F# ######",
    "##.### #F.A## #####F",
    // No exit, and one that must go up, left, down and right.
    "F## #A# ###",
    "F#.## #..## #.### #..A# #####",
    "F#### #A..# ###.# ###.. #####",
    // The nearer exit is lost, and the farther one is safe.
    "##.#### #F.A... #######",
    "A. ##",
    "#A# #.# #.#",
    "#A# #.# ###",
];

const REGIONS: &[&str] = &[
    // Lone squares that touch at corners, and at the two edges of the grid.
    ".#. #.# .#.",
    ".##. #### .##.",
    // A region whose first square leads up again, or left.
    ".#. .#. ...",
    "##. ... .##",
    // Sizes that are found in falling order, one of them with two digits.
    "..... ..... ##### ..#.# #####",
    "... .#. ...",
    "#",
    ".",
    "..#. ####",
];

/// The colours are `.`, `1` and `2`.
const COLOURS: &[&str] =
    &[".", ".1 22", "1. 22", ".1 1.", ".2 2.", "1.1 222 .1.", "121 121 111", "..1 2.. 11."];

/// The drawings that are made for what is special about a task.
fn special(family: &Grids) -> &'static [&'static str] {
    match (family.floor_kind(), family.options.from, family.options.to) {
        _ if family.has_colours() => COLOURS,
        (Some(FloorKind::Levels), ..) => LEVELS,
        (Some(FloorKind::Waypoint), ..) => WAYPOINTS,
        (Some(_), ..) => BUDGETS,
        (_, From::Everywhere, _) => REGIONS,
        (_, _, To::Border | To::OtherBorder) => EXITS,
        _ => &[],
    }
}

/// Where no corner matters, a drawing that is too small for the limits gets walls below it and to its right.
fn draw(family: &Arc<Grids>, drawing: &str, is_transposed: bool) -> Grid {
    let levels =
        Vec::from_iter(drawing.split('/').map(|level| Vec::from_iter(level.split(' ').map(str::as_bytes))));
    let mut size = [levels[0].len() as u32, levels[0][0].len() as u32];
    if is_transposed {
        size.reverse();
    }
    let [mut rows, mut cols] = size;
    if family.options.from != From::Corner && family.options.to != To::Corner {
        let sides = family.sides();
        rows = rows.max(family.limits.min(sides.0));
        cols = cols.max(family.limits.min(sides.1));
        if family.is_square {
            rows = rows.max(cols);
            cols = rows;
        }
    }
    family.fill((levels.len() as u32, rows, cols), |level, row, col| {
        let (row, col) = if is_transposed { (col, row) } else { (row, col) };
        let drawn_row = levels[level as usize].get(row as usize);
        drawn_row.and_then(|tiles| tiles.get(col as usize)).copied().unwrap_or(WALL)
    })
}

pub(super) fn tricky(family: &Arc<Grids>) -> Vec<Grid> {
    let mut grids = Vec::new();
    for drawing in special(family) {
        for budget in [1, 2, 0] {
            grids.extend(
                [false, true].map(|is_transposed| draw(family, drawing, is_transposed).with_budget(budget)),
            );
        }
    }
    for drawing in ANY {
        grids.extend([false, true].map(|is_transposed| draw(family, drawing, is_transposed)));
    }
    grids
}

pub(super) fn essential(family: &Arc<Grids>) -> Vec<Grid> {
    let drawings: &[&str] = match family.options.to {
        _ if !special(family).is_empty() => special(family),
        To::Corner if family.steps.len() == 4 => {
            &["A. .B", "A#... .#.#. ...#B", "A.. ##. ... .## ..B", "A.... .###. .#... .#.## ....B", "A# #B"]
        }
        To::Corner => &[
            ".",
            "A# #B",
            "#. ..",
            ".. .#",
            "A.. ### ..B",
            "A#... .#.#. .#.#. .#.#. ...#B",
            "A#.## #.#.# ####. ####. ####B",
        ],
        To::Nothing => &[".", "#", "A# #A", "A# #.", "A. .. .. .A", "A#... .#.#. ...#B", "B.. .#. ..A"],
        _ => &["B.A", "A . B", "A#B", "B.. .#. ..A", "A#... .#.#. ...#B", "A.... .###. .#... .#.## ....B"],
    };
    let mut grids =
        Vec::from_iter(drawings.iter().map(|drawing| draw(family, drawing, false).with_budget(1)));
    grids.push(with_gaps(family));
    grids
}

/// One level with a start in the first corner and a target in the last.
///
/// Where the border is the goal, all of that lies inside a wall with one gap. A rival is shut into a corner of it.
fn across(family: &Arc<Grids>, rows: u32, cols: u32, is_wall: impl Fn(u32, u32) -> bool) -> Grid {
    let has_frame = matches!(family.options.to, To::Border | To::OtherBorder) && rows.min(cols) > 2;
    let margin = u32::from(has_frame);
    let last = (rows - 1 - 2 * margin, cols - 1 - 2 * margin);
    let inner = |square: (u32, u32)| match square {
        (0, 0) => START,
        _ if square == last => TARGET,
        _ if square == (0, last.1) && family.has(WAYPOINT) => WAYPOINT,
        _ if is_wall(square.0, square.1) => WALL,
        _ => OPEN,
    };
    family.fill((1, rows, cols), |_, row, col| match (row, col) {
        _ if !has_frame => inner((row, col)),
        (0, 0) if family.has(RIVAL) => RIVAL,
        _ if (row, col) == (rows - 1, cols - 2) => OPEN,
        _ if row == 0 || col == 0 || row == rows - 1 || col == cols - 1 => WALL,
        _ => inner((row - 1, col - 1)),
    })
}

/// The most rows and columns that the limits allow together, but no more than `most` of either.
fn largest(family: &Grids, most: u32) -> (u32, u32) {
    let limits = &family.limits;
    let (rows, cols) = family.sides();
    let squares = limits.max("squares");
    let height = limits.nearest(rows, most.min(squares.isqrt()));
    (height, limits.nearest(cols, most.min(squares / height).max(1)))
}

/// Many shortest paths lead to each square, on either side of a wall with gaps.
fn with_gaps(family: &Arc<Grids>) -> Grid {
    let (rows, cols) = largest(family, 40);
    across(family, rows, cols, |row, col| row + col == rows && row % 8 > 0).with_budget(1)
}

pub(super) fn random(family: &Arc<Grids>, rng: &mut Rng) -> Grid {
    let Grids { options, limits, .. } = family.as_ref();
    let is_stacked = family.floor_kind() == Some(FloorKind::Levels);
    let is_exit = matches!(options.to, To::Border | To::OtherBorder);
    let longest = if rng.u32(..5) == 0 { 15 } else { 7 };
    let sides = if is_stacked {
        1..=4
    } else if is_exit {
        3..=longest
    } else {
        1..=longest
    };
    let rows = limits.pick(family.sides().0, sides.clone(), rng);
    let cols = if family.is_square { rows } else { limits.pick("cols", sides, rng) };
    let levels = if is_stacked { limits.pick("floors", 1..=4, rng) } else { 1 };
    if rng.u32(..4) == 0 && levels == 1 && family.has(WALL) && !family.has_colours() {
        let walls = generate::maze(rows, cols, rng.u32(..), &[(rows - 1, cols - 1)]);
        return across(family, rows, cols, |row, col| walls[(row * cols + col) as usize]).with_budget(1);
    }
    let mut percent = rng.u32(..45);
    if options.from == From::Everywhere || family.has_budget() {
        percent += 20;
    }
    let obstacle = if family.has(WALL) || limits.max("starts") == 1 { WALL } else { START };
    let mut grid = family.fill((levels, rows, cols), |_, row, col| {
        let is_on_border = row == 0 || col == 0 || row == rows - 1 || col == cols - 1;
        if family.has_colours() {
            return family.legend[rng.u32(..family.legend.len() as u32) as usize].1;
        }
        if rng.u32(..100) < if is_exit && is_on_border { 75 } else { percent } { obstacle } else { OPEN }
    });
    let mut marks = Vec::new();
    if family.has(RIVAL) {
        marks.resize(limits.pick("rivals", 0..=3, rng).min(100) as usize, RIVAL);
    }
    let starts = if options.from == From::Given { 1 } else { limits.nearest("starts", 2).min(100) };
    marks.extend((0..starts).map(|_| START).chain([TARGET, WAYPOINT]));
    let last = grid.tiles.len() - 1;
    if options.from == From::Corner {
        grid.tiles[0] = OPEN;
    }
    if options.to == To::Corner {
        grid.tiles[last] = OPEN;
    }
    for mark in marks.into_iter().filter(|&mark| family.has(mark)) {
        let is_inside = mark == START && is_exit && rows.min(cols) > 2 && rng.u32(..8) > 0;
        let index = if is_inside {
            rng.u32(1..rows - 1) * cols + rng.u32(1..cols - 1)
        } else {
            rng.u32(..last as u32 + 1)
        };
        grid.tiles[index as usize] = mark;
    }
    if family.has_budget() { grid.with_budget(rng.u32(..=3)) } else { grid }
}

pub(super) fn large(family: &Arc<Grids>) -> Vec<Grid> {
    let limits = &family.limits;
    let (row_limit, col_limit) = family.sides();
    let (few_rows, few_cols) = largest(family, 40);
    let (rows, cols) = largest(family, u32::MAX);
    // The table of a long way has long numbers, and would be too much output.
    let (high, wide) = if family.report == Report::Table { largest(family, 300) } else { (rows, cols) };
    let thin = |long: &str, short: &str| limits.nearest(long, limits.max("squares") / limits.min(short));
    let mut grids = vec![
        with_gaps(family),
        across(family, few_rows, few_cols, |row, col| row + 2 == few_rows && col > 0),
        across(family, limits.min(row_limit), thin(col_limit, row_limit), |_, _| false),
        across(family, thin(row_limit, col_limit), limits.min(col_limit), |_, _| false),
    ];
    if family.has(WALL) {
        // The longest way that there can be. Inside a frame, the rows are two squares shorter.
        let has_frame = matches!(family.options.to, To::Border | To::OtherBorder);
        let far_end = wide.saturating_sub(if has_frame { 3 } else { 1 });
        grids.push(across(family, high, wide, |row, col| {
            row % 2 == 1 && col != if row % 4 == 1 { far_end } else { 0 }
        }));
    }
    grids.extend(fullest(family, rows, cols));
    grids
}

/// The largest grids, with as much as possible of what is special about the task.
fn fullest(family: &Arc<Grids>, rows: u32, cols: u32) -> Vec<Grid> {
    let limits = &family.limits;
    let levels = if limits.has("floors") { limits.max("floors") } else { 1 };
    let fill = |tile: &dyn Fn(u32, u32, u32) -> u8| family.fill((levels, rows, cols), tile);
    let open = || across(family, rows, cols, |_, _| false);
    let changed = |grid: Grid, tile: &dyn Fn(u32, u32, u8) -> u8| {
        grid.refill((1, rows, cols), |_, row, col| tile(row, col, grid.tile(0, row, col)))
    };
    if family.options.from == From::Everywhere {
        let other = if family.has_colours() { b'1' } else { WALL };
        return vec![
            fill(&|_, _, _| OPEN),
            fill(&|level, row, col| if (level + row + col) % 2 == 0 { OPEN } else { other }),
        ];
    }
    if family.has_budget() {
        // The target is shut in, so that every state is searched.
        let is_near_the_end = |row, col| row + 4 >= rows && col + 4 >= cols;
        return vec![across(family, rows, cols, is_near_the_end).with_budget(u32::MAX)];
    }
    if family.has(RIVAL) {
        // Many rivals, far from a start that has far to go.
        let start = (rows / 2, cols / 2);
        let tile = |row, col, tile| match tile {
            _ if (row, col) == start => START,
            START | OPEN if row == 1 && u64::from(col) < limits.max("rivals").into() => RIVAL,
            START => OPEN,
            _ => tile,
        };
        return vec![changed(open(), &tile)];
    }
    if family.options.to != To::Nothing {
        return vec![open()];
    }
    let mut grids = Vec::new();
    if family.report == Report::Table && family.has(WALL) {
        // From the middle, and with pillars, the table is as short as one of this size can be.
        let middle = (rows / 4 * 2, cols / 4 * 2);
        let pillar = |row: u32, col: u32| if row % 2 == 1 && col % 2 == 1 { WALL } else { OPEN };
        grids.push(fill(&|_, row, col| if (row, col) == middle { START } else { pillar(row, col) }));
    } else if levels > 1 || !family.has(WALL) || limits.max("starts") == 1 {
        grids.push(fill(&|level, row, col| if level + row + col == 0 { START } else { OPEN }));
    }
    if family.options.from == From::Symbol && limits.max("starts") > 1 {
        let most = limits.max("starts");
        let is_start = |level, row, col| col < cols / 2 && (level * rows + row) * (cols / 2) + col < most;
        grids.push(fill(&|level, row, col| if is_start(level, row, col) { START } else { OPEN }));
    }
    grids
}
