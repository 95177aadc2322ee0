//! One square or one placed piece, with rows and columns counted from 1 or from 0.

use knights::{
    Board, Natural, Piece, Square,
    internal::{Field, abridged, message, quoted, whole},
};

use crate::{
    error::{Cause, Error, Result},
    number::is_digits,
    text::fields::trim,
};

/// A square, with the letter of its piece if one was written.
pub type Item = (Square, Option<char>);

/// The number of the first row and column. It does not affect names such as `a1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    /// The first row and column are 0.
    Zero,
    /// The first row and column are 1.
    #[default]
    One,
}

impl Origin {
    /// 0 or 1.
    pub fn number(self) -> u64 {
        match self {
            Self::Zero => 0,
            Self::One => 1,
        }
    }

    /// The square of `board` in this row and column.
    pub(crate) fn square_at(self, row: Natural, column: Natural, board: &Board) -> Result<Square> {
        let square = match self {
            Self::Zero => Square::new(row + Natural::from(1), column + Natural::from(1)),
            Self::One => Square::new(row, column),
        };
        let has_zero = square.row().equals(0) || square.column().equals(0);
        if has_zero || square.row() > board.rows() || square.column() > board.columns() {
            let cause = self.off_board(&square, board);
            let hint = message!("{}; to count from 0, give {}", cause.as_str(), Field::Origin.set_to(0));
            return Err(Error::new(Cause::OffBoard, if has_zero { hint } else { cause.into() }));
        }
        Ok(square)
    }

    #[cold]
    fn off_board(self, square: &Square, board: &Board) -> String {
        let shift = Natural::from(1 - self.number());
        let as_written = |number: &Natural| abridged(&number.checked_sub(&shift).unwrap_or_default());
        format!(
            "square {}:{} is off the {}x{} board; rows and columns count from {}",
            as_written(square.row()),
            as_written(square.column()),
            abridged(board.rows()),
            abridged(board.columns()),
            self.number()
        )
    }

    /// Reads `a1` or `ROW:COLUMN`.
    pub(crate) fn square(self, name: &str, board: &Board) -> Result<Square> {
        if let Some((row, column)) = name.split_once(':')
            && let Ok(row) = whole("row", row)
            && let Ok(column) = whole("column", column)
        {
            return self.square_at(row, column, board);
        }
        // If the name is well formed, an error from the library can only mean that the square is off the board.
        let name = trim(name);
        let rank = name.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let is_well_formed = rank.len() < name.len() && is_digits(rank);
        let cause = if is_well_formed { Cause::OffBoard } else { Cause::Input };
        board.square(name).map_err(|details| Error { details, cause })
    }

    /// Reads a square, perhaps after a piece and `@`.
    pub(crate) fn piece(self, name: &str, board: &Board) -> Result<Item> {
        match name.split_once('@') {
            Some((piece, square)) => {
                let letter = letter(trim(piece))?;
                Ok((self.square(square, board)?, Some(letter)))
            }
            None => Ok((self.square(name, board)?, None)),
        }
    }
}

/// Reads a piece's letter, given as any ASCII letter or as the piece's name.
pub fn letter(text: &str) -> Result<char> {
    let letter = text.parse().ok().filter(char::is_ascii_alphabetic).or_else(|| text.parse::<Piece>().ok()?.letter());
    letter.ok_or_else(|| format!("{} is not a piece; write its letter or its name, as in Q@d4", quoted(text)).into())
}
