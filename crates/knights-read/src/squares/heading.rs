//! The line of numbers that may stand above a list of squares.

use knights::{
    Board, Natural,
    internal::{abridged, counted, quoted},
};

use crate::{
    error::{Error, Result},
    number,
    table::unnamed::{Unnamed, Values, lone_count},
    text::{fields::trim, records::Record},
};

/// How many squares a line says will follow.
pub struct Announced {
    pub line: u64,
    pub shown: String,
    pub count: Natural,
}

impl Announced {
    /// A lone number, as at the top of a contestant's output.
    pub fn alone(record: Record) -> Option<Self> {
        Some(Self::new(record, lone_count(record)?))
    }

    fn new(record: Record, count: Natural) -> Self {
        Self { line: record.line, shown: quoted(trim(record.text)), count }
    }

    pub fn agree_with(&self, squares: usize) -> Result<()> {
        if self.count.equals(squares as u64) {
            return Ok(());
        }
        let announced = counted(abridged(&self.count), "square");
        Err(Error::at(self.line, format!("this announces {announced}, but the list has {squares}")))
    }
}

/// One or two sides, and then the number of squares.
pub struct JudgesHeader {
    pub board: Board,
    pub has_two_sides: bool,
    pub announced: Announced,
}

impl JudgesHeader {
    pub fn read(record: Record) -> Result<Self> {
        let Values { first, count, .. } = Unnamed::default().values(record)?;
        let starts_with_name = first[0].contains(|c: char| c.is_alphabetic() || c == ':');
        let (rows, columns, squares) = match first[..count.min(first.len())] {
            [side, squares] if !starts_with_name => (side, side, squares),
            [rows, columns, squares] if !starts_with_name => (rows, columns, squares),
            _ => {
                return Err(Error::invalid(format!(
                    "{} gives no size; give the board, or start with one or two sides and the number of squares",
                    quoted(trim(record.text))
                )));
            }
        };
        let board = Board::new(number::side("rows", rows)?, number::side("columns", columns)?)?;
        let squares = number::count("number of squares", squares)?;
        Ok(Self { board, has_two_sides: count == 3, announced: Announced::new(record, squares) })
    }

    /// The header that a record would be for `board`.
    pub fn of(record: Record, board: &Board) -> Option<Self> {
        let header = Self::read(record).ok()?;
        let has_its_size = header.board.rows() == board.rows() && header.board.columns() == board.columns();
        if has_its_size { Some(header) } else { None }
    }
}
