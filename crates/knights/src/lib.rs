//! Exact counts of non-attacking knights and other leapers, on boards of any size.
//!
//! A [`Problem`] is a [`Board`], a [`Piece`] and a [`Number`] of pieces. [`count`] answers it with the cheapest of
//! several exact methods. A [`Counter`] does the same within a budget of your own, and also finds distributions,
//! formulas, the most pieces that fit and the placements themselves.
//!
//! ```
//! use knights::{Board, Problem};
//!
//! let board: Board = "8x8".parse()?;
//! assert_eq!(knights::count(&Problem::new(board))?.count().to_string(), "1848");
//! # Ok::<(), knights::Error>(())
//! ```
//!
//! The library does no input or output and has no global state. Without its `parallel` feature it builds for
//! WebAssembly.

mod answer;
mod arithmetic;
mod board;
mod cost;
mod counter;
mod derive;
mod error;
mod explain;
mod formula;
mod graph;
mod job;
mod lattice;
mod list;
mod method;
mod most;
mod natural;
mod parse;
mod piece;
mod plan;
mod problem;
mod random;
mod report;
mod series;
mod solver;
mod square;
mod sweep;
mod table;

pub use answer::Answer;
pub use board::{Board, Colour, Wrap};
pub use counter::{Counter, count};
pub use error::{Error, ErrorKind};
pub use formula::{Formula, Shape, Term};
pub use job::Progress;
pub use list::Placements;
pub use natural::Natural;
pub use piece::Piece;
pub use problem::{Number, Problem};
pub use square::Square;

/// What only this project's own command line, page and tests need. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::{
        counter::{admit, pinned, portable, working},
        error::{Remedy, remedies},
        explain::{Figure, Step, explain, explain_formula, explain_max, explain_method},
        graph::MAX_SQUARES,
        lattice::{colour_of, free_squares, is_free, targets},
        method::pairs::two_knights,
        parse::{MAX_DIGITS, abridged, positive, quoted, whole},
        piece::piece_names,
        plan::Method,
        report::{Column, Format, Object, count_object, header, line, max_line},
        solver::Working,
        table::{Differences, LINES, Watcher, predecessor, steps_between, successor},
    };
}

/// Runs the README's example with the other examples.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;
