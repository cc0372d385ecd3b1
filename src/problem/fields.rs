//! A problem as keys and values: from JavaScript objects, attributes and links, and back to text.

use std::fmt;

use super::builder::Limit;
use super::walls::{self, COMPACT_PREFIX, Walls};
use super::{KNIGHT_LEAP, Problem, USUAL_DIE};
use crate::board::{Board, Track};
use crate::error::{Error, Fault, excerpt};
use crate::keyword::choose;

pub(crate) const KEYS: &[&str] =
    &["board", "size", "start", "target", "leap", "walls", "jumps", "die", "columns"];
const KNIGHT_KEYS: &[&str] = &["board", "size", "start", "target", "leap", "walls"];
const SNAKES_KEYS: &[&str] = &["board", "size", "start", "target", "jumps", "die", "columns"];

/// A value before its key gives it a meaning.
#[derive(Clone, Debug)]
pub(crate) enum Value {
    Null,
    Whole(i64),
    Text(String),
    List(Vec<Value>),
    /// Something that no key takes, such as 2.5 or `true`, as it would be written.
    Other(String),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => f.write_str("null"),
            Self::Whole(number) => write!(f, "{number}"),
            Self::Text(text) | Self::Other(text) => f.write_str(text),
            Self::List(items) => {
                write!(f, "[{}]", items.iter().take(20).map(Self::to_string).collect::<Vec<_>>().join(","))
            }
        }
    }
}

impl Value {
    fn refuse(&self, key: &'static str, example: &'static str) -> Error {
        Fault::BadValue { key, value: excerpt(&self.to_string()), example }.into()
    }

    fn whole(&self) -> Option<i64> {
        match self {
            Self::Whole(number) => Some(*number),
            Self::Text(text) => text.trim().parse().ok(),
            _ => None,
        }
    }

    fn number(&self, limit: Limit) -> Result<i64, Error> {
        self.whole().ok_or_else(|| limit.refuse(excerpt(&self.to_string())))
    }

    /// The items of a list, or the parts of a text between separators.
    fn items(&self, separators: &[char]) -> Option<Vec<Value>> {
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

    fn is_none(&self) -> bool {
        matches!(self, Self::Null) || matches!(self, Self::Text(text) if text.trim() == "none")
    }
}

type Pairs = Result<Vec<(i64, i64)>, Error>;

/// Of a repeated key, the first counts.
fn find<'a>(fields: &'a [(String, Value)], key: &str) -> Option<&'a Value> {
    fields.iter().find(|field| field.0 == key).map(|field| &field.1)
}

pub(crate) fn read(fields: &[(String, Value)]) -> Result<Problem, Error> {
    const BOARDS: &[&str] = &["knight", "snakes"];
    let index = find(fields, "board").map_or(Ok(0), |name| choose("board", &name.to_string(), BOARDS))?;
    let (board, allowed) = (BOARDS[index], [KNIGHT_KEYS, SNAKES_KEYS][index]);
    if let Some((key, _)) = fields.iter().find(|field| !allowed.contains(&field.0.as_str())) {
        let known = KEYS.contains(&key.as_str());
        let key = excerpt(key);
        let fault = if known {
            Fault::KeyOfOtherBoard { key, board, allowed }
        } else {
            Fault::UnknownKey { key, allowed }
        };
        return Err(fault.into());
    }
    if board == "knight" { read_knight(fields) } else { read_snakes(fields) }
}

fn read_size(size: &Value) -> Result<(i64, i64), Error> {
    match size.items(&['x', 'X', '×']).as_deref() {
        Some([rows, cols]) => Ok((rows.number(Limit::SIDE)?, cols.number(Limit::SIDE)?)),
        _ => size.number(Limit::SIDE).map(|side| (side, side)),
    }
}

fn read_knight(fields: &[(String, Value)]) -> Result<Problem, Error> {
    let (rows, cols) = find(fields, "size").map_or(Ok((8, 8)), read_size)?;
    let mut knight = Problem::knight(rows, cols);
    if let Some(start) = find(fields, "start") {
        let (row, col) = start.pair("start", ',', "0,0")?;
        knight = knight.start(row, col);
    }
    match find(fields, "target") {
        Some(target) if target.is_none() => knight = knight.no_target(),
        Some(target) => {
            let (row, col) = target.pair("target", ',', "7,0 | none")?;
            knight = knight.target(row, col);
        }
        None => {}
    }
    if let Some(leap) = find(fields, "leap") {
        let (a, b) = leap.pair("leap", ',', "1,2")?;
        knight = knight.leap(a, b);
    }
    match find(fields, "walls") {
        Some(Value::Text(text)) if text.starts_with(COMPACT_PREFIX) => {
            knight.walls = Walls::Compact(text.clone())
        }
        Some(walls) => knight.walls = Walls::List(walls.pairs("walls", [';', ','], "1,2;3,4")?),
        None => {}
    }
    knight.build()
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

/// The problem as attributes. Keys after `target` are left out where they have their default.
pub(crate) fn spell(problem: &Problem) -> Vec<(&'static str, String)> {
    let (board, size, rules) = match &problem.board {
        Board::Knight(grid) => {
            let (rows, cols, (a, b)) = (grid.rows, grid.cols, grid.leap);
            let size = if rows == cols { rows.to_string() } else { format!("{rows}x{cols}") };
            let leap = if grid.leap == KNIGHT_LEAP { String::new() } else { format!("{a},{b}") };
            ("knight", size, vec![("leap", leap), ("walls", walls::spell(grid))])
        }
        Board::Snakes(track) => {
            let unless =
                |value: u32, default| if value == default { String::new() } else { value.to_string() };
            let jumps: Vec<_> = track.jumps().iter().map(|(from, to)| format!("{from}-{to}")).collect();
            let die = unless(track.die, USUAL_DIE);
            let columns = unless(track.columns, Track::default_columns(track.size));
            (
                "snakes",
                track.size.to_string(),
                vec![("jumps", jumps.join(",")), ("die", die), ("columns", columns)],
            )
        }
    };
    let target = problem.target().map_or("none".into(), |square| square.to_string());
    let mut fields = vec![
        ("board", board.into()),
        ("size", size),
        ("start", problem.start().to_string()),
        ("target", target),
    ];
    fields.extend(rules.into_iter().filter(|rule| !rule.1.is_empty()));
    fields
}
