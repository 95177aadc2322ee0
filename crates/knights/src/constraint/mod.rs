//! The engine for rules. Attacks, covers and quotas are all constraints on sets of squares:
//!
//! | Constraint | Says |
//! |---|---|
//! | a conflict | at most one of these two |
//! | a cover constraint | at least one of these, so that a square is covered |
//! | a quota | so many of these |
//!
//! Each module uses only those above it:
//!
//! | Module | Job |
//! |---|---|
//! | [`system`] | the constraints, which know nothing of chess |
//! | [`rules`] | a board and its rules as such a system |
//! | [`simplex`] | solves the LP relaxation of a cover, in floating point |
//! | [`dual_bound`] | turns that into an exact lower bound on the cost of a cover |
//! | [`local_search`] | finds a cheap cover, which is an upper bound |
//! | [`sweep`] | the transfer-matrix method: decides the squares in order, and merges choices with the same future |
//! | [`search`] | backtracking: decides where there is least freedom, and propagates what that forces |
//! | [`minimum`] | branch and bound: that search with lower bounds, for the cheapest covers |
//!
//! The sweep suits very many solutions on a narrow board, and the searches suit few solutions on a wide one.

pub(crate) mod dual_bound;
pub(crate) mod local_search;
pub(crate) mod minimum;
pub(crate) mod rules;
pub(crate) mod search;
mod simplex;
pub(crate) mod sweep;
pub(crate) mod system;
