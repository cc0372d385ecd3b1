//! One grid: its moves, its fields, its picture, and how it gets smaller.

use std::cell::OnceCell;
use std::ops::Range;
use std::sync::Arc;

use fixedbitset::FixedBitSet;

use super::{From, Grids, OPEN, RIVAL, START, TARGET, To, WALL, WAYPOINT};
use crate::problem::square_set::SquareSet;
use crate::space::{Barrier, Move, Reach, Shape, Space, State};
use crate::task::case::{any, halvings};
use crate::task::layout::{Table, Value};
use crate::task::picture::{Drawing, MOST_NODES, PictureFloors, RivalTime, target_of};
use crate::task::{AnyCase, Case, FloorKind, Picture, Size};
use crate::{Problem, Square};

/// Each candidate is a copy, so a larger grid gets only the bold ones. Nor is its rival drawn.
const MOST_SQUARES_OF_A_SMALL_GRID: usize = 2500;

pub(super) struct Grid {
    family: Arc<Grids>,
    /// How many grids lie on one another in the input.
    pub levels: u32,
    pub rows: u32,
    pub cols: u32,
    /// How often a wall may be broken or a special move be made.
    pub budget: u32,
    /// Level by level, in reading order.
    pub tiles: Vec<u8>,
    race: OnceCell<Race>,
}

/// When the rival and the searcher would each reach a square, were the other not there.
struct Race {
    rival: Reach,
    searcher: Reach,
}

impl Grids {
    /// A grid of so many levels, rows and columns. A tile that the task does not have becomes open.
    pub(super) fn fill(
        self: &Arc<Self>,
        size: (u32, u32, u32),
        mut tile: impl FnMut(u32, u32, u32) -> u8,
    ) -> Grid {
        let (levels, rows, cols) = size;
        let kept: [u8; 128] =
            std::array::from_fn(|tile| if self.has(tile as u8) { tile as u8 } else { OPEN });
        let mut tiles = Vec::with_capacity((levels * rows * cols) as usize);
        for level in 0..levels {
            for row in 0..rows {
                tiles.extend((0..cols).map(|col| kept[usize::from(tile(level, row, col))]));
            }
        }
        let budget = self.limits.min("budget");
        Grid { family: self.clone(), levels, rows, cols, budget, tiles, race: OnceCell::new() }
    }
}

impl Grid {
    pub fn tile(&self, level: u32, row: u32, col: u32) -> u8 {
        self.tiles[((level * self.rows + row) * self.cols + col) as usize]
    }

    /// The tile under a state of the shape.
    fn under(&self, State([row, col, floor]): State) -> u8 {
        self.tile(if self.levels > 1 { floor as u32 } else { 0 }, row as u32, col as u32)
    }

    pub fn indexes_of(&self, tile: u8) -> impl Iterator<Item = usize> {
        (0..self.tiles.len()).filter(move |&index| self.tiles[index] == tile)
    }

    pub fn count(&self, tile: u8) -> u32 {
        self.tiles.iter().filter(|&&other| other == tile).count() as u32
    }

    fn states_of(&self, tile: u8) -> Vec<State> {
        let shape = self.shape();
        self.indexes_of(tile).map(|index| shape.state(index)).collect()
    }

    fn floor_count(&self) -> u32 {
        match self.family.floor_kind() {
            Some(FloorKind::Waypoint | FloorKind::AlikeColours) => 2,
            _ => self.levels * (self.budget + 1),
        }
    }

    /// Another grid of the same task and budget.
    pub fn refill(&self, size: (u32, u32, u32), tile: impl FnMut(u32, u32, u32) -> u8) -> Self {
        self.family.fill(size, tile).with_budget(self.budget)
    }

    fn copy(&self) -> Self {
        self.refill((self.levels, self.rows, self.cols), |level, row, col| self.tile(level, row, col))
    }

    /// With the allowed budget that is nearest to this one.
    pub fn with_budget(self, budget: u32) -> Self {
        let budget = if self.family.has_budget() { self.family.limits.nearest("budget", budget) } else { 0 };
        Self { budget, ..self }
    }

