//! The attack graph of a board that is small enough to spell out.

use crate::{
    Square,
    cost::{self, Cost, NANOSECOND},
    lattice::Lattice,
};

/// The most squares of a board that is spelled out: 4096 × 4096.
pub const MAX_SQUARES: usize = 1 << 24;

/// A lattice whose sides and moves are machine numbers.
pub(crate) struct SmallLattice {
    pub sides: [i64; 2],
    wraps: [bool; 2],
    moves: Vec<[i64; 2]>,
    parity: Option<bool>,
    holes: rustc_hash::FxHashSet<[i64; 2]>,
}

impl SmallLattice {
    pub fn new(lattice: &Lattice) -> Option<Self> {
        // Sides below 2³¹ leave room for every product and sum of coordinates.
        let side = |axis: usize| i32::try_from(&lattice.axes[axis].length).ok().map(i64::from);
        let point = |[a, b]: &[dashu_int::UBig; 2]| Some([a.try_into().ok()?, b.try_into().ok()?]);
        let step = |[a, b]: &[dashu_int::IBig; 2]| Some([a.try_into().ok()?, b.try_into().ok()?]);
        Some(Self {
            sides: [side(0)?, side(1)?],
            wraps: lattice.axes.each_ref().map(|axis| axis.wraps),
            moves: lattice.moves.iter().map(step).collect::<Option<_>>()?,
            parity: lattice.parity,
            holes: lattice.holes.iter().map(point).collect::<Option<_>>()?,
        })
    }

    pub fn is_free(&self, point: [i64; 2]) -> bool {
        self.parity.is_none_or(|odd| ((point[0] + point[1]) % 2 == 1) == odd) && !self.holes.contains(&point)
    }

    /// The free squares in reading order.
    pub fn free_squares(&self) -> impl Iterator<Item = [i64; 2]> {
        let [rows, columns] = self.sides;
        (0..rows).flat_map(move |row| (0..columns).map(move |column| [row, column])).filter(|&at| self.is_free(at))
    }

    /// The squares that the moves lead to, free or not.
    pub fn landings(&self, from: [i64; 2]) -> impl Iterator<Item = [i64; 2]> {
        let along = move |axis: usize, by: i64| match from[axis] + by {
            inside if (0..self.sides[axis]).contains(&inside) => Some(inside),
            outside => self.wraps[axis].then(|| outside.rem_euclid(self.sides[axis])),
        };
        self.moves.iter().filter_map(move |&[down, right]| Some([along(0, down)?, along(1, right)?]))
    }
}

pub(crate) fn square([row, column]: [i64; 2]) -> Square {
    Square::new(row as u64 + 1, column as u64 + 1)
}

/// The free squares as vertices, numbered in reading order, and the attacks as edges.
pub(crate) struct Graph {
    points: Vec<[u32; 2]>,
    /// Where each vertex's neighbours start in `edges`, and where the last one's end.
    starts: Vec<usize>,
    edges: Vec<u32>,
}

impl Graph {
    /// What [`Graph::new`] takes.
    pub fn cost(lattice: &Lattice) -> Cost {
        let (area, degree) = (cost::approximate(&lattice.area()), lattice.moves.len() as f64);
        Cost { seconds: area * (20.0 + 4.0 * degree) * NANOSECOND, bytes: area * (30.0 + 4.0 * degree) }
    }

    /// The graph, unless the board has more than [`MAX_SQUARES`].
    pub fn new(lattice: &Lattice) -> Option<Self> {
        const BLOCKED: u32 = u32::MAX;
        let area = usize::try_from(lattice.area()).ok().filter(|&area| area <= MAX_SQUARES)?;
        let small = SmallLattice::new(lattice)?;
        let index = |[row, column]: [i64; 2]| (row * small.sides[1] + column) as usize;
        let points: Vec<[u32; 2]> = small.free_squares().map(|point| point.map(|part| part as u32)).collect();
        let mut vertices = vec![BLOCKED; area];
        for (vertex, point) in (0..).zip(&points) {
            vertices[index(point.map(i64::from))] = vertex;
        }
        let (mut starts, mut edges) = (vec![0], Vec::new());
        for point in &points {
            let targets = small.landings(point.map(i64::from)).map(|target| vertices[index(target)]);
            edges.extend(targets.filter(|&vertex| vertex != BLOCKED));
            starts.push(edges.len());
        }
        Some(Self { points, starts, edges })
    }

    pub fn len(&self) -> usize {
        self.points.len()
    }

    pub fn vertices(&self) -> std::ops::Range<u32> {
        0..self.len() as u32
    }

    pub fn neighbours(&self, vertex: u32) -> &[u32] {
        &self.edges[self.starts[vertex as usize]..self.starts[vertex as usize + 1]]
    }

    pub fn point(&self, vertex: u32) -> [u32; 2] {
        self.points[vertex as usize]
    }

    pub fn square(&self, vertex: u32) -> Square {
        square(self.point(vertex).map(i64::from))
    }

    /// The connected components, and for each vertex a side such that edges join opposite sides wherever they can.
    pub fn components(&self) -> (Vec<Component>, Vec<bool>) {
        let (mut seen, mut sides) = (vec![false; self.len()], vec![false; self.len()]);
        let mut components = Vec::new();
        for root in self.vertices() {
            if std::mem::replace(&mut seen[root as usize], true) {
                continue;
            }
            let (mut vertices, mut is_bipartite, mut next) = (vec![root], true, 0);
            while let Some(&vertex) = vertices.get(next) {
                next += 1;
                for &other in self.neighbours(vertex) {
                    if !std::mem::replace(&mut seen[other as usize], true) {
                        sides[other as usize] = !sides[vertex as usize];
                        vertices.push(other);
                    }
                    is_bipartite &= sides[other as usize] != sides[vertex as usize];
                }
            }
            components.push(Component { vertices, is_bipartite });
        }
        (components, sides)
    }
}

pub(crate) struct Component {
    pub vertices: Vec<u32>,
    pub is_bipartite: bool,
}
