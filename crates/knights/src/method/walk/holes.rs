//! Blocked squares are taken out one at a time, each from the board that lacks the earlier ones.

use std::{fmt::Display, ops::Neg};

use dashu_int::{IBig, UBig};
use rustc_hash::FxHashMap;

use super::{axis::view, ball::Ball, classes::parity};
use crate::{
    base::error::Result,
    geometry::lattice::Lattice,
    problem::square::Point,
    work::{
        cost::{Cost, NANOSECOND},
        job::{Job, Parallel},
        parts,
    },
};

/// The holes of a lattice, numbered in reading order.
pub(super) struct Holes {
    pub points: Vec<Point>,
    /// Coordinates may be huge, so the lines that hold holes get small numbers.
    lines: [FxHashMap<UBig, u32>; 2],
    numbers: FxHashMap<[u32; 2], u32>,
}

/// The rows and columns that a ball around one square reaches, as far as they are on the board.
pub(super) struct Surroundings([Vec<Option<UBig>>; 2]);

impl Surroundings {
    pub fn new(ball: &Ball, lattice: &Lattice, centre: &Point) -> Self {
        Self([0, 1].map(|axis| ball.offsets[axis].lines(&lattice.axes[axis], &centre[axis]).collect()))
    }
}

impl Holes {
    /// The cost of looking around this many holes.
    pub fn cost(holes: usize, ball: &Ball) -> Cost {
        let lines: usize = ball.offsets.iter().map(|axis| axis.values.len()).sum();
        Cost {
            seconds: (holes * (80 * lines + 5 * ball.points.len())) as f64 * NANOSECOND,
            bytes: 120.0 * holes as f64,
        }
    }

    pub fn new(lattice: &Lattice) -> Self {
        let points: Vec<Point> = lattice.holes.iter().collect();
        let mut lines = <[FxHashMap<UBig, u32>; 2]>::default();
        let mut numbers = FxHashMap::default();
        for (number, hole) in (0..).zip(&points) {
            // A line has the number of its first hole.
            let crossing = [0, 1].map(|axis| *lines[axis].entry(hole[axis].clone()).or_insert(number));
            numbers.insert(crossing, number);
        }
        Self { points, lines, numbers }
    }

    /// Which vertices of the ball take a piece, once the first `removed` holes are gone.
    pub fn present(
        &self,
        ball: &Ball,
        lattice: &Lattice,
        Surroundings(lines): &Surroundings,
        removed: usize,
    ) -> Vec<bool> {
        let [rows, columns] = [0, 1].map(|axis| view(lines[axis].iter().cloned(), parity(lattice, axis)));
        let mut present = ball.present(&rows, &columns);
        let [rows, columns] = [0, 1].map(|axis| {
            lines[axis].iter().map(|line| self.lines[axis].get(line.as_ref()?).copied()).collect::<Vec<_>>()
        });
        for (present, &[row, column]) in present.iter_mut().zip(&ball.points) {
            if let (Some(row), Some(column)) = (rows[row as usize], columns[column as usize]) {
                *present &= self.numbers.get(&[row, column]).is_none_or(|&hole| hole as usize >= removed);
            }
        }
        present
    }

    /// What all holes add to a series. `loss` works out what it loses with one, from the hole's number.
    pub fn change(
        &self,
        key: &dyn Display,
        job: Job,
        loss: impl Fn(usize) -> Result<Vec<IBig>> + Parallel,
    ) -> Result<Vec<IBig>> {
        Ok(parts::sum(key, self.points.len(), job, loss)?.into_iter().map(Neg::neg).collect())
    }
}
