//! A good order in which to sweep any graph: one component after another, each with a narrow frontier.
//!
//! This does not repeat as a strip does, but it gains from holes, and from leaps that split the board into parts.

use std::{collections::BTreeSet, sync::Arc};

use super::{
    MAX_ACTIVE, MAX_FRONTIER, Visit, census::Frontier, compiler::Compiler, effort::Extent, legs, stage::Stage,
};
use crate::{error::Result, graph::Graph, job::Job};

const LEG: usize = 6;
/// Ordering larger graphs takes too long for a quick refusal.
pub(crate) const MAX_ORDERED: usize = 1 << 19;

pub(crate) struct Order {
    /// The vertex at each position. The visits number squares by position.
    pub vertices: Vec<u32>,
    pub visits: Vec<Visit>,
    /// The size of the frontier after each visit.
    widths: Vec<usize>,
}

impl Order {
    /// An order for some components of a graph, unless each one tried is too wide to sweep. If `by_lines`, only rows
    /// and columns are tried.
    pub fn new<'a>(graph: &Graph, components: impl Iterator<Item = &'a [u32]>, by_lines: bool) -> Option<Self> {
        let mut order = Self { vertices: Vec::new(), visits: Vec::new(), widths: Vec::new() };
        let mut positions = vec![0; graph.len()];
        for component in components {
            if order.vertices.len() + component.len() > MAX_ORDERED {
                return None;
            }
            let mut candidates = vec![component.to_vec()];
            if component.len() > LEG {
                candidates = [0, 1].map(|axis| lines(graph, component, axis)).to_vec();
                if !by_lines && component.len() <= 1 << 13 {
                    candidates.push(greedy(graph, &candidates[0], &mut positions));
                }
            }
            let scored = candidates.into_iter().filter_map(|vertices| {
                let widths = widths(graph, &vertices, &mut positions)?;
                Some((widths.iter().map(|&width| 1.5f64.powi(width as i32)).sum::<f64>(), vertices, widths))
            });
            let (_, vertices, widths) = scored.min_by(|a, b| a.0.total_cmp(&b.0))?;
            order.vertices.extend(vertices);
            order.widths.extend(widths);
        }
        number(&order.vertices, &mut positions);
        for (square, &vertex) in (0..).zip(&order.vertices) {
            let ahead = graph.neighbours(vertex).iter().map(|&other| positions[other as usize]);
            order.visits.push(Visit { square, ahead: ahead.filter(|&other| other > square).collect() });
        }
        order.visits.iter().all(|visit| visit.ahead.len() < MAX_ACTIVE).then_some(order)
    }

    /// The size of the sweep, from the `states` at the widest frontier and at some evenly spaced ones.
    pub fn extent(&self, states: impl Fn(Frontier) -> f64) -> Extent {
        const SAMPLES: usize = 6;
        let len = self.visits.len();
        let at = |visited: usize| Frontier::after(&self.visits[..visited]).map_or(f64::INFINITY, &states);
        let widest = at((0..len).max_by_key(|&visit| self.widths[visit]).map_or(0, |visit| visit + 1));
        let samples: Vec<f64> = (0..SAMPLES).map(|sample| at(len * (2 * sample + 1) / (2 * SAMPLES))).collect();
        let peak = samples.iter().copied().fold(widest, f64::max);
        let mean = (samples.iter().sum::<f64>() / SAMPLES as f64).max(peak * (LEG as f64 / len as f64).min(1.0));
        Extent { states: mean, peak, visits: len as f64, leg: LEG as f64 }
    }

    /// Compiles the stages in turn and hands each to `run`, which says how many bytes it then holds.
    pub fn sweep(&self, limit: Option<u8>, job: Job, mut run: impl FnMut(Arc<Stage>) -> Result<f64>) -> Result<()> {
        let (mut compiler, mut held) = (Compiler::new(limit, 0), 0.0);
        let weight = |visit: &Visit| 1.4f64.powi(self.widths[visit.square as usize] as i32);
        let whole: f64 = self.visits.iter().map(weight).sum();
        for leg in legs(&self.visits, LEG) {
            held = run(compiler.next(leg, 0, held, job)?)?;
            job.advance(leg.iter().map(weight).sum::<f64>() / whole)?;
        }
        Ok(())
    }
}

fn number(vertices: &[u32], positions: &mut [u32]) {
    (0..).zip(vertices).for_each(|(position, &vertex)| positions[vertex as usize] = position);
}

/// Row by row, or column by column.
fn lines(graph: &Graph, component: &[u32], axis: usize) -> Vec<u32> {
    let mut vertices = component.to_vec();
    vertices.sort_unstable_by_key(|&vertex| (graph.point(vertex)[axis], vertex));
    vertices
}

/// The size of the frontier after each visit, unless one is too wide.
fn widths(graph: &Graph, vertices: &[u32], positions: &mut [u32]) -> Option<Vec<usize>> {
    number(vertices, positions);
    let (mut attacked, mut width) = (vec![false; vertices.len()], 0);
    let after = |(position, &vertex): (usize, &u32)| {
        width -= usize::from(attacked[position]);
        for other in graph.neighbours(vertex).iter().map(|&other| positions[other as usize] as usize) {
            width += usize::from(other > position && !std::mem::replace(&mut attacked[other], true));
        }
        (width <= MAX_FRONTIER).then_some(width)
    };
    vertices.iter().enumerate().map(after).collect()
}

/// Always visits the vertex that widens the frontier least; of equals, the one that came into play first.
fn greedy(graph: &Graph, vertices: &[u32], positions: &mut [u32]) -> Vec<u32> {
    number(vertices, positions);
    let neighbours = |at: usize| graph.neighbours(vertices[at]).iter().map(|&other| positions[other as usize] as usize);
    // A vertex is reached once it is visited or attacked. Its key is what a visit would add, and when it came into play.
    let mut keys: Vec<(i64, usize)> =
        (0..vertices.len()).map(|at| (neighbours(at).count() as i64, usize::MAX)).collect();
    let (mut reached, mut visited) = (vec![false; vertices.len()], vec![false; vertices.len()]);
    let first = (0..vertices.len()).min_by_key(|&at| keys[at]).unwrap_or(0);
    let (mut queue, mut order) = (BTreeSet::from([(keys[first], first)]), Vec::new());
    while let Some((_, at)) = queue.pop_first() {
        visited[at] = true;
        order.push(vertices[at]);
        for new in neighbours(at).chain([at]).filter(|&other| !std::mem::replace(&mut reached[other], true)) {
            for other in neighbours(new).chain([new]).filter(|&other| !visited[other]) {
                queue.remove(&(keys[other], other));
                keys[other] = (keys[other].0 - 1, keys[other].1.min(order.len()));
                queue.insert((keys[other], other));
            }
        }
    }
    order
}
