//! From queries to results: choose plans, hold them against the budget, run them, and compare.

mod choice;
mod fixed;
pub(crate) mod methods;
pub(crate) mod provenance;
mod purpose;
mod request;
mod schedule;
pub(crate) mod trial;

use std::ops::Range;

pub(crate) use self::schedule::Schedule;
use self::{
    choice::{Candidate, Role, is_hopeless_beside, is_long},
    fixed::{FixedMethod, Pending, fix_all},
    provenance::Provenance,
    purpose::Purpose,
    request::{Outcome, Request},
    schedule::{Task, Verifier},
};
use crate::{
    base::error::{ErrorKind, Result},
    plan::{
        best::{Best, BestQuery},
        method::{Method, Planning},
        offer::Plan,
        query::{Counts, Most, MostQuery, Query},
        uses::{Uses, UsesQuery},
    },
    work::{
        budget::{self, CONCEIVABLE, DEFAULT_BUDGET, out_of_reach, refusal},
        cache::Cache,
        cost::Cost,
        job::{Job, cancelled},
        runner::Runner,
    },
};

/// The most that one step of planning may take, so that a refusal comes within a second.
const PLANNING_SECONDS: f64 = 0.5;
/// The same in a trial, of which one refusal makes a dozen.
const TRIAL_SECONDS: f64 = 5e-3;
/// All the steps of planning one query on trial, where a method may plan many small boards.
const WHOLE_TRIAL_SECONDS: f64 = 3e-2;

pub(crate) struct Planner<'a> {
    pub runner: Runner<'a>,
    pub cache: Cache,
    pub verifies: bool,
    /// Tests pin the planner to the method of this name.
    pub pinned: Option<&'static str>,
    pub purpose: Purpose,
    /// What planning and the questions' own steps have taken since the last schedule was run.
    preparing: Cost,
}

impl<'a> Planner<'a> {
    pub fn new() -> Self {
        Self {
            runner: Runner::new(DEFAULT_BUDGET),
            cache: Cache::default(),
            verifies: false,
            pinned: None,
            purpose: Purpose::Answer,
            preparing: Cost::default(),
        }
    }

    pub fn budget(&self) -> Cost {
        self.runner.budget
    }

    /// Whether planning should be quick rather than thorough.
    pub fn is_trial(&self) -> bool {
        self.purpose == Purpose::Trial
    }

    /// Plans a count. It fails only if no method applies; [`Self::ensure_within_budget`] holds it against the budget.
    pub fn plan_count(&mut self, query: &Query) -> Result<Schedule<Counts>> {
        self.plan(std::slice::from_ref(query))
    }

    /// The same for several counts that make up one answer.
    pub fn plan_counts(&mut self, queries: &[Query]) -> Result<Schedule<Counts>> {
        self.plan(queries)
    }

    /// The same for the most pieces that fit.
    pub fn plan_most(&mut self, query: &MostQuery) -> Result<Schedule<Most>> {
        self.plan(std::slice::from_ref(query))
    }

    /// The same for the best placement under rules or weights.
    pub fn plan_best(&mut self, query: &BestQuery) -> Result<Schedule<Option<Best>>> {
        self.plan(std::slice::from_ref(query))
    }

    /// The same for a heat map.
    pub fn plan_uses(&mut self, query: &UsesQuery) -> Result<Schedule<Uses>> {
        self.plan(std::slice::from_ref(query))
    }

    /// Does one of several pieces of work, whose progress fills this range of the whole.
    pub fn as_part<T>(&mut self, range: Range<f64>, work: impl FnOnce(&mut Self) -> T) -> T {
        let whole = std::mem::replace(&mut self.runner.progress_range, range);
        let result = work(self);
        self.runner.progress_range = whole;
        result
    }

    /// Schedules a question's own plan, whose last count answers `query`.
    pub fn plan_verification(&mut self, first: Plan<Counts>, query: &Query) -> Result<Schedule<Counts>> {
        let mut schedule = Schedule::of(vec![Task { first, verifier: Verifier::NotWanted }]);
        loop {
            let mut pending = Vec::new();
            schedule.tasks[0].verifier = self.verifier(&schedule.tasks[0].first, query, &mut pending)?;
            if self.is_settled(&schedule, pending)? {
                return Ok(schedule);
            }
        }
    }

    /// Refuses a schedule that is over the budget.
    pub fn ensure_within_budget<T>(&self, schedule: &Schedule<T>) -> Result<()> {
        schedule.ensure_within(self.budget())
    }

