//! The plans for the queries of one answer: what they cost together, and running them.

use super::{
    provenance::{Finding, Provenance},
    request::Outcome,
};
use crate::{
    base::error::{Error, Remedy, Result},
    plan::offer::Plan,
    work::{
        budget::{refusal, safe_estimate},
        cache::Cache,
        cost::Cost,
        job::Job,
        parts::independent,
        runner::BRIEF_SECONDS,
    },
};

/// Before a plan of more memory than this, the cache lets go of what is large.
const LARGE_BYTES: f64 = 1e6;

/// The second plan for a query.
pub(super) enum Verifier<T> {
    NotWanted,
    /// One is wanted, and no second method applies.
    Lacking,
    Planned(Plan<T>),
}

/// The plans for one query.
pub(super) struct Task<T> {
    pub first: Plan<T>,
    pub verifier: Verifier<T>,
}

impl<T> Task<T> {
    fn second(&self) -> Option<&Plan<T>> {
        match &self.verifier {
            Verifier::Planned(plan) => Some(plan),
            Verifier::NotWanted | Verifier::Lacking => None,
        }
    }

    fn finding(&self) -> Finding {
        Finding { route: self.first.route, verifier: self.second().map(|plan| plan.route) }
    }
}

pub(crate) struct Schedule<T> {
    pub(super) tasks: Vec<Task<T>>,
    /// What the question itself does with the results.
    pub extra: Cost,
}

impl<T> Schedule<T> {
    pub(super) fn of(tasks: Vec<Task<T>>) -> Self {
        Self { tasks, extra: Cost::default() }
    }

    /// The plan of the first query.
    pub fn first(&self) -> Option<&Plan<T>> {
        self.tasks.first().map(|task| &task.first)
    }

    fn plans(&self) -> impl Iterator<Item = &Plan<T>> {
        self.tasks.iter().flat_map(|task| [&task.first].into_iter().chain(task.second()))
    }

    /// The estimate for all of it, guesses included.
    pub fn cost(&self) -> Cost {
        self.plans().map(|plan| plan.cost).sum::<Cost>() + self.extra
    }

    /// Refuses it if it is over the budget.
    pub(super) fn ensure_within(&self, budget: Cost) -> Result<()> {
        let cost = self.plans().map(Plan::known_cost).sum::<Cost>() + self.extra;
        let lacks_verifier = self.tasks.iter().any(|task| matches!(task.verifier, Verifier::Lacking));
        if cost.fits(budget) && !lacks_verifier {
            return Ok(());
        }
        let unverified = self.tasks.iter().map(|task| task.first.known_cost()).sum::<Cost>() + self.extra;
        let error = if lacks_verifier {
            Error::over_budget("no second method can reach this")
        } else if unverified.fits(budget) {
            refusal(cost, budget).about("with a second method")
        } else {
            return Err(refusal(cost, budget));
        };
        let is_safe_unverified = unverified.fits(Cost { bytes: safe_estimate(budget.bytes), ..budget });
        Err(error.with_remedies(is_safe_unverified.then_some(Remedy::NoCheck)))
    }

    pub(super) fn provenance(&self, preparing: Cost) -> Provenance {
        Provenance {
            findings: self.tasks.iter().map(Task::finding).collect(),
            cost: self.cost(),
            preparing,
            is_fitted: false,
        }
    }

    /// About how long its plans run. One that is open-ended is never taken for brief, so it is always watched.
    pub(super) fn running_seconds(&self) -> f64 {
        let seconds: f64 = self.plans().map(|plan| plan.cost.seconds).sum();
        if self.plans().any(|plan| plan.is_open_ended) { seconds.max(2.0 * BRIEF_SECONDS) } else { seconds }
    }
}

impl<T: Outcome> Schedule<T> {
    /// The result of each query.
    pub(super) fn run(self, cache: &mut Cache, job: Job) -> Result<Vec<T>> {
        let whole: Cost = self.plans().map(|plan| plan.cost).sum();
        let mut run_plan = |plan: Plan<T>| {
            if plan.cost.bytes > LARGE_BYTES {
                cache.make_room(plan.route.method.name, job.budget().bytes);
            }
            plan.run_within(whole, job)
        };
        let run_task = |task: Task<T>| match task.verifier {
            Verifier::Planned(second) => run_both(task.first, second, &mut run_plan),
            Verifier::NotWanted | Verifier::Lacking => run_plan(task.first),
        };
        independent(self.tasks.into_iter().map(run_task))
    }
}

/// The result of the first plan, if the second agrees.
fn run_both<T: Outcome>(first: Plan<T>, second: Plan<T>, run_plan: impl FnMut(Plan<T>) -> Result<T>) -> Result<T> {
    let [first_words, second_words] = [&first, &second].map(|plan| plan.route.method.description);
    let prime = second.route.prime;
    let mut results = independent([first, second].into_iter().map(run_plan))?;
    if !results[0].agrees_with(&results[1], prime) {
        return Err(Error::mismatch(format_args!("{first_words} and {second_words} disagree")));
    }
    Ok(results.swap_remove(0))
}
