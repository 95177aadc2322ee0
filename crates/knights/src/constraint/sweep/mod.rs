//! The sweep, or transfer-matrix method: decide the variables in order, and merge the choices that have the same
//! future.
//!
//! A *state* is all that the future depends on: which of the cover constraints under way are covered, which variables
//! ahead are closed by a conflict, and the pieces so far in each quota under way. What the states are is worked out
//! apart from what is gathered in them.
//!
//! Each module uses only those above it:
//!
//! | Module | Job |
//! |---|---|
//! | [`layout`] | which bits of a state stand for what, and when |
//! | [`order`] | the order of the variables that keeps the states short |
//! | [`step`] | what leaving or taking a variable does to a state |
//! | [`states`] | taking many states through a step, and merging equal ones |
//! | [`estimate`] | how many states it will have |
//! | [`gather`] | what is carried along: ways, or the least cost |
//! | [`pruning`] | dropping the states that cannot stay within a cost |
//! | [`batch`] | states with their values, through a few steps |
//! | [`run`] | the whole sweep, on all threads |
//! | [`answers`] | the counts, and the cheapest solution |
//! | [`diagram`] | keeping every step, to number the solutions and to count those with each variable |
//! | [`strip`] | repeating the same steps, for a narrow board of any length |

pub(crate) mod answers;
pub(crate) mod batch;
pub(crate) mod diagram;
pub(crate) mod estimate;
pub(crate) mod gather;
pub(crate) mod layout;
pub(crate) mod order;
pub(crate) mod pruning;
pub(crate) mod run;
pub(crate) mod states;
pub(crate) mod step;
pub(crate) mod strip;
