//! Pieces that ride only as a rook does and leap no further than three rows, such as the empress.
//!
//! All that the later rows see of the pieces so far is the columns that they have taken, and the squares of the next
//! few rows that they leap to. Placements that agree on that are counted together, which takes 2ⁿ·n² states where a
//! search has n! nodes.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use dashu_int::UBig;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    board::{Row, RowBoard, columns_in},
    numbers_wanted,
};
use crate::{
    base::error::Result,
    plan::{
        method::{Method, Planning},
        offer::Plan,
        query::{Counts, Query},
        route::{MethodInfo, Shared},
    },
    work::{
        cost::{Cost, NANOSECOND},
        job::Job,
    },
};

pub(crate) struct ColumnSets;

static COLUMN_SETS: MethodInfo = MethodInfo {
    name: "column-sets",
    description: "a sweep over sets of columns",
    shares: &[Shared::Moves, Shared::RowAttacks],
    heading: "Go through the board row by row",
    account: "Each line holds at most one piece. All that matters about the pieces so far is which of the crossing \
              lines they have taken and where they can leap to, so placements that agree on that are counted together.",
};

/// A state looks this many rows ahead.
const MAX_REACH: usize = 3;
/// The time to take one state on by one piece.
const STEP_SECONDS: f64 = 35.0 * NANOSECOND;
/// The sets that a thread takes at a time.
const TASK_SETS: usize = 256;

/// For each of the next rows, the squares that are leapt to and would otherwise be open.
type LeaptTo = [u32; MAX_REACH];
type LeapWays = (LeaptTo, u128);
/// The placements on the rows so far: by the columns that they take, what they leap to and in how many ways.
type StatesByColumns = FxHashMap<u32, Vec<LeapWays>>;

impl Method for ColumnSets {
    fn info(&self) -> &'static MethodInfo {
        &COLUMN_SETS
    }

    fn count(&self, query: &Query, _: &mut Planning) -> Option<Plan<Counts>> {
        let board = RowBoard::new(query.one_kind()?, numbers_wanted(query)?)?;
        let reach = reach(&board);
        // Without leaps the sets alone are the states, and `LineSets` stores those in less memory.
        if !(1..=MAX_REACH).contains(&reach) || !counts_fit(&board) {
            return None;
        }
        let states = estimated_states(&board, reach);
        let steps = states.iter().sum::<f64>() * f64::from(board.columns) / 3.0;
        let most_states = states.iter().copied().fold(0.0, f64::max);
        let cost = Cost { seconds: steps * STEP_SECONDS, bytes: layer_bytes(2.0 * most_states) };
        let query = query.clone();
        Some(Plan::new(&COLUMN_SETS, cost, move |job| Ok(query.counts_from(sweep(&board, &states, job)?))))
    }
}

/// How many of the board's rows ahead a piece can attack outside its own column.
fn reach(board: &RowBoard) -> usize {
    let mut reach = 0;
    for (place, &row) in board.rows.iter().enumerate() {
        let is_leapt_to = |&later: &Row| board.attack(row, later).from_lowest != 1;
        if let Some(last) = board.rows[place + 1..].iter().rposition(is_leapt_to) {
            reach = reach.max(last + 1);
        }
    }
    reach
}

/// Whether all numbers of ways are below 2¹²⁸: each row is empty, or has a piece on one of its squares.
fn counts_fit(board: &RowBoard) -> bool {
    let choices = |row: &Row| u128::from(1 + row.open.count_ones());
    board.rows.iter().map(choices).try_fold(1, u128::checked_mul).is_some()
}

/// About how many states there are after each row.
fn estimated_states(board: &RowBoard, reach: usize) -> Vec<f64> {
    let columns = f64::from(board.columns);
    let mut states = vec![0.0; board.rows.len()];
    for (done, states) in (1..).zip(&mut states) {
        let fewest = board.fewest.saturating_sub(board.rows.len() - done);
        let mut sets = 1.0;
        for pieces in 0..=board.most.min(done) {
            if pieces >= fewest {
                // Different columns often leap to the same squares, or to taken ones.
                *states += sets * (1.0 + pieces as f64 / 2.0).powi(reach as i32);
            }
            sets *= (columns - pieces as f64) / (pieces + 1) as f64;
        }
    }
    states
}

