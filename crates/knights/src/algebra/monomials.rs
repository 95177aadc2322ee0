//! Series in a variable for each kind of piece, cut off at an army.

use dashu_int::{IBig, UBig, ops::UnsignedAbs};

/// The monomials that divide one, which is the last. They are numbered in mixed radix, so the number of a product is
/// the sum of the numbers, and a series is a list.
pub(crate) struct Monomials {
    /// The highest power of each variable.
    limits: Vec<usize>,
    /// For each monomial those that divide it, in ascending order.
    divisors: Vec<Vec<usize>>,
}

impl Monomials {
    /// Returns `None` if there are too many.
    pub fn new(limits: &[usize]) -> Option<Self> {
        const MAX_MONOMIALS: usize = 1 << 10;
        let len = limits.iter().fold(1usize, |len, &limit| len.saturating_mul(limit.saturating_add(1)));
        if len > MAX_MONOMIALS {
            return None;
        }
        let mut monomials = Self { limits: limits.to_vec(), divisors: Vec::new() };
        let divides = |a: usize, b: usize| monomials.powers(a).zip(monomials.powers(b)).all(|(a, b)| a <= b);
        monomials.divisors = (0..len).map(|b| (0..=b).filter(|&a| divides(a, b)).collect()).collect();
        Some(monomials)
    }

    pub fn len(&self) -> usize {
        self.divisors.len()
    }

    pub fn last(&self) -> usize {
        self.len() - 1
    }

    fn powers(&self, mut monomial: usize) -> impl Iterator<Item = usize> {
        self.limits.iter().map(move |limit| {
            let power = monomial % (limit + 1);
            monomial /= limit + 1;
            power
        })
    }

    /// The sum of a monomial's powers.
    pub fn degree(&self, monomial: usize) -> usize {
        self.powers(monomial).sum()
    }

    /// A power of one variable, unless it is cut off.
    pub fn power(&self, variable: usize, power: usize) -> Option<usize> {
        if power > self.limits[variable] {
            return None;
        }
        let stride: usize = self.limits[..variable].iter().map(|limit| limit + 1).product();
        Some(stride * power)
    }

    #[inline]
    pub fn divisors(&self, monomial: usize) -> &[usize] {
        &self.divisors[monomial]
    }

    /// The counts Z, from the series g = Σ xᵢ·∂ᵢZ / Z. Comparing coefficients gives degree(m)·zₘ = Σ gₐ·zₘ₋ₐ.
    pub fn counts(&self, series: &[IBig]) -> Vec<UBig> {
        let mut counts = vec![UBig::ONE];
        for monomial in 1..self.len() {
            let sum: IBig = self.divisors(monomial)[1..].iter().map(|&a| &series[a] * &counts[monomial - a]).sum();
            counts.push(sum.unsigned_abs() / self.degree(monomial));
        }
        counts
    }
}
