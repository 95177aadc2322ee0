//! Any pieces on a small board, by a search on bit sets.
//!
//! The pieces go down kind by kind, the most restrictive first, and within a kind in reading order. The last piece is
//! counted and not placed, and a branch ends once too few lines are left for its pieces. The time is that of the
//! placements on the way, which a sample of each level estimates.

mod descent;
mod estimate;
mod tree;

use dashu_int::UBig;

use self::{
    descent::descend,
    tree::{ChoiceTree, Target},
};
use crate::{
    base::error::Result,
    geometry::{graph::Graph, pattern::upper_bound},
    plan::{
        checkpoint_key::checkpoint_key,
        method::{Method, Planning},
        offer::Plan,
        optimum::{Best, OptimumQuery},
        query::{Counts, Query, Wanted},
        route::{MethodInfo, Shared},
    },
    work::{
        cost::{self, Cost, NANOSECOND},
        job::{Instructions, Job, cancelled},
        parts::{self, signed, unsigned},
    },
};

pub(crate) struct BitSetSearch;

static SEARCH: MethodInfo = MethodInfo {
    name: "search",
    description: "a depth-first search on bit sets",
    shares: &[Shared::AttackGraph],
    heading: "Search the placements",
    account: "Put the pieces down one at a time, each on a square that the earlier ones leave safe, and turn back as \
              soon as the rest cannot fit. Like pieces go down in reading order, so no placement is met twice.",
};

/// The table of conflicts has a bit for each pair of these.
const MAX_VERTICES: f64 = 5e4;

impl Method for BitSetSearch {
    fn info(&self) -> &'static MethodInfo {
        &SEARCH
    }

    fn count(&self, query: &Query, planning: &mut Planning) -> Option<Plan<Counts>> {
        let numbers = if query.wanted == Wanted::Any { vec![usize::MAX] } else { query.numbers()? };
        let target = if query.wants_every_number() { Target::EveryNumber } else { Target::Complete };
        let (graph, building) = affordable_graph(query, planning)?;
        let tree = ChoiceTree::new(&graph, &numbers, target);
        let steps = estimate::steps(&tree);
        let step_seconds = tree::step_seconds(tree.len());
        let cost = building + Cost::work(steps * step_seconds);
        let query = query.clone();
        let plan = Plan::new(&SEARCH, cost, move |job| {
            let choices = tree.first_choices();
            let below = |index: usize| {
                let found =
                    descend(&tree, choices.start + index, job.instructions(), &mut watch(step_seconds, steps, job))?;
                Ok(signed(found.counts))
            };
            let mut counts = unsigned(parts::sum(&checkpoint_key("first choices", &query), choices.len(), job, below)?);
            counts.resize(tree.pieces + 1, UBig::ZERO);
            counts[0] = UBig::ONE;
            Ok(if target == Target::EveryNumber { query.counts_from(counts) } else { query.reduced(counts.pop()) })
        });
        Some(plan.in_parts())
    }

    fn optimum(&self, query: &OptimumQuery, planning: &mut Planning) -> Option<Plan<Best>> {
        let lattice = query.as_maximum()?;
        let (graph, building) = affordable_graph(&Query::new(vec![lattice.clone()], Wanted::Any), planning)?;
        let bound = usize::try_from(upper_bound(lattice)).ok()?;
        // Large placements are usually found quickly. What then remains is the proof that one more piece does not fit.
        let mut best = Vec::new();
        let step_seconds = tree::step_seconds(graph.len());
        let most_seconds = planning.time_share(0.25);
        let mut seconds = 0.0;
        let mut quickly = |steps: u64| {
            seconds += steps as f64 * step_seconds;
            if seconds > most_seconds { Err(cancelled()) } else { Ok(()) }
        };
        let is_proven = climb(&graph, &mut best, bound, Instructions::Portable, &mut quickly).is_ok();
        planning.spend(seconds);
        let steps =
            if is_proven { 0.0 } else { estimate::steps(&ChoiceTree::new(&graph, &[best.len() + 1], Target::First)) };
        let cost = building + Cost::work(steps * step_seconds);
        Some(Plan::new(&SEARCH, cost, move |job| {
            if !is_proven {
                climb(&graph, &mut best, bound, job.instructions(), &mut watch(step_seconds, steps, job))?;
            }
            Ok(Best::placed(best.into_iter().map(|vertex| graph.cell(vertex)).collect()))
        }))
    }
}

fn affordable_graph(query: &Query, planning: &mut Planning) -> Option<(Graph, Cost)> {
    let vertices: f64 = query.kinds_and_symmetry().0.iter().map(|kind| cost::approximate(&kind.free_squares())).sum();
    let table = Cost { seconds: vertices * vertices / 16.0 * NANOSECOND, bytes: vertices * vertices / 8.0 };
    let cost = query.graph_cost()?.beside(table);
    if vertices > MAX_VERTICES || !planning.affords(cost) {
        return None;
    }
    Some((query.graph(), Cost::memory(cost.bytes)))
}

/// Turns steps into progress, out of about `whole`, and charges them to the budget.
fn watch(step_seconds: f64, whole: f64, job: Job) -> impl FnMut(u64) -> Result<()> {
    move |steps| {
        job.advance(steps as f64 / whole.max(1.0))?;
        job.charge(Cost::work(steps as f64 * step_seconds))
    }
}

/// Replaces `best` by larger placements until there is none, or it has `bound` pieces.
fn climb(
    graph: &Graph,
    best: &mut Vec<u32>,
    bound: usize,
    instructions: Instructions,
    watch: &mut impl FnMut(u64) -> Result<()>,
) -> Result<()> {
    while best.len() < bound {
        let tree = ChoiceTree::new(graph, &[best.len() + 1], Target::First);
        // Setting up the tree takes about as long as this many steps.
        watch(graph.len() as u64 * 8)?;
        let Some(fuller) = first_placement(&tree, instructions, watch)? else { break };
        *best = filled_up(graph, fuller);
    }
    Ok(())
}

fn first_placement(
    tree: &ChoiceTree,
    instructions: Instructions,
    watch: &mut impl FnMut(u64) -> Result<()>,
) -> Result<Option<Vec<u32>>> {
    for first in tree.first_choices() {
        let placement = descend(tree, first, instructions, watch)?.placement;
        if !placement.is_empty() {
            return Ok(Some(placement));
        }
    }
    Ok(None)
}

/// Extends a placement greedily, taking the safe squares in order.
fn filled_up(graph: &Graph, placement: Vec<u32>) -> Vec<u32> {
    let mut is_safe = vec![true; graph.len()];
    let mut filled = Vec::new();
    for vertex in placement.into_iter().chain(graph.vertices()) {
        if is_safe[vertex as usize] {
            filled.push(vertex);
            for &ruled_out in graph.neighbours(vertex).iter().chain([&vertex]) {
                is_safe[ruled_out as usize] = false;
            }
        }
    }
    filled
}
