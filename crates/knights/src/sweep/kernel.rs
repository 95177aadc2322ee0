//! The additions themselves, on vector instructions where the processor has them.
//!
//! A state's value is a polynomial in x, or a plain number when x = 1. It is stored as chunks of `LANES` coefficients;
//! a chunk is a run of limbs, lowest first; a limb is one word for each coefficient. Limbs hold 63 bits, so a carry is
//! a shift, which vectors can do. The top limb is never masked: it wraps.

use std::{cell::Cell, ops::Range};

use pulp::{Arch, Simd, WithSimd};

use super::stage::Stage;

pub(super) const LIMB_BITS: usize = 63;
const LIMB_MASK: u64 = (1 << LIMB_BITS) - 1;
/// The coefficients in a chunk of a polynomial: one 256-bit vector.
pub(super) const POLYNOMIAL_LANES: usize = 4;

/// The layout of each state's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shape {
    pub lanes: usize,
    pub chunks: usize,
    pub limbs: usize,
}

impl Shape {
    pub fn words(self) -> usize {
        self.lanes * self.chunks * self.limbs
    }

    /// Where the limbs of a coefficient lie within a value.
    pub fn limbs_of(self, term: usize) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator {
        (0..self.limbs).map(move |limb| (term / self.lanes * self.limbs + limb) * self.lanes + term % self.lanes)
    }
}

/// Some groups of a stage, to be run on the values of the layer before.
pub(super) struct Task<'a> {
    pub stage: &'a Stage,
    pub groups: Range<usize>,
    pub input: &'a [u64],
    pub input_shape: Shape,
    pub output: &'a mut [u64],
    pub shape: Shape,
    /// Room for the slots of any one program, and one chunk more.
    pub scratch: &'a mut [u64],
}

impl Task<'_> {
    /// Fills the output, and returns the bitwise or of all its values.
    pub fn run(self, vectors: bool) -> Vec<u64> {
        if vectors { Arch::new().dispatch(self) } else { Arch::Scalar.dispatch(self) }
    }

    #[inline(always)]
    fn run_shaped<const LANES: usize>(self, chunks: usize, limbs: usize) -> Vec<u64> {
        let size = chunks * limbs;
        let (input, _) = self.input.as_chunks::<LANES>();
        let (output, _) = self.output.as_chunks_mut::<LANES>();
        // A vector that straddles two cache lines is loaded twice as slowly.
        let misalignment = self.scratch.as_ptr().align_offset(8 * LANES).min(LANES);
        let scratch = Cell::from_mut(self.scratch[misalignment..].as_chunks_mut::<LANES>().0).as_slice_of_cells();
        let mut outputs = output.chunks_exact_mut(size);
        let mut seen = vec![[0; LANES]; size];
        let seen = &mut seen[..size];
        for group in self.groups {
            let (program, sources) = self.stage.group(group);
            if self.input_shape == self.shape {
                for (slot, &source) in scratch.chunks_exact(size).zip(sources) {
                    slot.iter().zip(value(input, source, size)).for_each(|(to, from)| to.set(*from));
                }
            } else {
                reshape(input, self.input_shape, sources, scratch, self.shape);
            }
            for visit in &program.visits {
                add::<LANES, false, true>(scratch, visit.merges.iter().copied(), chunks, limbs);
                if LANES > 1 {
                    add::<LANES, true, false>(scratch, visit.takeovers.iter().map(|&slot| [slot, slot]), chunks, limbs);
                }
                add::<LANES, true, false>(scratch, visit.creations.iter().copied(), chunks, limbs);
                add::<LANES, true, true>(scratch, visit.placements.iter().copied(), chunks, limbs);
                add::<LANES, false, true>(scratch, visit.late_merges.iter().copied(), chunks, limbs);
            }
            for (&slot, output) in program.outputs.iter().zip(&mut outputs) {
                let value = value(scratch, slot, size);
                for index in 0..size {
                    let words = value[index].get();
                    output[index] = words;
                    seen[index] = std::array::from_fn(|lane| seen[index][lane] | words[lane]);
                }
            }
        }
        seen.as_flattened().to_vec()
    }
}

