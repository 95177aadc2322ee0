//! Repeatable pseudo-random numbers, for estimates and guesses. No answer depends on them.

/// The SplitMix64 generator of Steele, Lea and Flood. Being our own, it gives the same estimates with every compiler.
pub(crate) struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let rounds = [(30, 0xbf58_476d_1ce4_e5b9), (27, 0x94d0_49bb_1331_11eb), (31, 1)];
        rounds.iter().fold(self.0, |mixed, &(shift, factor)| (mixed ^ mixed >> shift).wrapping_mul(factor))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.next() % bound as u64) as usize
    }
}
