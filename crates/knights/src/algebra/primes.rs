//! Primes of 31 bits, and the Chinese remainder theorem.

use dashu_int::UBig;

/// The primes below 2³¹, largest first. A product of two residues and a sum fit 64 bits.
pub(crate) fn primes() -> impl Iterator<Item = u64> {
    let odd_numbers = (1 << 30..1u32 << 31).rev().step_by(2);
    odd_numbers.filter(|&number| is_odd_prime(number)).map(u64::from)
}

/// The number must be odd, and below 2³¹.
fn is_odd_prime(number: u32) -> bool {
    (3..=number.isqrt()).step_by(2).all(|divisor| !number.is_multiple_of(divisor))
}

/// The inverse modulo a prime. By Fermat's little theorem, it is the power prime − 2.
pub(crate) fn inverse(value: u64, prime: u64) -> u64 {
    let mut power = 1;
    let mut square = value % prime;
    let mut exponent = prime - 2;
    while exponent > 0 {
        if exponent % 2 == 1 {
            power = power * square % prime;
        }
        square = square * square % prime;
        exponent /= 2;
    }
    power
}

/// The least number that has each residue modulo its prime.
pub(crate) fn from_residues(residues: impl IntoIterator<Item = (u64, u64)>) -> UBig {
    let mut number = UBig::ZERO;
    let mut modulus = UBig::ONE;
    for (residue, prime) in residues {
        let lacking = (residue + prime - &number % prime) % prime;
        number += &modulus * (lacking * inverse(&modulus % prime, prime) % prime);
        modulus *= prime;
    }
    number
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checkpoints number their moduli by this order.
    #[test]
    fn the_primes_descend_from_the_largest() {
        assert!(primes().take(4).eq([2_147_483_647, 2_147_483_629, 2_147_483_587, 2_147_483_579]));
    }

    #[test]
    fn every_number_below_the_product_comes_back() {
        let product: UBig = primes().take(5).map(UBig::from).product();
        for number in [UBig::ZERO, UBig::from(3u8).pow(90), product - 1u8] {
            assert_eq!(from_residues(primes().take(5).map(|prime| (&number % prime, prime))), number);
        }
    }
}
