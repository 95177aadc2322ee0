//! Sixteen lanes, on x86 processors with AVX-512.

#![cfg(target_arch = "x86_64")]

use std::arch::x86_64::__m512i;

use pulp::{bytemuck, cast, x86::V4};

use super::lanes::Lanes;

const LANES: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Avx512(V4);

impl Avx512 {
    /// Returns `None` if this processor lacks it.
    pub fn detect() -> Option<Self> {
        V4::try_new().map(Self)
    }
}

impl Lanes for Avx512 {
    type Vector = __m512i;
    /// A bit for each lane.
    type Choice = u16;
    const LANES: usize = LANES;

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        self.0.vectorize(work)
    }

    #[inline(always)]
    fn splat(self, value: u32) -> __m512i {
        self.0.avx512f._mm512_set1_epi32(value as i32)
    }

    #[inline(always)]
    fn load(self, from: &[u32]) -> __m512i {
        bytemuck::pod_read_unaligned(bytemuck::cast_slice(&from[..LANES]))
    }

    #[inline(always)]
    fn store(self, to: &mut [u32], vector: __m512i, choice: u16) {
        let packed: [u32; LANES] = cast(self.0.avx512f._mm512_mask_compress_epi32(vector, choice, vector));
        to[..LANES].copy_from_slice(&packed);
    }

    #[inline(always)]
    fn all_but(self, mask: __m512i) -> u16 {
        self.0.avx512f._mm512_testn_epi32_mask(mask, mask)
    }

    #[inline(always)]
    fn chosen(self, choice: u16) -> usize {
        choice.count_ones() as usize
    }

    #[inline(always)]
    fn union(self, a: __m512i, b: __m512i) -> __m512i {
        self.0.avx512f._mm512_or_si512(a, b)
    }

    #[inline(always)]
    fn without(self, set: __m512i, removed: __m512i) -> __m512i {
        self.0.avx512f._mm512_andnot_si512(removed, set)
    }

    #[inline(always)]
    fn subtract(self, a: __m512i, b: __m512i) -> __m512i {
        self.0.avx512f._mm512_sub_epi32(a, b)
    }

    #[inline(always)]
    fn is_empty(self, set: __m512i) -> __m512i {
        self.0.avx512dq._mm512_movm_epi32(self.all_but(set))
    }

    #[inline(always)]
    fn exceeds(self, a: __m512i, b: __m512i) -> __m512i {
        self.0.avx512dq._mm512_movm_epi32(self.0.avx512f._mm512_cmpgt_epi32_mask(a, b))
    }

    #[inline(always)]
    fn place_of_bit(self, bit: __m512i) -> __m512i {
        self.subtract(self.splat(u32::BITS - 1), self.0.avx512cd._mm512_lzcnt_epi32(bit))
    }

    #[inline(always)]
    fn shift_up(self, set: __m512i, by: __m512i) -> __m512i {
        self.0.avx512f._mm512_sllv_epi32(set, by)
    }

    #[inline(always)]
    fn shift_down(self, set: __m512i, by: __m512i) -> __m512i {
        self.0.avx512f._mm512_srlv_epi32(set, by)
    }
}
