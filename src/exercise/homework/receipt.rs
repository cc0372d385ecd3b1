//! Receipts: a student's answers as `BFS1-…-END`, and finding them again in mail.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{HomeworkFault, VERSION, seal};
use crate::Square;
use crate::board::Board;
use crate::exercise::dice::is_blank;
use crate::quiz::{Response, Topic};

const OPENING: &str = "BFS";
/// With fewer capitals and digits after its opening, a text is just a title such as "BFS2-A".
const SHORTEST: usize = 8;
/// No receipt is longer. It bounds the work on a text that is all letters.
const LONGEST: usize = 20_000;

/// The name comes first, so that it can still be read when the rest is lost.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Receipt {
    pub name: String,
    pub(super) homework: u32,
    pub(super) answers: Vec<Answer>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Answer {
    /// Each by its number, or by `row * cols + col`.
    Squares(Vec<u32>),
    Enqueued(Option<bool>),
    Distance(Option<u32>),
}

impl Answer {
    pub fn new(topic: &Topic, response: &Response, board: &Board) -> Self {
        let index = |&square: &Square| {
            let cell = board.cell(square)?;
            Some(match board {
                Board::Rectangle(rect) => {
                    let (row, col) = rect.row_col(cell);
                    row * rect.cols + col
                }
                Board::Snakes(_) | Board::Graph(_) => cell,
            })
        };
        match topic {
            Topic::Layer { .. } | Topic::Square { .. } => {
                Self::Squares(response.squares.iter().filter_map(index).collect())
            }
            Topic::Move { .. } => Self::Enqueued(response.enqueued),
            Topic::Distance { .. } => Self::Distance(response.distance),
        }
    }

    pub fn response(&self, board: &Board) -> Response {
        let square = |&index: &u32| match board {
            Board::Rectangle(rect) => Square::At((index / rect.cols) as i32, (index % rect.cols) as i32),
            Board::Snakes(_) | Board::Graph(_) => Square::Number(index as i32),
        };
        match *self {
            Self::Squares(ref indices) => {
                Response { squares: indices.iter().map(square).collect(), ..Response::default() }
            }
            Self::Enqueued(enqueued) => Response { enqueued, ..Response::default() },
            Self::Distance(distance) => Response { distance, ..Response::default() },
        }
    }
}

fn framed(version: u32, sealed: &str) -> String {
    format!("{OPENING}{version}-{sealed}-END")
}

impl fmt::Display for Receipt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&framed(VERSION, &seal::close(self)))
    }
}

impl FromStr for Receipt {
    type Err = HomeworkFault;

    fn from_str(text: &str) -> Result<Self, HomeworkFault> {
        match unframed(text) {
            Some((VERSION, sealed)) => seal::open(&sealed).ok_or(HomeworkFault::DamagedReceipt),
            Some((version, _)) if version > VERSION => Err(HomeworkFault::NewerReceipt),
            _ => Err(HomeworkFault::DamagedReceipt),
        }
    }
}

/// The version and the sealed part of the receipt that a text begins with. Mail may have wrapped and quoted its lines.
fn unframed(text: &str) -> Option<(u32, String)> {
    let (version, rest) = seal::split_version(text.strip_prefix(OPENING)?)?;
    let letters = rest.chars().take(LONGEST).filter(|&c| !is_blank(c) && !matches!(c, '>' | '|' | '='));
    let sealed: String = letters.take_while(|c| c.is_ascii_uppercase() || c.is_ascii_digit()).collect();
    (sealed.len() >= SHORTEST).then_some((version, sealed))
}

/// Something in a text that looks like a receipt. It may be damaged.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub(crate) struct FoundReceipt {
    /// On one line again.
    pub receipt: String,
    /// Whose it seems to be.
    pub name: Option<String>,
    /// The id of the homework that it answers. A damaged receipt has none.
    pub homework: Option<u32>,
    /// From 1.
    pub line: u32,
}

pub(crate) fn find_all(text: &str) -> Vec<FoundReceipt> {
    let (mut line, mut counted) = (1, 0);
    let found = text.match_indices(OPENING).filter_map(|(at, _)| {
        let (version, sealed) = unframed(&text[at..])?;
        line += text[counted..at].matches('\n').count() as u32;
        counted = at;
        let name = seal::peek(&sealed).filter(|name: &String| version == VERSION && !name.is_empty());
        let receipt = framed(version, &sealed);
        let homework = receipt.parse::<Receipt>().ok().map(|whole| whole.homework);
        Some(FoundReceipt { receipt, name, homework, line })
    });
    found.collect()
}
