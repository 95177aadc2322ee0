//! Branch and bound for the cheapest cover, and for the number of cheapest covers.
//!
//! It is the [search](super::search) with a stronger bound, and with the system's symmetries. Each module uses only
//! those above it:
//!
//! | Module | Job |
//! |---|---|
//! | [`symmetry`] | the symmetries of a system, and orbital branching |
//! | [`linear`] | the LP bound, for many pieces that each cover little |
//! | [`gains`] | a much quicker bound, for a few pieces that each cover much |
//! | [`tree`] | going through the nodes, on all threads |
//! | [`component`] | one connected system: which bound it takes, how long that lasts, and its answers |
//! | [`answers`] | the whole system, component by component |

pub(crate) mod answers;
pub(crate) mod component;
mod gains;
mod linear;
mod symmetry;
mod tree;
