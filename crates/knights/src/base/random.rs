//! Repeatable pseudo-random numbers, for estimates, guesses and samples. No count depends on them.

use dashu_int::{UBig, ops::BitTest};

/// The SplitMix64 generator of Steele, Lea and Flood. Being our own, it gives the same estimates with every compiler.
pub(crate) struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut mixed = self.0;
        mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.next() % bound as u64) as usize
    }

    /// Like [`Self::below`], but without its slight bias towards small numbers: draws of too large a number are
    /// repeated.
    pub fn uniform_index(&mut self, bound: usize) -> usize {
        let mask = (bound as u64).next_power_of_two() - 1;
        loop {
            let index = self.next() & mask;
            if index < bound as u64 {
                return index as usize;
            }
        }
    }

    /// A uniformly random number below a bound of any size.
    pub fn uniformly_below(&mut self, bound: &UBig) -> UBig {
        let bits = (bound - 1u8).bit_len();
        loop {
            let mut number = (0..bits.div_ceil(64)).fold(UBig::ZERO, |number, _| (number << 64) + self.next());
            number.clear_high_bits(bits);
            if number < *bound {
                return number;
            }
        }
    }
}
