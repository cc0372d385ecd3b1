//! A problem as keys and values: from JavaScript objects, attributes and links, and back to text.

use std::fmt;

use super::builder::Limit;
use super::square_set::{COMPACT_PREFIX, SquareSet, locate, spell_starts, spell_walls};
use super::{Problem, RectangleBuilder, USUAL_DIE, graph_fields};
use crate::board::{Board, BoardName, Look, Square, Track};
use crate::error::{Error, Fault, excerpt};

pub(crate) const KEYS: &[&str] = &[
    "board", "size", "start", "starts", "target", "leap", "walls", "jumps", "die", "columns", "edges",
    "directed", "names", "places", "free",
];
const RECTANGLE_KEYS: &[&str] = &["board", "size", "start", "starts", "target", "leap", "walls"];
const SNAKES_KEYS: &[&str] = &["board", "size", "start", "target", "jumps", "die", "columns"];
const GRAPH_KEYS: &[&str] =
    &["board", "size", "start", "starts", "target", "edges", "directed", "names", "places", "free"];

/// A value before its key gives it a meaning.
#[derive(Clone, Debug)]
pub(crate) enum Value {
    Null,
    Whole(i64),
    Text(String),
    List(Vec<Value>),
    /// A graph's edges, if all are pairs of whole numbers. A million of them would be slow to make as lists.
    Pairs(Vec<(i64, i64)>),
    /// Anything else, such as 2.5 or `true`, as it would be written.
    Other(String),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => f.write_str("null"),
            Self::Whole(number) => write!(f, "{number}"),
            Self::Text(text) | Self::Other(text) => f.write_str(text),
            Self::Pairs(pairs) => write!(f, "{} pairs", pairs.len()),
            Self::List(items) => {
                write!(f, "[{}]", items.iter().take(20).map(Self::to_string).collect::<Vec<_>>().join(","))
            }
        }
    }
}

impl Value {
    pub(super) fn refuse(&self, key: &'static str, example: &'static str) -> Error {
        Fault::BadValue { key, value: excerpt(&self.to_string()), example }.into()
    }

    fn whole(&self) -> Option<i64> {
        match self {
            Self::Whole(number) => Some(*number),
            Self::Text(text) => text.trim().parse().ok(),
            _ => None,
        }
    }

    pub(super) fn number(&self, limit: Limit) -> Result<i64, Error> {
        self.whole().ok_or_else(|| limit.refuse(excerpt(&self.to_string())))
    }

    /// The items of a list, or the parts of a text between separators.
    pub(super) fn items(&self, separators: &[char]) -> Option<Vec<Value>> {
        match self {
            Self::List(items) => Some(items.clone()),
            Self::Text(text) if text.trim().is_empty() => Some(Vec::new()),
            Self::Text(text) => Some(text.split(separators).map(|part| Self::Text(part.into())).collect()),
            _ => None,
        }
    }

    fn pair(&self, key: &'static str, separator: char, example: &'static str) -> Result<(i64, i64), Error> {
        let pair = match self.items(&[separator]).as_deref() {
            Some([first, second]) => first.whole().zip(second.whole()),
            _ => None,
        };
        pair.ok_or_else(|| self.refuse(key, example))
    }

    fn pairs(&self, key: &'static str, [between, within]: [char; 2], example: &'static str) -> Pairs {
        let items = self.items(&[between]).ok_or_else(|| self.refuse(key, example))?;
        items.iter().map(|item| item.pair(key, within, example)).collect()
    }

    /// One pair, or a list of them.
    fn leaps(&self) -> Pairs {
        const EXAMPLE: &str = "1,2 | 0,1;1,1";
        match self {
            Self::List(items) if items.first().is_some_and(|item| item.whole().is_some()) => {
                Ok(vec![self.pair("leap", ',', EXAMPLE)?])
            }
            _ => self.pairs("leap", [';', ','], EXAMPLE).and_then(|leaps| {
                if leaps.is_empty() { Err(self.refuse("leap", EXAMPLE)) } else { Ok(leaps) }
            }),
        }
    }

    fn square_set(&self, key: &'static str) -> Result<SquareSet, Error> {
        match self {
            Self::Text(text) if text.starts_with(COMPACT_PREFIX) => Ok(SquareSet::Compact(text.clone())),
            _ => self.pairs(key, [';', ','], "1,2;3,4").map(SquareSet::List),
        }
    }

    pub(super) fn is_none(&self) -> bool {
        matches!(self, Self::Null) || matches!(self, Self::Text(text) if text.trim() == "none")
    }
}

type Pairs = Result<Vec<(i64, i64)>, Error>;

/// Of a repeated key, the first counts.
pub(super) fn find<'a>(fields: &'a [(String, Value)], key: &str) -> Option<&'a Value> {
    fields.iter().find(|field| field.0 == key).map(|field| &field.1)
}

pub(crate) fn read(fields: &[(String, Value)]) -> Result<Problem, Error> {
    let board = match find(fields, "board") {
        Some(name) => name.to_string().parse()?,
        None if find(fields, "edges").is_some() => BoardName::Graph,
        None => BoardName::Knight,
    };
    let allowed = match board {
        BoardName::Knight | BoardName::Grid => RECTANGLE_KEYS,
        BoardName::Snakes => SNAKES_KEYS,
        BoardName::Graph => GRAPH_KEYS,
    };
    if let Some((key, _)) = fields.iter().find(|field| !allowed.contains(&field.0.as_str())) {
        let known = KEYS.contains(&key.as_str());
        let key = excerpt(key);
        let fault = if known {
            Fault::KeyOfOtherBoard { key, board: board.word(), allowed }
        } else {
            Fault::UnknownKey { key, allowed }
        };
        return Err(fault.into());
    }
    match board {
        BoardName::Knight => read_rectangle(Look::Chess, fields),
        BoardName::Grid => read_rectangle(Look::Maze, fields),
        BoardName::Snakes => read_snakes(fields),
        BoardName::Graph => graph_fields::read(fields),
    }
}

