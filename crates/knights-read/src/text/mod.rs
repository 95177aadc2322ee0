//! From bytes to fields, the same for every reader. No step reads further ahead than it must.

mod decode;
mod fields;
mod lines;
mod records;

pub use fields::{Separator, trim};
pub use lines::Lines;
pub use records::{Record, Records};
