//! The heaviest independent set of a bipartite graph, by a maximum flow.
//!
//! Each vertex of one side, a *sender*, has its weight to send along its edges, and each of the other, a *taker*, can
//! take its own. The most that can be sent is the least weight that touches every edge, and the set is the rest.
//!
//! The flow is found by Goldberg and Tarjan's push–relabel method. Each vertex has a *height*, which is at most its
//! distance from a taker that still has room. What a vertex has in excess goes downhill, and one that cannot pass it on
//! is raised.

use std::collections::VecDeque;

use super::adjacency::Adjacency;
use crate::{
    base::error::{Error, Result},
    work::job::Job,
};

/// The height of a vertex from which no taker with room can be reached.
const CUT_OFF: u32 = u32::MAX;

/// The vertices of the set, none of weight 0. It is checked against the flow. `round` is the job of one round.
pub(crate) fn heaviest_independent_set(graph: &Adjacency, weights: &[u64], round: Job) -> Result<Vec<u32>> {
    let mut network = Network::new(graph, weights);
    loop {
        network.measure_heights();
        let active: VecDeque<usize> = (0..graph.len()).filter(|&vertex| network.is_active(vertex)).collect();
        if active.is_empty() {
            break;
        }
        network.push_for_a_round(active);
        round.advance(1.0)?;
    }

    let is_kept = |&vertex: &u32| {
        let FlowVertex { sends, height, .. } = network.vertices[vertex as usize];
        weights[vertex as usize] > 0 && sends == (height == CUT_OFF)
    };
    let kept: Vec<u32> = graph.vertices().filter(is_kept).collect();
    let weight_of = |vertex: u32| u128::from(weights[vertex as usize]);
    let left_out: u128 = graph.vertices().filter(|vertex| !is_kept(vertex)).map(weight_of).sum();
    let has_edge = kept.iter().any(|&vertex| graph.neighbours(vertex).iter().any(is_kept));
    if has_edge || left_out != network.taken {
        return Err(Error::mismatch("the flow does not prove the placement"));
    }
    Ok(kept)
}

#[derive(Clone, Copy)]
struct FlowVertex {
    sends: bool,
    height: u32,
    /// What it has yet to pass on, and what it can still take for good.
    excess: u128,
    room: u64,
}

/// An edge between two vertices with weight, as seen from one of them.
#[derive(Clone, Copy)]
struct HalfEdge {
    to: u32,
    /// Its index among the flows.
    edge: u32,
}

struct Network {
    vertices: Vec<FlowVertex>,
    /// Where each vertex's arcs start, and where the last one's end.
    starts: Vec<usize>,
    arcs: Vec<HalfEdge>,
    /// What goes from the sender to the taker along each edge.
    flows: Vec<u64>,
    /// What all takers have taken.
    taken: u128,
}

impl Network {
    fn new(graph: &Adjacency, weights: &[u64]) -> Self {
        let mut starts = vec![0];
        let mut arcs: Vec<HalfEdge> = Vec::new();
        let mut edges = 0;
        for vertex in graph.vertices() {
            let both_weigh = |&&other: &&u32| weights[vertex as usize] > 0 && weights[other as usize] > 0;
            for &other in graph.neighbours(vertex).iter().filter(both_weigh) {
                let edge = if other > vertex {
                    edges += 1;
                    edges - 1
                } else {
                    let earlier_arcs = &arcs[starts[other as usize]..starts[other as usize + 1]];
                    earlier_arcs.iter().find(|arc| arc.to == vertex).expect("an edge is in both its lists").edge
                };
                arcs.push(HalfEdge { to: other, edge });
            }
            starts.push(arcs.len());
        }
        let vertex = |(sends, &weight): (bool, &u64)| match sends {
            true => FlowVertex { sends, height: CUT_OFF, excess: weight.into(), room: 0 },
            false => FlowVertex { sends, height: CUT_OFF, excess: 0, room: weight },
        };
        let vertices = graph.components(|_| ()).into_iter().zip(weights).map(vertex).collect();
        Self { vertices, starts, arcs, flows: vec![0; edges as usize], taken: 0 }
    }

    fn is_active(&self, vertex: usize) -> bool {
        self.vertices[vertex].excess > 0 && self.vertices[vertex].height != CUT_OFF
    }

    /// A sender can always send more along an edge; a taker can only send back what it has got.
    fn capacity(&self, sends: bool, arc: HalfEdge) -> u64 {
        if sends { u64::MAX } else { self.flows[arc.edge as usize] }
    }

    /// Makes each height the true distance.
    fn measure_heights(&mut self) {
        let mut queue = VecDeque::new();
        for (index, vertex) in self.vertices.iter_mut().enumerate() {
            vertex.height = if vertex.room > 0 { 0 } else { CUT_OFF };
            if vertex.room > 0 {
                queue.push_back(index);
            }
        }
        while let Some(lower) = queue.pop_front() {
            let FlowVertex { sends, height, .. } = self.vertices[lower];
            for &arc in &self.arcs[self.starts[lower]..self.starts[lower + 1]] {
                if self.vertices[arc.to as usize].height == CUT_OFF && self.capacity(!sends, arc) > 0 {
                    self.vertices[arc.to as usize].height = height + 1;
                    queue.push_back(arc.to as usize);
                }
            }
        }
    }

    /// Heights that are only raised fall behind the distances, so a round ends after about as much work as measuring
    /// is.
    fn push_for_a_round(&mut self, mut active: VecDeque<usize>) {
        for _ in 0..self.vertices.len() {
            let Some(vertex) = active.pop_front() else { return };
            while self.is_active(vertex) {
                self.push_downhill(vertex, &mut active);
            }
        }
    }

    /// Passes on what a vertex can, and raises it if some is left. Adds the vertices that become active.
    fn push_downhill(&mut self, from: usize, active: &mut VecDeque<usize>) {
        let FlowVertex { sends, height, mut excess, .. } = self.vertices[from];
        let mut lowest_neighbour = CUT_OFF;
        for index in self.starts[from]..self.starts[from + 1] {
            let arc = self.arcs[index];
            let capacity = self.capacity(sends, arc);
            if capacity == 0 {
                continue;
            }
            let neighbour_height = self.vertices[arc.to as usize].height;
            if neighbour_height >= height {
                lowest_neighbour = lowest_neighbour.min(neighbour_height);
                continue;
            }
            let amount = excess.min(capacity.into()) as u64;
            let flow = &mut self.flows[arc.edge as usize];
            *flow = if sends { *flow + amount } else { *flow - amount };
            self.receive(arc.to as usize, amount, active);
            excess -= u128::from(amount);
            if excess == 0 {
                break;
            }
        }
        self.vertices[from].excess = excess;
        if excess > 0 {
            self.vertices[from].height = lowest_neighbour.saturating_add(1);
        }
    }

    fn receive(&mut self, index: usize, amount: u64, active: &mut VecDeque<usize>) {
        let vertex = &mut self.vertices[index];
        let taken = amount.min(vertex.room);
        vertex.room -= taken;
        self.taken += u128::from(taken);
        if vertex.excess == 0 && taken < amount {
            active.push_back(index);
        }
        vertex.excess += u128::from(amount - taken);
    }
}