    /// Runs a schedule, if it is within the budget. Gives the result of each query.
    pub fn run<T: Outcome>(&mut self, schedule: Schedule<T>) -> Result<(Vec<T>, Provenance)> {
        self.ensure_within_budget(&schedule)?;
        let provenance = schedule.provenance(std::mem::take(&mut self.preparing));
        let cost = Cost { seconds: schedule.running_seconds(), ..schedule.cost() };
        let cache = &mut self.cache;
        let results = self.purpose.run(&mut self.runner, cost, |job| schedule.run(cache, job))?;
        Ok((results, provenance))
    }

    /// Runs work of a question's own under the meter, if its cost is within the budget.
    pub fn run_step<T: Send>(&mut self, cost: Cost, work: impl FnOnce(Job) -> Result<T> + Send) -> Result<T> {
        self.stop_a_cancelled_search()?;
        if !cost.fits(self.budget()) {
            return Err(refusal(cost, self.budget()));
        }
        self.preparing = self.preparing + cost;
        self.purpose.run(&mut self.runner, cost, work)
    }

    /// The search for remedies takes any error for a question that does not fit, and so goes on to the next.
    fn stop_a_cancelled_search(&self) -> Result<()> {
        if self.purpose.seeks_remedies() && self.runner.was_cancelled { Err(cancelled()) } else { Ok(()) }
    }

    fn plan<R: Request>(&mut self, requests: &[R]) -> Result<Schedule<R::Outcome>> {
        self.stop_a_cancelled_search()?;
        let role = match self.pinned {
            Some(name) => Role::Pinned(name),
            None => Role::Answer,
        };
        // A refusal says what the whole would take, but on trial nobody reads it.
        let limit_of_interest = if self.is_trial() { self.budget() } else { CONCEIVABLE };
        loop {
            let mut pending = Vec::new();
            let mut schedule = Schedule::of(Vec::new());
            for request in requests {
                let first = self.choose(request, role, &mut pending)?;
                let is_lost = !first.known_cost().fits(limit_of_interest);
                let verifier =
                    if is_lost { Verifier::NotWanted } else { self.verifier(&first, request, &mut pending)? };
                schedule.tasks.push(Task { first, verifier });
                // Planning the rest would only delay the refusal.
                if is_lost {
                    return Ok(schedule);
                }
            }
            if self.is_settled(&schedule, pending)? {
                return Ok(schedule);
            }
        }
    }

    /// Fixes the methods of a schedule that fits. `false` if another run has just fixed others.
    fn is_settled<T>(&self, schedule: &Schedule<T>, pending: Vec<Pending>) -> Result<bool> {
        if pending.is_empty() || self.ensure_within_budget(schedule).is_err() {
            return Ok(true);
        }
        fix_all(pending)
    }

    fn verifier<R: Request>(
        &mut self,
        first: &Plan<R::Outcome>,
        request: &R,
        pending: &mut Vec<Pending<'a>>,
    ) -> Result<Verifier<R::Outcome>> {
        if !self.verifies {
            return Ok(Verifier::NotWanted);
        }
        match self.choose(request, Role::Verify(first.route), pending) {
            Ok(plan) => Ok(Verifier::Planned(plan)),
            Err(error) if error.kind() == ErrorKind::OverBudget => Ok(Verifier::Lacking),
            Err(error) => Err(error),
        }
    }

    /// The plan of the method that the folder has fixed, or else the best, whose method then joins `pending`.
    fn choose<R: Request>(
        &mut self,
        request: &R,
        role: Role,
        pending: &mut Vec<Pending<'a>>,
    ) -> Result<Plan<R::Outcome>> {
        let place = match (self.runner.folder, request.kept_as()) {
            (Some(folder), Some(query)) if !self.purpose.seeks_remedies() => FixedMethod::read(folder, query, role),
            _ => None,
        };
        let Some(place) = place else { return Ok(self.best(request, role, |_| true)?.plan) };
        if place.is_open() {
            let best = self.best(request, role, |_| true)?;
            pending.push(Pending { place, method: best.method });
            return Ok(best.plan);
        }
        let fixed = self.best(request, role, |method| place.is(method))?;
        if is_long(fixed.plan.known_cost()) {
            let best = self.best(request, role, |_| true)?;
            if is_hopeless_beside(fixed.plan.cost, best.plan.cost) {
                pending.push(Pending { place, method: best.method });
                return Ok(best.plan);
            }
        }
        Ok(fixed.plan)
    }

