//! The reasoning behind a result. Where a student could count by hand, the steps do so afresh; otherwise they tell of
//! the method on the result's record. They are made outside the budget, so whatever would take long is left out.
//!
//! | Job | Files |
//! |---|---|
//! | the steps for each question | [`count`], [`distribution`], [`most`], [`optimum`], [`heatmap`], [`formula`], [`generating`] |
//! | where they start | [`scene`], [`rules`] |
//! | counts by hand | [`two`], [`three`], [`choices`], [`too_many`], and with letters for the sides [`symbolic`] |
//! | what those are made of | [`census`], [`bands`], [`picture`], [`triangles`] |
//! | what follows a count | [`symmetry`], [`ending`], [`chance`] |
//! | how they are written | [`method`], [`dimensions`], [`quantity`], [`words`], [`step`] |

mod bands;
mod census;
pub(crate) mod chance;
mod choices;
mod count;
mod dimensions;
mod distribution;
mod ending;
mod formula;
mod generating;
mod heatmap;
mod method;
mod most;
mod optimum;
mod picture;
mod quantity;
mod rules;
mod scene;
pub(crate) mod step;
mod symbolic;
mod symmetry;
mod three;
mod too_many;
mod triangles;
mod two;
mod words;
