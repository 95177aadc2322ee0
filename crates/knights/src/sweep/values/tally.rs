//! The numbers of a sweep: one value for each state, only as wide as the stage at hand needs.

use dashu_int::{UBig, ops::BitTest};
use pulp::{Simd, WithSimd};

use super::{
    buffers::Buffers,
    kernel::{Adder, BY_ONE, BY_WEIGHT, BY_X, Task, by_lane},
};
use crate::{
    algebra::{
        arithmetic::reduce,
        terms::{Precision, Terms},
    },
    base::error::Result,
    sweep::{
        limbs::{LIMB_BITS, LIMB_MASK, POLYNOMIAL_LANES, ValueLayout, max_bits},
        states::stage::Stage,
    },
    work::job::Job,
};

pub(crate) struct Tally {
    terms: Terms,
    precision: Precision,
    values: Buffers<u64>,
    /// No wanted coefficient has more bits, and none past the degree is nonzero.
    bits: usize,
    degree: usize,
    /// Memory that the caller holds besides, which counts against the budget too.
    pub held: f64,
}

impl Tally {
    /// The tally before the first visit: one way.
    pub fn new(terms: Terms, precision: Precision) -> Self {
        let values = Buffers::new(if terms == Terms::Sum { 1 } else { POLYNOMIAL_LANES });
        let mut tally = Self { terms, precision, values, bits: 0, degree: 0, held: 0.0 };
        tally.restart(1, 0);
        tally
    }

    /// Starts again with one way to reach the state `start`, and none for the others.
    pub fn restart(&mut self, states: usize, start: usize) {
        let layout = ValueLayout { chunks: 1, limbs: 1, ..self.values.layout };
        self.values.clear(states, layout);
        self.values.words_mut()[start * layout.lanes] = 1;
        self.bits = 1;
        self.degree = 0;
    }

    pub fn terms(&self) -> Terms {
        self.terms
    }

    pub fn precision(&self) -> &Precision {
        &self.precision
    }

    pub fn bytes(&self) -> f64 {
        self.values.bytes()
    }

    /// Takes on the numbers of a tally of the same terms and precision.
    pub fn copy_from(&mut self, other: &Self) {
        self.bits = other.bits;
        self.degree = other.degree;
        self.values.copy_from(&other.values);
    }

    /// The bits that are sure to hold every number after a stage. It may reduce the numbers first.
    fn bits_after(&mut self, stage: &Stage) -> usize {
        let most = max_bits(&self.precision);
        if self.precision.modulus().is_some() && self.bits + stage.growth > most {
            self.reduce_in_place();
        }
        let bits = self.bits + stage.growth;
        if matches!(self.precision, Precision::Wrapping(_)) { bits.min(most) } else { bits }
    }

    /// Takes the numbers through a stage.
    pub fn apply(&mut self, stage: &Stage, job: Job) -> Result<()> {
        let lanes = self.values.layout.lanes;
        let limbs = self.bits_after(stage).div_ceil(self.values.layout.limb_bits());
        let terms = self.terms.len().min(self.degree + stage.most_pieces() + 1);
        let layout = ValueLayout { lanes, chunks: terms.div_ceil(lanes), limbs };
        let seen = self.values.apply(stage, layout, self.held, job, |task| job.instructions().dispatch(task))?;
        self.measure(seen.iter().map(Vec::as_slice), terms);
        Ok(())
    }

    /// Sets the bits and the degree from values that between them have every bit that any state has.
    fn measure<'a>(&mut self, values: impl Iterator<Item = &'a [u64]>, terms: usize) {
        let layout = self.values.layout;
        self.bits = 1;
        self.degree = 0;
        for value in values {
            // Coefficients past `terms` only pad the last chunk. They may overflow, but never flow into lower ones.
            for term in 0..terms {
                if let Some((limb, at)) = layout.limbs_of(term).enumerate().rfind(|&(_, at)| value[at] != 0) {
                    self.bits = self.bits.max(limb * layout.limb_bits() + value[at].ilog2() as usize + 1);
                    self.degree = self.degree.max(term);
                }
            }
        }
    }

    fn reduce_in_place(&mut self) {
        let layout = self.values.layout;
        let mut bits = 1;
        for value in self.values.words_mut().chunks_exact_mut(layout.words()) {
            for term in 0..=self.degree {
                let residue = reduce(layout.read(term, |at| value[at].into()), self.precision.modulus());
                bits = bits.max(residue.bit_len());
                layout.write(&residue, term, value);
            }
        }
        self.bits = bits;
    }

    /// The counts of one state.
    pub fn value(&self, state: usize) -> Vec<UBig> {
        let value = &self.values.words()[state * self.values.layout.words()..];
        self.counts(|at| value[at].into())
    }

    /// The counts of all states together.
    pub fn total(&self) -> Vec<UBig> {
        self.weighted_total(std::iter::repeat(1))
    }

    pub fn weighted_total(&self, weights: impl Iterator<Item = u32>) -> Vec<UBig> {
        // Words have 64 bits, and weights and the number of states 32 each, so the sums fit.
        let mut sums = vec![0u128; self.values.layout.words()];
        for (value, weight) in self.values.words().chunks_exact(sums.len()).zip(weights) {
            for (sum, &word) in sums.iter_mut().zip(value) {
                *sum += u128::from(word) * u128::from(weight);
            }
        }
        self.counts(|at| sums[at])
    }

    fn counts(&self, word: impl Fn(usize) -> u128) -> Vec<UBig> {
        let count = |term: usize| reduce(self.values.layout.read(term, &word), self.precision.modulus());
        (0..self.terms.len()).map(|term| if term <= self.degree { count(term) } else { UBig::ZERO }).collect()
    }

    /// Each state's number in a tally of [`Terms::Sum`].
    pub fn sums(&self) -> impl Iterator<Item = UBig> {
        (0..self.values.states()).flat_map(|state| self.value(state))
    }

    /// Replaces the numbers of a tally of [`Terms::Sum`].
    pub fn set_sums(&mut self, sums: &[UBig]) {
        self.bits = sums.iter().map(BitTest::bit_len).max().unwrap_or(0).max(1);
        let layout = ValueLayout { limbs: self.bits.div_ceil(self.values.layout.limb_bits()), ..self.values.layout };
        self.values.clear(sums.len(), layout);
        for (value, sum) in self.values.words_mut().chunks_exact_mut(layout.limbs).zip(sums) {
            layout.write(sum, 0, value);
        }
    }
}

