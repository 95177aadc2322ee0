//! The generating function of the counts on squares, or on boards with a fixed number of rows.
//!
//! A proof bounds the order of the counts' recurrence, and twice that many terms then determine the fraction. For a
//! [`fixed`] number of pieces both come from the formula, and for [`any`] number from the sweep of a strip, as they do
//! where the pieces are [`ruled`] by more than not attacking.

mod any;
mod first;
mod fixed;
mod ruled;

use crate::{
    algebra::{formula::Shape, generating::GeneratingFunction},
    base::error::{Error, Remedy, Result},
    planner::Planner,
    problem::{Problem, board::Board, number::Number},
    question::{
        found::Found,
        remedies::{Affordability, Change, largest, suggest, with_remedies},
    },
    work::cost::Cost,
};

pub(crate) fn generating_function(
    planner: &mut Planner,
    problem: &Problem,
    shape: &Shape,
) -> Result<Found<GeneratingFunction>> {
    validate(problem, shape)?;
    let derived = if problem.is_only_peaceful() && *problem.get_number() != Number::Any {
        fixed::derive(planner, problem, shape).map_err(|error| fewer_pieces(planner, problem, shape, error))
    } else {
        let derived = plan_on_strip(planner, problem, shape).and_then(|planned| planned.run(planner, problem, shape));
        derived.map_err(|error| fewer_rows(planner, problem, shape, error))
    };
    let (function, mut provenance) = derived?;
    provenance.is_fitted = true;
    Ok(Found::new(function, problem, provenance))
}

/// Plans the function for any number of pieces, whose terms come from a sweep.
fn plan_on_strip(planner: &mut Planner, problem: &Problem, shape: &Shape) -> Result<first::PlannedStrip> {
    if problem.is_only_peaceful() {
        any::dry_run(planner, problem, shape)
    } else {
        ruled::dry_run(planner, problem, shape)
    }
}

fn validate(problem: &Problem, shape: &Shape) -> Result<()> {
    problem.validate()?;
    if let Shape::Rows(rows) = shape {
        Board::new(rows.clone(), 1)?;
    }
    let message = if *shape == Shape::Rectangle {
        "a generating function has one variable; ask for square boards, or for a fixed number of rows"
    } else if matches!(problem.get_number(), Number::Max | Number::Min) {
        "no generating function is derived for as many pieces as fit, or as few; give an exact number, or any number"
    } else if *problem.get_number() == Number::Any && *shape == Shape::Square {
        "on square boards, the counts for any number of pieces grow too fast to have a rational generating function; \
         ask for a fixed number of rows, or give an exact number of pieces"
    } else if !problem.fits_any_board() {
        "there is no generating function with blocked squares, placed pieces, squares to cover, regions or weights: the count depends on where they are"
    } else if problem.modulus().is_some() {
        "a generating function is exact, and takes no modulus; leave it out"
    } else {
        return Ok(());
    };
    Err(Error::invalid(message))
}

fn fewer_pieces(planner: &mut Planner, problem: &Problem, shape: &Shape, error: Error) -> Error {
    suggest(planner, problem, error, &[Change::Pieces], &|planner, problem| {
        fixed::dry_run(planner, problem, shape).map(|_| Some(Cost::default()))
    })
}

fn fewer_rows(planner: &mut Planner, problem: &Problem, shape: &Shape, error: Error) -> Error {
    let Shape::Rows(rows) = shape else { return error };
    with_remedies(planner, error, &mut |search| {
        let mut fits = |rows: u64| {
            let shape = Shape::Rows(rows.into());
            let fit = search.fit(&mut |planner| Ok(Some(plan_on_strip(planner, problem, &shape)?.schedule.cost())))?;
            Ok(fit == Affordability::WithinBudget)
        };
        Ok(Vec::from_iter(largest(1, rows.to_u64().unwrap_or(u64::MAX), &mut fits)?.map(Remedy::Rows)))
    })
}
