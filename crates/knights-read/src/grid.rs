//! A drawn board: a character or a spreadsheet cell for each square, perhaps below a line that gives the size.
//!
//! A first line such as `10` or `1 1` could be the size or a row. Both readings are kept until the rest decides.

use std::io::Read;

use knights::{
    Board, Natural, Square,
    internal::{abridged, quoted},
};

use crate::{
    MAX_SQUARES,
    error::{Error, Result, counted},
    number::{self, TIMES, digits},
    table::{Unnamed, Values},
    text::{Record, Records, trim},
};

/// Room for all the squares in one row, each in quotes.
const MAX_LINE: usize = 4 * MAX_SQUARES;

const LEGEND: &str = "write . or 0 for a free square, and #, *, X or 1 for a blocked one";

/// Reads a flat board with its blocked squares: 16,777,216 squares at most, in any shape.
/// Remarks on skipped lines are added to `notes`.
pub fn grid(reader: impl Read, notes: &mut Vec<String>) -> Result<Board> {
    let mut records = Records::new(reader, MAX_LINE);
    skip_title(&mut records, notes)?;
    let first = records.current();
    let (line, shown, size) = (first.line, quoted(trim(first.text)), size(first));
    let mut with_first = Drawing::default();
    let first_row = with_first.push(first);
    let Some((rows, columns)) = size else {
        first_row?;
        return with_first.complete(&mut records)?.board(notes);
    };

    let mut below = Drawing::default();
    let mut as_row = first_row.map(|()| with_first);
    if records.advance()? {
        below.push(records.current())?;
        as_row = match as_row.map(|mut drawing| drawing.push(records.current()).map(|()| drawing)) {
            Ok(Err(ragged)) if columns != below.columns() => return Err(ragged),
            outcome => outcome.flatten(),
        };
    }
    let (drawing, skipped) = match as_row {
        Ok(drawing) => (drawing, 1),
        Err(_) => (below, 0),
    };
    let drawing = drawing.complete(&mut records)?;
    let agrees = rows == (drawing.rows - skipped).into() && columns == drawing.columns();
    match (skipped > 0, agrees) {
        (true, true) => Err(Error::at(
            line,
            format!("{shown} could be the size or the first row; remove it, or draw it with . and # if it is a row"),
        )),
        (false, false) => {
            let (rows, columns) = (abridged(&rows), abridged(&columns));
            let drawn = format!("{} and {}", counted(drawing.rows, "row"), counted(drawing.width, "column"));
            Err(Error::at(line, format!("the size is {rows}x{columns}, but the grid has {drawn}")))
        }
        _ => drawing.board(notes),
    }
}

/// Moves to the first record below the title. Only words with an empty line below them are a title: without that
/// sign they could be a row drawn with the wrong letters.
fn skip_title(records: &mut Records<impl Read>, notes: &mut Vec<String>) -> Result<()> {
    const MAX_TITLES: usize = 100;
    let mut fault = None;
    for _ in 0..MAX_TITLES {
        if !records.advance()? {
            break;
        }
        let record = records.current();
        if !record.has_word() {
            return fault.filter(|_| !records.after_gap()).map_or(Ok(()), Err);
        }
        if record.comment().is_some_and(|comment| comment.trim_start().starts_with(char::is_alphabetic)) {
            return Err(Error::at(record.line, "a grid has no comments, as # is a blocked square; remove the words"));
        }
        notes.push(format!("line {}: {} is skipped as a title", record.line, quoted(trim(record.text))));
        fault = fault.or_else(|| Drawing::default().push(record).err());
    }
    Err(fault.unwrap_or_else(|| Error::invalid("the input is empty: it draws no grid")))
}

/// The size that a first line gives, if it could be one.
fn size(record: Record) -> Option<(Natural, Natural)> {
    let Values { first: [first, second, third, _], count, .. } = Unnamed::default().values(record).ok()?;
    match count {
        // `010` is surely a row.
        _ if first.starts_with('0') => None,
        1 => number::size(first).ok(),
        2 => number::side("rows", first).ok().zip(number::side("columns", second).ok()),
        3 if second.strip_prefix(TIMES) == Some("") => number::size(&[first, second, third].concat()).ok(),
        _ => None,
    }
}

