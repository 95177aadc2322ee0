//! Estimates the cost of a sweep: [`census`] counts its states, and [`effort`] prices them.

pub(crate) mod census;
pub(crate) mod effort;