/// Adds plain numbers. Their lanes are limbs too, so that a short number is added in one go.
#[derive(Clone, Copy)]
struct Plain;

impl<const LANES: usize> Adder<u64, LANES> for Plain {
    #[inline(always)]
    fn add(self, a: [u64; LANES], b: [u64; LANES], carry: &mut [u64; LANES], _: bool) -> [u64; LANES] {
        let mut has_carry = carry[0] != 0;
        let sum = by_lane(|lane| {
            let limb;
            (limb, has_carry) = a[lane].carrying_add(b[lane], has_carry);
            limb
        });
        carry[0] = has_carry.into();
        sum
    }
}

/// Adds several coefficients side by side.
#[derive(Clone, Copy)]
struct Coefficients;

impl<const LANES: usize> Adder<u64, LANES> for Coefficients {
    #[inline(always)]
    fn add(self, a: [u64; LANES], b: [u64; LANES], carry: &mut [u64; LANES], is_top_limb: bool) -> [u64; LANES] {
        let sum: [u64; LANES] = by_lane(|lane| a[lane].wrapping_add(b[lane]).wrapping_add(carry[lane]));
        if is_top_limb {
            return sum;
        }
        *carry = by_lane(|lane| sum[lane] >> LIMB_BITS);
        by_lane(|lane| sum[lane] & LIMB_MASK)
    }
}

impl WithSimd for Task<'_, u64> {
    type Output = Vec<u64>;

    #[inline(always)]
    fn with_simd<S: Simd>(self, _: S) -> Vec<u64> {
        // The commonest sizes have their own cases, so that their loops unroll.
        match (self.layout.lanes, self.layout.chunks, self.layout.limbs) {
            (1, _, 1) => self.run::<1, BY_ONE>(Plain, 1, 1),
            (1, _, 2) if self.input_layout == self.layout => self.run::<2, BY_ONE>(Plain, 1, 1),
            (1, _, 3) if self.input_layout == self.layout => self.run::<3, BY_ONE>(Plain, 1, 1),
            (1, _, 4) if self.input_layout == self.layout => self.run::<4, BY_ONE>(Plain, 1, 1),
            (1, _, limbs) => self.run::<1, BY_ONE>(Plain, 1, limbs),
            (_, chunks, limbs) if self.is_weighted() => {
                self.run::<POLYNOMIAL_LANES, BY_WEIGHT>(Coefficients, chunks, limbs)
            }
            (_, 3, 1) => self.run::<POLYNOMIAL_LANES, BY_X>(Coefficients, 3, 1),
            (_, 4, 1) => self.run::<POLYNOMIAL_LANES, BY_X>(Coefficients, 4, 1),
            (_, chunks, 1) => self.run::<POLYNOMIAL_LANES, BY_X>(Coefficients, chunks, 1),
            (_, chunks, 2) => self.run::<POLYNOMIAL_LANES, BY_X>(Coefficients, chunks, 2),
            (_, chunks, limbs) => self.run::<POLYNOMIAL_LANES, BY_X>(Coefficients, chunks, limbs),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        sweep::{states::compiler::StageCompiler, visit::band},
        work::runner::unlimited,
    };

    /// The counts on a path whose squares all have this weight.
    fn path(squares: usize, weight: u8, terms: Terms, precision: Precision) -> Vec<UBig> {
        let (mut tally, mut compiler, mut row) =
            (Tally::new(terms, precision), StageCompiler::new(None, 2), band(5, &[1]));
        row.iter_mut().for_each(|visit| visit.weight = weight);
        unlimited(|job| (0..squares / 5).try_for_each(|_| tally.apply(&*compiler.next(&row, 5, 0.0, job)?, job)));
        tally.total()
    }

    #[test]
    fn numbers_widen_and_reduce_as_they_grow() {
        let fibonacci = (0..1001).fold((UBig::ZERO, UBig::ONE), |(a, b), _| (b.clone(), a + b)).1;
        assert_eq!(path(1000, 1, Terms::Sum, Precision::Modulo(1000u16.into())), [&fibonacci % UBig::from(1000u16)]);
        assert_eq!(path(1000, 1, Terms::UpTo(500), Precision::Exact).iter().sum::<UBig>(), fibonacci);
    }

    #[test]
    fn a_weight_spreads_the_counts_out() {
        let plain = path(200, 1, Terms::UpTo(50), Precision::Exact);
        for weight in [2, 4] {
            let weighted = path(200, weight as u8, Terms::UpTo(50 * weight), Precision::Exact);
            let expected =
                (0..weighted.len()).map(|k| if k % weight == 0 { plain[k / weight].clone() } else { UBig::ZERO });
            assert!(expected.eq(weighted));
        }
    }
}
