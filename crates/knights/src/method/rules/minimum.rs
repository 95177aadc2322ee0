//! [Branch and bound](crate::constraint::minimum) as a method, for the cheapest cover and the number of minimum covers.

use crate::{
    base::error::Result,
    constraint::{
        dual_bound::Relaxation,
        minimum::{answers::BranchAndBound, component::Outlook},
        system::System,
    },
    plan::{
        checkpoint_key::checkpoint_key,
        method::{Method, Planning},
        offer::Plan,
        optimum::{Best, OptimumQuery},
        query::{Counts, Query, Wanted},
        route::{MethodInfo, Shared},
    },
    sweep::values::best::Witness,
    work::{cost::Cost, job::Job, runner::unmetered},
};

pub(crate) struct MinimumCover;

static BRANCH_AND_BOUND: MethodInfo = MethodInfo {
    name: "branch-and-bound",
    description: "branch and bound",
    shares: &[Shared::Constraints, Shared::DualBound, Shared::Propagation],
    heading: "Branch and bound",
    account: "Try a square first with a piece and then without. Before going deeper, work out a lower bound on what it \
              takes to cover the squares that are left, and go back if that shows that no best cover lies ahead. Mirror \
              images of a choice are tried only once.",
};

/// The share of a step of planning that goes into a local search, or into a trial of the count.
const PLANNING_SHARE: f64 = 0.04;
/// The estimate is rough, so the search is tried if it is estimated at up to this many seconds.
const WORTH_TRYING_SECONDS: f64 = 2e4;

impl Method for MinimumCover {
    fn info(&self) -> &'static MethodInfo {
        &BRANCH_AND_BOUND
    }

    fn count_under_rules(&self, query: &Query, planning: &mut Planning) -> Option<Plan<Counts>> {
        let Wanted::Minimum(pieces) = &query.wanted else { return None };
        let pieces = i128::try_from(pieces).ok()?;
        let (_, search) = prepare(query.system_cost()?, || query.system_of_any_number(), planning)?;
        let outlook = search.counting_outlook(pieces, planning.time_share(PLANNING_SHARE))?;
        let query = query.clone();
        let work = move |job: Job| {
            Ok(query.reduced([search.count(pieces, &checkpoint_key("minimum covers", &query), job)?]))
        };
        Some(offer(outlook, planning, work).in_parts())
    }

    fn optimum(&self, query: &OptimumQuery, planning: &mut Planning) -> Option<Plan<Best>> {
        if !query.rules.rule.is_covering() {
            return None;
        }
        let (system, search) = prepare(query.system_cost()?, || query.system(), planning)?;
        let outlook = search.optimising_outlook();
        let query = query.clone();
        let work = move |job: Job| {
            // One thread finds the same placement on every run.
            let job = if query.witness == Witness::Kept { job.alone() } else { job };
            Ok(query.best_from(search.cheapest(job)?, &system.variables))
        };
        Some(offer(outlook, planning, work))
    }
}

/// Returns `None` unless the system suits the method, and planning affords it. `making` is the cost of building the
/// system.
fn prepare(making: Cost, system: impl FnOnce() -> System, planning: &mut Planning) -> Option<(System, BranchAndBound)> {
    if !planning.affords(making) {
        return None;
    }
    let system = system();
    let has_costs = system.variables.iter().any(|variable| variable.cost > 0);
    if !has_costs || !Relaxation::suits(&system) || system.is_obviously_unsolvable() {
        return None;
    }
    if !planning.affords(BranchAndBound::preparing_cost(&system)) {
        return None;
    }
    let mut search = BranchAndBound::new(&system);
    let seconds = planning.time_share(PLANNING_SHARE);
    unmetered(|job| search.search_locally(seconds, job)).ok()?;
    Some((system, search))
}

fn offer<T: 'static>(
    outlook: Outlook,
    planning: &Planning,
    work: impl FnOnce(Job) -> Result<T> + Send + 'static,
) -> Plan<T> {
    let Outlook { cost, may_be_quicker } = outlook;
    let plan = Plan::new(&BRANCH_AND_BOUND, cost, work);
    // A checkpoint folder keeps to one method, so there the estimate has to decide.
    let must_compete = planning.keeps_parts && cost.fits(planning.budget);
    if may_be_quicker && cost.seconds <= WORTH_TRYING_SECONDS && !must_compete { plan.open_ended() } else { plan }
}
