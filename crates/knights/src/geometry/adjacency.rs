//! Lists of neighbours, stored end to end.

use std::ops::Range;

pub(crate) struct Adjacency {
    /// Where each vertex's neighbours start in `edges`, and where the last one's end.
    starts: Vec<usize>,
    edges: Vec<u32>,
}

pub(crate) struct Component {
    pub vertices: Vec<u32>,
    pub is_bipartite: bool,
}

impl Adjacency {
    /// An empty graph, with room for this many vertices and ends of edges.
    pub fn with_capacity(vertices: usize, edges: usize) -> Self {
        let mut starts = Vec::with_capacity(vertices + 1);
        starts.push(0);
        Self { starts, edges: Vec::with_capacity(edges) }
    }

    /// The graph with these edges, each given once.
    pub fn from_edges<I: Iterator<Item = [u32; 2]>>(vertices: usize, edges: impl Fn() -> I) -> Self {
        let mut starts = vec![0; vertices + 1];
        for end in edges().flatten() {
            starts[end as usize] += 1;
        }
        for vertex in 1..=vertices {
            starts[vertex] += starts[vertex - 1];
        }
        // Each list is filled from its end, which leaves its start behind.
        let mut neighbours = vec![0; starts[vertices]];
        for (from, to) in edges().flat_map(|[a, b]| [(a, b), (b, a)]) {
            starts[from as usize] -= 1;
            neighbours[starts[from as usize]] = to;
        }
        Self { starts, edges: neighbours }
    }

    /// Adds a vertex.
    #[inline]
    pub fn push(&mut self, neighbours: impl IntoIterator<Item = u32>) {
        self.edges.extend(neighbours);
        self.starts.push(self.edges.len());
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn vertices(&self) -> Range<u32> {
        0..self.len() as u32
    }

    #[inline]
    pub fn neighbours(&self, vertex: u32) -> &[u32] {
        &self.edges[self.starts[vertex as usize]..self.starts[vertex as usize + 1]]
    }

    /// Calls `visit` for each connected component, whose lowest vertex comes first. Returns a two-colouring of the
    /// vertices, which is proper on each bipartite component.
    pub fn components(&self, mut visit: impl FnMut(&Component)) -> Vec<bool> {
        let mut seen = vec![false; self.len()];
        let mut sides = vec![false; self.len()];
        let mut component = Component { vertices: Vec::new(), is_bipartite: true };
        for root in self.vertices() {
            if seen[root as usize] {
                continue;
            }
            seen[root as usize] = true;
            component.vertices.clear();
            component.vertices.push(root);
            component.is_bipartite = true;
            let mut next = 0;
            while let Some(&vertex) = component.vertices.get(next) {
                next += 1;
                for &other in self.neighbours(vertex) {
                    if !seen[other as usize] {
                        seen[other as usize] = true;
                        sides[other as usize] = !sides[vertex as usize];
                        component.vertices.push(other);
                    }
                    component.is_bipartite &= sides[other as usize] != sides[vertex as usize];
                }
            }
            visit(&component);
        }
        sides
    }
}
