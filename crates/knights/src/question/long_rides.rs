//! Placed riders on a board that is too large to list the squares that they attack.
//!
//! Two cases need no such list. With nothing left to place, only a clash matters. And the placements of two pieces that
//! include a given square are all placements of two, less those that avoid it.

use std::sync::Arc;

use super::check::check;
use crate::{
    base::error::Result,
    geometry::lattice::Lattice,
    plan::query::{Query, Wanted},
    planner::Planner,
    problem::{Problem, point_set::MAX_SQUARES, position::Position, square::Square},
};

/// Whether pieces are placed, and their conflicts cannot be listed.
pub(super) fn are_too_long_to_list(problem: &Problem) -> bool {
    let board = problem.board();
    !problem.placed().is_empty()
        && problem.kinds().iter().any(|kind| !kind.is_leaper())
        && &board.rows().0 * &board.columns().0 > MAX_SQUARES.into()
}

/// How many pieces are still to be placed, if that is a small number.
pub(super) fn pieces_left(problem: &Problem) -> Option<usize> {
    let mut all = problem.numbers()?.into_iter().map(|number| number.to_usize());
    Some(all.try_fold(0usize, |sum, number| sum.checked_add(number?))? - problem.placed().len())
}

/// Two placed pieces with an attack between them.
pub(super) fn clash(planner: &mut Planner, problem: &Problem) -> Result<Option<[Square; 2]>> {
    let position = Position::new(problem.board().clone(), problem.placed().iter().cloned())?;
    Ok(check(planner, &position)?.attacks().next().map(|pair| pair.map(Square::clone)))
}

/// For a problem of two pieces of which one is placed: the query for all pairs, and that for those without its square.
pub(super) fn as_a_difference(problem: &Problem) -> Option<[Query; 2]> {
    let [(square, placed)] = problem.placed() else { return None };
    if !problem.is_only_peaceful() || !are_too_long_to_list(problem) || pieces_left(problem) != Some(1) {
        return None;
    }
    let mut moves = placed.clone();
    for (kind, number) in problem.kinds().iter().zip(problem.numbers()?) {
        if !number.equals(0) {
            moves = moves.and(kind);
        }
    }
    let whole = Lattice::new(problem.board(), &moves);
    let without_it = whole.clone().without([square.point()].into_iter());
    Some([whole, without_it].map(|lattice| Query::new(vec![Arc::new(lattice)], Wanted::Exactly(2u8.into()))))
}
