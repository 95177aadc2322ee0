//! The numbers of a sweep: one value for each state, only as wide as the stage at hand needs.

use std::sync::{Mutex, PoisonError};

use dashu_int::{UBig, ops::BitTest};

use super::{
    effort,
    kernel::{LIMB_BITS, POLYNOMIAL_LANES, Shape, Task},
    stage::Stage,
};
use crate::{arithmetic::reduce, cost::Cost, error::Result, job::Job};

/// Which counts are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Terms {
    /// Their sum over all numbers of pieces.
    Sum,
    /// One for each number of pieces from 0 to this.
    UpTo(usize),
}

impl Terms {
    pub fn len(self) -> usize {
        match self {
            Self::Sum => 1,
            Self::UpTo(k) => k + 1,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Precision {
    Exact,
    Modulo(UBig),
    /// Modulo a power of two with at least this many bits, which costs nothing.
    Wrapping(usize),
}

impl Precision {
    pub fn new(modulus: Option<&UBig>) -> Self {
        modulus.cloned().map_or(Self::Exact, Self::Modulo)
    }

    pub fn modulus(&self) -> Option<&UBig> {
        if let Self::Modulo(modulus) = self { Some(modulus) } else { None }
    }

    /// The most bits that a number is allowed to reach.
    pub fn max_bits(&self) -> usize {
        match self {
            Self::Exact => usize::MAX,
            // Dividing is dear, so numbers may outgrow the modulus by a few limbs first.
            Self::Modulo(modulus) => 2 * modulus.bit_len() + 3 * LIMB_BITS,
            Self::Wrapping(bits) => *bits,
        }
    }
}

pub(crate) struct Tally {
    terms: Terms,
    precision: Precision,
    shape: Shape,
    states: usize,
    values: Buffer,
    /// No wanted coefficient has more bits, and none past the degree is nonzero.
    bits: usize,
    degree: usize,
    spare: Buffer,
    scratch: Mutex<Vec<Buffer>>,
    /// Memory that the caller holds besides, which counts against the budget too.
    pub held: f64,
}

impl Tally {
    /// The tally before the first visit: one way.
    pub fn new(terms: Terms, precision: Precision) -> Self {
        let lanes = if terms == Terms::Sum { 1 } else { POLYNOMIAL_LANES };
        let shape = Shape { lanes, chunks: 1, limbs: 1 };
        let (values, spare, scratch) = Default::default();
        let mut tally =
            Self { terms, precision, shape, states: 0, values, bits: 0, degree: 0, spare, scratch, held: 0.0 };
        tally.restart(1, 0);
        tally
    }

    /// Starts again with one way to reach the state `start`, and none for the others.
    pub fn restart(&mut self, states: usize, start: usize) {
        self.clear(states, Shape { chunks: 1, limbs: 1, ..self.shape });
        self.values.words[start * self.shape.lanes] = 1;
        (self.bits, self.degree) = (1, 0);
    }

    fn clear(&mut self, states: usize, shape: Shape) {
        (self.states, self.shape) = (states, shape);
        self.values.room(states * shape.words()).fill(0);
    }

    pub fn terms(&self) -> Terms {
        self.terms
    }

    pub fn precision(&self) -> &Precision {
        &self.precision
    }

    pub fn bytes(&self) -> f64 {
        8.0 * (self.values.touched + self.spare.touched) as f64
    }

    /// Takes the numbers through a stage.
    pub fn apply(&mut self, stage: &Stage, job: Job) -> Result<()> {
        let mut bits = self.bits + stage.growth();
        match self.precision {
            Precision::Modulo(_) if bits > self.precision.max_bits() => {
                self.reduce_in_place();
                bits = self.bits + stage.growth();
            }
            Precision::Wrapping(most) => bits = bits.min(most),
            _ => {}
        }
        let terms = self.terms.len().min(self.degree + stage.squares.len() + 1);
        let shape = Shape { chunks: terms.div_ceil(self.shape.lanes), limbs: bits.div_ceil(LIMB_BITS), ..self.shape };
        let (states, size) = (stage.layer.len(), shape.words());
        let slots = stage.programs.iter().map(|program| program.slots).max().unwrap_or(0);
        let output = (states as f64 * size as f64).max(self.spare.touched as f64);
        job.admit(Cost {
            seconds: effort::running(states as f64, stage.additions as f64, size as f64),
            bytes: self.held
                + 8.0 * (self.values.touched as f64 + output + (job.threads() * slots) as f64 * size as f64),
        })?;

        let mut rest = self.spare.room(states * size);
        let blocks = stage.layer.blocks(((1 << 13) / size).max(states / (32 * job.threads()))).into_iter();
        let tasks = blocks.filter_map(|(groups, states)| Some((groups, rest.split_off_mut(..states.len() * size)?)));
        let pool = || self.scratch.lock().unwrap_or_else(PoisonError::into_inner);
        let seen = job.map(tasks.collect(), |(groups, output)| {
            let mut buffer = pool().pop().unwrap_or_default();
            let scratch = buffer.room(slots * size + shape.lanes);
            let task =
                Task { stage, groups, input: &self.values.words, input_shape: self.shape, output, shape, scratch };
            let seen = task.run(job.vectors());
            pool().push(buffer);
            seen
        });
        std::mem::swap(&mut self.values, &mut self.spare);
        (self.states, self.shape) = (states, shape);
        self.measure(seen.iter().map(Vec::as_slice), terms);
        Ok(())
    }

    /// Sets the bits and the degree from values that between them have every bit that any state has.
    fn measure<'a>(&mut self, values: impl Iterator<Item = &'a [u64]>, terms: usize) {
        (self.bits, self.degree) = (0, 0);
        for value in values {
            // Coefficients past `terms` only pad the last chunk. They may overflow, but never flow into lower ones.
            for term in 0..terms {
                if let Some((limb, at)) = self.shape.limbs_of(term).enumerate().rfind(|&(_, at)| value[at] != 0) {
                    self.bits = self.bits.max(limb * LIMB_BITS + value[at].ilog2() as usize + 1);
                    self.degree = self.degree.max(term);
                }
            }
        }
        self.bits = self.bits.max(1);
    }

    fn reduce_in_place(&mut self) {
        let (shape, mut bits) = (self.shape, 1);
        for value in self.values.words[..self.states * shape.words()].chunks_exact_mut(shape.words()) {
            for term in 0..=self.degree {
                let residue = reduce(joined(shape.limbs_of(term).map(|at| value[at].into())), self.precision.modulus());
                bits = bits.max(residue.bit_len());
                write(&residue, shape, term, value);
            }
        }
        self.bits = bits;
    }

    /// The counts of one state.
    pub fn value(&self, state: usize) -> Vec<UBig> {
        let value = &self.values.words[state * self.shape.words()..];
        self.counts(|at| value[at].into())
    }

    /// The counts of all states together.
    pub fn total(&self) -> Vec<UBig> {
        self.weighted_total(std::iter::repeat(1))
    }

    pub fn weighted_total(&self, weights: impl Iterator<Item = u32>) -> Vec<UBig> {
        // Words have 64 bits, and weights and the number of states 32 each, so the sums fit.
        let mut sums = vec![0u128; self.shape.words()];
        for (value, weight) in self.values.words.chunks_exact(sums.len()).take(self.states).zip(weights) {
            sums.iter_mut().zip(value).for_each(|(sum, &word)| *sum += u128::from(word) * u128::from(weight));
        }
        self.counts(|at| sums[at])
    }

    fn counts(&self, word: impl Fn(usize) -> u128) -> Vec<UBig> {
        let count = |term: usize| reduce(joined(self.shape.limbs_of(term).map(&word)), self.precision.modulus());
        (0..self.terms.len()).map(|term| if term <= self.degree { count(term) } else { UBig::ZERO }).collect()
    }

    /// Each state's number in a tally of [`Terms::Sum`].
    pub fn sums(&self) -> impl Iterator<Item = UBig> {
        (0..self.states).flat_map(|state| self.value(state))
    }

    /// Replaces the numbers of a tally of [`Terms::Sum`].
    pub fn set_sums(&mut self, sums: &[UBig]) {
        self.bits = sums.iter().map(BitTest::bit_len).max().unwrap_or(0).max(1);
        let shape = Shape { limbs: self.bits.div_ceil(LIMB_BITS), ..self.shape };
        self.clear(sums.len(), shape);
        self.values.words.chunks_exact_mut(shape.limbs).zip(sums).for_each(|(value, sum)| write(sum, shape, 0, value));
    }
}

/// Words that are reused from stage to stage.
#[derive(Default)]
struct Buffer {
    words: Vec<u64>,
    /// The most that were ever in use. The system has yet to supply the pages past them.
    touched: usize,
}

impl Buffer {
    /// The first `len` words, with any content.
    fn room(&mut self, len: usize) -> &mut [u64] {
        /// Values widen as a sweep goes on, and new pages are dear, so modest buffers reserve room to grow into.
        const MODEST: usize = if cfg!(target_pointer_width = "64") { 1 << 25 } else { 0 };
        if self.words.len() < len {
            drop(std::mem::take(&mut self.words));
            self.words = vec![0; len.max((4 * len as u64).min(MODEST as u64) as usize)];
        }
        self.touched = self.touched.max(len);
        &mut self.words[..len]
    }
}

/// Σ limbs[i] · 2^(63·i), where a limb may be oversized.
fn joined(limbs: impl Iterator<Item = u128>) -> UBig {
    let (mut bytes, mut pending, mut pending_bits, mut carry) = (Vec::new(), 0u128, 0, 0u128);
    // Two more limbs take what the last one carries.
    for limb in limbs.chain([0, 0]) {
        let sum = carry + limb;
        carry = sum >> LIMB_BITS;
        pending |= (sum & ((1 << LIMB_BITS) - 1)) << pending_bits;
        pending_bits += LIMB_BITS;
        if pending_bits >= 64 {
            bytes.extend((pending as u64).to_le_bytes());
            (pending, pending_bits) = (pending >> 64, pending_bits - 64);
        }
    }
    bytes.extend((pending as u64).to_le_bytes());
    UBig::from_le_bytes(&bytes)
}

fn write(number: &UBig, shape: Shape, term: usize, value: &mut [u64]) {
    let limbs = number.to_chunks(LIMB_BITS);
    for (limb, at) in shape.limbs_of(term).enumerate() {
        value[at] = limbs.get(limb).and_then(|limb| limb.try_into().ok()).unwrap_or(0);
    }
}
