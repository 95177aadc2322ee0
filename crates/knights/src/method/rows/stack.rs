//! The stacks of waiting nodes, and the branch-free steps that advance a whole batch of nodes.
//!
//! A node is what some pieces leave open: a set of columns for each row that is still to come. It tries the columns of
//! its first row one by one, and takes each out of that set.

use super::{
    board::Attack,
    lanes::{Lanes, MAX_LANES},
};

/// How many nodes step together. Fewer leave the processor waiting; more overflow its first cache.
pub(super) const BATCH: usize = 128;
/// A stack with less than a batch can gain a batch, and a vector is read or written whole at the top.
pub(super) const CAPACITY: usize = 2 * BATCH + MAX_LANES;

/// Nodes with equally many rows to come. They are kept row by row, so that a vector loads one row of several nodes.
#[derive(Default)]
pub(super) struct Stack {
    rows: Vec<[u32; CAPACITY]>,
    pub len: usize,
}

/// What a node needs in order to be kept.
#[derive(Clone, Copy)]
pub(super) struct Requirements {
    /// This many of its rows may have no open column.
    pub spare_rows: u32,
    /// Whether it must keep every column that has no piece open in some row.
    pub every_column: bool,
}

impl Stack {
    /// Allocates the stack's memory, the first time that it is used.
    pub fn prepare(&mut self, rows: usize) {
        self.rows.resize(rows, [0; CAPACITY]);
    }

    pub fn push(&mut self, node: impl Iterator<Item = u32>) {
        for (row, open) in self.rows.iter_mut().zip(node) {
            row[self.len] = open;
        }
        self.len += 1;
    }

    /// Empties it, and returns the number of open squares in all its nodes.
    #[inline(always)]
    pub fn take_open_squares(&mut self) -> u32 {
        let mut squares = 0u32;
        for row in &self.rows {
            for open in &row[..self.len] {
                // There are fewer than 2²⁰, and a check for overflow would keep the loop from being vectorised.
                squares = squares.wrapping_add(open.count_ones());
            }
        }
        self.len = 0;
        squares
    }

    /// Each node of the top batch puts a piece on the lowest open column of its first row, and stays if that row has
    /// more. What the piece leaves of the later rows goes to `children`, which must hold less than a batch. `attacks`
    /// and `scratch` have an entry for each later row. Returns the number of pieces that were put down.
    #[inline(always)]
    pub fn place<L: Lanes>(
        &mut self,
        lanes: L,
        attacks: &[Attack],
        required: Requirements,
        children: &mut Self,
        scratch: &mut [L::Vector],
    ) -> usize {
        let (first_row, later_rows) = self.rows.split_first_mut().expect("a node has a row");
        let child_rows = &mut children.rows[..later_rows.len()];
        let scratch = &mut scratch[..later_rows.len()];
        let attacks = &attacks[..later_rows.len()];
        let zero = lanes.splat(0);
        let checked_columns = lanes.splat(if required.every_column { u32::MAX } else { 0 });

        // Lanes past the end have no open column, so they leave nothing on either stack.
        first_row[self.len..][..L::LANES].fill(0);
        let batch = self.len.saturating_sub(BATCH)..self.len;
        let mut parents_len = batch.start;
        let mut children_len = children.len;
        let mut pieces = 0;
        for at in batch.step_by(L::LANES) {
            let open = lanes.load(&first_row[at..]);
            let piece = lanes.without(open, lanes.subtract(open, lanes.splat(1)));
            let column = lanes.place_of_bit(piece);
            let columns_above = lanes.subtract(lanes.splat(u32::BITS - 1), column);
            let untried = lanes.without(open, piece);
            // The parents that stay are written no higher than they were read.
            let staying = lanes.all_but(lanes.is_empty(untried));
            lanes.store(&mut first_row[parents_len..], untried, staying);

            let mut empty_rows = zero;
            let mut open_before = untried;
            let mut open_after = piece;
            for ((row, attack), left) in later_rows.iter_mut().zip(attacks).zip(&mut *scratch) {
                let before = lanes.load(&row[at..]);
                lanes.store(&mut row[parents_len..], before, staying);
                let upwards = lanes.shift_up(lanes.splat(attack.from_lowest), column);
                let downwards = lanes.shift_down(lanes.splat(attack.from_highest), columns_above);
                *left = lanes.without(before, lanes.union(upwards, downwards));
                empty_rows = lanes.subtract(empty_rows, lanes.is_empty(*left));
                open_before = lanes.union(open_before, before);
                open_after = lanes.union(open_after, *left);
            }

            let has_no_piece = lanes.is_empty(piece);
            let lacks_rows = lanes.exceeds(empty_rows, lanes.splat(required.spare_rows));
            let lacks_column = lanes.without(checked_columns, lanes.is_empty(lanes.without(open_before, open_after)));
            let viable = lanes.all_but(lanes.union(has_no_piece, lanes.union(lacks_rows, lacks_column)));
            for (row, &left) in child_rows.iter_mut().zip(&*scratch) {
                lanes.store(&mut row[children_len..], left, viable);
            }
            parents_len += lanes.chosen(staying);
            children_len += lanes.chosen(viable);
            pieces += lanes.chosen(lanes.all_but(has_no_piece));
        }
        self.len = parents_len;
        children.len = children_len;
        pieces
    }

    /// The nodes from `first` on, which are at most a batch, leave their first row empty. Their later rows go to
    /// `children`, which must hold less than a batch.
    #[inline(always)]
    pub fn skip_row<L: Lanes>(&mut self, lanes: L, first: usize, required: Requirements, children: &mut Self) {
        let later_rows = &mut self.rows[1..];
        // Lanes past the end have only empty rows, and a node may never spare them all.
        for row in later_rows.iter_mut() {
            row[self.len..][..L::LANES].fill(0);
        }
        for at in (first..self.len).step_by(L::LANES) {
            let mut empty_rows = lanes.splat(0);
            for row in later_rows.iter() {
                empty_rows = lanes.subtract(empty_rows, lanes.is_empty(lanes.load(&row[at..])));
            }
            let viable = lanes.all_but(lanes.exceeds(empty_rows, lanes.splat(required.spare_rows)));
            for (row, child_row) in later_rows.iter().zip(&mut children.rows) {
                lanes.store(&mut child_row[children.len..], lanes.load(&row[at..]), viable);
            }
            children.len += lanes.chosen(viable);
        }
    }
}
