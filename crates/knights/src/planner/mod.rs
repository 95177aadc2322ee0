//! Turns queries into results: chooses a method for each, checks the cost against the budget, and runs the plans.
//!
//! | File | Job |
//! |---|---|
//! | [`methods`] | which methods are asked for each kind of query, and why |
//! | [`choice`] | takes the cheapest of their plans |
//! | [`verification`] | rates the plans of second methods, and compares their results |
//! | [`checkpoint`] | keeps all runs on a checkpoint folder to one method |
//! | [`schedule`], [`provenance`] | the plans for one answer, and the record of how it was found |

mod checkpoint;
mod choice;
pub(crate) mod methods;
pub(crate) mod provenance;
mod request;
mod schedule;
mod verification;

use std::ops::Range;

pub(crate) use self::schedule::Schedule;
use self::{
    checkpoint::MethodRecord,
    choice::Choice,
    provenance::Provenance,
    request::Request,
    schedule::QueryPlans,
    verification::{Verifiable, no_second_method},
};
use crate::{
    base::error::{ErrorKind, Result},
    plan::{
        method::{Method, Planning},
        offer::Plan,
        query::{Counts, Query},
        route::Route,
    },
    work::{
        budget::{CONCEIVABLE, DEFAULT_BUDGET, ensure_fits, out_of_reach},
        cache::Cache,
        cost::Cost,
        job::Job,
        runner::Runner,
    },
};

/// The most work that one step of planning may take, so that a refusal comes within about a second.
const PLANNING_SECONDS: f64 = 0.5;

pub(crate) struct Planner<'a> {
    pub runner: Runner<'a>,
    pub cache: Cache,
    pub verifies: bool,
    /// Tests pin the planner to the method of this name.
    pub pinned: Option<&'static str>,
    /// The most work that one step of planning may take.
    pub planning_seconds: f64,
    /// The cost of planning and of the questions' own steps since the last schedule was run.
    pub preparing: Cost,
}

impl<'a> Planner<'a> {
    pub fn new() -> Self {
        Self {
            runner: Runner::new(DEFAULT_BUDGET),
            cache: Cache::default(),
            verifies: false,
            pinned: None,
            planning_seconds: PLANNING_SECONDS,
            preparing: Cost::default(),
        }
    }

    pub fn budget(&self) -> Cost {
        self.runner.budget
    }

    /// Plans the queries that make up one answer. The schedule may be over the budget: this fails only if no method
    /// applies.
    pub fn plan<R: Request>(&mut self, requests: &[R]) -> Result<Schedule<R::Outcome>> {
        let mut schedule = Schedule::default();
        for request in requests {
            let first = self.choose(request, None)?;
            let is_hopeless = !first.plan.known_cost().fits(CONCEIVABLE);
            schedule.tasks.push(self.with_verifier(first, request)?);
            // Planning the other queries would only delay the refusal.
            if is_hopeless {
                break;
            }
        }
        if self.record_methods(&schedule)? { Ok(schedule) } else { self.plan(requests) }
    }

    /// Schedules a plan that a question made itself. Its last count must answer `query`, by which it is verified.
    pub fn schedule_own(&mut self, plan: Plan<Counts>, query: &Query) -> Result<Schedule<Counts>> {
        let mut schedule = Schedule::default();
        schedule.tasks.push(self.with_verifier(Choice::of(plan), query)?);
        if self.record_methods(&schedule)? {
            return Ok(schedule);
        }
        self.schedule_own(schedule.tasks.remove(0).first.plan, query)
    }

    /// Runs a schedule, if it is within the budget, and returns the result of each query.
    pub fn run<T: Verifiable>(&mut self, mut schedule: Schedule<T>) -> Result<(Vec<T>, Provenance)> {
        schedule.ensure_within(self.budget())?;
        schedule.try_searches(&mut self.runner)?;
        let provenance = schedule.provenance(std::mem::take(&mut self.preparing));
        let cache = &mut self.cache;
        let results = self.runner.run(schedule.running_seconds(), |job| schedule.run(cache, job))?;
        Ok((results, provenance))
    }

    /// Runs work that belongs to no method, such as labelling, under the meter, if its cost is within the budget.
    pub fn run_step<T: Send>(&mut self, cost: Cost, work: impl FnOnce(Job) -> Result<T> + Send) -> Result<T> {
        ensure_fits(cost, self.budget())?;
        self.preparing = self.preparing + cost;
        self.runner.run(cost.seconds, work)
    }

    /// Does one of several pieces of work, whose progress fills this range of the whole.
    pub fn with_progress_range<T>(&mut self, range: Range<f64>, work: impl FnOnce(&mut Self) -> T) -> T {
        let whole = std::mem::replace(&mut self.runner.progress_range, range);
        let result = work(self);
        self.runner.progress_range = whole;
        result
    }

    /// The plan for a query, or for verifying the answer of the route `verified`.
    fn choose<R: Request>(&mut self, request: &R, verified: Option<Route>) -> Result<Choice<R::Outcome>> {
        let is_pinned = self.pinned.is_some() && verified.is_none();
        match (self.runner.folder, request.checkpoint_query()) {
            (Some(folder), Some(query)) if !is_pinned => {
                let record = MethodRecord::read(folder, query, verified);
                record.choose::<R>(|is_allowed| self.cheapest(request, verified, is_allowed))
            }
            _ => self.cheapest(request, verified, &|_| true),
        }
    }

