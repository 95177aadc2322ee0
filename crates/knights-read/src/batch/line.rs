//! What one line of a batch says.

use std::borrow::Cow;

use knights::{Natural, internal::quoted};

use super::Entry;
use crate::{
    error::{Error, Result},
    number::{self, TIMES, is_zero},
    table::{Place, Unnamed, Values},
    text::{Record, trim},
};

pub enum Line {
    Board(Entry),
    /// One number: a square's side, or at the top a count of cases.
    Lone(Natural),
    /// The `0 0` or `0 0 0` that closes a judge's input.
    Closing,
}

/// Reads cells whose meaning is known.
pub fn named(line: u64, place: Place, pieces: &str) -> Result<Entry> {
    let (rows, columns) = match place {
        Place::Apart(rows, columns) => (number::side("rows", rows)?, number::side("columns", columns)?),
        Place::Together(size) => number::size(size)?,
    };
    Ok(Entry { line, rows, columns, number: number::pieces(pieces)? })
}

/// Reads a line of a list with no header, and says whether a comma in it is doubtful.
pub fn unnamed(record: Record, shape: &mut Unnamed) -> Result<(Line, bool)> {
    let Values { first: values, count, doubtful_comma } = shape.values(record)?;
    let [first, second, third, _] = values;
    let line = if first.contains(TIMES) || second.starts_with(TIMES) {
        // The spaces of `8 x 8` and `8x 8` have split the size.
        let parts = 1 + usize::from(!first.contains(TIMES));
        let parts = parts + usize::from([first, second][parts - 1].ends_with(TIMES));
        if count > parts + 1 {
            return Err(too_many(record));
        }
        let size: Cow<str> = if parts == 1 { first.into() } else { values[..parts].concat().into() };
        Line::Board(named(record.line, Place::Together(&size), values[parts])?)
    } else if count > 3 {
        return Err(too_many(record));
    } else if count <= 1 {
        Line::Lone(number::side("side", first)?)
    } else if is_zero(first) && is_zero(second) && (third.is_empty() || is_zero(third)) {
        Line::Closing
    } else {
        Line::Board(named(record.line, Place::Apart(first, second), third)?)
    };
    Ok((line, doubtful_comma))
}

fn too_many(record: Record) -> Error {
    Error::invalid(format!(
        "{} has too many values; write rows, columns and perhaps the number of pieces, or add a header",
        quoted(trim(record.text))
    ))
}
