//! A wrapper for the system allocator that enforces the memory limit and uses huge pages for large blocks.
//!
//! The library refuses work by its estimates. If they are too low, the program exits here with the status of a refusal,
//! before the system aborts or kills it.
#![allow(unsafe_code)]

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
    sync::atomic::{AtomicBool, AtomicIsize, Ordering::Relaxed},
};

use crate::failure::OVER_BUDGET;

struct Guarded;

#[global_allocator]
static ALLOCATOR: Guarded = Guarded;

static LIMIT: AtomicIsize = AtomicIsize::new(isize::MAX);
static IN_USE: AtomicIsize = AtomicIsize::new(0);

/// Each thread adds up this many bytes before it touches the shared sum.
const BATCH: usize = 1 << 16;
/// The system allocator's bookkeeping for each block, in bytes.
const OVERHEAD: usize = 16;

/// Lowers the limit to this many bytes. The program exits when it would hold more.
pub fn limit(bytes: u64) {
    LIMIT.fetch_min(isize::try_from(bytes).unwrap_or(isize::MAX), Relaxed);
}

/// Makes all threads share one heap. Otherwise glibc reserves 64 MiB of address space for each.
pub fn share_one_heap() {
    // SAFETY: it only sets a parameter.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1)
    };
}

#[inline]
fn account(change: isize) {
    thread_local!(static UNREPORTED: Cell<isize> = const { Cell::new(0) });
    let sum = UNREPORTED.get().saturating_add(change);
    let is_due = sum.unsigned_abs() >= BATCH;
    UNREPORTED.set(if is_due { 0 } else { sum });
    if is_due && IN_USE.fetch_add(sum, Relaxed).saturating_add(sum) > LIMIT.load(Relaxed) {
        out_of_memory();
    }
}

/// Reports the failure and exits. It allocates nothing, and takes no lock that other code may hold.
#[cold]
fn out_of_memory() -> ! {
    const MESSAGE: &str =
        "error: this takes more memory than --max-memory, the machine, the container or ulimit allows\n";
    // Several threads may run out at once. One says so and ends the program.
    static IS_ENDING: AtomicBool = AtomicBool::new(false);
    while IS_ENDING.swap(true, Relaxed) {
        std::hint::spin_loop();
    }
    // SAFETY: the pointer and the length are those of a string.
    #[cfg(unix)]
    unsafe {
        libc::write(libc::STDERR_FILENO, MESSAGE.as_ptr().cast(), MESSAGE.len());
        libc::_exit(OVER_BUDGET.into())
    }
    #[cfg(not(unix))]
    {
        eprint!("{MESSAGE}");
        std::process::exit(OVER_BUDGET.into())
    }
}

/// A sweep reads from all over a buffer of many megabytes, and with 4 KiB pages nearly every read misses the TLB.
/// `docs/performance.md` gives the gain.
#[cfg(target_os = "linux")]
#[inline]
fn ask_for_huge_pages(block: *mut u8, size: usize) {
    const HUGE_PAGE: usize = 2 << 20;
    if size >= 2 * HUGE_PAGE {
        let skipped = block.addr().wrapping_neg() % HUGE_PAGE;
        // SAFETY: the range lies within the block, and this advice changes no content. If it is ignored, all is well.
        unsafe {
            libc::madvise(block.add(skipped).cast(), (size - skipped) / HUGE_PAGE * HUGE_PAGE, libc::MADV_HUGEPAGE)
        };
    }
}

#[cfg(not(target_os = "linux"))]
fn ask_for_huge_pages(_: *mut u8, _: usize) {}

#[inline]
fn obtained(block: *mut u8) -> *mut u8 {
    if block.is_null() { out_of_memory() } else { block }
}

#[inline]
fn new_block(size: usize, allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
    account(size.saturating_add(OVERHEAD).min(isize::MAX as usize) as isize);
    let block = obtained(allocate());
    ask_for_huge_pages(block, size);
    block
}

// SAFETY: each method passes its arguments to `System`, whose contract is the same, and returns its result.
unsafe impl GlobalAlloc for Guarded {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        new_block(layout.size(), || unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        new_block(layout.size(), || unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        account(size as isize - layout.size() as isize);
        obtained(unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        account(-((layout.size() + OVERHEAD) as isize));
        unsafe { System.dealloc(block, layout) }
    }
}
