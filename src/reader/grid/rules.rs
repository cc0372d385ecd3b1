//! What the symbols mean in each grid format, and how a problem is written with them.

use super::table::Symbol::{self, Character, Number};
use crate::Problem;
use crate::board::{Board, Look};
use crate::problem::MAX_SIDE;
use crate::reader::Format;
use Meaning::{Open, Start, Target, Wall};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    Open,
    Wall,
    Start,
    Target,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    /// From the top left to the bottom right.
    Corners,
    /// From the starts to every open square.
    Spread,
    /// From the starts to the one target.
    Target,
}

pub(super) struct Rules {
    /// Of several symbols with one meaning, the first is written.
    pub symbols: Vec<(Symbol, Meaning)>,
    pub goal: Goal,
    pub leaps: &'static [(u32, u32)],
    /// The shortest and the longest side that the judge allows.
    pub sides: (u32, u32),
}

pub(super) const FOUR_WAYS: &[(u32, u32)] = &[(0, 1)];
pub(super) const EIGHT_WAYS: &[(u32, u32)] = &[(0, 1), (1, 1)];

impl Rules {
    pub fn of(format: Format) -> Option<Self> {
        if format == Format::DrawnMaze {
            return Some(Self {
                symbols: DRAWING.into(),
                goal: Goal::Target,
                leaps: FOUR_WAYS,
                sides: (1, MAX_SIDE),
            });
        }
        let task = format.task().filter(|task| !task.symbols().is_empty())?;
        let mut symbols = Vec::new();
        for (role, text) in task.symbols() {
            let meaning = match role {
                "wall" => Wall,
                "start" => Start,
                "target" => Target,
                _ => Open,
            };
            symbols.push((text.parse().map_or(Character(text.as_bytes()[0]), Number), meaning));
        }
        let has = |meaning| symbols.iter().any(|entry| entry.1 == meaning);
        let goal = match (has(Start), has(Target)) {
            (_, true) => Goal::Target,
            (true, false) => Goal::Spread,
            (false, false) => Goal::Corners,
        };
        let leaps = if task.leaps() == EIGHT_WAYS { EIGHT_WAYS } else { FOUR_WAYS };
        let sides = task.limits.of(if task.limits.has("side") { "side" } else { "rows" });
        Some(Self { symbols, goal, leaps, sides })
    }

    pub fn meaning(&self, symbol: Symbol) -> Option<Meaning> {
        self.symbols.iter().find(|entry| entry.0 == symbol).map(|entry| entry.1)
    }

    fn spell(&self, meaning: Meaning) -> String {
        // A corner is a start or a target by its place, and is written as open.
        self.symbols.iter().find(|entry| entry.1 == meaning).unwrap_or(&self.symbols[0]).0.to_string()
    }
}

const DRAWING: &[(Symbol, Meaning)] = &[
    (Character(b'.'), Open),
    (Character(b' '), Open),
    (Character(b'#'), Wall),
    (Character(b'S'), Start),
    (Character(b'A'), Start),
    (Character(b'E'), Target),
    (Character(b'G'), Target),
    (Character(b'T'), Target),
    (Character(b'B'), Target),
];

pub(in crate::reader) fn write(format: Format, problem: &Problem) -> Option<String> {
    let (rules, Board::Rectangle(grid)) = (Rules::of(format)?, &problem.board) else { return None };
    let (rows, cols) = (grid.rows, grid.cols);
    let has_its_goal = match rules.goal {
        Goal::Corners => {
            problem.starts == [grid.cell(0, 0)] && problem.target == Some(grid.cell(rows - 1, cols - 1))
        }
        Goal::Spread => problem.target.is_none(),
        Goal::Target => problem.target.is_some_and(|target| problem.start_rank(target).is_none()),
    };
    let has_its_moves =
        grid.leaps().len() == rules.leaps.len() && rules.leaps.iter().all(|leap| grid.leaps().contains(leap));
    if grid.look != Look::Maze || !has_its_goal || !has_its_moves {
        return None;
    }
    let (head, between_squares, between_rows, tail) = match format {
        Format::Boj2178 => (format!("{rows} {cols}\n"), "", "\n", "\n"),
        Format::Boj7576 => (format!("{cols} {rows}\n"), " ", "\n", "\n"),
        Format::Leetcode1091 if rows != cols => return None,
        Format::Leetcode994 | Format::Leetcode1091 => ("[[".into(), ",", "],[", "]]\n"),
        Format::CsesLabyrinth if problem.starts.len() > 1 => return None,
        Format::CsesLabyrinth => (format!("{rows} {cols}\n"), "", "\n", "\n"),
        _ => (String::new(), "", "\n", "\n"),
    };
    let [open, wall, start, target] = [Open, Wall, Start, Target].map(|meaning| rules.spell(meaning));
    let (mut text, mut starts) = (head, problem.starts.iter().peekable());
    for row in 0..rows {
        for col in 0..cols {
            let cell = grid.cell(row, col);
            text += match () {
                () if starts.next_if_eq(&&cell).is_some() => &start,
                () if problem.target == Some(cell) => &target,
                () if grid.is_wall(row, col) => &wall,
                () => &open,
            };
            text += if col + 1 < cols { between_squares } else { "" };
        }
        text += if row + 1 < rows { between_rows } else { tail };
    }
    Some(text)
}
