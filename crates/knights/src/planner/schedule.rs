//! The plans for the queries of one answer: what they cost together, and running them.

use super::{
    choice::{Choice, attempt},
    provenance::{Finding, Provenance},
    verification::{Verifiable, run_both},
};
use crate::{
    base::error::{Remedy, Result},
    plan::offer::Plan,
    work::{
        budget::ensure_fits,
        cache::Cache,
        cost::Cost,
        job::Job,
        parts::independent,
        runner::{BRIEF_SECONDS, Runner},
    },
};

/// Before a plan of more memory than this, the cache drops its large entries.
const LARGE_BYTES: f64 = 1e6;

/// The plans for one query.
pub(super) struct QueryPlans<T> {
    pub first: Choice<T>,
    pub verifier: Option<Choice<T>>,
}

pub(crate) struct Schedule<T> {
    pub(super) tasks: Vec<QueryPlans<T>>,
    /// The cost of the question's own work on the results, such as printing them.
    pub extra: Cost,
}

impl<T> Default for Schedule<T> {
    fn default() -> Self {
        Self { tasks: Vec::new(), extra: Cost::default() }
    }
}

impl<T> Schedule<T> {
    /// The plan of the first query.
    pub fn first(&self) -> Option<&Plan<T>> {
        self.tasks.first().map(|task| &task.first.plan)
    }

    pub(super) fn choices(&self) -> impl Iterator<Item = &Choice<T>> {
        self.tasks.iter().flat_map(|task| [&task.first].into_iter().chain(&task.verifier))
    }

    fn plans(&self) -> impl Iterator<Item = &Plan<T>> {
        self.choices().map(|choice| &choice.plan)
    }

    /// The estimate for all of it, guesses included.
    pub fn cost(&self) -> Cost {
        self.plans().map(|plan| plan.cost).sum::<Cost>() + self.extra
    }

    /// The estimate if guesses are not trusted, which is infinite if there is an open-ended search.
    pub fn cautious_cost(&self) -> Cost {
        if self.plans().any(|plan| plan.is_open_ended) { Cost::work(f64::INFINITY) } else { self.cost() }
    }

    /// Refuses it if it is over the budget.
    pub fn ensure_within(&self, budget: Cost) -> Result<()> {
        let cost = self.plans().map(Plan::known_cost).sum::<Cost>() + self.extra;
        ensure_fits(cost, budget).map_err(|refusal| {
            let unverified = self.tasks.iter().map(|task| task.first.plan.known_cost()).sum::<Cost>() + self.extra;
            if unverified.fits(budget) {
                refusal.about("with a second method").with_remedies([Remedy::NoCheck])
            } else {
                refusal
            }
        })
    }

    pub(super) fn provenance(&self, preparing: Cost) -> Provenance {
        let finding = |task: &QueryPlans<T>| Finding {
            route: task.first.plan.route,
            verifier: task.verifier.as_ref().map(|verifier| verifier.plan.route),
        };
        Provenance {
            findings: self.tasks.iter().map(finding).collect(),
            cost: self.cost(),
            preparing,
            is_fitted: false,
        }
    }

    /// About how long its plans run. One that is open-ended never counts as brief, so it is always watched.
    pub(super) fn running_seconds(&self) -> f64 {
        let seconds: f64 = self.plans().map(|plan| plan.cost.seconds).sum();
        if self.plans().any(|plan| plan.is_open_ended) { seconds.max(2.0 * BRIEF_SECONDS) } else { seconds }
    }
}

impl<T: Verifiable> Schedule<T> {
    /// Tries each open-ended search for as long as its rival would take. One that finishes replaces that rival.
    pub(super) fn try_searches(&mut self, runner: &mut Runner) -> Result<()> {
        for choice in self.tasks.iter_mut().flat_map(|task| [&mut task.first].into_iter().chain(&mut task.verifier)) {
            if let Some(search) = choice.search.take()
                && let Some(finished) = attempt(search, choice.plan.cost.seconds, runner)?
            {
                choice.plan = finished;
            }
        }
        Ok(())
    }

    /// The result of each query.
    pub(super) fn run(self, cache: &mut Cache, job: Job) -> Result<Vec<T>> {
        let whole: Cost = self.plans().map(|plan| plan.cost).sum();
        let mut run_plan = |plan: Plan<T>| {
            if plan.cost.bytes > LARGE_BYTES {
                cache.make_room(plan.route.method.name, job.budget().bytes);
            }
            plan.run_within(whole, job)
        };
        let run_task = |task: QueryPlans<T>| match task.verifier {
            Some(second) => run_both(task.first.plan, second.plan, &mut run_plan),
            None => run_plan(task.first.plan),
        };
        independent(self.tasks.into_iter().map(run_task))
    }
}
