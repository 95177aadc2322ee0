//! A board as the search sees it: each row is a set of columns, and an attack is a pattern that slides along a row.

use std::ops::RangeInclusive;

use crate::{
    base::{bit_set::ones, sort::sort_by_key},
    geometry::{grid::Grid, lattice::Lattice},
};

/// A set of columns is one `u32`.
pub(super) const MAX_COLUMNS: usize = u32::BITS as usize;
/// The most rows that may have a free square. A node stores a set for each row, so this search would not be faster on
/// longer boards.
pub(super) const MAX_ROWS: usize = 64;
/// The method declines longer boards at once.
const MAX_SIDE: usize = 1 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Row {
    /// Its place on the board, from the top.
    pub index: u32,
    /// The columns where a piece may stand. Never empty.
    pub open: u32,
}

/// What a piece attacks in one other row. It is the same to the left and to the right, and the same from every column.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Attack {
    /// The attacked columns, for a piece in column 0.
    pub from_lowest: u32,
    /// The same for a piece in column 31.
    pub from_highest: u32,
}

impl Attack {
    /// The attacked columns, among which may be some that are off the board.
    pub fn from(self, column: u32) -> u32 {
        self.from_lowest << column | self.from_highest >> (u32::BITS - 1 - column)
    }
}

/// The board, the piece and how many are wanted.
#[derive(Clone, Debug)]
pub(super) struct RowBoard {
    pub columns: u32,
    /// Those with a free square, from the top down.
    pub rows: Vec<Row>,
    /// By the distance between two rows.
    attacks: Vec<Attack>,
    pub is_flat: bool,
    /// Whether the attacks stay as they are if every piece moves on by one column, from the last into the first.
    pub is_cyclic: bool,
    /// Placements of `fewest` to `most` pieces are counted. If `fewest` is the larger, there are none.
    pub fewest: usize,
    pub most: usize,
}

impl RowBoard {
    /// The lattice or its transpose, whichever has fewer rows. Returns `None` if it is too large, or a row can hold two
    /// pieces.
    pub fn new(lattice: &Lattice, pieces: RangeInclusive<usize>) -> Option<Self> {
        let is_too_long = lattice.sides().iter().any(|&side| *side > MAX_SIDE.into());
        if !lattice.piece.has_rook_ride() || !lattice.walls.is_empty() || is_too_long {
            return None;
        }
        // The orientation determines what a checkpoint's parts mean, so ties must always be broken in this way.
        let mut lattices = [lattice.clone(), lattice.transposed()];
        if lattice.axes[0].wraps && !lattice.is_square() {
            lattices.reverse();
        }
        let boards = lattices.iter().filter_map(|lattice| Self::as_it_lies(lattice, &pieces));
        boards.min_by_key(|board| board.rows.len())
    }

    fn as_it_lies(lattice: &Lattice, pieces: &RangeInclusive<usize>) -> Option<Self> {
        let grid = Grid::new(lattice)?;
        let [height, columns] = grid.sides.map(|side| side as usize);
        if !(1..=MAX_COLUMNS).contains(&columns) {
            return None;
        }
        let mut rows: Vec<Row> = (0..height as u32).map(|index| Row { index, open: 0 }).collect();
        for [row, column] in grid.free_cells() {
            rows[row as usize].open |= 1 << column;
        }
        rows.retain(|row| row.open != 0);
        if rows.len() > MAX_ROWS {
            return None;
        }
        // Where the columns wrap, a step of d to the right is also one of `columns − d` to the left. Both are among
        // the targets of the corner, so sliding the pattern needs no rotation.
        let mut attacks = vec![Attack::default(); height];
        for [distance, column] in grid.targets([0, 0]) {
            let attack = &mut attacks[distance as usize];
            attack.from_lowest |= 1 << column;
            attack.from_highest = attack.from_lowest.reverse_bits();
        }
        // On a square, joining either pair of edges joins the same lines of a queen.
        let joins_diagonals = lattice.axes[0].wraps && lattice.is_square() && lattice.piece.is("queen");
        Some(Self {
            columns: columns as u32,
            is_flat: lattice.is_flat(),
            is_cyclic: lattice.axes[1].wraps || joins_diagonals,
            fewest: *pieces.start(),
            most: rows.len().min(columns).min(*pieces.end()),
            rows,
            attacks,
        })
    }

    /// The number of rows, with or without a free square.
    pub fn height(&self) -> usize {
        self.attacks.len()
    }

    /// What a piece in one of these rows attacks in the other.
    pub fn attack(&self, one: Row, other: Row) -> Attack {
        self.attacks[one.index.abs_diff(other.index) as usize]
    }

    /// The open columns of the `others` after a piece is placed in this row and column. Rows with no open column are
    /// dropped.
    pub fn left_open(&self, row: Row, column: u32, others: &[Row]) -> Vec<Row> {
        let mut left = Vec::with_capacity(others.len());
        for &other in others {
            let open = other.open & !self.attack(row, other).from(column);
            if open != 0 {
                left.push(Row { open, ..other });
            }
        }
        left
    }

    /// Whether every row must hold a piece.
    pub fn fills_every_row(&self) -> bool {
        self.fewest == self.rows.len()
    }

    /// Whether each of its rows is free from edge to edge.
    pub fn has_whole_rows(&self) -> bool {
        self.rows.iter().all(|row| row.open.count_ones() == self.columns)
    }

    /// Whether swapping left and right leaves it as it is.
    pub fn is_mirrored(&self) -> bool {
        self.rows.iter().all(|row| row.open.reverse_bits() >> (u32::BITS - self.columns) == row.open)
    }

    /// The rows in the order of the search: from the middle outwards. A piece in the middle attacks the most, so this
    /// about halves the tree.
    pub fn in_search_order(&self, rows: &[Row]) -> Vec<Row> {
        let last = self.height() as u32 - 1;
        let mut rows = rows.to_vec();
        sort_by_key(&mut rows, |row| (2 * row.index).abs_diff(last));
        rows
    }
}

/// The placements that extend a few given pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Prefix {
    pub placed: usize,
    /// The rows that still have an open column, from the top down.
    pub rows: Vec<Row>,
    /// How many symmetric copies it stands for, itself included.
    pub copies: u32,
}

impl Prefix {
    /// Whether the rows that are left could bring its pieces to a number that is wanted.
    pub fn is_viable(&self, board: &RowBoard) -> bool {
        self.placed <= board.most && self.placed + self.rows.len() >= board.fewest
    }
}

/// The members of a set of columns, from the lowest.
pub(super) fn columns_in(set: u32) -> impl Iterator<Item = u32> {
    ones(set.into()).map(|column| column as u32)
}

/// The number of columns that are open in any of the rows.
pub(super) fn open_columns(rows: &[Row]) -> usize {
    rows.iter().fold(0, |columns, row| columns | row.open).count_ones() as usize
}
