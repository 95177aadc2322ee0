//! Reads one line of a batch that has no header.

use std::borrow::Cow;

use knights::internal::{counted, quoted};

use crate::{
    batch::{entry::Entry, options::BatchOptions},
    error::{Error, Result},
    number::{TIMES, is_zero},
    table::{
        header::{Cells, Header, Place},
        names::Role,
        unnamed::{Unnamed, Values},
    },
    text::{fields::trim, records::Record},
};

pub enum Line {
    Board(Entry),
    /// One number, read as the side of a square board.
    Lone(Entry),
    /// The zeros that close a judge's input.
    Closing,
}

pub fn read(record: Record, shape: &mut Unnamed, options: &BatchOptions) -> Result<Line> {
    let values = shape.values(record)?;
    let [first, second, third, ..] = values.first;
    let shown = || quoted(trim(record.text));
    let board = |place, pieces| Entry::from_cells(record.line, Cells { place, pieces, settings: Vec::new() });

    if is_closing(&values, options) {
        return Ok(Line::Closing);
    }
    // An extra row of the previous grid could also look like `00` or `01`.
    let is_padded = options.grids.is_some() && first.len() > 1 && first.starts_with('0');
    if is_padded
        || (!first.is_empty() && !second.contains(char::is_numeric) && first.chars().all(|mark| ".#*Xx".contains(mark)))
    {
        let remedy = if options.grids.is_some() { "each grid goes below its size, such as 2 4" } else { "use --grids" };
        return Err(format!("{} looks like a row of a grid; {remedy}", shown()).into());
    }
    if let Some(fields) = &options.fields {
        return by_name(record, &values, &fields.0).map(Line::Board);
    }
    if first.contains(TIMES) || second.starts_with(TIMES) {
        // The spaces of `8 x 8` and `8x 8` have split the size into several values.
        let times_at = usize::from(!first.contains(TIMES));
        let size_ends = if values.first[times_at].ends_with(TIMES) { times_at + 2 } else { times_at + 1 };
        if values.count > size_ends + 1 {
            return Err(too_many(record));
        }
        let size: Cow<str> = if size_ends == 1 { first.into() } else { values.first[..size_ends].concat().into() };
        let cells = Cells { place: Place::Together(&size), pieces: values.first[size_ends], settings: Vec::new() };
        return Entry::from_cells(record.line, cells).map(Line::Board);
    }
    match values.count {
        0 | 1 if is_zero(first) => Err("side: zero is too small; if a lone 0 ends the list, use --fields n".into()),
        0 | 1 => board(Place::Together(first), "").map(Line::Lone),
        2 | 3 => board(Place::Apart(first, second), third).map(Line::Board),
        _ => Err(too_many(record)),
    }
}

/// Whether the line is `0 0` or `0 0 0`. With `--fields` or `--grids` it may also be a lone `0`, or a zero for each
/// field.
fn is_closing(values: &Values, options: &BatchOptions) -> bool {
    let lengths = match &options.fields {
        Some(fields) => 1..=fields.0.roles.len().max(2),
        None if options.grids.is_some() => 1..=3,
        None => 2..=3,
    };
    lengths.contains(&values.count)
        && values.first[..values.count].iter().all(|value| is_zero(value))
        && !(options.grids.is_some() && values.first[0].starts_with("00"))
}

fn by_name(record: Record, values: &Values, fields: &Header) -> Result<Entry> {
    let roles = &fields.roles;
    // A lone number could be a count of cases, so it cannot leave out the number of pieces.
    let omits_pieces = values.count > 1 && roles.get(values.count..) == Some(&[Some(Role::Pieces)]);
    if values.count != roles.len() && !omits_pieces {
        let shown = quoted(trim(record.text));
        let found = counted(values.count, "value");
        let remedy = if values.count == 1 { "; if it counts the cases, add --cases" } else { "" };
        return Err(format!("{shown} has {found}, but --fields names {}{remedy}", roles.len()).into());
    }
    Entry::from_cells(record.line, fields.pick(values.first.into_iter())?)
}

fn too_many(record: Record) -> Error {
    Error::invalid(format!(
        "{} has too many values; write rows, columns and perhaps the number of pieces, or name the values in a header \
         or with --fields",
        quoted(trim(record.text))
    ))
}
