//! Grids. This file has the options and the reading; `case` searches, draws and shrinks, and `make` makes cases.

mod case;
mod make;

use std::collections::HashSet;
use std::sync::Arc;

use fastrand::Rng;
use serde::Deserialize;

use super::{moves_of, validate_leaps};
use crate::task::case::{Family, any};
use crate::task::layout::{Count, Expected, Field, InputError, Kind, Values};
use crate::task::limits::Limits;
use crate::task::{AnyCase, FloorKind, Report, TaskError};
use case::Grid;

// What a square can hold, whatever the task's symbols are. The first colour is `OPEN`, and the others are `1` to `9`.
const OPEN: u8 = b'.';
const WALL: u8 = b'#';
const START: u8 = b'A';
const TARGET: u8 = b'B';
const RIVAL: u8 = b'F';
const WAYPOINT: u8 = b'L';

const FOUR_WAYS: (u32, u32) = (0, 1);
const LONGEST_SIDE: u32 = 10_000;
const MOST_FLOORS: u32 = 100;
/// Of the largest case that limits may allow, with all its floors.
const MOST_STATES: u32 = 2_000_000;
/// Of an input that is read. It may lie outside the limits.
const MOST_STATES_READ: u32 = 4 * MOST_STATES;

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum From {
    /// The top left.
    Corner,
    Symbol,
    /// By its row and column, from 0.
    Given,
    /// Each square that is not yet reached.
    Everywhere,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum To {
    /// The bottom right.
    Corner,
    Symbol,
    Border,
    /// Any square of the border but the start.
    OtherBorder,
    Nothing,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Symbols {
    open: Option<String>,
    wall: Option<String>,
    start: Option<String>,
    target: Option<String>,
    /// It spreads as the searcher moves, and wins a tie for a square.
    rival: Option<String>,
    /// It must be visited before the target.
    waypoint: Option<String>,
    /// In place of `open`. A move stays on one colour.
    #[serde(default)]
    colours: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::task) struct GridOptions {
    symbols: Symbols,
    from: From,
    to: To,
    #[serde(default = "four_ways")]
    moves: Vec<(u32, u32)>,
    /// Leaps that may be made `budget` times.
    #[serde(default)]
    special_moves: Vec<(u32, u32)>,
    /// Whether a wall may be entered `budget` times.
    #[serde(default)]
    breaks_walls: bool,
    /// Colours that count as one in a second answer.
    #[serde(default)]
    alike: Vec<String>,
    /// Whether the task promises that neither corner is a wall.
    #[serde(default)]
    open_corners: bool,
}

fn four_ways() -> Vec<(u32, u32)> {
    vec![FOUR_WAYS]
}

impl GridOptions {
    pub fn family(self, limits: Limits, report: Report) -> Box<dyn Family> {
        let Symbols { open, wall, start, target, rival, waypoint, colours } = &self.symbols;
        let mut legend = Vec::new();
        for (index, colour) in colours.iter().take(10).enumerate() {
            legend.push(("colours", if index == 0 { OPEN } else { b'0' + index as u8 }, colour.clone()));
        }
        for (role, tile, symbol) in [
            ("open", OPEN, open),
            ("wall", WALL, wall),
            ("start", START, start),
            ("target", TARGET, target),
            ("rival", RIVAL, rival),
            ("waypoint", WAYPOINT, waypoint),
        ] {
            legend.extend(symbol.clone().map(|symbol| (role, tile, symbol)));
        }
        let alike =
            legend.iter().filter(|entry| self.alike.contains(&entry.2)).map(|entry| entry.1).collect();
        let kinds = [
            (limits.has("floors"), FloorKind::Levels),
            (self.breaks_walls, FloorKind::BrokenWalls),
            (!self.special_moves.is_empty(), FloorKind::SpecialMoves),
            (waypoint.is_some(), FloorKind::Waypoint),
            (!self.alike.is_empty(), FloorKind::AlikeColours),
        ];
        let floor_kinds = kinds.into_iter().filter(|kind| kind.0).map(|kind| kind.1).collect();
        // Leaps that `validate` will refuse must not be made into moves.
        let steps =
            |leaps: &[(u32, u32)]| validate_leaps("", leaps).map(|()| moves_of(leaps)).unwrap_or_default();
        Box::new(Arc::new(Grids {
            steps: steps(&self.moves),
            special_steps: steps(&self.special_moves),
            is_square: limits.has("side"),
            options: self,
            limits,
            report,
            legend,
            alike,
            floor_kinds,
        }))
    }
}

struct Grids {
    options: GridOptions,
    limits: Limits,
    report: Report,
    /// Each role with its tile and its symbol.
    legend: Vec<(&'static str, u8, String)>,
    /// The tiles of the colours that are alike.
    alike: Vec<u8>,
    /// A valid task has at most one.
    floor_kinds: Vec<FloorKind>,
    steps: Vec<(i32, i32)>,
    special_steps: Vec<(i32, i32)>,
    is_square: bool,
}

impl Grids {
    fn floor_kind(&self) -> Option<FloorKind> {
        self.floor_kinds.first().copied()
    }

    fn has_budget(&self) -> bool {
        matches!(self.floor_kind(), Some(FloorKind::BrokenWalls | FloorKind::SpecialMoves))
    }

    fn has_colours(&self) -> bool {
        !self.options.symbols.colours.is_empty()
    }

    fn symbol(&self, tile: u8) -> Option<&str> {
        self.legend.iter().find(|entry| entry.1 == tile).map(|entry| entry.2.as_str())
    }

    fn has(&self, tile: u8) -> bool {
        self.symbol(tile).is_some() || tile == START && self.options.from == From::Given
    }

    /// The names of the limits on rows and on columns.
    fn sides(&self) -> (&'static str, &'static str) {
        if self.is_square { ("side", "side") } else { ("rows", "cols") }
    }

    fn validate_symbols(&self) -> Result<(), TaskError> {
        let GridOptions { symbols, from, to, alike, .. } = &self.options;
        let refuse = |role: &str, reason: &str| Err(TaskError::new(format!("grid.symbols.{role}"), reason));
        let mut seen = HashSet::new();
        for (role, _, symbol) in &self.legend {
            let is_plain = |letter: char| letter.is_ascii_graphic() && !"\"'\\".contains(letter);
            if !(1..=3).contains(&symbol.len()) || !symbol.chars().all(is_plain) {
                return refuse(
                    role,
                    "it must be one to three ASCII characters, with no space, quote or backslash",
                );
            }
            if !seen.insert(symbol) {
                return refuse(role, &format!("\"{symbol}\" already means something else"));
            }
        }
        for (role, symbol, is_needed, rule) in [
            ("open", &symbols.open, !self.has_colours(), "give either `open` or `colours`"),
            ("start", &symbols.start, *from == From::Symbol, "it goes with from = \"symbol\""),
            ("target", &symbols.target, *to == To::Symbol, "it goes with to = \"symbol\""),
        ] {
            if symbol.is_some() != is_needed {
                return refuse(role, rule);
            }
        }
        if self.has_colours() && (*from != From::Everywhere || !(2..=10).contains(&symbols.colours.len())) {
            return refuse("colours", "give two to ten, and from = \"everywhere\"");
        }
        if !alike.is_empty()
            && (alike.len() < 2 || alike.iter().any(|colour| !symbols.colours.contains(colour)))
        {
            return Err(TaskError::new("grid.alike", "give two or more of the colours"));
        }
        Ok(())
    }

    fn read_tiles(self: &Arc<Self>, values: &Values) -> Result<Grid, InputError> {
        let (row_count, col_count) = self.sides();
        let levels = if self.limits.has("floors") { values.number("floors")? } else { 1 };
        let refuse_size =
            |name, states: u64| values.refuse(name, 0, Expected::Smaller { most: MOST_STATES_READ }, states);
        if values.has("points") {
            let rows = self.limits.given_or_fixed(row_count, values)?;
            let cols = self.limits.given_or_fixed(col_count, values)?;
            if rows * cols > MOST_STATES_READ {
                return Err(refuse_size(row_count, (rows * cols).into()));
            }
            let mut grid = self.fill((1, rows, cols), |_, _, _| WALL);
            for (col, row) in values.pairs("points", [0..=cols - 1, 0..=rows - 1])? {
                grid.tiles[(row * cols + col) as usize] = OPEN;
            }
            return Ok(grid);
        }
        let table = if self.is_square && levels == 1 {
            values.square_table("grid")?
        } else {
            values.table("grid")?
        };
        let rows = table.rows().len() as u32 / levels;
        if rows == 0 || (rows * levels) as usize != table.rows().len() {
            return Err(values.refuse("grid", 0, Expected::Row { length: table.cols.max(1) as u32 }, "[]"));
        }
        let mut cells = table.cells.iter();
        let tile = |_, _, _| cells.next().map_or(OPEN, |&index| self.legend[index as usize].1);
        Ok(self.fill((levels, rows, table.cols as u32), tile))
    }

    /// A grid must have the marks without which the question makes no sense.
    fn require_marks(&self, grid: &Grid, values: &Values) -> Result<(), InputError> {
        for tile in [START, TARGET, WAYPOINT] {
            let Some(symbol) = self.symbol(tile).map(String::from) else { continue };
            let is_single = tile != START || self.limits.max("starts") == 1;
            let is_needed = is_single || self.options.to != To::Nothing || self.report == Report::Table;
            let found = Vec::from_iter(grid.indexes_of(tile).take(2));
            let expected =
                if is_single { Expected::OneSymbol { symbol } } else { Expected::SomeSymbol { symbol } };
            match found[..] {
                [] if is_needed => return Err(values.refuse("grid", 0, expected, 0)),
                [_, second] if is_single => {
                    return Err(values.refuse(
                        "grid",
                        second / grid.cols as usize,
                        expected,
                        grid.count(tile),
                    ));
                }
                _ => {}
            }
        }
        Ok(())
    }
}

impl Family for Arc<Grids> {
    fn fields(&self) -> Vec<Field> {
        let (rows, cols) = self.sides();
        let mut fields = vec![Field::limited(rows, 1, LONGEST_SIDE)];
        if !self.is_square {
            fields.push(Field::limited(cols, 1, LONGEST_SIDE));
        }
        let all_rows =
            if self.limits.has("floors") { Count::Product("floors", rows) } else { Count::Of(rows) };
        fields.extend([
            Field::new("grid", Kind::Symbols { rows: all_rows, cols: Count::Of(cols) }),
            Field::number("floors", 1, MOST_FLOORS),
            Field::number("squares", 1, MOST_STATES),
            Field::number("open_count", 0, MOST_STATES),
        ]);
        if self.has_budget() {
            fields.push(Field::limited("budget", 0, MOST_FLOORS));
        }
        if self.has(RIVAL) {
            fields.push(Field::number("rivals", 0, MOST_STATES));
        }
        match self.options.from {
            From::Symbol => fields.push(Field::limited("starts", 0, MOST_STATES)),
            From::Given => {
                fields.push(Field::new("start", Kind::Numbers));
                fields.extend(["start_row", "start_col"].map(|name| Field::number(name, 0, LONGEST_SIDE)));
            }
            // The open squares, each as its column and its row.
            From::Everywhere if self.has(WALL) && !self.has_colours() && self.floor_kind().is_none() => {
                fields.push(Field::pairs("points", Count::Of("open_count")));
            }
            _ => {}
        }
        fields
    }

    fn symbols(&self) -> Vec<(&'static str, &str)> {
        self.legend.iter().map(|(role, _, symbol)| (*role, symbol.as_str())).collect()
    }

    fn validate(&self) -> Result<(), TaskError> {
        let GridOptions { from, to, moves, special_moves, .. } = &self.options;
        self.validate_symbols()?;
        validate_leaps("grid.moves", moves)?;
        if !special_moves.is_empty() {
            validate_leaps("grid.special_moves", special_moves)?;
        }
        let max = |name| u64::from(self.limits.max(name));
        let floors = match self.floor_kind() {
            None => 1,
            Some(FloorKind::Levels) => max("floors"),
            Some(FloorKind::Waypoint | FloorKind::AlikeColours) => 2,
            Some(_) => max("budget") + 1,
        };
        let (rows, cols) = self.sides();
        if (max(rows) * max(cols)).min(max("squares")) * floors > MOST_STATES.into() {
            let reason =
                format!("the largest grid, with all its floors, can have at most {MOST_STATES} squares");
            return Err(TaskError::new(format!("limits.{rows}"), reason));
        }
        let needs_target = self.has_budget() || self.has(WAYPOINT) || self.has(RIVAL);
        let (key, reason) = if self.floor_kinds.len() + usize::from(self.has(RIVAL)) > 1 {
            ("grid", "give only one of floors, breaks_walls, special_moves, alike, a waypoint and a rival")
        } else if *from == From::Everywhere && *to != To::Nothing {
            ("grid.to", "a search from everywhere has no target")
        } else if needs_target && *to == To::Nothing {
            ("grid.to", "a budget, a waypoint and a rival each need a target")
        } else if *from == From::Given && self.limits.has("floors") {
            ("grid.from", "a start cannot be given on a grid with floors")
        } else if self.options.breaks_walls && !self.has(WALL) {
            ("grid.symbols.wall", "it is missing, though walls can be broken")
        } else if *from == From::Symbol && self.limits.min("starts") == 0 && self.report != Report::Farthest {
            ("limits.starts", "this report needs at least 1")
        } else {
            return Ok(());
        };
        Err(TaskError::new(key, reason))
    }

    fn reports(&self) -> Vec<Report> {
        let GridOptions { from, to, moves, .. } = &self.options;
        let is_flat = self.floor_kind().is_none();
        let has_one_start = *from != From::Symbol || self.limits.max("starts") == 1;
        match (from, to) {
            (From::Everywhere, _) if !self.alike.is_empty() => vec![Report::Regions],
            (From::Everywhere, _) => vec![Report::Regions, Report::RegionSizes, Report::LargestRegion],
            (_, To::Nothing) if is_flat => vec![Report::Farthest, Report::Reached, Report::Table],
            (_, To::Nothing) => vec![Report::Farthest, Report::Reached],
            _ if is_flat && has_one_start && *moves == [FOUR_WAYS] => vec![Report::Distance, Report::Path],
            _ => vec![Report::Distance],
        }
    }

    fn read(&self, values: &Values) -> Result<AnyCase, InputError> {
        let mut grid = self.read_tiles(values)?;
        self.require_marks(&grid, values)?;
        if self.has_budget() {
            grid.budget = self.limits.given_or_fixed("budget", values)?;
        }
        let states = grid.tiles.len() as u64 * u64::from(grid.budget + 1);
        if states > MOST_STATES_READ.into() {
            return Err(values.refuse("grid", 0, Expected::Smaller { most: MOST_STATES_READ }, states));
        }
        if self.options.from == From::Given {
            let [rows, cols] = [0..=grid.rows - 1, 0..=grid.cols - 1];
            let (name, (row, col)) = if values.has("start") {
                ("start", values.pair("start", [rows, cols])?)
            } else {
                ("start_row", (values.number_in("start_row", rows)?, values.number_in("start_col", cols)?))
            };
            let tile = &mut grid.tiles[(row * grid.cols + col) as usize];
            if *tile != OPEN {
                return Err(values.refuse(name, 0, Expected::OpenStart, format!("{row},{col}")));
            }
            *tile = START;
        }
        Ok(any(grid))
    }

    fn tricky(&self) -> Vec<AnyCase> {
        make::tricky(self).into_iter().map(any).collect()
    }

    fn essential(&self) -> Vec<AnyCase> {
        make::essential(self).into_iter().map(any).collect()
    }

    fn random(&self, rng: &mut Rng) -> AnyCase {
        any(make::random(self, rng))
    }

    fn large(&self) -> Vec<AnyCase> {
        make::large(self).into_iter().map(any).collect()
    }

    fn floors(&self) -> Option<FloorKind> {
        self.floor_kind()
    }

    fn leaps(&self) -> Vec<(u32, u32)> {
        [&self.options.moves[..], &self.options.special_moves].concat()
    }
}
