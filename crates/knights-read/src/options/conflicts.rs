//! Options that cannot stand together, or that a question would drop.

use knights::internal::{Field, Fields};

use super::{asked::Asked, given::Options, value::Amount};
use crate::error::{Error, Result};

pub(super) const EACH_IS_FOR_TABLES: &str = "`k=each` works only in a table; for one board, ask for a distribution";

impl Options {
    /// Refuses options that cannot stand together, before any file is read.
    pub fn refuse_conflicts(&self, asked: Asked) -> Result<()> {
        self.refuse_second_piece()?;
        self.refuse_number_beside_army()?;
        if self.number == Some(Amount::Each) {
            return Err(EACH_IS_FOR_TABLES.into());
        }
        let has_weights = self.weights.is_given();
        if asked == Asked::Optimum && self.number.is_some() && !has_weights {
            let cause = "without weights, the number of pieces is the answer; leave out `k`";
            return Err(Error::invalid(cause).in_field(Field::Number));
        }
        if asked != Asked::Optimum && has_weights {
            return Err("`weights` are only for the largest or the least sum; leave them out here".into());
        }
        Ok(())
    }

    /// Refuses an army where the number of pieces is what varies.
    pub fn refuse_dropped(&self, asked: Asked) -> Result<()> {
        let number_varies = asked == Asked::Distribution || (asked == Asked::Optimum && !self.weights.is_given());
        if number_varies && self.army.is_some() {
            return Err("`army` fixes the number of pieces, but here that number varies; give `piece` instead".into());
        }
        Ok(())
    }

    /// `piece`, `army` and `stars` each say what the pieces are.
    pub(super) fn refuse_second_piece(&self) -> Result<()> {
        if self.army.is_some() && self.piece.is_some() {
            return Err("`army` has its own pieces; leave `piece` out".into());
        }
        let stars = match self.stars_in_use() {
            None => return Ok(()),
            Some(_) if self.stars.is_some() => "`stars`",
            Some(_) => "a puzz.link address implies `stars`, which",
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
                Err(format!("{stars} sets the piece, its rule and the quotas; leave out {}", field.mention()).into())
            }
            None => Ok(()),
        }
    }

    pub(super) fn refuse_number_beside_army(&self) -> Result<()> {
        if self.army.is_some() && self.number.is_some() {
            return Err("`army` has its own numbers; leave `k` out".into());
        }
        Ok(())
    }

    /// Nobody who brings a region puzzle means knights by default. The regions must have been read.
    pub(super) fn require_piece_for_regions(&self) -> Result<()> {
        if self.regions.is_given() && self.kinds().is_empty() {
            let remedy = "give `stars=1` for LinkedIn's Queens, `stars=2` for a Star Battle with two stars, or `piece`";
            return Err(format!("`regions` do not say what the puzzle is; {remedy}").into());
        }
        Ok(())
    }
}
