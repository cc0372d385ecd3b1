//! The tick that found each cell, kept for a band of the board around the starts.
//!
//! The band doubles whenever the search could leave it. So a short search costs little on any board.

use std::ops::Range;

use crate::Problem;
use crate::board::{Board, Cell};
use crate::memory::{self, OutOfMemory};

pub(super) const UNSEEN: u32 = u32::MAX;
/// A wall or the fence. Like `UNSEEN`, it is later than any tick.
const BLOCKED: u32 = u32::MAX - 1;
/// The first band reaches about this many cells beyond the starts, which on most boards is all of them.
const FIRST_MARGIN: usize = 1 << 14;

/// It is measured in *lines*: a row with the fence before it, a row of the fence, or a whole track or graph.
#[derive(Debug)]
pub(super) struct Band {
    /// By cell, from `first_cell` on.
    pub ticks: Vec<u32>,
    pub first_cell: usize,
    /// No path of this many moves leaves the band. It is 0 until the first band is laid out.
    pub moves: u32,
    /// The lines whose walls and starts are filled in.
    ready: Range<usize>,
}

/// The cells in a line, and the most lines that one move crosses.
fn measure(board: &Board) -> (usize, usize) {
    match board {
        Board::Rectangle(rect) => (rect.stride() as usize, rect.longest_leg() as usize),
        Board::Snakes(_) | Board::Graph(_) => (board.cell_count(), 1),
    }
}

impl Band {
    /// Reserves memory for the whole board, and touches none of it.
    pub fn new(problem: &Problem) -> Result<Self, OutOfMemory> {
        let (line_length, _) = measure(&problem.board);
        let ticks = memory::list(problem.board.cell_count().next_multiple_of(line_length))?;
        let line = problem.starts[0] as usize / line_length;
        Ok(Self { ticks, first_cell: line * line_length, moves: 0, ready: line..line })
    }

    #[inline(always)]
    pub fn tick(&self, cell: Cell) -> Option<u32> {
        self.ticks.get((cell as usize).wrapping_sub(self.first_cell)).copied().filter(|&tick| tick < BLOCKED)
    }

    /// Works toward the next band for about `budget` cells, and says how many it did. It can be read meanwhile.
    pub fn widen(&mut self, problem: &Problem, budget: usize) -> usize {
        let Problem { board, starts, .. } = problem;
        let (line_length, lines_per_move) = measure(board);
        let line_count = board.cell_count().div_ceil(line_length);
        let moves = (2 * self.moves as usize).max(1 + FIRST_MARGIN / (line_length * lines_per_move));
        // A move off the right edge lands on the fence of the next line.
        let margin = moves * lines_per_move + 1;
        let [first, last] = [starts[0], starts[starts.len() - 1]].map(|cell| cell as usize / line_length);
        let wanted = first.saturating_sub(margin)..line_count.min(last + 1 + margin);

        let lacking = (wanted.len() * line_length - self.ticks.len()).min(budget);
        if lacking > 0 {
            let length = self.ticks.len() + lacking;
            pad(&mut self.ticks, length);
            return lacking;
        }
        if wanted.start * line_length < self.first_cell {
            let (held, shift) =
                (self.ready.len() * line_length, self.first_cell - wanted.start * line_length);
            self.ticks.copy_within(..held, shift);
            self.ticks[..shift.min(held)].fill(UNSEEN);
            self.first_cell -= shift;
            return held;
        }
        let (Range { start, end }, lines) = (self.ready.clone(), budget.div_ceil(2 * line_length));
        self.ready = wanted.start.max(start.saturating_sub(lines))..wanted.end.min(end + lines);
        self.fill_in(problem, self.ready.start..start, line_length);
        self.fill_in(problem, end..self.ready.end, line_length);
        if self.ready == wanted {
            self.moves = if wanted.len() == line_count { u32::MAX } else { moves as u32 };
        }
        (self.ready.len() - (end - start)) * line_length
    }

    fn fill_in(&mut self, Problem { board, starts, .. }: &Problem, lines: Range<usize>, line_length: usize) {
        if let Board::Rectangle(rect) = board {
            for line in lines.clone() {
                let ticks = &mut self.ticks[line * line_length - self.first_cell..][..line_length];
                rect.for_each_blocked(line as u32, |place| ticks[place as usize] = BLOCKED);
            }
        }
        let starts_before =
            |line: usize| starts.partition_point(|&cell| (cell as usize) < line * line_length);
        for &start in &starts[starts_before(lines.start)..starts_before(lines.end)] {
            self.ticks[start as usize - self.first_cell] = 0;
        }
    }
}

/// Lengthens with `UNSEEN`, by copying. In wasm, `resize` writes one item at a time.
pub(super) fn pad(items: &mut Vec<u32>, length: usize) {
    static RUN: [u32; 256] = [UNSEEN; 256];
    while items.len() < length {
        items.extend_from_slice(&RUN[..RUN.len().min(length - items.len())]);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use crate::search::recording::Recording;
    use crate::{Position, Problem};

    #[test]
    fn a_search_that_outgrows_its_band_both_ways_equals_a_queue_search() {
        let walls = || (0..40_000).map(|nth| (nth * 7 % 299, 1 + nth * 13 % 899));
        for (leap, budget) in [((1, 2), 1), ((0, 1), 700), ((7, 8), 4096), ((2, 9), u32::MAX)] {
            let builder = Problem::knight(300, 900).leap(leap.0, leap.1).walls(walls());
            let problem = builder.starts([(190, 0), (200, 0)]).no_target().build().unwrap();
            let (mut order, mut queue) = (Vec::new(), VecDeque::from(problem.starts.clone()));
            let mut seen = vec![false; problem.board.cell_count()];
            problem.starts.iter().for_each(|&start| seen[start as usize] = true);
            while let Some(cell) = queue.pop_front() {
                order.push(cell);
                let onward = problem.board.destinations(cell);
                queue.extend(onward.filter(|&next| !std::mem::replace(&mut seen[next as usize], true)));
            }
            let mut recording = Recording::new(problem).unwrap();
            while !recording.is_complete() {
                recording.advance(budget).unwrap();
                assert_eq!(recording.found_at(order[1]), Some(0));
            }
            assert!(order.len() > 100_000 && recording.order() == order, "leap {leap:?}");
            assert!(order.iter().map(|&cell| recording.found_at(cell).unwrap()).is_sorted());
        }
    }

    #[test]
    fn a_short_search_lays_out_little_of_a_large_board() {
        let problem = Problem::knight(4000, 4000).start(2000, 2000).target(2010, 2010).build().unwrap();
        let mut recording = Recording::new(problem).unwrap();
        recording.reach(Position::End);
        assert_eq!(recording.solution().distance, Some(8));
        assert!(recording.arrivals.band.ticks.len() < 100 * 4000);
    }
}
