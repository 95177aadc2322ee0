//! The heat map of one or two pieces. A piece on a square can be paired with any free square that it does not attack.

use dashu_int::UBig;

use crate::{
    geometry::{graph::Graph, grid::Grid},
    plan::{
        heatmap::{HeatmapQuery, SquareCounts},
        method::{Method, Planning},
        offer::Plan,
        route::{MethodInfo, Shared},
    },
    work::{
        cost::{self, Cost, NANOSECOND},
        job::Job,
    },
};

pub(crate) struct Degrees;

static DEGREES: MethodInfo = MethodInfo {
    name: "degrees",
    description: "the number of attacks from each square",
    shares: &[Shared::AttackGraph],
    heading: "Count each square's partners",
    account: "With one piece on a square, the other may stand on any free square that is not attacked from there.",
};

impl Method for Degrees {
    fn info(&self) -> &'static MethodInfo {
        &DEGREES
    }

    fn heatmap(&self, query: &HeatmapQuery, _: &mut Planning) -> Option<Plan<SquareCounts>> {
        let lattice = query.0.one_kind()?.clone();
        let pieces = query.0.total().filter(|pieces| (1..=2).contains(pieces))?;
        /// The time to compute and print the count of one square.
        const SQUARE_SECONDS: f64 = 250.0 * NANOSECOND;
        const SQUARE_BYTES: f64 = 32.0;
        let area = cost::approximate(&lattice.area());
        let output = Cost { seconds: area * SQUARE_SECONDS, bytes: area * SQUARE_BYTES };
        let query = query.clone();
        if pieces == 1 {
            // One piece has no partner to attack, so each free square is one placement.
            let grid = Grid::new(&lattice)?;
            return Some(Plan::new(&DEGREES, output, move |_| {
                Ok(query.counts_by_square(grid.free_cells().map(|cell| (cell, UBig::ONE)), lattice.free_squares()))
            }));
        }
        let cost = query.0.graph_cost()?.beside(output);
        let work = move |job: Job| {
            let graph = Graph::metered(&[lattice], None, job.part(0.5))?;
            let partners = |vertex: u32| graph.len() - 1 - graph.neighbours(vertex).len();
            let ordered_pairs: UBig = graph.vertices().map(|vertex| UBig::from(partners(vertex))).sum();
            let by_cell = graph.vertices().map(|vertex| (graph.cell(vertex), partners(vertex).into()));
            Ok(query.counts_by_square(by_cell, ordered_pairs >> 1))
        };
        Some(Plan::new(&DEGREES, cost, work))
    }
}
