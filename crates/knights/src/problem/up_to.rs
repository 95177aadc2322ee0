//! Which placements count as one.

use std::{fmt, str::FromStr};

use crate::base::{
    error::{Error, Result},
    field::Field,
    parse,
};

/// The symmetries under which two placements count as one. It parses from `symmetry` or `rotation`.
///
/// A symmetry applies only if it maps free squares to free squares, walls to walls, and placed pieces to placed pieces
/// of the same kind.
///
/// ```
/// use knights::{Piece, Problem, UpTo};
///
/// let queens = Problem::new("8".parse()?).piece(Piece::queen()).number(8);
/// assert!(knights::count(&queens.up_to(UpTo::Symmetry))?.count().equals(12));
/// # Ok::<(), knights::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum UpTo {
    /// Rotations and reflections.
    Symmetry,
    /// Rotations alone.
    Rotation,
}

impl FromStr for UpTo {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        parse::named(Field::UpTo, text, &[("symmetry", Self::Symmetry), ("rotation", Self::Rotation)])
    }
}

impl fmt::Display for UpTo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Symmetry { "symmetry" } else { "rotation" })
    }
}
