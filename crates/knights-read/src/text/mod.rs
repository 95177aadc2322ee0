//! From bytes to fields, the same for every reader. No step reads further ahead than it must.

pub mod fields;
pub mod lines;
pub mod records;
