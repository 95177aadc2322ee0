//! The items of a list of squares, and the line of numbers that may stand above them.

use std::io::Read;

use knights::{
    Board, Natural, Square,
    internal::{abridged, counted, quoted},
};

use super::notation::{Item, Origin, letter};
use crate::{
    diagram::MAX_SQUARES,
    error::{Cause, Error, Result},
    number,
    table::{
        header::Place,
        names::{PLACED, SQUARES, Vocabulary},
        rows::Table,
        unnamed::{Unnamed, Values, lone_count},
    },
    text::{
        fields::{Separator, trim},
        records::Record,
    },
};

/// A whole list may stand on one line.
const MAX_LINE: usize = 16 << 20;

/// Where a list of squares gets its board.
#[derive(Clone, Copy, Debug)]
pub enum Size<'a> {
    /// The caller gives the board.
    Of(&'a Board),
    /// The first line is a judge's header: one or two sides, and then the number of squares that follow.
    InHeader,
}

/// Whether a list holds squares or pieces, and what depends on that.
pub struct ItemKind {
    vocabulary: &'static Vocabulary,
    limit: usize,
    shown_limit: &'static str,
    read_name: fn(Origin, &str, &Board) -> Result<Item>,
}

pub const BLOCKED: ItemKind = ItemKind {
    vocabulary: &SQUARES,
    limit: MAX_SQUARES,
    shown_limit: "16,777,216 squares",
    read_name: |origin, name, board| Ok((origin.square(name, board)?, None)),
};

/// Pieces are stored one by one, so their limit is lower.
pub const PIECES: ItemKind =
    ItemKind { vocabulary: &PLACED, limit: 1 << 20, shown_limit: "1,048,576 pieces", read_name: Origin::piece };

/// What the first line says about the rest.
enum FirstLine {
    Square,
    /// The number of squares, perhaps after the board's size.
    Count(Natural),
    /// The line is either a square or a judge's header with this count. Only the end of the list shows which.
    Doubtful(Natural),
}

pub struct List<R> {
    pub table: Table<R>,
    pub board: Board,
    kind: &'static ItemKind,
    origin: Origin,
    first: FirstLine,
}

impl<R: Read> List<R> {
    pub fn open(reader: R, size: Size, kind: &'static ItemKind, origin: Origin) -> Result<Self> {
        let mut table = Table::new(reader, MAX_LINE, kind.vocabulary);
        let Size::Of(board) = size else {
            table.open(|record| judges_header(record).map(drop))?;
            let record = table.current().without_comment();
            if table.header.is_some() {
                return Err(Error::at(record.line, "a list with named columns gives no size; give the board"));
            }
            let (board, count) = judges_header(record).map_err(|cause| Error::at(record.line, cause))?;
            return Ok(Self { table, board, kind, origin, first: FirstLine::Count(count) });
        };

        let count_in_header = |record: Record| match judges_header(record) {
            Ok((sized, count)) if sized.rows() == board.rows() && sized.columns() == board.columns() => Some(count),
            _ => None,
        };
        table.open(|record| match names(record) {
            Some(mut names) => names.try_for_each(|name| (kind.read_name)(origin, name, board).map(drop)),
            None if lone_count(record).is_some() || count_in_header(record).is_some() => Ok(()),
            None => pair(record, &mut Unnamed::default(), origin, board).map(drop),
        })?;
        let record = table.current().without_comment();
        let first = match (lone_count(record), count_in_header(record)) {
            _ if table.header.is_some() => FirstLine::Square,
            (Some(count), _) => FirstLine::Count(count),
            (_, Some(count)) => FirstLine::Doubtful(count),
            (None, None) => FirstLine::Square,
        };
        Ok(Self { table, board: board.clone(), kind, origin, first })
    }

