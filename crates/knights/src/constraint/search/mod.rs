//! The search: propagate what the constraints force, then try both ways where there is least freedom.
//!
//! Each module uses only those above it:
//!
//! | Module | Job |
//! |---|---|
//! | [`tables`] | the system as bit sets |
//! | [`node`] | some decisions, and what they leave open |
//! | [`propagate`] | what a node forces, and where to branch |
//! | [`tree`] | going through the nodes, depth first |
//! | [`answers`] | the counts, and the cheapest solution |
//! | [`forecast`] | how much work they are |
//! | [`in_order`] | the solutions in the order of a dictionary |

pub(crate) mod answers;
pub(crate) mod forecast;
pub(crate) mod in_order;
pub(crate) mod node;
pub(crate) mod propagate;
pub(crate) mod tables;
pub(crate) mod tree;
