//! A sweep of the attack graph itself, in whatever order suits it.
//!
//! Unlike the sweep of a strip it cannot reuse rows. But it benefits from holes and from leaps that split the board
//! into components, and it handles riders and symmetries. The time is proportional to the squares times the states.

use dashu_int::UBig;

use super::{moduli::Moduli, shorten::Sweeper};
use crate::{
    algebra::terms::{Precision, Terms},
    base::error::Result,
    geometry::{graph::Graph, lattice::Lattice},
    plan::{
        method::{Method, Planning},
        offer::Plan,
        query::{Counts, Query, Wanted},
        route::{MethodInfo, Shared},
    },
    sweep::{
        estimate::effort::{Extent, Groups},
        order::{Candidates, MAX_ORDERED, VisitOrder},
        values::{
            maximum::Maximum,
            tally::Tally,
            ways::{StageValues, Ways},
        },
        visit::MAX_FRONTIER,
    },
    work::{cost::Cost, job::Job},
};

pub(crate) struct GraphSweep;

pub(super) static GRAPH: MethodInfo = MethodInfo {
    name: "graph",
    description: "a sweep of the attack graph",
    shares: &[Shared::AttackGraph, Shared::Ordering, Shared::Sweep],
    heading: "Go through the squares one by one",
    account: "Take the squares in an order that keeps those under attack few. All that matters about the pieces so far \
              is which of the remaining squares they attack, so placements that agree on that are counted together. \
              Each square stays empty, or takes a piece if it is not attacked.",
};

/// Estimating the states takes this long when they are limited to a number of pieces.
const LIMITED_CENSUS_SECONDS: f64 = 0.05;

impl Method for GraphSweep {
    fn info(&self) -> &'static MethodInfo {
        &GRAPH
    }

    fn count(&self, query: &Query, planning: &mut Planning) -> Option<Plan<Counts>> {
        let terms = query.terms()?;
        let (graph, planned) = graph_to_order(query, planning)?;
        let order = order_of(&graph, Candidates::All)?;
        if matches!(query.wanted, Wanted::Maximum(_)) {
            return Some(plan_maximum(order, planned, query.clone()));
        }
        let precision = Precision::new(query.modulus.as_ref());
        let extent = extent_of(&order, terms);
        if piece_limit(terms).is_some() {
            planning.spend(LIMITED_CENSUS_SECONDS);
        }
        let compiling = planned.beside(extent.compiling(Groups::Varied));
        let whole = compiling.beside(extent.running(terms, &precision));
        let Some(moduli) = Moduli::if_needed(query, whole, planning) else {
            return Some(Plan::new(&GRAPH, whole, move |job| tally(&order, terms, precision, job)));
        };
        // All stages differ, so there are too many to store, and each sweep compiles them again.
        let cost = moduli.cost(&extent, compiling, planning.budget.bytes);
        let count =
            move |job: Job| moduli.count(job, |residues, job| follow(&order, piece_limit(terms), residues, job));
        Some(Plan::new(&GRAPH, cost, count).in_parts())
    }
}

/// Plans the count of maximum placements. `planned` is the memory that the graph and its order already hold.
fn plan_maximum(order: VisitOrder, planned: Cost, query: Query) -> Plan<Counts> {
    let extent = order.extent(|frontier| frontier.states(None));
    let cost = planned.beside(extent.compiling(Groups::Varied)).beside(Ways::<Maximum>::cost(&extent));
    Plan::new(&GRAPH, cost, move |job| {
        let ways = follow(&order, None, Ways::<Maximum>::new(1, 0), job)?;
        Ok(query.reduced([Maximum::among(&ways.0).ways]))
    })
}

impl Sweeper for GraphSweep {
    fn has_chance(&self, board: &Lattice, width: usize) -> bool {
        may_be_ordered(board, width)
    }
}

/// Whether a board of this width, shortened or not, could be small enough to order.
pub(super) fn may_be_ordered(board: &Lattice, width: usize) -> bool {
    let shortened_area = width.saturating_mul(width.min(MAX_FRONTIER));
    let may_shorten_enough = shortened_area <= MAX_ORDERED && board.holes.len() <= MAX_ORDERED;
    may_shorten_enough || board.free_squares() <= MAX_ORDERED.into()
}

/// A query's graph and the memory for it and its order, if planning can afford both.
pub(super) fn graph_to_order(query: &Query, planning: &mut Planning) -> Option<(Graph, Cost)> {
    let vertices = usize::try_from(query.board().free_squares()).ok().filter(|&vertices| vertices <= MAX_ORDERED)?;
    let cost = query.graph_cost()?.beside(VisitOrder::cost(vertices as f64));
    if !planning.affords(cost) {
        return None;
    }
    Some((query.graph(), Cost::memory(cost.bytes)))
}

pub(super) fn order_of(graph: &Graph, candidates: Candidates) -> Option<VisitOrder> {
    let mut components = Vec::new();
    graph.components(|component| components.push(component.vertices.clone()));
    VisitOrder::find(graph, components.iter().map(Vec::as_slice), candidates)
}

/// The limit on the pieces that a state may need, if it is low enough to remove any states.
pub(super) fn piece_limit(terms: Terms) -> Option<u8> {
    const MAX_LIMIT: usize = 31;
    match terms {
        Terms::UpTo(k) if k <= MAX_LIMIT => Some(k as u8),
        _ => None,
    }
}

fn extent_of(order: &VisitOrder, terms: Terms) -> Extent {
    order.extent(|frontier| frontier.states(piece_limit(terms)))
}

pub(super) fn follow<V: StageValues>(order: &VisitOrder, limit: Option<u8>, mut values: V, job: Job) -> Result<V> {
    order.sweep(limit, job, |stage| {
        values.apply(&stage, 0, stage.bytes(), job)?;
        Ok(values.bytes())
    })?;
    Ok(values)
}

pub(super) fn tally_cost(order: &VisitOrder, terms: Terms, precision: &Precision) -> Cost {
    let extent = extent_of(order, terms);
    extent.compiling(Groups::Varied).beside(extent.running(terms, precision))
}

pub(super) fn tally(order: &VisitOrder, terms: Terms, precision: Precision, job: Job) -> Result<Vec<UBig>> {
    let mut tally = Tally::new(terms, precision);
    order.sweep(piece_limit(terms), job, |stage| {
        tally.held = stage.bytes();
        tally.apply(&stage, job)?;
        Ok(tally.bytes())
    })?;
    Ok(tally.total())
}
