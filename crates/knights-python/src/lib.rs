//! `knights._native`: turns Python's values into the library's questions, and its results back.
//!
//! The public functions, with their docs and types, are in `python/knights`. They pass their keywords on as a `dict`.

// Each module uses only those above it in this list.
mod failure;

mod integer;

mod keywords;

mod work;

mod position;

mod file;

mod drawing;

mod value;

mod options;

mod check;

mod placements;

mod graph;

mod heatmap;

mod table;

mod numbers;

mod formula;

mod explain;

// The cache in `work` relies on the GIL, so free-threaded Python must turn it on for this module.
#[pyo3::pymodule(gil_used = true)]
mod _native {
    #[pymodule_export]
    use crate::{
        check::{Check, check},
        explain::explain,
        formula::{Polynomials, formula, generating_function},
        graph::graph,
        heatmap::{draw_heatmap, heatmap},
        numbers::{count, distribution, maximum, minimum},
        placements::{Placements, placements, sample},
        position::Position,
        table::{Table, table},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