    /// Every move from a state, as if there were no rival.
    fn steps(&self, from: State, visit: &mut dyn FnMut(Move)) {
        let family = self.family.as_ref();
        let State([row, col, floor]) = from;
        let shape = self.shape();
        let kind = family.floor_kind();
        let has_budget_left = (floor as u32) < self.budget;
        let mut step = |mut to: State| {
            let mut barrier = None;
            match shape.index(to).map(|_| self.under(to)) {
                None => barrier = Some(Barrier::Outside),
                Some(WALL) if kind == Some(FloorKind::BrokenWalls) && has_budget_left => to.0[2] += 1,
                Some(WALL) => barrier = Some(Barrier::Wall),
                Some(WAYPOINT) => to.0[2] = 1,
                Some(tile) if family.has_colours() && !self.is_one_colour(from, tile) => {
                    barrier = Some(Barrier::Wall)
                }
                Some(_) => {}
            }
            visit(Move { to, cost: 1, via: None, barrier });
        };
        for (down, right) in &family.steps {
            step(State([row + down, col + right, floor]));
        }
        if kind == Some(FloorKind::Levels) {
            step(State([row, col, floor - 1]));
            step(State([row, col, floor + 1]));
        }
        if has_budget_left {
            for (down, right) in &family.special_steps {
                step(State([row + down, col + right, floor + 1]));
            }
        }
    }

    fn is_one_colour(&self, from: State, tile: u8) -> bool {
        let alike = &self.family.alike;
        let here = self.under(from);
        here == tile || from.0[2] == 1 && alike.contains(&here) && alike.contains(&tile)
    }

    fn race(&self) -> &Race {
        self.race.get_or_init(|| {
            let reach = |starts| Reach::new(&WithoutRival { grid: self, starts });
            Race { rival: reach(self.states_of(RIVAL)), searcher: reach(self.starts()) }
        })
    }

    /// Both move alike, so whoever gets to a square first by the shortest way is first on all of that way.
    fn is_lost(&self, state: State) -> bool {
        let arrival = || self.race().searcher.distance(state).unwrap_or(u32::MAX);
        self.rival_time(state).is_some_and(|time| time <= arrival())
    }

    /// What shrinking turns other tiles into.
    fn background(&self) -> u8 {
        let family = &self.family;
        if family.options.from == From::Everywhere && family.has(WALL) { WALL } else { OPEN }
    }

    fn without(&self, levels: &Range<u32>, rows: &Range<u32>, cols: &Range<u32>) -> Self {
        let past =
            |index: u32, cut: &Range<u32>| if index < cut.start { index } else { index + cut.len() as u32 };
        let left = |length: u32, cut: &Range<u32>| length - cut.len() as u32;
        let size = (left(self.levels, levels), left(self.rows, rows), left(self.cols, cols));
        self.refill(size, |level, row, col| self.tile(past(level, levels), past(row, rows), past(col, cols)))
    }

    /// The grid as a board with one target at most. The squares that a rival takes first are walls.
    fn flat_problem(&self, target: Option<State>) -> Option<Problem> {
        let shape = self.shape();
        let set = |indexes: Vec<usize>| {
            let mut bits = FixedBitSet::with_capacity(self.tiles.len());
            bits.extend(indexes);
            SquareSet::Bits(bits)
        };
        let is_wall = |&index: &usize| self.tiles[index] == WALL || self.is_lost(shape.state(index));
        let grid = Problem::grid(self.rows.into(), self.cols.into())
            .leaps(self.family.options.moves.iter().map(|&(a, b)| (a.into(), b.into())))
            .wall_set(set((0..self.tiles.len()).filter(is_wall).collect()))
            .start_set(set(self.starts().into_iter().filter_map(|start| shape.index(start)).collect()));
        match target {
            Some(State([row, col, _])) => grid.target(row.into(), col.into()),
            None => grid.no_target(),
        }
        .build()
        .ok()
    }

    fn flat_picture(&self) -> Option<Picture> {
        let square = |state| self.shape().square(state);
        let target = target_of(self).filter(|&goal| !self.is_lost(goal));
        let mut picture = Picture::of_board(self.flat_problem(target)?);
        picture.goals = self.goals().into_iter().map(square).collect::<Vec<Square>>();
        if self.tiles.len() <= MOST_SQUARES_OF_A_SMALL_GRID {
            let timed = |state| Some(RivalTime { square: square(state), time: self.rival_time(state)? });
            picture.rival = self.places().into_iter().filter_map(timed).collect();
        }
        Some(picture)
    }

