//! A line of numbers above a grid, which could give its size or the count of its pieces.

use knights::{
    Natural,
    internal::{abridged, counted, quoted},
};

use crate::{
    error::Error,
    number::{self, TIMES},
    table::unnamed::{Unnamed, Values},
    text::{fields::trim, records::Record},
};

pub struct Heading {
    pub line: u64,
    pub shown: String,
    rows: Natural,
    pub columns: Natural,
    /// The number, if there is only one.
    pub lone: Option<u64>,
}

impl Heading {
    pub fn of(record: Record) -> Option<Self> {
        let Values { first: [first, second, third, ..], count, .. } = Unnamed::default().values(record).ok()?;
        let (rows, columns) = match count {
            1 if first == "0" => Default::default(),
            // `010` is surely a row.
            _ if first.starts_with('0') => return None,
            1 => number::size(first).ok()?,
            2 => (number::side("rows", first).ok()?, number::side("columns", second).ok()?),
            3 if second.strip_prefix(TIMES) == Some("") => number::size(&[first, second, third].concat()).ok()?,
            _ => return None,
        };
        let lone = if count == 1 && !first.contains(TIMES) { rows.to_u64() } else { None };
        Some(Self { line: record.line, shown: quoted(trim(record.text)), rows, columns, lone })
    }

    pub fn is_size(&self, rows: u64, columns: usize) -> bool {
        self.rows.equals(rows) && self.columns.equals(columns as u64)
    }

    /// The error for a grid of another size.
    pub fn misfit(&self, rows: u64, columns: usize) -> Error {
        let size = format!("{}x{}", abridged(&self.rows), abridged(&self.columns));
        let drawn = format!("{} and {}", counted(rows, "row"), counted(columns, "column"));
        Error::at(self.line, format!("the size is {size}, but the grid has {drawn}"))
    }
}
