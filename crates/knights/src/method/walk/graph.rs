//! Few pieces that a symmetry fixes, on a board that is small enough for an attack graph.
//!
//! Taking a vertex out divides Z by 1 + R, so Z is the product of those factors as the vertices go one by one. The
//! time is linear in the squares.

use dashu_int::{IBig, ops::UnsignedAbs};

use super::{leapers::WALKS, recursion::WalkGraph};
use crate::{
    algebra::monomials::Monomials,
    base::error::Result,
    geometry::{
        adjacency::Adjacency,
        graph::{Graph, degree},
    },
    plan::{
        method::{Method, Planning},
        offer::Plan,
        query::{Counts, Query},
        route::{MethodInfo, Shared},
    },
    work::{cost::Cost, job::Job},
};

pub(crate) struct GraphWalks;

static GRAPH_WALKS: MethodInfo = MethodInfo {
    name: "orbit-walks",
    description: "a product of walks",
    shares: &[Shared::AttackGraph, Shared::Walks],
    ..WALKS
};

const MAX_PIECES: usize = 32;
/// About the most steps that the estimate of one walk takes, however long the walk.
const LONGEST_SAMPLE: f64 = 1e6;

impl Method for GraphWalks {
    fn info(&self) -> &'static MethodInfo {
        &GRAPH_WALKS
    }

    fn count(&self, query: &Query, planning: &mut Planning) -> Option<Plan<Counts>> {
        let (kinds, Some(_)) = query.kinds_and_symmetry() else { return None };
        let numbers = query.numbers()?;
        // The graph is built twice: as it is, and with its neighbours by sort.
        let building = query.graph_cost()?.beside(query.graph_cost()?);
        if query.total()? > MAX_PIECES || !planning.affords(building) {
            return None;
        }
        let (graph, sorts) = sorted(&query.graph(), Monomials::new(&numbers)?, degree(kinds) as usize);

        const SAMPLES: usize = 3;
        let mut present = vec![true; sorts.len()];
        let sample = (0..SAMPLES).map(|sample| sorts.len() * (2 * sample + 1) / (2 * SAMPLES));
        let steps = sample.filter_map(|vertex| Some(graph.steps(vertex as u32, (*sorts.get(vertex)?)?, &mut present)));
        let each = steps.fold(0.0, f64::max) + 3.0 * (graph.monomials.len() as f64).powi(2);
        let cost = Cost { seconds: sorts.len() as f64 * each * graph.step_seconds(), bytes: building.bytes };

        planning.spend(SAMPLES as f64 * each.min(LONGEST_SAMPLE) * graph.step_seconds());

        let query = query.clone();
        Some(Plan::new(&GRAPH_WALKS, cost, move |job| {
            let mut counts = product_of_factors(&graph, &sorts, job)?;
            let wanted = if numbers.len() == 1 { 0 } else { graph.monomials.last() };
            Ok(query.reduced(counts.drain(wanted..).map(UnsignedAbs::unsigned_abs)))
        }))
    }
}

/// Z, by its coefficient of each monomial.
fn product_of_factors(graph: &WalkGraph, sorts: &[Option<usize>], job: Job) -> Result<Vec<IBig>> {
    let monomials = &graph.monomials;
    let mut present = vec![true; sorts.len()];
    let mut counts = vec![IBig::ZERO; monomials.len()];
    counts[0] = IBig::ONE;
    let mut pace = job.part(0.0).paced(1.0, graph.step_seconds());
    for (vertex, &sort) in (0..).zip(sorts) {
        let Some(sort) = sort else { continue };
        let ratio = graph.ratio(vertex, sort, &mut present, &mut pace)?;
        for monomial in (1..monomials.len()).rev() {
            let parts = monomials.divisors(monomial).iter().filter(|&&part| !ratio[part].is_zero());
            let gain: IBig = parts.map(|&part| &counts[monomial - part] * &ratio[part]).sum();
            counts[monomial] += gain;
        }
        job.advance(1.0 / sorts.len() as f64)?;
    }
    Ok(counts)
}

/// The graph with a sort for each kind and weight, and each vertex's sort, unless it is more than the army has.
fn sorted(graph: &Graph, monomials: Monomials, degree: usize) -> (WalkGraph, Vec<Option<usize>>) {
    let monomial = |vertex| monomials.power(graph.vertex(vertex).kind.into(), graph.vertex(vertex).weight.into());
    let mut sorts: Vec<usize> = graph.vertices().filter_map(monomial).collect();
    sorts.sort_unstable();
    sorts.dedup();
    let sort_of: Vec<Option<usize>> =
        graph.vertices().map(|vertex| sorts.binary_search(&monomial(vertex)?).ok()).collect();
    let mut neighbours = Adjacency::with_capacity(graph.len() * sorts.len(), 0);
    for (vertex, sort) in graph.vertices().flat_map(|vertex| (0..sorts.len()).map(move |sort| (vertex, sort))) {
        neighbours
            .push(graph.neighbours(vertex).iter().copied().filter(|&other| sort_of[other as usize] == Some(sort)));
    }
    (WalkGraph::new(monomials, sorts, neighbours, degree), sort_of)
}
