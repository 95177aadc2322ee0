//! The attack graph, as a dict of neighbour lists.

use knights::{AttackGraph, internal::ensure_memory};
use knights_write::style::square_name;
use pyo3::{
    prelude::*,
    types::{PyDict, PyList, PyString},
};

use crate::{
    failure::Result,
    keywords::Keywords,
    options::{Call, Question, Sides},
    work::detached,
};

/// The memory that the dict may take, which is the default budget.
const MAX_BYTES: u64 = 4 << 30;
/// Roughly the bytes that Python needs for a square's name, list and dict entry, and for one item of a list.
const VERTEX_BYTES: u64 = 200;
const NEIGHBOUR_BYTES: u64 = 8;
/// The squares whose neighbours are found at once, while other Python threads go on.
const BATCH: usize = 256;

#[pyfunction]
pub fn graph<'py>(sides: Sides<'py>, options: Bound<'py, PyDict>) -> Result<Bound<'py, PyDict>> {
    let py = options.py();
    let problem = Call::new(Question::Graph, sides, Keywords::new("graph", options))?.problem()?;
    let graph = detached(py, || Ok(AttackGraph::new(problem.board(), problem.get_piece())?))?;
    ensure_memory(graph.vertices() as u64 * (VERTEX_BYTES + NEIGHBOUR_BYTES * graph.max_degree() as u64), MAX_BYTES)?;

    // Each name is one object, however many lists it is in.
    let name = |vertex| PyString::new(py, &square_name(problem.board(), &graph.square(vertex)));
    let names: Vec<_> = (0..graph.vertices()).map(name).collect();
    let dict = PyDict::new(py);
    for first in (0..names.len()).step_by(BATCH) {
        py.check_signals()?;
        let vertices = first..names.len().min(first + BATCH);
        let lists = detached(py, || Ok(Vec::from_iter(vertices.clone().map(|vertex| graph.neighbours(vertex)))))?;
        for (vertex, neighbours) in vertices.zip(lists) {
            dict.set_item(&names[vertex], PyList::new(py, neighbours.iter().map(|&neighbour| &names[neighbour]))?)?;
        }
    }
    Ok(dict)
}
