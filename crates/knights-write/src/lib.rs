//! Writes what the library finds: as text, JSON, CSV and b-files, as formulas, as graphs, and as diagrams.
//!
//! This crate is internal to the front ends of `knights`, and its API may change in any release.
//! Each format has one writer here, so the command line, the page and Python give the same bytes.

pub mod caption;
pub mod check;
mod decimal;
mod differences;
mod entries;
pub mod formula;
pub mod generating;
pub mod graph;
pub mod heatmap;
pub mod json;
mod latex;
pub mod lines;
mod options;
pub mod placement;
pub mod sink;
pub mod steps;
pub mod style;
pub mod svg;
pub mod table;
