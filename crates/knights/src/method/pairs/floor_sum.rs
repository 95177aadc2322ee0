//! Sums of mᵖ·f(m)^q over m from 0 to n − 1, where f(m) = ⌊(slope·m + offset) / divisor⌋.
//!
//! They count the points under a line. Counting those column by column instead swaps the slope with the divisor, as in
//! Euclid's algorithm, so it takes as many steps as Euclid's algorithm.

use dashu_int::{IBig, ops::DivRemEuclid};

/// The sums are found as far as p + q is at most this.
const DEGREE: usize = 3;

/// The sum for p and q is at `[p][q]`.
pub(super) type FloorSums = [[IBig; DEGREE + 1]; DEGREE + 1];

/// 12·Σ mᵖ over m < x, by its coefficients of x, x², x³ and x⁴.
const POWER_SUMS: [[i8; DEGREE + 1]; DEGREE + 1] = [[12, 0, 0, 0], [-6, 6, 0, 0], [2, -6, 4, 0], [0, 3, -6, 3]];
/// (j + 1)^q − j^q, by its coefficients of 1, j and j².
const DIFFERENCES: [&[i8]; DEGREE + 1] = [&[], &[1], &[1, 2], &[1, 3, 3]];

/// `n` and the divisor must be positive.
pub(super) fn floor_sums(n: &IBig, slope: &IBig, offset: &IBig, divisor: &IBig) -> FloorSums {
    // f(m) = whole_slope·m + whole_offset + g(m), where g has a slope and an offset below the divisor.
    let (whole_slope, slope) = slope.div_rem_euclid(divisor);
    let (whole_offset, offset) = offset.div_rem_euclid(divisor);
    // At [p][r], the sum of mᵖ·gʳ·f^q for the q in hand.
    let mut mixed = reduced_sums(n, &slope.into(), &offset.into(), divisor);
    let mut sums = FloorSums::default();
    for q in 0..=DEGREE {
        for (sums, mixed) in sums.iter_mut().zip(&mixed).take(DEGREE + 1 - q) {
            sums[q] = mixed[0].clone();
        }
        let mut next = FloorSums::default();
        for p in 0..DEGREE - q {
            for r in 0..DEGREE - q - p {
                next[p][r] = &whole_slope * &mixed[p + 1][r] + &whole_offset * &mixed[p][r] + &mixed[p][r + 1];
            }
        }
        mixed = next;
    }
    sums
}

/// The floor sums where the slope and the offset are at least 0 and less than the divisor.
fn reduced_sums(n: &IBig, slope: &IBig, offset: &IBig, divisor: &IBig) -> FloorSums {
    let mut sums = FloorSums::default();
    for (p, coefficients) in POWER_SUMS.iter().enumerate() {
        sums[p][0] = coefficients.iter().rfold(IBig::ZERO, |sum, &coefficient| (sum + coefficient) * n) / 12;
    }
    let top: IBig = (slope * (n - 1) + offset) / divisor;
    if top.is_zero() {
        return sums;
    }
    // f(m)^q is the sum of (j + 1)^q − j^q over j < f(m), and the term for j is missing for the m below some
    // bound. So every term is counted for every m, and the missing ones are taken off.
    let bounds = floor_sums(&top, divisor, &(divisor - offset + slope - 1), slope);
    for q in 1..=DEGREE {
        for p in 0..=DEGREE - q {
            let mut left_out = IBig::ZERO;
            for (i, &difference) in DIFFERENCES[q].iter().enumerate() {
                for power in 0..=p {
                    left_out += &bounds[i][power + 1] * difference * POWER_SUMS[p][power];
                }
            }
            sums[p][q] = top.pow(q) * &sums[p][0] - left_out / 12;
        }
    }
    sums
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::random::Random;

    #[test]
    fn the_sums_are_those_of_their_terms() {
        let mut random = Random::new(1);
        for _ in 0..500 {
            let [n, slope, offset, divisor] = [(); 4].map(|()| 1 + random.below(60) as i64);
            let [slope, offset] = [slope - 30, offset - 30];
            let sums = floor_sums(&n.into(), &slope.into(), &offset.into(), &divisor.into());
            for p in 0..=3 {
                for q in 0..=3 - p {
                    let term = |m: i64| m.pow(p) * (slope * m + offset).div_euclid(divisor).pow(q);
                    assert_eq!(sums[p as usize][q as usize], (0..n).map(term).sum::<i64>().into());
                }
            }
        }
    }
}
