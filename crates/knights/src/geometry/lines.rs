//! The lines of a ride: two squares are on one line exactly when the ride leads from either to the other.

use super::grid::{Cell, Grid};

pub(crate) struct Lines {
    /// Each square's line, in reading order. Only free squares are sure to have one.
    numbers: Vec<u32>,
    /// The number of lines that have a free square.
    pub len: usize,
}

impl Lines {
    /// The memory for each square of the board.
    pub const SQUARE_BYTES: f64 = 4.0;

    /// The lines through the squares for which `is_free` holds.
    pub fn new(grid: &Grid, [down, right]: [i64; 2], is_free: impl Fn(Cell) -> bool) -> Self {
        const NONE: u32 = u32::MAX;
        let mut numbers = vec![NONE; grid.area()];
        let mut len = 0;
        for cell in grid.cells().filter(|&cell| is_free(cell)) {
            if numbers[grid.index(cell)] == NONE {
                let line = grid.ray(cell, [down, right]).chain([cell]).chain(grid.ray(cell, [-down, -right]));
                for member in line {
                    numbers[grid.index(member)] = len;
                }
                len += 1;
            }
        }
        Self { numbers, len: len as usize }
    }

    /// The lines of each ride, through the free squares.
    pub fn of_each_ride(grid: &Grid) -> Vec<Self> {
        grid.rides.iter().map(|&step| Self::new(grid, step, |cell| grid.is_free(cell))).collect()
    }

    /// The line through the square with this index.
    #[inline]
    pub fn through(&self, index: usize) -> u32 {
        self.numbers[index]
    }
}
