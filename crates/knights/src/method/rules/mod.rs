//! The methods for covers, quotas, weights and heat maps. Most are the [engine for rules](crate::constraint) at work.

pub(crate) mod cut;
pub(crate) mod degrees;
pub(crate) mod minimum;
pub(crate) mod search;
pub(crate) mod strip;
pub(crate) mod sweep;
