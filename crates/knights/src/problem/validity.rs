//! Refuses combinations of options that have no meaning.

use super::{Problem, board::Wrap, cover::Cover, number::Number};
use crate::base::{
    error::{Error, Result},
    field::Field,
    message::message,
    natural::Natural,
    parse,
};

impl Problem {
    pub(crate) fn validate(&self) -> Result<()> {
        if self.modulus.as_ref().is_some_and(|modulus| modulus.equals(0)) {
            return Err(parse::zero(Field::Modulus));
        }
        if self.labelled && self.number == Number::Any {
            let cause =
                message!("{} needs an exact number of pieces, not {}", Field::Labelled, Field::Number.set_to("any"));
            return Err(Error::invalid(cause).in_field(Field::Number));
        }
        self.validate_rules()?;
        self.validate_cover().map_err(|error| error.in_field(Field::Cover))?;
        self.validate_symmetry()?;
        self.validate_placed().map_err(|error| error.in_field(Field::Place))
    }

    /// Validates a question that ignores the number of pieces. An army of several kinds still counts as an army.
    pub(crate) fn validate_apart_from_number(&self) -> Result<()> {
        Self { number: Number::Max, army: self.army.clone().filter(|army| army.kinds().len() > 1), ..self.clone() }
            .validate()
    }

    fn validate_rules(&self) -> Result<()> {
        if self.number == Number::Min {
            self.require_covering_rule()?;
        }
        if self.per_region.is_some() && self.regions.is_none() {
            return Err(Error::invalid(message!(
                "{} needs {}, a grid of their labels",
                Field::PerRegion,
                Field::Regions
            )));
        }
        if let Some(regions) = &self.regions {
            regions.map.check_size(Field::Regions, &self.board)?;
        }
        if let Some(weights) = &self.weights {
            weights.map.check_size(Field::Weights, &self.board)?;
        }
        let has_several_kinds = self.army.as_ref().is_some_and(|army| army.kinds().len() > 1);
        if has_several_kinds && !self.is_only_peaceful() {
            return Err(Error::invalid(message!(
                "covering rules, quotas and weights need a single kind of piece, so they cannot be used with {}",
                Field::Army
            )));
        }
        Ok(())
    }

    fn validate_cover(&self) -> Result<()> {
        let Some(cover) = self.get_cover() else { return Ok(()) };
        if !self.rule.is_covering() {
            return Err(Error::invalid(message!(
                "{} needs a covering rule; give {} as maximal, dominating or total-dominating",
                Field::Cover,
                Field::Rule
            )));
        }
        if let Cover::Squares(squares) = cover {
            squares.iter().try_for_each(|square| self.board.check_contains(square))?;
        }
        if self.board.has_walls()
            && let Some(wall) = self.board.blocked().find(|square| cover.contains(square))
        {
            let wall = self.board.mention(&wall);
            return Err(Error::invalid(message!(
                "{} includes {}, but a wall cannot be covered; list the other squares, or leave out {}",
                Field::Cover,
                wall,
                Field::Walls
            )));
        }
        Ok(())
    }

    /// Checks that there is a covering rule, without which the minimum would always be zero pieces.
    pub(crate) fn require_covering_rule(&self) -> Result<()> {
        if self.rule.is_covering() {
            return Ok(());
        }
        Err(Error::invalid(message!(
            "`min` needs a covering rule; give {} as maximal, dominating or total-dominating",
            Field::Rule
        )))
    }

    fn validate_symmetry(&self) -> Result<()> {
        if self.up_to.is_none() {
            return Ok(());
        }
        if self.labelled {
            return Err(Error::invalid(message!(
                "labelled pieces are not counted up to symmetry; leave out {} or {}",
                Field::UpTo,
                Field::Labelled
            )));
        }
        if self.board.wrapping() != Wrap::None {
            let message = message!(
                "a wrapped board is not counted up to symmetry, because its shifts would be symmetries too; leave out {} or {}",
                Field::UpTo,
                Field::Wrap
            );
            return Err(Error::invalid(message));
        }
        if self.regions.is_some() || self.weights.is_some() {
            return Err(Error::invalid(message!(
                "a board with regions or weights is not counted up to symmetry; leave out {}",
                Field::UpTo
            )));
        }
        Ok(())
    }

    fn validate_placed(&self) -> Result<()> {
        if self.placed.is_none() {
            return Ok(());
        }
        let kinds = self.kinds();
        let numbers = self.numbers();
        let mut placed = vec![0u64; kinds.len()];
        for (square, piece) in self.placed() {
            let mention = || format!("the {} on {}", piece.spelling(), self.board.mention(square));
            let Some(kind) = kinds.iter().position(|kind| kind == piece) else {
                let asked =
                    if self.army.is_some() { "in the army".into() } else { format!("a {}", self.piece.spelling()) };
                return Err(Error::invalid(format!(
                    "{} is not {asked}; choose that piece, or an army that includes it",
                    mention()
                )));
            };
            placed[kind] += 1;
            if let Some(numbers) = &numbers
                && numbers[kind] < Natural::from(placed[kind])
            {
                let number = &numbers[kind];
                let message = format!(
                    "{} is one too many: the number of pieces is {number}, and that includes the placed ones",
                    mention()
                );
                return Err(Error::invalid(message));
            }
        }
        Ok(())
    }
}
