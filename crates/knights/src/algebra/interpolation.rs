//! The polynomial through evenly spaced values, by Newton's forward differences.

use dashu_int::{IBig, UBig};

use super::arithmetic::factorial;
use crate::base::error::{Error, Result};

/// A polynomial, as its value and its differences at the first point.
pub(crate) struct Newton(Vec<IBig>);

impl Newton {
    /// The polynomial through all values but the last, which is there to check it.
    pub fn checked(mut values: Vec<IBig>) -> Result<Self> {
        for level in 1..values.len() {
            for at in (level..values.len()).rev() {
                values[at] = &values[at] - &values[at - 1];
            }
        }
        match values.pop() {
            Some(highest) if highest.is_zero() => Ok(Self(values)),
            _ => Err(Error::mismatch("the counts on small boards are not the polynomial that they should be")),
        }
    }

    /// The value this many steps after the first point.
    pub fn value(&self, steps: &UBig) -> IBig {
        let mut sum = IBig::ZERO;
        let mut binomial = IBig::ONE;
        for (level, difference) in self.0.iter().enumerate() {
            sum += difference * &binomial;
            binomial = binomial * (steps.as_ibig() - level) / (level + 1);
        }
        sum
    }

    /// The coefficients, lowest power first and times [`denominator`], if the points are `first`, `first + step`, ….
    pub fn coefficients(&self, first: &UBig, step: usize) -> Vec<IBig> {
        // Horner's rule for Σ Δʲ · (x − x₀)⋯(x − xⱼ₋₁) / (j! · stepʲ).
        let mut coefficients: Vec<IBig> = Vec::new();
        let mut scale = IBig::ONE;
        for (level, difference) in self.0.iter().enumerate().rev() {
            let point = IBig::from(first + level * step);
            coefficients.insert(0, difference * &scale);
            for power in 1..coefficients.len() {
                let shifted = &coefficients[power] * &point;
                coefficients[power - 1] -= shifted;
            }
            scale *= level * step;
        }
        coefficients
    }
}

/// The common denominator of the coefficients of a polynomial of this degree.
pub(crate) fn denominator(degree: usize, step: usize) -> UBig {
    factorial(degree as u64) * UBig::from(step).pow(degree)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_a_polynomial_and_refuses_what_is_none() {
        let cubic = |x: i64| IBig::from(2 * x * x * x - 7 * x + 5);
        let newton = Newton::checked([4, 7, 10, 13, 16].map(cubic).into()).unwrap();
        assert_eq!(newton.value(&100u8.into()), cubic(304));
        assert_eq!(newton.coefficients(&4u8.into(), 3), [5, -7, 0, 2].map(|c| IBig::from(c) * denominator(3, 3)));
        assert!(Newton::checked([4, 7, 10, 13].map(cubic).into()).is_err());
    }
}
