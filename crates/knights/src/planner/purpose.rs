//! What the planner is at work for, and how much work that is worth.

use crate::{
    base::error::{Error, ErrorKind, Result},
    work::{
        budget::{ALWAYS_ALLOWED_BYTES, out_of_reach},
        cost::Cost,
        job::Job,
        runner::Runner,
    },
};

/// A step of more work than this, such as setting up many placed pieces, is not run for a remedy's sake.
const STEP_SECONDS: f64 = 2e-2;
/// Past this, the most or the fewest pieces are not worked out for one.
const GUESS_SECONDS: f64 = 5e-3;

/// Trials find a refusal's remedies, and rehearsals confirm them.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    Answer,
    /// Only to see whether the answer could be found, so any plan within the budget will do.
    Trial,
    /// To plan as for the answer, without the work.
    Rehearsal {
        /// The budget's memory before a remedy raised it.
        allowed_bytes: f64,
        /// Whether a step was left out, so that a refusal proves nothing.
        is_incomplete: bool,
    },
}

impl Purpose {
    pub fn seeks_remedies(self) -> bool {
        self != Self::Answer
    }

    /// The memory that planning may take. With too little, a tiny budget would hide the methods that a larger one finds.
    pub fn bytes_at_hand(self, budget: Cost) -> f64 {
        let allowed = match self {
            Self::Rehearsal { allowed_bytes, .. } => allowed_bytes,
            Self::Answer | Self::Trial => budget.bytes,
        };
        allowed.max(ALWAYS_ALLOWED_BYTES)
    }

    /// Runs work under the meter. For a remedy's sake it gets a moment and the memory at hand, whatever budget is tried.
    pub fn run<T: Send>(
        &mut self,
        runner: &mut Runner,
        cost: Cost,
        work: impl FnOnce(Job) -> Result<T> + Send,
    ) -> Result<T> {
        if !self.seeks_remedies() {
            return runner.run(cost.seconds, work);
        }
        let limit = Cost { seconds: STEP_SECONDS, bytes: self.bytes_at_hand(runner.budget) };
        if !cost.fits(limit) {
            return Err(self.give_up());
        }
        let budget = std::mem::replace(&mut runner.budget, limit);
        let result = runner.run(cost.seconds, work);
        runner.budget = budget;
        match result {
            Err(error) if error.kind() == ErrorKind::OverBudget => Err(self.give_up()),
            result => result,
        }
    }

    /// Whether a number that takes so long to find is guessed instead.
    pub fn prefers_a_guess(&mut self, seconds: f64) -> bool {
        let is_guessed = self.seeks_remedies() && seconds > GUESS_SECONDS;
        if is_guessed {
            self.note_incomplete();
        }
        is_guessed
    }

    /// Ends a dry run that cannot tell in a moment. A trial takes that for a refusal, and a rehearsal does not.
    pub fn give_up(&mut self) -> Error {
        self.note_incomplete();
        out_of_reach("a dry run cannot tell")
    }

    pub fn note_incomplete(&mut self) {
        if let Self::Rehearsal { is_incomplete, .. } = self {
            *is_incomplete = true;
        }
    }
}
