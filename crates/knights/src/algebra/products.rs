//! Products of up to millions of factors, on all threads and with progress.

use std::ops::Range;

use dashu_int::UBig;

use super::arithmetic::{self, reduce};
use crate::{
    base::error::Result,
    work::job::{Job, Parallel},
};

/// A product of at most this many factors is not split further.
const FEW_FACTORS: u64 = 256;

/// The product of a range of factors, by halves: large multiplications are faster with operands of equal size. `short`
/// gives the product of a few, and `join` that of the earlier and the later half.
fn by_halves<T: Send>(
    factors: Range<u64>,
    short: &(impl Fn(Range<u64>) -> T + Parallel),
    join: &(impl Fn(&T, &T) -> T + Parallel),
    job: Job,
) -> Result<T> {
    let len = factors.end - factors.start;
    if len <= FEW_FACTORS {
        job.advance(1.0)?;
        return Ok(short(factors));
    }
    // Each level of halving is about as much work.
    let own_share = 1.0 / f64::from((len / FEW_FACTORS).ilog2() + 2);
    let half_job = job.part((1.0 - own_share) / 2.0).on_at_most(job.threads().div_ceil(2));
    let middle = factors.start + len / 2;
    let halves = vec![factors.start..middle, middle..factors.end];
    let halves = job.try_map(halves, |half| by_halves(half, short, join, half_job))?;
    let product = join(&halves[0], &halves[1]);
    job.advance(own_share)?;
    Ok(product)
}

/// top · (top − 1) ⋯ for `factors` ≤ top factors.
pub(crate) fn falling(top: &UBig, factors: u64, modulus: Option<&UBig>, job: Job) -> Result<UBig> {
    let short = |few: Range<u64>| arithmetic::falling(&(top - few.start), few.end - few.start, modulus);
    by_halves(0..factors, &short, &|earlier, later| reduce(earlier * later, modulus), job)
}

/// C(n, k) for k ≤ n. k! has no inverse under most moduli, so the product is taken modulo M · k! and then divided.
pub(crate) fn binomial(n: &UBig, k: u64, modulus: Option<&UBig>, job: Job) -> Result<UBig> {
    let fewer = u64::try_from(n - k).map_or(k, |others| others.min(k));
    let divisor = falling(&fewer.into(), fewer, None, job.part(0.4))?;
    let wider_modulus = modulus.map(|modulus| modulus * &divisor);
    let quotient = falling(n, fewer, wider_modulus.as_ref(), job.part(0.4))? / divisor;
    job.advance(0.2)?;
    Ok(quotient)
}

type Matrix = [[UBig; 2]; 2];

/// The permutations of n things that are their own inverses. Iᵢ₊₁ = Iᵢ + i·Iᵢ₋₁ is a product of matrices.
pub(crate) fn involutions(n: u64, modulus: Option<&UBig>, job: Job) -> Result<UBig> {
    let short = |few: Range<u64>| {
        let mut current = [UBig::ONE, UBig::ZERO];
        let mut previous = [UBig::ZERO, UBig::ONE];
        for i in few {
            let next = [0, 1].map(|column| reduce(&current[column] + &previous[column] * i, modulus));
            previous = std::mem::replace(&mut current, next);
        }
        [current, previous]
    };
    let join = |earlier: &Matrix, later: &Matrix| {
        let entry = |[a, b]: &[UBig; 2], column: usize| a * &earlier[0][column] + b * &earlier[1][column];
        later.each_ref().map(|row| [0, 1].map(|column| reduce(entry(row, column), modulus)))
    };
    let [[involutions, _], _] = by_halves(0..n, &short, &join, job)?;
    Ok(involutions)
}
