//! From named options and their files to the library's problem. Every front end goes through here.
//!
//! `given` takes the values, and `conflicts` refuses those that cannot stand together. `board` sets the board up,
//! `pieces` says what its letters stand for, `problem` has the defaults, and `check` says what a position must meet.

mod agreement;
pub mod asked;
mod board;
pub mod check;
mod conflicts;
pub mod file;
pub mod given;
pub mod pieces;
pub mod problem;
mod sheets;
pub mod value;
