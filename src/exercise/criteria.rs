//! What a teacher asks for, and why it may be refused.

use serde::Serialize;

use super::lattice::{MOST_NODES, lattice};
use super::twist::Twist;
use crate::board::{Board, BoardName, Look};
use crate::problem::fields::{self, Value};
use crate::{Error, Problem};

/// A larger board fits on no worksheet.
const MOST_SQUARES: u32 = 10_000;
const LONGEST_TRACK: u32 = 1000;
const USUAL_NODES: u32 = 12;

/// The kind of boards that are wanted. `board` and `size` are written as in a link. What is left out has a default.
#[derive(Clone, Debug, Default)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Deserialize, tsify::Tsify), serde(default))]
pub struct Criteria {
    /// `knight`, `snakes`, `grid` or `graph`.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "BoardName"))]
    pub board: Option<String>,
    /// Such as `8` or `5x9`.
    pub size: Option<String>,
    /// The answer of every board.
    pub distance: Option<u32>,
    /// The name of something that every board must show.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Twist"))]
    pub twist: Option<String>,
    /// Any text, in Unicode's form NFKC.
    pub seed: String,
}

/// Why criteria are not met. Each message says what to change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Unmet {
    #[error(transparent)]
    #[serde(skip)]
    BadValue(#[from] Error),
    #[error(
        "A board of {squares} squares is too large for an exercise. Choose a size of at most {most} squares."
    )]
    BoardTooLarge { squares: u32, most: u32 },
    #[error("A graph of {nodes} nodes is too large for an exercise. Choose at most {most} nodes.")]
    GraphTooLarge { nodes: u32, most: u32 },
    #[error("A {board} board cannot have the twist {twist}. Choose {}.", .allowed.join(" or "))]
    TwistOfOtherBoard { twist: &'static str, board: &'static str, allowed: Vec<&'static str> },
    #[error(
        "No board of this size was found whose answer is {distance}{}. Try {}, or another size{}.",
        .twist.map_or(String::new(), |twist| format!(" and which has the twist {twist}")),
        .usual.map_or("another distance".into(), |usual| format!("a distance nearer {usual}")),
        if .twist.is_some() { ", or leave out the twist" } else { "" }
    )]
    NoBoardFound { distance: u32, usual: Option<u32>, twist: Option<&'static str> },
    #[error(
        "Only {found} different boards were found. Ask for at most that many, or try a larger size or another distance."
    )]
    TooFewBoards { found: u32 },
    #[error("That is too many boards at once. Ask for at most {most}.")]
    TooManyBoards { most: u32 },
}

/// Criteria that are checked, with their defaults filled in.
pub(super) struct Plan {
    /// A problem of the right kind and size, with no walls or jumps. A graph has all the edges that may be chosen.
    pub empty: Problem,
    pub distance: u32,
    pub twist: Option<Twist>,
}

impl Criteria {
    pub(super) fn plan(&self) -> Result<Plan, Unmet> {
        let keys = [("board", &self.board), ("size", &self.size)];
        let given = keys.into_iter().filter_map(|(key, text)| Some((key.into(), Value::Text(text.clone()?))));
        let mut empty = fields::read(&given.collect::<Vec<_>>())?;
        if let Board::Graph(graph) = &mut empty.board {
            let nodes = if self.size.is_some() { graph.size } else { USUAL_NODES };
            if nodes > MOST_NODES {
                return Err(Unmet::GraphTooLarge { nodes, most: MOST_NODES });
            }
            *graph = lattice(nodes);
        }
        let (board, squares) = (empty.board.name(), empty.board.square_count());
        let most = if board == BoardName::Snakes { LONGEST_TRACK } else { MOST_SQUARES };
        if squares > most {
            return Err(Unmet::BoardTooLarge { squares, most });
        }
        let twist = self.twist.as_deref().map(str::parse::<Twist>).transpose()?;
        if let Some(twist) = twist.filter(|twist| !Twist::of(board).contains(twist)) {
            let allowed = Twist::of(board).iter().map(|twist| twist.word()).collect();
            return Err(Unmet::TwistOfOtherBoard { twist: twist.word(), board: board.word(), allowed });
        }
        Ok(Plan { distance: self.distance.unwrap_or_else(|| usual_distance(&empty.board)), empty, twist })
    }
}

impl Plan {
    /// A snakes board is searched to its last square. On the others, any square at the right distance will do.
    pub fn has_fixed_target(&self) -> bool {
        self.empty.board.name() == BoardName::Snakes
    }

    pub fn none_found(&self) -> Unmet {
        let (usual, twist) = (
            Some(usual_distance(&self.empty.board)).filter(|&usual| usual != self.distance),
            self.twist.map(Twist::word),
        );
        Unmet::NoBoardFound { distance: self.distance, usual, twist }
    }
}

/// A distance that many boards of this size have: 4 for the usual knight, 10 for a grid of side 8, 5 for 100 squares,
/// 4 for 12 nodes.
fn usual_distance(board: &Board) -> u32 {
    let distance = match board {
        Board::Rectangle(rect) if rect.look == Look::Chess => (rect.rows + rect.cols) / 4,
        Board::Rectangle(rect) => (rect.rows + rect.cols) * 5 / 8,
        Board::Snakes(track) => track.size.ilog2().saturating_sub(1),
        Board::Graph(graph) => (graph.size.isqrt() + 1).min(graph.size / 2),
    };
    distance.max(1)
}
