//! Maximum matching in a bipartite graph whose vertices may come and go.
//!
//! Each phase grows alternating trees from all unmatched left vertices at once, breadth first, and augments along one
//! path in each tree that finds one. Nothing recurses, so the size of the board does not matter to the stack.

use std::ops::Range;

use crate::graph::Graph;

const NONE: u32 = u32::MAX;

pub(crate) struct Matching {
    mates: Vec<u32>,
    /// For a left vertex, the root of its tree in the last phase; for a right one, its parent.
    links: Vec<u32>,
    queue: Vec<u32>,
}

impl Matching {
    pub fn new(graph: &Graph) -> Self {
        Self { mates: vec![NONE; graph.len()], links: vec![NONE; graph.len()], queue: Vec::new() }
    }

    /// Forgets the pairs of `vertices` that have lost an end, and tells how many pairs are left.
    pub fn restrict(&mut self, vertices: Range<u32>, is_open: impl Fn(u32) -> bool) -> usize {
        let mut ends = 0;
        for vertex in vertices.filter(|&vertex| is_open(vertex)) {
            match self.mates[vertex as usize] {
                NONE => {}
                mate if is_open(mate) => ends += 1,
                mate => (self.mates[vertex as usize], self.mates[mate as usize]) = (NONE, NONE),
            }
        }
        ends / 2
    }

    /// Runs one phase among the open `vertices`, and tells how many pairs it gained: none once the matching is maximum.
    pub fn grow(
        &mut self,
        graph: &Graph,
        vertices: Range<u32>,
        is_left: &[bool],
        is_open: impl Fn(u32) -> bool,
    ) -> usize {
        let Self { mates, links, queue } = self;
        queue.clear();
        for vertex in vertices {
            let is_root = is_left[vertex as usize] && mates[vertex as usize] == NONE && is_open(vertex);
            links[vertex as usize] = if is_root { vertex } else { NONE };
            queue.extend(is_root.then_some(vertex));
        }
        let (mut gained, mut next) = (0, 0);
        while let Some(&left) = queue.get(next) {
            next += 1;
            let root = links[left as usize];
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
                    let mut right = right;
                    while right != NONE {
                        let left = links[right as usize];
                        mates[right as usize] = left;
                        right = std::mem::replace(&mut mates[left as usize], right);
                    }
                    gained += 1;
                    break;
                }
                links[mate as usize] = root;
                queue.push(mate);
            }
        }
        gained
    }

    /// After a phase without gain, whether a vertex is in a largest independent set. By König's theorem, that is the
    /// left vertices which the trees reached and the right ones which they did not.
    pub fn is_independent(&self, vertex: u32, is_left: bool) -> bool {
        (self.links[vertex as usize] != NONE) == is_left
    }
}
