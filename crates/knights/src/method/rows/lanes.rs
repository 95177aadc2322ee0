//! The few operations that the search needs, on one or several sets of columns at once.

/// The most lanes that any processor has here.
pub(super) const MAX_LANES: usize = 16;

/// A processor's instructions. A *mask* is a vector whose lanes are all ones or all zeros.
pub(super) trait Lanes: Copy {
    /// A `u32` in each lane.
    type Vector: Copy;
    /// A choice of lanes, ready for [`Self::store`].
    type Choice: Copy;
    const LANES: usize;

    /// Runs `work`, which must be inlined in order to be compiled for these instructions.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;

    fn splat(self, value: u32) -> Self::Vector;
    fn load(self, from: &[u32]) -> Self::Vector;
    /// Writes the chosen lanes next to each other. What follows them, up to a whole vector, may be overwritten.
    fn store(self, to: &mut [u32], vector: Self::Vector, choice: Self::Choice);
    /// The lanes in which a mask is zero.
    fn all_but(self, mask: Self::Vector) -> Self::Choice;
    /// The number of chosen lanes.
    fn chosen(self, choice: Self::Choice) -> usize;

    fn union(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn without(self, set: Self::Vector, removed: Self::Vector) -> Self::Vector;
    /// Wrapping subtraction. Subtracting a mask therefore adds 1 in the lanes that it selects.
    fn subtract(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// The mask of the lanes that are zero.
    fn is_empty(self, set: Self::Vector) -> Self::Vector;
    /// The mask of the lanes in which `a` is the greater. Both are below 2³¹.
    fn exceeds(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// The index of the only bit that is set. The result is unspecified if no bit is set.
    fn place_of_bit(self, bit: Self::Vector) -> Self::Vector;
    /// The result of a shift by more than 31 is unspecified.
    fn shift_up(self, set: Self::Vector, by: Self::Vector) -> Self::Vector;
    fn shift_down(self, set: Self::Vector, by: Self::Vector) -> Self::Vector;
}

/// One lane, on any processor.
#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Lanes for Portable {
    type Vector = u32;
    type Choice = bool;
    const LANES: usize = 1;

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn splat(self, value: u32) -> u32 {
        value
    }

    #[inline(always)]
    fn load(self, from: &[u32]) -> u32 {
        from[0]
    }

    #[inline(always)]
    fn store(self, to: &mut [u32], vector: u32, _: bool) {
        to[0] = vector;
    }

    #[inline(always)]
    fn all_but(self, mask: u32) -> bool {
        mask == 0
    }

    #[inline(always)]
    fn chosen(self, choice: bool) -> usize {
        usize::from(choice)
    }

    #[inline(always)]
    fn union(self, a: u32, b: u32) -> u32 {
        a | b
    }

    #[inline(always)]
    fn without(self, set: u32, removed: u32) -> u32 {
        set & !removed
    }

    #[inline(always)]
    fn subtract(self, a: u32, b: u32) -> u32 {
        a.wrapping_sub(b)
    }

    #[inline(always)]
    fn is_empty(self, set: u32) -> u32 {
        u32::from(set == 0).wrapping_neg()
    }

    #[inline(always)]
    fn exceeds(self, a: u32, b: u32) -> u32 {
        u32::from(a > b).wrapping_neg()
    }

    #[inline(always)]
    fn place_of_bit(self, bit: u32) -> u32 {
        bit.trailing_zeros()
    }

    #[inline(always)]
    fn shift_up(self, set: u32, by: u32) -> u32 {
        set.wrapping_shl(by)
    }

    #[inline(always)]
    fn shift_down(self, set: u32, by: u32) -> u32 {
        set.wrapping_shr(by)
    }
}
