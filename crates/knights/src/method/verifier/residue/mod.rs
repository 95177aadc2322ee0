//! Verifies the compiled sweep on boards as large as it reaches: a plain sweep of leapers, modulo a 64-bit number.
//!
//! [`squares`] reads the board, and [`lists`] counts. Neither uses any of the compiled sweep, which serves only the
//! [`estimate`].

mod estimate;
mod lists;
mod squares;

use dashu_int::{UBig, ops::BitTest};

use self::{lists::SortedLists, squares::Squares};
use super::PRIME;
use crate::{
    algebra::terms::Terms,
    base::error::Result,
    geometry::lattice::Lattice,
    plan::{
        method::{Method, Planning},
        offer::{Plan, quickest},
        query::{Counts, Query},
        route::{MethodInfo, Shared},
    },
    work::job::Job,
};

pub(crate) struct ResidueSweep;

static RESIDUE: MethodInfo = MethodInfo {
    name: "residue",
    description: "a plain sweep of the attacked squares",
    shares: &[Shared::Moves],
    heading: "Go through the squares one by one",
    account: "Take the squares in order. All that matters about the pieces so far is which squares just ahead they \
              attack, so placements that agree on that are counted together.",
};

impl Method for ResidueSweep {
    fn info(&self) -> &'static MethodInfo {
        &RESIDUE
    }

    fn count(&self, query: &Query, planning: &mut Planning) -> Option<Plan<Counts>> {
        let lattice = query.leapers()?;
        let terms = query.terms()?;
        // A count under a modulus of more than 64 bits cannot be compared with a residue modulo a word.
        let modulus = query.modulus.as_ref().map_or(Ok(PRIME), u64::try_from).ok()?;
        let reading = squares::cost(lattice);
        if !planning.affords(reading) {
            return None;
        }
        let plan = |lattice: &Lattice| {
            let squares = Squares::new(lattice)?;
            let cost = estimate::cost(&squares, terms);
            Some(Plan::new(&RESIDUE, reading.beside(cost), move |job| sweep(&squares, terms, modulus, cost.bytes, job)))
        };
        let plan = quickest([plan(lattice), plan(&lattice.transposed())])?;
        let is_whole = query.modulus.is_some() || is_below_the_prime(&lattice.free_squares(), terms);
        Some(if is_whole { plan } else { plan.modulo(PRIME) })
    }
}

/// Whether every count is sure to be its own residue: n squares have 2ⁿ subsets, and at most nᵏ of k.
fn is_below_the_prime(squares: &UBig, terms: Terms) -> bool {
    *squares < u64::BITS.into() || matches!(terms, Terms::UpTo(k) if k * squares.bit_len() < u64::BITS as usize)
}

/// Sums, over the states that the last rows can leave for the first, the ways round that end as they began. A board
/// with two ends has only the empty state there. One way round takes about `bytes`.
fn sweep(squares: &Squares, terms: Terms, modulus: u64, bytes: f64, job: Job) -> Result<Counts> {
    let through = |start: u64, visits, job| SortedLists::new(start, terms, modulus).through(visits, job);
    let starts = through(0, squares.before_the_seam(), job.part(0.0))?.states();
    let starts: Vec<(u64, usize)> =
        starts.into_iter().filter_map(|start| Some((start, squares.copies(start)?))).collect();
    let job = if job.threads() as f64 * bytes > job.budget().bytes { job.alone() } else { job };
    let job = job.part(1.0 / starts.len() as f64);
    let parts =
        job.try_map(starts, |(start, copies)| Ok((through(start, &squares.visits, job)?.ways(start), copies)))?;
    let mut sums = vec![UBig::ZERO; terms.len()];
    for (ways, copies) in parts {
        for (sum, ways) in sums.iter_mut().zip(ways) {
            *sum = (&*sum + UBig::from(ways) * copies) % UBig::from(modulus);
        }
    }
    Ok(sums)
}
