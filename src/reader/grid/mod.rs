//! Grids. `shapes` reads the rows of each format into a `table`, and this file makes a problem of the table: by the
//! format's `rules`, or by a legend that the user gives. `other` finds a grid that is in no format's shape.

pub(super) mod other;
mod rules;
pub(super) mod shapes;
mod table;

use fixedbitset::FixedBitSet;

pub(super) use rules::write;

use super::Format;
use super::cursor::{Cursor, Failure, Step};
use super::fault::{Mismatch, ReadFault};
use super::note::NothingToSearch;
use crate::problem::square_set::SquareSet;
use crate::{Problem, RectangleBuilder};
use rules::{EIGHT_WAYS, FOUR_WAYS, Goal, Meaning, Rules};
use table::Table;

/// What a user says the symbols of a grid mean. Any other symbol is an open square.
#[derive(Clone, Debug, Default, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct GridLegend {
    pub walls: Vec<String>,
    /// If there is none, the search starts on the first open square.
    pub starts: Vec<String>,
    /// If there is none, `corner_target` decides.
    pub targets: Vec<String>,
    /// Whether the last open square is the target. Otherwise the search has none.
    pub corner_target: bool,
    pub eight_ways: bool,
}

impl Format {
    pub(crate) fn is_grid(self) -> bool {
        Rules::of(self).is_some()
    }
}

/// The squares of a table that have each meaning, by their index in reading order.
struct Squares {
    walls: FixedBitSet,
    starts: FixedBitSet,
    targets: FixedBitSet,
}

impl Squares {
    /// `meanings` has one entry for each of the table's symbols.
    fn sort(table: &Table, meanings: &[Meaning]) -> Self {
        let mut walls = FixedBitSet::with_capacity(table.squares.len());
        let mut starts = walls.clone();
        let mut targets = walls.clone();
        for (index, &symbol) in table.squares.iter().enumerate() {
            match meanings.get(usize::from(symbol)) {
                Some(Meaning::Wall) => walls.insert(index),
                Some(Meaning::Start) => starts.insert(index),
                Some(Meaning::Target) => targets.insert(index),
                Some(Meaning::Open) | None => {}
            }
        }
        Self { walls, starts, targets }
    }

    fn walled_corner(&self) -> Option<usize> {
        let is_end = |&index: &usize| self.starts[index] || self.targets[index];
        [0, self.walls.len() - 1].into_iter().filter(is_end).find(|&index| self.walls[index])
    }

    /// What keeps these squares from being a problem, and a square to point at.
    fn mismatch(&self, needs_target: bool) -> Option<(Mismatch, usize)> {
        (self.walled_corner().map(|corner| (Mismatch::CornerIsWall, corner)))
            .or(self.starts.is_clear().then_some((Mismatch::NoStart, 0)))
            .or((needs_target && self.targets.is_clear()).then_some((Mismatch::NoTarget, 0)))
            .or(self.targets.ones().nth(1).map(|second| (Mismatch::SeveralTargets, second)))
    }

    fn into_builder(self, table: &Table, leaps: &[(u32, u32)]) -> RectangleBuilder {
        let grid = Problem::grid(table.rows() as i64, table.cols as i64)
            .leaps(leaps.iter().map(|&(a, b)| (a.into(), b.into())))
            .wall_set(SquareSet::Bits(self.walls))
            .start_set(SquareSet::Bits(self.starts));
        match self.targets.minimum() {
            Some(index) => grid.target((index / table.cols) as i64, (index % table.cols) as i64),
            None => grid.no_target(),
        }
    }
}

/// Ends the case that began on this line and holds this table.
fn finish(cursor: &mut Cursor, line: u32, table: &Table) -> Step {
    if cursor.grid_symbols.is_empty() {
        cursor.grid_symbols = table.spelled_symbols();
    }
    match (cursor.request.legend, Rules::of(cursor.format)) {
        (Some(legend), _) => by_legend(cursor, line, table, legend),
        (None, Some(rules)) => by_rules(cursor, line, table, &rules),
        (None, None) => Err(refuse(cursor, table, Mismatch::UnknownShape, 0)),
    }
}

