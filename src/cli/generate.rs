//! `bfs-board generate`: links to seeded boards.

use std::io::{self, BufWriter, Write};

use clap::Args;
use unicode_normalization::UnicodeNormalization;

use super::{Failure, page_of};
use crate::exercise::{Boards, Criteria};

#[derive(Args)]
pub struct Options {
    /// The kind of board
    #[arg(long, value_parser = ["knight", "snakes", "grid", "graph"], default_value = "knight")]
    board: String,
    /// A side such as 8, rows and columns such as 5x9, the squares of a snakes board, or the nodes of a graph
    /// [default: 8; 100 squares; 12 nodes]
    #[arg(long)]
    size: Option<String>,
    /// The answer of every board [default: one that suits the size]
    #[arg(long, value_name = "D")]
    distance: Option<u32>,
    /// What every board must show: detour or one-path; on a snakes board, helpful-snake or useless-ladder;
    /// on a graph, one-path
    #[arg(long, value_name = "NAME")]
    twist: Option<String>,
    /// Any text; the same arguments always give the same boards
    #[arg(
        long,
        value_name = "TEXT",
        default_value = "",
        hide_default_value = true,
        allow_hyphen_values = true
    )]
    seed: String,
    /// How many different boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u32,
    /// The address of the page
    #[arg(long, value_name = "URL", default_value = "index.html")]
    base: String,
}

pub(super) fn run(options: Options) -> Result<(), Failure> {
    let Options { board, size, distance, twist, seed, count, base } = options;
    let criteria = Criteria { board: Some(board), size, distance, twist, seed: seed.nfkc().collect() };
    let page = page_of(&base);
    let mut out = BufWriter::new(io::stdout().lock());
    for problem in Boards::new(&criteria)?.take(count)? {
        writeln!(out, "{page}#{problem}")?;
    }
    Ok(out.flush()?)
}
