//! The questions about one board whose answers are numbers.

use knights::{Answer, Found, Goal, Natural, Optimum, two_knights};
use knights_read::Asked;
use pyo3::{
    IntoPyObjectExt,
    prelude::*,
    types::{PyDict, PyInt},
};

use crate::{
    failure::{Result, warn},
    integer::{Int, optimum_value},
    keywords::Keywords,
    options::{Call, Question, Sides},
    position::Position,
};

pub fn find_count<'py>(sides: Sides<'py>, keywords: Keywords<'py>) -> Result<Answer> {
    let py = keywords.py();
    let mut call = Call::new(Question::Count, sides, keywords)?;
    let problem = call.problem(Asked::Placements)?;
    let answer = call.run(|counter| counter.count(&problem))?;
    warn(py, answer.remark())?;
    Ok(answer)
}

pub fn find_distribution<'py>(sides: Sides<'py>, keywords: Keywords<'py>) -> Result<Found<Vec<Natural>>> {
    let py = keywords.py();
    let mut call = Call::new(Question::Distribution, sides, keywords)?;
    let problem = call.problem(Asked::Distribution)?;
    let found = call.run(|counter| counter.distribution(&problem))?;
    warn(py, found.remark())?;
    Ok(found)
}

pub fn find_optimum<'py>(goal: Goal, sides: Sides<'py>, keywords: Keywords<'py>) -> Result<Found<Option<Optimum>>> {
    let py = keywords.py();
    let mut call = Call::new(Question::Optimum, sides, keywords)?;
    let problem = call.problem(Asked::Optimum)?;
    let found = call.run(|counter| counter.optimum(&problem, goal))?;
    warn(py, found.remark())?;
    Ok(found)
}

fn find_optimal_position<'py>(goal: Goal, sides: Sides<'py>, keywords: Keywords<'py>) -> Result<Option<Position>> {
    let py = keywords.py();
    let mut call = Call::new(Question::Optimum, sides, keywords)?;
    let problem = call.problem(Asked::Optimum)?;
    let found = call.run(|counter| counter.optimal_placement(&problem, goal))?;
    warn(py, found.remark())?;
    let position = found.value().as_ref().and_then(Optimum::position);
    Ok(position.map(|position| Position::new(position.clone(), call.style(&problem))))
}

/// The sides come apart here, since even a tuple shows in a loop over small boards.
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
    Ok(Int(find_count([rows, columns], Keywords::new("count", options))?.count().clone()))
}

fn small_side(side: &Bound<PyAny>) -> Option<u32> {
    side.cast_exact::<PyInt>().ok()?.extract().ok().filter(|&side| side > 0)
}

#[pyfunction]
pub fn distribution<'py>(sides: Sides<'py>, options: Bound<'py, PyDict>) -> Result<Vec<Int>> {
    let found = find_distribution(sides, Keywords::new("distribution", options))?;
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

/// A number, or with `show` a position. Either is `None` where there is no placement.
fn optimum<'py>(goal: Goal, sides: Sides<'py>, mut keywords: Keywords<'py>) -> Result<Py<PyAny>> {
    let py = keywords.py();
    if keywords.flag("show")? {
        return Ok(find_optimal_position(goal, sides, keywords)?.into_py_any(py)?);
    }
    Ok(optimum_value(py, find_optimum(goal, sides, keywords)?.value())?)
}
