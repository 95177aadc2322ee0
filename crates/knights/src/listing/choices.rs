//! What the search for placements asks of a board.

use std::panic::{RefUnwindSafe, UnwindSafe};

use super::assembly::Added;

/// The choices that are open for the next piece: those from a cursor on that conflict with no piece so far.
pub(super) trait Choices: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// False only if `wanted` ≥ 1 more pieces cannot fit. If true, some choice is open.
    fn may_fit(&mut self, wanted: usize) -> bool;

    /// Makes the first open choice, and moves the cursor past it.
    fn put_next(&mut self) -> u32;

    /// Takes the last choice back, and leaves the cursor just past it. If no placement came of it, `in_vain` has the
    /// pieces that did not fit after it.
    fn take_back(&mut self, choice: u32, in_vain: Option<usize>);

    /// The piece that a choice puts down.
    fn piece(&self, choice: u32) -> Added;

    /// The squares that it has looked at since it was last asked.
    fn take_looks(&mut self) -> f64;

    /// Whether, at the start, it can tell neither that this many pieces fit nor that they do not.
    fn may_search_in_vain(&self, pieces: usize) -> bool;
}
