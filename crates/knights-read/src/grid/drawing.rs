//! The rows of one grid, as they come.

use knights::internal::{counted, quoted};

use crate::{
    error::{Error, Result},
    grid::legend::{LEGEND, Legend},
    notes::Notes,
    number::digits,
    position::{BLOCKED, FREE, MAX_SQUARES, Position},
    text::records::Record,
};

/// Room for all the squares in one row, each in quotes.
pub const MAX_LINE: usize = 4 * MAX_SQUARES;

pub const TOO_LARGE: &str = "the grid is too large; the limit is 16,777,216 squares, such as 4096x4096";

pub struct Drawing<'a> {
    legend: &'a Legend,
    /// In reading order, as a position keeps them.
    squares: Vec<u8>,
    pub rows: u64,
    pub width: usize,
    first_line: u64,
    /// Whether a row below the first is drawn with digits.
    pub has_digits_below: bool,
    /// Which ASCII characters have drawn a square.
    used: [bool; 128],
    /// How many empty columns stand left of the grid.
    margin: Option<usize>,
    /// The first empty cell beside the grid.
    padding: Option<(u64, usize)>,
    /// Whether some row is more than `0.0` or `1.0`, each of which is one number or three squares.
    is_clear: bool,
    /// The first row of empty cells within the grid: spacing, or a row that someone left unmarked.
    empty_row: Option<u64>,
}

impl<'a> Drawing<'a> {
    pub fn new(legend: &'a Legend) -> Self {
        Self {
            legend,
            squares: Vec::new(),
            rows: 0,
            width: 0,
            first_line: 0,
            has_digits_below: false,
            used: [false; 128],
            margin: None,
            padding: None,
            is_clear: false,
            empty_row: None,
        }
    }

    /// How many pieces stand on it.
    pub fn pieces(&self) -> u64 {
        self.squares.iter().filter(|square| square.is_ascii_alphabetic()).count() as u64
    }

    /// Takes the first row away: it has turned out to be no row.
    pub fn remove_first_row(&mut self) {
        self.squares.drain(..self.width);
        self.rows -= 1;
    }

    pub fn push(&mut self, record: Record) -> Result<()> {
        let line = record.line;
        let start = self.squares.len();
        // A row has no more squares than bytes.
        self.legend.memory().allow(start + 2 * record.text.len())?;
        if self.rows > 0 {
            self.has_digits_below = self.has_digits_below || record.has_digit();
            self.empty_row = self.empty_row.or(record.after_empty_cells);
        }
        let cells = record.separator().split(record.text);
        let mut filled = cells.clone().filter(|cell| !cell.is_empty());
        match (filled.next(), filled.next()) {
            (Some(packed), None) if packed.len() > 1 => {
                self.is_clear |= !matches!(packed, "0.0" | "1.0");
                for (index, mark) in packed.chars().filter(|&c| c != ' ').enumerate() {
                    self.push_square(mark, line, index + 1)?;
                }
            }
            _ => self.push_cells(cells, line)?,
        }
        self.end_row(start, line)
    }

    pub fn push_row_of_cells(&mut self, cells: &[String], line: u64) -> Result<()> {
        let start = self.squares.len();
        self.push_cells(cells.iter().map(|cell| cell.trim()), line)?;
        self.end_row(start, line)
    }

    /// Checks the width of the row that began at this square.
    fn end_row(&mut self, start: usize, line: u64) -> Result<()> {
        let width = self.squares.len() - start;
        if self.rows == 0 {
            self.width = width;
            self.first_line = line;
        } else if width != self.width {
            let cause =
                format!("this row has {}, but line {} has {}", counted(width, "square"), self.first_line, self.width);
            return Err(fault(line, width.min(self.width) + 1, &cause));
        }
        self.rows += 1;
        Ok(())
    }

    fn push_cells<'b>(&mut self, cells: impl Iterator<Item = &'b str>, line: u64) -> Result<()> {
        self.is_clear = true;
        let mut last = None;
        for (index, cell) in cells.enumerate() {
            if cell.is_empty() {
                self.padding.get_or_insert((line, index + 1));
                continue;
            }
            let expected = match last {
                Some(last) => last + 1,
                None => *self.margin.get_or_insert(index),
            };
            if index != expected {
                let line = if index < expected { self.first_line } else { line };
                return Err(empty_cell(line, index.min(expected) + 1));
            }
            let Some(mark) = only_mark(cell) else { return Err(self.no_square(cell, line, index + 1)) };
            self.push_square(mark, line, index + 1)?;
            last = Some(index);
        }
        Ok(())
    }

    #[inline]
    fn push_square(&mut self, mark: char, line: u64, column: usize) -> Result<()> {
        if self.squares.len() == MAX_SQUARES {
            return Err(Error::at(line, TOO_LARGE));
        }
        let square = self.legend.square(mark).ok_or_else(|| self.no_square(&mark.to_string(), line, column))?;
        self.squares.push(square);
        if let Some(used) = self.used.get_mut(mark as usize) {
            *used = true;
        }
        Ok(())
    }

    #[cold]
    fn no_square(&self, cell: &str, line: u64, column: usize) -> Error {
        let remedy = if self.legend.is_custom() {
            "write one character for each".into()
        } else {
            format!("{LEGEND}, or name the free characters with `free`")
        };
        fault(line, column, &format!("{} is not a square; {remedy}", quoted(cell)))
    }

    pub fn finish(self, notes: &mut Notes) -> Result<Position> {
        // Where only blocked squares and pieces are marked, the empty cells around them were meant as free ones.
        if let Some((line, column)) = self.padding
            && !self.squares.contains(&FREE)
        {
            return Err(empty_cell(line, column));
        }
        if self.rows == 0 {
            return Err(Error::invalid(format!("there is a size, but no rows of squares; {LEGEND}")));
        }
        if !self.is_clear {
            return Err(Error::at(self.first_line, "each row could be one number or three squares; draw with . and #"));
        }
        self.remark(notes);
        Position::new(self.squares, self.width)
    }

    fn remark(&self, notes: &mut Notes) {
        if let Some(line) = self.empty_row {
            notes.add(line, format_args!("rows of empty cells are skipped; {LEGEND}"));
        }
        let mut marks = ('\0'..='\x7F').filter(|&mark| self.used[mark as usize]);
        if !self.legend.is_custom() {
            if marks.all(|mark| mark.is_ascii_digit()) {
                notes.add_once(self.first_line, "0 is read as free and 1 as blocked; for the reverse, use `free=1`");
            }
        } else if self.squares.iter().all(|&square| square == BLOCKED) {
            notes.add_once(self.first_line, "no square of this grid has a character of `free`, so all are blocked");
        } else if marks.any(|mark| self.legend.blocks_piece(mark)) {
            notes.add_once(self.first_line, "with `free`, other letters are blocked squares; put pieces with `place`");
        }
    }
}

/// The one character that a cell holds, be it written as `1.0`.
#[inline]
fn only_mark(cell: &str) -> Option<char> {
    match cell.as_bytes() {
        &[byte] => Some(byte.into()),
        _ => digits("", cell).ok()?.parse().ok(),
    }
}

fn empty_cell(line: u64, column: usize) -> Error {
    fault(line, column, &format!("the cell is empty; {LEGEND}"))
}

pub fn fault(line: u64, column: usize, cause: &str) -> Error {
    Error::invalid(format!("line {line}, column {column}: {cause}"))
}
