//! The attack graph of a board that is small enough to store square by square. A placement is an independent set of it.
//!
//! A vertex is a piece of some kind on a square. Two are joined if they share the square or either attacks the other:
//! where nothing is attacked, no piece can shield another. Under a symmetry, a vertex is a whole orbit of squares, so
//! the independent sets are the placements that the symmetry leaves as they are.

use std::{borrow::Borrow, convert::Infallible, ops::Deref};

use super::{
    adjacency::Adjacency,
    grid::{Cell, Grid},
    lattice::Lattice,
    symmetry::Symmetry,
};
use crate::{
    base::error::Result,
    problem::point_set::MAX_SQUARES,
    work::{
        cost::{self, Cost, NANOSECOND},
        job::Job,
    },
};

#[derive(Clone, Copy)]
pub(crate) struct Vertex {
    /// The number in reading order of its square, or of its orbit's first.
    square: u32,
    pub kind: u8,
    /// The pieces that it stands for: the size of its orbit.
    pub weight: u8,
}

/// The vertices are numbered by square and then by kind, and each list of neighbours ascends.
pub(crate) struct Graph {
    columns: i64,
    vertices: Vec<Vertex>,
    adjacency: Adjacency,
}

impl Deref for Graph {
    type Target = Adjacency;

    fn deref(&self) -> &Adjacency {
        &self.adjacency
    }
}

const ABSENT: u32 = u32::MAX;

/// An upper bound on the degree of a vertex.
pub(crate) fn degree(lattices: &[impl Borrow<Lattice>]) -> f64 {
    let degrees = || lattices.iter().map(|lattice| lattice.borrow().degree());
    let others = lattices.len() as f64 - 1.0;
    degrees().sum::<f64>() + others * (1.0 + degrees().fold(0.0, f64::max))
}

impl Graph {
    /// The cost of [`Graph::new`], or `None` if the board has more than [`MAX_SQUARES`].
    pub fn cost(lattices: &[impl Borrow<Lattice>]) -> Option<Cost> {
        // A slot is a kind on a square, free or not.
        const SLOT_NANOSECONDS: f64 = 4.0;
        const VERTEX_NANOSECONDS: f64 = 16.0;
        const VERTEX_BYTES: f64 = 22.0;
        const NUMBER_BYTES: f64 = size_of::<u32>() as f64;
        let area = usize::try_from(lattices[0].borrow().area()).ok().filter(|&area| area <= MAX_SQUARES)?;
        let slots = (area * lattices.len()) as f64;
        let vertices: f64 = lattices.iter().map(|lattice| cost::approximate(&lattice.borrow().free_squares())).sum();
        let degree = degree(lattices);
        // One leaper's neighbours come in order, and those of any other need sorting.
        let is_one_leaper = lattices.len() == 1 && lattices[0].borrow().rides.is_empty();
        let edge_nanoseconds = if is_one_leaper { 4.0 } else { 20.0 };
        Some(Cost {
            seconds: (SLOT_NANOSECONDS * slots + vertices * (VERTEX_NANOSECONDS + edge_nanoseconds * degree))
                * NANOSECOND,
            bytes: NUMBER_BYTES * slots + vertices * (VERTEX_BYTES + NUMBER_BYTES * degree.min(vertices)),
        })
    }

    /// The graph of one kind of piece, whose [`Graph::cost`] must be known.
    pub fn of(lattice: &Lattice) -> Self {
        Self::new(&[lattice], None)
    }

    /// The graph of a kind on each lattice, whose [`Graph::cost`] must be known. The symmetry must be one of theirs.
    pub fn new(lattices: &[impl Borrow<Lattice>], symmetry: Option<Symmetry>) -> Self {
        let Ok(graph) = Self::build::<Infallible>(lattices, symmetry, |_| Ok(()));
        graph
    }

    /// Like [`Graph::new`], but reports progress and can be cancelled.
    pub fn metered(lattices: &[impl Borrow<Lattice>], symmetry: Option<Symmetry>, job: Job) -> Result<Self> {
        Self::build(lattices, symmetry, |fraction| job.advance(fraction))
    }

