//! The choice among the methods' plans.
//!
//! Methods are asked one after another, those that plan quickly first. The asking stops once a plan is so quick that
//! planning further would not pay, so the winner is the cheapest of those that were asked, not always of all.

use super::{methods::METHODS, purpose::Purpose};
use crate::{
    base::error::Result,
    geometry::lattice::Lattice,
    plan::{
        method::{Method, Planning},
        offer::Plan,
        route::{Route, Shared},
    },
    work::{
        budget::{CONCEIVABLE, DEFAULT_BUDGET},
        cost::Cost,
    },
};

/// What a plan is chosen for.
#[derive(Clone, Copy)]
pub(super) enum Role {
    /// To find the answer.
    Answer,
    /// To find it by the method of this name.
    Pinned(&'static str),
    /// To verify the answer of this route.
    Verify(Route),
}

/// A verifier that shares no code is preferred to one that does, while it takes at most this much longer, or this many
/// times as long.
const INDEPENDENT_SECONDS: f64 = 1.0;
const INDEPENDENT_FACTOR: f64 = 4.0;
/// A verifier that works only modulo a prime counts as this much slower.
const MODULAR_PENALTY_SECONDS: f64 = 1.0;
/// Once there is a plan this quick, such a verifier is ignored.
const QUICK_PLAN_SECONDS: f64 = 1.0;
/// A long plan is hopeless beside one that is this many times as quick.
const FAR_QUICKER: f64 = 100.0;
/// Methods with a lower planning threshold plan in no time, so the callback is not troubled before them.
const SLOW_TO_PLAN: f64 = 2e-3;

impl Role {
    fn asks(self, method: &dyn Method) -> bool {
        match self {
            Self::Answer => !method.only_verifies(),
            Self::Pinned(name) => method.identity().name == name,
            Self::Verify(first) => Route::direct(method.identity()).can_verify(first),
        }
    }

    fn accepts(self, route: Route) -> bool {
        match self {
            Self::Verify(first) => route.can_verify(first),
            Self::Answer | Self::Pinned(_) => route.prime.is_none(),
        }
    }

    /// The seconds that a plan counts as. A verifier that proves less counts as slower than it is.
    fn penalised_seconds<T>(self, plan: &Plan<T>) -> f64 {
        let seconds = plan.seconds_per_line();
        let Self::Verify(first) = self else { return seconds };
        // Nearly every plain method follows the moves in one way, so that does not tell them apart.
        let shares_code = plan.route.shared_with(first).any(|part| part != Shared::Moves);
        if shares_code {
            (INDEPENDENT_FACTOR * seconds).max(INDEPENDENT_SECONDS + seconds)
        } else if plan.route.prime.is_some() {
            MODULAR_PENALTY_SECONDS + seconds
        } else {
            seconds
        }
    }
}

/// A method, and what it offers.
pub(super) struct Candidate<T> {
    pub method: &'static dyn Method,
    pub plan: Plan<T>,
    /// See [`Role::penalised_seconds`].
    penalised_seconds: f64,
}

/// Whether a plan is past the usual limit on work, so that it runs only if that is lifted.
pub(super) fn is_long(cost: Cost) -> bool {
    cost.seconds > DEFAULT_BUDGET.seconds
}

/// Whether nobody should wait for one plan, given that the other exists, whatever memory it needs.
pub(super) fn is_hopeless_beside(slow: Cost, quick: Cost) -> bool {
    is_long(slow) && quick.fits(CONCEIVABLE) && FAR_QUICKER * quick.seconds < slow.seconds
}

/// The best plans so far.
struct Shortlist<T> {
    within_budget: Option<Candidate<T>>,
    over_budget: Option<Candidate<T>>,
}

impl<T> Shortlist<T> {
    /// Whether it would not pay to ask a method of this planning threshold.
    fn is_good_enough(&self, threshold: f64, purpose: Purpose) -> bool {
        let Some(best) = &self.within_budget else { return false };
        purpose == Purpose::Trial || best.penalised_seconds <= threshold
    }

    fn seconds_to_beat(&self) -> f64 {
        self.within_budget.as_ref().map_or(f64::INFINITY, |best| best.penalised_seconds)
    }

    fn has_quick_plan(&self) -> bool {
        self.within_budget.as_ref().is_some_and(|best| best.plan.cost.seconds <= QUICK_PLAN_SECONDS)
    }

    fn add(&mut self, candidate: Candidate<T>, budget: Cost) {
        let is_needlessly_inexact = candidate.plan.route.prime.is_some() && self.has_quick_plan();
        if is_needlessly_inexact || candidate.penalised_seconds.is_nan() {
            return;
        }
        let fits = candidate.plan.known_cost().fits(budget);
        let best = if fits { &mut self.within_budget } else { &mut self.over_budget };
        if best.as_ref().is_none_or(|best| candidate.penalised_seconds < best.penalised_seconds) {
            *best = Some(candidate);
        }
    }

    /// The plan within the budget, unless it is hopelessly slow beside one that is over it. Then that one is given, so that
    /// the refusal says which limit to raise.
    fn winner(self) -> Option<Candidate<T>> {
        match (self.within_budget, self.over_budget) {
            (Some(slow), Some(quick)) if is_hopeless_beside(slow.plan.known_cost(), quick.plan.cost) => Some(quick),
            (Some(best), _) => Some(best),
            (None, best) => best,
        }
    }
}

/// The best plan for a role, if any method has one. `ask` puts the query to a method, and `poll` may cancel.
pub(super) fn choose<T>(
    board: &Lattice,
    role: Role,
    purpose: Purpose,
    planning: &mut Planning,
    ask: impl Fn(&dyn Method, &mut Planning) -> Option<Plan<T>>,
    mut poll: impl FnMut() -> Result<()>,
) -> Result<Option<Candidate<T>>> {
    let mut shortlist = Shortlist { within_budget: None, over_budget: None };
    for (threshold, method) in by_planning_threshold(board, role) {
        if shortlist.is_good_enough(threshold, purpose) {
            break;
        }
        if threshold >= SLOW_TO_PLAN {
            poll()?;
        }
        planning.to_beat = shortlist.seconds_to_beat();
        let Some(plan) = ask(method, planning) else { continue };
        // A remedy should work, and not merely be tried.
        let is_too_uncertain = purpose == Purpose::Trial && plan.is_open_ended;
        if role.accepts(plan.route) && !is_too_uncertain {
            shortlist
                .add(Candidate { method, penalised_seconds: role.penalised_seconds(&plan), plan }, planning.budget);
        }
    }
    Ok(shortlist.winner())
}

/// The methods that a role asks, each with its planning threshold, in the order of those.
fn by_planning_threshold(board: &Lattice, role: Role) -> Vec<(f64, &'static dyn Method)> {
    let asked = METHODS.iter().copied().filter(|&method| role.asks(method));
    let mut methods: Vec<_> = asked.map(|method| (method.planning_threshold(board), method)).collect();
    methods.sort_by(|(a, _), (b, _)| a.total_cmp(b));
    methods
}
