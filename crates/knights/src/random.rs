//! Repeatable pseudo-random numbers, for estimates and guesses. No answer depends on them.

use std::hash::{DefaultHasher, Hasher};

pub(crate) struct Random(DefaultHasher);

impl Random {
    pub fn new(seed: u64) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write_u64(seed);
        Self(hasher)
    }

    pub fn next(&mut self) -> u64 {
        self.0.write_u8(0);
        self.0.finish()
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.next() % bound as u64) as usize
    }
}
