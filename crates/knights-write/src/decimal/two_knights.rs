//! Counts two knights on a board with very long sides, entirely in decimal.
//!
//! Changing base would cost more than the count itself, which is two products. With N = rc and both sides at least 2,
//! 4(r − 1)(c − 2) + 4(r − 2)(c − 1) of the N(N − 1) ordered pairs attack, which leaves N² − 9N + 12(r + c) − 16.

use super::{
    convolution::{PRIME, convolve},
    limbs::{self, BASE, LIMB_DIGITS},
};

/// The most digits in a side.
pub(super) const MAX_DIGITS: usize = 100_000;

// Why the products are exact. No factor has more limbs than N, and a coefficient of a product is a sum of at most that
// many products of two limbs. So it is below the prime, and below 2⁶² with the small terms added.
const _: () = assert!((2 * MAX_DIGITS).div_ceil(LIMB_DIGITS) as u64 * BASE * BASE < PRIME);

/// The placements of two knights on a complete flat board. O(n log n) for n digits.
///
/// None unless each side is at least 2, in at most 100,000 ASCII digits, with no leading zero.
pub(crate) fn count(rows: &str, columns: &str, are_labelled: bool) -> Option<String> {
    let rows = read_side(rows)?;
    let columns = read_side(columns)?;
    let squares = limbs::carry(convolve(&rows, &columns).into_iter().map(u64::cast_signed));
    let pairs = convolve(&squares, &squares);
    // `pairs` is the longest of these, as the top limb of a side is not zero.
    let at = |limbs: &[u64], place: usize| limbs.get(place).map_or(0, |limb| limb.cast_signed());
    let mut count = limbs::carry((0..pairs.len()).map(|place| {
        let sides = at(&rows, place) + at(&columns, place);
        at(&pairs, place) - 9 * at(&squares, place) + 12 * sides - 16 * at(&[1], place)
    }));
    if !are_labelled {
        limbs::halve(&mut count);
    }
    Some(limbs::to_digits(&count))
}

fn read_side(digits: &str) -> Option<Vec<u64>> {
    let is_in_range = !matches!(digits.as_bytes(), [] | [b'1'] | [b'0', ..]) && digits.len() <= MAX_DIGITS;
    if !is_in_range || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some(limbs::from_digits(digits))
}
