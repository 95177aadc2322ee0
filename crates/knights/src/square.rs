//! Squares and their two notations, `a1` and `ROW:COLUMN`.

use std::fmt;

use dashu_int::{UBig, ops::DivRem};

use crate::{
    Board, Error, Natural,
    error::Result,
    parse::{self, abridged, quoted},
};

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
    /// The square in this row and column. A board checks that it lies on it.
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
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.row, self.column)
    }
}

impl Board {
    /// Reads a square of this board: `a1` (from the bottom left; files a…z, aa, ab, …) or `ROW:COLUMN`.
    pub fn square(&self, text: &str) -> Result<Square> {
        let text = text.trim();
        let square = if let Some((row, column)) = text.split_once(':') {
            let number = |part: &str, digits: &str| {
                parse::whole(part, digits).map_err(|cause| Error::invalid(format!("square {}: {cause}", quoted(text))))
            };
            Square::new(number("row", row)?, number("column", column)?)
        } else {
            let (file, rank) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
            if file.is_empty() || rank.is_empty() || !rank.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(Error::invalid(format!(
                    "{} is not a square; write it like a1 (from the bottom left) or ROW:COLUMN (from the top left)",
                    quoted(text)
                )));
            }
            let rank = parse::whole("rank", rank)?;
            if &rank > self.rows() || file.len() > parse::MAX_DIGITS {
                return Err(self.off_board(&quoted(text)));
            }
            let letters = file.bytes().map(|letter| letter.to_ascii_lowercase() - b'a' + 1);
            let column = letters.fold(UBig::ZERO, |column, letter| column * 26u8 + letter);
            Square::new(Natural(&self.rows().0 + 1u8 - rank.0), Natural(column))
        };
        if self.contains(&square) { Ok(square) } else { Err(self.off_board(&quoted(text))) }
    }

    /// The name of a square of this board, such as `a1`.
    pub fn square_name(&self, square: &Square) -> Result<String> {
        self.check(square)?;
        let mut letters = Vec::new();
        let mut column = square.column.0.clone();
        while !column.is_zero() {
            let (rest, letter) = (column - 1u8).div_rem(26u8);
            letters.push(char::from(b'a' + letter));
            column = rest;
        }
        let file: String = letters.iter().rev().collect();
        Ok(format!("{file}{}", &self.rows().0 + 1u8 - &square.row.0))
    }

    pub(crate) fn check(&self, square: &Square) -> Result<()> {
        if self.contains(square) {
            return Ok(());
        }
        Err(self.off_board(&format!("{}:{}", abridged(&square.row), abridged(&square.column))))
    }

    fn contains(&self, Square { row, column }: &Square) -> bool {
        !row.0.is_zero() && !column.0.is_zero() && row <= self.rows() && column <= self.columns()
    }

    fn off_board(&self, shown: &str) -> Error {
        let (rows, columns) = (abridged(self.rows()), abridged(self.columns()));
        Error::invalid(format!("square {shown} is off the {rows}x{columns} board; rows and columns count from 1"))
    }
}
