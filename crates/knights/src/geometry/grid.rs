//! A lattice whose sides and steps are machine numbers, for the methods that go square by square.

use dashu_int::UBig;

use super::lattice::{Lattice, Offset};
use crate::problem::{
    point_set::Lookup,
    square::{Point, Square},
};

/// A row and a column from 0 at the top left.
pub(crate) type Cell = [i64; 2];

pub(crate) fn point(cell: Cell) -> Point {
    cell.map(|part| UBig::from(part as u64))
}

pub(crate) fn square([row, column]: Cell) -> Square {
    Square::new(row as u64 + 1, column as u64 + 1)
}

/// The point must lie on a board that has a [`Grid`].
pub(crate) fn cell(point: &Point) -> Cell {
    point.each_ref().map(|part| i64::try_from(part).expect("a grid's sides are machine numbers"))
}

pub(crate) struct Grid {
    pub sides: [i64; 2],
    wraps: [bool; 2],
    leaps: Vec<[i64; 2]>,
    pub rides: Vec<[i64; 2]>,
    parity: Option<bool>,
    holes: Lookup,
    walls: Lookup,
}

impl Grid {
    /// Returns `None` if a side is too long.
    pub fn new(lattice: &Lattice) -> Option<Self> {
        // Sides below 2³¹ leave room for every product and sum of coordinates.
        let side = |axis: usize| i32::try_from(&lattice.axes[axis].length).ok().map(i64::from);
        let step = |[a, b]: &Offset| Some([a.try_into().ok()?, b.try_into().ok()?]);
        Some(Self {
            sides: [side(0)?, side(1)?],
            wraps: lattice.axes.each_ref().map(|axis| axis.wraps),
            leaps: lattice.leaps.iter().map(step).collect::<Option<_>>()?,
            rides: lattice.rides.iter().map(step).collect::<Option<_>>()?,
            parity: lattice.parity,
            holes: lattice.holes.lookup(),
            walls: lattice.walls.lookup(),
        })
    }

    /// The number of squares, which must fit the memory.
    pub fn area(&self) -> usize {
        (self.sides[0] * self.sides[1]) as usize
    }

    /// A square's number in reading order.
    #[inline]
    pub fn index(&self, [row, column]: Cell) -> usize {
        (row * self.sides[1] + column) as usize
    }

    #[inline]
    pub fn cell_at(&self, index: usize) -> Cell {
        [index as i64 / self.sides[1], index as i64 % self.sides[1]]
    }

    #[inline]
    pub fn is_free(&self, cell: Cell) -> bool {
        self.parity.is_none_or(|odd| ((cell[0] + cell[1]) % 2 == 1) == odd) && !self.holes.contains(cell)
    }

    pub fn is_wall(&self, cell: Cell) -> bool {
        self.walls.contains(cell)
    }

    /// All squares in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let [rows, columns] = self.sides;
        (0..rows).flat_map(move |row| (0..columns).map(move |column| [row, column]))
    }

    /// The free squares in reading order.
    pub fn free_cells(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&cell| self.is_free(cell))
    }

    /// Where a step lands, if on the board.
    #[inline]
    pub fn step(&self, from: Cell, by: [i64; 2]) -> Option<Cell> {
        let along = |axis: usize| match from[axis] + by[axis] {
            inside if (0..self.sides[axis]).contains(&inside) => Some(inside),
            outside if self.wraps[axis] => Some(outside.rem_euclid(self.sides[axis])),
            _ => None,
        };
        Some([along(0)?, along(1)?])
    }

    /// The squares that the leaps lead to, free or not, each once.
    #[inline]
    pub fn leap_targets(&self, from: Cell) -> impl Iterator<Item = Cell> {
        self.leaps.iter().filter_map(move |&leap| self.step(from, leap))
    }

    /// The squares that a step leads to, again and again, short of an edge, a wall or its start.
    #[inline]
    pub fn ray(&self, from: Cell, by: [i64; 2]) -> impl Iterator<Item = Cell> {
        let next = move |cell: &Cell| self.step(*cell, by).filter(|&next| next != from && !self.is_wall(next));
        std::iter::successors(next(&from), next)
    }

    /// Both directions of every ride.
    pub fn directions(&self) -> impl Iterator<Item = [i64; 2]> {
        self.rides.iter().flat_map(|&[down, right]| [[down, right], [-down, -right]])
    }

    /// The squares that a lone piece attacks, free or not. One that it attacks in several ways comes several times.
    #[inline]
    pub fn targets(&self, from: Cell) -> impl Iterator<Item = Cell> {
        self.leap_targets(from).chain(self.directions().flat_map(move |by| self.ray(from, by)))
    }
}
