//! How a state's value is stored.
//!
//! The value is a polynomial in x, or a plain number when x = 1. It is stored as chunks of `lanes` coefficients; a
//! chunk is a run of limbs, lowest first; a limb is one word for each coefficient. A polynomial's limbs hold 63 bits,
//! so that a carry is a shift, which vectors can do. The top limb is never masked: it wraps.

use dashu_int::{UBig, ops::BitTest};

use crate::algebra::terms::Precision;

/// The bits in a limb of a polynomial. A plain number uses all 64.
pub(super) const LIMB_BITS: usize = 63;
pub(super) const LIMB_MASK: u64 = (1 << LIMB_BITS) - 1;
/// The coefficients in a chunk of a polynomial: one 256-bit vector.
pub(super) const POLYNOMIAL_LANES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ValueLayout {
    pub lanes: usize,
    pub chunks: usize,
    pub limbs: usize,
}

impl ValueLayout {
    pub fn words(self) -> usize {
        self.lanes * self.chunks * self.limbs
    }

    pub fn limb_bits(self) -> usize {
        if self.lanes == 1 { u64::BITS as usize } else { LIMB_BITS }
    }

    /// Where the limbs of a coefficient lie within a value.
    pub fn limbs_of(self, term: usize) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator {
        (0..self.limbs).map(move |limb| (term / self.lanes * self.limbs + limb) * self.lanes + term % self.lanes)
    }

    /// Stores a coefficient, which must fit.
    pub fn write(self, number: &UBig, term: usize, value: &mut [u64]) {
        let limbs = number.to_chunks(self.limb_bits());
        for (limb, at) in self.limbs_of(term).enumerate() {
            value[at] = limbs.get(limb).and_then(|limb| limb.try_into().ok()).unwrap_or(0);
        }
    }

    /// A coefficient, from the `word` at each place of a value. A word may be oversized, as a sum of many is.
    pub fn read(self, term: usize, word: impl Fn(usize) -> u128) -> UBig {
        let mut bytes = Vec::new();
        let mut pending = 0u128;
        let mut pending_bits = 0;
        let mut carry = 0u128;
        let bits = self.limb_bits();
        // Two more limbs take what the last one carries.
        for limb in self.limbs_of(term).map(word).chain([0, 0]) {
            let sum = carry + limb;
            carry = sum >> bits;
            pending |= (sum & ((1 << bits) - 1)) << pending_bits;
            pending_bits += bits;
            if pending_bits >= 64 {
                bytes.extend((pending as u64).to_le_bytes());
                pending >>= 64;
                pending_bits -= 64;
            }
        }
        bytes.extend((pending as u64).to_le_bytes());
        UBig::from_le_bytes(&bytes)
    }
}

/// The most bits that a number is allowed to reach.
pub(super) fn max_bits(precision: &Precision) -> usize {
    match precision {
        Precision::Exact => usize::MAX,
        // Division is expensive, so numbers may outgrow the modulus by a few limbs first.
        Precision::Modulo(modulus) => 2 * modulus.bit_len() + 3 * LIMB_BITS,
        Precision::Wrapping(bits) => *bits,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_coefficient_reads_back_and_oversized_limbs_carry() {
        let layout = ValueLayout { lanes: 4, chunks: 2, limbs: 3 };
        let number = UBig::from(7u8).pow(60);
        let mut value = vec![0; layout.words()];
        layout.write(&number, 5, &mut value);
        let read = |term| layout.read(term, |at| value[at].into());
        assert_eq!([read(4), read(5), read(6)], [UBig::ZERO, number, UBig::ZERO]);
        for (lanes, second) in [(4, 163), (1, 164)] {
            let sum = ValueLayout { lanes, chunks: 1, limbs: 2 }.read(0, |_| 1 << 100);
            assert_eq!(sum, (UBig::ONE << 100) + (UBig::ONE << second));
        }
    }
}
