//! The additions themselves, written so that the compiler turns each into vector instructions.

use std::{
    cell::Cell,
    ops::{BitOr, Range},
    slice::ChunksExactMut,
};

use crate::sweep::{
    limbs::ValueLayout,
    states::{program::Additions, stage::Stage},
};

/// A machine number. Its default is 0.
pub(super) trait Word: Copy + Default + BitOr<Output = Self> + Send + Sync {}
impl Word for u32 {}
impl Word for u64 {}

/// How one limb of `LANES` numbers is added to another.
pub(super) trait Adder<W, const LANES: usize>: Copy {
    fn add(self, a: [W; LANES], b: [W; LANES], carry: &mut [W; LANES], is_top_limb: bool) -> [W; LANES];
}

/// The words that `word` gives for the lanes, in their order.
#[inline(always)]
pub(super) fn by_lane<W: Word, const LANES: usize>(mut word: impl FnMut(usize) -> W) -> [W; LANES] {
    if !cfg!(target_family = "wasm") || LANES > 8 {
        return std::array::from_fn(word);
    }
    // The page is compiled for size, which unrolls no loop. Written out, the lanes stay in registers.
    let mut words = [W::default(); LANES];
    macro_rules! write_out {
        ($($lane:literal)*) => {
            $(if let Some(slot) = words.get_mut($lane) {
                *slot = word($lane);
            })*
        };
    }
    write_out!(0 1 2 3 4 5 6 7);
    words
}

pub(super) const VECTOR_BYTES: usize = 32;

/// What a piece multiplies a value by: 1 in a sum, x in a polynomial, and a power of x under a symmetry.
pub(super) const BY_ONE: u8 = 0;
pub(super) const BY_X: u8 = 1;
pub(super) const BY_WEIGHT: u8 = 2;

/// Some groups of a stage, to be run on the values of the layer before.
pub(super) struct Task<'a, W> {
    pub stage: &'a Stage,
    pub groups: Range<usize>,
    pub input: &'a [W],
    pub input_layout: ValueLayout,
    pub output: &'a mut [W],
    pub layout: ValueLayout,
    /// Room for the slots of any one program, and one vector more.
    pub scratch: &'a mut [W],
}

impl<W: Word> Task<'_, W> {
    pub fn is_weighted(&self) -> bool {
        self.stage.weights.iter().any(|&weight| weight > 1)
    }

    /// Fills the output, and returns the bitwise or of all its values. `chunks` and `limbs` are the layout's; a caller
    /// passes the common values as constants, so that their loops unroll.
    #[inline(always)]
    pub fn run<const LANES: usize, const FACTOR: u8>(
        self,
        adder: impl Adder<W, LANES>,
        chunks: usize,
        limbs: usize,
    ) -> Vec<W> {
        let size = chunks * limbs;
        let (input, _) = self.input.as_chunks::<LANES>();
        let (output, _) = self.output.as_chunks_mut::<LANES>();
        // A vector that straddles two cache lines is loaded twice as slowly.
        let misalignment = self.scratch.as_ptr().align_offset(VECTOR_BYTES).min(VECTOR_BYTES / size_of::<W>());
        let scratch = Cell::from_mut(self.scratch[misalignment..].as_chunks_mut::<LANES>().0).as_slice_of_cells();
        let slots = Slots { slots: scratch, adder, chunks, limbs };
        let mut outputs = output.chunks_exact_mut(size);
        let mut seen = vec![[W::default(); LANES]; size];
        let seen = &mut seen[..size];
        for group in self.groups {
            let (program, sources) = self.stage.group(group);
            if self.input_layout == self.layout {
                slots.load(input, sources);
            } else {
                reshape(input, self.input_layout, sources, scratch, self.layout);
            }
            slots.run::<FACTOR>(&program.visits, &self.stage.weights);
            slots.store(&program.outputs, &mut outputs, seen);
        }
        seen.as_flattened().to_vec()
    }
}

#[inline(always)]
fn value<T>(values: &[T], index: u32, size: usize) -> &[T] {
    &values[index as usize * size..index as usize * size + size]
}

/// A group's inputs lie all over the memory, and those of the next groups just after them. The processor cannot follow
/// thousands of such streams by itself, and would wait on each cache line.
#[inline(always)]
fn prefetch_after<T>(_value: &[T]) {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse) = pulp::core_arch::x86::Sse::try_new() {
        const CACHE_LINE: usize = 64;
        let ahead = _value.as_ptr().cast::<i8>().wrapping_add(size_of_val(_value).max(CACHE_LINE));
        sse._mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T1 }>(ahead);
    }
}

