//! Eight lanes, on x86 processors with AVX2.

#![cfg(target_arch = "x86_64")]

use pulp::{Simd, bytemuck, cast, u32x8, x86::V3};

use super::lanes::Lanes;

const LANES: usize = 8;
/// The bias of an `f32`'s exponent.
const EXPONENT_BIAS: u32 = 127;

/// For each set of lanes, its members from the lowest: the shuffle that packs them together.
static PACKINGS: [[u32; LANES]; 1 << LANES] = {
    let mut packings = [[0; LANES]; 1 << LANES];
    let mut set = 0;
    while set < packings.len() {
        let mut rest = set;
        let mut place = 0;
        while rest != 0 {
            packings[set][place] = rest.trailing_zeros();
            rest &= rest - 1;
            place += 1;
        }
        set += 1;
    }
    packings
};

#[derive(Clone, Copy)]
pub(super) struct Shuffle {
    packing: u32x8,
    len: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Avx2(V3);

impl Avx2 {
    /// Returns `None` if this processor lacks it.
    pub fn detect() -> Option<Self> {
        V3::try_new().map(Self)
    }
}

impl Lanes for Avx2 {
    type Vector = u32x8;
    type Choice = Shuffle;
    const LANES: usize = LANES;

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        self.0.vectorize(work)
    }

    #[inline(always)]
    fn splat(self, value: u32) -> u32x8 {
        self.0.splat_u32s(value)
    }

    #[inline(always)]
    fn load(self, from: &[u32]) -> u32x8 {
        bytemuck::pod_read_unaligned(bytemuck::cast_slice(&from[..LANES]))
    }

    #[inline(always)]
    fn store(self, to: &mut [u32], vector: u32x8, choice: Shuffle) {
        let packed: [u32; LANES] = cast(self.0.avx2._mm256_permutevar8x32_epi32(cast(vector), cast(choice.packing)));
        to[..LANES].copy_from_slice(&packed);
    }

    #[inline(always)]
    fn all_but(self, mask: u32x8) -> Shuffle {
        let lanes = !(self.0.avx._mm256_movemask_ps(cast(mask)) as u8);
        Shuffle { packing: cast(PACKINGS[usize::from(lanes)]), len: lanes.count_ones() as usize }
    }

    #[inline(always)]
    fn chosen(self, choice: Shuffle) -> usize {
        choice.len
    }

    #[inline(always)]
    fn union(self, a: u32x8, b: u32x8) -> u32x8 {
        self.0.or_u32s(a, b)
    }

    #[inline(always)]
    fn without(self, set: u32x8, removed: u32x8) -> u32x8 {
        self.0.and_u32s(set, self.0.not_u32s(removed))
    }

    #[inline(always)]
    fn subtract(self, a: u32x8, b: u32x8) -> u32x8 {
        self.0.sub_u32s(a, b)
    }

    #[inline(always)]
    fn is_empty(self, set: u32x8) -> u32x8 {
        cast(self.0.equal_u32s(set, self.0.splat_u32s(0)))
    }

    #[inline(always)]
    fn exceeds(self, a: u32x8, b: u32x8) -> u32x8 {
        cast(self.0.avx2._mm256_cmpgt_epi32(cast(a), cast(b)))
    }

    #[inline(always)]
    fn place_of_bit(self, bit: u32x8) -> u32x8 {
        // AVX2 cannot count zeros, but a power of two as a float has its place as the exponent. Bit 31 sets the sign.
        let float: u32x8 = cast(self.0.avx._mm256_cvtepi32_ps(cast(bit)));
        let exponent = self.0.and_u32s(self.0.shr_const_u32x8::<23>(float), self.0.splat_u32s(0xff));
        self.0.sub_u32s(exponent, self.0.splat_u32s(EXPONENT_BIAS))
    }

    #[inline(always)]
    fn shift_up(self, set: u32x8, by: u32x8) -> u32x8 {
        self.0.shl_dyn_u32x8(set, by)
    }

    #[inline(always)]
    fn shift_down(self, set: u32x8, by: u32x8) -> u32x8 {
        self.0.shr_dyn_u32x8(set, by)
    }
}
