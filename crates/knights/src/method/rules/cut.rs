//! The best non-attacking placement of any number of pieces, where the attack graph is bipartite, as it is for knights.
//!
//! Only the squares that improve the objective matter, and a [maximum flow](crate::geometry::flow) finds the heaviest
//! set of them.

use crate::{
    base::error::Result,
    constraint::rules::Objective,
    geometry::{flow::heaviest_independent_set, graph::Graph},
    method::matching::is_bipartite,
    plan::{
        method::{Method, Planning},
        offer::Plan,
        optimum::{Best, OptimumQuery},
        route::{MethodInfo, Shared},
    },
    problem::rule::Rule,
    work::{
        cost::{self, Cost},
        job::Job,
    },
};

pub(crate) struct MinimumCut;

static MINIMUM_CUT: MethodInfo = MethodInfo {
    name: "cut",
    description: "a minimum cut",
    shares: &[Shared::AttackGraph],
    heading: "Cut the attacks",
    account: "The squares that are worth a piece fall into two sides, with attacks only between them. Let each square of \
              one side send up to its weight along its attacks, and each of the other take up to its own. The most that \
              can be sent is just the weight that the best placement has to give up.",
};

impl Method for MinimumCut {
    fn info(&self) -> &'static MethodInfo {
        &MINIMUM_CUT
    }

    fn optimum(&self, query: &OptimumQuery, planning: &mut Planning) -> Option<Plan<Best>> {
        let rules = &query.rules;
        if rules.rule != Rule::Peaceful || rules.has_quotas() || query.pieces.is_some() || !rules.placed.is_empty() {
            return None;
        }
        let building = Graph::cost(&[&*query.lattice])?;
        if !is_bipartite(&query.lattice, building, planning) {
            return None;
        }
        let squares = cost::approximate(&query.lattice.free_squares());
        // Where the two sides weigh nearly the same, the last of the flow has to cross the board.
        let rounds = 4.0 + 0.035 * query.lattice.degree().min(8.0) * squares.sqrt();
        let flowing =
            Cost { seconds: rounds * building.seconds, bytes: squares * (64.0 + 20.0 * query.lattice.degree()) };
        let query = query.clone();
        let work = move |job: Job| {
            let graph = Graph::metered(&[&*query.lattice], None, job.part(0.0))?;
            best(&graph, &query.objective, job.part(1.0 / rounds))
        };
        Some(Plan::new(&MINIMUM_CUT, building.beside(flowing), work))
    }
}

/// `round` is the job of one round of the flow.
fn best(graph: &Graph, objective: &Objective, round: Job) -> Result<Best> {
    let gain = |vertex: u32| (-objective.cost_of(graph.cell(vertex))).max(0) as u64;
    let kept = heaviest_independent_set(graph, &Vec::from_iter(graph.vertices().map(gain)), round)?;
    let placement: Vec<_> = kept.iter().map(|&vertex| graph.cell(vertex)).collect();
    let value: i128 = placement.iter().map(|&cell| objective.value_of(cell)).sum();
    Ok(Best { value: Some(value.into()), placement })
}
