//! The most rooks or bishops among holes or walls: a maximum matching between the lines of their two directions.

use super::{
    crossings::{has_only_two_rides, matching_cost},
    numbered_lines::lines_cost,
};
use crate::{
    base::error::Result,
    geometry::{
        adjacency::Adjacency,
        grid::{Cell, Grid},
        lattice::Lattice,
        lines::Lines,
        matching::Matching,
    },
    plan::{
        method::{Method, Planning},
        offer::Plan,
        query::{Most, MostQuery},
        route::{Identity, Shared},
    },
    work::job::Job,
};

pub(crate) struct LineMatching;

static LINE_MATCHING: Identity = Identity {
    name: "line-matching",
    description: "a maximum matching of lines",
    shares: &[Shared::Lines, Shared::Matching],
    heading: "Match the lines",
    account: "Each piece takes one line in each of its two directions, and no line holds two. So pair up as many lines \
              as possible that cross on a free square.",
};

impl Method for LineMatching {
    fn identity(&self) -> &'static Identity {
        &LINE_MATCHING
    }

    fn planning_threshold(&self, _: &Lattice) -> f64 {
        1e-4
    }

    fn most(&self, query: &MostQuery, _: &mut Planning) -> Option<Plan<Most>> {
        let lattice = query.lattice.clone();
        if !has_only_two_rides(&lattice) {
            return None;
        }
        let cost = lines_cost(&lattice)?.beside(matching_cost(&lattice));
        Some(Plan::new(&LINE_MATCHING, cost, move |job| {
            let grid = Grid::new(&lattice).expect("the area was checked");
            Ok(Most::placed(maximum_placement(&grid, job)?))
        }))
    }
}

fn maximum_placement(grid: &Grid, job: Job) -> Result<Vec<Cell>> {
    let lines = Lines::of_each_ride(grid);
    let left = &lines[0];
    let right = &lines[lines.len() - 1];
    let edge = |cell| [left.through(grid.index(cell)), left.len as u32 + right.through(grid.index(cell))];
    let graph = Adjacency::from_edges(left.len + right.len, || grid.free_cells().map(edge));
    let is_left: Vec<bool> = (0..graph.len()).map(|line| line < left.len).collect();
    let mut matching = Matching::maximum(&graph, &is_left, |_| true, job)?;
    let mut placement = Vec::new();
    for cell in grid.free_cells() {
        let [line, other] = edge(cell);
        if matching.mate(line) == Some(other) {
            // On a wrapped board two lines may cross twice, so each pair is parted as it gets its square.
            matching.unmatch(line);
            placement.push(cell);
        }
    }
    Ok(placement)
}
