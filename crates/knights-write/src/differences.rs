//! Continues long tables by finite differences. From some side on the counts are a polynomial, so later lines follow
//! from earlier ones by a few additions. These are done in a decimal base, so that little needs converting, and for
//! eight lines at once.

use std::{array::from_fn, collections::VecDeque};

use knights::Natural;
use pulp::{Arch, Simd, WithSimd};

/// The lines that are worked out together: one vector of limbs.
pub const LINES: usize = 8;
const LIMB_DIGITS: usize = 8;
const BASE: u32 = 10u32.pow(LIMB_DIGITS as u32);

/// The next value is a sum of degree + 1 numbers. [`Differences::make_room`] keeps two spare digits, so there must be
/// fewer than 100 of them.
const MAX_DEGREE: usize = 98;

/// Collects the lines of a table until they determine its polynomial.
pub struct Watcher {
    polynomial_from: Natural,
    degree: usize,
    /// The newest first.
    latest: VecDeque<Natural>,
}

impl Watcher {
    /// For counts that are a polynomial of at most this degree from the given side on. `None` if the degree is too
    /// high.
    pub fn new(polynomial_from: Natural, degree: usize) -> Option<Self> {
        if degree > MAX_DEGREE {
            return None;
        }
        Some(Self { polynomial_from, degree, latest: VecDeque::new() })
    }

    /// Takes the next line. Returns the differences once there are enough lines, one more line confirms the polynomial,
    /// and no difference is negative.
    pub fn observe(&mut self, side: &Natural, count: &Natural) -> Option<Differences> {
        if *side < self.polynomial_from {
            return None;
        }
        let needed = LINES * (self.degree + 1) + 1;
        self.latest.push_front(count.clone());
        self.latest.truncate(needed);
        if self.latest.len() < needed {
            return None;
        }
        let mut row = Vec::from(self.latest.clone());
        let mut orders = Vec::new();
        while row.len() > LINES {
            orders.push(from_fn(|line| row[LINES - 1 - line].clone()));
            row = row.iter().zip(&row[LINES..]).map(|(new, old)| new.checked_sub(old)).collect::<Option<_>>()?;
        }
        (row[0] == 0.into()).then(|| Differences::new(&orders))
    }
}

/// The last [`LINES`] values of a polynomial, and their backward differences over that many steps.
pub struct Differences {
    /// The highest order first, and within each the lowest limb. Every order has `width` limbs.
    limbs: Vec<[u32; LINES]>,
    width: usize,
    digits: Vec<[u64; LINES]>,
}

impl Differences {
    /// Takes the values and then their differences by increasing order. There must be fewer than 100 orders.
    fn new(orders: &[[Natural; LINES]]) -> Self {
        let limbs = |number: &Natural| -> Vec<u32> {
            let limb = |digits: &[u8]| digits.iter().fold(0, |limb, digit| limb * 10 + u32::from(digit - b'0'));
            number.to_string().as_bytes().rchunks(LIMB_DIGITS).map(limb).collect()
        };
        let orders: Vec<[Vec<u32>; LINES]> = orders.iter().rev().map(|order| order.each_ref().map(limbs)).collect();
        let width = orders.iter().flatten().map(Vec::len).max().unwrap_or(1);
        let vector =
            |order: &[Vec<u32>; LINES], limb: usize| from_fn(|line| order[line].get(limb).copied().unwrap_or(0));
        let limbs = orders.iter().flat_map(|order| (0..width).map(move |limb| vector(order, limb))).collect();
        Self { limbs, width, digits: vec![[0; LINES]; width] }
    }

    /// The sequence `last` + 1, `last` + 2, …, where `last` must be at least [`LINES`].
    pub fn counting_from(last: &Natural) -> Self {
        let step = Natural::from_usize(LINES);
        let number = |line: usize| (last + (line as u64 + 1)).checked_sub(&step).unwrap_or_default();
        Self::new(&[from_fn(number), from_fn(|_| step.clone())])
    }

    /// Appends the next `blocks` · [`LINES`] values, one per line.
    pub fn write(&mut self, blocks: usize, arch: Arch, text: &mut Vec<u8>) {
        arch.dispatch(BlockWriter { differences: self, blocks, text });
    }

    /// Adds a limb if the next values might need it. No difference exceeds its value, so the next value, which is the
    /// sum of them all, is less than 100 times this one.
    #[inline(always)]
    fn make_room(&mut self) {
        let Some(top_limbs) = self.limbs.last() else { return };
        // Unlike `any`, this has no branch, and so becomes one vector comparison.
        let may_overflow = top_limbs.iter().fold(false, |found, &limb| found | (limb >= BASE / 100));
        if may_overflow {
            self.limbs =
                self.limbs.chunks(self.width).flat_map(|order| order.iter().copied().chain([[0; LINES]])).collect();
            self.width += 1;
            self.digits.push([0; LINES]);
        }
    }

