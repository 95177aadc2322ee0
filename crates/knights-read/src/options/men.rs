//! What the letters on a board stand for.

use knights::{Piece, PlacedPiece, Square};

use super::given::Options;
use crate::{
    error::{Error, Result},
    position::Position,
};

/// For the kinds of an army that have no name, in order. No named piece has these, and a grid gives them no meaning.
const SPARE_LETTERS: &str = "UVYJLOIT";

/// A man is held in the list that is read, in the position, and in the problem or the check.
pub(super) const BYTES_PER_MAN: usize = 3 * size_of::<(Square, PlacedPiece)>();

/// Each of these kinds with the capital letter that stands for it in a drawing, a FEN or a list of placed pieces.
/// Past eight kinds without a name, the letter is `?`.
pub fn letters<'a>(kinds: impl IntoIterator<Item = &'a Piece>) -> Vec<(Piece, char)> {
    let mut spare = SPARE_LETTERS.chars();
    let with_letter = |kind: &Piece| {
        let letter = kind.letter().or_else(|| spare.next());
        (kind.clone(), letter.unwrap_or('?'))
    };
    kinds.into_iter().map(with_letter).collect()
}

impl Options {
    /// The kinds that the options name.
    pub fn kinds(&self) -> Vec<&Piece> {
        match &self.army {
            Some(army) => army.kinds().iter().map(|(piece, _)| piece).collect(),
            None => self.piece.iter().collect(),
        }
    }

    /// The letters of the question's own pieces, which a grid or a FEN may hold besides those of chess.
    pub fn further_letters(&self) -> String {
        letters(self.kinds()).into_iter().map(|(_, letter)| letter).collect()
    }

    /// The men that letters stand for; a small letter is Black's. A square without a letter has the question's piece.
    pub fn men(&self, placed: impl IntoIterator<Item = (Square, Option<char>)>) -> Result<Vec<(Square, PlacedPiece)>> {
        let kinds = self.kinds();
        let known = letters(kinds.iter().copied().chain(Piece::named()));
        let mut men = Vec::new();
        for (square, letter) in placed {
            let man = match (letter, &kinds[..]) {
                (Some(letter), _) => man_of_letter(letter, &known)?,
                (None, []) => PlacedPiece::Piece(Piece::knight()),
                (None, &[piece]) => PlacedPiece::Piece(piece.clone()),
                (None, _) => {
                    let cause = "a placed piece without a letter could be any of the army; give its letter, as in Q@d4";
                    return Err(Error::invalid(cause));
                }
            };
            men.push((square, man));
        }
        Ok(men)
    }

    /// The men of a grid. With a piece given, every letter but a pawn's is that piece. Only pawns have a colour here.
    pub(super) fn men_of_grid(&mut self, grid: &Position) -> Result<Vec<(Square, PlacedPiece)>> {
        self.memory().allow(grid.piece_count() * BYTES_PER_MAN)?;
        let is_given = self.piece.is_some();
        let meant = |letter: char| match letter {
            'P' | 'p' => Some(letter),
            _ if is_given => None,
            _ => Some(letter.to_ascii_uppercase()),
        };
        let men = self.men(grid.pieces().map(|(square, letter)| (square, meant(letter))))?;
        self.adopt_piece(&men);
        if !is_given && self.piece == Some(Piece::king()) {
            self.remarks.add("K is read as a king; if it stands for a knight, give `piece=knight`");
        }
        Ok(men)
    }

    pub(super) fn men_of_fen(&mut self, fen: &Position) -> Result<Vec<(Square, PlacedPiece)>> {
        self.memory().allow(fen.piece_count() * BYTES_PER_MAN)?;
        let men = self.men(fen.pieces().map(|(square, letter)| (square, Some(letter))))?;
        self.adopt_piece(&men);
        Ok(men)
    }

    /// Takes the piece from men that are all alike, unless a piece or an army was given.
    fn adopt_piece(&mut self, men: &[(Square, PlacedPiece)]) {
        if self.piece.is_none() && self.army.is_none() {
            self.piece = common_piece(men).cloned();
        }
    }
}

/// The piece that all these men are, in either colour.
pub(super) fn common_piece(men: &[(Square, PlacedPiece)]) -> Option<&Piece> {
    let first = men.first()?.1.piece()?;
    if men.iter().all(|(_, man)| man.piece() == Some(first)) { Some(first) } else { None }
}

fn man_of_letter(letter: char, known: &[(Piece, char)]) -> Result<PlacedPiece> {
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
