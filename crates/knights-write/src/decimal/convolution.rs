//! Exact products of polynomials, by a number-theoretic transform modulo one prime. O(n log n) for n coefficients.
//!
//! The transform is our own because dashu's is private, and the licence of tfhe-ntt grants its patents for
//! non-commercial use only.

/// 29·2⁵⁷ + 1. It is below 2⁶², so sums of two residues fit a word.
pub(super) const PRIME: u64 = 29 << 57 | 1;
/// A non-square modulo `PRIME`, so its powers include a root of unity of each order 2ᵏ up to 2⁵⁷.
const NON_SQUARE: u64 = 3;
/// With a factor no longer than this, long multiplication is quicker.
pub(super) const LONG_MULTIPLICATION: usize = 100;

/// The coefficients of a product, lowest first. Neither factor may be empty. Exact if all are below [`PRIME`].
pub(super) fn convolve(left: &[u64], right: &[u64]) -> Vec<u64> {
    let len = left.len() + right.len() - 1;
    if left.len().min(right.len()) <= LONG_MULTIPLICATION {
        let mut product = vec![0; len];
        for (place, &factor) in left.iter().enumerate() {
            product[place..].iter_mut().zip(right).for_each(|(sum, &other)| *sum += factor * other);
        }
        return product;
    }
    let size = len.next_power_of_two();
    let roots = roots(size);
    let values_of = |coefficients: &[u64]| {
        let mut values = coefficients.to_vec();
        values.resize(size, 0);
        evaluate(&mut values, &roots);
        values
    };
    let mut values = values_of(left);
    let others = if left == right { values.clone() } else { values_of(right) };
    // One factor for each of the two multiplications below, and the division that `interpolate` leaves out.
    let scale = to_montgomery(to_montgomery(power(size as u64, PRIME - 2)));
    for (value, other) in values.iter_mut().zip(others) {
        *value = multiply(multiply(*value, other), scale);
    }
    interpolate(&mut values, &roots);
    values.truncate(len);
    values
}

/// Half of the `size`-th roots of unity, in Montgomery's form, with their exponents in bit-reversed order.
fn roots(size: usize) -> Vec<u64> {
    let mut roots = vec![to_montgomery(1)];
    while roots.len() < size / 2 {
        let known = roots.len();
        let root = to_montgomery(power(NON_SQUARE, (PRIME - 1) / (4 * known as u64)));
        roots.extend_from_within(..);
        roots[known..].iter_mut().for_each(|earlier| *earlier = multiply(*earlier, root));
    }
    roots
}

/// Turns coefficients into values at the roots of unity. Each block, a remainder modulo x²ʰ − w², becomes the
/// remainders modulo xʰ − w and xʰ + w.
fn evaluate(numbers: &mut [u64], roots: &[u64]) {
    for level in (0..numbers.len().ilog2()).rev() {
        for_pairs(numbers, 1 << level, roots, |low, high, root| {
            let high = multiply(high, root);
            (add(low, high), subtract(low, high))
        });
    }
}

/// Undoes [`evaluate`], but leaves each coefficient multiplied by the number of coefficients.
fn interpolate(numbers: &mut [u64], roots: &[u64]) {
    for level in 0..numbers.len().ilog2() {
        for_pairs(numbers, 1 << level, roots, |low, high, root| (add(low, high), multiply(subtract(low, high), root)));
    }
    // The roots were used in place of their inverses, which negates each exponent of x.
    numbers[1..].reverse();
}

/// Applies `butterfly` to each pair of numbers `half` apart within blocks of twice that length, with the block's root.
fn for_pairs(numbers: &mut [u64], half: usize, roots: &[u64], butterfly: impl Fn(u64, u64, u64) -> (u64, u64)) {
    for (block, &root) in numbers.chunks_exact_mut(2 * half).zip(roots) {
        let (lows, highs) = block.split_at_mut(half);
        for (low, high) in lows.iter_mut().zip(highs) {
            (*low, *high) = butterfly(*low, *high, root);
        }
    }
}

// The right result is the smaller of the value and its wrapped alternative, so no branch is needed.
fn add(a: u64, b: u64) -> u64 {
    (a + b).min((a + b).wrapping_sub(PRIME))
}

fn subtract(a: u64, b: u64) -> u64 {
    let difference = a.wrapping_sub(b);
    difference.min(difference.wrapping_add(PRIME))
}

/// Montgomery's product, a·b / 2⁶⁴.
fn multiply(a: u64, b: u64) -> u64 {
    /// (1 + m)(1 − m) = 1 modulo 2⁶⁴, as m = `PRIME` − 1 is a multiple of 2³².
    const INVERSE: u64 = 2u64.wrapping_sub(PRIME);
    let product = u128::from(a) * u128::from(b);
    // This multiple of the prime has the same low word, and both high words are below the prime.
    let multiple = u128::from((product as u64).wrapping_mul(INVERSE)) * u128::from(PRIME);
    subtract((product >> 64) as u64, (multiple >> 64) as u64)
}

/// a·2⁶⁴, which as a factor of [`multiply`] acts as a.
fn to_montgomery(a: u64) -> u64 {
    ((u128::from(a) << 64) % u128::from(PRIME)) as u64
}

fn power(base: u64, exponent: u64) -> u64 {
    let mut result = 1;
    let mut square = to_montgomery(base);
    for bit in 0..u64::BITS - exponent.leading_zeros() {
        if exponent >> bit & 1 == 1 {
            result = multiply(result, square);
        }
        square = multiply(square, square);
    }
    result
}
