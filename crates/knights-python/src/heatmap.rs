//! For each square, the placements that use it.

use knights::{Found, Heatmap, Natural, internal::placed_position};
use knights_write::{heatmap::residues_refused, style::Style, svg};
use pyo3::{prelude::*, types::PyDict};

use crate::{
    failure::Result,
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
    let mut call = Call::new(Question::Heatmap, sides, keywords)?;
    let found = call.answer(|counter, problem| counter.heatmap(problem))?;
    let problem = found.problem();
    let board = Position {
        position: placed_position(problem),
        style: Style::of(problem).into(),
        origin: call.options.origin(),
    };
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
    let board = board.ok_or_else(residues_refused)?;
    let placements = whole("placements", &placements)?;
    let mut counts: Vec<Vec<Natural>> = Vec::new();
    for row in &rows {
        counts.push(row.iter().map(|count| whole("a count", count)).collect::<Result<_>>()?);
    }
    let rows: Vec<&[Natural]> = counts.iter().map(Vec::as_slice).collect();
    detached(py, || Ok(svg::draw_heatmap(&board.position, &board.style, &rows, &placements)?))
}
