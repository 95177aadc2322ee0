//! The questions about one board whose answers are numbers.

use knights::{Goal, Natural, Optimum, two_knights};
use knights_write::style::Style;
use pyo3::{
    IntoPyObjectExt,
    prelude::*,
    types::{PyDict, PyInt},
};

use crate::{
    failure::Result,
    integer::{Int, optimum_value},
    keywords::Keywords,
    options::{Call, Question, Sides},
    position::Position,
};

/// The sides are separate arguments here, because even building a tuple slows a loop over small boards.
#[pyfunction]
pub fn count<'py>(
    rows: Option<Bound<'py, PyAny>>,
    columns: Option<Bound<'py, PyAny>>,
    options: Bound<'py, PyDict>,
) -> Result<Int> {
    if options.is_empty()
        && let Some(small_rows) = rows.as_ref().and_then(small_side)
        && let Some(small_columns) = columns.as_ref().map_or(Some(small_rows), small_side)
    {
        return Ok(Int(Natural::from_u128(two_knights(small_rows, small_columns))));
    }
    let mut call = Call::new(Question::Count, [rows, columns], Keywords::new("count", options))?;
    Ok(Int(call.answer(|counter, problem| counter.count(problem))?.into_value()))
}

fn small_side(side: &Bound<PyAny>) -> Option<u32> {
    side.cast_exact::<PyInt>().ok()?.extract().ok().filter(|&side| side > 0)
}

#[pyfunction]
pub fn distribution<'py>(sides: Sides<'py>, options: Bound<'py, PyDict>) -> Result<Vec<Int>> {
    let mut call = Call::new(Question::Distribution, sides, Keywords::new("distribution", options))?;
    let found = call.answer(|counter, problem| counter.distribution(problem))?;
    Ok(found.into_value().into_iter().map(Int).collect())
}

#[pyfunction]
pub fn maximum<'py>(sides: Sides<'py>, options: Bound<'py, PyDict>) -> Result<Py<PyAny>> {
    optimum(Goal::Max, sides, Keywords::new("maximum", options))
}

#[pyfunction]
pub fn minimum<'py>(sides: Sides<'py>, options: Bound<'py, PyDict>) -> Result<Py<PyAny>> {
    optimum(Goal::Min, sides, Keywords::new("minimum", options))
}

/// The optimum as a number or, with `show`, as a position. It is `None` if there is no placement.
fn optimum<'py>(goal: Goal, sides: Sides<'py>, mut keywords: Keywords<'py>) -> Result<Py<PyAny>> {
    let py = keywords.py();
    let shows = keywords.flag("show")?;
    let mut call = Call::new(Question::Optimum, sides, keywords)?;
    if !shows {
        return Ok(optimum_value(py, call.answer(|counter, problem| counter.optimum(problem, goal))?.value())?);
    }
    let found = call.answer(|counter, problem| counter.optimal_placement(problem, goal))?;
    let position = found.value().as_ref().and_then(Optimum::position).cloned();
    let style = Style::of(found.problem()).into();
    Ok(position.map(|position| Position { position, style, origin: call.options.origin() }).into_py_any(py)?)
}