#[derive(Default)]
struct Drawing {
    /// Whether each square is blocked, in reading order.
    blocked: Vec<bool>,
    rows: u64,
    width: usize,
    first_line: u64,
    /// How many empty columns stand left of the grid.
    margin: Option<usize>,
    /// The first empty cell beside the grid.
    padding: Option<(u64, usize)>,
    /// Whether some row is more than `0.0` or `1.0`, each of which is one number or three squares.
    is_clear: bool,
    /// The first row of empty cells within the grid: spacing, or a row that someone left unmarked.
    empty_row: Option<u64>,
}

impl Drawing {
    fn columns(&self) -> Natural {
        (self.width as u64).into()
    }

    fn complete(mut self, records: &mut Records<impl Read>) -> Result<Self> {
        while records.advance()? {
            self.push(records.current())?;
        }
        Ok(self)
    }

    fn push(&mut self, record: Record) -> Result<()> {
        let (line, start) = (record.line, self.blocked.len());
        let cells = record.separator().split(record.text);
        self.empty_row = self.empty_row.or(record.after_empty_cells.filter(|_| self.rows > 0));
        let mut filled = cells.clone().filter(|cell| !cell.is_empty());
        match (filled.next(), filled.next()) {
            (Some(packed), None) if packed.len() > 1 => {
                self.is_clear |= !matches!(packed, "0.0" | "1.0");
                for (index, mark) in packed.matches(|c| c != ' ').enumerate() {
                    self.push_square(mark, line, index + 1)?;
                }
            }
            _ => self.push_cells(cells, line)?,
        }
        let width = self.blocked.len() - start;
        if self.rows == 0 {
            (self.width, self.first_line) = (width, line);
        } else if width != self.width {
            let cause =
                format!("this row has {}, but line {} has {}", counted(width, "square"), self.first_line, self.width);
            return Err(fault(line, width.min(self.width) + 1, &cause));
        }
        self.rows += 1;
        Ok(())
    }

    fn push_cells<'a>(&mut self, cells: impl Iterator<Item = &'a str>, line: u64) -> Result<()> {
        self.is_clear = true;
        let mut last = None;
        for (index, cell) in cells.enumerate() {
            if cell.is_empty() {
                self.padding.get_or_insert((line, index + 1));
                continue;
            }
            let expected = last.map_or_else(|| *self.margin.get_or_insert(index), |last| last + 1);
            if index != expected {
                let line = if index < expected { self.first_line } else { line };
                return Err(empty_cell(line, index.min(expected) + 1));
            }
            self.push_square(cell, line, index + 1)?;
            last = Some(index);
        }
        Ok(())
    }

    fn push_square(&mut self, cell: &str, line: u64, column: usize) -> Result<()> {
        if self.blocked.len() == MAX_SQUARES {
            return Err(Error::at(line, "the grid is too large; the limit is 16,777,216 squares, such as 4096x4096"));
        }
        let mark = if cell.len() == 1 { cell.into() } else { digits("", cell).unwrap_or(cell.into()) };
        self.blocked.push(match &*mark {
            "." | "0" => false,
            "#" | "*" | "X" | "x" | "1" => true,
            _ => return Err(fault(line, column, &format!("{} is not a square; {LEGEND}", quoted(cell)))),
        });
        Ok(())
    }

    fn board(self, notes: &mut Vec<String>) -> Result<Board> {
        notes.extend(self.empty_row.map(|line| format!("line {line}: rows of empty cells are skipped; {LEGEND}")));
        // Where only blocked squares are marked, the empty cells around them were meant as free ones.
        if let Some((line, column)) = self.padding.filter(|_| !self.blocked.contains(&false)) {
            return Err(empty_cell(line, column));
        }
        if !self.is_clear {
            return Err(Error::at(self.first_line, "each row could be one number or three squares; draw with . and #"));
        }
        let width = self.width as u64;
        let blocked = (0..).zip(&self.blocked).filter(|&(_, &blocked)| blocked);
        Ok(Board::new(self.rows, width)?.block(blocked.map(|(at, _)| Square::new(at / width + 1, at % width + 1)))?)
    }
}

fn empty_cell(line: u64, column: usize) -> Error {
    fault(line, column, &format!("the cell is empty; {LEGEND}"))
}

fn fault(line: u64, column: usize, cause: &str) -> Error {
    Error::invalid(format!("line {line}, column {column}: {cause}"))
}