    #[inline(always)]
    fn advance(&mut self, width: usize) {
        let mut orders = self.limbs.chunks_exact_mut(width);
        let Some(mut higher) = orders.next() else { return };
        for order in orders {
            let mut carry = [0; LINES];
            for (limb, more) in order.iter_mut().zip(&*higher) {
                let sum: [u32; LINES] = from_fn(|line| limb[line] + more[line] + carry[line]);
                carry = from_fn(|line| u32::from(sum[line] >= BASE));
                // This subtracts BASE without a branch: if the sum is below BASE, the difference wraps round and is
                // larger.
                *limb = from_fn(|line| sum[line].min(sum[line].wrapping_sub(BASE)));
            }
            higher = order;
        }
        for (digits, limb) in self.digits.as_flattened_mut().iter_mut().zip(higher.as_flattened()) {
            *digits = u64::from(four_digits(limb / 10_000)) | u64::from(four_digits(limb % 10_000)) << 32;
        }
    }

    /// Writes the next lines at the start of `text`, and returns their length.
    #[inline(always)]
    fn write_block(&mut self, width: usize, text: &mut [u8]) -> usize {
        self.advance(width);
        let digits = &self.digits[..width];
        let mut end = 0;
        let ascii = |digits: u64| (digits | u64::from_le_bytes([b'0'; LIMB_DIGITS])).to_le_bytes();
        for line in 0..LINES {
            let top = digits.iter().rposition(|limb| limb[line] != 0).unwrap_or(0);
            // The first digit is the lowest byte. The last digit is written even if it is 0.
            let zeros = (digits[top][line] | 1 << 56).trailing_zeros() as usize / 8;
            // Writing a whole limb and stepping back is faster than a copy of varying length.
            text[end..end + LIMB_DIGITS].copy_from_slice(&ascii(digits[top][line] >> (8 * zeros)));
            end += LIMB_DIGITS - zeros;
            let (rest, _) = text[end..end + LIMB_DIGITS * width].as_chunks_mut();
            for limb in (0..width).filter(|&limb| limb < top) {
                rest[limb] = ascii(digits[top - 1 - limb][line]);
            }
            end += LIMB_DIGITS * top + 1;
            text[end - 1] = b'\n';
        }
        end
    }
}

/// The digits of a number below 10,000, one per byte, with the first digit in the lowest byte.
#[inline(always)]
fn four_digits(number: u32) -> u32 {
    // 5243 / 2¹⁹ divides by 100 exactly below 43,699, and 103 / 2¹⁰ by 10 below 179.
    let hundreds = (number * 5243) >> 19;
    let pairs = hundreds | (number - 100 * hundreds) << 16;
    let tens = (pairs * 103) >> 10 & 0x000f_000f;
    tens | (pairs - 10 * tens) << 8
}

struct BlockWriter<'a> {
    differences: &'a mut Differences,
    blocks: usize,
    text: &'a mut Vec<u8>,
}

impl WithSimd for BlockWriter<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, _: S) {
        let Self { differences, blocks, text } = self;
        let mut end = text.len();
        for block in 0..blocks {
            differences.make_room();
            let block_bytes = LINES * (LIMB_DIGITS * differences.width + 1) + LIMB_DIGITS;
            if text.len() < end + block_bytes {
                text.resize(end + (blocks - block) * block_bytes, 0);
            }
            // The common widths are spelled out so that their loops unroll.
            end += match differences.width {
                2 => differences.write_block(2, &mut text[end..]),
                3 => differences.write_block(3, &mut text[end..]),
                4 => differences.write_block(4, &mut text[end..]),
                5 => differences.write_block(5, &mut text[end..]),
                width => differences.write_block(width, &mut text[end..]),
            };
        }
        text.truncate(end);
    }
}

#[cfg(test)]
mod tests {
    use knights::{Board, Problem};

    use super::*;

    #[test]
    fn lines_that_are_no_polynomial_are_not_continued() {
        let mut watcher = Watcher::new(1.into(), 2).unwrap();
        assert!((1..100u64).all(|side| watcher.observe(&side.into(), &side.pow(3).into()).is_none()));
    }

    #[test]
    fn differences_carry_a_table_on() {
        // The starts lie before the polynomial range, and where a limb fills up.
        for (k, first) in [(2, 1u64), (2, 11_800), (2, 99_999_900), (0, 1), (5, 3)] {
            let count = |side| {
                knights::count(&Problem::new(Board::new(side, side).unwrap()).number(k)).unwrap().count().clone()
            };
            let mut watcher = Watcher::new((2 * k).into(), 2 * k as usize).unwrap();
            let observed =
                (first..first + 200).find_map(|side| Some((side, watcher.observe(&side.into(), &count(side))?)));
            let (side, mut differences) = observed.unwrap();
            let mut text = Vec::new();
            differences.write(10, Arch::new(), &mut text);
            differences.write(10, Arch::Scalar, &mut text);
            let expected: String =
                (side + 1..=side + 20 * LINES as u64).map(|side| format!("{}\n", count(side))).collect();
            assert_eq!(String::from_utf8(text).unwrap(), expected, "{first} {k}");
        }
    }
}
