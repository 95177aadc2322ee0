//! The problems that the methods for line covers accept, and their Ferrers boards.

use std::{collections::BTreeMap, sync::Arc};

use crate::{
    base::sort::sort_by_key,
    constraint::rules::Rules,
    geometry::{
        grid::{Cell, Grid},
        lattice::Lattice,
    },
    plan::{optimum::OptimumQuery, query::Query},
    problem::{point_set::MAX_SQUARES, rule::Rule},
    work::cost::{self, Cost, NANOSECOND},
};

/// A covering rule and nothing else, for rooks on a flat rectangle or bishops on a flat square, with nothing blocked.
/// The pieces may be kept to one colour.
pub(crate) struct CoverProblem {
    lattice: Arc<Lattice>,
    pub rule: Rule,
}

/// Rows of ascending length, aligned on the left: the i-th squares of all rows form column i. Pieces move along
/// these rows and columns, which for bishops are the two directions of diagonal.
pub(crate) struct FerrersBoard {
    pub rows: Vec<Vec<Cell>>,
}

impl CoverProblem {
    pub fn of_count(query: &Query) -> Option<Self> {
        let ([lattice], None) = query.kinds_and_symmetry() else { return None };
        Self::new(lattice, query.rules()?)
    }

    pub fn of_optimum(query: &OptimumQuery) -> Option<Self> {
        if query.objective.weights.is_some() || query.pieces.is_some() {
            return None;
        }
        Self::new(&query.lattice, &query.rules)
    }

    fn new(lattice: &Arc<Lattice>, rules: &Rules) -> Option<Self> {
        // Every field is named, so that a new kind of constraint cannot be overlooked here.
        let Rules { rule, cover: None, per_row: None, per_column: None, regions: None, per_region: None, placed } =
            rules
        else {
            return None;
        };
        let has_nested_lines = lattice.piece.is("rook") || (lattice.piece.is("bishop") && lattice.is_square());
        let is_plain_board = lattice.is_flat() && lattice.is_unblocked() && lattice.area() <= MAX_SQUARES.into();
        if !(rule.is_covering() && placed.is_empty() && has_nested_lines && is_plain_board) {
            return None;
        }
        Some(Self { lattice: lattice.clone(), rule: *rule })
    }

    pub fn squares(&self) -> usize {
        usize::try_from(self.lattice.free_squares()).expect("the area was checked")
    }

    /// About the number of rows and of columns of each Ferrers board.
    pub fn size(&self) -> [f64; 2] {
        let [rows, columns] = self.lattice.sides().map(cost::approximate);
        let stride = if self.lattice.piece.is("rook") { self.lattice.period() as f64 } else { 1.0 };
        [rows.max(columns) / stride, rows.min(columns) / stride]
    }

    /// The cost of [`Self::boards`].
    pub fn boards_cost(&self) -> Cost {
        let squares = self.squares() as f64;
        Cost { seconds: 50.0 * squares * NANOSECOND, bytes: 32.0 * squares + 150.0 * self.size()[0] }
    }

    /// The free squares, as at most two boards that share no line.
    pub fn boards(&self) -> Vec<FerrersBoard> {
        let grid = Grid::new(&self.lattice).expect("the area was checked");
        let is_bishop = self.lattice.piece.is("bishop");
        // Rooks take the shorter lines as rows, because the number of states grows with the columns.
        let lines_through = |[row, column]: Cell| match (is_bishop, grid.sides[0] >= grid.sides[1]) {
            (true, _) => [row + column, row - column],
            (false, true) => [row, column],
            (false, false) => [column, row],
        };
        let mut lines: BTreeMap<i64, Vec<Cell>> = BTreeMap::new();
        for cell in grid.free_cells() {
            lines.entry(lines_through(cell)[0]).or_default().push(cell);
        }
        // For bishops, and for rooks on one colour, the even lines and the odd lines cross different columns.
        let parts = if is_bishop || self.lattice.parity.is_some() { 2 } else { 1 };
        let mut boards: BTreeMap<i64, Vec<Vec<Cell>>> = BTreeMap::new();
        for (line, mut cells) in lines {
            // The crossing diagonals get shorter with their distance from the main one.
            sort_by_key(&mut cells, |&cell| (lines_through(cell)[1].abs(), lines_through(cell)[1]));
            boards.entry(line % parts).or_default().push(cells);
        }
        boards.into_values().map(FerrersBoard::new).collect()
    }
}

impl FerrersBoard {
    fn new(mut rows: Vec<Vec<Cell>>) -> Self {
        sort_by_key(&mut rows, Vec::len);
        Self { rows }
    }

    pub fn columns(&self) -> usize {
        self.rows.last().map_or(0, Vec::len)
    }
}
