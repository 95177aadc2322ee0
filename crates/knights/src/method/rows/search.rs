//! Counts the placements of one prefix.
//!
//! The usual recursion spends its time on branches that no processor can predict. Here the nodes of each [`StackLevel`]
//! wait on a stack, and step in batches. Going deeper as soon as a stack has a batch keeps the stacks small. A node is
//! dropped once too few of its rows or columns are open, and the last piece is counted, not placed.

use std::sync::{Mutex, PoisonError};

#[cfg(target_arch = "x86_64")]
use super::{avx2::Avx2, avx512::Avx512};
use super::{
    board::{Attack, MAX_ROWS, Prefix, Row, RowBoard, open_columns},
    lanes::{Lanes, Portable},
    stack::{BATCH, Requirements, Stack},
};
use crate::{
    base::error::Result,
    work::{cost::NANOSECOND, job::Instructions},
};

/// The work between two calls of the [`OnWork`].
const WATCH_SECONDS: f64 = 5e-3;

/// Receives the seconds of work since the last call, and may end the search with an error.
type OnWork<'a> = &'a mut dyn FnMut(f64) -> Result<()>;

/// The time with AVX2 to try one piece, with this many rows after its own. Without AVX2 it is about four times as long.
pub(super) fn piece_seconds(board: &RowBoard, later_rows: usize) -> f64 {
    /// Where rows may stay empty, nearly every child is kept, and is then passed on from row to row or counted.
    const SPARSE_FACTOR: f64 = 2.5;
    let seconds = (0.8 + 0.32 * later_rows as f64) * NANOSECOND;
    if board.fills_every_row() { seconds } else { SPARSE_FACTOR * seconds }
}

/// Empty stacks that are reused from prefix to prefix, because allocating them takes longer than searching a small
/// prefix.
#[derive(Default)]
pub(super) struct SpareStacks(Mutex<Vec<Vec<Stack>>>);

impl SpareStacks {
    fn take(&self, board: &RowBoard) -> Vec<Stack> {
        let levels = (board.rows.len() + 1) * board.most;
        let spare = self.0.lock().unwrap_or_else(PoisonError::into_inner).pop();
        spare.unwrap_or_else(|| (0..levels).map(|_| Stack::default()).collect())
    }

    fn give_back(&self, stacks: Vec<Stack>) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).push(stacks);
    }
}

/// The instructions that the search runs on.
#[derive(Clone, Copy)]
pub(super) enum Kernel {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
}

impl Kernel {
    /// The kernels that this processor can run, from the narrowest to the widest.
    pub fn available() -> impl Iterator<Item = Self> {
        let kernels = [
            Some(Self::Portable),
            #[cfg(target_arch = "x86_64")]
            Avx2::detect().map(Self::Avx2),
            #[cfg(target_arch = "x86_64")]
            Avx512::detect().map(Self::Avx512),
        ];
        kernels.into_iter().flatten()
    }

    pub fn widest(instructions: Instructions) -> Self {
        match instructions {
            Instructions::Vector => Self::available().last().unwrap_or(Self::Portable),
            Instructions::Portable => Self::Portable,
        }
    }
}

/// The placements of the prefix and its copies, for each number of pieces from the board's fewest to its most.
pub(super) fn count(
    board: &RowBoard,
    prefix: &Prefix,
    workspace: &SpareStacks,
    kernel: Kernel,
    watch: OnWork,
) -> Result<Vec<u128>> {
    match kernel {
        Kernel::Portable => count_with(Portable, board, prefix, workspace, watch),
        #[cfg(target_arch = "x86_64")]
        Kernel::Avx2(lanes) => count_with(lanes, board, prefix, workspace, watch),
        #[cfg(target_arch = "x86_64")]
        Kernel::Avx512(lanes) => count_with(lanes, board, prefix, workspace, watch),
    }
}

fn count_with<L: Lanes>(
    lanes: L,
    board: &RowBoard,
    prefix: &Prefix,
    workspace: &SpareStacks,
    watch: OnWork,
) -> Result<Vec<u128>> {
    let rows = board.in_search_order(&prefix.rows);
    let mut search = BatchSearch {
        lanes,
        board,
        attacks: attacks_on_later_rows(board, &rows),
        fills_every_column: prefix.placed + open_columns(&rows) <= board.fewest,
        stacks: workspace.take(board),
        scratch: [lanes.splat(0); MAX_ROWS],
        counts: vec![0; board.most + 1],
        unreported_seconds: 0.0,
        watch,
    };
    search.run(prefix.placed, &rows)?;
    workspace.give_back(search.stacks);
    Ok(search.counts[board.fewest..].iter().map(|count| count * u128::from(prefix.copies)).collect())
}

/// For each row, from the last to the first, what a piece in it attacks in those after it.
fn attacks_on_later_rows(board: &RowBoard, rows: &[Row]) -> Vec<Vec<Attack>> {
    let from_row = |place: usize| rows[place + 1..].iter().map(|&later| board.attack(rows[place], later)).collect();
    (0..rows.len()).rev().map(from_row).collect()
}