    /// The floors lie one above another, with an empty row between them.
    fn picture_of_floors(&self) -> Option<Picture> {
        let shape = self.shape();
        if shape.state_count() > 2 * MOST_NODES {
            return None;
        }
        // A broken wall is a place to stand on.
        let reach = Reach::new(self);
        let states = (0..shape.state_count()).map(|index| shape.state(index));
        let nodes = Vec::from_iter(
            states.filter(|&state| self.under(state) != WALL || reach.distance(state).is_some()),
        );
        let place = |&State([row, col, floor]): &State| {
            (f64::from(col), f64::from(floor * (self.rows as i32 + 1) + row))
        };
        let kind = self.family.floor_kind();
        let is_directed = self.family.has_budget() || kind == Some(FloorKind::Waypoint);
        let places = Some(nodes.iter().map(place).collect());
        let mut picture = Picture::of_graph(self, Drawing { nodes, places, is_directed })?;
        picture.floors = kind.map(|kind| PictureFloors {
            kind,
            count: self.floor_count(),
            rows: self.rows,
            cols: self.cols,
        });
        Some(picture)
    }
}

struct WithoutRival<'a> {
    grid: &'a Grid,
    starts: Vec<State>,
}

impl Space for WithoutRival<'_> {
    fn shape(&self) -> Shape {
        self.grid.shape()
    }

    fn starts(&self) -> Vec<State> {
        self.starts.clone()
    }

    fn tries(&self, from: State, visit: &mut dyn FnMut(Move)) {
        self.grid.steps(from, visit);
    }

    fn goals(&self) -> Vec<State> {
        Vec::new()
    }
}

impl Space for Grid {
    fn shape(&self) -> Shape {
        Shape::Rectangle { rows: self.rows as i32, cols: self.cols as i32, floors: self.floor_count() as i32 }
    }

    fn starts(&self) -> Vec<State> {
        let first_open = self.tiles.iter().position(|&tile| tile != WALL);
        match self.family.options.from {
            From::Symbol | From::Given => self.states_of(START),
            From::Corner if first_open != Some(0) => Vec::new(),
            From::Corner if self.tiles[0] == WAYPOINT => vec![State([0, 0, 1])],
            From::Corner | From::Everywhere => {
                Vec::from_iter(first_open.map(|index| self.shape().state(index)))
            }
        }
    }

    fn tries(&self, from: State, visit: &mut dyn FnMut(Move)) {
        if self.family.options.symbols.rival.is_none() {
            return self.steps(from, visit);
        }
        self.steps(from, &mut |tried| {
            let is_lost = tried.barrier.is_none() && self.is_lost(tried.to);
            visit(if is_lost { Move { barrier: Some(Barrier::Rival), ..tried } } else { tried });
        });
    }

    fn goals(&self) -> Vec<State> {
        let shape = self.shape();
        let all = || (0..self.tiles.len()).map(|index| shape.state(index));
        let is_on_border = |&State([row, col, _]): &State| {
            row == 0 || col == 0 || row + 1 == self.rows as i32 || col + 1 == self.cols as i32
        };
        let mut squares = match self.family.options.to {
            To::Corner => vec![shape.state(self.tiles.len() - 1)],
            To::Symbol => self.states_of(TARGET),
            To::Border => all().filter(is_on_border).collect(),
            To::OtherBorder => {
                let starts: std::collections::HashSet<_> = self.starts().into_iter().collect();
                all().filter(is_on_border).filter(|state| !starts.contains(state)).collect()
            }
            To::Nothing => Vec::new(),
        };
        squares.retain(|&state| self.under(state) != WALL);
        let floors = match self.family.floor_kind() {
            None | Some(FloorKind::Levels) => return squares,
            Some(FloorKind::Waypoint) => 1..2,
            Some(_) => 0..self.floor_count() as i32,
        };
        floors
            .flat_map(|floor| squares.iter().map(move |&State([row, col, _])| State([row, col, floor])))
            .collect()
    }
}

impl Case for Grid {
    fn number(&self, name: &str) -> u32 {
        let start = || self.indexes_of(START).next().unwrap_or(0) as u32;
        match name {
            "cols" => self.cols,
            "floors" => self.levels,
            "budget" => self.budget,
            "squares" => self.rows * self.cols,
            "open_count" => self.tiles.len() as u32 - self.count(WALL),
            "starts" => self.count(START),
            "rivals" => self.count(RIVAL),
            "start_row" => start() / self.cols,
            "start_col" => start() % self.cols,
            _ => self.rows,
        }
    }

    fn value(&self, name: &str) -> Value {
        match name {
            "start" => Value::pairs([(self.number("start_row"), self.number("start_col"))]),
            "points" => Value::pairs(
                self.indexes_of(OPEN).map(|index| (index as u32 % self.cols, index as u32 / self.cols)),
            ),
            _ => {
                // A start that is given apart has no symbol, and gets the first, which is that of an open square.
                let mut indexes = [0; 128];
                for (index, entry) in self.family.legend.iter().enumerate() {
                    indexes[usize::from(entry.1)] = index as i32;
                }
                let cells = self.tiles.iter().map(|&tile| indexes[usize::from(tile)]).collect();
                Value::Table(Table { cols: self.cols as usize, cells })
            }
        }
    }

