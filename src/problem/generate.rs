//! Boards made from a seed. A seed gives the same board on every platform.

use fastrand::Rng;
use fixedbitset::FixedBitSet;

/// The walls of a maze for the leap `0,1`, with corridors on even rows and columns. The squares in `keep_open`
/// are joined to it.
pub(crate) fn maze(rows: u32, cols: u32, seed: u32, keep_open: &[(u32, u32)]) -> FixedBitSet {
    let mut rng = Rng::with_seed(seed.into());
    let index = |row: u32, col: u32| (row * cols + col) as usize;
    let mut walls = FixedBitSet::with_capacity(index(rows, 0));
    walls.insert_range(..);
    walls.remove(0);
    let mut trail = vec![(0_u32, 0_u32)];
    let mut closed = Vec::new();
    while !trail.is_empty() {
        // Mostly digging on from the newest room gives long corridors; the rest gives the forks that make a wave.
        let from = if rng.u32(..8) == 0 { rng.u32(..trail.len() as u32) as usize } else { trail.len() - 1 };
        let (row, col) = trail[from];
        let around = [(row.wrapping_sub(2), col), (row + 2, col), (row, col.wrapping_sub(2)), (row, col + 2)];
        closed.clear();
        for (r, c) in around {
            if r < rows && c < cols && walls[index(r, c)] {
                closed.push((r, c));
            }
        }
        if closed.is_empty() {
            trail.swap_remove(from);
            continue;
        }
        let (next_row, next_col) = closed[rng.u32(..closed.len() as u32) as usize];
        walls.remove(index(next_row, next_col));
        walls.remove(index((row + next_row) / 2, (col + next_col) / 2));
        trail.push((next_row, next_col));
    }
    for &(row, col) in keep_open {
        walls.remove(index(row, col));
        walls.remove(index(row, col & !1));
    }
    walls
}

/// Ladders and snakes in turn, about one for every seven squares. No two share a square, and none touches the
/// first or the last.
pub(crate) fn jumps(size: u32, columns: u32, seed: u32) -> Vec<(u32, u32)> {
    let mut rng = Rng::with_seed(seed.into());
    let wanted = (size / 7).min(200) as usize;
    let mut used = FixedBitSet::with_capacity(size as usize + 1);
    let mut jumps = Vec::new();
    for _ in 0..wanted * 20 {
        let low = rng.u32(2..size);
        let high = low + rng.u32(columns.div_ceil(2)..=columns * 5);
        if jumps.len() < wanted && high < size && !used[low as usize] && !used[high as usize] {
            used.insert(low as usize);
            used.insert(high as usize);
            jumps.push(if jumps.len() % 2 == 0 { (low, high) } else { (high, low) });
        }
    }
    jumps
}
