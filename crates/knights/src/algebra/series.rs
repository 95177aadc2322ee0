//! The series x·Z′/Z = Σ gₙxⁿ of the counts Z = Σ zₙxⁿ. Comparing coefficients gives n·zₙ = Σ gᵢ·zₙ₋ᵢ.
//!
//! A series is stored as g₁…gₖ, and counts as z₀…zₖ.

use dashu_int::{IBig, UBig, ops::UnsignedAbs};

use super::{
    arithmetic::{binomial, factorial, reduce, reduce_signed},
    polynomial::SidePolynomial,
};
use crate::{
    base::error::Result,
    work::{
        cost::{self, Cost},
        job::Job,
        runner::unmetered,
    },
};

/// The series of some counts. It uses only ring operations, so counts modulo any number give the series modulo that
/// number.
pub(crate) fn from_counts(counts: &[UBig], job: Job) -> Result<Vec<IBig>> {
    let mut series: Vec<IBig> = Vec::new();
    for n in 1..counts.len() {
        let earlier: IBig = series.iter().zip(counts[1..n].iter().rev()).map(|(g, z)| g * z).sum();
        series.push(IBig::from(&counts[n] * n) - earlier);
        job.advance((2 * n - 1) as f64 / (counts.len() as f64).powi(2))?;
    }
    Ok(series)
}

/// The series of a few dozen counts, which is too quick to need a job.
pub(crate) fn from_few_counts(counts: &[UBig]) -> Vec<IBig> {
    unmetered(|job| from_counts(counts, job)).expect("nothing stops unmetered work")
}

/// The counts of an exact series.
pub(crate) fn to_counts(series: &[IBig], modulus: Option<&UBig>, job: Job) -> Result<Vec<UBig>> {
    // Each division by n costs a factor n of the modulus, so we start from M·k! and end at M.
    let mut provenance = modulus.map(|modulus| modulus * factorial(series.len() as u64));
    let series: Vec<IBig> = series.iter().map(|g| reduce_signed(g.clone(), provenance.as_ref())).collect();
    let mut counts = vec![UBig::ONE];
    for n in 1..=series.len() {
        let sum: IBig = series.iter().zip(counts.iter().rev()).map(|(g, z)| g * z).sum();
        counts.push(reduce_signed(sum, provenance.as_ref()).unsigned_abs() / n);
        provenance = provenance.map(|modulus| modulus / n);
        job.advance((2 * n - 1) as f64 / (series.len() as f64).powi(2))?;
    }
    Ok(counts.into_iter().map(|count| reduce(count, modulus)).collect())
}

/// k!·zₖ, for a series of k terms that are polynomials in the sides.
pub(crate) fn labelled_count(series: &[SidePolynomial]) -> SidePolynomial {
    // The labelled counts yₙ = n!·zₙ have integer coefficients: yₙ = Σ gᵢ · (n − 1)!/(n − i)! · yₙ₋ᵢ.
    let mut counts = vec![SidePolynomial::from([([0, 0], IBig::ONE)])];
    for n in 1..=series.len() {
        let mut sum = SidePolynomial::new();
        let mut factor = IBig::ONE;
        for (i, g) in (1..=n).zip(series) {
            for ([a, b], coefficient) in g {
                let scaled = coefficient * &factor;
                for ([c, d], other) in &counts[n - i] {
                    *sum.entry([a + c, b + d]).or_default() += &scaled * other;
                }
            }
            factor *= n - i;
        }
        counts.push(sum);
    }
    counts.pop().unwrap_or_default()
}

/// The cost of [`to_counts`] on a board of this many squares.
pub(crate) fn cost(squares: &UBig, k: usize, modulus: Option<&UBig>) -> Cost {
    let k = k as f64;
    let cap = modulus.map_or(f64::INFINITY, |modulus| cost::bits(modulus) + k * k.log2());
    let term_bits = (cost::bits(squares) + 2.0 * k).min(cap);
    // The counts grow with n, and this is the size of a typical one in the sums.
    let count_bits = (k * cost::bits(squares) / 3.0).min(cap);
    Cost { seconds: k * k / 2.0 * cost::multiply(term_bits, count_bits), bytes: k * count_bits / 2.0 }
}

/// A bound on n·|one square's share of gₙ| for every n ≤ k, where no square attacks more than `degree` others.
///
/// With x → −x every coefficient in the walk recursion is positive and grows with the number of neighbours, so the tree
/// T = x / (1 − T)^degree dominates. Lagrange inversion gives `n·[xⁿ] T / (1 − T) = C((degree + 1)·n, n − 1)`, and
/// `n·[xⁿ] −log(1 − T)`, which bounds the term of a blocked square, is smaller still.
pub(crate) fn bound(degree: usize, k: usize) -> UBig {
    binomial(&(UBig::from(degree + 1) * k), k.saturating_sub(1) as u64, None)
}
