//! An answer together with its reasoning.

use knights::{Answer, Figure, Goal, Step, internal::quoted};
use pyo3::{IntoPyObjectExt, prelude::*, types::PyDict};

use crate::{
    failure::{Failure, Result},
    formula::{Polynomials, find_formula, find_generating_function, function_parts},
    heatmap::find_heatmap,
    integer::{Int, optimum_value},
    keywords::Keywords,
    numbers::{find_count, find_distribution, find_optimum},
    options::Sides,
    work::detached,
};

/// What `knights.Explanation` is made from.
#[derive(IntoPyObject)]
pub struct ExplanationParts {
    /// As the function that is explained gives it in this module.
    answer: Py<PyAny>,
    steps: Vec<StepParts>,
    text: String,
    odds: Odds,
}

#[derive(IntoPyObject)]
struct StepParts {
    heading: String,
    text: String,
    equations: Vec<String>,
    shows_blocks: bool,
    cells: Vec<Vec<String>>,
    table: Vec<Vec<String>>,
}

/// Only a count has them.
#[derive(Default, IntoPyObject)]
struct Odds {
    total: Option<Int>,
    attacking: Option<Int>,
    /// A numerator and a denominator.
    probability: Option<(Int, Int)>,
}

/// Explains the function that `of` names.
#[pyfunction]
pub fn explain<'py>(of: &str, sides: Sides<'py>, options: Bound<'py, PyDict>) -> Result<ExplanationParts> {
    let py = options.py();
    let keywords = Keywords::new("explain", options);
    match of {
        "count" => {
            let answer = find_count(sides, keywords)?;
            let odds = detached(py, || Ok(odds(&answer)))?;
            Ok(ExplanationParts { odds, ..parts(py, Int(answer.count().clone()), || answer.steps())? })
        }
        "distribution" => {
            let found = find_distribution(sides, keywords)?;
            parts(py, Vec::from_iter(found.value().iter().cloned().map(Int)), || found.steps())
        }
        "maximum" | "minimum" => {
            let found = find_optimum(if of == "maximum" { Goal::Max } else { Goal::Min }, sides, keywords)?;
            parts(py, optimum_value(py, found.value())?, || found.steps())
        }
        "heatmap" => {
            let (found, heatmap) = find_heatmap(sides, keywords)?;
            parts(py, heatmap, || found.steps())
        }
        "formula" => {
            let found = find_formula(keywords)?;
            parts(py, Polynomials(found.value().clone()), || found.steps())
        }
        "generating_function" => {
            let found = find_generating_function(keywords)?;
            parts(py, function_parts(py, found.value())?, || found.steps())
        }
        _ => {
            let names = "count, distribution, maximum, minimum, heatmap, formula, generating_function";
            Err(Failure::invalid(format!("of: {} is not one of {names}", quoted(of))))
        }
    }
}

fn parts<'py>(
    py: Python<'py>,
    answer: impl IntoPyObject<'py>,
    find_steps: impl FnOnce() -> Vec<Step> + Send,
) -> Result<ExplanationParts> {
    let steps = detached(py, || Ok(find_steps()))?;
    Ok(ExplanationParts {
        answer: answer.into_py_any(py)?,
        text: knights_write::steps::text(&steps).trim_end().into(),
        steps: steps.into_iter().map(step_parts).collect(),
        odds: Odds::default(),
    })
}

fn step_parts(step: Step) -> StepParts {
    StepParts {
        heading: step.heading,
        text: step.text,
        equations: step.equations,
        shows_blocks: step.figure == Some(Figure::Blocks),
        cells: step.cells,
        table: step.table,
    }
}

fn odds(answer: &Answer) -> Odds {
    Odds {
        total: answer.total().map(Int),
        attacking: answer.attacking().map(Int),
        probability: answer.probability().map(|(above, below)| (Int(above), Int(below))),
    }
}