    /// Passes each item to `take`, with the number of items so far. A square off the board is passed as an error.
    pub fn read(&mut self, mut take: impl FnMut(Result<Item>, usize) -> Result<()>) -> Result<()> {
        let first_line = self.table.current().line;
        let first_text = quoted(trim(self.table.current().text));
        let has_count = matches!(self.first, FirstLine::Count(_));
        self.table.expects_header = has_count;
        self.table.is_put_back = !has_count;

        let mut shape = Unnamed::default();
        let mut rows = 0;
        let mut items = 0;
        // An error in a doubtful first line is reported only if that line turns out not to be a header.
        let mut deferred = Ok(());
        while self.table.advance()? {
            let line = self.table.current().line;
            let outcome = self.read_row(&mut shape, |item| {
                items += 1;
                if items > self.kind.limit {
                    return Err(format!("the list is too long; the limit is {}", self.kind.shown_limit).into());
                }
                take(item.map_err(|cause| Error::at(line, cause)), items)
            });
            let outcome = outcome.map_err(|cause| cause.at_line_if_unknown(line));
            if rows == 0 && matches!(self.first, FirstLine::Doubtful(_)) {
                deferred = outcome;
            } else if outcome.is_err() {
                return deferred.and(outcome);
            }
            rows += 1;
        }

        let cause = match &self.first {
            FirstLine::Count(count) if !count.equals(items as u64) => {
                format!("this line announces {}, but the list has {items}", counted(abridged(count), "square"))
            }
            FirstLine::Doubtful(count) if count.equals(rows - 1) => format!(
                "{first_text} looks like a judge's header (the board's size, then the number of lines that follow); \
                 leave out the board to read it that way, or write a square as ROW:COLUMN"
            ),
            _ => return deferred,
        };
        Err(Error::at(first_line, cause))
    }

    fn read_row(&self, shape: &mut Unnamed, mut take: impl FnMut(Result<Item>) -> Result<()>) -> Result<()> {
        let Self { origin, board, .. } = self;
        let read_name = |name| (self.kind.read_name)(*origin, name, board);
        let record = self.table.current();
        if let Some(header) = &self.table.header {
            let cells = header.cells(record)?;
            let in_column = if cells.pieces.is_empty() { None } else { Some(letter(cells.pieces)?) };
            let item = match cells.place {
                Place::Together(name) => read_name(name),
                Place::Apart(row, column) => square(row, column, *origin, board).map(|square| (square, None)),
            };
            return take(item.map(|(square, in_name)| (square, in_column.or(in_name))));
        }
        let record = record.without_comment();
        match names(record) {
            Some(mut names) => names.try_for_each(|name| take(read_name(name))),
            None => take(pair(record, shape, *origin, board).map(|square| (square, None))),
        }
    }
}

/// Reads one or two sides, and then the number of squares.
fn judges_header(record: Record) -> Result<(Board, Natural)> {
    let Values { first, count } = Unnamed::default().values(record)?;
    let (rows, columns, squares) = match first[..count.min(first.len())] {
        [side, squares] if names(record).is_none() => (side, side, squares),
        [rows, columns, squares] if names(record).is_none() => (rows, columns, squares),
        _ => {
            let remedy = "give the board, or start with one or two sides and the number of squares";
            return Err(format!("{} gives no size; {remedy}", quoted(trim(record.text))).into());
        }
    };
    let board = Board::new(number::side("rows", rows)?, number::side("columns", columns)?)?;
    Ok((board, number::count("number of squares", squares)?))
}

/// The names on a line, if it starts with one. No name holds a comma or a space, so a line may mix its separators.
fn names(record: Record<'_>) -> Option<impl Iterator<Item = &str>> {
    let cells = record.separator().split(record.text).filter(|cell| !cell.is_empty());
    let first = cells.clone().next()?;
    if !first.starts_with(char::is_alphabetic) && !first.contains(':') {
        return None;
    }
    Some(cells.flat_map(|cell| cell.split(',')).flat_map(|part| Separator::Spaces.split(part)))
}

/// Reads a line that holds a row and a column.
fn pair(record: Record, shape: &mut Unnamed, origin: Origin, board: &Board) -> Result<Square> {
    let Values { first: [row, column, ..], count: 2 } = shape.values(record)? else {
        let remedy = "write a name such as a1, or one row and one column on each line";
        return Err(format!("{} is not a square; {remedy}", quoted(trim(record.text))).into());
    };
    square(row, column, origin, board)
}

fn square(row: &str, column: &str, origin: Origin, board: &Board) -> Result<Square> {
    let is_negative = |cell: &str| cell.strip_prefix('-').is_some_and(number::is_digits);
    if let Some(negative) = [row, column].into_iter().find(|cell| is_negative(cell)) {
        let cause = format!("{} is off the board; rows and columns count from {}", quoted(negative), origin.number());
        return Err(Error::new(Cause::OffBoard, cause));
    }
    origin.square_at(number::count("row", row)?, number::count("column", column)?, board)
}
