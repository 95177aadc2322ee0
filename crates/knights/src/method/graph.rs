//! Counts by a sweep of the attack graph itself, in whatever order suits it.

use crate::{
    graph::Graph,
    lattice::Lattice,
    plan::{Method, Plan, Query},
    sweep::{
        order::{MAX_ORDERED, Order},
        tally::{Precision, Tally, Terms},
    },
};

pub(crate) fn plan(query: Query) -> Option<Plan<'static>> {
    let (terms, precision) = (query.terms()?, Precision::new(query.modulus));
    let (_, order) = ordered(query.lattice, false)?;
    let limit = piece_limit(terms);
    let extent = order.extent(|frontier| frontier.states(limit));
    let cost = extent.compiling(false).beside(extent.running(terms, &precision));
    Some(Plan::new(Method::Graph, cost, move |_, job| {
        let mut tally = Tally::new(terms, precision);
        order.sweep(limit, job, |stage| {
            tally.held = stage.bytes();
            tally.apply(&stage, job)?;
            Ok(tally.bytes())
        })?;
        Ok(tally.total())
    }))
}

/// The most pieces that a state may take, where that rules out any.
pub(crate) fn piece_limit(terms: Terms) -> Option<u8> {
    match terms {
        Terms::UpTo(k) if k < 32 => Some(k as u8),
        _ => None,
    }
}

/// The whole graph and an order for it, if both can be had at once.
pub(crate) fn ordered(lattice: &Lattice, by_lines: bool) -> Option<(Graph, Order)> {
    if lattice.free_squares() > MAX_ORDERED.into() || Graph::cost(lattice).seconds > 0.2 {
        return None;
    }
    let graph = Graph::new(lattice)?;
    let (components, _) = graph.components();
    let order = Order::new(&graph, components.iter().map(|component| &component.vertices[..]), by_lines)?;
    Some((graph, order))
}
