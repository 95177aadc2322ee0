//! Long tables. From some side on the counts are a polynomial, so each line follows from the last by a few additions.
//! Those are done in decimal, which leaves nothing to convert.

use std::collections::VecDeque;

use dashu_int::UBig;

use crate::{Natural, Problem, Shape, derive::Derivation};

/// The next number.
pub fn successor(number: &Natural) -> Natural {
    Natural(&number.0 + 1u8)
}

/// How many numbers there are after `first` up to `last`, or `u64::MAX` if more than that.
pub fn steps_between(first: &Natural, last: &Natural) -> u64 {
    if last < first { 0 } else { u64::try_from(&last.0 - &first.0).unwrap_or(u64::MAX) }
}

/// Watches the lines of a table until they fix its polynomial.
pub struct Watcher {
    polynomial_from: Natural,
    degree: usize,
    latest: VecDeque<UBig>,
}

impl Watcher {
    /// `None` unless the counts for this problem on boards of this shape end up a polynomial of modest degree.
    pub fn new(problem: &Problem, shape: Shape) -> Option<Self> {
        const MAX_PIECES: usize = 200;
        let k = usize::try_from(problem.exact_number()?).ok().filter(|&k| k <= MAX_PIECES)?;
        let degree = if shape == Shape::Square { 2 * k } else { k };
        let polynomial_from = Derivation::new(problem, shape).ok()?.valid_from().pop()?;
        Some(Self { polynomial_from, degree, latest: VecDeque::new() })
    }

    /// Takes the lines in order. Gives the means to go on, once there are enough and no difference is negative.
    pub fn observe(&mut self, side: &Natural, count: &Natural) -> Option<Differences> {
        if *side < self.polynomial_from {
            return None;
        }
        self.latest.push_front(count.0.clone());
        self.latest.truncate(self.degree + 1);
        let (mut row, mut orders) = (Vec::from(self.latest.clone()), Vec::new());
        if row.len() <= self.degree {
            return None;
        }
        while let Some(first) = row.first() {
            orders.push(Decimal::new(&Natural(first.clone())));
            row =
                row.windows(2).map(|pair| (pair[0] >= pair[1]).then(|| &pair[0] - &pair[1])).collect::<Option<_>>()?;
        }
        Some(Differences(orders))
    }
}

/// A polynomial's value, then its backward differences of each order.
pub struct Differences(Vec<Decimal>);

impl Differences {
    /// The next value.
    #[inline]
    pub fn advance(&mut self) -> &Decimal {
        let mut orders = self.0.iter_mut().rev();
        let mut higher = orders.next().expect("even a constant has its value");
        for lower in orders {
            lower.add(higher);
            higher = lower;
        }
        higher
    }
}

/// A number as one decimal digit a byte, in words, lowest first.
pub struct Decimal(Vec<Word>);

type Word = u128;
const DIGITS: usize = size_of::<Word>();
const ONES: Word = Word::MAX / 255;

impl Decimal {
    /// The number in decimal.
    pub fn new(number: &Natural) -> Self {
        let word = |digits: &[u8]| digits.iter().fold(0, |word, digit| word << 8 | Word::from(digit - b'0'));
        Self(number.to_string().as_bytes().rchunks(DIGITS).map(word).collect())
    }

    /// Adds a number.
    #[inline]
    pub fn add(&mut self, other: &Self) {
        // With 246 added, a byte overflows into the next just when its digits reach 10. The others give the 246 back.
        let add = |word: &mut Word, other: Word, carry: bool| {
            let (sum, carry) = (*word + other + Word::from(carry)).overflowing_add(246 * ONES);
            let [low, high] = [sum as u64, (sum >> 64) as u64].map(|half| half - (half >> 7 & ONES as u64) * 246);
            *word = Word::from(high) << 64 | Word::from(low);
            carry
        };
        if self.0.len() < other.0.len() {
            self.0.resize(other.0.len(), 0);
        }
        let (mut carry, mut index) = (false, other.0.len());
        self.0.iter_mut().zip(&other.0).for_each(|(word, &other)| carry = add(word, other, carry));
        while carry {
            if index == self.0.len() {
                self.0.push(0);
            }
            carry = add(&mut self.0[index], 0, true);
            index += 1;
        }
    }

    /// Appends the digits.
    #[inline]
    pub fn write(&self, text: &mut Vec<u8>) {
        let ascii = |word: Word| (word | (Word::from(b'0') * ONES)).to_be_bytes();
        let Some((&top, rest)) = self.0.split_last() else { return };
        // Copying a whole word and cutting it back is faster than a copy of varying length.
        let zeros = (top | 1).leading_zeros() as usize / 8;
        text.extend_from_slice(&ascii(top << (8 * zeros)));
        text.truncate(text.len() - zeros);
        rest.iter().rev().for_each(|&word| text.extend_from_slice(&ascii(word)));
    }
}
