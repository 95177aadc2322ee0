//! Splits a count by its search prefixes, and leaves out those that are images of others.
//!
//! A checkpoint numbers its parts by this list, so the list for a board must never change.

use std::cmp::Ordering;

use super::{
    board::{Prefix, RowBoard, columns_in},
    rim::Rim,
};

/// Prefixes are split by a further piece until there are this many: enough to share out, and to show progress by.
const ENOUGH_PREFIXES: usize = 500;
/// The number of prefixes that is enough where rows may stay empty. One more piece then makes hundreds of prefixes out
/// of each.
const ENOUGH_SPARSE_PREFIXES: usize = 50;
/// A prefix with no more rows than this takes a millisecond or so, and is not split.
const FEW_ROWS: usize = 5;

impl Prefix {
    fn is_large(&self, board: &RowBoard) -> bool {
        self.rows.len() > FEW_ROWS && self.placed < board.most
    }

    /// Splits it by the topmost of the pieces to come. A piece in a column stands for `copies(column)` prefixes.
    fn by_next_piece(&self, board: &RowBoard, copies: impl Fn(u32) -> u32) -> Vec<Self> {
        let mut prefixes = Vec::new();
        for (place, &row) in self.rows.iter().enumerate() {
            for column in columns_in(row.open).filter(|&column| copies(column) > 0) {
                let rows = board.left_open(row, column, &self.rows[place + 1..]);
                prefixes.push(Self { placed: self.placed + 1, rows, copies: self.copies * copies(column) });
            }
        }
        let no_further_piece = Self { rows: Vec::new(), ..*self };
        prefixes.push(no_further_piece);
        prefixes.retain(|prefix| prefix.is_viable(board));
        prefixes
    }
}

/// The board's counts are the sums of the prefixes' counts. The list may be empty.
pub(super) fn split(board: &RowBoard) -> Vec<Prefix> {
    let mut prefixes = if Rim::suits(board) { by_rim(board) } else { by_first_piece(board) };
    while needs_more(board, &prefixes) {
        let mut finer = Vec::new();
        for prefix in prefixes {
            if prefix.is_large(board) {
                finer.extend(prefix.by_next_piece(board, |_| 1));
            } else {
                finer.push(prefix);
            }
        }
        prefixes = finer;
    }
    prefixes
}

fn needs_more(board: &RowBoard, prefixes: &[Prefix]) -> bool {
    let large = prefixes.iter().filter(|prefix| prefix.is_large(board)).count();
    if board.fills_every_row() {
        large == prefixes.len() && (1..ENOUGH_PREFIXES).contains(&large)
    } else {
        (1..ENOUGH_SPARSE_PREFIXES).contains(&large) && prefixes.len() < ENOUGH_PREFIXES
    }
}

fn by_rim(board: &RowBoard) -> Vec<Prefix> {
    let mut prefixes = Vec::new();
    for rim in Rim::all(board.columns) {
        let class = rim.class(board.columns);
        if rim == class.searched
            && let Some(inside) = rim.inside(board)
        {
            prefixes.push(Prefix { copies: class.size, ..inside });
        }
    }
    prefixes
}

/// One prefix for each square of the topmost piece, up to the symmetries that keep every row in its place.
pub(super) fn by_first_piece(board: &RowBoard) -> Vec<Prefix> {
    if board.fewest > board.most {
        return Vec::new();
    }
    let whole = Prefix { placed: 0, rows: board.rows.clone(), copies: 1 };
    let columns = board.columns;
    if board.is_cyclic && board.has_whole_rows() {
        whole.by_next_piece(board, |column| if column == 0 { columns } else { 0 })
    } else if board.is_mirrored() {
        whole.by_next_piece(board, |column| match column.cmp(&(columns - 1 - column)) {
            Ordering::Less => 2,
            Ordering::Equal => 1,
            Ordering::Greater => 0,
        })
    } else {
        whole.by_next_piece(board, |_| 1)
    }
}
