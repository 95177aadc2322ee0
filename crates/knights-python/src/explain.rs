//! An answer together with its reasoning.

use knights::{Figure, Goal, Step, internal::quoted};
use pyo3::{IntoPyObjectExt, prelude::*, types::PyDict};

use crate::{
    failure::{Failure, Result},
    formula::{Polynomials, find_formula, find_generating_function, function_parts},
    heatmap::find_heatmap,
    integer::{Int, optimum_value},
    keywords::Keywords,
    options::{Call, Question, Sides},
    work::detached,
};

/// What `knights.Explanation` is made from.
#[derive(IntoPyObject)]
pub struct ExplanationParts {
    /// What the explained function of this module returns.
    answer: Py<PyAny>,
    steps: Vec<StepParts>,
    text: String,
    /// Only a count has these three. The probability is a numerator and a denominator.
    total: Option<Int>,
    attacking: Option<Int>,
    probability: Option<(Int, Int)>,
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

/// Explains the function that `of` names.
#[pyfunction]
pub fn explain<'py>(of: &str, sides: Sides<'py>, options: Bound<'py, PyDict>) -> Result<ExplanationParts> {
    let py = options.py();
    let keywords = Keywords::new("explain", options);
    match of {
        "count" => {
            let answer =
                Call::new(Question::Count, sides, keywords)?.answer(|counter, problem| counter.count(problem))?;
            let (total, attacking, probability) =
                detached(py, || Ok((answer.total(), answer.attacking(), answer.probability())))?;
            Ok(ExplanationParts {
                total: total.map(Int),
                attacking: attacking.map(Int),
                probability: probability.map(|(above, below)| (Int(above), Int(below))),
                ..parts(py, Int(answer.count().clone()), || answer.steps())?
            })
        }
        "distribution" => {
            let mut call = Call::new(Question::Distribution, sides, keywords)?;
            let found = call.answer(|counter, problem| counter.distribution(problem))?;
            parts(py, Vec::from_iter(found.value().iter().cloned().map(Int)), || found.steps())
        }
        "maximum" | "minimum" => {
            let goal = if of == "maximum" { Goal::Max } else { Goal::Min };
            let mut call = Call::new(Question::Optimum, sides, keywords)?;
            let found = call.answer(|counter, problem| counter.optimum(problem, goal))?;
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
        total: None,
        attacking: None,
        probability: None,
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