    fn broken_promise(&self) -> Option<&'static str> {
        let family = &self.family;
        let lacks_one = |tile| family.has(tile) && self.count(tile) != 1;
        let has_walled_corner = self.tiles[0] == WALL || self.tiles[self.tiles.len() - 1] == WALL;
        if family.is_square && self.rows != self.cols {
            Some("the grid is square")
        } else if lacks_one(TARGET)
            || lacks_one(WAYPOINT)
            || family.options.from == From::Given && lacks_one(START)
        {
            Some("each mark is there once")
        } else if family.options.open_corners && has_walled_corner {
            Some("neither corner is a wall")
        } else {
            None
        }
    }

    fn size(&self) -> Size {
        let squares = self.tiles.len() as u32;
        (squares, squares - self.count(self.background()) + self.budget)
    }

    fn work(&self) -> u32 {
        let family = &self.family;
        let moves =
            (family.steps.len() + family.special_steps.len()) as u32 + if self.levels > 1 { 2 } else { 0 };
        let searches = if family.has(RIVAL) { 2 } else { 1 };
        (self.shape().state_count() as u32 * searches).saturating_mul(moves) / 4
    }

    /// Levels, rows and columns are cut out. Then the budget is lowered, and single squares are cleared.
    fn smaller(&self) -> Vec<AnyCase> {
        let is_large = self.tiles.len() > MOST_SQUARES_OF_A_SMALL_GRID;
        let cuts = |length: u32| {
            let amounts =
                halvings(length).filter(move |&cut| cut < length).take(if is_large { 3 } else { 32 });
            amounts.flat_map(move |cut| {
                let last = length - cut;
                let inner = (1..last).step_by(cut as usize).take(if is_large { 1 } else { 6 });
                inner.chain([0, last]).map(move |first| first..first + cut)
            })
        };
        let none = 0..0;
        let mut smaller = Vec::from_iter(cuts(self.levels).map(|cut| self.without(&cut, &none, &none)));
        smaller.extend(cuts(self.rows.min(self.cols)).map(|cut| self.without(&none, &cut, &cut)));
        smaller.extend(cuts(self.rows).map(|cut| self.without(&none, &cut, &none)));
        smaller.extend(cuts(self.cols).map(|cut| self.without(&none, &none, &cut)));
        if self.budget > 0 {
            smaller.extend(halvings(self.budget).map(|cut| self.copy().with_budget(self.budget - cut)));
        }
        if !is_large {
            let background = self.background();
            let mut indexes =
                Vec::from_iter((0..self.tiles.len()).filter(|&index| self.tiles[index] != background));
            indexes.sort_by_key(|&index| self.tiles[index] != WALL);
            for index in indexes.into_iter().take(40) {
                let mut cleared = self.copy();
                cleared.tiles[index] = background;
                smaller.push(cleared);
            }
        }
        smaller.into_iter().map(any).collect()
    }

    fn places(&self) -> Vec<State> {
        let shape = self.shape();
        (0..shape.state_count())
            .map(|index| shape.state(index))
            .filter(|&state| self.under(state) != WALL)
            .collect()
    }

    fn name(&self, State([row, col, floor]): State) -> String {
        if self.floor_count() > 1 { format!("{row},{col},{floor}") } else { format!("{row},{col}") }
    }

    fn has_separate_floors(&self) -> bool {
        self.family.floor_kind() == Some(FloorKind::AlikeColours)
    }

    fn rival_time(&self, state: State) -> Option<u32> {
        self.family.options.symbols.rival.as_ref()?;
        self.race().rival.distance(state)
    }

    fn board(&self) -> Option<Problem> {
        let family = &self.family;
        if family.floor_kind().is_some() || family.has(RIVAL) || family.options.from == From::Everywhere {
            return None;
        }
        match family.options.to {
            To::Corner | To::Symbol => self.flat_problem(Some(*self.goals().first()?)),
            To::Nothing => self.flat_problem(None),
            To::Border | To::OtherBorder => None,
        }
    }

    fn picture(&self) -> Option<Picture> {
        if self.floor_count() > 1 || self.family.has_colours() {
            return self.picture_of_floors();
        }
        // With a wall on the corner there is no target, and a flood would show another question.
        if self.family.options.to == To::Corner && self.goals().is_empty() {
            return None;
        }
        self.flat_picture()
    }
}
