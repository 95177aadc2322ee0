//! Any piece with a rook's ride, of which no row holds two: a search row by row, on vectors of sets of columns.
//!
//! The [`board`] is split into independent search [`prefixes`], which on a complete square are the classes of its
//! [`rim`]. The [`search`] of a prefix keeps a [`stack`] of nodes for each row, and steps as many at once as it has
//! [`lanes`]. A piece without a second ride has a quicker way, in [`column_sets`].

mod avx2;
mod avx512;
mod board;
pub(crate) mod column_sets;
mod estimate;
mod lanes;
mod prefixes;
mod rim;
mod search;
mod stack;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use dashu_int::UBig;

use self::{
    board::{MAX_COLUMNS, RowBoard},
    search::{Kernel, SpareStacks},
};
use crate::{
    base::error::Result,
    plan::{
        checkpoint_key::checkpoint_key,
        method::{Method, Planning},
        offer::Plan,
        query::{Counts, Query, Wanted},
        route::{MethodInfo, Shared},
    },
    work::{
        cost::Cost,
        job::Job,
        parts::{self, signed, unsigned},
    },
};

pub(crate) struct RowSearch;

/// Checkpoints know it by the name of its best-known piece.
static ROW_SEARCH: MethodInfo = MethodInfo {
    name: "queens",
    description: "a search row by row",
    shares: &[Shared::Moves, Shared::RowAttacks],
    heading: "Search row by row",
    account: "No line holds two of these pieces. Go through the lines in turn, and give each a piece on a square that \
              the earlier ones leave safe, or none if a line can be spared. Turn back as soon as the rest cannot fit.",
};

impl Method for RowSearch {
    fn info(&self) -> &'static MethodInfo {
        &ROW_SEARCH
    }

    fn count(&self, query: &Query, _: &mut Planning) -> Option<Plan<Counts>> {
        let board = RowBoard::new(query.one_kind()?, numbers_wanted(query)?)?;
        let query = query.clone();
        let plan = Plan::new(&ROW_SEARCH, estimate::cost(&board), move |job| count(&board, &query, job));
        Some(plan.in_parts())
    }
}

fn numbers_wanted(query: &Query) -> Option<RangeInclusive<usize>> {
    match &query.wanted {
        Wanted::Exactly(_) | Wanted::Maximum(_) => query.few_pieces(MAX_COLUMNS).map(|k| k..=k),
        Wanted::EachUpTo(_) => query.total().map(|k| 0..=k),
        Wanted::Any => Some(0..=MAX_COLUMNS),
        Wanted::Minimum(_) | Wanted::Army(_) => None,
    }
}

fn count(board: &RowBoard, query: &Query, job: Job) -> Result<Counts> {
    let prefixes = prefixes::split(board);
    let workspace = SpareStacks::default();
    let kernel = Kernel::widest(job.instructions());
    let count_prefix = |index: usize| {
        let mut watch = |seconds| job.charge(Cost::work(seconds));
        let counts = search::count(board, &prefixes[index], &workspace, kernel, &mut watch)?;
        job.advance(1.0 / prefixes.len() as f64)?;
        Ok(signed(counts))
    };
    let sums = unsigned(parts::sum(&checkpoint_key("first queens", query), prefixes.len(), job, count_prefix)?);
    let too_few = std::iter::repeat_n(UBig::ZERO, board.fewest);
    Ok(query.counts_from(too_few.chain(sums)))
}
