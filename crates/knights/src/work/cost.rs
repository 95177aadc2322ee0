//! Estimates of work and memory.
//!
//! Work is in seconds on one core of a 2021 server. Estimates are computed, never timed, so a refusal before the work
//! starts is the same on every run.

use std::{iter::Sum, ops::Add};

use dashu_int::{UBig, ops::BitTest};

pub(crate) const NANOSECOND: f64 = 1e-9;

/// The cost of a computation, or the most that it may take.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cost {
    pub seconds: f64,
    pub bytes: f64,
}

/// One computation after another.
impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { seconds: self.seconds + other.seconds, bytes: self.bytes.max(other.bytes) }
    }
}

impl Cost {
    pub fn work(seconds: f64) -> Self {
        Self { seconds, bytes: 0.0 }
    }

    pub fn memory(bytes: f64) -> Self {
        Self { seconds: 0.0, bytes }
    }

    /// Building one number of this size from small factors, or writing it in decimal.
    pub fn number(bits: f64) -> Self {
        Self { seconds: (bits / 256.0 + 4.0).log2() / 3.5 * multiply(bits, bits), bytes: 2.0 * bits }
    }

    /// Two computations that hold their memory at the same time.
    pub fn beside(self, other: Self) -> Self {
        Self { seconds: self.seconds + other.seconds, bytes: self.bytes + other.bytes }
    }

    pub fn fits(self, budget: Self) -> bool {
        self.seconds <= budget.seconds && self.bytes <= budget.bytes && self.seconds.is_finite()
    }
}

impl Sum for Cost {
    fn sum<I: Iterator<Item = Self>>(costs: I) -> Self {
        costs.fold(Self::default(), Add::add)
    }
}

/// Seconds to multiply numbers of these sizes in bits: schoolbook, then Toom–Cook, then a transform.
pub(crate) fn multiply(a: f64, b: f64) -> f64 {
    let short = a.min(b) / 64.0 + 1.0;
    let long = a.max(b) / 64.0 + 1.0;
    let per_word = short.min(6.0 * short.powf(0.5)).min(45.0 * short.log2() + 45.0);
    (25.0 + per_word * long) * NANOSECOND
}

/// A number as a float, infinite if it is too large.
pub(crate) fn approximate(number: &UBig) -> f64 {
    number.to_f64().value()
}

pub(crate) fn bits(number: &UBig) -> f64 {
    number.bit_len() as f64
}

/// About log₂ C(n, k), for the largest binomial with at most `k` chosen.
pub(crate) fn binomial_bits(n: &UBig, k: f64) -> f64 {
    if k < 1.0 {
        return 1.0;
    }
    (k * (bits(n) - k.log2() + 1.0).max(2.0)).min(approximate(n))
}