fn layer_bytes(states: f64) -> f64 {
    /// This allows for the hash table and the allocator's overhead.
    const OVERHEAD: f64 = 1.25;
    OVERHEAD * states * size_of::<LeapWays>() as f64
}

/// The placements by their number. Below the board's fewest they are incomplete.
fn sweep(board: &RowBoard, estimated_states: &[f64], job: Job) -> Result<Vec<UBig>> {
    let all_states = estimated_states.iter().sum::<f64>().max(1.0);
    let mut layer = StatesByColumns::from_iter([(0, vec![(LeaptTo::default(), 1)])]);
    for (place, &row) in board.rows.iter().enumerate() {
        let step = RowStep { board, row, later: &board.rows[place + 1..], before: &layer };
        layer = step.run(job.part(estimated_states[place] / all_states))?;
    }
    let mut counts = vec![UBig::ZERO; board.most + 1];
    for (taken, states) in layer {
        counts[taken.count_ones() as usize] += states.iter().map(|(_, ways)| ways).sum::<u128>();
    }
    Ok(counts)
}

/// The step through one row. Each set of columns collects its own states, so they are merged in a table that stays in
/// the cache.
struct RowStep<'a> {
    board: &'a RowBoard,
    row: Row,
    later: &'a [Row],
    before: &'a StatesByColumns,
}

impl RowStep<'_> {
    fn run(&self, job: Job) -> Result<StatesByColumns> {
        let sets = self.sets_after();
        let states_held = AtomicUsize::new(self.before.values().map(Vec::len).sum());
        let gather_some = |some: &[u32]| {
            let mut merged = FxHashMap::default();
            let mut gathered = Vec::new();
            for &taken in some {
                self.gather(taken, &mut merged);
                states_held.fetch_add(merged.len(), Relaxed);
                gathered.push((taken, Vec::from_iter(merged.drain())));
            }
            job.charge(Cost::memory(layer_bytes(states_held.load(Relaxed) as f64)))?;
            job.advance(some.len() as f64 / sets.len() as f64)?;
            Ok(gathered)
        };
        let gathered = job.try_map(sets.chunks(TASK_SETS).collect(), gather_some)?;
        Ok(gathered.into_iter().flatten().filter(|(_, states)| !states.is_empty()).collect())
    }

    /// The sets of columns that may be taken after this row, in order, so that neighbours read the same states.
    fn sets_after(&self) -> Vec<u32> {
        let mut sets = FxHashSet::default();
        for &taken in self.before.keys() {
            let pieces = taken.count_ones() as usize;
            if pieces + self.later.len() >= self.board.fewest {
                sets.insert(taken);
            }
            if pieces < self.board.most {
                sets.extend(columns_in(self.row.open & !taken).map(|column| taken | 1 << column));
            }
        }
        let mut sets = Vec::from_iter(sets);
        sets.sort_unstable();
        sets
    }

    /// Adds up the ways to take just these columns: with this row empty, or with its piece in one of them.
    fn gather(&self, taken: u32, merged: &mut FxHashMap<LeaptTo, u128>) {
        let open = self.in_next_rows(|later| later.open & !taken);
        let mut take_on = |piece: u32, attacked: LeaptTo| {
            for &([in_this_row, in_next, in_last], ways) in self.before.get(&(taken ^ piece)).into_iter().flatten() {
                if in_this_row & piece == 0 {
                    let earlier = [in_next, in_last, 0];
                    let leapt_to = std::array::from_fn(|row| (earlier[row] | attacked[row]) & open[row]);
                    *merged.entry(leapt_to).or_default() += ways;
                }
            }
        };
        take_on(0, LeaptTo::default());
        for column in columns_in(taken & self.row.open) {
            take_on(1 << column, self.in_next_rows(|later| self.board.attack(self.row, later).from(column)));
        }
    }

    fn in_next_rows(&self, columns: impl Fn(Row) -> u32) -> LeaptTo {
        std::array::from_fn(|ahead| self.later.get(ahead).map_or(0, |&later| columns(later)))
    }
}
