//! One position, and what the options demand of it.

use knights::{Counter, Number, Position, Problem, Verdict};

use super::{
    board::{Pawns, Setup},
    file::Boards,
    given::Options,
    men::common_piece,
    problem::in_place,
};
use crate::error::{Error, Result};

impl Options {
    /// The position that the options give, whether or not its men attack each other. It may hold pawns.
    pub fn position(&mut self) -> Result<Position> {
        self.refuse_piece_beside_army()?;
        let Setup { board, men } = self.one_board(Pawns::Allowed, Boards::One)?;
        if men.is_empty() && self.grid.is_some() && board.blocked().next().is_some() {
            self.remarks
                .add("the grid has no piece: X, #, * and 1 are blocked squares; draw pieces as K, Q, R, B or N");
        }
        Position::new(board, men).map_err(in_place)
    }

    /// The position of one of many FENs.
    pub fn position_of_fen(&mut self, fen: &str) -> Result<Position> {
        self.refuse_piece_beside_army()?;
        self.fen = Some(fen.into());
        let Setup { board, men } = self.keeping_the_piece(|options| options.one_board(Pawns::Allowed, Boards::Many))?;
        Position::new(board, men).map_err(in_place)
    }

    /// Whether more is asked of a position than that it is peaceful: a number of pieces, a rule or a quota.
    pub fn has_demands(&self) -> bool {
        self.number.is_some() || self.has_constraints()
    }

    /// The problem of which a valid position is a placement.
    pub fn demands(&mut self, position: &Position) -> Result<Problem> {
        let board = position.board().clone();
        if !self.has_demands() {
            return Ok(Problem::new(board).number(Number::Any));
        }
        self.refuse_number_beside_army()?;
        let number = self.given_number(&board)?.unwrap_or(Number::Any);
        let piece = self.piece.clone().or_else(|| common_piece(position.pieces()).cloned());
        if piece.is_none() && matches!(number, Number::Max | Number::Min) && !position.pieces().is_empty() {
            return Err(Error::invalid(format!("`k={number}` is for one kind of piece; give `piece`")));
        }
        self.read_sheets()?;
        let problem = Problem::new(board).piece(piece.unwrap_or_default()).number(number);
        self.with_other_options(problem)
    }

    /// Whether a position meets the demands. Its kinds are judged too if there are demands, and a piece or an army.
    pub fn judge(&mut self, counter: &mut Counter, position: &Position) -> Result<Verdict> {
        let verdict = counter.judge(position, &self.demands(position)?)?;
        if self.has_demands() && !self.kinds().is_empty() { Ok(verdict) } else { Ok(verdict.ignoring_kinds()) }
    }
}
