//! Exact counts of non-attacking knights and other chess pieces, on boards of any size.
//!
//! A [`Problem`] is a [`Board`], a [`Piece`] and a [`Number`] of pieces. [`count`] answers it with one of
//! several exact methods. A [`Counter`] does the same within a budget of your own, and also finds distributions,
//! formulas, the most pieces that fit, the placements themselves and the attacks in a [`Position`].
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

// Each layer uses only those above it in this list. `docs/development.md` has their jobs.
mod base;

mod problem;

mod work;

mod algebra;

mod geometry;

mod sweep;

mod constraint;

mod plan;

mod listing;

mod method;

mod planner;

mod question;

mod explain;

mod counter;

mod hooks;

pub use algebra::formula::{Condition, Formula, Piecewise, Shape, Term};
pub use algebra::generating::GeneratingFunction;
pub use base::{
    error::{Error, ErrorKind, Remedy},
    natural::Natural,
};
pub use counter::{Counter, count};
pub use explain::step::{Figure, Step};
pub use geometry::attack_graph::AttackGraph;
pub use method::pairs::two_knights;
pub use problem::{
    Problem,
    army::Army,
    board::{Board, Colour, Wrap},
    cover::Cover,
    number::Number,
    piece::Piece,
    position::{PlacedPiece, Position},
    regions::Regions,
    rule::{Goal, Rule},
    square::Square,
    up_to::UpTo,
    weights::Weights,
};
pub use question::{
    answer::Answer,
    check::Check,
    found::Found,
    heatmap::Heatmap,
    list::Placements,
    optimum::Optimum,
    sample::Samples,
    table::{Boards, Entries, Line, Table},
    verdict::Verdict,
};
pub use work::{cache::Cache, job::Progress};

/// What only this project's own program, readers and tests need. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::{
        base::{
            field::{Field, Kind},
            message::{Message, message},
            modulus::modulus,
            parse::{abridged, counted, positive, quoted, whole},
        },
        explain::chance::percentage,
        hooks::{
            Estimate, Planned, awaits_shards, checkpointed, dry_run, ensure_memory, identity, pinned, placed_position,
            portable, refused_seconds, symmetries, validate,
        },
        planner::methods::method_names,
        problem::point_set::MAX_SQUARES,
        question::identity::Sought,
        work::folder::{Folder, PartStore},
    };
}

/// The README's example is a test.
#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Readme;
