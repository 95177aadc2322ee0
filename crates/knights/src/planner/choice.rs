//! Takes the cheapest plan that a list of methods offers.
//!
//! Methods that plan quickly are asked first. The asking stops once a plan is so quick that further planning would not
//! pay, so the winner is the cheapest of those that were asked, and not always of all.

use super::{methods::Candidate, request::Request};
use crate::{
    base::error::{ErrorKind, Result},
    plan::{
        method::{Method, Planning},
        offer::Plan,
    },
    work::{
        budget::{self, CONCEIVABLE, DEFAULT_BUDGET, out_of_reach},
        cost::Cost,
        runner::Runner,
    },
};

/// Methods with a lower threshold plan almost instantly, so the progress callback is not called before them.
const SLOW_TO_PLAN: f64 = 2e-3;
/// An open-ended search is first tried for this share of a step of planning. That solves most puzzles.
const FIRST_TRY_SHARE: f64 = 0.2;

/// The plan that was chosen for a query.
pub(super) struct Choice<T> {
    pub plan: Plan<T>,
    /// An open-ended search that may be much quicker. It is tried first, for as long as `plan` would take.
    pub search: Option<Plan<T>>,
    /// The method that offered the plan, unless a question made it.
    pub method: Option<&'static dyn Method>,
    /// The key and the part under which a checkpoint folder has yet to record that method.
    pub unrecorded: Option<(String, usize)>,
}

impl<T> Choice<T> {
    pub fn of(plan: Plan<T>) -> Self {
        Self { plan, search: None, method: None, unrecorded: None }
    }

    fn by(method: &'static dyn Method, plan: Plan<T>) -> Self {
        Self { method: Some(method), ..Self::of(plan) }
    }
}

/// The cheapest plan, if any method has one. `rate` gives the seconds that a plan counts as, or `None` to reject it.
pub(super) fn cheapest<R: Request>(
    request: &R,
    mut candidates: Vec<Candidate>,
    rate: &dyn Fn(&Plan<R::Outcome>) -> Option<f64>,
    planning: &mut Planning,
    runner: &mut Runner,
) -> Result<Option<Choice<R::Outcome>>> {
    let mut within_budget = None;
    let mut over_budget = None;
    let mut least_over_budget = f64::INFINITY;
    let mut unfinished_search = None;
    candidates.sort_by(|a, b| a.threshold.total_cmp(&b.threshold));
    for Candidate { method, threshold, .. } in candidates {
        if planning.to_beat <= threshold {
            break;
        }
        if threshold >= SLOW_TO_PLAN {
            runner.report(0.0)?;
        }
        let Some(plan) = request.put_to(method, planning) else { continue };
        let Some(seconds) = rate(&plan) else { continue };
        if !plan.known_cost().fits(planning.budget) {
            if seconds < least_over_budget || over_budget.is_none() {
                least_over_budget = seconds;
                over_budget = Some(Choice::by(method, plan));
            }
        } else if plan.is_open_ended {
            let seconds = planning.time_share(FIRST_TRY_SHARE);
            // With a checkpoint folder the trial is skipped, because its work would not be saved.
            if !planning.keeps_parts
                && let Some(finished) = attempt(plan, seconds, runner)?
            {
                return Ok(Some(Choice::by(method, finished)));
            }
            planning.spend(seconds);
            unfinished_search = Some(method);
        } else if seconds < planning.to_beat {
            planning.to_beat = seconds;
            within_budget = Some(Choice::by(method, plan));
        }
    }

    let search = unfinished_search.and_then(|method| Some(Choice::by(method, request.put_to(method, planning)?)));
    let choice = match (within_budget, search, over_budget) {
        // Return the plan that is over the budget on purpose, so that the user is told to allow more memory.
        (Some(slow), None, Some(quick)) if is_hopeless_beside(slow.plan.cost, quick.plan.cost) => Some(quick),
        (Some(known), Some(search), _) if !planning.keeps_parts => Some(Choice { search: Some(search.plan), ..known }),
        (Some(known), Some(search), _) if is_long(known.plan.cost) => Some(search),
        (within_budget, search, over_budget) => within_budget.or(search).or(over_budget),
    };
    if let Some(bytes) = planning.lacking_bytes
        && choice.as_ref().is_none_or(|choice| !choice.plan.known_cost().fits(CONCEIVABLE))
    {
        let [budget, bytes] = [planning.budget.bytes, bytes].map(budget::size);
        return Err(out_of_reach(&format!(
            "no method that can be planned within {budget} of memory would finish, and just planning another takes \
             about {bytes}"
        )));
    }
    Ok(choice)
}

/// Runs an open-ended plan for at most this many seconds. If it finishes, the plan that is returned has its result.
pub(super) fn attempt<T: Send + 'static>(plan: Plan<T>, seconds: f64, runner: &mut Runner) -> Result<Option<Plan<T>>> {
    let route = plan.route;
    match runner.run_for_at_most(seconds, |job| plan.run(job)) {
        Ok(result) => Ok(Some(Plan::known(route.method, result).with_route(route))),
        Err(error) if error.kind() == ErrorKind::OverBudget => Ok(None),
        Err(error) => Err(error),
    }
}

/// Whether a plan is past the usual limit on work, so that it runs only if that limit is lifted.
pub(super) fn is_long(cost: Cost) -> bool {
    cost.seconds > DEFAULT_BUDGET.seconds
}

/// Whether a slow plan is not worth starting, because a far quicker one only needs more memory.
pub(super) fn is_hopeless_beside(slow: Cost, quick: Cost) -> bool {
    const FAR_QUICKER: f64 = 100.0;
    is_long(slow) && quick.fits(CONCEIVABLE) && FAR_QUICKER * quick.seconds < slow.seconds
}
