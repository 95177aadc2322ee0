//! For each square, the placements that use it.

use knights::{Found, Heatmap, Natural, internal::placed_position};
use knights_read::Asked;
use knights_write::{heatmap as writer, svg};
use pyo3::{prelude::*, types::PyDict};

use crate::{
    failure::{Failure, Result, warn},
    integer::{Int, whole},
    keywords::Keywords,
    options::{Call, Question, Sides},
    position::Position,
    work::detached,
};

/// What `knights.Heatmap` is made from.
#[derive(IntoPyObject)]
pub struct HeatmapParts {
    rows: Vec<Vec<Int>>,
    placements: Int,
    /// The board with its placed pieces. There is none under a modulus, since residues are not drawn.
    board: Option<Position>,
}

pub fn find_heatmap<'py>(sides: Sides<'py>, keywords: Keywords<'py>) -> Result<(Found<Heatmap>, HeatmapParts)> {
    let py = keywords.py();
    let mut call = Call::new(Question::Heatmap, sides, keywords)?;
    let problem = call.problem(Asked::Placements)?;
    let found = call.run(|counter| counter.heatmap(&problem))?;
    warn(py, found.remark())?;
    let board = Position::new(placed_position(&problem), call.style(&problem));
    let parts = HeatmapParts {
        rows: found.value().rows().map(|row| row.iter().cloned().map(Int).collect()).collect(),
        placements: Int(found.value().placements().clone()),
        board: problem.modulus().is_none().then_some(board),
    };
    Ok((found, parts))
}

#[pyfunction]
pub fn heatmap<'py>(sides: Sides<'py>, options: Bound<'py, PyDict>) -> Result<HeatmapParts> {
    let (_, parts) = find_heatmap(sides, Keywords::new("heatmap", options))?;
    Ok(parts)
}

/// The SVG of a heat map, from its parts.
#[pyfunction]
pub fn draw_heatmap(
    rows: Vec<Vec<Bound<PyAny>>>,
    placements: Bound<PyAny>,
    board: Option<&Position>,
) -> Result<String> {
    let py = placements.py();
    let board = board.ok_or_else(writer::residues_refused)?;
    let placements = whole("placements", &placements)?;
    let mut counts: Vec<Vec<Natural>> = Vec::new();
    for row in &rows {
        counts.push(row.iter().map(|count| whole("a count", count)).collect::<Result<_>>()?);
    }
    detached(py, || {
        let diagram = board.diagram(None)?;
        if counts.len() != diagram.rows || counts.iter().any(|row| row.len() != diagram.columns) {
            return Err(Failure::invalid("the rows have been changed, and no longer fit the board"));
        }
        let rows: Vec<&[Natural]> = counts.iter().map(Vec::as_slice).collect();
        Ok(svg::document::draw(&writer::shaded(diagram, &rows, &placements)))
    })
}
