//! A heat map as aligned text or as CSV.

use std::io::{self, Write};

use knights::{
    Error, Heatmap, Natural,
    internal::{Field, message},
};

use crate::sink::{Sink, Writer};

/// A line for each row, with its numbers aligned under those above.
pub fn text(heatmap: &Heatmap, sink: &impl Sink) -> io::Result<()> {
    let width = heatmap.rows().flatten().max().map_or(0, |most| most.to_string().len());
    write_rows(heatmap, ' ', width, sink)
}

/// A record for each row, with no header, so that a spreadsheet shows the board.
pub fn csv(heatmap: &Heatmap, sink: &impl Sink) -> io::Result<()> {
    write_rows(heatmap, ',', 0, sink)
}

fn write_rows(heatmap: &Heatmap, separator: char, width: usize, sink: &impl Sink) -> io::Result<()> {
    let mut writer = Writer(sink);
    for row in heatmap.rows() {
        for (column, count) in row.iter().enumerate() {
            let count = count.to_string();
            let padding = " ".repeat(width.saturating_sub(count.len()));
            let end = if column + 1 < row.len() { separator } else { '\n' };
            write!(writer, "{padding}{count}{end}")?;
        }
        sink.end_line()?;
    }
    Ok(())
}

/// `part / whole` for numbers of any size with `part` ≤ `whole`. The result is 0 if `whole` is 0.
pub fn share(part: &Natural, whole: &Natural) -> f64 {
    /// This many leading bytes exceed the precision of a float.
    const LEADING_BYTES: usize = 16;
    if whole.equals(0) {
        return 0.0;
    }
    if whole.to_f64().is_finite() {
        return part.to_f64() / whole.to_f64();
    }
    let dropped = whole.to_le_bytes().len() - LEADING_BYTES;
    let leading = |number: &Natural| Natural::from_le_bytes(number.to_le_bytes().get(dropped..).unwrap_or_default());
    leading(part).to_f64() / leading(whole).to_f64()
}

/// The error for a picture of a heat map under a modulus.
pub fn residues_refused() -> Error {
    Error::invalid(message!(
        "remainders cannot be shaded, because a larger remainder does not mean a larger count; leave out {}",
        Field::Modulus
    ))
}
