//! From a problem with a covering rule, quotas or weights to the queries that answer it.

mod quotas;
pub(crate) mod setup;
