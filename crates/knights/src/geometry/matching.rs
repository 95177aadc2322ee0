//! Maximum matching in a bipartite graph restricted to the *open* vertices, which the caller chooses and may change.
//!
//! Each phase grows alternating trees from all unmatched left vertices at once, breadth first, and augments along one
//! path in each tree that finds one. Nothing recurses, so the size of the board does not matter to the stack.

use std::ops::Range;

use super::adjacency::Adjacency;
use crate::{base::error::Result, work::job::Job};

const NONE: u32 = u32::MAX;

pub(crate) struct Matching {
    mates: Vec<u32>,
    /// For a left vertex, the root of its tree in the last phase; for a right one, its parent.
    links: Vec<u32>,
    queue: Vec<u32>,
}

impl Matching {
    pub fn new(graph: &Adjacency) -> Self {
        Self { mates: vec![NONE; graph.len()], links: vec![NONE; graph.len()], queue: Vec::new() }
    }

    /// A maximum matching among the open vertices.
    pub fn maximum(graph: &Adjacency, is_left: &[bool], is_open: impl Fn(u32) -> bool, job: Job) -> Result<Self> {
        /// The number of phases is not known beforehand, so each is taken for this part of the work that is left.
        const PHASE: f64 = 0.02;
        let mut matching = Self::new(graph);
        let mut left_to_do = 1.0;
        while matching.grow(graph, graph.vertices(), is_left, &is_open) > 0 {
            job.advance(left_to_do * PHASE)?;
            left_to_do *= 1.0 - PHASE;
        }
        Ok(matching)
    }

    pub fn mate(&self, vertex: u32) -> Option<u32> {
        Some(self.mates[vertex as usize]).filter(|&mate| mate != NONE)
    }

    /// Parts a vertex from its mate, if it has one, and returns the mate.
    pub fn unmatch(&mut self, vertex: u32) -> Option<u32> {
        let mate = self.mate(vertex)?;
        self.mates[vertex as usize] = NONE;
        self.mates[mate as usize] = NONE;
        Some(mate)
    }

    /// Looks for a path that augments from one unmatched vertex, nearest first, and takes it. It looks only at the
    /// vertices that it reaches, so `is_reached` must be all false, and is left so. Returns the path's other end, if
    /// any, and the number of vertices looked at.
    pub fn augment_from(
        &mut self,
        graph: &Adjacency,
        root: u32,
        is_open: impl Fn(u32) -> bool,
        is_reached: &mut [bool],
    ) -> (Option<u32>, usize) {
        self.queue.clear();
        self.queue.push(root);
        let mut end = None;
        let mut next = 0;
        while end.is_none() && next < self.queue.len() {
            let near = self.queue[next];
            next += 1;
            for &far in graph.neighbours(near).iter().filter(|&&far| is_open(far)) {
                let mate = self.mates[far as usize];
                if mate == NONE {
                    self.links[far as usize] = near;
                    end = Some(far);
                    break;
                }
                if !is_reached[mate as usize] {
                    is_reached[mate as usize] = true;
                    self.links[far as usize] = near;
                    self.queue.push(mate);
                }
            }
        }
        for &vertex in &self.queue {
            is_reached[vertex as usize] = false;
        }
        if let Some(end) = end {
            flip_path(&mut self.mates, &self.links, end);
        }
        (end, self.queue.len())
    }

    /// Runs one phase among the open `vertices`, and tells how many pairs it gained: none once the matching is maximum.
    pub fn grow(
        &mut self,
        graph: &Adjacency,
        vertices: Range<u32>,
        is_left: &[bool],
        is_open: impl Fn(u32) -> bool,
    ) -> usize {
        let Self { mates, links, queue } = self;
        queue.clear();
        for vertex in vertices {
            let is_root = is_left[vertex as usize] && mates[vertex as usize] == NONE && is_open(vertex);
            if is_root {
                links[vertex as usize] = vertex;
                queue.push(vertex);
            } else {
                links[vertex as usize] = NONE;
            }
        }
        let mut gained = 0;
        let mut next = 0;
        while let Some(&left) = queue.get(next) {
            next += 1;
            let root = links[left as usize];
            // This tree has already augmented in this phase, so its other paths are stale.
            if mates[root as usize] != NONE {
                continue;
            }
            for &right in graph.neighbours(left) {
                if !is_open(right) || links[right as usize] != NONE {
                    continue;
                }
                links[right as usize] = left;
                let mate = mates[right as usize];
                if mate == NONE {
                    flip_path(mates, links, right);
                    gained += 1;
                    break;
                }
                links[mate as usize] = root;
                queue.push(mate);
            }
        }
        gained
    }

    /// After a phase without gain, whether a vertex is in the largest independent set that König's theorem gives: the
    /// left vertices which the trees reached and the right ones which they did not.
    pub fn is_independent(&self, vertex: u32, is_left: bool) -> bool {
        (self.links[vertex as usize] != NONE) == is_left
    }
}

/// Swaps the matched and the unmatched edges along the path that `links` lead back from `end`.
fn flip_path(mates: &mut [u32], links: &[u32], mut end: u32) {
    while end != NONE {
        let parent = links[end as usize];
        mates[end as usize] = parent;
        end = std::mem::replace(&mut mates[parent as usize], end);
    }
}
