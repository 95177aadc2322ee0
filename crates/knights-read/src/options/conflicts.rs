//! Refuses options that conflict, or that a question would ignore.

use knights::internal::{Field, message};

use super::{asked::Asked, given::Options, value::Amount};
use crate::error::{Error, Result};

pub(super) fn each_is_for_tables() -> Error {
    message!("{} works only in a table; for one board, ask for a distribution", Field::Number.set_to("each")).into()
}

impl Options {
    /// Refuses options that conflict. It needs no file to be read.
    pub fn refuse_conflicts(&self, asked: Asked) -> Result<()> {
        self.refuse_second_piece()?;
        self.refuse_number_beside_army()?;
        if self.number == Some(Amount::Each) {
            return Err(each_is_for_tables());
        }
        let has_weights = self.weights.is_given();
        if asked == Asked::Optimum && self.number.is_some() && !has_weights {
            let cause = message!(
                "this question finds the number of pieces itself; leave out {}, or ask for a count with it instead",
                Field::Number
            );
            return Err(Error::invalid(cause).in_field(Field::Number));
        }
        if asked != Asked::Optimum && has_weights {
            return Err(
                message!("{} applies only when finding a maximum or minimum; leave it out", Field::Weights).into()
            );
        }
        Ok(())
    }

    /// Refuses an army if the question varies the number of pieces.
    pub fn refuse_dropped(&self, asked: Asked) -> Result<()> {
        let number_varies = asked == Asked::Distribution || (asked == Asked::Optimum && !self.weights.is_given());
        if number_varies && self.army.is_some() {
            return Err(message!(
                "{} fixes the number of pieces, but here that number varies; give {} instead",
                Field::Army,
                Field::Piece
            )
            .into());
        }
        Ok(())
    }

    /// Refuses more than one of `piece`, `army` and `stars`, and options that `stars` sets itself.
    pub(super) fn refuse_second_piece(&self) -> Result<()> {
        if self.army.is_some() && self.piece.is_some() {
            return Err(message!("{} already names the pieces; leave out {}", Field::Army, Field::Piece).into());
        }
        let stars = match self.stars_in_use() {
            None => return Ok(()),
            Some(_) if self.stars.is_some() => Field::Stars.into(),
            Some(_) => message!("a puzz.link address implies {}, which", Field::Stars),
        };
        let given = [
            (Field::Piece, self.piece.is_some()),
            (Field::Army, self.army.is_some()),
            (Field::PerRow, self.per_row.is_some()),
            (Field::PerColumn, self.per_column.is_some()),
            (Field::PerRegion, self.per_region.is_some()),
            (Field::Rule, !self.rule.forbids_attacks()),
        ];
        match given.into_iter().find(|&(_, is_given)| is_given) {
            Some((field, _)) => {
                Err(message!("{} sets the piece, its rule and the quotas; leave out {}", stars, field).into())
            }
            None => Ok(()),
        }
    }

    pub(super) fn refuse_number_beside_army(&self) -> Result<()> {
        if self.army.is_some() && self.number.is_some() {
            return Err(
                message!("{} already gives the number of pieces; leave out {}", Field::Army, Field::Number).into()
            );
        }
        Ok(())
    }

    /// Refuses regions without a piece, since region puzzles are rarely about knights. The regions must have been read.
    pub(super) fn require_piece_for_regions(&self) -> Result<()> {
        if self.regions.is_given() && self.kinds().is_empty() {
            let remedy = message!(
                "give {} for LinkedIn's Queens, {} for a Star Battle with two stars, or {}",
                Field::Stars.set_to(1),
                Field::Stars.set_to(2),
                Field::Piece
            );
            return Err(message!("{} alone does not say which pieces to place; {}", Field::Regions, remedy).into());
        }
        Ok(())
    }
}
