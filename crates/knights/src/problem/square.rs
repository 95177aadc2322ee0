//! Squares.

use std::fmt;

use dashu_int::UBig;

use crate::base::natural::Natural;

/// A square as the methods see it: its row and column from 0 at the top left.
pub(crate) type Point = [UBig; 2];

/// A square, by row and column from 1 at the top left. Squares sort in reading order and print as `ROW:COLUMN`.
///
/// ```
/// let board: knights::Board = "8x8".parse()?;
/// assert_eq!(board.square("a1")?, knights::Square::new(8, 1));
/// assert_eq!(board.square_name(&knights::Square::new(1, 8))?, "h8");
/// # Ok::<(), knights::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    row: Natural,
    column: Natural,
}

impl Square {
    /// The square in this row and column. Whether it lies on a board is checked when it is used with one.
    pub fn new(row: impl Into<Natural>, column: impl Into<Natural>) -> Self {
        Self { row: row.into(), column: column.into() }
    }

    /// The row, from 1 at the top.
    pub fn row(&self) -> &Natural {
        &self.row
    }

    /// The column, from 1 at the left.
    pub fn column(&self) -> &Natural {
        &self.column
    }

    pub(crate) fn at([row, column]: Point) -> Self {
        Self::new(Natural(row + 1u8), Natural(column + 1u8))
    }

    /// The row and column counted from 0. Both must be at least 1 here.
    pub(crate) fn point(&self) -> Point {
        [&self.row.0 - 1u8, &self.column.0 - 1u8]
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.row, self.column)
    }
}
