//! What the search for placements asks of a board.

use std::panic::{RefUnwindSafe, UnwindSafe};

use super::assembly::Added;

/// The choices that are open for the next piece: those from a cursor on that conflict with no piece so far.
pub(super) trait Choices: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// False only if `wanted` ≥ 1 more pieces cannot fit. If true, some choice is open.
    fn may_fit(&mut self, wanted: usize) -> bool;

    /// Makes the first open choice, and moves the cursor past it.
    fn put_next(&mut self) -> u32;

    /// Takes the last choice back, and leaves the cursor just past it. If it led to no placement, `in_vain` is the
    /// number of further pieces that failed to fit.
    fn take_back(&mut self, choice: u32, in_vain: Option<usize>);

    /// The piece that a choice puts down.
    fn piece(&self, choice: u32) -> Added;

    /// The squares that it has looked at since it was last asked.
    fn take_looks(&mut self) -> f64;

    /// Whether its bounds cannot decide at the start if this many pieces fit, so that the search may find nothing.
    fn may_search_in_vain(&self, pieces: usize) -> bool;
}
