//! The two notations for a square, `a1` and `ROW:COLUMN`.

use std::fmt::Write;

use dashu_int::{UBig, ops::DivRem};

use super::{board::Board, square::Square};
use crate::base::{
    error::{Error, Result},
    natural::Natural,
    parse::{self, abridged, quoted},
};

impl Board {
    /// Reads a square of this board: `a1` (from the bottom left; files a…z, aa, ab, …) or `ROW:COLUMN`.
    pub fn square(&self, text: &str) -> Result<Square> {
        let text = text.trim();
        let square = match text.split_once(':') {
            Some((row, column)) => numbered_square(text, row, column)?,
            None => self.named_square(text)?,
        };
        if self.contains(&square) { Ok(square) } else { Err(self.off_board(&quoted(text))) }
    }

    /// Reads a file and a rank, such as `a1`. The file may be off the board.
    fn named_square(&self, text: &str) -> Result<Square> {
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
        Ok(Square::new(Natural(&self.rows().0 + 1u8 - rank.0), Natural(column)))
    }

    /// The name of a square of this board, such as `a1`.
    pub fn square_name(&self, square: &Square) -> Result<String> {
        self.check_contains(square)?;
        let mut name = String::new();
        let mut column = square.column().0.clone();
        while !column.is_zero() {
            let (rest, letter) = (column - 1u8).div_rem(26u8);
            name.insert(0, char::from(b'a' + letter));
            column = rest;
        }
        let rank = Natural(&self.rows().0 + 1u8 - &square.row().0);
        write!(name, "{rank}").expect("a string takes any text");
        Ok(name)
    }

    /// How a message refers to a square: by its name, or by abridged numbers on a huge board.
    pub(crate) fn mention(&self, square: &Square) -> String {
        let is_small = self.rows().to_u64().is_some() && self.columns().to_u64().is_some();
        if is_small && let Ok(name) = self.square_name(square) {
            return name;
        }
        format!("{}:{}", abridged(square.row()), abridged(square.column()))
    }
}

/// Reads the two halves of `text`, which is `ROW:COLUMN`.
fn numbered_square(text: &str, row: &str, column: &str) -> Result<Square> {
    let number = |part: &str, digits: &str| {
        parse::whole(part, digits).map_err(|cause| Error::invalid(format!("square {}: {cause}", quoted(text))))
    };
    Ok(Square::new(number("row", row)?, number("column", column)?))
}
