//! From the pieces that a search has put down to a position: with the placed pieces, and only one of each class.

use crate::{
    constraint::system::Variable,
    geometry::{
        grid::{self, Cell},
        symmetry::Symmetry,
    },
    plan::query::Query,
    problem::{
        Problem,
        piece::Piece,
        position::{PlacedPiece, Position},
        square::{Point, Square},
    },
};

/// A piece that a placement adds to the placed ones. They sort by square, then by kind.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Added {
    pub square: Square,
    /// Which of the query's kinds it is.
    pub kind: usize,
}

impl Added {
    pub fn on(cell: Cell, kind: usize) -> Self {
        Self { square: grid::square(cell), kind }
    }

    /// The pieces of a solution.
    pub fn all(variables: &[Variable], solution: Vec<usize>) -> Vec<Self> {
        solution.into_iter().map(|index| Self::on(variables[index].cell, variables[index].kind.into())).collect()
    }
}

pub(crate) struct Assembly {
    problem: Problem,
    /// The query's kinds.
    kinds: Vec<Piece>,
    symmetries: Vec<Symmetry>,
}

impl Assembly {
    pub fn new(problem: &Problem, query: Option<&Query>) -> Self {
        let lattices = query.map_or(&[][..], |query| query.kinds_and_symmetry().0);
        let kinds = lattices.iter().map(|lattice| lattice.piece.clone()).collect();
        Self { problem: problem.clone(), kinds, symmetries: Symmetry::all_of(problem) }
    }

    /// The last placed piece in reading order. A placement sorts before its extensions only if they add pieces after
    /// this one.
    pub fn last_placed(&self) -> Option<Cell> {
        self.problem.placed().last().map(|(square, _)| grid::cell(&square.point()))
    }

    /// The number of placements in a class, at most.
    pub fn group_size(&self) -> usize {
        self.symmetries.len() + 1
    }

    /// The position with these pieces added, unless a symmetry turns it into one that comes earlier.
    pub fn position(&self, mut added: Vec<Added>) -> Option<Position> {
        added.sort_unstable();
        if !self.symmetries.is_empty() && !self.is_first_of_its_class(&added) {
            return None;
        }
        let to_piece = |Added { square, kind }| (square, PlacedPiece::Piece(self.kinds[kind].clone()));
        let mut pieces: Vec<(Square, PlacedPiece)> = added.into_iter().map(to_piece).collect();
        if !self.problem.placed().is_empty() {
            pieces.extend(self.problem.placed_pieces());
            pieces.sort_by(|(a, _), (b, _)| a.cmp(b));
        }
        Some(Position { board: self.problem.board.clone(), pieces })
    }

    fn is_first_of_its_class(&self, added: &[Added]) -> bool {
        let sides = [&self.problem.board.rows().0, &self.problem.board.columns().0];
        let points: Vec<(Point, usize)> = added.iter().map(|piece| (piece.square.point(), piece.kind)).collect();
        self.symmetries.iter().all(|symmetry| {
            let mut image: Vec<_> = points.iter().map(|(point, kind)| (symmetry.image(point, sides), *kind)).collect();
            image.sort_unstable();
            points <= image
        })
    }
}