fn read_size(size: &Value) -> Result<(i64, i64), Error> {
    match size.items(&['x', 'X', '×']).as_deref() {
        Some([rows, cols]) => Ok((rows.number(Limit::SIDE)?, cols.number(Limit::SIDE)?)),
        _ => size.number(Limit::SIDE).map(|side| (side, side)),
    }
}

fn read_rectangle(look: Look, fields: &[(String, Value)]) -> Result<Problem, Error> {
    let (rows, cols) = find(fields, "size").map_or(Ok((8, 8)), read_size)?;
    let mut builder = RectangleBuilder::new(look, rows, cols);
    let start = find(fields, "start").map(|start| start.pair("start", ',', "0,0")).transpose()?;
    if let Some((row, col)) = start {
        builder = builder.start(row, col);
    }
    if let Some(starts) = find(fields, "starts") {
        builder = builder.start_set(starts.square_set("starts")?);
    }
    match find(fields, "target") {
        Some(target) if target.is_none() => builder = builder.no_target(),
        Some(target) => {
            let (row, col) = target.pair("target", ',', "7,0 | none")?;
            builder = builder.target(row, col);
        }
        None => {}
    }
    if let Some(leap) = find(fields, "leap") {
        builder = builder.leaps(leap.leaps()?);
    }
    if let Some(walls) = find(fields, "walls") {
        builder = builder.wall_set(walls.square_set("walls")?);
    }
    let problem = builder.build()?;
    if let Some(start) = start {
        let (row, col) = locate("start", start, rows as u32, cols as u32)?;
        let (start, first) = (Square::At(row as i32, col as i32), problem.start());
        if start != first {
            return Err(Fault::ConflictingStarts { start, first }.into());
        }
    }
    Ok(problem)
}

fn read_snakes(fields: &[(String, Value)]) -> Result<Problem, Error> {
    let mut snakes = Problem::snakes(find(fields, "size").map_or(Ok(100), |size| size.number(Limit::TRACK))?);
    if let Some(start) = find(fields, "start") {
        snakes = snakes.start(start.whole().ok_or_else(|| start.refuse("start", "1"))?);
    }
    match find(fields, "target") {
        Some(target) if target.is_none() => snakes = snakes.no_target(),
        Some(target) => {
            snakes = snakes.target(target.whole().ok_or_else(|| target.refuse("target", "100 | none"))?)
        }
        None => {}
    }
    if let Some(jumps) = find(fields, "jumps") {
        snakes = snakes.jumps(jumps.pairs("jumps", [',', '-'], "32-62,95-13")?);
    }
    if let Some(die) = find(fields, "die") {
        snakes = snakes.die(die.number(Limit::DIE)?);
    }
    if let Some(columns) = find(fields, "columns") {
        snakes = snakes.columns(columns.number(Limit::COLUMNS)?);
    }
    snakes.build()
}

/// The problem as attributes. All keys but the board, size, start and target are left out where they have their default.
pub(crate) fn spell(problem: &Problem) -> Vec<(&'static str, String)> {
    let board = ("board", problem.board.name().to_string());
    let mut start = ("start", problem.start().to_string());
    let target = ("target", problem.target().map_or("none".into(), |square| square.to_string()));
    let (size, rules) = match &problem.board {
        Board::Rectangle(rect) => {
            if problem.starts.len() > 1 {
                start = ("starts", spell_starts(rect, &problem.starts));
            }
            let (rows, cols) = (rect.rows, rect.cols);
            let size = if rows == cols { rows.to_string() } else { format!("{rows}x{cols}") };
            let leaps = if rect.leaps() == [rect.look.default_leap()] { &[] } else { rect.leaps() };
            let leaps: Vec<_> = leaps.iter().map(|(a, b)| format!("{a},{b}")).collect();
            (size, vec![("leap", leaps.join(";")), ("walls", spell_walls(rect))])
        }
        Board::Snakes(track) => {
            let unless =
                |value: u32, default| if value == default { String::new() } else { value.to_string() };
            let jumps: Vec<_> = track.jumps().iter().map(|(from, to)| format!("{from}-{to}")).collect();
            let die = unless(track.die, USUAL_DIE);
            let columns = unless(track.columns, Track::default_columns(track.size));
            (track.size.to_string(), vec![("jumps", jumps.join(",")), ("die", die), ("columns", columns)])
        }
        Board::Graph(graph) => {
            if problem.starts.len() > 1 {
                start = ("starts", problem.starts.iter().map(u32::to_string).collect::<Vec<_>>().join(","));
            }
            let mut fields = vec![board, ("size", graph.size.to_string())];
            fields.extend(graph_fields::spell(graph));
            // These come last, so that a full stop after a link cannot be taken for part of a name.
            fields.extend([start, target]);
            return fields;
        }
    };
    let mut fields = vec![board, ("size", size), start, target];
    fields.extend(rules.into_iter().filter(|rule| !rule.1.is_empty()));
    fields
}
