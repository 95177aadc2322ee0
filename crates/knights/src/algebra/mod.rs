//! Numbers, series and polynomials. Nothing here knows of a board.

pub(crate) mod arithmetic;
pub(crate) mod formula;
pub(crate) mod generating;
pub(crate) mod interpolation;
pub(crate) mod monomials;
mod notation;
pub(crate) mod polynomial;
pub(crate) mod primes;
pub(crate) mod products;
pub(crate) mod recurrence;
pub(crate) mod remainders;
pub(crate) mod series;
pub(crate) mod terms;
