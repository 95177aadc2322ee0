//! A list of squares: names such as `a1` and `3:4`, or a row and a column on each line.

use std::io::Read;

use knights::{
    Board, Natural, Square,
    internal::{quoted, whole},
};

use crate::{
    MAX_SQUARES,
    error::{Error, Result},
    number::{self, digits},
    table::{Place, SQUARES, Table, Unnamed, Values},
    text::{Record, Separator, trim},
};

/// A whole list may stand on one line.
const MAX_LINE: usize = 16 << 20;

/// Reads squares of `board`, in the file's order and with its repeats. A square off the board is an error.
/// Remarks on skipped lines are added to `notes`.
pub fn squares(reader: impl Read, board: &Board, notes: &mut Vec<String>) -> Result<Vec<Square>> {
    let mut table = Table::new(reader, MAX_LINE, &SQUARES);
    table.open(|record| match announced(record, board) {
        Some(_) => Ok(()),
        None => unnamed(record, &mut Unnamed::default(), board, &mut Vec::new()),
    })?;
    let first = table.current().without_comment();
    let (first_line, shown) = (first.line, quoted(trim(first.text)));
    let announced = announced(first, board).filter(|_| table.cells().is_none());

    let (mut squares, mut shape, mut following) = (Vec::new(), Unnamed::default(), 0);
    let mut read_row = |table: &Table<_>| {
        let record = table.current();
        let outcome = match table.cells() {
            Some(cells) => cells.and_then(|cells| square(cells.place, board)).map(|square| squares.push(square)),
            None => unnamed(record.without_comment(), &mut shape, board, &mut squares),
        };
        if squares.len() > MAX_SQUARES {
            return Err(Error::at(record.line, "the list is too long; the limit is 16,777,216 squares"));
        }
        outcome.map_err(|cause| Error::at(record.line, cause))
    };
    // Only the end shows whether a first line that is no square is a judge's header.
    let first_outcome = match read_row(&table) {
        Err(fault) if announced.is_none() => return Err(fault),
        outcome => outcome,
    };
    while table.advance()? {
        if let Err(fault) = read_row(&table) {
            return first_outcome.and(Err(fault));
        }
        following += 1;
    }
    if announced == Some(following.into()) {
        let remedy = if first_outcome.is_ok() { ", or write it as ROW:COLUMN if it is a square" } else { "" };
        let cause = "looks like a judge's header (the board's size, then the number of lines that follow)";
        return Err(Error::at(first_line, format!("{shown} {cause}; remove it{remedy}")));
    }
    notes.extend(table.notes.drain());
    first_outcome.map(|()| squares)
}

/// The last number of a line that starts with the size of `board`.
fn announced(record: Record, board: &Board) -> Option<Natural> {
    let Values { first, count, .. } = Unnamed::default().values(record).ok()?;
    let number = |index: usize| whole("", &digits("", first[index]).ok()?).ok();
    let sides = [number(0)?, number(count.checked_sub(2).filter(|&last| last < 2)?)?];
    number(count - 1).filter(|_| [&sides[0], &sides[1]] == [board.rows(), board.columns()])
}

/// Reads a line of a list with no header.
fn unnamed(record: Record, shape: &mut Unnamed, board: &Board, squares: &mut Vec<Square>) -> Result<()> {
    let cells = record.separator().split(record.text).filter(|cell| !cell.is_empty());
    if cells.clone().next().is_some_and(|cell| cell.starts_with(char::is_alphabetic) || cell.contains(':')) {
        // No name holds a comma or a space, so a line of names may mix its separators.
        for part in cells.flat_map(|cell| cell.split(',')) {
            for name in Separator::Spaces.split(part) {
                squares.push(board.square(name)?);
            }
        }
        return Ok(());
    }
    let Values { first: [row, column, ..], count: 2, .. } = shape.values(record)? else {
        return Err(Error::invalid(format!(
            "{} is not a square; write a name such as a1, or one row and one column a line, with no size or count \
             above them",
            quoted(trim(record.text))
        )));
    };
    squares.push(square(Place::Apart(row, column), board)?);
    Ok(())
}

fn square(place: Place, board: &Board) -> Result<Square> {
    match place {
        Place::Together(name) => Ok(board.square(name)?),
        Place::Apart(row, column) => {
            let square = Square::new(number::side("row", row)?, number::side("column", column)?);
            if square.row() > board.rows() || square.column() > board.columns() {
                // The library words the error.
                board.square_name(&square)?;
            }
            Ok(square)
        }
    }
}
