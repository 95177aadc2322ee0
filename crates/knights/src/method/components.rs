//! An attack graph whose components are many copies of a few small ones, as with long leaps or many holes.
//!
//! The counts of components multiply, so each shape is swept once and its counts are raised to a power.

use dashu_int::UBig;
use rustc_hash::FxHashMap;

use super::graph::{tally, tally_cost};
use crate::{
    algebra::{
        arithmetic, polynomial,
        terms::{Precision, Terms},
    },
    geometry::{graph::Graph, lattice::Lattice},
    plan::{
        method::{Method, Planning},
        offer::Plan,
        query::{Counts, Query},
        route::{MethodInfo, Shared},
    },
    sweep::{
        estimate::effort::value_bits,
        order::{Candidates, MAX_ORDERED, VisitOrder},
    },
    work::cost::{self, Cost},
};

pub(crate) struct Components;

static COMPONENTS: MethodInfo = MethodInfo {
    name: "components",
    description: "a product over the parts of the board",
    shares: &[Shared::AttackGraph, Shared::Ordering, Shared::Sweep],
    heading: "Split the board",
    account: "The squares fall into parts with no attack between them, and most parts are copies of a few. Count each \
              of those once. The choices in different parts are independent, so they multiply.",
};

/// Each shape needs an estimate, so their number is limited to keep planning quick.
const MAX_SHAPES: usize = 1 << 10;

impl Method for Components {
    fn info(&self) -> &'static MethodInfo {
        &COMPONENTS
    }

    fn count(&self, query: &Query, planning: &mut Planning) -> Option<Plan<Counts>> {
        let lattice = query.leapers()?;
        let terms = query.terms()?;
        let building = query.graph_cost()?;
        if !may_fall_apart(lattice) || !planning.affords(building) {
            return None;
        }
        let shapes = shapes(&Graph::of(lattice))?;
        let precision = if terms == Terms::Sum { Precision::new(query.modulus.as_ref()) } else { Precision::Exact };
        let sweeps: Vec<Cost> =
            shapes.iter().map(|shape| tally_cost(&shape.order, shape.terms(terms), &precision)).collect();
        let multiplying = multiplying_cost(&shapes, terms, query);
        let cost = Cost::memory(building.bytes) + sweeps.iter().copied().sum() + multiplying;
        let query = query.clone();
        Some(Plan::new(&COMPONENTS, cost, move |job| {
            let mut counts = vec![UBig::ONE];
            for (shape, sweep) in shapes.iter().zip(sweeps) {
                let one = tally(&shape.order, shape.terms(terms), precision.clone(), job.part_for(sweep, cost))?;
                let half = job.part_for(multiplying, cost).part(0.5 / shapes.len() as f64);
                let all = match terms {
                    Terms::Sum => vec![arithmetic::power(&one[0], &shape.copies.into(), precision.modulus())],
                    Terms::UpTo(k) => polynomial::power(&one, shape.copies, k + 1, half)?,
                };
                counts = query.reduced(polynomial::product(&counts, &all, terms.len(), half)?);
            }
            Ok(counts)
        }))
    }
}

/// A component in the order of its sweep, and the number of components like it.
struct ComponentShape {
    order: VisitOrder,
    copies: usize,
}

impl ComponentShape {
    /// Limits the terms of the whole board to those that fit in this component.
    fn terms(&self, whole: Terms) -> Terms {
        match whole {
            Terms::Sum => Terms::Sum,
            Terms::UpTo(k) => Terms::UpTo(k.min(self.order.visits.len())),
        }
    }
}

/// Raising each shape's counts to their power, and multiplying those.
fn multiplying_cost(shapes: &[ComponentShape], terms: Terms, query: &Query) -> Cost {
    let bits = 2.0 * value_bits(cost::approximate(&query.board().free_squares()), terms);
    let Terms::UpTo(k) = terms else { return Cost::number(query.bits(bits)) };
    let products = (shapes.len() - 1) as f64 * k as f64 / 2.0 * cost::multiply(bits / 2.0, bits / 2.0);
    let powers: f64 = shapes.iter().map(|shape| shape.terms(terms).len() as f64 * cost::multiply(bits, 64.0)).sum();
    Cost { seconds: k as f64 * (products + powers), bytes: k as f64 * bits / 2.0 }
}

/// A quick test that avoids building the graph in vain: either the leaps are long for the board, or most of it is
/// blocked.
fn may_fall_apart(lattice: &Lattice) -> bool {
    const LEAPS_ACROSS: u8 = 16;
    let is_long = |axis: usize| lattice.reach(axis) * LEAPS_ACROSS >= *lattice.sides()[axis];
    (is_long(0) && is_long(1)) || lattice.free_squares() < lattice.holes.len().into()
}

/// The shapes of the components. Returns `None` unless there are some, and the copies save most of the work.
fn shapes(graph: &Graph) -> Option<Vec<ComponentShape>> {
    // Maps each shape's adjacency lists to its first component and its number of copies.
    let mut examples: FxHashMap<Vec<u32>, (Vec<u32>, usize)> = FxHashMap::default();
    let mut positions = vec![0; graph.len()];
    let mut is_too_varied = false;
    graph.components(|component| {
        is_too_varied |= component.vertices.len() > MAX_ORDERED || examples.len() > MAX_SHAPES;
        if !is_too_varied {
            let lists = neighbour_lists(graph, &component.vertices, &mut positions);
            let (_, copies) = examples.entry(lists).or_insert_with(|| (component.vertices.clone(), 0));
            *copies += 1;
        }
    });
    let swept: usize = examples.values().map(|(vertices, _)| vertices.len()).sum();
    if is_too_varied || examples.is_empty() || swept > MAX_ORDERED.min(graph.len() / 2) {
        return None;
    }
    let shape = |(vertices, copies): (Vec<u32>, usize)| {
        Some(ComponentShape { order: VisitOrder::find(graph, [&vertices[..]], Candidates::All)?, copies })
    };
    examples.into_values().map(shape).collect()
}

/// A component's adjacency lists, concatenated, with its vertices numbered in the order given. Copies of a shape give
/// equal results.
fn neighbour_lists(graph: &Graph, vertices: &[u32], positions: &mut [u32]) -> Vec<u32> {
    const END_OF_LIST: u32 = u32::MAX;
    for (position, &vertex) in (0..).zip(vertices) {
        positions[vertex as usize] = position;
    }
    let mut lists = Vec::new();
    for &vertex in vertices {
        lists.extend(graph.neighbours(vertex).iter().map(|&other| positions[other as usize]));
        lists.push(END_OF_LIST);
    }
    lists
}
