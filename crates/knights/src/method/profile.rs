//! A second sweep, kept plain in order to check the first. A state is the set of *occupied* squares that can still
//! attack something; the numbers are ordinary big integers; nothing is compiled or reused.

use dashu_int::UBig;

use super::graph::{ordered, piece_limit};
use crate::{
    arithmetic::reduce,
    cost::{self, Cost, NANOSECOND},
    error::Result,
    graph::Graph,
    job::Job,
    plan::{Method, Plan, Query},
    sweep::{effort::value_bits, tally::Terms},
};

pub(crate) fn plan(query: Query) -> Option<Plan<'static>> {
    // The order with the fewest attacked squares ahead need not have the fewest occupied ones behind.
    let plans = [true, false].into_iter().filter_map(|by_lines| plan_in_order(query, by_lines));
    plans.min_by(|a, b| a.cost.seconds.total_cmp(&b.cost.seconds))
}

fn plan_in_order(query: Query, by_lines: bool) -> Option<Plan<'static>> {
    let terms = query.terms()?;
    let (graph, order) = ordered(query.lattice, by_lines)?;
    let steps = steps(&graph, &order.vertices)?;
    let extent = order.extent(|frontier| frontier.occupied().states(piece_limit(terms)));
    let bits = value_bits(extent.visits, terms).min(query.modulus.map_or(f64::INFINITY, cost::bits));
    let modulus = query.modulus.cloned();
    let terms_held = (terms.len() as f64).min(extent.visits / 2.0 + 1.0);
    let state_bytes = 2.5 * (56.0 + terms_held * (24.0 + if bits > 128.0 { bits / 6.0 } else { 0.0 }));
    let cost = Cost {
        seconds: extent.visits * extent.states * (90.0 + terms_held * (8.0 + bits / 64.0)) * NANOSECOND,
        bytes: extent.peak * state_bytes,
    };
    Some(Plan::new(Method::Profile, cost, move |_, job| sweep(&steps, terms, modulus.as_ref(), state_bytes, job)))
}

/// The visit of one square, in terms of the bits of a state.
struct Step {
    /// The earlier squares that attack it.
    attackers: u128,
    /// The earlier squares that attack nothing after it.
    retired: u128,
    /// The bit that it takes, if it attacks anything later.
    own: u128,
}

fn steps(graph: &Graph, order: &[u32]) -> Option<Vec<Step>> {
    let mut unvisited: Vec<usize> = graph.vertices().map(|vertex| graph.neighbours(vertex).len()).collect();
    let (mut bits, mut in_use) = (vec![0u128; graph.len()], 0u128);
    let step = |&vertex: &u32| {
        let (mut attackers, mut retired) = (0, 0);
        for other in graph.neighbours(vertex).iter().map(|&other| other as usize) {
            unvisited[other] -= 1;
            attackers |= bits[other];
            retired |= if unvisited[other] == 0 { bits[other] } else { 0 };
        }
        in_use &= !retired;
        let own = if unvisited[vertex as usize] > 0 { 1u128.checked_shl(in_use.trailing_ones())? } else { 0 };
        in_use |= own;
        bits[vertex as usize] = own;
        Some(Step { attackers, retired, own })
    };
    order.iter().map(step).collect()
}

fn sweep(steps: &[Step], terms: Terms, modulus: Option<&UBig>, state_bytes: f64, job: Job) -> Result<Vec<UBig>> {
    // The counts of a state by number of pieces, without trailing zeros.
    let mut states: Vec<(u128, Vec<UBig>)> = vec![(0, vec![UBig::ONE])];
    for step in steps {
        job.admit(Cost {
            seconds: states.len() as f64 * 100.0 * NANOSECOND,
            bytes: states.len() as f64 * state_bytes,
        })?;
        let mut placed = Vec::new();
        for (occupied, counts) in &mut states {
            if *occupied & step.attackers == 0 {
                let shift = (terms != Terms::Sum).then_some(UBig::ZERO);
                let counts: Vec<UBig> = shift.into_iter().chain(counts.iter().cloned()).take(terms.len()).collect();
                if counts.iter().any(|count| !count.is_zero()) {
                    placed.push((*occupied & !step.retired | step.own, counts));
                }
            }
            *occupied &= !step.retired;
        }
        states.append(&mut placed);
        states.sort_by_key(|&(occupied, _)| occupied);
        states.dedup_by(|(twin, more), (occupied, counts)| {
            if twin == occupied {
                counts.resize(counts.len().max(more.len()), UBig::ZERO);
                counts
                    .iter_mut()
                    .zip(more)
                    .for_each(|(count, more)| *count = reduce(std::mem::take(count) + &*more, modulus));
            }
            twin == occupied
        });
        job.advance(1.0 / steps.len() as f64)?;
    }
    // Every square has retired, so one state is left.
    let counts = states.into_iter().flat_map(|(_, counts)| counts).chain(std::iter::repeat(UBig::ZERO));
    Ok(counts.take(terms.len()).map(|count| reduce(count, modulus)).collect())
}