/// The depth in the search that all nodes of one stack share.
#[derive(Clone, Copy)]
struct StackLevel {
    /// The rows that are still to come: at least one.
    rows: usize,
    /// The pieces so far: fewer than the board's most.
    placed: usize,
}

struct BatchSearch<'a, 'w, L: Lanes> {
    lanes: L,
    board: &'a RowBoard,
    /// By the number of later rows.
    attacks: Vec<Vec<Attack>>,
    fills_every_column: bool,
    stacks: Vec<Stack>,
    scratch: [L::Vector; MAX_ROWS],
    /// By the number of pieces; below the board's fewest they are incomplete. A step adds less than 2²⁰, so none
    /// overflows.
    counts: Vec<u128>,
    unreported_seconds: f64,
    watch: OnWork<'w>,
}

impl<L: Lanes> BatchSearch<'_, '_, L> {
    fn run(&mut self, placed: usize, rows: &[Row]) -> Result<()> {
        self.counts[placed] = 1;
        if rows.is_empty() || placed == self.board.most {
            return Ok(());
        }
        let root = StackLevel { rows: rows.len(), placed };
        let index = self.prepared(root);
        self.stacks[index].push(rows.iter().map(|row| row.open));
        self.take_in(root, 0)?;
        // Once the levels above are done no more nodes can arrive, and a level must step with less than a batch.
        for rows in (1..=root.rows).rev() {
            for placed in root.placed..self.board.most {
                let level = StackLevel { rows, placed };
                while self.stacks[self.index(level)].len > 0 {
                    self.place(level)?;
                }
            }
        }
        (self.watch)(self.unreported_seconds)
    }

    fn index(&self, level: StackLevel) -> usize {
        level.rows * self.board.most + level.placed
    }

    /// The index of a level's stack, which is then ready for nodes.
    fn prepared(&mut self, level: StackLevel) -> usize {
        let index = self.index(level);
        self.stacks[index].prepare(level.rows);
        index
    }

    /// Whether its nodes can take only one piece more.
    fn is_last(&self, level: StackLevel) -> bool {
        level.rows == 1 || level.placed + 1 == self.board.most
    }

    /// Returns `None` if the level has too few rows for the pieces that must still come. A node is useful only if it
    /// can take at least one more piece.
    fn requirements(&self, level: StackLevel) -> Option<Requirements> {
        let pieces = self.board.fewest.saturating_sub(level.placed).max(1);
        let spare_rows = level.rows.checked_sub(pieces)? as u32;
        Some(Requirements { spare_rows, every_column: self.fills_every_column })
    }

    /// Processes the nodes that have just been pushed onto a level, from index `first` on, until no stack holds a full
    /// batch.
    fn take_in(&mut self, level: StackLevel, first: usize) -> Result<()> {
        let index = self.index(level);
        if self.stacks[index].len == first {
            return Ok(());
        }
        if self.is_last(level) {
            let stack = &mut self.stacks[index];
            let squares = self.lanes.run(
                #[inline(always)]
                || stack.take_open_squares(),
            );
            self.counts[level.placed + 1] += u128::from(squares);
            return Ok(());
        }
        self.skip_row(level, first)?;
        while self.stacks[index].len >= BATCH {
            self.place(level)?;
        }
        Ok(())
    }

    /// Searches on from the nodes at index `first` and later with their first row left empty, if they can spare a row.
    fn skip_row(&mut self, level: StackLevel, first: usize) -> Result<()> {
        let next = StackLevel { rows: level.rows - 1, ..level };
        let Some(required) = self.requirements(next) else { return Ok(()) };
        let indices = [self.index(level), self.prepared(next)];
        let [parents, children] = self.stacks.get_disjoint_mut(indices).expect("each level has its own stack");
        let first_child = children.len;
        let lanes = self.lanes;
        lanes.run(
            #[inline(always)]
            || parents.skip_row(lanes, first, required, children),
        );
        self.take_in(next, first_child)
    }

    /// Places one more piece in each node of a level's top batch.
    fn place(&mut self, level: StackLevel) -> Result<()> {
        let next = StackLevel { rows: level.rows - 1, placed: level.placed + 1 };
        let required = self.requirements(next).expect("a piece uses up no spare row");
        let indices = [self.index(level), self.prepared(next)];
        let [parents, children] = self.stacks.get_disjoint_mut(indices).expect("each level has its own stack");
        let first_child = children.len;
        let lanes = self.lanes;
        let pieces = lanes.run(
            #[inline(always)]
            || parents.place(lanes, &self.attacks[next.rows], required, children, &mut self.scratch),
        );
        self.counts[next.placed] += pieces as u128;
        self.unreported_seconds += pieces as f64 * piece_seconds(self.board, next.rows);
        if self.unreported_seconds > WATCH_SECONDS {
            (self.watch)(std::mem::take(&mut self.unreported_seconds))?;
        }
        self.take_in(next, first_child)
    }
}
