//! The placements themselves: in order, or at random.

use std::{
    hash::{BuildHasher, RandomState},
    sync::{Arc, Mutex, PoisonError},
};

use knights_write::style::Style;
use pyo3::{prelude::*, types::PyDict};

use crate::{
    failure::{Failure, Result},
    integer::word,
    keywords::Keywords,
    options::{Call, Question, Sides},
    position::Position,
    work::{Watch, detached},
};

/// An iterator over positions. After Ctrl-C it resumes where it stopped.
#[pyclass(module = "knights._native")]
pub struct Placements {
    /// Never locked: the mutex only makes it `Sync`.
    positions: Mutex<knights::Placements>,
    style: Arc<Style>,
    origin: u64,
}

/// One step of a search, which Ctrl-C can stop.
fn step(
    py: Python,
    next_while: impl FnOnce(&dyn Fn() -> bool) -> Option<Result<knights::Position, knights::Error>> + Send,
) -> Result<Option<knights::Position>> {
    detached(py, || {
        let watch = Watch::default();
        let next = next_while(&|| watch.goes_on(|_| Ok(())));
        watch.or(next.transpose().map_err(Failure::from))
    })
}

#[pyfunction]
pub fn placements<'py>(sides: Sides<'py>, options: Bound<'py, PyDict>) -> Result<Placements> {
    let mut call = Call::new(Question::Placements, sides, Keywords::new("placements", options))?;
    let problem = call.problem()?;
    let positions = call.run(|counter| counter.placements(&problem))?;
    Ok(Placements { positions: positions.into(), style: Style::of(&problem).into(), origin: call.options.origin() })
}

#[pymethods]
impl Placements {
    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__(&mut self, py: Python) -> Result<Option<Position>> {
        let positions = self.positions.get_mut().unwrap_or_else(PoisonError::into_inner);
        let next = step(py, |goes_on| positions.next_while(goes_on))?;
        Ok(next.map(|position| Position { position, style: self.style.clone(), origin: self.origin }))
    }
}

#[pyfunction]
pub fn sample<'py>(sides: Sides<'py>, options: Bound<'py, PyDict>) -> Result<Vec<Position>> {
    let py = options.py();
    let mut keywords = Keywords::new("sample", options);
    let size = keywords.take("size", word)?.unwrap_or(1);
    // The standard library's random keys are drawn once per thread, so forked workers would share them.
    let seed = keywords.take("seed", word)?.unwrap_or_else(|| RandomState::new().hash_one(std::process::id()));
    let mut call = Call::new(Question::Placements, sides, keywords)?;
    let problem = call.problem()?;
    let mut samples = call.run(|counter| counter.samples(&problem, seed))?;

    let style = Arc::new(Style::of(&problem));
    let mut positions = Vec::new();
    for _ in 0..size {
        match step(py, |goes_on| samples.next_while(goes_on))? {
            Some(position) => {
                positions.push(Position { position, style: style.clone(), origin: call.options.origin() })
            }
            None => break,
        }
    }
    Ok(positions)
}
