//! What a method is asked, and what it offers.

pub(crate) mod checkpoint_key;
pub(crate) mod heatmap;
pub(crate) mod method;
pub(crate) mod offer;
pub(crate) mod optimum;
pub(crate) mod query;
pub(crate) mod route;
