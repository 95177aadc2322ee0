//! A board and one kind of piece: coordinates from 0 at the top left, and the steps that the piece can take there.

use std::ops::Range;

use dashu_int::{
    IBig, UBig,
    ops::{BitTest, Gcd, UnsignedAbs},
};

use super::axis::Axis;
use crate::{
    algebra::arithmetic::lcm,
    problem::{
        board::{Board, Colour},
        piece::Piece,
        point_set::PointSet,
        square::Point,
    },
    work::cost,
};

/// Rows down, and columns to the right.
pub(crate) type Offset = [IBig; 2];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Lattice {
    pub axes: [Axis; 2],
    pub piece: Piece,
    /// The distinct leaps, sorted, that can lead from a square that takes a piece to another.
    pub leaps: Vec<Offset>,
    /// The steps of the rides. Each stands for itself and its opposite.
    pub rides: Vec<Offset>,
    /// If pieces keep to one colour: whether row + column is odd on it.
    pub parity: Option<bool>,
    /// The squares of that colour that take no piece.
    pub holes: PointSet,
    /// The squares that stop a ride.
    pub walls: PointSet,
}

impl Lattice {
    pub fn new(board: &Board, piece: &Piece) -> Self {
        let sides = [board.rows(), board.columns()];
        let wraps = board.wrapping().axes();
        let mut axes = [0, 1].map(|axis| Axis { length: sides[axis].0.clone(), wraps: wraps[axis] });
        // All empty boards are alike: there are no edges to join, and no long side to go along.
        if axes.iter().any(|axis| axis.length.is_zero()) {
            axes.fill(Axis { length: UBig::ZERO, wraps: false });
        }
        let parity = board.only_colour().map(|colour| (colour == Colour::Dark) != board.rows().0.bit(0));
        let complete = Self::complete(axes, piece, parity);
        let walls =
            if board.has_walls() && !complete.rides.is_empty() { board.holes.clone() } else { PointSet::default() };
        match parity {
            Some(_) => Self { walls, ..complete }.without(board.holes.iter()),
            None => Self { holes: board.holes.clone(), walls, ..complete },
        }
    }

    /// A lattice with nothing blocked.
    pub fn complete(axes: [Axis; 2], piece: &Piece, parity: Option<bool>) -> Self {
        let on_board = |[down, right]: Offset| {
            let step = [axes[0].shortest(down)?, axes[1].shortest(right)?];
            if step == [IBig::ZERO; 2] { None } else { Some(step) }
        };
        let may_keep_colour = |[down, right]: &Offset| {
            let crosses_seam = (axes[0].has_seam() && !down.is_zero()) || (axes[1].has_seam() && !right.is_zero());
            parity.is_none() || down.bit(0) == right.bit(0) || crosses_seam
        };
        let forwards = |step: Offset| on_board(step.each_ref().map(|part| -part)).map(|back| back.max(step));
        let leaps = distinct(reflections(piece.leaps()).filter_map(on_board).filter(may_keep_colour));
        let rides = distinct(reflections(piece.rides()).filter_map(on_board).filter_map(forwards));
        Self {
            axes,
            piece: piece.clone(),
            leaps,
            rides,
            parity,
            holes: PointSet::default(),
            walls: PointSet::default(),
        }
    }

    /// A lattice with these sides and nothing blocked, which keeps the wrapping, the colour and the piece.
    pub fn resized(&self, sides: [UBig; 2]) -> Self {
        let axes = [0, 1].map(|axis| Axis { length: sides[axis].clone(), wraps: self.axes[axis].wraps });
        Self::complete(axes, &self.piece, self.parity)
    }

    /// This board with another piece and these walls. There must be no walls unless the piece rides.
    pub fn with_piece(&self, piece: &Piece, walls: &PointSet) -> Self {
        Self {
            holes: self.holes.clone(),
            walls: walls.clone(),
            ..Self::complete(self.axes.clone(), piece, self.parity)
        }
    }

    /// The lattice with more holes, which are no walls.
    pub fn without(self, points: impl Iterator<Item = Point>) -> Self {
        Self { holes: self.holes.with(self.sides(), points.filter(|point| self.has_colour(point))), ..self }
    }

    pub fn transposed(&self) -> Self {
        let axes = [self.axes[1].clone(), self.axes[0].clone()];
        let turned = Self::complete(axes, &self.piece, self.parity);
        let swapped = |set: &PointSet| PointSet::default().with(turned.sides(), set.iter().map(|[a, b]| [b, a]));
        Self { holes: swapped(&self.holes), walls: swapped(&self.walls), ..turned }
    }

    pub fn sides(&self) -> [&UBig; 2] {
        self.axes.each_ref().map(|axis| &axis.length)
    }

    /// The longest leap along an axis.
    pub fn reach(&self, axis: usize) -> UBig {
        self.leaps.iter().map(|step| (&step[axis]).unsigned_abs()).max().unwrap_or_default()
    }

