//! A board in the making, as a shuffled list of squares of which the first few are in use.
//!
//! On a rectangle those are the start and then the walls. On a snakes board they are the ends of the jumps, in pairs:
//! a ladder, a snake, a ladder and so on. So no square is used twice, and all boards of a plan are equally full.
//! On a graph the list holds the edges of a lattice, and the search starts at an end of the first.

use fixedbitset::FixedBitSet;

use super::criteria::Plan;
use super::dice::Dice;
use crate::Problem;
use crate::board::{Board, Graph, Look, Track};

pub(super) struct Sketch {
    squares: Vec<u32>,
    used: usize,
}

/// The two places that were swapped.
#[derive(Clone, Copy)]
pub(super) struct Change(usize, usize);

impl Sketch {
    pub fn draw(plan: &Plan, dice: &mut Dice) -> Self {
        let count = plan.empty.board.square_count();
        let (squares, used): (Vec<_>, _) = match &plan.empty.board {
            Board::Rectangle(rect) => {
                let walls = if rect.look == Look::Chess { count / 8 } else { count * 2 / 7 };
                ((0..count).collect(), 1 + walls)
            }
            Board::Snakes(_) => {
                // As at the judges, no jump touches the last square, unless one roll must be enough.
                let end = if plan.distance == 1 { count + 1 } else { count };
                ((2..end).collect(), 2 * (count / 10).max(2))
            }
            Board::Graph(lattice) => ((0..lattice.edges().len() as u32).collect(), count * 4 / 3),
        };
        let mut sketch = Self { used: squares.len().min(used as usize), squares };
        for place in 0..sketch.used {
            let other = place + dice.below(sketch.squares.len() - place);
            sketch.squares.swap(place, other);
        }
        sketch
    }

    /// Moves one square that is in use. The first, a rectangle's start, matters most and so moves most often.
    pub fn change(&mut self, dice: &mut Dice) -> Change {
        let place = if dice.below(4) == 0 { 0 } else { dice.below(self.used) };
        let change = Change(place, dice.below(self.squares.len()));
        self.undo(change);
        change
    }

    /// A swap is its own opposite.
    pub fn undo(&mut self, Change(place, other): Change) {
        // The shortest tracks have no square for a jump.
        if !self.squares.is_empty() {
            self.squares.swap(place, other);
        }
    }

    /// The sketch laid on an empty board, with no target. `None` if a jump is too short to look like one,
    /// or a graph has no edge.
    pub fn flood(&self, empty: &Problem) -> Option<Problem> {
        let used = &self.squares[..self.used];
        match &empty.board {
            Board::Rectangle(rect) => {
                let mut rect = rect.clone();
                if used.len() > 1 {
                    rect.walls = FixedBitSet::with_capacity(self.squares.len());
                    rect.walls.extend(used[1..].iter().map(|&index| index as usize));
                }
                let start = rect.cell(used[0] / rect.cols, used[0] % rect.cols);
                Some(Problem { board: Board::Rectangle(rect), starts: vec![start], target: None })
            }
            Board::Snakes(track) => {
                let jump = |(nth, ends): (usize, &[u32])| {
                    let (low, high) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
                    if nth % 2 == 0 { (low, high) } else { (high, low) }
                };
                let mut jumps: Vec<_> = used.chunks_exact(2).enumerate().map(jump).collect();
                if jumps.iter().any(|&(from, to)| from.abs_diff(to) < (track.size / 10).min(5)) {
                    return None;
                }
                jumps.sort_unstable_by_key(|&(from, to)| (from > to, from));
                let mut track = Track::new(track.size, track.die, track.columns);
                jumps.into_iter().for_each(|(from, to)| track.add_jump(from, to));
                Some(Problem { board: Board::Snakes(track), starts: empty.starts.clone(), target: None })
            }
            Board::Graph(lattice) => {
                let first = *used.first()?;
                let (from, to) = lattice.edges()[first as usize];
                let start = if first % 2 == 0 { from } else { to };
                let mut edges: Vec<_> = used.iter().map(|&index| lattice.edges()[index as usize]).collect();
                edges.sort_unstable();
                let mut graph = Graph::new(lattice.size, edges, false);
                graph.names = lattice.names.clone();
                graph.places = lattice.places.clone();
                Some(Problem { board: Board::Graph(graph), starts: vec![start], target: None })
            }
        }
    }
}
