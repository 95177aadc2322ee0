//! A placement as a list of names, and in the forms that contest judges use.
//!
//! In the judges' forms, rows and columns are numbered from `origin`, starting at the top left.

use knights::{
    Error, Natural, Position,
    internal::{Field, abridged, message},
};

use crate::style::Style;

/// The names of the pieces' squares, on one line.
pub fn names(position: &Position, style: &Style) -> String {
    /// Enough for a square such as `j10`, and the space after it.
    const USUAL_BYTES: usize = 4;
    let mut line = String::with_capacity(USUAL_BYTES * position.pieces().len());
    for name in style.names(position) {
        if !line.is_empty() {
            line.push(' ');
        }
        line.push_str(&name);
    }
    line + "\n"
}

/// Renumbers a row or column so that the first is `origin` instead of 1.
pub fn from_origin(line: &Natural, origin: u64) -> Natural {
    (line + origin).checked_sub(&1.into()).expect("the library counts from 1")
}

/// The number of pieces, then a line `row column` for each.
pub fn pairs(position: &Position, origin: u64) -> String {
    let mut text = format!("{}\n", position.pieces().len());
    for (square, _) in position.pieces() {
        text += &format!("{} {}\n", from_origin(square.row(), origin), from_origin(square.column(), origin));
    }
    text
}

/// The column of each row's piece, on one line. A row without exactly one piece is an error.
pub fn permutation(position: &Position, origin: u64) -> Result<String, Error> {
    let unsuitable = |row: &Natural, pieces: &str| {
        let row = abridged(&from_origin(row, origin));
        Error::invalid(message!(
            "a permutation has exactly one piece in each row, but row {} has {}; give {}, or use the format pairs",
            row,
            pieces,
            Field::PerRow.set_to(1)
        ))
    };
    let mut columns = Vec::new();
    let mut next_row = Natural::from(1);
    for pieces in position.pieces().chunk_by(|(first, _), (second, _)| first.row() == second.row()) {
        let (square, _) = &pieces[0];
        if *square.row() != next_row {
            return Err(unsuitable(&next_row, "none"));
        }
        if pieces.len() > 1 {
            return Err(unsuitable(&next_row, &pieces.len().to_string()));
        }
        columns.push(from_origin(square.column(), origin).to_string());
        next_row = next_row + 1;
    }
    if next_row <= *position.board().rows() {
        return Err(unsuitable(&next_row, "none"));
    }
    Ok(columns.join(" ") + "\n")
}