/// Loads values into slots of another layout. What is cut off is zero.
#[inline(always)]
fn reshape<W: Word, const LANES: usize>(
    input: &[[W; LANES]],
    from: ValueLayout,
    sources: &[u32],
    slots: &[Cell<[W; LANES]>],
    to: ValueLayout,
) {
    for (slot, &source) in slots.chunks_exact(to.chunks * to.limbs).zip(sources) {
        let value = value(input, source, from.chunks * from.limbs);
        prefetch_after(value);
        for chunk in 0..to.chunks {
            for limb in 0..to.limbs {
                let exists = chunk < from.chunks && limb < from.limbs;
                let words = if exists { value[chunk * from.limbs + limb] } else { [W::default(); LANES] };
                slot[chunk * to.limbs + limb].set(words);
            }
        }
    }
}

/// The values of one group, while its program runs.
struct Slots<'a, W, A, const LANES: usize> {
    slots: &'a [Cell<[W; LANES]>],
    adder: A,
    chunks: usize,
    limbs: usize,
}

impl<W: Word, A: Adder<W, LANES>, const LANES: usize> Slots<'_, W, A, LANES> {
    /// Fills the first slots with values of their own layout.
    #[inline(always)]
    fn load(&self, input: &[[W; LANES]], sources: &[u32]) {
        let size = self.chunks * self.limbs;
        for (slot, &source) in self.slots.chunks_exact(size).zip(sources) {
            let value = value(input, source, size);
            prefetch_after(value);
            for (to, from) in slot.iter().zip(value) {
                to.set(*from);
            }
        }
    }

    #[inline(always)]
    fn run<const FACTOR: u8>(&self, visits: &[Additions], weights: &[u8]) {
        for (additions, &weight) in visits.iter().zip(weights) {
            match (FACTOR, weight) {
                (BY_ONE, _) => self.visit::<0>(additions),
                (BY_X, _) | (_, 1) => self.visit::<1>(additions),
                (_, 2) => self.visit::<2>(additions),
                (_, 4) => self.visit::<4>(additions),
                _ => unreachable!("an orbit has 1, 2 or 4 squares"),
            }
        }
    }

    /// Copies these slots to the next outputs, and sets their bits in `seen`.
    #[inline(always)]
    fn store(&self, slots: &[u32], outputs: &mut ChunksExactMut<[W; LANES]>, seen: &mut [[W; LANES]]) {
        let size = self.chunks * self.limbs;
        // Kept apart from the rest, the first limb of `seen` stays in registers.
        let mut first = seen[0];
        for (&slot, output) in slots.iter().zip(outputs) {
            let value = value(self.slots, slot, size);
            for index in 0..size {
                let words = value[index].get();
                output[index] = words;
                let seen = if index == 0 { &mut first } else { &mut seen[index] };
                *seen = by_lane(|lane| seen[lane] | words[lane]);
            }
        }
        seen[0] = first;
    }

    /// The additions of one visit, whose piece is a factor x^`POWER`.
    #[inline(always)]
    fn visit<const POWER: usize>(&self, additions: &Additions) {
        self.add::<0, true>(additions.merges.iter().copied());
        if POWER > 0 {
            self.add::<POWER, false>(additions.takeovers.iter().map(|&slot| [slot, slot]));
        }
        self.add::<POWER, false>(additions.creations.iter().copied());
        self.add::<POWER, true>(additions.placements.iter().copied());
        self.add::<0, true>(additions.late_merges.iter().copied());
    }

    /// For each pair of slots: to = from · x^`POWER`, plus the old `to` if `KEEP`.
    #[inline(always)]
    fn add<const POWER: usize, const KEEP: bool>(&self, pairs: impl Iterator<Item = [u32; 2]>) {
        let Self { slots, adder, chunks, limbs } = *self;
        let size = chunks * limbs;
        let zero = [W::default(); LANES];
        for [to, from] in pairs {
            let to = value(slots, to, size);
            let from = value(slots, from, size);
            // From the top down, so that a slot can be multiplied in place.
            for chunk in (0..chunks).rev() {
                let mut carry = zero;
                for limb in 0..limbs {
                    let index = chunk * limbs + limb;
                    let mut words = from[index].get();
                    if POWER > 0 {
                        let below = if chunk > 0 { from[index - limbs].get() } else { zero };
                        words = by_lane(
                            |lane| {
                                if lane >= POWER { words[lane - POWER] } else { below[LANES + lane - POWER] }
                            },
                        );
                    }
                    if KEEP {
                        words = adder.add(words, to[index].get(), &mut carry, limb + 1 == limbs);
                    }
                    to[index].set(words);
                }
            }
        }
    }
}