    fn build<E>(
        lattices: &[impl Borrow<Lattice>],
        symmetry: Option<Symmetry>,
        advance: impl Fn(f64) -> Result<(), E>,
    ) -> Result<Self, E> {
        const REPORT_EVERY: usize = 1 << 12;
        let grids: Vec<Grid> =
            lattices.iter().map(|lattice| Grid::new(lattice.borrow()).expect("the cost is known")).collect();
        let numbering = VertexNumbering::new(&grids, symmetry);
        let vertices = &numbering.vertices;
        let most_edges = vertices.len() * (degree(lattices) as usize).min(vertices.len());
        let mut adjacency = Adjacency::with_capacity(vertices.len(), most_edges);
        let mut neighbours = Vec::new();
        for (number, vertex) in vertices.iter().enumerate() {
            if number % REPORT_EVERY == REPORT_EVERY - 1 {
                advance(REPORT_EVERY as f64 / vertices.len() as f64)?;
            }
            numbering.add_neighbours(vertex, &mut neighbours);
            neighbours.sort_unstable();
            neighbours.dedup();
            adjacency.push(neighbours.drain(..));
        }
        Ok(Self { columns: grids[0].sides[1], vertices: numbering.vertices, adjacency })
    }

    pub fn vertex(&self, vertex: u32) -> Vertex {
        self.vertices[vertex as usize]
    }

    pub fn cell(&self, vertex: u32) -> Cell {
        let square = i64::from(self.vertex(vertex).square);
        [square / self.columns, square % self.columns]
    }
}

/// The vertices of a graph that is being built.
struct VertexNumbering<'a> {
    /// One for each kind.
    grids: &'a [Grid],
    vertices: Vec<Vertex>,
    /// For each square and then each kind, the number of its vertex, or [`ABSENT`].
    numbers: Vec<u32>,
}

impl<'a> VertexNumbering<'a> {
    fn new(grids: &'a [Grid], symmetry: Option<Symmetry>) -> Self {
        let board = &grids[0];
        let mut vertices = Vec::new();
        let mut numbers = vec![ABSENT; board.area() * grids.len()];
        let mut images = Vec::new();
        for cell in board.cells() {
            images.clear();
            if let Some(symmetry) = symmetry {
                images.extend(symmetry.others_in_orbit(cell, board.sides));
            }
            // An orbit is numbered at its first square.
            if images.iter().any(|image| *image < cell) {
                continue;
            }
            for (kind, grid) in grids.iter().enumerate().filter(|(_, grid)| grid.is_free(cell)) {
                let attacks_itself = !images.is_empty() && grid.targets(cell).any(|target| images.contains(&target));
                if attacks_itself {
                    continue;
                }
                for &member in images.iter().chain([&cell]) {
                    numbers[board.index(member) * grids.len() + kind] = vertices.len() as u32;
                }
                let weight = 1 + images.len() as u8;
                vertices.push(Vertex { square: board.index(cell) as u32, kind: kind as u8, weight });
            }
        }
        Self { grids, vertices, numbers }
    }

    /// Adds the vertices that conflict with one, in any order and possibly with repeats.
    fn add_neighbours(&self, vertex: &Vertex, neighbours: &mut Vec<u32>) {
        let board = &self.grids[0];
        let kinds = self.grids.len();
        let from = board.cell_at(vertex.square as usize);
        let own_kind = usize::from(vertex.kind);
        let mut join = |cell: Cell, kind: usize| {
            let number = self.numbers[board.index(cell) * kinds + kind];
            if number != ABSENT {
                neighbours.push(number);
            }
        };
        // `for_each` runs the chained rays as plain loops, which a `for` over them does not.
        self.grids[own_kind].targets(from).for_each(|target| {
            for kind in 0..kinds {
                join(target, kind);
            }
        });
        // Every attack is mutual between two pieces of the attacker's kind.
        for kind in (0..kinds).filter(|&kind| kind != own_kind) {
            join(from, kind);
            self.grids[kind].targets(from).for_each(|attacker| join(attacker, kind));
        }
    }
}
