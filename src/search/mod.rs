//! The search: recorded once, then read at any tick.

mod band;
pub(crate) mod count;
pub(crate) mod coverage;
mod frame;
pub(crate) mod obstacle;
mod position;
pub(crate) mod recording;
pub(crate) mod route;
mod spread;
pub(crate) mod territory;
mod turns;

use num_bigint::BigUint;

pub use frame::{Event, EventKind, Frame};
pub use position::{Grain, Position};
pub use route::Solution;

use crate::{Error, Problem};
use count::{DIGIT_BITS, PathCount};
use recording::Recording;

/// A breadth-first search that stands at one tick and can move either way.
///
/// A tick is one dequeue or one move tried. The search is recorded only as far as it is asked, in about 8 bytes a
/// square; going back costs no more than reading a frame.
#[derive(Debug)]
pub struct Search {
    recording: Recording,
    tick: u32,
}

impl Search {
    /// Begins at tick 0, where the queue holds the starts. Fails only if memory for the board cannot be had.
    pub fn new(problem: Problem) -> Result<Self, Error> {
        Ok(Self { recording: Recording::new(problem)?, tick: 0 })
    }

    /// The frame at the present tick.
    pub fn frame(&self) -> Frame {
        self.recording.frame(self.tick)
    }

    /// Goes to the next stop of this grain, or to the end.
    ///
    /// ```
    /// use bfs_board::{Grain, Problem, Search, Square};
    ///
    /// let mut search = Search::new(Problem::knight(8, 8).build()?)?;
    /// assert_eq!(search.step(Grain::Layer).frontier, [Square::At(2, 1), Square::At(1, 2)]);
    /// assert_eq!(search.back(Grain::Move).tick, 8);
    /// # Ok::<(), bfs_board::Error>(())
    /// ```
    pub fn step(&mut self, grain: Grain) -> Frame {
        self.seek(self.recording.stop_after(self.tick, grain, 1))
    }

    /// Goes to the latest stop of this grain before the present tick, or stays at tick 0.
    pub fn back(&mut self, grain: Grain) -> Frame {
        self.seek(self.recording.stop_before(self.tick, grain))
    }

    /// Goes to a position. One beyond the end means the end.
    ///
    /// ```
    /// use bfs_board::{Position, Problem, Search};
    ///
    /// let mut search = Search::new(Problem::knight(8, 8).build()?)?;
    /// assert_eq!(search.seek("square:2".parse()?).tick, 18);
    /// assert!(search.seek(Position::Layer(99)).done);
    /// # Ok::<(), bfs_board::Error>(())
    /// ```
    pub fn seek(&mut self, position: Position) -> Frame {
        self.tick = self.recording.reach(position);
        self.frame()
    }

    /// The frames at `layer:0`, `layer:1` and so on, up to the target's layer or the last one that is not empty.
    /// It is lazy, and leaves the present tick alone.
    pub fn layers(&mut self) -> impl Iterator<Item = Frame> {
        (0..).map_while(|layer| self.recording.layer_frame(layer))
    }

    /// The distance to the target, and the path that the search found.
    pub fn result(&mut self) -> Solution {
        self.recording.solution()
    }

    /// How many shortest sequences of moves lead to the target. Two rolls that rest on one square count twice.
    ///
    /// ```
    /// let mut search = bfs_board::Search::new(bfs_board::Problem::knight(8, 8).build()?)?;
    /// assert_eq!(search.count_paths(), 108_u32.into());
    /// # Ok::<(), bfs_board::Error>(())
    /// ```
    pub fn count_paths(&mut self) -> BigUint {
        self.recording.reach(Position::End);
        let mut count = PathCount::new(&self.recording);
        count.advance(&self.recording, u32::MAX).expect("there is memory to count paths");
        let digits = count.total().unwrap_or_default();
        digits.iter().rfold(BigUint::ZERO, |higher, &digit| (higher << DIGIT_BITS) + digit)
    }
}
