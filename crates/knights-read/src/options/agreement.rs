//! Checks the columns of a batch that are named after options, as in our own CSV. A file cannot set an option, so each
//! cell must agree with the options that were given.

use knights::{
    Army, Board, Natural, Piece,
    internal::{Field, Kind, message, quoted},
};

use super::{asked::Asked, given::Options, value::Amount};
use crate::error::Result;

/// What people write in a cell for an option that is not in use.
const NOT_IN_USE: [&str; 5] = ["no", "none", "false", "flat", "0"];

impl Options {
    /// Checks the cell of a column that is named after `field`, on the line of this board.
    pub fn require_agreement(&mut self, field: Field, cell: &str, board: &Board, asked: Asked) -> Result<()> {
        let is_not_in_use = NOT_IN_USE.iter().any(|word| word.eq_ignore_ascii_case(cell));
        let agrees = match field.kind() {
            Kind::Squares if is_not_in_use => self.lists_of(field).is_empty(),
            Kind::Squares => self.has_same_squares(field, cell, board, asked)?,
            Kind::Flag if cell == "1" || cell.eq_ignore_ascii_case("yes") => self.has_same_value(field, "true", false),
            _ => self.has_same_value(field, cell, is_not_in_use),
        };
        if agrees {
            return Ok(());
        }
        let cause = message!("a column gives {} for {}, which differs from the command line", quoted(cell), field);
        Err(message!("{}; a file cannot set an option, so give {} or rename the column", cause, field).into())
    }

    /// Sets the number of pieces from a line. If that is just the size of the army, it is ignored.
    pub fn set_number_of_line(&mut self, number: Option<&Amount>) {
        let total = |army: &Army| Amount::Number(army.kinds().iter().map(|(_, number)| number).sum::<Natural>().into());
        self.number = number.filter(|&number| self.army.as_ref().map(total).as_ref() != Some(number)).cloned();
    }

    fn has_same_value(&self, field: Field, cell: &str, is_not_in_use: bool) -> bool {
        if field == Field::Piece {
            let own = self.kinds().first().map_or_else(Piece::knight, |&piece| piece.clone());
            return self.army.is_none() && cell.parse() == Ok(own);
        }
        let mut other = Self::default();
        let is_read = other.set(field, cell.into()).is_ok();
        let is_comparable = if is_read { other.text(field).is_some() } else { is_not_in_use };
        is_comparable && other.text(field) == self.text(field)
    }

    /// Squares have several notations, so this compares the problems that the two lists give.
    fn has_same_squares(&mut self, field: Field, cell: &str, board: &Board, asked: Asked) -> Result<bool> {
        let own = self.problem_on(board.clone(), asked)?;
        let own_lists = std::mem::take(self.lists_of(field));
        let other = self.set(field, cell.into()).and_then(|()| self.problem_on(board.clone(), asked));
        *self.lists_of(field) = own_lists;
        Ok(other.is_ok_and(|other| other == own))
    }
}
