//! Covers, quotas, weights and heat maps.

#[allow(dead_code, reason = "the other tests use the rest")]
#[path = "../suite/reference/board.rs"]
mod board;
mod puzzle;

mod larger;
mod line_covers;
mod published;
mod reach;
mod small;
mod words;
