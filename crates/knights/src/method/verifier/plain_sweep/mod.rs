//! A sweep through the constraints that is kept plain, in order to verify other methods.
//!
//! Its states are integers in one [sorted list](list), and it merges only those that are equal as they stand. A small
//! count is exact. A large one is found modulo a prime, so that states and counts are machine numbers.

mod bits;
mod list;

use dashu_int::{IBig, UBig, ops::UnsignedAbs};

use self::{
    bits::BitLayout,
    list::{Gathering, ListSweep},
};
use super::PRIME;
use crate::{
    constraint::{
        sweep::{estimate::SweepSize, pruning::pruned_extent},
        system::Solution,
    },
    method::rules::sweep::order,
    plan::{
        method::{Method, Planning},
        offer::Plan,
        optimum::{Best, OptimumQuery},
        query::{Counts, Query},
        route::{MethodInfo, Shared},
    },
    sweep::values::best::Witness,
    work::job::Job,
};

pub(crate) struct PlainRuleSweep;

static PLAIN_RULE_SWEEP: MethodInfo = MethodInfo {
    name: "rule-profile",
    description: "a plain sweep over sorted lists",
    shares: &[Shared::Constraints, Shared::DualBound],
    heading: "Sweep the board",
    account: "Go through the squares in order, and keep a table of the ways to reach each pattern of attacks and quotas.",
};

/// The sum of two numbers of this many bits fits an `i128`.
const MACHINE_BITS: usize = 126;
/// A count that takes no longer than this in big integers is found exactly.
const QUICK_SECONDS: f64 = 2.0;

impl Method for PlainRuleSweep {
    fn info(&self) -> &'static MethodInfo {
        &PLAIN_RULE_SWEEP
    }

    fn count_under_rules(&self, query: &Query, planning: &mut Planning) -> Option<Plan<Counts>> {
        let ordered = order(query.system_cost()?, || query.system(), planning)?;
        let mut extent = SweepSize::of(&ordered);
        let system = ordered.system;
        if let Some(pieces) = system.most_pieces() {
            // One dual bound prunes far less than the many of the compiled sweep.
            let share = (pruned_extent(extent, &system, pieces.into()).peak / extent.peak).powf(0.75);
            extent = SweepSize { peak: share * extent.peak, visits: share * extent.visits };
        }
        let bits = BitLayout::new(&system);

        let has_short_states = bits.len <= MACHINE_BITS;
        let has_short_counts = system.count_bits() <= MACHINE_BITS;
        let given_modulus = query.modulus.as_ref().and_then(|modulus| u64::try_from(modulus).ok());
        let is_slow = list::cost::<IBig>(extent).seconds > QUICK_SECONDS;
        let uses_prime = has_short_states && !has_short_counts && query.modulus.is_none() && is_slow;
        let modulus = if uses_prime { Some(PRIME) } else { given_modulus };
        let fits_machine = has_short_states && (has_short_counts || modulus.is_some());

        let cost = if fits_machine { list::cost::<i128>(extent) } else { list::cost::<IBig>(extent) };
        let query = query.clone();
        let work = move |job: Job| {
            let sweep = ListSweep { system: &system, bits: &bits, gathering: Gathering::Ways { modulus } };
            let ends = if fits_machine { sweep.run::<i128>(job)? } else { sweep.run::<IBig>(job)? };
            let mut by_pieces = Vec::new();
            for (pieces, ways) in ends {
                by_pieces.resize(by_pieces.len().max(pieces + 1), UBig::ZERO);
                by_pieces[pieces] += ways.unsigned_abs();
            }
            Ok(query.counts_from(by_pieces))
        };
        let plan = Plan::new(&PLAIN_RULE_SWEEP, cost, work);
        Some(if uses_prime { plan.modulo(PRIME) } else { plan })
    }

    fn optimum(&self, query: &OptimumQuery, planning: &mut Planning) -> Option<Plan<Best>> {
        if query.witness == Witness::Kept {
            return None;
        }
        let ordered = order(query.system_cost()?, || query.system(), planning)?;
        let extent = SweepSize::of(&ordered);
        let system = ordered.system;
        let bits = BitLayout::new(&system);
        let fits_machine = bits.len <= MACHINE_BITS;
        let cost = if fits_machine { list::cost::<i128>(extent) } else { list::cost::<IBig>(extent) };
        let query = query.clone();
        let work = move |job: Job| {
            let sweep = ListSweep { system: &system, bits: &bits, gathering: Gathering::LeastCost };
            let ends = if fits_machine { sweep.run::<i128>(job)? } else { sweep.run::<IBig>(job)? };
            let least = ends.into_iter().map(|(_, cost)| i128::try_from(cost).expect("a cost is an i128")).min();
            Ok(query.best_from(least.map(|cost| Solution { cost, variables: Vec::new() }), &[]))
        };
        Some(Plan::new(&PLAIN_RULE_SWEEP, cost, work))
    }
}
