//! A good order in which to sweep any graph: one component after another, each with a narrow frontier.
//!
//! Unlike the order of a strip it does not repeat, but it benefits from holes and from leaps that split the board.

use std::{collections::BTreeSet, sync::Arc};

use super::{
    estimate::{census::Frontier, effort::Extent},
    states::{compiler::StageCompiler, stage::Stage},
    visit::{MAX_ACTIVE, MAX_FRONTIER, Visit, split_into_stages},
};
use crate::{
    base::error::Result,
    geometry::{adjacency::Adjacency, graph::Graph},
    work::{
        cost::{Cost, NANOSECOND},
        job::Job,
    },
};

const STAGE_LENGTH: usize = 6;
/// Ordering larger graphs takes too long for a quick refusal.
pub(crate) const MAX_ORDERED: usize = 1 << 19;
/// The greedy order is tried only for components of up to this many vertices.
const MAX_GREEDY: usize = 1 << 13;
/// About how the states grow with each square of the frontier.
const GROWTH: f64 = 1.5;

/// Which orders to try for each component.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Candidates {
    /// By rows and by columns.
    Lines,
    /// Those, and the order that keeps the frontier narrow step by step.
    All,
}

pub(crate) struct VisitOrder {
    /// The vertex at each position. The visits number squares by position.
    pub vertices: Vec<u32>,
    pub visits: Vec<Visit>,
    /// The size of the frontier after each visit.
    widths: Vec<u8>,
}

impl VisitOrder {
    /// The cost of ordering this many vertices.
    pub fn cost(vertices: f64) -> Cost {
        Cost { seconds: 300.0 * vertices * NANOSECOND, bytes: 120.0 * vertices }
    }

    /// A good order for some components of a graph, unless each one tried is too wide to sweep.
    pub fn find<'a>(
        graph: &Graph,
        components: impl IntoIterator<Item = &'a [u32]>,
        candidates: Candidates,
    ) -> Option<Self> {
        let mut vertices = Vec::new();
        let mut positions = vec![0; graph.len()];
        for component in components {
            vertices.extend(best_order(graph, component, candidates, &mut positions)?);
        }
        let mut order = Self::given(graph, vertices)?;
        for (visit, &vertex) in order.visits.iter_mut().zip(&order.vertices) {
            visit.weight = graph.vertex(vertex).weight;
        }
        Some(order)
    }

    /// The visits of whole components in this order, unless it is too wide to sweep.
    pub fn given(graph: &Adjacency, vertices: Vec<u32>) -> Option<Self> {
        let mut positions = vec![0; graph.len()];
        let widths = widths(graph, &vertices, &mut positions)?;
        let visit = |(square, &vertex): (u32, &u32)| {
            let neighbours = graph.neighbours(vertex).iter().map(|&other| positions[other as usize]);
            let ahead: Vec<u32> = neighbours.filter(|&other| other > square).collect();
            (ahead.len() < MAX_ACTIVE).then_some(Visit { square, weight: 1, ahead })
        };
        let visits = (0..).zip(&vertices).map(visit).collect::<Option<_>>()?;
        Some(Self { vertices, visits, widths })
    }

    /// The size of the sweep, from the `states` at the widest frontier and at some evenly spaced ones.
    pub fn extent(&self, states: impl Fn(Frontier) -> f64) -> Extent {
        const SAMPLES: usize = 6;
        let len = self.visits.len();
        let at = |visited: usize| Frontier::after(&self.visits[..visited]).map_or(f64::INFINITY, &states);
        let widest = at((0..len).max_by_key(|&visit| self.widths[visit]).map_or(0, |visit| visit + 1));
        let samples: Vec<f64> = (0..SAMPLES).map(|sample| at(len * (2 * sample + 1) / (2 * SAMPLES))).collect();
        let peak = samples.iter().copied().fold(widest, f64::max);
        let mean =
            (samples.iter().sum::<f64>() / SAMPLES as f64).max(peak * (STAGE_LENGTH as f64 / len as f64).min(1.0));
        Extent { states: mean, peak, visits: len as f64, stage_length: STAGE_LENGTH as f64 }
    }

    /// Compiles the stages in turn and hands each to `run`, which says how many bytes it then holds.
    pub fn sweep(&self, limit: Option<u8>, job: Job, mut run: impl FnMut(Arc<Stage>) -> Result<f64>) -> Result<()> {
        let mut compiler = StageCompiler::new(limit, 0);
        let mut held = 0.0;
        let work = |visit: &Visit| f64::from(self.widths[visit.square as usize]) + 1.0;
        let whole: f64 = self.visits.iter().map(work).sum();
        for visits in split_into_stages(&self.visits, STAGE_LENGTH) {
            held = run(compiler.next(visits, 0, held, job)?)?;
            job.advance(visits.iter().map(work).sum::<f64>() / whole)?;
        }
        Ok(())
    }
}

