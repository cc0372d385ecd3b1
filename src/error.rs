//! Why a problem, a link or a position is refused.

use serde::Serialize;

use crate::Square;

/// A refused input. Its message names the key, the value and what is allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct Error(pub(crate) Box<Fault>);

impl Error {
    /// A stable kebab-case name for the kind of error.
    ///
    /// ```
    /// let error = bfs_board::Problem::knight(8, 8).start(8, 0).build().unwrap_err();
    /// assert_eq!(error.code(), "off-board");
    /// ```
    pub fn code(&self) -> &'static str {
        match *self.0 {
            Fault::UnknownKey { .. } => "unknown-key",
            Fault::KeyOfOtherBoard { .. } => "key-of-other-board",
            Fault::BadValue { .. } => "bad-value",
            Fault::BadChoice { .. } => "bad-choice",
            Fault::OutOfRange { .. } => "out-of-range",
            Fault::OffBoard { .. } => "off-board",
            Fault::OnWall { .. } => "on-wall",
            Fault::TooLong { .. } => "too-long",
            Fault::ZeroLeap => "zero-leap",
            Fault::LeapCount { .. } => "leap-count",
            Fault::ConflictingStarts { .. } => "conflicting-starts",
            Fault::ConflictingJumps { .. } => "conflicting-jumps",
            Fault::BadEdge { .. } => "bad-edge",
            Fault::NotAnEdge { .. } => "not-an-edge",
            Fault::NoSuchNode { .. } => "no-such-node",
            Fault::UnknownName { .. } => "unknown-name",
            Fault::RepeatedName { .. } => "repeated-name",
            Fault::EmptyName { .. } => "empty-name",
            Fault::NodeCount { .. } => "node-count",
            Fault::BadPlace { .. } => "bad-place",
            Fault::WallsCutOff { .. } => "walls-cut-off",
            Fault::NewerVersion { .. } => "newer-version",
            Fault::OutOfMemory { .. } => "out-of-memory",
        }
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self(Box::new(fault))
    }
}

/// The facts of an error, from which the page words it in the reader's language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub(crate) enum Fault {
    #[error("Unknown key \"{key}\". The keys are: {}.", .allowed.join(", "))]
    UnknownKey { key: String, allowed: &'static [&'static str] },
    #[error("A {board} board has no \"{key}\". Its keys are: {}.", .allowed.join(", "))]
    KeyOfOtherBoard { key: String, board: &'static str, allowed: &'static [&'static str] },
    #[error("{key} is \"{value}\", but it must be written like {}.", .example.replace(" | ", " or "))]
    BadValue { key: &'static str, value: String, example: &'static str },
    #[error("{key} is \"{value}\", but it must be one of: {}.", .allowed.join(", "))]
    BadChoice { key: &'static str, value: String, allowed: &'static [&'static str] },
    #[error("{key} is \"{value}\", but it must be a whole number from {min} to {max}.")]
    OutOfRange { key: &'static str, value: String, min: u32, max: u32 },
    #[error("{key}: {value} is off the board. It must be a square from {first} to {last}.")]
    OffBoard { key: &'static str, value: String, first: Square, last: Square },
    #[error("{key}: {square} is a wall. It must be a free square.")]
    OnWall { key: &'static str, square: Square },
    #[error("{key} is too long: it has {count}, and at most {most} are allowed.")]
    TooLong { key: &'static str, count: u32, most: u32 },
    #[error("leap is 0,0, which goes nowhere. One of its numbers must be 1 or more.")]
    ZeroLeap,
    #[error("leap lists {count} leaps, but it must list 1 to {most}.")]
    LeapCount { count: u32, most: u32 },
    #[error("start is {start}, but the first of starts is {first}. Give only one of the two keys.")]
    ConflictingStarts { start: Square, first: Square },
    #[error("jumps: square {from} leads to both {first} and {second}. A square can start only one jump.")]
    ConflictingJumps { from: u32, first: u32, second: u32 },
    #[error("{key}: {edge} has an end that is not a node. The nodes are numbered from 1 to {size}.")]
    BadEdge { key: &'static str, edge: String, size: u32 },
    #[error("free: {edge} is not one of the edges.")]
    NotAnEdge { edge: String },
    #[error("{key}: there is no node {value}. The nodes are numbered from 1 to {size}.")]
    NoSuchNode { key: &'static str, value: String, size: u32 },
    #[error("{key}: no node is called \"{name}\".")]
    UnknownName { key: &'static str, name: String },
    #[error("names: two nodes are called \"{name}\". Each needs a name of its own.")]
    RepeatedName { name: String },
    #[error("names: the name of node {node} is empty.")]
    EmptyName { node: u32 },
    #[error("{key} must list one for each node, which is {size}, but it lists {count}.")]
    NodeCount { key: &'static str, count: u32, size: u32 },
    #[error("places: the x and y of node {node} must be numbers from -{most} to {most}.")]
    BadPlace { node: u32, most: u32 },
    #[error("{key} should hold {expected} squares but holds {found}. The text was probably cut off.")]
    WallsCutOff { key: &'static str, expected: u32, found: u32 },
    #[error("This link has v={value}, from a newer BFS Board. This one reads v=1.")]
    NewerVersion { value: String },
    #[error("There is not enough memory for a board of {squares} squares. Try a smaller one.")]
    OutOfMemory { squares: u32 },
}

/// Enough of a user's text to recognise it in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut short: String =
        text.chars().take(LONGEST).map(|c| if c.is_control() { ' ' } else { c }).collect();
    if text.chars().nth(LONGEST).is_some() {
        short.push('…');
    }
    short
}
