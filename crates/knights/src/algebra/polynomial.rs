//! Polynomials: dense ones in x for counts, and sparse ones in the sides for formulas.

use std::collections::BTreeMap;

use dashu_int::{IBig, UBig, ops::UnsignedAbs};

use crate::{base::error::Result, work::job::Job};

/// Integer coefficients by the powers of up to two sides.
pub(crate) type SidePolynomial = BTreeMap<[u32; 2], IBig>;

/// The coefficient of xᵏ in a product.
pub(crate) fn product_term(a: &[UBig], b: &[UBig], k: usize) -> UBig {
    a.iter().take(k + 1).enumerate().filter_map(|(power, a)| Some(a * b.get(k - power)?)).sum()
}

/// The first `len` coefficients of a product.
pub(crate) fn product(a: &[UBig], b: &[UBig], len: usize, job: Job) -> Result<Vec<UBig>> {
    let (short, long) = if a.len() < b.len() { (a, b) } else { (b, a) };
    let mut product = Vec::new();
    for k in 0..len {
        product.push(product_term(short, long, k));
        job.advance(1.0 / len as f64)?;
    }
    Ok(product)
}

/// The first `len` coefficients of baseᵉ, where base(0) = 1. They follow from base · (baseᵉ)′ = e · base′ · baseᵉ.
pub(crate) fn power(base: &[UBig], exponent: usize, len: usize, job: Job) -> Result<Vec<UBig>> {
    let mut result = vec![UBig::ONE];
    for n in 1..len {
        let mut sum = IBig::ZERO;
        for i in 1..base.len().min(n + 1) {
            sum += (IBig::from(exponent + 1) * i - n) * &base[i] * &result[n - i];
        }
        result.push(sum.unsigned_abs() / n);
        job.advance(1.0 / len as f64)?;
    }
    Ok(result)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::work::runner::unlimited;

    #[test]
    fn a_power_is_a_repeated_product() {
        let base = [1u8, 4, 2].map(UBig::from);
        let repeated = (0..5).fold(vec![UBig::ONE], |so_far, _| unlimited(|job| product(&so_far, &base, 13, job)));
        assert_eq!(unlimited(|job| power(&base, 5, 13, job)), repeated);
        assert_eq!(repeated[10..], [32u8, 0, 0].map(UBig::from));
    }
}
