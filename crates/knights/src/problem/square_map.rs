//! A value for each square of a board.

use std::sync::Arc;

use super::{board::Board, point_set::MAX_SQUARES, square::Square};
use crate::base::{
    error::{Error, Result},
    field::Field,
    natural::Natural,
    parse::abridged,
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SquareMap<T> {
    columns: usize,
    /// In reading order.
    values: Arc<[T]>,
}

impl<T> SquareMap<T> {
    /// Takes rows of equal length. `field` is the option that an error names.
    pub fn new(field: Field, rows: impl IntoIterator<Item = impl IntoIterator<Item = T>>) -> Result<Self> {
        let mut values = Vec::new();
        let mut columns = 0;
        for (index, row) in rows.into_iter().enumerate() {
            let before = values.len();
            values.extend(row.into_iter().take(MAX_SQUARES + 1 - before));
            if values.len() > MAX_SQUARES {
                return Err(
                    Error::invalid(format!("there are more than {MAX_SQUARES} squares (4096x4096)")).about(field)
                );
            }
            let length = values.len() - before;
            if index == 0 {
                columns = length;
            } else if length != columns {
                let row = index + 1;
                return Err(
                    Error::invalid(format!("row {row} has {length} squares, but row 1 has {columns}")).about(field)
                );
            }
        }
        if values.is_empty() {
            return Err(Error::invalid("there are no squares").about(field));
        }
        Ok(Self { columns, values: values.into() })
    }

    pub fn rows(&self) -> usize {
        self.values.len() / self.columns
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    /// In reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The value on a square, or `None` if it is off the board.
    pub fn get(&self, square: &Square) -> Option<&T> {
        let row = square.row().to_usize()?.checked_sub(1)?;
        let column = square.column().to_usize()?.checked_sub(1)?;
        self.values.chunks(self.columns).nth(row)?.get(column)
    }

    /// Checks that the board has the same size. `field` is the option that an error names.
    pub fn check_size(&self, field: Field, board: &Board) -> Result<()> {
        if *board.rows() == Natural::from_usize(self.rows()) && *board.columns() == Natural::from_usize(self.columns) {
            return Ok(());
        }
        Err(Error::invalid(format!(
            "the grid is {}x{}, but the board is {}x{}",
            self.rows(),
            self.columns,
            abridged(board.rows()),
            abridged(board.columns())
        ))
        .about(field))
    }
}
