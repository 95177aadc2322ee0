//! The reasoning behind a result.
//!
//! If a student could find the count by hand, the steps calculate it again that way. Otherwise they describe the method
//! that was used. The steps are made outside the budget, so anything that would be slow is left out.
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
