//! The problem that the options ask about, and its defaults.

use knights::{
    Board, Entries, Number, Position, Problem,
    internal::{self, Field, message},
};

use super::{
    asked::Asked,
    board::{Pawns, Setup},
    conflicts::each_is_for_tables,
    file::Reads,
    given::Options,
    value::Amount,
};
use crate::{
    diagram::Diagram,
    error::{Error, Result},
};

/// How many pieces there are unless an option says otherwise.
const DEFAULT_PIECES: u64 = 2;

impl Options {
    /// The problem on the single board that the options describe. This consumes their files.
    pub fn problem(&mut self, asked: Asked) -> Result<Problem> {
        self.refuse_conflicts(asked)?;
        let setup = self.one_board(Pawns::Refused, Reads::Once)?;
        let problem = self.problem_of(setup, asked)?;
        if asked == Asked::Placements {
            internal::validate(&problem)?;
        }
        Ok(problem)
    }

    /// The problem on one board of a table or batch. `board` must be flat and complete.
    pub fn problem_on(&mut self, board: Board, asked: Asked) -> Result<Problem> {
        self.refuse_conflicts(asked)?;
        let setup = self.complete(Setup::empty(board), Reads::Repeatedly)?;
        self.problem_of(setup, asked)
    }

    /// The problem on one drawn board of a batch.
    pub fn problem_in(&mut self, grid: Diagram, asked: Asked) -> Result<Problem> {
        self.refuse_conflicts(asked)?;
        self.keeping_the_piece(|options| {
            let setup = options.setup_of_grid(grid)?;
            let setup = options.complete(setup, Reads::Repeatedly)?;
            options.problem_of(setup, asked)
        })
    }

    /// Runs `read` and then restores the piece, so that a piece taken from one drawing does not carry over to the next.
    pub(super) fn keeping_the_piece<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let given = self.piece.clone();
        let outcome = read(self);
        self.piece = given;
        outcome
    }

    /// The problem for a formula, on a placeholder board whose size is ignored.
    pub fn family(&mut self) -> Result<Problem> {
        if self.number == Some(Amount::Side) {
            return Err(Error::invalid(message!(
                "a formula needs a fixed number of pieces, not {}",
                Field::Number.set_to("n")
            )));
        }
        self.problem_on(Board::new(1, 1)?, Asked::Placements)
    }

    /// What a table of counts gives for each board. If the table chooses the number of pieces, the option is reset to
    /// "any".
    pub fn entries(&mut self) -> Entries {
        let entries = match self.number {
            Some(Amount::Side) => Entries::CountOfSide,
            Some(Amount::Each) => Entries::EachNumber,
            Some(Amount::Number(_)) | None => return Entries::Count,
        };
        self.number = Some(Amount::Number(Number::Any));
        entries
    }

    /// Whether there is a covering rule or a quota.
    pub(super) fn has_constraints(&self) -> bool {
        let quotas = [self.per_row, self.per_column, self.per_region, self.stars];
        self.rule.is_covering()
            || !self.cover.is_empty()
            || self.regions.is_given()
            || quotas.iter().any(Option::is_some)
    }

    /// The number of pieces if none is given.
    pub fn default_number(&self) -> Number {
        if self.has_constraints() || self.weights.is_given() { Number::Any } else { DEFAULT_PIECES.into() }
    }

    pub(super) fn given_number(&self, board: &Board) -> Result<Option<Number>> {
        match &self.number {
            None => Ok(None),
            Some(Amount::Number(number)) => Ok(Some(number.clone())),
            Some(Amount::Side) if board.rows() == board.columns() => Ok(Some(board.rows().clone().into())),
            Some(Amount::Side) => Err(Error::invalid(message!(
                "{} means as many pieces as the side, so it needs a square board",
                Field::Number.set_to("n")
            ))),
            Some(Amount::Each) => Err(each_is_for_tables()),
        }
    }

    fn problem_of(&mut self, setup: Setup, asked: Asked) -> Result<Problem> {
        let Setup { board, pieces, off_board } = setup;
        off_board.map_or(Ok(()), Err)?;
        self.require_piece_for_regions()?;
        if asked == Asked::Graph && !pieces.is_empty() {
            return Err(Error::invalid(
                "the attack graph needs a board without placed pieces; block their squares instead",
            ));
        }
        let number = self.given_number(&board)?.unwrap_or_else(|| self.default_number());
        let position = Position::new(board, pieces).map_err(in_place)?;
        let is_default = self.number.is_none() && self.army.is_none();
        if asked == Asked::Placements && is_default && number == Number::from(position.pieces().len() as u64) {
            let remedy = message!("give {} for the total number of pieces, including the placed ones", Field::Number);
            return Err(message!("the default is 2 pieces, and both are placed already; {}", remedy).into());
        }
        let problem = Problem::completing(position).map_err(in_place)?;
        self.with_other_options(problem.piece(self.piece.clone().unwrap_or_default()).number(number))
    }

    /// Adds every option except the board, the placed pieces, the piece and the number. The grids must have been read.
    pub(super) fn with_other_options(&mut self, problem: Problem) -> Result<Problem> {
        fn with<T>(problem: Problem, value: Option<T>, set: fn(Problem, T) -> Problem) -> Problem {
            match value {
                Some(value) => set(problem, value),
                None => problem,
            }
        }
        let mut problem = problem.labelled(self.labelled).rule(self.rule);
        let cover = self.cover_on(problem.board()).map_err(|error| error.in_field(Field::Cover))?;
        problem = with(problem, cover, Problem::cover);
        problem = with(problem, self.army.clone(), Problem::army);
        problem = with(problem, self.modulus.clone(), Problem::modulo);
        problem = with(problem, self.up_to, Problem::up_to);
        problem = with(problem, self.per_row, Problem::per_row);
        problem = with(problem, self.per_column, Problem::per_column);
        problem = with(problem, self.regions.grid().map(|grid| grid.regions.clone()), Problem::regions);
        problem = with(problem, self.per_region, Problem::per_region);
        problem = with(problem, self.stars_in_use(), Problem::stars);
        Ok(with(problem, self.weights.grid().map(|grid| grid.weights.clone()), Problem::weights))
    }
}

pub(super) fn in_place(error: knights::Error) -> Error {
    error.in_field(Field::Place).into()
}
