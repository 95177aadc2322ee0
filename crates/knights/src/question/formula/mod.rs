//! The count as a polynomial in the sides, in cases where their remainders matter.
//!
//! Leapers of one kind get it from the [`series`], which takes four boards. Everything else is [`sampled`].
//! [`generating`] turns a formula, or the counts on a strip, into a generating function.

mod cases;
pub(crate) mod generating;
mod sampled;
mod series;

use super::{
    found::Found,
    remedies::{Change, suggest},
};
use crate::{
    algebra::formula::{Piecewise, Shape},
    base::error::{Error, Result},
    geometry::growth::Growth,
    planner::{Planner, provenance::Provenance},
    problem::{Problem, board::Board},
    work::cost::Cost,
};

pub(crate) fn formula(planner: &mut Planner, problem: &Problem, shape: &Shape) -> Result<Found<Piecewise>> {
    validate(problem, shape)?;
    let estimate =
        |planner: &mut Planner, problem: &Problem| dry_run(planner, problem, shape).map(|_| Some(Cost::default()));
    let (formula, mut provenance) = derive(planner, problem, shape)
        .map_err(|error| suggest(planner, problem, error, &[Change::Pieces], &estimate))?;
    provenance.is_fitted = true;
    Ok(Found { shape: Some(shape.clone()), ..Found::new(formula, problem, provenance) })
}

fn is_by_series(problem: &Problem) -> bool {
    problem.get_army().is_none() && problem.get_piece().is_leaper() && problem.get_up_to().is_none()
}

/// Plans the formula without deriving it, and fails if it is over the budget. Returns its growth in the last variable.
fn dry_run(planner: &mut Planner, problem: &Problem, shape: &Shape) -> Result<Growth> {
    if is_by_series(problem) {
        series::dry_run(planner, problem, shape)
    } else {
        sampled::dry_run(planner, problem, shape)
    }
}

fn derive(planner: &mut Planner, problem: &Problem, shape: &Shape) -> Result<(Piecewise, Provenance)> {
    if is_by_series(problem) {
        series::derive(planner, problem, shape)
    } else {
        sampled::derive(planner, problem, shape)
    }
}

fn validate(problem: &Problem, shape: &Shape) -> Result<()> {
    problem.validate()?;
    if let Shape::Rows(rows) = shape {
        Board::new(rows.clone(), 1)?;
    }
    let obstacle = if !problem.is_only_peaceful() {
        "under a covering rule, a quota or weights; any number of leapers on a few rows have a generating function"
    } else if problem.numbers().is_none() {
        "for any number of pieces, or as many as fit; give an exact number"
    } else if !problem.fits_any_board() {
        "with blocked squares or placed pieces: the count depends on where they are"
    } else if problem.modulus().is_some() {
        "under a modulus: the coefficients are fractions"
    } else {
        return Ok(());
    };
    Err(Error::invalid(format!("there is no polynomial formula {obstacle}")))
}
