//! Ways to produce the placements themselves, in order or at random.
//!
//! | Job | Files |
//! |---|---|
//! | backtracking in order, for pieces that only must not attack | [`depth_first`], over the [`choices`] of [`leapers`] (bounded by [`matched`]) or of [`mixed`] kinds |
//! | a decision diagram, which finds any placement by its number | [`numbering`] |
//! | uniformly random placements on large boards | [`rejection`], [`random_rooks`] |
//! | from the pieces that were added to a whole position | [`assembly`] |

pub(crate) mod assembly;
mod choices;
pub(crate) mod depth_first;
mod leapers;
mod matched;
mod mixed;
pub(crate) mod numbering;
pub(crate) mod random_rooks;
pub(crate) mod rejection;