/// The order of one component that promises the fewest states. `positions` is room to work in.
fn best_order(graph: &Graph, component: &[u32], candidates: Candidates, positions: &mut [u32]) -> Option<Vec<u32>> {
    let mut orders = vec![component.to_vec()];
    if component.len() > STAGE_LENGTH {
        orders = vec![lines(graph, component, 0), lines(graph, component, 1)];
        if candidates == Candidates::All && component.len() <= MAX_GREEDY {
            orders.push(greedy(graph, &orders[0], positions));
        }
    }
    let mut best = None;
    let mut fewest_states = f64::INFINITY;
    for order in orders {
        let Some(widths) = widths(graph, &order, positions) else { continue };
        let states: f64 = widths.iter().map(|&width| GROWTH.powi(width.into())).sum();
        if states < fewest_states {
            fewest_states = states;
            best = Some(order);
        }
    }
    best
}

fn number(vertices: &[u32], positions: &mut [u32]) {
    (0..).zip(vertices).for_each(|(position, &vertex)| positions[vertex as usize] = position);
}

/// Row by row, or column by column.
fn lines(graph: &Graph, component: &[u32], axis: usize) -> Vec<u32> {
    let mut vertices = component.to_vec();
    vertices.sort_unstable_by_key(|&vertex| (graph.cell(vertex)[axis], vertex));
    vertices
}

/// The size of the frontier after each visit, unless one is too wide.
fn widths(graph: &Adjacency, vertices: &[u32], positions: &mut [u32]) -> Option<Vec<u8>> {
    number(vertices, positions);
    let mut is_attacked = vec![false; vertices.len()];
    let mut widths = Vec::new();
    let mut width = 0;
    for (position, &vertex) in vertices.iter().enumerate() {
        width -= usize::from(is_attacked[position]);
        for other in graph.neighbours(vertex).iter().map(|&other| positions[other as usize] as usize) {
            if other > position && !is_attacked[other] {
                is_attacked[other] = true;
                width += 1;
            }
        }
        if width > MAX_FRONTIER {
            return None;
        }
        widths.push(width as u8);
    }
    Some(widths)
}

/// How soon the greedy order should visit a vertex: the least goes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Priority {
    /// What its visit would add to the frontier.
    widening: i64,
    /// How many vertices had been visited when it came into play.
    since: usize,
    vertex: usize,
}

/// Always visits the vertex that widens the frontier least; of equals, the one that came into play first.
fn greedy(graph: &Graph, vertices: &[u32], positions: &mut [u32]) -> Vec<u32> {
    number(vertices, positions);
    let neighbours = |at: usize| graph.neighbours(vertices[at]).iter().map(|&other| positions[other as usize] as usize);
    let at_first = |vertex: usize| Priority { widening: neighbours(vertex).count() as i64, since: usize::MAX, vertex };
    let mut priorities: Vec<Priority> = (0..vertices.len()).map(at_first).collect();
    // A vertex is reached once it is visited or attacked.
    let mut is_reached = vec![false; vertices.len()];
    let mut is_visited = vec![false; vertices.len()];
    let mut queue = BTreeSet::from_iter(priorities.iter().min().copied());
    let mut order = Vec::new();
    while let Some(Priority { vertex, .. }) = queue.pop_first() {
        is_visited[vertex] = true;
        order.push(vertices[vertex]);
        for reached in neighbours(vertex).chain([vertex]) {
            if is_reached[reached] {
                continue;
            }
            is_reached[reached] = true;
            for other in neighbours(reached).chain([reached]).filter(|&other| !is_visited[other]) {
                let priority = &mut priorities[other];
                queue.remove(priority);
                priority.widening -= 1;
                priority.since = priority.since.min(order.len());
                queue.insert(*priority);
            }
        }
    }
    order
}
