//! Which start reached each square. It is worked out only when asked for, so the search itself pays nothing.

use super::recording::Recording;
use crate::board::Cell;
use crate::memory::{self, OutOfMemory};

#[derive(Debug)]
pub(crate) struct Territories {
    /// By cell: the rank of the start from which its path comes.
    start_of: Vec<u32>,
    /// How many squares of the recording have their entry.
    known: usize,
}

impl Territories {
    pub fn new(recording: &Recording) -> Result<Self, OutOfMemory> {
        Ok(Self { start_of: memory::list(recording.board().cell_count())?, known: 0 })
    }

    /// Takes in the squares that are found by this tick.
    pub fn catch_up(&mut self, recording: &Recording, tick: u32) {
        let found = &recording.order()[..recording.visited(tick) as usize];
        self.start_of.resize(recording.board().cell_count(), 0);
        for (rank, &cell) in found.iter().enumerate().skip(self.known) {
            // A parent comes before its children, so it has its entry already.
            let inherited = recording.parent(cell).map(|(parent, _)| self.start_of[parent as usize]);
            self.start_of[cell as usize] = inherited.unwrap_or(rank as u32);
        }
        self.known = self.known.max(found.len());
    }

    /// The rank of the start that reached a cell. It is 0 for a cell that `catch_up` has not taken in.
    #[inline(always)]
    pub fn start_of(&self, cell: Cell) -> u32 {
        self.start_of.get(cell as usize).copied().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::coverage::Coverage;
    use crate::{Position, Problem};

    #[test]
    fn a_row_is_shared_between_its_starts_and_a_tie_goes_to_the_earlier() {
        let problem = Problem::grid(1, 9).starts([(0, 4), (0, 0)]).walls([(0, 6)]).no_target();
        let mut recording = Recording::new(problem.build().unwrap()).unwrap();
        let mut territories = Territories::new(&recording).unwrap();
        territories.catch_up(&recording, 0);
        assert_eq!(recording.coverage(), None);
        let end = recording.reach(Position::End);
        territories.catch_up(&recording, end);
        let cell = |col| recording.board().cell(crate::Square::At(0, col)).unwrap();
        assert_eq!([0, 1, 2, 3, 4, 5].map(|col| territories.start_of(cell(col))), [0, 0, 0, 1, 1, 1]);
        assert_eq!(recording.coverage(), Some(Coverage { farthest: 2, unreached: 2 }));
    }
}