    /// The best plan of the methods that are allowed. It is a refusal if none has one.
    fn best<R: Request>(
        &mut self,
        request: &R,
        role: Role,
        is_allowed: impl Fn(&dyn Method) -> bool,
    ) -> Result<Candidate<R::Outcome>> {
        let budget = self.budget();
        let is_trial = self.is_trial();
        let mut planning = Planning {
            bytes: self.purpose.bytes_at_hand(budget),
            cache: &mut self.cache,
            budget,
            seconds: if is_trial { TRIAL_SECONDS } else { PLANNING_SECONDS },
            seconds_in_all: if is_trial { WHOLE_TRIAL_SECONDS } else { f64::INFINITY },
            spent: Cost::default(),
            to_beat: f64::INFINITY,
            is_verification: matches!(role, Role::Verify(_)),
            keeps_parts: self.runner.folder.is_some(),
            lacking_bytes: None,
        };
        let ask = |method: &dyn Method, planning: &mut Planning| {
            if is_allowed(method) { request.put_to(method, role, planning) } else { None }
        };
        let best = choice::choose(request.board(), role, self.purpose, &mut planning, ask, || self.runner.report(0.0))?;
        self.preparing = self.preparing + planning.spent;
        let is_hopeless = best.as_ref().is_none_or(|best| !best.plan.known_cost().fits(CONCEIVABLE));
        if let Some(bytes) = planning.lacking_bytes.filter(|_| is_hopeless) {
            if best.is_none() && bytes <= budget.bytes {
                // A rehearsal has less memory at hand than the budget that it tries.
                self.purpose.note_incomplete();
            }
            // The method that could not even plan may be the one that is not hopeless, or it may be no better.
            return Err(out_of_reach(&format!(
                "no method that can be planned within {} of memory would finish. Only planning another takes about {}",
                budget::size(budget.bytes),
                budget::size(bytes)
            )));
        }
        best.ok_or_else(|| out_of_reach(request.why_out_of_reach()))
    }
}

#[cfg(test)]
mod tests {
    use dashu_int::UBig;

    use super::*;
    use crate::{geometry::lattice::Lattice, method::binomial::BINOMIAL, plan::query::Wanted};

    /// No question makes two real methods differ, so these plans just give their numbers.
    #[test]
    fn a_check_that_differs_is_an_error() {
        let giving = |counts: [u8; 2]| Plan::known(&BINOMIAL, Vec::from(counts.map(UBig::from)));
        let checked = |second| {
            let task = Task { first: giving([1, 5]), verifier: Verifier::Planned(giving(second)) };
            Planner::new().run(Schedule::of(vec![task]))
        };
        assert!(checked([1, 5]).is_ok());
        assert_eq!(checked([1, 6]).unwrap_err().kind(), ErrorKind::Mismatch);
        assert_eq!(checked([2, 5]).unwrap_err().kind(), ErrorKind::Mismatch);
    }

    #[test]
    fn an_open_ended_plan_is_tried_and_then_stopped() {
        let mut planner = Planner::new();
        let mut run = |steps: u64| {
            let plan = Plan::new(&BINOMIAL, Cost::work(1e12), move |job| {
                let mut pace = job.paced(1e12, 1.0);
                (0..steps).try_for_each(|_| pace.step(1))?;
                Ok(vec![UBig::ONE])
            });
            let schedule = Schedule::of(vec![Task { first: plan.open_ended(), verifier: Verifier::NotWanted }]);
            planner.run(schedule).map(drop).map_err(|error| error.kind())
        };
        assert_eq!(run(2399), Ok(()));
        assert_eq!(run(2401), Err(ErrorKind::OverBudget));
    }

    #[test]
    fn a_wrong_count_is_caught_modulo_the_prime() {
        let lattice = Lattice::new(&"13x13".parse().unwrap(), &Default::default());
        let query = Query::new(vec![lattice.into()], Wanted::Any);
        let mut planner = Planner::new();
        let schedule = planner.plan_count(&query).unwrap();
        let first = schedule.first().unwrap().route.method;
        let right = planner.run(schedule).unwrap().0.remove(0).remove(0);
        planner.verifies = true;
        let mut checked = |count: UBig| {
            let schedule = planner.plan_verification(Plan::known(first, vec![count]), &query).unwrap();
            assert!(matches!(&schedule.tasks[0].verifier, Verifier::Planned(plan) if plan.route.prime.is_some()));
            planner.run(schedule).map(drop).map_err(|error| error.kind())
        };
        assert_eq!(checked(right.clone()), Ok(()));
        assert_eq!(checked(&right + 1u8), Err(ErrorKind::Mismatch));
        // A lost carry leaves the lowest word as it was.
        assert_eq!(checked(right - (UBig::ONE << 64)), Err(ErrorKind::Mismatch));
    }
}
