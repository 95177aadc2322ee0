//! Counting up to symmetry. By Burnside's lemma, the number of classes is the mean, over the group of symmetries, of
//! the placements that each fixes. A plain count is the case of a group of one.

use dashu_int::UBig;

use super::found::FixedPlacements;
use crate::{
    algebra::arithmetic::reduce,
    base::error::Result,
    geometry::symmetry::Symmetry,
    plan::{
        query::{Counts, Query},
        route::Argument,
    },
    planner::{Planner, Schedule, provenance::Provenance},
    problem::Problem,
};

/// The plans for a query, and then for the placements that each symmetry fixes.
pub(super) struct Classes {
    pub schedule: Schedule<Counts>,
    /// One symmetry from each conjugacy class, with the size of the class.
    symmetries: Vec<(Symmetry, usize)>,
    group_size: usize,
    /// Whether the second half of the schedule holds counts to subtract from the first half.
    is_difference: bool,
}

pub(super) struct Counted {
    /// The classes, for each number of pieces that all methods gave a count for. The one that was wanted comes last.
    pub counts: Vec<UBig>,
    /// The terms of Burnside's lemma for that last count: all placements, and those that each symmetry fixes.
    pub all_placements: UBig,
    pub fixed: Vec<FixedPlacements>,
    pub provenance: Provenance,
}

impl Classes {
    pub fn plan(planner: &mut Planner, problem: &Problem, query: Query) -> Result<Self> {
        Self::plan_each(planner, problem, vec![query])
    }

    /// Plans the placements of the first query that are not among those of the second. Both must be without a modulus.
    pub fn plan_difference(planner: &mut Planner, problem: &Problem, queries: [Query; 2]) -> Result<Self> {
        Ok(Self { is_difference: true, ..Self::plan_each(planner, problem, queries.into())? })
    }

    fn plan_each(planner: &mut Planner, problem: &Problem, wanted: Vec<Query>) -> Result<Self> {
        let beside_identity = Symmetry::all_of(problem);
        let group_size = beside_identity.len() + 1;
        let symmetries = Symmetry::classes(&beside_identity);
        let mut queries = Vec::new();
        for mut query in wanted {
            // The sum will be divided by the size of the group, so it is counted modulo that size times the modulus.
            query.modulus = query.modulus.map(|modulus| modulus * group_size);
            let fixed: Vec<Query> = symmetries.iter().map(|&(symmetry, _)| query.fixed_by(symmetry)).collect();
            queries.push(query);
            queries.extend(fixed);
        }
        Ok(Self { schedule: planner.plan(&queries)?, symmetries, group_size, is_difference: false })
    }

    /// Whether the count is 0 because the pieces obviously do not fit.
    pub fn has_too_many_pieces(&self) -> bool {
        self.schedule.first().is_some_and(|plan| plan.route.argument == Argument::TooManyPieces)
    }

    pub fn run(self, planner: &mut Planner, modulus: Option<&UBig>) -> Result<Counted> {
        let (mut results, provenance) = planner.run(self.schedule)?;
        // A method may give the last count alone.
        let len = results.iter().map(Vec::len).min().unwrap_or(0);
        for counts in &mut results {
            counts.drain(..counts.len() - len);
        }
        if self.is_difference {
            let subtracted = results.split_off(results.len() / 2);
            let modulus = modulus.map(|modulus| modulus * self.group_size);
            for (count, less) in results.iter_mut().flatten().zip(subtracted.into_iter().flatten()) {
                *count = reduce(&*count - less, modulus.as_ref());
            }
        }
        let mut sums = results.remove(0);
        let all_placements = sums.last().cloned().unwrap_or_default();
        let mut fixed = Vec::new();
        for ((symmetry, alike), mut counts) in self.symmetries.into_iter().zip(results) {
            for (sum, count) in sums.iter_mut().zip(&counts) {
                *sum += count * alike;
            }
            fixed.push(FixedPlacements { symmetry, alike, count: counts.pop().unwrap_or_default() });
        }
        let counts = sums.into_iter().map(|sum| reduce(sum / self.group_size, modulus)).collect();
        Ok(Counted { counts, all_placements, fixed, provenance })
    }
}
