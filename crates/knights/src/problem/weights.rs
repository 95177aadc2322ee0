//! What each square is worth.

use super::{square::Square, square_map::SquareMap};
use crate::base::{error::Result, field::Field};

/// An integer for each square of a board of up to 4096² squares. Their sums are exact.
///
/// ```
/// use knights::{Square, Weights};
///
/// let weights = Weights::new([[3, -1], [4, 1]])?;
/// assert_eq!(weights.weight_of(&Square::new(2, 1)), Some(4));
/// # Ok::<(), knights::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Weights {
    pub(crate) map: SquareMap<i64>,
}

impl Weights {
    /// Takes each square's weight, row by row from the top. The rows must be equally long.
    pub fn new(rows: impl IntoIterator<Item = impl IntoIterator<Item = i64>>) -> Result<Self> {
        Ok(Self { map: SquareMap::new(Field::Weights, rows)? })
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.map.rows()
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.map.columns()
    }

    /// The weight of a square, unless it is off the board.
    pub fn weight_of(&self, square: &Square) -> Option<i64> {
        self.map.get(square).copied()
    }
}
