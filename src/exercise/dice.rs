//! Random numbers that no later release can change: PCG32, a published algorithm, seeded by FNV-1a.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

const FNV_OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x0100_0000_01b3;

/// A space of any kind, or one of the invisible marks that spreadsheets and chats add.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

pub(super) struct Dice(Pcg32);

impl Dice {
    /// Blanks in the seed do not count.
    pub fn new(seed: &str) -> Self {
        let bytes = seed.split(is_blank).flat_map(str::bytes);
        let hash = bytes.fold(FNV_OFFSET, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME));
        Self(Pcg32::new(hash, 0))
    }

    /// A number from 0 up to `end`. The `rand` crate's own ranges may change between its versions.
    pub fn below(&mut self, end: usize) -> usize {
        ((u64::from(self.0.next_u32()) * end as u64) >> 32) as usize
    }
}
