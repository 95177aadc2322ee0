//! One position: who attacks whom, and what is left unattacked.

#[cfg(test)]
mod tests;

use crate::{
    base::{error::Result, natural::Natural},
    geometry::{
        attacks::Attacks,
        lattice::Lattice,
        tracing::{
            marking::{Marker, Marks},
            moves::{Encounters, PositionMoves},
            rays::RayTracer,
            runs::Runs,
            unattacked::Unattacked,
        },
    },
    planner::Planner,
    problem::{board::Board, piece::Piece, point_set::PointSet, position::Position, square::Square},
};

/// The attacks in a position, from [`Counter::check`](crate::Counter::check).
///
/// ```
/// use knights::{Board, Counter, Piece, Position};
///
/// let board: Board = "3x3".parse()?;
/// let rooks = [board.square("a1")?, board.square("a3")?].map(|square| (square, Piece::rook()));
/// let check = Counter::new().check(&Position::new(board, rooks)?)?;
/// assert_eq!(check.attacks().len(), 1);
/// assert!(check.unattacked().equals(2));
/// # Ok::<(), knights::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Check {
    position: Position,
    encounters: Encounters,
    attacked: AttackedSquares,
    unattacked: Natural,
}

/// Which squares are attacked. It speaks only for those that are free and empty.
#[derive(Clone, Debug)]
enum AttackedSquares {
    Marks(Marks),
    Runs(Runs),
}

impl Check {
    /// The position.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The pairs of pieces of which either attacks the other, in reading order.
    pub fn attacks(&self) -> impl ExactSizeIterator<Item = [&Square; 2]> {
        self.encounters.pairs.iter().map(|pair| pair.map(|piece| &self.position.pieces[piece as usize].0))
    }

    /// The number of free, empty squares that no piece attacks.
    pub fn unattacked(&self) -> &Natural {
        &self.unattacked
    }

    /// Whether a piece attacks this square, which is free but need not be empty.
    pub fn is_attacked(&self, square: &Square) -> bool {
        if !self.position.board.is_free(square) {
            return false;
        }
        if let Some(piece) = self.position.index_of(square) {
            return self.encounters.is_attacked[piece];
        }
        match &self.attacked {
            AttackedSquares::Marks(marks) => marks.contains(&square.point()),
            AttackedSquares::Runs(runs) => runs.contains(&square.point()),
        }
    }

    /// The first few free, empty squares that no piece attacks. On a board too large to mark, none is looked for.
    pub(super) fn first_unattacked(&self, most: usize) -> Vec<Square> {
        match &self.attacked {
            AttackedSquares::Marks(marks) => marks.unmarked().take(most).collect(),
            AttackedSquares::Runs(_) => Vec::new(),
        }
    }

    /// The squares of the pieces that no other piece attacks, in reading order.
    pub(super) fn unattacked_pieces(&self) -> impl Iterator<Item = &Square> {
        let pieces = self.position.pieces.iter().zip(&self.encounters.is_attacked);
        pieces.filter(|(_, is_attacked)| !**is_attacked).map(|((square, _), _)| square)
    }
}

pub(crate) fn check(planner: &mut Planner, position: &Position) -> Result<Check> {
    let moves = PositionMoves::new(position);
    let Some(marking_cost) = Marker::cost(&moves) else {
        return by_rays(planner, &moves);
    };
    // A few pieces on a large board may fit a small budget as rays, where its bitmaps do not.
    if !marking_cost.fits(planner.budget()) && RayTracer::cost(&moves).fits(planner.budget()) {
        return by_rays(planner, &moves);
    }
    by_marking(planner, &moves)
}

fn by_marking(planner: &mut Planner, moves: &PositionMoves) -> Result<Check> {
    let cost = Marker::cost(moves).expect("the board is small enough to mark");
    planner.run_step(cost, |job| {
        let mut marker = Marker::new(moves);
        let encounters = moves.follow(&mut marker, job)?;
        let marks = marker.finish();
        let unattacked = Natural::from_usize(marks.count_unmarked());
        let attacked = AttackedSquares::Marks(marks);
        Ok(Check { position: moves.position.clone(), encounters, attacked, unattacked })
    })
}

/// The cost of counting the squares is known only once the rays have been followed, so these are two steps.
fn by_rays(planner: &mut Planner, moves: &PositionMoves) -> Result<Check> {
    let (encounters, runs) = planner.run_step(RayTracer::cost(moves), |job| {
        let mut tracer = RayTracer::new(moves, job);
        let encounters = moves.follow(&mut tracer, job)?;
        Ok((encounters, tracer.finish()))
    })?;
    let squares = Unattacked::new(&moves.board, &runs);
    let unattacked = Natural(planner.run_step(squares.cost(), |job| squares.count(job))?);
    Ok(Check { position: moves.position.clone(), encounters, attacked: AttackedSquares::Runs(runs), unattacked })
}

impl Piece {
    /// The free squares that this piece attacks from a square, alone on the board, in reading order.
    ///
    /// A square off the board is invalid. A rider is refused on a board of more than 4096² squares.
    ///
    /// ```
    /// let board: knights::Board = "8x8".parse()?;
    /// assert_eq!(knights::Piece::queen().attacks(&board, &board.square("d4")?)?.len(), 27);
    /// # Ok::<(), knights::Error>(())
    /// ```
    pub fn attacks(&self, board: &Board, square: &Square) -> Result<Vec<Square>> {
        board.check_contains(square)?;
        let attacks = Attacks::new(board, self, &PointSet::default())?;
        let mut targets: Vec<Square> = attacks.from(&square.point()).map(Square::at).collect();
        targets.retain(|target| board.is_free(target));
        targets.sort_unstable();
        targets.dedup();
        Ok(targets)
    }
}

impl Board {
    /// The number of squares that take a piece.
    pub fn free_squares(&self) -> Natural {
        Natural(Lattice::new(self, &Piece::default()).free_squares())
    }
}
