//! Binomials, factorials and powers, exact or modulo any number.

use dashu_int::{IBig, UBig, fast_div::ConstDivisor, ops::RemEuclid};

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

/// top · (top − 1) ⋯ for `factors` ≤ top factors. Halving keeps the operands balanced, which big products like.
fn falling(top: &UBig, factors: u64, modulus: Option<&UBig>) -> UBig {
    let product = match factors {
        0 => UBig::ONE,
        1 => top.clone(),
        _ => falling(top, factors / 2, modulus) * falling(&(top - factors / 2), factors - factors / 2, modulus),
    };
    reduce(product, modulus)
}

pub(crate) fn factorial(n: u64, modulus: Option<&UBig>) -> UBig {
    falling(&n.into(), n, modulus)
}

/// C(n, k) for k ≤ n. k! has no inverse under most moduli, so the product is taken modulo M · k! and then divided.
pub(crate) fn binomial(n: &UBig, k: u64, modulus: Option<&UBig>) -> UBig {
    let divisor = factorial(k, None);
    falling(n, k, modulus.map(|modulus| modulus * &divisor).as_ref()) / divisor
}

pub(crate) fn power_of_two(exponent: &UBig, modulus: &UBig) -> UBig {
    if modulus.is_one() {
        return UBig::ZERO;
    }
    ConstDivisor::new(modulus.clone()).reduce(2u8).pow(exponent).residue()
}
