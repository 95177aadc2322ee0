//! The heat map of two pieces: one on a square goes with one on any square that it does not conflict with.

use dashu_int::UBig;

use crate::{
    geometry::{graph::Graph, lattice::Lattice},
    plan::{
        method::{Method, Planning},
        offer::Plan,
        route::{Identity, Shared},
        uses::{Uses, UsesQuery},
    },
    work::{
        cost::{self, Cost, NANOSECOND},
        job::Job,
    },
};

pub(crate) struct Degrees;

static DEGREES: Identity = Identity {
    name: "degrees",
    description: "the number of attacks from each square",
    shares: &[Shared::AttackGraph],
    heading: "Count each square's partners",
    account: "With one piece on a square, the other may stand on any free square that is not attacked from there.",
};

impl Method for Degrees {
    fn identity(&self) -> &'static Identity {
        &DEGREES
    }

    fn planning_threshold(&self, _: &Lattice) -> f64 {
        1e-6
    }

    fn uses(&self, query: &UsesQuery, _: &mut Planning) -> Option<Plan<Uses>> {
        let lattice = query.0.one_kind()?.clone();
        if query.0.total() != Some(2) {
            return None;
        }
        /// For a square's count, from here to the output.
        const SQUARE_SECONDS: f64 = 250.0 * NANOSECOND;
        const SQUARE_BYTES: f64 = 32.0;
        let area = cost::approximate(&lattice.area());
        let cost = query.0.graph_cost()?.beside(Cost { seconds: area * SQUARE_SECONDS, bytes: area * SQUARE_BYTES });
        let query = query.clone();
        let work = move |job: Job| {
            let graph = Graph::metered(&[lattice], None, job.part(0.5))?;
            let partners = |vertex: u32| graph.len() - 1 - graph.neighbours(vertex).len();
            let ordered_pairs: UBig = graph.vertices().map(|vertex| UBig::from(partners(vertex))).sum();
            let by_cell = graph.vertices().map(|vertex| (graph.cell(vertex), partners(vertex).into()));
            Ok(query.uses_from(by_cell, ordered_pairs >> 1))
        };
        Some(Plan::new(&DEGREES, cost, work))
    }
}
