//! One board of a batch, and the cells that give it.

use std::fmt;

use knights::{Natural, Number, internal::Field};

use crate::{
    diagram::Diagram,
    error::Result,
    number::{self, TIMES, digits},
    options::value::Amount,
    table::header::{Cells, Place},
    text::fields::trim,
};

/// One board of a batch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The number of its line, from 1.
    pub line: u64,
    /// The number of rows. It may be 0, but not if the columns are 0 too.
    pub rows: Side,
    /// The number of columns. It may be 0, but not if the rows are 0 too.
    pub columns: Side,
    /// The number of pieces, if the line gives one.
    pub number: Option<Amount>,
    /// The options that its columns name, with their values. They must agree with the options in use.
    pub settings: Vec<(Field, String)>,
    /// The drawing below the line, in a list of grids. A board with no squares has none.
    pub grid: Option<Box<Diagram>>,
}

/// A side of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Side {
    /// The side as a number.
    Number(Natural),
    /// A side of thousands of digits, with no leading zero. It stays in decimal, because converting it to binary can
    /// take longer than the count.
    Digits(Box<str>),
}

impl Side {
    fn read(subject: &str, cell: &str) -> Result<Self> {
        const KEPT_AS_DIGITS: std::ops::RangeInclusive<usize> = 2000..=100_000;
        if let Ok(small) = cell.parse::<u64>()
            && !cell.starts_with('+')
        {
            return Ok(small.into());
        }
        if KEPT_AS_DIGITS.contains(&cell.len()) && number::is_digits(cell) && !cell.starts_with('0') {
            return Ok(Self::Digits(cell.into()));
        }
        number::count(subject, cell).map(Self::Number)
    }

    /// The side as a `u64`, if it fits.
    #[inline]
    pub fn to_u64(&self) -> Option<u64> {
        if let Self::Number(number) = self { number.to_u64() } else { None }
    }

    /// The side as a number.
    pub fn to_natural(&self) -> Natural {
        match self {
            Self::Number(number) => number.clone(),
            Self::Digits(digits) => digits.parse().expect("they are digits"),
        }
    }
}

impl<N: Into<Natural>> From<N> for Side {
    #[inline]
    fn from(number: N) -> Self {
        Self::Number(number.into())
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Digits(digits) => f.write_str(digits),
        }
    }
}

impl Entry {
    #[inline]
    pub(crate) fn new(line: u64, rows: Side, columns: Side, number: Option<Amount>) -> Self {
        Self { line, rows, columns, number, settings: Vec::new(), grid: None }
    }

    /// Reads cells whose meaning is known.
    pub(crate) fn from_cells(line: u64, Cells { place, pieces, settings }: Cells) -> Result<Self> {
        let (rows, columns) = match place {
            Place::Apart(rows, columns) => sides(rows, columns)?,
            Place::Together(size) => match size.split_once(TIMES) {
                Some((rows, columns)) => sides(trim(rows), trim(columns))?,
                None => number::size(size).map(|(rows, columns)| (rows.into(), columns.into()))?,
            },
        };
        let number = match pieces {
            "" => None,
            "n" | "N" => Some(Amount::Side),
            _ => Some(Amount::Number(number_of_pieces(pieces)?)),
        };
        Ok(Self { line, rows, columns, number, settings, grid: None })
    }

    /// Whether a side is 0, so that the board has no squares.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.rows.to_u64() == Some(0) || self.columns.to_u64() == Some(0)
    }
}

fn sides(rows: &str, columns: &str) -> Result<(Side, Side)> {
    let sides = (Side::read("rows", rows)?, Side::read("columns", columns)?);
    if sides.0.to_u64() == Some(0) && sides.1.to_u64() == Some(0) {
        number::side("rows", rows)?;
    }
    Ok(sides)
}

fn number_of_pieces(cell: &str) -> Result<Number> {
    // The mistake is in the cell and not in the option, so the message must not be rendered with `-k`.
    digits("number of pieces", cell)?.parse().map_err(|error: knights::Error| error.to_string().into())
}
