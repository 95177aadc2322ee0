//! Positions: pieces that stand on a board, whether or not they attack each other.

use std::fmt;

use super::{board::Board, piece::Piece, square::Square};
use crate::base::error::{Error, Result};

/// What stands on a square.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum PlacedPiece {
    /// A white piece, or one whose colour was not given.
    Piece(Piece),
    /// A pawn that attacks up the board.
    WhitePawn,
    /// A pawn that attacks down the board.
    BlackPawn,
    /// A black piece. Colour does not affect attacks, so it attacks pieces of both colours.
    BlackPiece(Piece),
}

impl PlacedPiece {
    /// The piece, of either colour, unless this is a pawn.
    pub fn piece(&self) -> Option<&Piece> {
        match self {
            Self::Piece(piece) | Self::BlackPiece(piece) => Some(piece),
            Self::WhitePawn | Self::BlackPawn => None,
        }
    }

    /// Whether this is a black piece or a black pawn.
    pub fn is_black(&self) -> bool {
        matches!(self, Self::BlackPiece(_) | Self::BlackPawn)
    }

    /// Its name, using the piece's [own spelling](Piece::spelling).
    pub fn spelling(&self) -> String {
        self.piece().map_or_else(|| self.to_string(), Piece::spelling)
    }
}

impl From<Piece> for PlacedPiece {
    fn from(piece: Piece) -> Self {
        Self::Piece(piece)
    }
}

/// A piece prints without its colour, which changes no attack.
impl fmt::Display for PlacedPiece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Piece(piece) | Self::BlackPiece(piece) => piece.fmt(f),
            Self::WhitePawn => f.write_str("white pawn"),
            Self::BlackPawn => f.write_str("black pawn"),
        }
    }
}

/// A board with pieces on it.
///
/// ```
/// use knights::{Board, Piece, Position};
///
/// let board: Board = "8x8".parse()?;
/// let position = Position::new(board.clone(), [(board.square("d4")?, Piece::queen())])?;
/// assert_eq!(position.pieces().len(), 1);
/// # Ok::<(), knights::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) board: Board,
    /// In reading order.
    pub(crate) pieces: Vec<(Square, PlacedPiece)>,
}

impl Position {
    /// Puts pieces on a board. It is an error if one is off the board, on a square that is not free, or on another
    /// piece.
    pub fn new<M: Into<PlacedPiece>>(board: Board, pieces: impl IntoIterator<Item = (Square, M)>) -> Result<Self> {
        let mut pieces: Vec<(Square, PlacedPiece)> =
            pieces.into_iter().map(|(square, piece)| (square, piece.into())).collect();
        for (square, piece) in &pieces {
            board.check_contains(square)?;
            if !board.is_free(square) {
                let cause = if board.holes.contains(&square.point()) { "blocked" } else { "of the other colour" };
                let square = board.mention(square);
                let piece = piece.spelling();
                return Err(Error::invalid(format!("the {piece} on {square} stands on a square that is {cause}")));
            }
        }
        pieces.sort_by(|(a, _), (b, _)| a.cmp(b));
        if let Some(pair) = pieces.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            return Err(Error::invalid(format!("two pieces stand on {}; keep one", board.mention(&pair[0].0))));
        }
        Ok(Self { board, pieces })
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The pieces and their squares, in reading order.
    pub fn pieces(&self) -> &[(Square, PlacedPiece)] {
        &self.pieces
    }

    /// The index of the piece on a square, if there is one.
    pub(crate) fn index_of(&self, square: &Square) -> Option<usize> {
        self.pieces.binary_search_by(|(other, _)| other.cmp(square)).ok()
    }
}
