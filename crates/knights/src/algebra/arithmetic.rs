//! Binomials, factorials and powers, exact or modulo any number.

use dashu_int::{
    IBig, UBig,
    fast_div::ConstDivisor,
    ops::{Gcd, RemEuclid},
};

use crate::work::cost::{self, Cost, NANOSECOND};

pub(crate) fn reduce(value: UBig, modulus: Option<&UBig>) -> UBig {
    match modulus {
        Some(modulus) => value % modulus,
        None => value,
    }
}

/// The least residue of `value`, or `value` itself without a modulus.
pub(crate) fn reduce_signed(value: IBig, modulus: Option<&UBig>) -> IBig {
    match modulus {
        Some(modulus) => value.rem_euclid(modulus.as_ibig()).into(),
        None => value,
    }
}

/// The residue nearest to zero, in (−modulus / 2, modulus / 2].
pub(crate) fn centred(value: IBig, modulus: &UBig) -> IBig {
    let residue = value.rem_euclid(modulus.as_ibig());
    if &residue << 1 > *modulus { IBig::from(residue) - modulus } else { residue.into() }
}

/// top · (top − 1) ⋯ for `factors` ≤ top factors. Halving keeps the operands balanced, which makes large
/// multiplications faster.
pub(crate) fn falling(top: &UBig, factors: u64, modulus: Option<&UBig>) -> UBig {
    let product = match factors {
        0 => UBig::ONE,
        1 => top.clone(),
        _ => falling(top, factors / 2, modulus) * falling(&(top - factors / 2), factors - factors / 2, modulus),
    };
    reduce(product, modulus)
}

pub(crate) fn factorial(n: u64) -> UBig {
    falling(&n.into(), n, None)
}

/// The cost of computing n!, exactly or under a modulus.
pub(crate) fn factorial_cost(n: &UBig, modulus: Option<&UBig>) -> Cost {
    if modulus.is_some_and(|modulus| modulus <= n) {
        return Cost::default();
    }
    let n = cost::approximate(n);
    let bits = (n * (n + 1.0).log2()).min(modulus.map_or(f64::INFINITY, cost::bits));
    Cost::number(bits) + Cost::work(n * 50.0 * NANOSECOND)
}

pub(crate) fn lcm(a: &UBig, b: &UBig) -> UBig {
    a / a.gcd(b) * b
}

/// The unordered pairs of this many things.
pub(crate) fn pairs(things: &UBig) -> UBig {
    if things.is_zero() { UBig::ZERO } else { (things * (things - 1u8)) >> 1 }
}

/// C(n, k) for k ≤ n. k! has no inverse under most moduli, so the product is taken modulo M · k! and then divided.
pub(crate) fn binomial(n: &UBig, k: u64, modulus: Option<&UBig>) -> UBig {
    let divisor = factorial(k);
    falling(n, k, modulus.map(|modulus| modulus * &divisor).as_ref()) / divisor
}

/// Raises `base` to a power. Without a modulus, the result must fit in memory.
pub(crate) fn power(base: &UBig, exponent: &UBig, modulus: Option<&UBig>) -> UBig {
    match modulus {
        Some(modulus) if modulus.is_one() => UBig::ZERO,
        Some(modulus) => ConstDivisor::new(modulus.clone()).reduce(base.clone()).pow(exponent).residue(),
        None => base.pow(usize::try_from(exponent).unwrap_or(usize::MAX)),
    }
}

/// The ways to choose `chosen` of `things`, or any number of them if `None`. Its cost must be finite.
pub(crate) fn subsets(things: &UBig, chosen: Option<&UBig>, modulus: Option<&UBig>) -> UBig {
    match chosen {
        Some(k) if k > things => UBig::ZERO,
        Some(k) => binomial(things, u64::try_from(k.min(&(things - k))).unwrap_or(u64::MAX), modulus),
        None => power(&2u8.into(), things, modulus),
    }
}

/// The cost of [`subsets`].
pub(crate) fn subsets_cost(things: &UBig, chosen: Option<&UBig>, modulus: Option<&UBig>) -> Cost {
    match (chosen, modulus.map(cost::bits)) {
        (Some(k), _) if k > things => Cost::default(),
        (Some(k), modulus_bits) => {
            let factors = cost::approximate(k.min(&(things - k)));
            let cap = modulus_bits.map_or(f64::INFINITY, |bits| 4.0 * (bits + factors * (factors + 1.0).log2()));
            Cost::number((factors * cost::bits(things)).min(cap)) + Cost::work(factors * 100.0 * NANOSECOND)
        }
        (None, Some(bits)) => Cost::work(2.0 * cost::bits(things) * cost::multiply(bits, bits)),
        (None, None) => Cost::number(cost::approximate(things)),
    }
}
