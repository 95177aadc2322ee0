//! The rotations and reflections of a board.

use dashu_int::{UBig, ops::BitTest};

use super::{grid::Cell, lattice::Lattice};
use crate::problem::{
    Problem,
    cover::Cover,
    piece::Piece,
    point_set::PointSet,
    square::{Point, Square},
    up_to::UpTo,
};

/// A map of the board onto itself, other than the one that moves nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Symmetry {
    /// Clockwise.
    QuarterTurn,
    HalfTurn,
    ThreeQuarterTurn,
    /// The mirror that swaps left and right.
    LeftRight,
    TopBottom,
    /// The mirror in the diagonal from the top left.
    Diagonal,
    Antidiagonal,
}

impl Symmetry {
    const ROTATIONS: [Self; 3] = [Self::QuarterTurn, Self::HalfTurn, Self::ThreeQuarterTurn];
    const REFLECTIONS: [Self; 4] = [Self::LeftRight, Self::TopBottom, Self::Diagonal, Self::Antidiagonal];

    /// Whether it swaps rows with columns, which only a square board allows.
    pub fn transposes(self) -> bool {
        !matches!(self, Self::HalfTurn | Self::LeftRight | Self::TopBottom)
    }

    /// The axis whose coordinate becomes that along `axis`.
    fn source_axis(self, axis: usize) -> usize {
        if self.transposes() { 1 - axis } else { axis }
    }

    /// Whether it then reverses the rows, and whether the columns.
    fn reverses(self) -> [bool; 2] {
        match self {
            Self::Diagonal => [false, false],
            Self::QuarterTurn | Self::LeftRight => [false, true],
            Self::ThreeQuarterTurn | Self::TopBottom => [true, false],
            Self::HalfTurn | Self::Antidiagonal => [true, true],
        }
    }

    pub fn image(self, point: &Point, sides: [&UBig; 2]) -> Point {
        [0, 1].map(|axis| {
            let part = &point[self.source_axis(axis)];
            if self.reverses()[axis] { sides[axis] - 1u8 - part } else { part.clone() }
        })
    }

    /// The other squares that it takes a square to, again and again.
    pub fn others_in_orbit(self, cell: Cell, sides: [i64; 2]) -> impl Iterator<Item = Cell> {
        let next = move |from: &Cell| {
            let image = [0, 1].map(|axis| {
                let part = from[self.source_axis(axis)];
                if self.reverses()[axis] { sides[axis] - 1 - part } else { part }
            });
            if image == cell { None } else { Some(image) }
        };
        std::iter::successors(next(&cell), next)
    }

    /// The symmetries that count in a problem. With the map that moves nothing, they are a group.
    pub fn all_of(problem: &Problem) -> Vec<Self> {
        let Some(up_to) = problem.get_up_to() else { return Vec::new() };
        let mut symmetries = Self::keeping(problem);
        if up_to == UpTo::Rotation {
            symmetries.retain(|symmetry| Self::ROTATIONS.contains(symmetry));
        }
        symmetries
    }

    /// The symmetries that take a problem to itself. Regions are taken to have none.
    pub fn keeping(problem: &Problem) -> Vec<Self> {
        if problem.get_regions().is_some() {
            return Vec::new();
        }
        let lattice = Lattice::new(problem.board(), problem.get_piece());
        let are_axes_alike = lattice.axes[0] == lattice.axes[1] && problem.get_per_row() == problem.get_per_column();
        let blocked = if problem.board().has_walls() { &problem.board().holes } else { &lattice.holes };
        let keeps_all = |symmetry: &Self| {
            (are_axes_alike || !symmetry.transposes())
                && symmetry.keeps_colours(&lattice)
                && symmetry.keeps_placed(problem.placed(), lattice.sides())
                && symmetry.keeps(blocked, lattice.sides())
                && problem.get_cover().is_none_or(|cover| symmetry.keeps_cover(cover, lattice.sides()))
        };
        Self::ROTATIONS.into_iter().chain(Self::REFLECTIONS).filter(keeps_all).collect()
    }

    fn keeps(self, points: &PointSet, sides: [&UBig; 2]) -> bool {
        points.iter().all(|point| points.contains(&self.image(&point, sides)))
    }

    fn keeps_cover(self, cover: &Cover, sides: [&UBig; 2]) -> bool {
        let Cover::Squares(squares) = cover else { return true };
        squares.iter().all(|square| squares.contains(&Square::at(self.image(&square.point(), sides))))
    }

    /// Reversing a side of even length swaps the colours.
    fn keeps_colours(self, lattice: &Lattice) -> bool {
        let swaps = [0, 1].map(|axis| self.reverses()[axis] && !lattice.sides()[axis].bit(0));
        lattice.parity.is_none() || swaps[0] == swaps[1]
    }

    fn keeps_placed(self, placed: &[(Square, Piece)], sides: [&UBig; 2]) -> bool {
        placed.iter().all(|(square, piece)| {
            let image = self.image(&square.point(), sides);
            placed.binary_search_by(|(other, _)| other.point().cmp(&image)).is_ok_and(|at| placed[at].1 == *piece)
        })
    }

    /// One of each set of symmetries in a group that are sure to fix equally many placements, with the size of the set.
    pub fn classes(group: &[Self]) -> Vec<(Self, usize)> {
        if !group.contains(&Self::QuarterTurn) {
            return group.iter().map(|&symmetry| (symmetry, 1)).collect();
        }
        let classes = [(Self::QuarterTurn, 2), (Self::HalfTurn, 1), (Self::LeftRight, 2), (Self::Diagonal, 2)];
        classes.into_iter().filter(|(symmetry, _)| group.contains(symmetry)).collect()
    }
}
