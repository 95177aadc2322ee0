//! The free squares of a board and the lines through them, as plain numbers.

use crate::{
    geometry::{grid::Grid, lattice::Lattice, lines::Lines},
    problem::point_set::MAX_SQUARES,
    work::cost::{self, Cost, NANOSECOND},
};

/// The cost of finding the lines of every ride, or `None` if the board has too many squares to store.
pub(crate) fn lines_cost(lattice: &Lattice) -> Option<Cost> {
    if lattice.area() > MAX_SQUARES.into() { None } else { Some(lines_cost_at_any_size(lattice)) }
}

pub(crate) fn lines_cost_at_any_size(lattice: &Lattice) -> Cost {
    /// The time to put one square on one line.
    const SQUARE_SECONDS: f64 = 15.0 * NANOSECOND;
    let area = cost::approximate(&lattice.area());
    let rides = lattice.rides.len() as f64;
    Cost { seconds: area * rides * SQUARE_SECONDS, bytes: Lines::SQUARE_BYTES * area * (rides + 1.0) }
}

/// The squares are numbered in reading order, and the lines ride after ride.
pub(crate) struct NumberedLines {
    pub squares: usize,
    pub rides: usize,
    /// At `square · rides + ride`.
    lines: Vec<u32>,
    /// The first line of each ride, and then the number of all.
    first_lines: Vec<usize>,
}

impl NumberedLines {
    pub fn new(grid: &Grid) -> Self {
        let squares = grid.free_cells().count();
        let rides = grid.rides.len();
        let mut lines = vec![0; squares * rides];
        let mut first_lines = vec![0];
        for (ride, &step) in grid.rides.iter().enumerate() {
            let of_ride = Lines::new(grid, step, |cell| grid.is_free(cell));
            let first = first_lines[ride];
            for (square, cell) in grid.free_cells().enumerate() {
                lines[square * rides + ride] = first as u32 + of_ride.through(grid.index(cell));
            }
            first_lines.push(first + of_ride.len);
        }
        Self { squares, rides, lines, first_lines }
    }

    /// The number of lines.
    pub fn len(&self) -> usize {
        self.first_lines[self.rides]
    }

    pub fn of_ride(&self, ride: usize) -> std::ops::Range<usize> {
        self.first_lines[ride]..self.first_lines[ride + 1]
    }

    /// The line of each ride through a square.
    #[inline]
    pub fn through(&self, square: usize) -> &[u32] {
        &self.lines[square * self.rides..][..self.rides]
    }
}
