//! Planning that only asks what would fit, in order to give a refusal its remedies.
//!
//! Remedies are found on *trial*, with quick planning, since a search tries a dozen questions. Each is then *rehearsed*:
//! planned as it will be when it is followed. So no advice is given that the planner itself would turn down.

use super::{Planner, Schedule, purpose::Purpose};
use crate::{
    base::error::{Error, ErrorKind, Remedy, Result},
    work::{
        budget::{self, ALWAYS_ALLOWED_BYTES, CONCEIVABLE, DEFAULT_BUDGET, out_of_reach},
        cost::Cost,
        job::{Job, cancelled},
    },
};

/// A step of more work than this, such as setting up many placed pieces, is not run for a remedy's sake.
const STEP_SECONDS: f64 = 2e-2;
/// Past this, the most or the fewest pieces are not worked out for one.
const GUESS_SECONDS: f64 = 5e-3;
/// A larger budget can change the plans, and with them what they need. So it is raised at most so many times.
const MAX_RAISES: usize = 3;

impl Planner<'_> {
    /// Whether planning is only to see what would fit, on trial or in a rehearsal.
    pub(super) fn seeks_remedies(&self) -> bool {
        self.purpose != Purpose::Answer
    }

    /// Whether planning should be quick rather than thorough.
    pub fn is_trial(&self) -> bool {
        self.purpose == Purpose::Trial
    }

    /// Adds remedies to a refusal, and leaves any other error as it is.
    ///
    /// `dry_run` takes the question as a remedy has it; the planner sees to the budget and to verifying. `search` proposes
    /// remedies, and can try any: it gets what the dry run gives, or `None` for a refusal.
    pub fn add_remedies<T>(
        &mut self,
        error: Error,
        mut dry_run: impl FnMut(&mut Self, Remedy) -> Result<T>,
        search: impl FnOnce(&mut dyn FnMut(Remedy) -> Option<T>) -> Vec<Remedy>,
    ) -> Error {
        // A pinned method refuses most questions, and nobody is waiting for advice then.
        if error.kind() != ErrorKind::OverBudget || self.pinned.is_some() || self.seeks_remedies() {
            return error;
        }
        self.runner.was_cancelled = false;
        let mut proposed = error.remedies().to_vec();
        proposed.extend(search(&mut |remedy| self.on_trial(|planner| dry_run(planner, remedy)).ok()));
        let mut follow = |planner: &mut Self, remedy: Remedy| dry_run(planner, remedy).map(drop);
        let confirmed: Vec<Remedy> =
            proposed.into_iter().filter_map(|remedy| self.confirmed(remedy, &mut follow)).collect();
        self.preparing = Cost::default();
        if self.runner.was_cancelled { cancelled() } else { error.without_remedies().with_remedies(confirmed) }
    }

    /// The budget then leaves room for the error of the estimates.
    fn on_trial<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let budget = self.budget();
        self.runner.budget =
            Cost { seconds: budget.seconds.min(DEFAULT_BUDGET.seconds), bytes: budget::safe_estimate(budget.bytes) };
        self.purpose = Purpose::Trial;
        let result = work(self);
        self.purpose = Purpose::Answer;
        self.runner.budget = budget;
        result
    }

    /// A remedy that its rehearsal does not refuse. A budget that is too small is raised to what the refusal names.
    fn confirmed(
        &mut self,
        mut remedy: Remedy,
        follow: &mut dyn FnMut(&mut Self, Remedy) -> Result<()>,
    ) -> Option<Remedy> {
        for _ in 0..=MAX_RAISES {
            let Some(refusal) = self.rehearse(remedy, follow) else { return Some(remedy) };
            remedy = budget::raised_for(remedy, &refusal)?;
        }
        None
    }

    /// The refusal that following a remedy would meet, if any is known.
    fn rehearse(&mut self, remedy: Remedy, follow: &mut dyn FnMut(&mut Self, Remedy) -> Result<()>) -> Option<Error> {
        let budget = self.budget();
        let verifies = self.verifies;
        if let Remedy::Budget { more_work, bytes } = remedy {
            self.runner.budget = Cost {
                seconds: if more_work { CONCEIVABLE.seconds } else { budget.seconds },
                bytes: bytes.map_or(budget.bytes, |bytes| bytes as f64),
            };
        }
        self.verifies = verifies && remedy != Remedy::NoCheck;
        self.purpose = Purpose::Rehearsal { allowed_bytes: budget.bytes, is_incomplete: false };

        let outcome = follow(self, remedy);
        let is_incomplete = matches!(self.purpose, Purpose::Rehearsal { is_incomplete: true, .. });

        self.purpose = Purpose::Answer;
        self.verifies = verifies;
        self.runner.budget = budget;
        if is_incomplete { None } else { outcome.err() }
    }

    /// The memory that planning may take. With too little, a tiny budget would hide the methods that a larger one finds.
    pub(super) fn bytes_at_hand(&self) -> f64 {
        let allowed = match self.purpose {
            Purpose::Rehearsal { allowed_bytes, .. } => allowed_bytes,
            Purpose::Answer | Purpose::Trial => self.budget().bytes,
        };
        allowed.max(ALWAYS_ALLOWED_BYTES)
    }

    /// Whether a number that a schedule would find had better be guessed, since it is only for a remedy's sake.
    pub fn prefers_a_guess<T>(&self, schedule: &Schedule<T>) -> bool {
        self.seeks_remedies() && schedule.cost().seconds > GUESS_SECONDS
    }

    /// Runs work for a remedy's sake. It gets a moment and the memory at hand, whatever budget is being tried.
    pub(super) fn run_briefly<T: Send>(&mut self, cost: Cost, work: impl FnOnce(Job) -> Result<T> + Send) -> Result<T> {
        let limit = Cost { seconds: STEP_SECONDS, bytes: self.bytes_at_hand() };
        if !cost.fits(limit) {
            return Err(self.give_up());
        }
        let budget = std::mem::replace(&mut self.runner.budget, limit);
        let result = self.runner.run(cost.seconds, work);
        self.runner.budget = budget;
        match result {
            Err(error) if error.kind() == ErrorKind::OverBudget => Err(self.give_up()),
            result => result,
        }
    }

    /// Ends a dry run that cannot tell in a moment. A trial takes that for a refusal, and a rehearsal does not.
    pub fn give_up(&mut self) -> Error {
        if let Purpose::Rehearsal { is_incomplete, .. } = &mut self.purpose {
            *is_incomplete = true;
        }
        out_of_reach("a dry run cannot tell")
    }

    /// The search for remedies takes any error for a question that does not fit, and so goes on to the next.
    pub(super) fn stop_a_cancelled_trial(&self) -> Result<()> {
        if self.seeks_remedies() && self.runner.was_cancelled { Err(cancelled()) } else { Ok(()) }
    }
}
