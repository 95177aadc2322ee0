//! What one line of a batch says.

use std::borrow::Cow;

use knights::{
    Natural,
    internal::{counted, quoted},
};

use crate::{
    batch::{entry::Entry, options::FieldNames},
    error::{Error, Result},
    number::{self, TIMES, is_zero},
    table::{
        header::Place,
        names::Role,
        unnamed::{Unnamed, Values},
    },
    text::{fields::trim, records::Record},
};

pub enum Line {
    Board(Entry),
    /// One number: a square's side, or at the top a count of cases.
    Lone(Natural),
    /// The `0 0` or `0 0 0` that closes a judge's input.
    Closing,
}

/// Reads a line that no header governs.
pub fn read(record: Record, values: &Values, fields: Option<&FieldNames>) -> Result<Line> {
    match fields {
        Some(fields) => by_name(record, values, &fields.roles),
        None => by_order(record, values),
    }
}

/// Reads such a line apart from those around it.
pub fn read_alone(record: Record, fields: Option<&FieldNames>) -> Result<Line> {
    read(record, &Unnamed::default().values(record)?, fields)
}

/// Whether a line holds nothing but zeros.
pub fn is_all_zeros(values: &Values) -> bool {
    values.first.iter().take(values.count).all(|value| is_zero(value))
}

fn by_name(record: Record, values: &Values, roles: &[Option<Role>]) -> Result<Line> {
    if values.count <= roles.len().max(2) && is_all_zeros(values) {
        return Ok(Line::Closing);
    }
    // A lone number could be a count of cases, so it cannot leave out the number of pieces.
    let omits_pieces = values.count > 1 && roles.get(values.count..) == Some(&[Some(Role::Pieces)]);
    if values.count != roles.len() && !omits_pieces {
        let shown = quoted(trim(record.text));
        let found = counted(values.count, "value");
        let remedy = if values.count == 1 { "; if it counts the cases, add --cases" } else { "" };
        return Err(Error::invalid(format!("{shown} has {found}, but --fields names {}{remedy}", roles.len())));
    }
    let cell = |role| roles.iter().position(|&found| found == Some(role)).map_or("", |at| values.first[at]);
    let place = if roles.contains(&Some(Role::Both)) {
        Place::Together(cell(Role::Both))
    } else {
        Place::Apart(cell(Role::Rows), cell(Role::Columns))
    };
    Entry::from_cells(record.line, place, cell(Role::Pieces)).map(Line::Board)
}

fn by_order(record: Record, values: &Values) -> Result<Line> {
    let [first, second, third, ..] = values.first;
    if values.count == 1 && first.len() > 1 && first.chars().all(|c| ".#*Xx".contains(c)) {
        let shown = quoted(trim(record.text));
        return Err(Error::invalid(format!(
            "{shown} looks like a row of a grid; use --grids for grids under their sizes"
        )));
    }
    if first.contains(TIMES) || second.starts_with(TIMES) {
        return with_times(record, values).map(Line::Board);
    }
    match values.count {
        0 | 1 if is_zero(first) => {
            Err(Error::invalid("side: zero is too small; if a lone 0 closes a list of sides, use --fields n"))
        }
        0 | 1 => Ok(Line::Lone(number::side("side", first)?)),
        2 | 3 if is_all_zeros(values) => Ok(Line::Closing),
        2 | 3 => Ok(Line::Board(Entry::from_cells(record.line, Place::Apart(first, second), third)?)),
        _ => Err(too_many(record)),
    }
}

/// Reads a line that starts with a size such as `8x8`.
fn with_times(record: Record, values: &Values) -> Result<Entry> {
    // The spaces of `8 x 8` and `8x 8` have split the size into several values.
    let times_at = if values.first[0].contains(TIMES) { 0 } else { 1 };
    let size_ends = if values.first[times_at].ends_with(TIMES) { times_at + 2 } else { times_at + 1 };
    if values.count > size_ends + 1 {
        return Err(too_many(record));
    }
    let size: Cow<str> =
        if size_ends == 1 { values.first[0].into() } else { values.first[..size_ends].concat().into() };
    Entry::from_cells(record.line, Place::Together(&size), values.first[size_ends])
}

fn too_many(record: Record) -> Error {
    Error::invalid(format!(
        "{} has too many values; write rows, columns and perhaps the number of pieces, or name them in a header or with --fields",
        quoted(trim(record.text))
    ))
}
