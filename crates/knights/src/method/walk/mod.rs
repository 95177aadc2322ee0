//! A few pieces, by Weitz's recursion over self-avoiding walks.
//!
//! x·Z′/Z is a sum of one term for each square, and for k pieces a term depends only on what lies within k − 1 leaps.
//! The time grows about as (leaps − 1)ᵏ for each square that has to be computed.
//!
//! Two methods use the [`recursion`]: [`leapers`] of one or several kinds on any board, and [`graph`] for the
//! placements that a symmetry fixes. On a large board, squares with the same surroundings are computed once. [`ball`]
//! is those surroundings, [`axis`] and [`classes`] tell which squares are alike, and [`holes`] are removed one by one.

mod axis;
mod ball;
mod classes;
pub(crate) mod graph;
mod holes;
pub(crate) mod leapers;
mod recursion;
