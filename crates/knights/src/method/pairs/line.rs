//! The lines of a ride that have a hole or a wall, on a flat board of any size.

use std::ops::Range;

use dashu_int::{
    IBig, UBig,
    ops::{BitTest, UnsignedAbs},
};
use rustc_hash::FxHashMap;

use crate::{
    algebra::arithmetic::pairs,
    base::error::Result,
    geometry::lattice::{Lattice, Offset},
    problem::square::Point,
    work::job::Job,
};

/// One line of a ride. Its squares are numbered from 0, in reading order.
pub(super) struct RideLine<'a> {
    lattice: &'a Lattice,
    step: &'a Offset,
    pub first: Point,
    pub length: UBig,
    /// Both ascend. A wall of the right colour is a hole too.
    holes: Vec<UBig>,
    pub walls: Vec<UBig>,
}

/// The lines of a ride that have a hole or a wall. The step must point forwards in reading order.
pub(super) fn obstructed_lines<'a>(lattice: &'a Lattice, step: &'a Offset, job: Job) -> Result<Vec<RideLine<'a>>> {
    let back = step.each_ref().map(|part| -part);
    let share = 1.0 / (lattice.holes.len() + lattice.walls.len()) as f64;
    let mut lines: FxHashMap<Point, RideLine> = FxHashMap::default();
    for (points, are_walls) in [(&lattice.holes, false), (&lattice.walls, true)] {
        for point in points.iter() {
            let number = steps_to_the_edge(lattice, &point, &back);
            let first = moved(&point, &back, &number);
            let line = lines.entry(first).or_insert_with_key(|first| RideLine::new(lattice, step, first.clone()));
            if are_walls {
                line.walls.push(number);
            } else {
                line.holes.push(number);
            }
            job.advance(share)?;
        }
    }
    Ok(lines.into_values().collect())
}

fn steps_to_the_edge(lattice: &Lattice, from: &Point, step: &Offset) -> UBig {
    let along = |axis: usize| {
        let room = if step[axis] > IBig::ZERO { lattice.sides()[axis] - 1u8 - &from[axis] } else { from[axis].clone() };
        room / (&step[axis]).unsigned_abs()
    };
    (0..2).filter(|&axis| !step[axis].is_zero()).map(along).min().unwrap_or_default()
}

/// The square that a step leads to when it is repeated. That square must be on the board.
fn moved(from: &Point, step: &Offset, times: &UBig) -> Point {
    [0, 1].map(|axis| (&from[axis] + &step[axis] * times).unsigned_abs())
}

impl<'a> RideLine<'a> {
    fn new(lattice: &'a Lattice, step: &'a Offset, first: Point) -> Self {
        let length = steps_to_the_edge(lattice, &first, step) + 1u8;
        Self { lattice, step, first, length, holes: Vec::new(), walls: Vec::new() }
    }

    pub fn last(&self) -> Point {
        moved(&self.first, self.step, &(&self.length - 1u8))
    }

    /// How many of its first squares have the right colour.
    fn coloured_before(&self, end: &UBig) -> UBig {
        let starts_right = self.lattice.has_colour(&self.first);
        let alternates = self.lattice.parity.is_some() && self.step[0].bit(0) != self.step[1].bit(0);
        if alternates {
            (end + u8::from(starts_right)) >> 1
        } else if starts_right {
            end.clone()
        } else {
            UBig::ZERO
        }
    }

    /// How many of these squares take a piece.
    pub fn free_squares(&self, squares: Range<UBig>) -> UBig {
        let free_before = |end: &UBig| self.coloured_before(end) - self.holes.partition_point(|hole| hole < end);
        free_before(&squares.end) - free_before(&squares.start)
    }

    /// The attacking pairs that this line loses to its holes and walls.
    pub fn lost_pairs(&self) -> UBig {
        let mut lost = pairs(&self.coloured_before(&self.length));
        let mut start = UBig::ZERO;
        for end in self.walls.iter().chain([&self.length]) {
            lost -= pairs(&self.free_squares(start..end.clone()));
            start = end + 1u8;
        }
        lost
    }
}
