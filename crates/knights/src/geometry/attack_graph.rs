//! The attack graph, for other programs. Its edges are worked out as they are asked for, and never stored.

use std::{fmt, sync::Arc};

use crate::{
    base::{
        bit_set::{BitSet, RankedSet},
        error::{Error, Result},
    },
    geometry::{
        grid::{self, Grid},
        lattice::Lattice,
    },
    problem::{board::Board, piece::Piece, point_set::MAX_SQUARES, square::Square},
    work::cost,
};

/// The limit on the free squares times the most squares that one piece attacks, which is at least twice the edges.
const MAX_ATTACKS: f64 = 1e9;

/// A vertex for each free square, numbered from 0 in reading order, and an edge between two squares on which two
/// pieces would attack each other. It takes two bits a square, and is cheap to clone.
///
/// ```
/// use knights::{AttackGraph, Piece, Square};
///
/// let graph = AttackGraph::new(&"2x3".parse()?, &Piece::knight())?;
/// assert_eq!(Vec::from_iter(graph.edges()), [[0, 5], [2, 3]]);
/// assert_eq!(graph.square(5), Square::new(2, 3));
/// # Ok::<(), knights::Error>(())
/// ```
#[derive(Clone)]
pub struct AttackGraph {
    grid: Arc<Grid>,
    /// The free squares by their index in the grid. A square's rank is its vertex.
    free: Arc<RankedSet>,
    max_degree: usize,
}

impl AttackGraph {
    /// The graph of a piece on a board.
    ///
    /// It is refused if the board has more than 4096² squares, or if its free squares times the most squares that one
    /// piece attacks pass 10⁹. That allows knights on 4096×4096, and queens on 630×630.
    pub fn new(board: &Board, piece: &Piece) -> Result<Self> {
        let lattice = Lattice::new(board, piece);
        if lattice.area() > MAX_SQUARES.into() {
            return Err(Error::over_budget(format!(
                "an attack graph is written for boards of up to {MAX_SQUARES} squares (4096x4096)"
            )));
        }
        let free_squares = cost::approximate(&lattice.free_squares());
        let degree = lattice.degree().min(free_squares);
        if free_squares * degree > MAX_ATTACKS {
            return Err(Error::over_budget(format!(
                "this attack graph is too large: it has {free_squares} squares with up to {degree} attacks each, and \
                 the limit on their product is {MAX_ATTACKS}"
            )));
        }
        let grid = Grid::new(&lattice).expect("the board is small");
        let mut free = BitSet::new(grid.area());
        for cell in grid.free_cells() {
            free.insert(grid.index(cell));
        }
        Ok(Self { grid: Arc::new(grid), free: Arc::new(RankedSet::new(free)), max_degree: degree as usize })
    }

    /// The number of vertices.
    pub fn vertices(&self) -> usize {
        self.free.len()
    }

    /// The square of a vertex. It panics unless the vertex is below [`Self::vertices`].
    pub fn square(&self, vertex: usize) -> Square {
        grid::square(self.grid.cell_at(self.free.member(vertex)))
    }

    /// The neighbours of a vertex, in ascending order. It panics unless the vertex is below [`Self::vertices`].
    pub fn neighbours(&self, vertex: usize) -> Vec<usize> {
        let from = self.grid.cell_at(self.free.member(vertex));
        let mut neighbours: Vec<usize> =
            self.grid.targets(from).filter_map(|target| self.free.rank(self.grid.index(target))).collect();
        neighbours.sort_unstable();
        // Two moves can land on one square of a wrapped board; they are one edge.
        neighbours.dedup();
        neighbours
    }

    /// An upper bound on the degree of a vertex.
    pub fn max_degree(&self) -> usize {
        self.max_degree
    }

    /// Each edge once, with its lower vertex first, in ascending order.
    pub fn edges(&self) -> impl Iterator<Item = [usize; 2]> {
        (0..self.vertices()).flat_map(|vertex| {
            let later = self.neighbours(vertex).into_iter().filter(move |&neighbour| neighbour > vertex);
            later.map(move |neighbour| [vertex, neighbour])
        })
    }
}

impl fmt::Debug for AttackGraph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AttackGraph").field("vertices", &self.vertices()).finish_non_exhaustive()
    }
}
