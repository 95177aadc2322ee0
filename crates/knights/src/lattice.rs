//! A board and a piece as the methods see them: coordinates from 0 at the top left, and a set of moves.

use std::ops::Range;

use dashu_int::{
    IBig, UBig,
    ops::{BitTest, RemEuclid, UnsignedAbs},
};

use crate::{Board, Colour, Natural, Piece, Problem, Square, arithmetic::centred};

/// A row and a column.
pub(crate) type Point = [UBig; 2];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Axis {
    pub length: UBig,
    pub wraps: bool,
}

impl Axis {
    /// Where a step from `position` lands, if on the board.
    pub fn step(&self, position: &UBig, by: &IBig) -> Option<UBig> {
        let target = position + by;
        if self.wraps {
            return Some(target.rem_euclid(self.length.as_ibig()));
        }
        UBig::try_from(target).ok().filter(|target| *target < self.length)
    }

    /// The shortest step with the same effect, if any can stay on the board.
    fn shortest(&self, step: IBig) -> Option<IBig> {
        if self.wraps {
            Some(centred(step, &self.length))
        } else {
            ((&step).unsigned_abs() < self.length).then_some(step)
        }
    }

    /// An odd wrapped side has a seam, where two squares of one colour touch.
    pub fn has_seam(&self) -> bool {
        self.wraps && self.length.bit(0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Lattice {
    pub axes: [Axis; 2],
    pub piece: Piece,
    /// The distinct steps, sorted, that can lead from a square that takes a piece to another.
    pub moves: Vec<[IBig; 2]>,
    /// If pieces keep to one colour: whether row + column is odd on it.
    pub parity: Option<bool>,
    /// The blocked squares of that colour, sorted.
    pub holes: Vec<Point>,
}

impl Lattice {
    pub fn new(board: &Board, piece: &Piece) -> Self {
        let blocked = board.blocked().iter().filter(|square| board.has_colour(square));
        Self { holes: blocked.map(point).collect(), ..Self::unblocked(board, piece) }
    }

    fn unblocked(board: &Board, piece: &Piece) -> Self {
        let (sides, wraps) = ([board.rows(), board.columns()], board.wrap.axes());
        let axes = [0, 1].map(|axis| Axis { length: sides[axis].0.clone(), wraps: wraps[axis] });
        let parity = board.only.map(|colour| (colour == Colour::Dark) != board.rows().0.bit(0));
        let mut moves = Vec::new();
        for [down, right] in reflections(piece) {
            let (Some(down), Some(right)) = (axes[0].shortest(down), axes[1].shortest(right)) else { continue };
            let crosses_seam = (axes[0].has_seam() && !down.is_zero()) || (axes[1].has_seam() && !right.is_zero());
            let leaves_colour = parity.is_some() && down.bit(0) != right.bit(0) && !crosses_seam;
            if !(leaves_colour || down.is_zero() && right.is_zero()) {
                moves.push([down, right]);
            }
        }
        // Two leaps can land on one square of a narrow torus; they are one attack.
        moves.sort_unstable();
        moves.dedup();
        Self { axes, piece: piece.clone(), moves, parity, holes: Vec::new() }
    }

    pub fn transposed(&self) -> Self {
        fn swapped<T: Clone + Ord>(pairs: &[[T; 2]]) -> Vec<[T; 2]> {
            let mut pairs: Vec<[T; 2]> = pairs.iter().map(|[a, b]| [b.clone(), a.clone()]).collect();
            pairs.sort_unstable();
            pairs
        }
        let axes = [self.axes[1].clone(), self.axes[0].clone()];
        Self {
            axes,
            piece: self.piece.clone(),
            moves: swapped(&self.moves),
            parity: self.parity,
            holes: swapped(&self.holes),
        }
    }

    /// The longest move along an axis.
    pub fn reach(&self, axis: usize) -> UBig {
        self.moves.iter().map(|step| (&step[axis]).unsigned_abs()).max().unwrap_or_default()
    }

    /// The least side from which the series up to k pieces is linear in that side.
    pub fn linear_from(&self, axis: usize, k: usize) -> UBig {
        let reach = self.reach(axis);
        if self.axes[axis].wraps { reach * k + 1u8 } else { (reach * k.saturating_sub(1)).max(UBig::ONE) }
    }

    pub fn is_flat_and_full(&self) -> bool {
        self.holes.is_empty() && self.parity.is_none() && self.axes.iter().all(|axis| !axis.wraps)
    }

    pub fn area(&self) -> UBig {
        &self.axes[0].length * &self.axes[1].length
    }

    /// The number of squares that take a piece.
    pub fn free_squares(&self) -> UBig {
        let [rows, columns] = self.axes.each_ref().map(|axis| UBig::ZERO..axis.length.clone());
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

    /// The squares of the right colour that a piece attacks, blocked or not.
    pub fn targets<'a>(&'a self, [row, column]: &'a Point) -> impl Iterator<Item = Point> + 'a {
        self.moves
            .iter()
            .filter_map(|[down, right]| Some([self.axes[0].step(row, down)?, self.axes[1].step(column, right)?]))
            .filter(|[row, column]| self.parity.is_none_or(|odd| (row.bit(0) != column.bit(0)) == odd))
    }
}

/// Every leap in its eight reflections, which need not be distinct.
pub(crate) fn reflections(piece: &Piece) -> impl Iterator<Item = [IBig; 2]> {
    piece.leaps().iter().flat_map(|[a, b]| [[a, b], [b, a]]).flat_map(|[a, b]| {
        let (a, b) = (a.as_ibig(), b.as_ibig());
        [[a.clone(), b.clone()], [a.clone(), -b], [-a, b.clone()], [-a, -b]]
    })
}

fn point(square: &Square) -> Point {
    [square.row(), square.column()].map(|number| &number.0 - 1u8)
}

/// The free squares that a piece on `square` attacks, each once.
pub fn targets(problem: &Problem, square: &Square) -> Vec<Square> {
    let board = &problem.board;
    if board.check(square).is_err() {
        return Vec::new();
    }
    // The piece may stand on the other colour, so no move is ruled out by colour beforehand.
    let mut both_colours = board.clone();
    both_colours.only = None;
    let (lattice, from) = (Lattice::unblocked(&both_colours, &problem.piece), point(square));
    let squares = lattice.targets(&from).map(|[row, column]| Square::new(Natural(row + 1u8), Natural(column + 1u8)));
    squares.filter(|target| is_free(board, target)).collect()
}

/// Whether a square is on the board and takes a piece.
pub fn is_free(board: &Board, square: &Square) -> bool {
    board.check(square).is_ok() && board.has_colour(square) && board.blocked().binary_search(square).is_err()
}

/// The number of squares that take a piece.
pub fn free_squares(board: &Board) -> Natural {
    Natural(Lattice::new(board, &Piece::default()).free_squares())
}

/// The colour of a square.
pub fn colour_of(board: &Board, square: &Square) -> Colour {
    board.colour_of(square)
}
