//! The squares that are drawn: the whole board, or its top left corner, where listed placements begin.

use knights::{Board, Natural, Square};
use knights_write::style::{file_name, square_name};

/// The longest side that is drawn whole.
const WHOLE: u64 = 20;

/// How much of a longer side is drawn.
const CORNER: u64 = 12;

pub struct Window<'a> {
    pub board: &'a Board,
    pub rows: u64,
    pub columns: u64,
}

impl<'a> Window<'a> {
    pub fn new(board: &'a Board) -> Self {
        let drawn = |side: &Natural| side.to_u64().filter(|&side| side <= WHOLE).unwrap_or(CORNER);
        Self { board, rows: drawn(board.rows()), columns: drawn(board.columns()) }
    }

    /// A square's name: `a1` if the bottom row is drawn. Otherwise ranks can be very long, so it is `ROW:COLUMN`.
    pub fn name(&self, square: &Square) -> String {
        if self.has_all_rows() { square_name(self.board, square) } else { square.to_string() }
    }

    /// The blocked squares, as the page's field lists them.
    pub fn blocked_field(&self) -> String {
        Vec::from_iter(self.board.blocked().map(|square| self.name(&square))).join(",")
    }

    /// A square's index among the [drawn ones](Self::squares), if it is one of them.
    pub fn place(&self, square: &Square) -> Option<u64> {
        let row = square.row().to_u64()?;
        let column = square.column().to_u64()?;
        if row > self.rows || column > self.columns {
            return None;
        }
        Some((row - 1) * self.columns + column - 1)
    }

    /// In reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        (1..=self.rows).flat_map(|row| (1..=self.columns).map(move |column| Square::new(row, column)))
    }

    pub fn has_all_rows(&self) -> bool {
        self.board.rows().equals(self.rows)
    }

    pub fn has_all_columns(&self) -> bool {
        self.board.columns().equals(self.columns)
    }

    /// The label of a drawn row: its rank, or its number from the top.
    pub fn row_label(&self, row: u64) -> String {
        let number = if self.has_all_rows() { self.rows + 1 - row } else { row };
        number.to_string()
    }

    /// The label of a drawn column: its file, or its number.
    pub fn column_label(&self, column: u64) -> String {
        if self.has_all_rows() { file_name(self.board, column) } else { column.to_string() }
    }
}
