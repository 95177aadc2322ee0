//! The query for a heat map.

use dashu_int::UBig;

use super::query::Query;
use crate::geometry::grid::Cell;

/// Asks how many placements have a piece on each square. The query is for an exact number of pieces or for any number,
/// without symmetry, on at most 4096² squares.
#[derive(Clone)]
pub(crate) struct HeatmapQuery(pub Query);

/// The answer. It is exact, whatever the count's modulus.
#[derive(PartialEq, Eq)]
pub(crate) struct SquareCounts {
    /// For each square in reading order, the placements that add a piece there.
    pub by_square: Vec<UBig>,
    pub placements: UBig,
}

impl HeatmapQuery {
    /// The answer, from the placements that have each kind of piece on each square.
    pub fn counts_by_square(&self, by_cell: impl IntoIterator<Item = (Cell, UBig)>, placements: UBig) -> SquareCounts {
        let [rows, columns] = self.0.board().sides().map(|side| usize::try_from(side).expect("the area was checked"));
        let mut by_square = vec![UBig::ZERO; rows * columns];
        for ([row, column], uses) in by_cell {
            by_square[row as usize * columns + column as usize] += uses;
        }
        SquareCounts { by_square, placements }
    }
}
