//! What one line of a batch says.

use std::borrow::Cow;

use knights::{Natural, internal::quoted};

use super::Entry;
use crate::{
    error::{Error, Result},
    number::{self, TIMES, is_zero},
    table::{Place, Unnamed, Values},
    text::{Record, Separator, trim},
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

/// Reads the commonest lines, such as `8`, `8x8` or `8 8 3`, several times faster than `unnamed`, and to the
/// same effect. It leaves to `unnamed` whatever would change `shape`, or need an error or a remark.
pub fn plain(record: Record, shape: &Unnamed, noted_comma: bool) -> Option<Line> {
    let (mut values, mut last, mut mark) = ([0u64; 3], 0, None);
    for byte in record.text.bytes() {
        let value = values.get_mut(last)?;
        match byte {
            b'0' if *value == 0 => return None,
            b'0'..=b'9' => *value = value.checked_mul(10)?.checked_add(u64::from(byte - b'0'))?,
            _ if *value > 0 && *mark.get_or_insert(byte) == byte => last += 1,
            _ => return None,
        }
    }
    let is_plain = match mark {
        None => shape.expects(None),
        Some(b'x') => last == 1,
        Some(b' ') => shape.expects(Some(Separator::Spaces)),
        Some(b',') if !noted_comma && values[1..].iter().any(|value| (100..1000).contains(value)) => false,
        Some(mark) => shape.expects(Some(Separator::Mark(mark))),
    };
    if !is_plain || *values.get(last)? == 0 {
        return None;
    }
    let [rows, columns, pieces] = values;
    let number = (pieces > 0).then(|| pieces.into());
    Some(match last {
        0 => Line::Lone(rows.into()),
        _ => Line::Board(Entry { line: record.line, rows: rows.into(), columns: columns.into(), number }),
    })
}
