//! Brute force, straight from the definitions. It shares no code with the library.

pub mod board;
pub mod case;
pub mod position;
pub mod strip;