impl WithSimd for Task<'_> {
    type Output = Vec<u64>;

    /// The common shapes are spelled out so that their loops unroll.
    #[inline(always)]
    fn with_simd<S: Simd>(self, _: S) -> Vec<u64> {
        match (self.shape.lanes, self.shape.chunks, self.shape.limbs) {
            (1, _, 1) => self.run_shaped::<1>(1, 1),
            (1, _, 2) => self.run_shaped::<1>(1, 2),
            (1, _, 3) => self.run_shaped::<1>(1, 3),
            (1, _, 4) => self.run_shaped::<1>(1, 4),
            (1, _, limbs) => self.run_shaped::<1>(1, limbs),
            (_, 3, 1) => self.run_shaped::<POLYNOMIAL_LANES>(3, 1),
            (_, 4, 1) => self.run_shaped::<POLYNOMIAL_LANES>(4, 1),
            (_, chunks, 1) => self.run_shaped::<POLYNOMIAL_LANES>(chunks, 1),
            (_, chunks, 2) => self.run_shaped::<POLYNOMIAL_LANES>(chunks, 2),
            (_, chunks, limbs) => self.run_shaped::<POLYNOMIAL_LANES>(chunks, limbs),
        }
    }
}

#[inline(always)]
fn value<T>(values: &[T], index: u32, size: usize) -> &[T] {
    &values[index as usize * size..index as usize * size + size]
}

/// Loads values into slots of another shape. What is cut off is zero.
#[inline(always)]
fn reshape<const LANES: usize>(
    input: &[[u64; LANES]],
    from: Shape,
    sources: &[u32],
    slots: &[Cell<[u64; LANES]>],
    to: Shape,
) {
    for (slot, &source) in slots.chunks_exact(to.chunks * to.limbs).zip(sources) {
        let value = &input[source as usize * from.chunks * from.limbs..];
        for chunk in 0..to.chunks {
            for limb in 0..to.limbs {
                let exists = chunk < from.chunks && limb < from.limbs;
                slot[chunk * to.limbs + limb].set(if exists { value[chunk * from.limbs + limb] } else { [0; LANES] });
            }
        }
    }
}

/// For each pair of slots: to = from, times x if `TIMES_X`, plus the old `to` if `KEEP`.
#[inline(always)]
fn add<const LANES: usize, const TIMES_X: bool, const KEEP: bool>(
    slots: &[Cell<[u64; LANES]>],
    pairs: impl Iterator<Item = [u32; 2]>,
    chunks: usize,
    limbs: usize,
) {
    let size = chunks * limbs;
    for [to, from] in pairs {
        let (to, from) = (value(slots, to, size), value(slots, from, size));
        // From the top down, so that a slot can be multiplied in place.
        for chunk in (0..chunks).rev() {
            let mut carry = [0; LANES];
            for limb in 0..limbs {
                let index = chunk * limbs + limb;
                let mut words = from[index].get();
                if TIMES_X && LANES > 1 {
                    let below = if chunk > 0 { from[index - limbs].get() } else { [0; LANES] };
                    words = std::array::from_fn(|lane| if lane > 0 { words[lane - 1] } else { below[LANES - 1] });
                }
                if KEEP {
                    let old = to[index].get();
                    words = std::array::from_fn(|lane| words[lane].wrapping_add(old[lane]).wrapping_add(carry[lane]));
                    if limb + 1 < limbs {
                        carry = std::array::from_fn(|lane| words[lane] >> LIMB_BITS);
                        words = std::array::from_fn(|lane| words[lane] & LIMB_MASK);
                    }
                }
                to[index].set(words);
            }
        }
    }
}
