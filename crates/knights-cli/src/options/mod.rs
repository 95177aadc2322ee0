//! The options that several commands share. Values are kept as text, so that the library parses them and gives its own
//! error messages.
//!
//! `-h` shows only what a first question needs, and `--help` shows everything.

pub mod budget;
pub mod checkpoint;
pub mod flags;
pub mod output;
pub mod question;
pub mod reply;