    /// The least side from which the series up to k leapers is linear in that side.
    pub fn linear_from(&self, axis: usize, k: usize) -> UBig {
        past_clusters(self.reach(axis), k, self.axes[axis].wraps)
    }

    /// The period of the free squares along an axis: 2 if pieces keep to one colour, and otherwise 1.
    pub fn period(&self) -> usize {
        if self.parity.is_some() { 2 } else { 1 }
    }

    pub fn has_attacks(&self) -> bool {
        !(self.leaps.is_empty() && self.rides.is_empty())
    }

    pub fn is_flat(&self) -> bool {
        self.axes.iter().all(|axis| !axis.wraps)
    }

    pub fn is_square(&self) -> bool {
        self.axes[0].length == self.axes[1].length
    }

    /// Whether no square of the chosen colour is blocked, and nothing stops a ride.
    pub fn is_unblocked(&self) -> bool {
        self.holes.is_empty() && self.walls.is_empty()
    }

    pub fn is_flat_and_full(&self) -> bool {
        self.is_unblocked() && self.parity.is_none() && self.is_flat()
    }

    pub fn area(&self) -> UBig {
        &self.axes[0].length * &self.axes[1].length
    }

    /// The number of squares that take a piece.
    pub fn free_squares(&self) -> UBig {
        let [rows, columns] = self.sides().map(|side| UBig::ZERO..side.clone());
        self.coloured_squares(&rows, &columns) - self.holes.len()
    }

    /// The number of squares of the right colour in a rectangle, blocked or not.
    pub fn coloured_squares(&self, rows: &Range<UBig>, columns: &Range<UBig>) -> UBig {
        let area = (&rows.end - &rows.start) * (&columns.end - &columns.start);
        match self.parity {
            Some(odd) => (area + u8::from((rows.start.bit(0) != columns.start.bit(0)) == odd)) >> 1,
            None => area,
        }
    }

    pub fn has_colour(&self, [row, column]: &Point) -> bool {
        self.parity.is_none_or(|odd| (row.bit(0) != column.bit(0)) == odd)
    }

    /// Whether a square of the board takes a piece.
    pub fn is_free(&self, point: &Point) -> bool {
        self.has_colour(point) && !self.holes.contains(point)
    }

    /// The square that a leap leads to, blocked or not, if it is on the board and has the right colour.
    pub fn leap_target(&self, [row, column]: &Point, [down, right]: &Offset) -> Option<Point> {
        let target = [self.axes[0].step(row, down)?, self.axes[1].step(column, right)?];
        self.has_colour(&target).then_some(target)
    }

    pub fn leap_targets<'a>(&'a self, from: &'a Point) -> impl Iterator<Item = Point> + 'a {
        self.leaps.iter().filter_map(|leap| self.leap_target(from, leap))
    }

    /// An upper bound on the number of squares that one piece attacks.
    pub fn degree(&self) -> f64 {
        self.leaps.len() as f64 + self.rides.iter().map(|step| cost::approximate(&self.longest_ride(step))).sum::<f64>()
    }

    /// The most squares that a ride can attack: an edge ends it, or it comes back to its start.
    pub fn longest_ride(&self, step: &Offset) -> UBig {
        let moving =
            || self.axes.iter().zip(step).filter(|(_, by)| !by.is_zero()).map(|(axis, by)| (axis, by.unsigned_abs()));
        let to_edge = moving().filter(|(axis, _)| !axis.wraps).map(|(axis, by)| (&axis.length - 1u8) / by).min();
        let laps = moving().map(|(axis, by)| &axis.length / (&axis.length).gcd(by));
        to_edge.unwrap_or_else(|| laps.fold(UBig::ONE, |lap, other| lcm(&lap, &other)) - 1u8)
    }

    /// How often the longest ride of this step goes round an axis that wraps.
    pub fn laps(&self, step: &Offset, axis: usize) -> f64 {
        cost::approximate(&(self.longest_ride(step) * (&step[axis]).unsigned_abs() / self.sides()[axis]))
    }
}

/// The least side that no cluster of k pieces can span; or, if it `closes` on itself, that none can reach round.
pub(super) fn past_clusters(reach: UBig, k: usize, closes: bool) -> UBig {
    if closes { reach * k + 1u8 } else { (reach * k.saturating_sub(1)).max(UBig::ONE) }
}

/// Every step in its eight reflections, which need not be distinct.
pub(crate) fn reflections(steps: &[[UBig; 2]]) -> impl Iterator<Item = Offset> {
    steps.iter().flat_map(|[a, b]| [[a, b], [b, a]]).flat_map(|[a, b]| {
        let [a, b] = [a, b].map(UBig::as_ibig);
        [[a.clone(), b.clone()], [a.clone(), -b], [-a, b.clone()], [-a, -b]]
    })
}

/// Two steps can land on one square of a narrow torus; they are one attack.
pub(crate) fn distinct(steps: impl Iterator<Item = Offset>) -> Vec<Offset> {
    let mut steps: Vec<Offset> = steps.collect();
    steps.sort_unstable();
    steps.dedup();
    steps
}
