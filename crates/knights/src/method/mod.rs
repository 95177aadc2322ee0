//! The methods. Each is one value that implements [`Method`](crate::plan::method::Method), and its file opens with its
//! idea. The planner has the list of them. [`moduli`] is not a method itself: it lets the sweeps count modulo primes.

pub(crate) mod binomial;
pub(crate) mod bound;
pub(crate) mod boxes;
pub(crate) mod components;
pub(crate) mod graph;
pub(crate) mod interpolate;
pub(crate) mod matching;
mod moduli;
pub(crate) mod pairs;
pub(crate) mod pattern;
pub(crate) mod riders;
pub(crate) mod rows;
pub(crate) mod rules;
pub(crate) mod search;
pub(crate) mod shorten;
pub(crate) mod squarewise;
pub(crate) mod strip;
pub(crate) mod verifier;
pub(crate) mod walk;
