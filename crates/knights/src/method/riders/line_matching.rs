//! The most rooks or bishops among holes or walls: a maximum matching between the lines of their two directions.

use super::{
    crossings::{Crossings, has_only_two_rides},
    numbered_lines::lines_cost,
};
use crate::{
    base::error::Result,
    geometry::{
        grid::{Cell, Grid},
        lattice::Lattice,
        matching::Matching,
    },
    plan::{
        method::{Method, Planning},
        offer::Plan,
        optimum::{Best, OptimumQuery},
        route::{MethodInfo, Shared},
    },
    work::{
        cost::{self, Cost, NANOSECOND},
        job::Job,
    },
};

pub(crate) struct LineMatching;

static LINE_MATCHING: MethodInfo = MethodInfo {
    name: "line-matching",
    description: "a maximum matching of lines",
    shares: &[Shared::Lines, Shared::Matching],
    heading: "Match the lines",
    account: "Each piece takes one line in each of its two directions, and no line holds two. So pair up as many lines \
              as possible that cross on a free square.",
};

impl Method for LineMatching {
    fn info(&self) -> &'static MethodInfo {
        &LINE_MATCHING
    }

    fn optimum(&self, query: &OptimumQuery, _: &mut Planning) -> Option<Plan<Best>> {
        let lattice = query.as_maximum()?.clone();
        Some(Plan::new(&LINE_MATCHING, cost(&lattice)?, move |job| {
            Ok(Best::placed(pieces_and_lines(&lattice, job)?.into_iter().map(|(cell, _)| cell).collect()))
        }))
    }
}

/// The cost of [`pieces_and_lines`], or `None` if it does not apply.
pub(crate) fn cost(lattice: &Lattice) -> Option<Cost> {
    let finding_lines = lines_cost(lattice).filter(|_| has_only_two_rides(lattice))?;
    let squares = cost::approximate(&lattice.free_squares());
    let lines = 2.0 * lattice.walls.len() as f64 + 4.0 * cost::approximate(&lattice.area()).sqrt();
    let seconds = squares * (20.0 + lines.sqrt()) * NANOSECOND;
    Some(finding_lines.beside(Cost { seconds, bytes: 8.0 * squares + 40.0 * lines }))
}

/// A maximum placement, with the direction of one line through each piece. By König's theorem those lines cover the
/// board.
pub(crate) fn pieces_and_lines(lattice: &Lattice, job: Job) -> Result<Vec<(Cell, [i64; 2])>> {
    let grid = Grid::new(lattice).expect("the area was checked");
    let crossings = Crossings::new(&grid);
    let graph = crossings.graph();
    let is_left: Vec<bool> = graph.vertices().map(|line| crossings.is_first(line)).collect();
    let mut matching = Matching::maximum(&graph, &is_left, |_| true, job)?;
    let mut pieces = Vec::new();
    for cell in grid.free_cells() {
        let [left, right] = crossings.through(cell);
        if matching.mate(left) == Some(right) {
            // On a wrapped board two lines may cross twice, so each pair is unmatched once it has its square.
            matching.unmatch(left);
            let covering_line = if matching.is_independent(left, true) { right } else { left };
            pieces.push((cell, crossings.step(covering_line)));
        }
    }
    Ok(pieces)
}
