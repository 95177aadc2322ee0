//! Pieces with exactly two rides. Each occupies one line of either direction, so a placement is a matching in the
//! bipartite graph whose vertices are the lines and whose edges are the free squares.

use crate::{
    base::sort::sort_by_key,
    geometry::{
        adjacency::Adjacency,
        grid::{Cell, Grid},
        lattice::Lattice,
        lines::Lines,
    },
};

/// A single ride counts as both directions.
pub(super) fn has_only_two_rides(lattice: &Lattice) -> bool {
    lattice.leaps.is_empty() && (1..=2).contains(&lattice.rides.len())
}

/// The lines of both directions. Those of the direction that has fewer are numbered first.
pub(super) struct Crossings<'a> {
    grid: &'a Grid,
    /// The step and the lines of each direction.
    directions: [([i64; 2], Lines); 2],
}

impl<'a> Crossings<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        let steps = [grid.rides[0], grid.rides[grid.rides.len() - 1]];
        let mut directions = steps.map(|step| (step, Lines::new(grid, step, |cell| grid.is_free(cell))));
        sort_by_key(&mut directions, |(_, lines)| lines.len);
        Self { grid, directions }
    }

    /// The number of lines in the first direction.
    pub fn first_lines(&self) -> usize {
        self.directions[0].1.len
    }

    pub fn is_first(&self, line: u32) -> bool {
        (line as usize) < self.first_lines()
    }

    /// The step along a line.
    pub fn step(&self, line: u32) -> [i64; 2] {
        self.directions[usize::from(!self.is_first(line))].0
    }

    /// The two lines through a free square.
    pub fn through(&self, cell: Cell) -> [u32; 2] {
        let [first, second] = self.directions.each_ref().map(|(_, lines)| lines.through(self.grid.index(cell)));
        [first, self.first_lines() as u32 + second]
    }

    /// On a wrapped board two lines may cross several times, and each crossing is an edge.
    pub fn graph(&self) -> Adjacency {
        let lines = self.first_lines() + self.directions[1].1.len;
        Adjacency::from_edges(lines, || self.grid.free_cells().map(|cell| self.through(cell)))
    }
}
