//! What the planner is at work for.

/// See [`super::trial`] for the two that serve a refusal's remedies.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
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