    /// The cheapest plan of the allowed methods. It is a refusal if none of them has one.
    fn cheapest<R: Request>(
        &mut self,
        request: &R,
        verified: Option<Route>,
        is_allowed: &dyn Fn(&dyn Method) -> bool,
    ) -> Result<Choice<R::Outcome>> {
        let mut candidates = request.candidates();
        candidates.retain(|candidate| {
            let info = candidate.method.info();
            let is_suitable = match (verified, self.pinned) {
                (Some(first), _) => Route::direct(info).can_verify(first),
                (None, Some(name)) => info.name == name,
                (None, None) => !candidate.only_verifies,
            };
            is_suitable && is_allowed(candidate.method)
        });
        let rate = |plan: &Plan<R::Outcome>| match verified {
            Some(first) => verification::rated_seconds(plan, first),
            // A count modulo a prime can verify an answer, but cannot be one.
            None => plan.route.prime.is_none().then(|| plan.seconds_per_line()),
        };
        let mut planning = Planning::new(&mut self.cache, self.runner.budget, self.planning_seconds);
        planning.is_verification = verified.is_some();
        planning.keeps_parts = self.runner.folder.is_some();
        let choice = choice::cheapest(request, candidates, &rate, &mut planning, &mut self.runner);
        self.preparing = self.preparing + planning.spent;
        choice?.ok_or_else(|| out_of_reach(request.why_out_of_reach()))
    }

    /// Adds a second plan if answers are verified, unless the first is refused anyway.
    fn with_verifier<R: Request>(
        &mut self,
        mut first: Choice<R::Outcome>,
        request: &R,
    ) -> Result<QueryPlans<R::Outcome>> {
        if !self.verifies || !first.plan.known_cost().fits(self.budget()) {
            return Ok(QueryPlans { first, verifier: None });
        }
        // Drop the rival search, so that the first method is known. The search may then serve as the verifier.
        first.search = None;
        match self.choose(request, Some(first.plan.route)) {
            Ok(verifier) => Ok(QueryPlans { first, verifier: Some(verifier) }),
            Err(error) if error.kind() == ErrorKind::OverBudget => Err(no_second_method()),
            Err(error) => Err(error),
        }
    }

    /// Records a schedule's methods in the checkpoint folder, unless it is over the budget. Returns `false` if another
    /// run has just recorded others, so that the queries must be planned again.
    fn record_methods<T>(&self, schedule: &Schedule<T>) -> Result<bool> {
        match self.runner.folder {
            Some(folder) if schedule.ensure_within(self.budget()).is_ok() => {
                checkpoint::record(folder, schedule.choices())
            }
            _ => Ok(true),
        }
    }
}

#[cfg(test)]
mod tests {
    use dashu_int::UBig;

    use super::*;
    use crate::{geometry::lattice::Lattice, method::binomial::BINOMIAL, plan::query::Wanted};

    fn run(first: Choice<Counts>, verifier: Option<Plan<Counts>>) -> Result<Counts, ErrorKind> {
        let task = QueryPlans { first, verifier: verifier.map(Choice::of) };
        let outcome = Planner::new().run(Schedule { tasks: vec![task], ..Schedule::default() });
        outcome.map(|(mut results, _)| results.remove(0)).map_err(|error| error.kind())
    }

    /// A search that says it has worked for this many seconds, and then counts 1.
    fn search(seconds: u64) -> Plan<Counts> {
        let plan = Plan::new(&BINOMIAL, Cost::work(1e12), move |job| {
            let mut pace = job.paced(1e12, 1.0);
            (0..seconds).try_for_each(|_| pace.step(1))?;
            Ok(vec![UBig::ONE])
        });
        plan.open_ended()
    }

    /// No question makes two real methods differ, so these plans just give their numbers.
    #[test]
    fn a_verifier_that_differs_is_an_error() {
        let giving = |counts: [u8; 2]| Plan::known(&BINOMIAL, Vec::from(counts.map(UBig::from)));
        let verified_by = |second| run(Choice::of(giving([1, 5])), Some(giving(second)));
        assert!(verified_by([1, 5]).is_ok());
        assert_eq!(verified_by([1, 6]), Err(ErrorKind::Mismatch));
        assert_eq!(verified_by([2, 5]), Err(ErrorKind::Mismatch));
    }

    #[test]
    fn an_open_ended_plan_is_tried_and_then_stopped() {
        assert!(run(Choice::of(search(2399)), None).is_ok());
        assert_eq!(run(Choice::of(search(2401)), None), Err(ErrorKind::OverBudget));
    }

    #[test]
    fn a_search_gets_as_long_as_the_plan_of_known_cost_would_take() {
        let race = |seconds| {
            let known = Plan::new(&BINOMIAL, Cost::work(100.5), |_| Ok(vec![UBig::ZERO]));
            run(Choice { search: Some(search(seconds)), ..Choice::of(known) }, None)
        };
        assert_eq!(race(100), Ok(vec![UBig::ONE]));
        assert_eq!(race(101), Ok(vec![UBig::ZERO]));
    }

    #[test]
    fn a_wrong_count_is_caught_modulo_the_prime() {
        let lattice = Lattice::new(&"14x14".parse().unwrap(), &Default::default());
        let query = Query::new(vec![lattice.into()], Wanted::Any);
        let mut planner = Planner::new();
        let schedule = planner.plan(std::slice::from_ref(&query)).unwrap();
        let first = schedule.first().unwrap().route.method;
        let right = planner.run(schedule).unwrap().0.remove(0).remove(0);
        planner.verifies = true;
        let mut verified = |count: UBig| {
            let schedule = planner.schedule_own(Plan::known(first, vec![count]), &query).unwrap();
            assert!(schedule.tasks[0].verifier.as_ref().unwrap().plan.route.prime.is_some());
            planner.run(schedule).map(drop).map_err(|error| error.kind())
        };
        assert_eq!(verified(right.clone()), Ok(()));
        // A lost carry leaves the lowest word as it was.
        assert_eq!(verified(right - (UBig::ONE << 64)), Err(ErrorKind::Mismatch));
    }
}
