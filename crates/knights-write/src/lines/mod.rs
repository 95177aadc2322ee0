//! Writes one number per line: bare, as JSON, as CSV, or as a b-file of the OEIS.

pub(crate) mod bfile;
mod csv;
mod two_knights;
mod writer;

pub use two_knights::TwoKnights;
pub(crate) use two_knights::end_line_with;
pub use writer::{Format, Lines};
