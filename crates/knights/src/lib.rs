//! Exact counts of non-attacking knights and other leapers.
#![allow(dead_code)]

mod board;
mod error;
mod natural;
mod parse;
mod piece;
mod problem;
mod square;

pub use board::{Board, Colour, Wrap};
pub use error::{Error, ErrorKind};
pub use natural::Natural;
pub use piece::Piece;
pub use problem::{Number, Problem};
pub use square::Square;

/// What only this project's own command line and page need. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::{
        error::{Remedy, remedies},
        parse::{MAX_DIGITS, abridged, positive, quoted, whole},
        piece::piece_names,
    };
}
