//! Numbers a line each: bare, as JSON, as CSV, or as a b-file of the OEIS.

mod bfile;
mod two_knights;
mod writer;

pub use two_knights::TwoKnights;
pub use writer::{Format, Lines};
