//! Breadth-first search that can be watched: on a graph, a knight's board, a grid with walls and a snakes-and-ladders board.
//!
//! A [`Problem`] is a checked board with a start and a target. A [`Search`] records the search once, as far as it
//! is asked, and gives the [`Frame`] at any tick, forwards or backwards.
//!
//! ```
//! use bfs_board::{Problem, Search};
//!
//! let problem = Problem::knight(8, 8).start(0, 0).target(7, 0).build()?;
//! let mut search = Search::new(problem)?;
//!
//! let sizes: Vec<usize> = search.layers().map(|frame| frame.frontier.len()).collect();
//! assert_eq!(sizes, [1, 2, 9, 20, 21, 10]);
//! assert_eq!(search.result().distance, Some(5));
//! # Ok::<(), bfs_board::Error>(())
//! ```

// Much of the crate serves only the page. The wasm build reaches all of it, and reports what is truly dead.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]

mod board;
#[cfg(feature = "reader")]
mod check;
/// For the binary alone. It is no part of the stable API.
#[cfg(all(feature = "reader", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod cli;
mod document;
mod error;
#[cfg(feature = "reader")]
mod exercise;
mod keyword;
mod memory;
mod mistakes;
mod picture;
mod problem;
#[cfg(feature = "reader")]
mod program;
mod quiz;
#[cfg(feature = "reader")]
mod reader;
mod search;
#[cfg(feature = "reader")]
mod space;
#[cfg(feature = "reader")]
mod task;
mod trace;
#[cfg(target_arch = "wasm32")]
mod wasm;
#[cfg(feature = "reader")]
mod watch;

pub use board::Square;
pub use error::Error;
pub use problem::{GraphBuilder, KnightBuilder, Problem, RectangleBuilder, SnakesBuilder};
#[cfg(feature = "reader")]
pub use reader::{Case, Format, Note, ParseError, Parsed, parse};
pub use search::{Event, EventKind, Frame, Grain, Position, Search, Solution};

/// Runs the manual's Rust example as a test.
#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct Manual;
