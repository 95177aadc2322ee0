//! The board in reading order. A set of squares is a word whose bit i stands for the square i places on.

use crate::{
    geometry::{grid::Grid, lattice::Lattice},
    work::cost::{self, Cost, NANOSECOND},
};

/// The later squares that a piece attacks, counted from the next one; `None` where no piece may stand.
pub(super) type Attacked = Option<u64>;

pub(super) struct Squares {
    pub visits: Vec<Attacked>,
    pub width: usize,
    /// How many of the last rows can attack the first ones, across the seam of a board that is wrapped lengthwise.
    seam_rows: usize,
    /// The turns and reflections of the columns that leave the board as it is.
    pub symmetries: Vec<Vec<usize>>,
}

/// The cost of [`Squares::new`].
pub(super) fn cost(lattice: &Lattice) -> Cost {
    let area = cost::approximate(&lattice.area());
    Cost { seconds: area * (20.0 + 20.0 * lattice.degree()) * NANOSECOND, bytes: area * size_of::<Attacked>() as f64 }
}

impl Squares {
    /// Returns `None` if a row or a leap is longer than a word.
    pub fn new(lattice: &Lattice) -> Option<Self> {
        let grid = Grid::new(lattice)?;
        let [rows, columns] = grid.sides;
        if columns > u64::BITS.into() || grid.area() == 0 {
            return None;
        }
        let is_closed = lattice.axes[0].wraps;
        let mut visits = vec![None; grid.area()];
        let mut reach = 0;
        for from in grid.free_cells() {
            let mut attacked = 0;
            for to in grid.leap_targets(from).filter(|&to| grid.is_free(to)) {
                let Some(down) = rows_down(to[0] - from[0], rows, is_closed) else { continue };
                // An attack on an earlier square of the row is taken from its other end.
                let Ok(between) = u32::try_from(down * columns + to[1] - from[1] - 1) else { continue };
                attacked |= 1u64.checked_shl(between)?;
                reach = reach.max(down as usize);
            }
            visits[grid.index(from)] = Some(attacked);
        }
        let width = columns as usize;
        let seam_rows = if is_closed { reach } else { 0 };
        if seam_rows * width > u64::BITS as usize {
            return None;
        }
        let turns = if lattice.axes[1].wraps && is_closed { width } else { 1 };
        let symmetries = symmetries(&visits, width, turns);
        Some(Self { visits, width, seam_rows, symmetries })
    }

    /// The last rows, as far as they attack the first.
    pub fn before_the_seam(&self) -> &[Attacked] {
        &self.visits[self.visits.len() - self.seam_rows * self.width..]
    }

    /// How many states at the seam are like this one by symmetry, if it is the least of them.
    pub fn copies(&self, state: u64) -> Option<usize> {
        let image = |map: &Vec<usize>| {
            let attacked = (0..self.seam_rows * self.width).filter(|square| state >> square & 1 == 1);
            attacked.map(|square| 1 << (square / self.width * self.width + map[square % self.width])).sum::<u64>()
        };
        let mut images: Vec<u64> = self.symmetries.iter().map(image).collect();
        images.sort_unstable();
        images.dedup();
        (images[0] == state).then_some(images.len())
    }
}

/// Each attack is taken downwards, and on a closed board that is the shorter way round. Returns `None` if this one goes
/// up.
fn rows_down(difference: i64, rows: i64, is_closed: bool) -> Option<i64> {
    if is_closed {
        let down = difference.rem_euclid(rows);
        (2 * down <= rows).then_some(down)
    } else {
        (difference >= 0).then_some(difference)
    }
}

/// Of so many turns of the columns and their reflections, those that keep the free squares.
fn symmetries(visits: &[Attacked], width: usize, turns: usize) -> Vec<Vec<usize>> {
    let mut maps: Vec<Vec<usize>> = Vec::new();
    for turn in 0..turns {
        let turned = (0..width).map(|column| (column + turn) % width);
        maps.push(turned.clone().rev().collect());
        maps.push(turned.collect());
    }
    let keeps_row = |map: &[usize], row: &[Attacked]| (0..width).all(|at| row[at].is_some() == row[map[at]].is_some());
    maps.retain(|map| visits.chunks(width).all(|row| keeps_row(map, row)));
    maps
}
