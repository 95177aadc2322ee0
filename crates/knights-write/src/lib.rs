//! Writes what the library finds: as text, JSON, CSV and b-files, as formulas, as graphs, and as diagrams.
//!
//! This crate is internal to the fronts of `knights`. It promises nothing: any release may change any of it.
//! Each format has one writer here, so the command line, the page and Python give the same bytes.

pub mod caption;
pub mod check;
mod decimal;
pub mod diagram;
mod differences;
pub mod formula;
pub mod generating;
pub mod graph;
pub mod heatmap;
pub mod json;
mod latex;
pub mod lines;
pub mod placement;
pub mod sink;
pub mod steps;
pub mod svg;
pub mod table;
