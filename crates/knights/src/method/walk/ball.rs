//! The squares within k − 1 leaps of one square, on a board without edges.

use dashu_int::UBig;
use rustc_hash::FxHashMap;

use super::axis::{Offsets, View};
use crate::geometry::lattice::{Lattice, Offset};

/// The ball is built during planning, so its size is limited.
const MAX_EDGES: usize = 1 << 21;

/// All that a ball depends on: the moves, its radius, and the wrapped sides so short that a cluster can close
/// round them. A longer side gives the same terms as its endless repetition.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct BallKey {
    moves: Vec<Offset>,
    radius: usize,
    circles: [Option<UBig>; 2],
}

impl BallKey {
    pub fn new(lattice: &Lattice, radius: usize) -> Self {
        let circles = [0, 1].map(|index| {
            let axis = &lattice.axes[index];
            (axis.wraps && axis.length <= lattice.reach(index) * (radius + 1)).then(|| axis.length.clone())
        });
        Self { moves: lattice.leaps.clone(), radius, circles }
    }
}

pub(super) struct Ball {
    pub offsets: [Offsets; 2],
    /// Each vertex as an offset on each axis. Vertex 0 is the centre.
    pub points: Vec<[u32; 2]>,
    pub degree: usize,
    /// `degree` neighbours for each vertex that is not among the farthest.
    edges: Vec<u32>,
    /// Whether swapping the axes leaves the ball as it is.
    pub is_symmetric: bool,
}

impl Ball {
    pub fn new(BallKey { moves, radius, circles }: &BallKey) -> Option<Self> {
        let along = |axis: usize| {
            Offsets::new(moves.iter().map(|step| step[axis].clone()).collect(), *radius, circles[axis].as_ref())
        };
        let offsets = [along(0)?, along(1)?];
        let number =
            |step: &Offset| [0, 1].map(|axis| offsets[axis].steps.partition_point(|other| *other < step[axis]));
        let steps: Vec<[usize; 2]> = moves.iter().map(number).collect();
        let mut points = vec![[0, 0]];
        let mut edges = Vec::new();
        let mut expanded = 0;
        let mut vertices = FxHashMap::from_iter([([0, 0], 0)]);
        for _ in 0..*radius {
            if points.len().saturating_mul(steps.len()) > MAX_EDGES {
                return None;
            }
            let farthest = expanded..points.len();
            expanded = points.len();
            for vertex in farthest {
                for step in &steps {
                    let target = [0, 1].map(|axis| offsets[axis].next[points[vertex][axis] as usize][step[axis]]);
                    edges.push(*vertices.entry(target).or_insert_with(|| {
                        points.push(target);
                        points.len() as u32 - 1
                    }));
                }
            }
        }
        let is_symmetric = offsets[0] == offsets[1] && steps.iter().all(|&[a, b]| steps.binary_search(&[b, a]).is_ok());
        Some(Self { offsets, points, degree: steps.len(), edges, is_symmetric })
    }

    /// Whether a vertex is near enough to the centre to have its neighbours in the ball.
    pub fn is_inner(&self, vertex: usize) -> bool {
        (vertex + 1) * self.degree <= self.edges.len()
    }

    pub fn bytes(&self) -> f64 {
        (4 * self.edges.len() + 8 * self.points.len()) as f64
    }

    /// Where each leap leads from an inner vertex.
    pub fn neighbours(&self, vertex: u32) -> &[u32] {
        &self.edges[vertex as usize * self.degree..][..self.degree]
    }

    /// Which vertices take a piece, given the views from the centre.
    pub fn present(&self, rows: &View, columns: &View) -> Vec<bool> {
        let is_present =
            |&[row, column]: &[u32; 2]| rows[row as usize].is_some() && rows[row as usize] == columns[column as usize];
        self.points.iter().map(is_present).collect()
    }
}
