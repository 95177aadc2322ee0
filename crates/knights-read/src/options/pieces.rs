//! What the letters on a board stand for.

use std::sync::LazyLock;

use knights::{Piece, PlacedPiece, Square};

use super::given::Options;
use crate::{
    diagram::Diagram,
    error::{Error, Result},
};

/// The letters for kinds of piece that have no name. No named piece uses them, and they mean nothing else in a grid.
const SPARE_LETTERS: &str = "UVYJLOIT";

/// A placed piece is stored three times: in the list that is read, in the position, and in the problem or the check.
pub(super) const BYTES_PER_PIECE: usize = 3 * size_of::<(Square, PlacedPiece)>();

pub(super) type Pieces = Vec<(Square, PlacedPiece)>;

/// Pairs each kind with its capital letter in drawings, FENs and lists. After eight unnamed kinds, the letter is `?`.
pub fn letters<'a>(kinds: impl IntoIterator<Item = &'a Piece>) -> Vec<(Piece, char)> {
    let mut spare = SPARE_LETTERS.chars();
    let with_letter = |kind: &Piece| {
        let letter = kind.letter().or_else(|| spare.next());
        (kind.clone(), letter.unwrap_or('?'))
    };
    kinds.into_iter().map(with_letter).collect()
}

impl Options {
    /// The kinds that the options name. A star is a king.
    pub fn kinds(&self) -> Vec<&Piece> {
        static STAR: LazyLock<Piece> = LazyLock::new(Piece::king);
        match &self.army {
            _ if self.stars_in_use().is_some() => vec![&STAR],
            Some(army) => army.kinds().iter().map(|(piece, _)| piece).collect(),
            None => self.piece.iter().collect(),
        }
    }

    /// The letters of the question's own pieces, which a grid or a FEN may hold besides those of chess.
    pub fn further_letters(&self) -> String {
        letters(self.kinds()).into_iter().map(|(_, letter)| letter).collect()
    }

    /// Turns letters into pieces. A lower-case letter is a black piece, and a square without a letter has the
    /// question's piece.
    pub fn lettered_pieces(&self, placed: impl IntoIterator<Item = (Square, Option<char>)>) -> Result<Pieces> {
        let kinds = self.kinds();
        let known = letters(kinds.iter().copied().chain(Piece::named()));
        let mut pieces = Vec::new();
        for (square, letter) in placed {
            let piece = match (letter, &kinds[..]) {
                (Some(letter), _) => piece_of_letter(letter, &known)?,
                (None, []) => PlacedPiece::Piece(Piece::knight()),
                (None, &[piece]) => PlacedPiece::Piece(piece.clone()),
                (None, _) => {
                    let cause =
                        "a placed piece without a letter could be any piece of the army; give its letter, as in Q@d4";
                    return Err(Error::invalid(cause));
                }
            };
            pieces.push((square, piece));
        }
        Ok(pieces)
    }

    /// The pieces of a grid, in which only pawns have a colour. If an option names the piece and the grid uses one
    /// letter besides P, that letter means this piece, because judges and our older drawings use different letters.
    pub(super) fn pieces_of_grid(&mut self, grid: &Diagram) -> Result<Pieces> {
        self.memory().allow(grid.piece_count() * BYTES_PER_PIECE)?;
        let mut used = grid.pieces().map(|(_, letter)| letter.to_ascii_uppercase()).filter(|&letter| letter != 'P');
        let first = used.next();
        let is_named = self.army.is_none() && !self.kinds().is_empty() && used.all(|letter| Some(letter) == first);
        let meant = |letter: char| match letter {
            'P' | 'p' => Some(letter),
            _ if is_named => None,
            _ => Some(letter.to_ascii_uppercase()),
        };
        let pieces = self.lettered_pieces(grid.pieces().map(|(square, letter)| (square, meant(letter))))?;
        self.adopt_piece(&pieces);
        Ok(pieces)
    }

    pub(super) fn pieces_of_fen(&mut self, fen: &Diagram) -> Result<Pieces> {
        self.memory().allow(fen.piece_count() * BYTES_PER_PIECE)?;
        let pieces = self.lettered_pieces(fen.pieces().map(|(square, letter)| (square, Some(letter))))?;
        self.adopt_piece(&pieces);
        Ok(pieces)
    }

    /// If no option names the piece and all placed pieces are of one kind, makes that kind the question's piece.
    fn adopt_piece(&mut self, pieces: &[(Square, PlacedPiece)]) {
        if self.kinds().is_empty() {
            self.piece = common_piece(pieces).cloned();
        }
    }
}

/// The kind that all these pieces are of, in either colour.
pub(super) fn common_piece(pieces: &[(Square, PlacedPiece)]) -> Option<&Piece> {
    let first = pieces.first()?.1.piece()?;
    pieces.iter().all(|(_, placed)| placed.piece() == Some(first)).then_some(first)
}

fn piece_of_letter(letter: char, known: &[(Piece, char)]) -> Result<PlacedPiece> {
    match letter {
        'P' => Ok(PlacedPiece::WhitePawn),
        'p' => Ok(PlacedPiece::BlackPawn),
        _ => match known.iter().find(|(_, capital)| capital.eq_ignore_ascii_case(&letter)) {
            Some((piece, _)) if letter.is_ascii_lowercase() => Ok(PlacedPiece::BlackPiece(piece.clone())),
            Some((piece, _)) => Ok(PlacedPiece::Piece(piece.clone())),
            None => Err(Error::invalid(format!("\"{letter}\" is not the letter of a piece; write K, Q, R, B or N"))),
        },
    }
}
