//! The system allocator, with large blocks backed by huge pages.
//!
//! A sweep gathers numbers from all over a buffer of many megabytes, and with 4 KiB pages nearly every read misses the
//! address cache. `docs/performance.md` has what this gains.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};

const HUGE_PAGE: usize = 2 << 20;

struct HugePages;

#[global_allocator]
static ALLOCATOR: HugePages = HugePages;

fn advised(block: *mut u8, size: usize) -> *mut u8 {
    if size >= 2 * HUGE_PAGE && !block.is_null() {
        let skipped = block.addr().wrapping_neg() % HUGE_PAGE;
        // SAFETY: the range lies within the block, and this advice changes no content. If it is ignored, all is well.
        unsafe {
            libc::madvise(block.add(skipped).cast(), (size - skipped) / HUGE_PAGE * HUGE_PAGE, libc::MADV_HUGEPAGE)
        };
    }
    block
}

// SAFETY: each method passes its arguments to `System`, whose contract is the same, and returns its result.
unsafe impl GlobalAlloc for HugePages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        advised(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        advised(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        unsafe { System.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}