fn by_legend(cursor: &mut Cursor, line: u32, table: &Table, legend: &GridLegend) -> Step {
    let lists = [
        (&legend.walls, Meaning::Wall),
        (&legend.starts, Meaning::Start),
        (&legend.targets, Meaning::Target),
    ];
    let meaning =
        |symbol| lists.iter().find(|list| list.0.contains(symbol)).map_or(Meaning::Open, |list| list.1);
    let mut squares = Squares::sort(table, &table.spelled_symbols().iter().map(meaning).collect::<Vec<_>>());
    if legend.starts.is_empty() {
        squares.starts.extend(squares.walls.zeroes().next());
    }
    if legend.targets.is_empty() && legend.corner_target {
        squares.targets.extend(squares.walls.zeroes().last());
    }
    if let Some((why, index)) = squares.mismatch(!legend.targets.is_empty()) {
        return Err(refuse(cursor, table, why, index));
    }
    let leaps = if legend.eight_ways { EIGHT_WAYS } else { FOUR_WAYS };
    build(cursor, line, squares.into_builder(table, leaps))
}

fn by_rules(cursor: &mut Cursor, line: u32, table: &Table, rules: &Rules) -> Step {
    let meanings: Vec<_> = table.symbols.iter().map_while(|&symbol| rules.meaning(symbol)).collect();
    if let Some(index) = table.squares.iter().position(|&symbol| usize::from(symbol) == meanings.len()) {
        return Err(refuse(cursor, table, Mismatch::UnknownSymbol, index));
    }
    let mut squares = Squares::sort(table, &meanings);
    if rules.goal == Goal::Corners {
        squares.starts.insert(0);
        squares.targets.insert(table.squares.len() - 1);
    }
    let sides = [table.rows() as u32, table.cols as u32];
    let odd_side = sides.into_iter().find(|side| !(rules.sides.0..=rules.sides.1).contains(side));
    odd_side.inspect(|&side| cursor.note_side(line, side, rules.sides));

    let second_start =
        if cursor.format == Format::CsesLabyrinth { squares.starts.ones().nth(1) } else { None };
    let mismatch = squares.mismatch(rules.goal == Goal::Target);
    let reason = match mismatch.or(second_start.map(|index| (Mismatch::SeveralStarts, index))) {
        None => {
            build(cursor, line, squares.into_builder(table, rules.leaps))?;
            if let (Format::Boj2178, None, Some(case)) = (cursor.format, odd_side, cursor.cases.last()) {
                cursor.note_if_no_way(line, &case.problem.clone());
            }
            return Ok(());
        }
        Some((Mismatch::CornerIsWall, _)) if cursor.format == Format::Leetcode1091 => {
            NothingToSearch::CornerIsWall
        }
        // With no start and a size that its judge forbids, it is far more likely another problem's grid.
        Some((Mismatch::NoStart, _))
            if rules.goal == Goal::Spread && (odd_side.is_none() || cursor.is_asked_for()) =>
        {
            if squares.walls.is_full() { NothingToSearch::OnlyWalls } else { NothingToSearch::NoStart }
        }
        Some((why, index)) => return Err(refuse(cursor, table, why, index)),
    };
    build(cursor, line, stand_in(reason))?;
    if let Some(case) = cursor.cases.last_mut() {
        case.nothing_to_search = Some(reason);
    }
    Ok(())
}

/// A problem must have a start on an open square. This is the smallest that has the answer of a grid without one.
fn stand_in(reason: NothingToSearch) -> RectangleBuilder {
    let walled_in = Problem::grid(2, 2).walls([(0, 1), (1, 0)]);
    match reason {
        NothingToSearch::OnlyWalls => Problem::grid(1, 1).no_target(),
        NothingToSearch::NoStart => walled_in.no_target(),
        NothingToSearch::CornerIsWall => {
            Problem::grid(3, 3).leaps([(0, 1), (1, 1)]).walls([(0, 1), (1, 0), (1, 1)])
        }
    }
}

fn build(cursor: &mut Cursor, line: u32, grid: RectangleBuilder) -> Step {
    let problem = grid.build().map_err(|error| cursor.refuse_problem(line, error, None)).ok();
    cursor.finish_case(line, problem)
}

/// The refusal of a well-formed grid, on the line of the square with this index.
fn refuse(cursor: &Cursor, table: &Table, why: Mismatch, index: usize) -> Failure {
    let symbols = table.spelled_symbols();
    let value =
        if why == Mismatch::UnknownSymbol { symbols.get(usize::from(table.squares[index])) } else { None };
    let fault = ReadFault::OtherGrid {
        rows: table.rows() as u32,
        cols: table.cols as u32,
        format: Some(cursor.format).filter(|format| format.is_grid() && cursor.request.legend.is_none()),
        why,
        value: value.cloned().unwrap_or_default(),
        symbols,
    };
    cursor.fail_on(table.lines[index / table.cols], fault)
}
