//! Many boards in one file, streamed: a judge's input, a typed list or a spreadsheet's export.

mod cases;
pub mod entry;
mod line;
pub mod list;
pub mod options;
pub mod plain;
