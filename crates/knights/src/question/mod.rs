//! The questions, one a file. Each turns a problem into queries for the planner, and their results into its answer.

pub(crate) mod answer;
pub(crate) mod check;
pub(crate) mod classes;
pub(crate) mod count;
pub(crate) mod distribution;
pub(crate) mod formula;
pub(crate) mod found;
pub(crate) mod heatmap;
pub(crate) mod identity;
pub(crate) mod list;
mod long_rides;
mod maximum;
pub(crate) mod numbered;
mod obstacle;
pub(crate) mod optimum;
mod placed_rooks;
pub(crate) mod remedies;
mod resolve;
pub(crate) mod rules;
pub(crate) mod sample;
pub(crate) mod setting;
pub(crate) mod table;
pub(crate) mod verdict;
