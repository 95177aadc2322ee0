//! Turns named options and their files into the library's problem. Every front end uses this.
//!
//! `given` stores the values, and `conflicts` refuses incompatible ones. `board` sets up the board, `pieces` interprets
//! its letters, `problem` applies the defaults, and `check` sets the conditions for a position.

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
