//! Running code with the processor's vector instructions.

/// Compiles `work` for each kind of processor, and runs the version for this one. The closure and all that it calls
/// must be `#[inline(always)]`.
///
/// A closure that is passed straight to `dispatch` is called through a shim that is not inlined, and so gets only the
/// baseline instructions. The `FnOnce` bound here avoids that shim.
#[inline(always)]
pub(crate) fn vectorized<R>(arch: pulp::Arch, work: impl FnOnce() -> R) -> R {
    // With AVX-512 the compiler turns loops over short arrays into gathers, and the simplex method took 5 times as
    // long.
    #[cfg(target_arch = "x86_64")]
    let arch = if let pulp::Arch::V4(simd) = arch { pulp::Arch::V3(*simd) } else { arch };
    arch.dispatch(work)
}
