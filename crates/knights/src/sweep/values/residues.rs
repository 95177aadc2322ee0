//! The numbers of a sweep modulo numbers of 31 bits. A value never grows, however long the answer is.
//!
//! A sum has a lane for each of a few moduli. A polynomial has one modulus, and a lane for each coefficient.

use std::sync::Arc;

use pulp::{Simd, WithSimd};

use super::{
    buffers::Buffers,
    kernel::{Adder, BY_ONE, BY_WEIGHT, BY_X, Task, by_lane},
    ways::StageValues,
};
use crate::{
    algebra::terms::Terms,
    base::error::Result,
    sweep::{estimate::effort::Extent, limbs::ValueLayout, states::stage::Stage},
    work::{cost::Cost, job::Job},
};

/// The sum of two residues must fit a lane.
pub(crate) const MAX_MODULUS: u32 = 1 << 31;
/// The moduli of one sweep for a sum. With more, its values would be as large as whole counts are.
const SUM_LANES: usize = 4;
/// The coefficients in a chunk of a polynomial: one 256-bit vector, or half of one.
const WIDE: usize = 8;
const NARROW: usize = 4;

/// Narrow chunks are slower, and are for where they save a seventh of the memory or more.
fn chunk_lanes(k: usize) -> usize {
    let [narrow, wide] = [NARROW, WIDE].map(|lanes| (k + 1).next_multiple_of(lanes));
    if 7 * narrow <= 6 * wide { NARROW } else { WIDE }
}

pub(crate) struct Residues {
    terms: Terms,
    /// The modulus of each lane.
    moduli: Vec<u32>,
    values: Buffers<u32>,
    /// No coefficient past this one is nonzero.
    degree: usize,
}

impl Residues {
    /// The most moduli that one sweep can take.
    pub fn most_moduli(terms: Terms) -> usize {
        if terms == Terms::Sum { SUM_LANES } else { 1 }
    }

    /// One way, before the first visit.
    pub fn new(terms: Terms, moduli: &[u32]) -> Self {
        assert!(moduli.len() <= Self::most_moduli(terms) && moduli.iter().all(|&modulus| modulus <= MAX_MODULUS));
        let lanes = if let Terms::UpTo(k) = terms { chunk_lanes(k) } else { moduli.len().next_power_of_two() };
        let moduli: Vec<u32> = moduli.iter().copied().cycle().take(lanes).collect();
        let mut values = Buffers::new(lanes);
        values.clear(1, values.layout);
        for (word, modulus) in values.words_mut().iter_mut().zip(&moduli).take(Self::most_moduli(terms)) {
            *word = 1 % modulus;
        }
        Self { terms, moduli, values, degree: 0 }
    }

    /// The cost of running all stages of a sweep, with this many moduli.
    pub fn cost(extent: &Extent, terms: Terms, moduli: usize) -> Cost {
        let lanes = |visits: f64| match terms {
            Terms::Sum => moduli as f64,
            Terms::UpTo(k) => (k + 1).min(visits as usize / 2 + 8).next_multiple_of(chunk_lanes(k)) as f64,
        };
        let words = |part: f64| lanes(part * extent.visits) / 2.0;
        extent.running_with((words(0.25) + words(0.75)) / 2.0, words(1.0))
    }

    /// For each of the moduli in turn, the counts of all states together.
    pub fn totals(&self) -> Vec<Vec<u32>> {
        // There are fewer than 2³² states, so the sums fit.
        let mut sums = vec![0u64; self.values.layout.words()];
        for value in self.values.words().chunks_exact(sums.len()) {
            for (sum, &residue) in sums.iter_mut().zip(value) {
                *sum += u64::from(residue);
            }
        }
        let residues =
            sums.into_iter().zip(self.moduli.iter().cycle()).map(|(sum, &modulus)| (sum % u64::from(modulus)) as u32);
        match self.terms {
            Terms::Sum => residues.map(|residue| vec![residue]).collect(),
            Terms::UpTo(k) => vec![residues.chain(std::iter::repeat(0)).take(k + 1).collect()],
        }
    }
}

impl StageValues for Residues {
    fn apply(&mut self, stage: &Arc<Stage>, _: u64, held: f64, job: Job) -> Result<()> {
        let terms = self.terms.len().min(self.degree + stage.most_pieces() + 1);
        let layout = ValueLayout { chunks: terms.div_ceil(self.moduli.len()), ..self.values.layout };
        let run =
            |task: Task<u32>| job.instructions().dispatch(Modular { task, moduli: &self.moduli, terms: self.terms });
        let seen = self.values.apply(stage, layout, held, job, run)?;
        let degrees = seen.iter().filter_map(|value| value[..terms].iter().rposition(|&bits| bits != 0));
        self.degree = degrees.max().unwrap_or(0);
        Ok(())
    }

    fn bytes(&self) -> f64 {
        self.values.bytes()
    }
}

/// Adds residues, with a modulus for each lane.
#[derive(Clone, Copy)]
struct Reducing<const LANES: usize>([u32; LANES]);

impl<const LANES: usize> Adder<u32, LANES> for Reducing<LANES> {
    #[inline(always)]
    fn add(self, a: [u32; LANES], b: [u32; LANES], _: &mut [u32; LANES], _: bool) -> [u32; LANES] {
        by_lane(|lane| {
            // Where the sum is below the modulus, the difference wraps round and is the larger.
            let sum = a[lane].wrapping_add(b[lane]);
            sum.min(sum.wrapping_sub(self.0[lane]))
        })
    }
}

struct Modular<'a> {
    task: Task<'a, u32>,
    moduli: &'a [u32],
    terms: Terms,
}

impl Modular<'_> {
    #[inline(always)]
    fn run<const LANES: usize, const FACTOR: u8>(self, chunks: usize) -> Vec<u32> {
        self.task.run::<LANES, FACTOR>(Reducing(std::array::from_fn(|lane| self.moduli[lane])), chunks, 1)
    }
}

impl WithSimd for Modular<'_> {
    type Output = Vec<u32>;

    #[inline(always)]
    fn with_simd<S: Simd>(self, _: S) -> Vec<u32> {
        // The commonest sizes have their own cases, so that their loops unroll.
        match (self.terms, self.task.layout.lanes, self.task.layout.chunks) {
            (Terms::Sum, 1, _) => self.run::<1, BY_ONE>(1),
            (Terms::Sum, 2, _) => self.run::<2, BY_ONE>(1),
            (Terms::Sum, ..) => self.run::<SUM_LANES, BY_ONE>(1),
            (_, NARROW, 5) if !self.task.is_weighted() => self.run::<NARROW, BY_X>(5),
            (_, NARROW, chunks) => self.run::<NARROW, BY_WEIGHT>(chunks),
            (_, _, 3) if !self.task.is_weighted() => self.run::<WIDE, BY_X>(3),
            (_, _, chunks) => self.run::<WIDE, BY_WEIGHT>(chunks),
        }
    }
}
