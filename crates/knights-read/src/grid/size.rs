//! The line of numbers that may stand above a grid.

use knights::{
    Natural,
    internal::{abridged, counted, quoted},
};

use super::{Content, row};
use crate::{
    error::{Error, Result},
    number::{self, TIMES, is_digits},
    text::{fields::trim, records::Record},
};

/// Whether the first line of a grid is its size, or the number of pieces that `max --show` prints. If it is neither,
/// it must fit as the first row.
pub fn is_heading<'a>(
    first: Record,
    below: impl Iterator<Item = Record<'a>> + Clone,
    content: Content,
) -> Result<bool> {
    let Some((rows, columns)) = sides(first) else { return Ok(false) };
    let height = below.clone().count() as u64;
    let width = below.clone().next().map_or(0, |second| row::width(second, content));
    let fits_as_row = could_be_row(first, content) && (height == 0 || row::width(first, content) == width);

    if let Content::Drawing(legend) = content
        && row::fields(first).count() == 1
        && height > 0
        && !below.clone().any(|record| record.has_digit())
    {
        let pieces = below.clone().flat_map(|record| record.text.chars()).filter(|&mark| legend.is_piece(mark)).count();
        if !first.text.contains(TIMES) && rows.equals(pieces as u64) && (pieces > 0 || !fits_as_row) {
            return Ok(true);
        }
    }

    let is_size = height > 0 && rows.equals(height) && columns.equals(width as u64);
    let shown = quoted(trim(first.text));
    let cause = match (is_size, fits_as_row) {
        (false, true) => return Ok(false),
        (true, false) => return Ok(true),
        (true, true) if first.text.contains(TIMES) => return Ok(true),
        (true, true) => {
            format!("{shown} could be the size or the first row; put the size above the rows as ROWSxCOLUMNS")
        }
        // If the rows have different lengths, the error about that is more useful.
        (false, false)
            if could_be_row(first, content) && below.clone().any(|row| row::width(row, content) != width) =>
        {
            return Ok(false);
        }
        (false, false) => format!(
            "{shown} gives the size {}x{}, but the grid below it has {} and {}",
            abridged(&rows),
            abridged(&columns),
            counted(height, "row"),
            counted(width, "column")
        ),
    };
    Err(Error::at(first.line, cause))
}

/// The rows and columns in a line such as `8`, `2 3` or `2x3`. Only a lone `0` may start with a zero.
pub fn sides(record: Record) -> Option<(Natural, Natural)> {
    let values: Vec<&str> = row::fields(record).take(4).collect();
    match values[..] {
        ["0"] => Some(Default::default()),
        [first, ..] if first.starts_with('0') => None,
        [size] => number::size(size).ok(),
        [rows, columns] => Some((number::side("rows", rows).ok()?, number::side("columns", columns).ok()?)),
        [_, times, _] if times.strip_prefix(TIMES) == Some("") => number::size(&values.concat()).ok(),
        _ => None,
    }
}

/// Whether a line of numbers could be a row. A drawing has no digit above 1, unless `free` names it, or `free` is given
/// and the digits have no separators.
fn could_be_row(numbers: Record, content: Content) -> bool {
    let Content::Drawing(legend) = content else { return true };
    let is_packed = legend.free.is_some() && trim(numbers.text).len() > 1 && is_digits(trim(numbers.text));
    is_packed || numbers.text.chars().all(|mark| !matches!(mark, '2'..='9') || legend.is_named_free(mark))
}
