//! A numbered track with jumps, crossed by a die. A square's cell is its number.

use super::{Cell, Ground, Landing, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Track {
    pub size: u32,
    pub die: u32,
    pub columns: u32,
    /// In the order in which they were given.
    jumps: Vec<(u32, u32)>,
    /// By square: where its jump ends, or 0.
    jump_ends: Vec<u16>,
}

impl Track {
    pub fn new(size: u32, die: u32, columns: u32) -> Self {
        Self { size, die, columns, jumps: Vec::new(), jump_ends: vec![0; size as usize + 1] }
    }

    /// The fewest columns that make the board no taller than wide.
    pub fn default_columns(size: u32) -> u32 {
        (1..size).find(|columns| columns * columns >= size).unwrap_or(size)
    }

    /// Both squares must be on the board, and `from` must have no jump yet.
    pub fn add_jump(&mut self, from: u32, to: u32) {
        self.jumps.push((from, to));
        self.jump_ends[from as usize] = to as u16;
    }

    pub fn jumps(&self) -> &[(u32, u32)] {
        &self.jumps
    }

    pub fn jump_from(&self, square: u32) -> Option<u32> {
        self.jump_ends.get(square as usize).filter(|&&end| end != 0).map(|&end| end.into())
    }

    pub fn landing(&self, from: Cell, roll: u32) -> Landing {
        let landed = from + roll;
        let jump = self.jump_from(landed);
        let rests = jump.unwrap_or(landed);
        Landing {
            to: Square::Number(rests as i32),
            ground: if landed > self.size { Ground::OffBoard } else { Ground::Open(rests) },
            roll: Some(roll),
            via: jump.map(|_| Square::Number(landed as i32)),
        }
    }

    /// The square rolled from, once for each roll that rests on `to`.
    pub fn origins(&self, to: Cell) -> impl Iterator<Item = Cell> {
        let direct = self.jump_from(to).is_none().then_some(to);
        let by_jump = self.jumps.iter().filter(move |jump| jump.1 == to).map(|jump| jump.0);
        direct.into_iter().chain(by_jump).flat_map(|landed| landed.saturating_sub(self.die)..landed)
    }
}
