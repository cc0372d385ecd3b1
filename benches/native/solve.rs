//! The knight from corner to corner: this crate beside the `pathfinding` crate. Then a large graph.

mod graph;

use std::hint::black_box;
use std::time::Duration;

use bfs_board::{Problem, Search};
use criterion::{Criterion, SamplingMode};

const MOVES: [(i16, i16); 8] = [(-1, -2), (-2, -1), (-2, 1), (-1, 2), (2, 1), (1, 2), (2, -1), (1, -2)];
/// Criterion measures one function at a time, so they take turns in short rounds.
const ROUNDS: u32 = 3;

fn by_bfs_board(side: u32) -> Option<usize> {
    let mut search = Search::new(Problem::knight(side.into(), side.into()).build().ok()?).ok()?;
    search.result().path.len().checked_sub(1)
}

/// With small nodes, and successors that allocate nothing.
fn by_pathfinding(side: u32) -> Option<usize> {
    let side = side as i16;
    let successors = |&(row, col): &(i16, i16)| {
        let landings = MOVES.iter().map(move |(down, right)| (row + down, col + right));
        landings.filter(move |(row, col)| (0..side).contains(row) && (0..side).contains(col))
    };
    let path = pathfinding::prelude::bfs(&(0, 0), successors, |&square| square == (side - 1, side - 1))?;
    Some(path.len() - 1)
}

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .nresamples(2000)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    for (side, distance) in [(300, 200), (1000, 666)] {
        assert_eq!([by_bfs_board(side), by_pathfinding(side)], [Some(distance); 2]);
        for round in 0..ROUNDS {
            let mut group = criterion.benchmark_group(format!("side-{side}-round-{round}"));
            group.sampling_mode(SamplingMode::Flat);
            group.bench_function("bfs-board", |bencher| bencher.iter(|| by_bfs_board(black_box(side))));
            group.bench_function("pathfinding", |bencher| bencher.iter(|| by_pathfinding(black_box(side))));
            group.finish();
        }
    }
    graph::measure(&mut criterion, ROUNDS);
}
