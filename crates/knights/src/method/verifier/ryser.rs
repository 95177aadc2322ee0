//! Rooks among holes, by inclusion and exclusion over sets of columns, as in Ryser's formula for the permanent. It
//! verifies the other methods for them.
//!
//! Put a rook in each of k rows, on any free square of a set S of columns: that can be done in eₖ ways, the elementary
//! symmetric function of the rows' numbers of such squares. Summing with alternating signs leaves only the ways that
//! use k different columns.

use dashu_int::{IBig, UBig, ops::UnsignedAbs};

use crate::{
    algebra::arithmetic::binomial,
    base::error::Result,
    geometry::grid::Grid,
    plan::{
        method::{Method, Planning},
        offer::Plan,
        query::{Counts, Query},
        route::MethodInfo,
    },
    work::{
        cost::{Cost, NANOSECOND},
        job::Job,
    },
};

pub(crate) struct Ryser;

static RYSER: MethodInfo = MethodInfo {
    name: "ryser",
    description: "Ryser's formula",
    shares: &[],
    heading: "Include and exclude",
    account: "Let the rooks share columns, and take away the ways in which they do, by inclusion and exclusion.",
};

const MAX_COLUMNS: usize = 30;
const MAX_ROWS: usize = 1 << 16;
/// The time for one row and one number of rooks, in one set of columns.
const TERM_SECONDS: f64 = 12.0 * NANOSECOND;

impl Method for Ryser {
    fn info(&self) -> &'static MethodInfo {
        &RYSER
    }

    fn count(&self, query: &Query, _: &mut Planning) -> Option<Plan<Counts>> {
        let lattice = query.one_kind().filter(|lattice| lattice.piece.is("rook") && lattice.walls.is_empty())?.clone();
        let [rows, columns] = lattice.sides();
        let length = usize::try_from(rows.max(columns)).ok().filter(|&length| length <= MAX_ROWS)?;
        let width = usize::try_from(rows.min(columns)).ok().filter(|&width| width <= MAX_COLUMNS)?;
        let cost = Cost::work(2f64.powi(width as i32) * (length * width) as f64 * TERM_SECONDS);
        let query = query.clone();
        Some(Plan::new(&RYSER, cost, move |job| {
            let rows = rows_as_sets(&Grid::new(&lattice).expect("the sides were checked"));
            let sums = sums_by_size(&rows, width, job)?;
            Ok(query.counts_from((0..=width).map(|k| signed_sum(&sums, width, k))))
        }))
    }
}

/// The free columns of each row, with the board turned so that the columns are the fewer.
fn rows_as_sets(grid: &Grid) -> Vec<u32> {
    let long_axis = usize::from(grid.sides[0] < grid.sides[1]);
    let mut rows = vec![0; grid.sides[long_axis] as usize];
    for cell in grid.free_cells() {
        rows[cell[long_axis] as usize] |= 1 << cell[1 - long_axis];
    }
    rows
}

/// `sums[s][k]` is the total of eₖ over all sets of s columns.
fn sums_by_size(rows: &[u32], width: usize, job: Job) -> Result<Vec<Vec<UBig>>> {
    let mut sums = vec![vec![UBig::ZERO; width + 1]; width + 1];
    for set in 0..1u32 << width {
        let mut elementary = vec![UBig::ZERO; width + 1];
        elementary[0] = UBig::ONE;
        for (done, row) in rows.iter().enumerate() {
            for k in (0..width.min(done + 1)).rev() {
                let with_one_more = &elementary[k] * (row & set).count_ones();
                elementary[k + 1] += with_one_more;
            }
        }
        for (sum, ways) in sums[set.count_ones() as usize].iter_mut().zip(elementary) {
            *sum += ways;
        }
        job.advance(0.5f64.powi(width as i32))?;
    }
    Ok(sums)
}

/// The placements of k rooks. Each set S lies in C(width − |S|, k − |S|) sets of k columns.
fn signed_sum(sums: &[Vec<UBig>], width: usize, k: usize) -> UBig {
    let mut total = IBig::ZERO;
    for (size, by_rooks) in sums[..=k].iter().enumerate() {
        let term = binomial(&(width - size).into(), (k - size) as u64, None) * &by_rooks[k];
        if (k - size).is_multiple_of(2) {
            total += term;
        } else {
            total -= term;
        }
    }
    total.unsigned_abs()
}
