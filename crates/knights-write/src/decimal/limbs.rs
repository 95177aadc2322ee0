//! Natural numbers in base 10⁷, lowest limb first. Converting to and from decimal digits takes linear time.

pub(super) const LIMB_DIGITS: usize = 7;
pub(super) const BASE: u64 = 10u64.pow(LIMB_DIGITS as u32);

/// The limbs of a number in ASCII digits.
pub(super) fn from_digits(digits: &str) -> Vec<u64> {
    let limb = |digits: &[u8]| digits.iter().fold(0, |limb, digit| 10 * limb + u64::from(digit - b'0'));
    digits.as_bytes().rchunks(LIMB_DIGITS).map(limb).collect()
}

/// The digits of a positive number, with no leading zero.
pub(super) fn to_digits(limbs: &[u64]) -> String {
    let mut digits = vec![0; limbs.len() * LIMB_DIGITS];
    for (digits, &limb) in digits.rchunks_exact_mut(LIMB_DIGITS).zip(limbs) {
        let mut rest = limb as u32;
        for digit in digits.iter_mut().rev() {
            *digit = b'0' + (rest % 10) as u8;
            rest /= 10;
        }
    }
    digits.drain(..digits.iter().take_while(|&&digit| digit == b'0').count());
    String::from_utf8(digits).expect("digits are ASCII")
}

/// The limbs of Σ coefficientᵢ·`BASE`ⁱ, which must not be negative. Coefficients are within ±2⁶², and so a carry is
/// within ±2⁴⁰ and their sum fits.
pub(super) fn carry(coefficients: impl Iterator<Item = i64>) -> Vec<u64> {
    let mut carried = 0;
    let limb = |coefficient| {
        let sum: i64 = carried + coefficient;
        carried = sum.div_euclid(BASE as i64);
        sum.rem_euclid(BASE as i64) as u64
    };
    let mut limbs: Vec<u64> = coefficients.map(limb).collect();
    let mut carried = u64::try_from(carried).expect("the number is not negative");
    while carried > 0 {
        limbs.push(carried % BASE);
        carried /= BASE;
    }
    limbs
}

/// Halves an even number.
pub(super) fn halve(limbs: &mut [u64]) {
    let mut remainder = 0;
    for limb in limbs.iter_mut().rev() {
        let value = remainder * BASE + *limb;
        *limb = value / 2;
        remainder = value % 2;
    }
}
