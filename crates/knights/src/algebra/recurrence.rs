//! Guesses the linear recurrence of a sequence of integers: Berlekamp–Massey modulo primes, joined by the Chinese
//! remainder theorem. The caller proves the guess before it uses it.

use dashu_int::{IBig, UBig};

use super::{
    arithmetic::{centred, reduce_signed},
    primes::{inverse, primes},
};
use crate::{base::error::Result, work::job::Job};

/// The shortest c with `c[0] = 1` and `Σ c[i] · sequence[n − i] ≡ 0` wherever that is defined.
fn berlekamp_massey(sequence: &[UBig], prime: u64) -> Vec<u64> {
    let terms: Vec<u64> = sequence.iter().map(|term| term % prime).collect();
    let mut current = vec![1];
    let mut order = 0;
    // The recurrence from before the order last grew.
    let mut previous = vec![1];
    // The terms since then.
    let mut gap = 0;
    // 1 over the discrepancy that made it grow.
    let mut previous_inverse = 1;
    for n in 0..terms.len() {
        gap += 1;
        let products = current.iter().zip(terms[..=n].iter().rev()).map(|(c, term)| u128::from(c * term));
        let discrepancy = (products.sum::<u128>() % u128::from(prime)) as u64;
        if discrepancy == 0 {
            continue;
        }
        let must_grow = 2 * order <= n;
        let before = if must_grow { current.clone() } else { Vec::new() };
        let factor = prime - discrepancy * previous_inverse % prime;
        current.resize(current.len().max(previous.len() + gap), 0);
        for (coefficient, earlier) in current[gap..].iter_mut().zip(&previous) {
            *coefficient = (*coefficient + factor * earlier) % prime;
        }
        if must_grow {
            order = n + 1 - order;
            previous = before;
            gap = 0;
            previous_inverse = inverse(discrepancy, prime);
        }
    }
    current.resize(order + 1, 0);
    current
}

/// The order of the shortest recurrence, most likely.
pub(crate) fn order(sequence: &[UBig]) -> usize {
    primes().next().map_or(0, |prime| berlekamp_massey(sequence, prime).len() - 1)
}

/// The characteristic polynomial, monic and lowest power first, unless its coefficients outgrow `max_bits`.
pub(crate) fn guess(sequence: &[UBig], max_bits: usize, job: Job) -> Result<Option<Vec<IBig>>> {
    const BITS_PER_PRIME: usize = 30;
    /// Extra primes: one for the sign, one to confirm the result, and some in case a prime is unlucky.
    const SPARE_PRIMES: usize = 8;
    let mut polynomial: Vec<IBig> = Vec::new();
    let mut modulus = UBig::ONE;
    let max_primes = max_bits / BITS_PER_PRIME + SPARE_PRIMES;
    for prime in primes().take(max_primes) {
        job.advance(1.0 / max_primes as f64)?;
        let residues = berlekamp_massey(sequence, prime);
        // An unlucky prime finds a shorter recurrence than the integers have.
        if residues.len() < polynomial.len() {
            continue;
        }
        // This is the first prime, or all earlier ones were unlucky.
        if residues.len() > polynomial.len() {
            polynomial = vec![IBig::ZERO; residues.len()];
            modulus = UBig::ONE;
        }
        let scale = inverse(&modulus % prime, prime);
        let wider = &modulus * prime;
        let mut settled = true;
        for (coefficient, residue) in polynomial.iter_mut().zip(residues.iter().rev()) {
            let correction = reduce_signed((*residue - &*coefficient) * scale, Some(&prime.into()));
            settled &= correction.is_zero();
            *coefficient = centred(&*coefficient + correction * &modulus, &wider);
        }
        if settled {
            return Ok(Some(polynomial));
        }
        modulus = wider;
    }
    Ok(None)
}
