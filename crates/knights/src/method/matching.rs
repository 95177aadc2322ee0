//! The most leapers where the attack graph is bipartite: the free squares less a maximum matching, by König's theorem.
//!
//! Components with an odd cycle are swept instead.

use dashu_int::ops::BitTest;

use super::graph::{GRAPH, follow};
use crate::{
    base::error::Result,
    geometry::{graph::Graph, lattice::Lattice, matching::Matching},
    plan::{
        method::{Method, Planning},
        offer::Plan,
        optimum::{Best, OptimumQuery},
        route::{Argument, MethodInfo, Shared},
    },
    sweep::{
        estimate::effort::Groups,
        order::{Candidates, MAX_ORDERED, VisitOrder},
        values::best::{Backpointers, Witness},
    },
    work::{
        cost::{self, Cost},
        job::Job,
    },
};

pub(crate) struct SquareMatching;

static MATCHING: MethodInfo = MethodInfo {
    name: "matching",
    description: "a maximum matching",
    shares: &[Shared::AttackGraph, Shared::Matching],
    heading: "Match the attacking squares",
    account: "The free squares fall into two sides with attacks only between them. Pair up as many attacking squares as \
              possible: each pair holds at most one piece, and by König's theorem one square of each pair and all \
              unpaired squares can be filled.",
};

impl Method for SquareMatching {
    fn info(&self) -> &'static MethodInfo {
        &MATCHING
    }

    fn optimum(&self, query: &OptimumQuery, planning: &mut Planning) -> Option<Plan<Best>> {
        let lattice = query.as_maximum()?.clone();
        let witness = query.witness;
        let building = Graph::cost(&[&*lattice])?;
        let matching = matching_cost(&lattice, building);
        if is_surely_bipartite(&lattice) {
            let plan = Plan::new(&MATCHING, matching, move |job| {
                let graph = Graph::metered(&[lattice], None, job.part_for(building, matching))?;
                let sides = graph.components(|_| ());
                let job = job.part(1.0 - building.seconds / matching.seconds);
                Ok(most(&graph, independent_set(&graph, &sides, |_| true, job)?, witness))
            });
            return Some(plan.with_argument(Argument::Matching));
        }
        // The remaining cost cannot be estimated without the graph.
        if !planning.affords(building) {
            return None;
        }
        with_odd_cycles(Graph::of(&lattice), building, matching, witness, planning)
    }
}

/// The cost of a matching, with the building of its graph.
pub(super) fn matching_cost(lattice: &Lattice, building: Cost) -> Cost {
    let squares = cost::approximate(&lattice.free_squares());
    // Each phase is a pass over a part of the graph. A few holes add a few phases, and many holes add about as many as
    // the board has rows.
    let phases = (10.0 * (lattice.holes.len() as f64).sqrt()).min(squares.sqrt());
    building.beside(Cost { seconds: (2.5 + 0.03 * phases) * building.seconds, bytes: 24.0 * squares })
}

/// Matches the components that are bipartite, and sweeps the others.
fn with_odd_cycles(
    graph: Graph,
    building: Cost,
    matching: Cost,
    witness: Witness,
    planning: &mut Planning,
) -> Option<Plan<Best>> {
    let mut odd_components = Vec::new();
    let mut swept = 0;
    let sides = graph.components(|component| {
        if !component.is_bipartite {
            swept += component.vertices.len();
            if swept <= MAX_ORDERED {
                odd_components.push(component.vertices.clone());
            }
        }
    });
    let ordering = building.beside(VisitOrder::cost(swept as f64));
    if swept > MAX_ORDERED || !planning.affords(Cost::memory(ordering.bytes)) {
        return None;
    }
    let order = VisitOrder::find(&graph, odd_components.iter().map(Vec::as_slice), Candidates::All)?;
    let extent = order.extent(|frontier| frontier.states(None));
    let sweep = extent.compiling(Groups::Varied).beside(Backpointers::cost(&extent, witness));
    let cost = matching + ordering.beside(sweep);
    let is_all_swept = swept == graph.len();
    let work = move |job: Job| {
        let mut is_matched = vec![true; graph.len()];
        for &vertex in &order.vertices {
            is_matched[vertex as usize] = false;
        }
        let is_open = |vertex: u32| is_matched[vertex as usize];
        let mut vertices = independent_set(&graph, &sides, is_open, job.part_for(matching, cost))?;
        let best = follow(&order, None, Backpointers::new(1, 0, witness), job.part_for(sweep, cost))?;
        let pieces = vertices.len() + best.pieces(0) as usize;
        vertices.extend(best.placement(0).into_iter().map(|position| order.vertices[position as usize]));
        Ok(Best { value: Some(pieces.into()), ..most(&graph, vertices, witness) })
    };
    Some(if swept == 0 {
        Plan::new(&MATCHING, cost, work).with_argument(Argument::Matching)
    } else if is_all_swept {
        Plan::new(&GRAPH, cost, work)
    } else {
        Plan::new(&GRAPH, cost, work).extended_by(&[Shared::Matching])
    })
}

/// Whether the attack graph is bipartite. Unless that is known in advance, the graph is built, if planning can afford
/// `building`.
pub(super) fn is_bipartite(lattice: &Lattice, building: Cost, planning: &mut Planning) -> bool {
    if is_surely_bipartite(lattice) {
        return true;
    }
    if !planning.affords(building) {
        return false;
    }
    let mut is_bipartite = true;
    Graph::of(lattice).components(|component| is_bipartite &= component.is_bipartite);
    is_bipartite
}

/// A single leap on a flat board never closes an odd cycle; nor do leaps that all change colour, without a seam.
pub(crate) fn is_surely_bipartite(lattice: &Lattice) -> bool {
    if !lattice.rides.is_empty() {
        return false;
    }
    let is_one_flat_leap = lattice.piece.leaps().len() == 1 && lattice.is_flat();
    let changes_colour = lattice.leaps.iter().all(|[down, right]| down.bit(0) != right.bit(0));
    let has_seam = lattice.axes.iter().any(|axis| axis.has_seam());
    is_one_flat_leap || (changes_colour && !has_seam)
}

fn most(graph: &Graph, vertices: Vec<u32>, witness: Witness) -> Best {
    match witness {
        Witness::Kept => Best::placed(vertices.iter().map(|&vertex| graph.cell(vertex)).collect()),
        Witness::Dropped => Best::counted(vertices.len()),
    }
}

fn independent_set(graph: &Graph, sides: &[bool], is_open: impl Fn(u32) -> bool, job: Job) -> Result<Vec<u32>> {
    let matching = Matching::maximum(graph, sides, &is_open, job)?;
    let is_chosen = |&vertex: &u32| is_open(vertex) && matching.is_independent(vertex, sides[vertex as usize]);
    Ok(graph.vertices().filter(is_chosen).collect())
}
