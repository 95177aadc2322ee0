//! Pieces with just two rides. Each takes one line of either direction, so a placement is a matching between the lines,
//! whose edges are the free squares.

use crate::{
    geometry::{grid::Grid, lattice::Lattice, lines::Lines},
    work::cost::{self, Cost, NANOSECOND},
};

/// One ride counts as the same one twice.
pub(crate) fn has_only_two_rides(lattice: &Lattice) -> bool {
    lattice.leaps.is_empty() && (1..=2).contains(&lattice.rides.len())
}

/// For each line of the one direction, the line of the other through each of its free squares.
pub(crate) fn crossings(grid: &Grid, own: &Lines, other: &Lines) -> Vec<Vec<u32>> {
    let mut crossings = vec![Vec::new(); own.len];
    for cell in grid.free_cells() {
        let index = grid.index(cell);
        crossings[own.through(index) as usize].push(other.through(index));
    }
    crossings
}

/// Lines that are joined by crossings, and cross no others.
#[derive(Default)]
pub(crate) struct Part {
    /// The number of its lines of the other direction.
    pub width: usize,
    /// As [`crossings`] gives them, with the lines of the other direction numbered within the part.
    pub crossings: Vec<Vec<u32>>,
}

impl Part {
    /// The parts of a board with so many lines of the other direction.
    pub fn all(crossings: &[Vec<u32>], width: usize) -> Vec<Self> {
        // A forest on those lines, with a tree for each part.
        let mut parents: Vec<usize> = (0..width).collect();
        for crossed in crossings {
            let first = root(&mut parents, crossed[0] as usize);
            for &line in crossed {
                let other = root(&mut parents, line as usize);
                parents[other] = first;
            }
        }
        let mut parts: Vec<Self> = (0..width).map(|_| Self::default()).collect();
        let mut numbers = Vec::with_capacity(width);
        for line in 0..width {
            let part = &mut parts[root(&mut parents, line)];
            numbers.push(part.width as u32);
            part.width += 1;
        }
        for crossed in crossings {
            let renumbered = crossed.iter().map(|&line| numbers[line as usize]).collect();
            parts[root(&mut parents, crossed[0] as usize)].crossings.push(renumbered);
        }
        parts.retain(|part| part.width > 0);
        parts
    }
}

/// It halves the path on its way, which keeps the trees flat.
fn root(parents: &mut [usize], mut line: usize) -> usize {
    while parents[line] != line {
        parents[line] = parents[parents[line]];
        line = parents[line];
    }
    line
}

/// What a maximum matching of the lines takes, once they are found.
pub(crate) fn matching_cost(lattice: &Lattice) -> Cost {
    let squares = cost::approximate(&lattice.free_squares());
    let cut_by_walls = 2.0 * (lattice.walls.len() as f64).min(squares);
    let lines = cut_by_walls + 4.0 * cost::approximate(&lattice.area()).sqrt();
    Cost { seconds: squares * (20.0 + lines.sqrt()) * NANOSECOND, bytes: 8.0 * squares + 40.0 * lines }
}
