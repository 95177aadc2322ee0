//! Planning that only asks what would fit, in order to give a refusal its remedies.
//!
//! Remedies are found on *trial*, with quick planning, since a search tries a dozen questions. Each is then *rehearsed*:
//! planned as it will be when it is followed. One that is refused then is amended, or else left out.
//!
//! Neither does more than a moment's work. Where that leaves a rehearsal undecided, the remedy stands.

use super::{Planner, purpose::Purpose};
use crate::{
    base::error::{Error, ErrorKind, Remedy, Result},
    work::{
        budget::{self, CONCEIVABLE, DEFAULT_BUDGET},
        cost::Cost,
        job::cancelled,
    },
};

/// A remedy is rehearsed at most so many times, as it is amended.
const MAX_REHEARSALS: usize = 4;

/// What a dry run finds of a question that is within the budget.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Workload {
    /// The answer is plainly 0, so the question is no use as a remedy.
    Trivial,
    Real,
}

/// Takes the question as a remedy has it, and refuses it if answering would.
type DryRun<'a, 'p> = dyn FnMut(&mut Planner<'p>, Remedy) -> Result<Workload> + 'a;

impl<'p> Planner<'p> {
    /// Adds remedies to a refusal, and leaves any other error as it is.
    ///
    /// `dry_run` takes the question as a remedy has it; the planner sees to the budget and to verifying. `search` proposes
    /// remedies, and can try any: it gets what the dry run gives, or `None` for a refusal.
    pub fn add_remedies(
        &mut self,
        error: Error,
        mut dry_run: impl FnMut(&mut Self, Remedy) -> Result<Workload>,
        search: impl FnOnce(&mut dyn FnMut(Remedy) -> Option<Workload>) -> Vec<Remedy>,
    ) -> Error {
        // A pinned method refuses most questions, and nobody is waiting for advice then.
        if error.kind() != ErrorKind::OverBudget || self.pinned.is_some() || self.purpose.seeks_remedies() {
            return error;
        }
        self.runner.was_cancelled = false;
        let mut proposed = error.remedies().to_vec();
        proposed.extend(search(&mut |remedy| self.on_trial(|planner| dry_run(planner, remedy)).ok()));
        let confirmed: Vec<Remedy> =
            proposed.into_iter().filter_map(|remedy| self.confirmed(remedy, &mut dry_run)).collect();
        self.preparing = Cost::default();
        if self.runner.was_cancelled { cancelled() } else { error.without_remedies().with_remedies(confirmed) }
    }

    /// Plans quickly, under a budget that leaves room for the error of the estimates.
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

    /// The remedy, amended until its rehearsal is not refused.
    fn confirmed(&mut self, mut remedy: Remedy, dry_run: &mut DryRun<'_, 'p>) -> Option<Remedy> {
        for _ in 0..MAX_REHEARSALS {
            let is_same_question = matches!(remedy, Remedy::Budget { .. } | Remedy::NoCheck | Remedy::Modulus);
            match self.rehearse(remedy, dry_run) {
                Ok(Workload::Trivial) if !is_same_question => return None,
                Ok(_) => return Some(remedy),
                Err(refusal) => remedy = amended(remedy, &refusal)?,
            }
        }
        None
    }

    /// What following a remedy would meet, as far as that is known.
    fn rehearse(&mut self, remedy: Remedy, dry_run: &mut DryRun<'_, 'p>) -> Result<Workload> {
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

        let outcome = dry_run(self, remedy);
        let is_incomplete = matches!(self.purpose, Purpose::Rehearsal { is_incomplete: true, .. });

        self.purpose = Purpose::Answer;
        self.verifies = verifies;
        self.runner.budget = budget;
        if is_incomplete { Ok(Workload::Real) } else { outcome }
    }
}

/// The next remedy to try after one was refused: the budget that the refusal names, or a somewhat smaller question.
fn amended(remedy: Remedy, refusal: &Error) -> Option<Remedy> {
    /// A large number loses this part of itself.
    const PARTS: u64 = 8;
    let less = |number: u64| (number > 1).then(|| number - (number / PARTS).max(1));
    match remedy {
        Remedy::Budget { .. } => budget::raised_for(remedy, refusal),
        Remedy::Pieces(pieces) => less(pieces).map(Remedy::Pieces),
        Remedy::LastSide(side) => less(side).map(Remedy::LastSide),
        Remedy::Rows(rows) => less(rows).map(Remedy::Rows),
        Remedy::Board([rows, columns]) => {
            let longest = less(rows.max(columns))?;
            Some(Remedy::Board([rows.min(longest), columns.min(longest)]))
        }
        Remedy::NoCheck | Remedy::Modulus => None,
    }
}
