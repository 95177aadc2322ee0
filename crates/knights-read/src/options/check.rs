//! The position to check, and the conditions that the options set for it.

use knights::internal::{Field, message};
use knights::{Counter, Number, Piece, Position, Problem, Verdict};

use super::{
    board::{Pawns, Setup},
    file::Reads,
    given::Options,
    pieces::common_piece,
    problem::in_place,
};
use crate::error::{Error, Result};

/// A position that is to be checked.
pub struct Submission {
    /// The pieces that stand on free squares of the board, one on each.
    pub position: Position,
    /// Why some piece cannot stand where it was put. That makes the submission invalid.
    pub misplaced: Option<Error>,
}

impl Options {
    /// The position that the options give, whether or not its pieces attack each other. It may hold pawns.
    pub fn position(&mut self) -> Result<Position> {
        let Submission { position, misplaced } = self.submission()?;
        misplaced.map_or(Ok(position), Err)
    }

    /// Reads the position to check. A piece that is off the board, on a blocked square or on another piece is reported
    /// in the submission, and not as an error.
    pub fn submission(&mut self) -> Result<Submission> {
        self.read_submission(Reads::Once)
    }

    /// Reads the position to check from one line of a file of FENs.
    pub fn submission_of_fen(&mut self, fen: &str) -> Result<Submission> {
        self.fen = Some(fen.into());
        self.read_submission(Reads::Repeatedly)
    }

    fn read_submission(&mut self, reads: Reads) -> Result<Submission> {
        self.refuse_second_piece()?;
        let is_drawn = self.grid.is_some();
        let setup = self.keeping_the_piece(|options| options.one_board(Pawns::Allowed, reads))?;
        let Setup { board, mut pieces, off_board } = setup;
        if is_drawn && pieces.is_empty() && board.blocked().next().is_some() {
            let remedy = message!("draw each piece as a letter such as Q or N, and give {}", Field::Piece);
            return Err(message!("{} has blocked squares (X, #, * or 1) but no piece; {}", Field::Grid, remedy).into());
        }
        let misplaced = match Position::new(board.clone(), pieces.iter().cloned()) {
            Ok(position) => return Ok(Submission { position, misplaced: off_board }),
            Err(error) => off_board.or(Some(in_place(error))),
        };
        pieces.retain(|(square, _)| board.is_free(square));
        pieces.sort();
        pieces.dedup_by(|(a, _), (b, _)| a == b);
        Ok(Submission { position: Position::new(board, pieces)?, misplaced })
    }

    /// Whether the options set a number, an army, a rule or a quota.
    fn has_demands(&self) -> bool {
        self.number.is_some() || self.army.is_some() || self.has_constraints()
    }

    /// Whether the output needs a verdict, because the attacks alone do not show whether the position is valid.
    pub fn needs_verdict(&self, position: &Position) -> bool {
        let is_other_piece = |piece| position.pieces().iter().any(|(_, placed)| placed.piece() != Some(piece));
        self.has_demands() || self.piece.as_ref().is_some_and(is_other_piece)
    }

    /// The problem whose placements are exactly the valid positions.
    pub fn demands(&mut self, position: &Position) -> Result<Problem> {
        self.refuse_number_beside_army()?;
        self.read_sheets()?;
        let board = position.board().clone();
        let number = self.given_number(&board)?.unwrap_or(Number::Any);
        let piece = self.piece_to_judge(position, &number)?;
        self.with_other_options(Problem::new(board).piece(piece).number(number))
    }

    /// The piece that the position must consist of. The text being checked may not choose it, because a contestant
    /// could then pass with an easier piece.
    fn piece_to_judge(&self, position: &Position, number: &Number) -> Result<Piece> {
        let pieces = position.pieces();
        if !self.kinds().is_empty() || !self.has_demands() {
            return Ok(self.piece.clone().unwrap_or_default());
        }
        if !self.trusts_position {
            self.require_piece_for_regions()?;
        }
        let needs_one_kind = matches!(number, Number::Max | Number::Min);
        match common_piece(pieces) {
            Some(piece) if self.trusts_position || *piece == Piece::knight() => Ok(piece.clone()),
            None if pieces.is_empty() || (self.trusts_position && !needs_one_kind) => Ok(Piece::knight()),
            _ => Err(message!(
                "the position has pieces other than knights; say which are wanted with {} or {}",
                Field::Piece,
                Field::Army
            )
            .into()),
        }
    }

    /// Whether a position meets the demands. Its kinds of piece are judged if the options name any.
    pub fn judge(&mut self, counter: &mut Counter, position: &Position) -> Result<Verdict> {
        let verdict = counter.judge(position, &self.demands(position)?)?;
        Ok(if self.kinds().is_empty() { verdict.ignoring_kinds() } else { verdict })
    }
}
