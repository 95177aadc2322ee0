//! A plan: a method's estimate of the cost, and a closure that does the work.

use super::{
    checkpoint_key::checkpoint_key,
    query::{Counts, Query},
    route::{Argument, MethodInfo, Route, Shared},
};
use crate::{
    base::error::Result,
    work::{
        cost::Cost,
        job::Job,
        parts::{Parts, signed, unsigned},
    },
};

pub(crate) struct Plan<T> {
    pub route: Route,
    pub cost: Cost,
    /// How many lines of a table this work serves.
    lines: f64,
    /// Whether the work keeps parts of its own in the job's folder.
    has_parts: bool,
    /// Whether its work is only a guess. See [`Self::open_ended`].
    pub is_open_ended: bool,
    work: Box<dyn FnOnce(Job) -> Result<T> + Send>,
}

impl<T> Plan<T> {
    /// The cost that is checked against the budget before the work starts.
    pub fn known_cost(&self) -> Cost {
        if self.is_open_ended { Cost::memory(self.cost.bytes) } else { self.cost }
    }

    /// The time per line of a table, by which plans are compared. A plan that serves many lines then beats one that is
    /// slightly quicker for a single line.
    pub fn seconds_per_line(&self) -> f64 {
        self.cost.seconds / self.lines
    }
}

impl<T: 'static> Plan<T> {
    pub fn new(method: &'static MethodInfo, cost: Cost, work: impl FnOnce(Job) -> Result<T> + Send + 'static) -> Self {
        Self {
            route: Route::direct(method),
            cost,
            lines: 1.0,
            has_parts: false,
            is_open_ended: false,
            work: Box::new(work),
        }
    }

    /// A plan whose result is already at hand.
    pub fn known(method: &'static MethodInfo, result: T) -> Self
    where
        T: Send,
    {
        Self::new(method, Cost::default(), |_| Ok(result))
    }

    /// Records the kind of reasoning behind the result.
    pub fn with_argument(self, argument: Argument) -> Self {
        Self { route: Route { argument, ..self.route }, ..self }
    }

    /// Records the route by which the result was found.
    pub fn with_route(self, route: Route) -> Self {
        Self { route, ..self }
    }

    /// Marks work that cannot be estimated well. It is tried under the meter, and is never refused in advance for its
    /// time.
    pub fn open_ended(self) -> Self {
        Self { is_open_ended: true, ..self }
    }

    /// Records further shared code that the plan uses.
    pub fn extended_by(self, extension: &'static [Shared]) -> Self {
        Self { route: Route { extension, ..self.route }, ..self }
    }

    /// Records that this many later lines of a table will be almost free once the plan has run.
    pub fn also_serving(self, later_lines: f64) -> Self {
        Self { lines: 1.0 + later_lines, ..self }
    }

    /// Marks work that stores its own parts in a checkpoint folder.
    pub fn in_parts(self) -> Self {
        Self { has_parts: true, ..self }
    }

    /// Marks a plan that finds its counts only modulo this prime.
    pub fn modulo(self, prime: u64) -> Self {
        Self { route: Route { prime: Some(prime), ..self.route }, ..self }
    }

    pub fn map<U>(self, convert: impl FnOnce(T) -> U + Send + 'static) -> Plan<U> {
        let Self { route, cost, lines, has_parts, is_open_ended, work } = self;
        Plan { route, cost, lines, has_parts, is_open_ended, work: Box::new(move |job| work(job).map(convert)) }
    }

    pub fn run(self, job: Job) -> Result<T> {
        (self.work)(job)
    }

    /// Runs the plan as part of a job whose total cost is `whole`.
    pub fn run_within(self, whole: Cost, job: Job) -> Result<T> {
        let job = job.part_for(self.cost, whole);
        self.run(job)
    }
}

impl Plan<Counts> {
    /// Stores the result in the checkpoint folder as one part, unless the work has parts of its own. `work` names the
    /// computation in the key.
    pub fn checkpointed(self, work: &'static str, query: &Query) -> Self {
        if self.has_parts {
            return self;
        }
        let whole = self.work;
        let query = query.clone();
        let work = Box::new(move |job: Job| {
            if job.folder().is_none() {
                return whole(job);
            }
            let parts = Parts::open(&checkpoint_key(work, &query), [0], job)?;
            if !parts.to_do.is_empty() {
                parts.keep(0, signed(whole(job.undivided())?))?;
            }
            Ok(unsigned(parts.finish()?.concat()))
        });
        Self { work, has_parts: true, ..self }
    }
}

/// The plan that takes the least work.
pub(crate) fn quickest<T>(plans: impl IntoIterator<Item = Option<Plan<T>>>) -> Option<Plan<T>> {
    plans.into_iter().flatten().min_by(|a, b| a.cost.seconds.total_cmp(&b.cost.seconds))
}
