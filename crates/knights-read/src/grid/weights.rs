//! A grid of integers.

use knights::{Board, Weights, internal::quoted};

use super::{
    Content,
    sheet::{BLOCKED, Sheet},
};
use crate::{
    error::{Error, Result},
    memory::Memory,
    number::{self, is_digits},
    text::records::MARKS,
};

/// The memory for one square: its weight while it is read, and again in the library.
const BYTES_PER_SQUARE: usize = 32;

const MINUS: [char; 2] = ['-', '−'];

/// The weights of a grid, and a flat board with its size and blocked squares.
pub struct WeightGrid {
    pub weights: Weights,
    pub board: Board,
}

impl WeightGrid {
    pub fn read(sheet: &Sheet, memory: Memory) -> Result<Self> {
        let grid = sheet.read(Content::Weights, memory, BYTES_PER_SQUARE, weight)?;
        if let (Sheet::Lines(lines), Some(line)) = (sheet, grid.doubtful_line) {
            let width = grid.width;
            let height = grid.values.len() / width;
            let is_numbering = (0..).zip(&grid.values[..width]).all(|(index, &weight)| weight == Some(index));
            let doubt = if height > 1 && width == 1 && is_block_of_digits(lines.text()) {
                Some("each line could be one number or a row of digits; put spaces between the squares")
            } else if height > 1 && width > 1 && is_numbering && lines.text().contains(MARKS) {
                Some("this line could be a data frame's column numbers or the first row; remove it")
            } else {
                None
            };
            if let Some(doubt) = doubt {
                return Err(Error::at(line, format!("{doubt}, or put the size {height}x{width} above the grid")));
            }
        }
        let rows = grid.values.chunks(grid.width).map(|row| row.iter().map(|weight| weight.unwrap_or(0)));
        Ok(Self { weights: Weights::new(rows)?, board: grid.board(Option::is_none)? })
    }
}

/// Whether all lines have the same number of digits, at least two, and nothing else.
fn is_block_of_digits(text: &str) -> bool {
    let length = text.split_whitespace().next().map_or(0, str::len);
    length > 1 && text.split_whitespace().all(|line| line.len() == length && is_digits(line))
}

/// Reads a weight, or `None` for a blocked square.
fn weight(cell: &str) -> Result<Option<i64>> {
    if cell == BLOCKED {
        return Ok(None);
    }
    if let Ok(weight) = cell.parse() {
        return Ok(Some(weight));
    }
    let unsigned = cell.strip_prefix(MINUS).or(cell.strip_prefix('+')).unwrap_or(cell);
    let digits = number::digits("weight", unsigned)?;
    if !is_digits(&digits) {
        return Err(format!("{} is not an integer; {}", quoted(cell), Content::Weights.advice()).into());
    }
    let sign = if cell.starts_with(MINUS) { "-" } else { "" };
    match format!("{sign}{digits}").parse() {
        Ok(weight) => Ok(Some(weight)),
        Err(_) => Err(format!("{} is too large; a weight lies between -2^63 and 2^63 - 1", quoted(cell)).into()),
    }
}
