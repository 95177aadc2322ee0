//! The most pieces that fit, and a placement of them.

use super::{distribution::setting_for_any_number, found::Found};
use crate::{
    base::{
        error::{Error, Result},
        natural::Natural,
    },
    geometry::{
        grid::{self, Cell},
        lattice::{Lattice, Offset},
        pattern::upper_bound,
    },
    plan::query::{Most, MostQuery},
    planner::{Planner, Schedule},
    problem::{
        Problem,
        point_set::MAX_SQUARES,
        position::{PlacedPiece, Position},
        square::Square,
    },
    sweep::values::best::Witness,
    work::cost::{self, Cost},
};

/// Refuses a board on which placements are not spelled out.
pub(super) fn ensure_spelled_out(problem: &Problem) -> Result<()> {
    if problem.board.rows() * problem.board.columns() > Natural::from_usize(MAX_SQUARES) {
        return Err(Error::over_budget(format!(
            "placements are shown on boards of up to {MAX_SQUARES} squares (4096x4096)"
        )));
    }
    Ok(())
}

pub(super) fn plan(planner: &mut Planner, problem: &Problem, witness: Witness) -> Result<Schedule<Most>> {
    if witness == Witness::Kept {
        ensure_spelled_out(problem)?;
    }
    let setting = setting_for_any_number(planner, &problem.plain(), "the most that fit", witness)?;
    let lattice = setting.map_err(|clash| Error::invalid(clash.describe(problem)))?.lattices.remove(0);
    let pieces = if witness == Witness::Kept { about_most_pieces(&lattice) } else { 0.0 };
    let mut schedule = planner.plan_most(&MostQuery { lattice, witness })?;
    schedule.extra = Cost {
        seconds: 1e-7 * pieces,
        bytes: pieces * (size_of::<(Square, PlacedPiece)>() + size_of::<Cell>()) as f64,
    };
    planner.ensure_within_budget(&schedule).map(|()| schedule)
}

fn about_most_pieces(lattice: &Lattice) -> f64 {
    let bound = cost::approximate(&upper_bound(lattice));
    // No line holds two riders. A line starts where a step would come from off the board, or at a wall.
    let [rows, columns] = lattice.sides().map(cost::approximate);
    let lines = |step: &Offset| {
        let [down, right] = step.each_ref().map(|part| part.to_f64().value().abs());
        down * columns + right * rows + lattice.walls.len() as f64
    };
    lattice.rides.iter().map(lines).fold(bound, f64::min)
}

fn find(planner: &mut Planner, problem: &Problem, witness: Witness) -> Result<Found<Most>> {
    let schedule = plan(planner, problem, witness)?;
    let (mut results, provenance) = planner.run(schedule)?;
    Ok(Found::new(results.remove(0), problem, provenance))
}

pub(crate) fn max(planner: &mut Planner, problem: &Problem) -> Result<Found<Natural>> {
    Ok(find(planner, problem, Witness::Dropped)?.map(|most| Natural(most.pieces + problem.placed().len())))
}

pub(crate) fn maximum(planner: &mut Planner, problem: &Problem) -> Result<Found<Position>> {
    Ok(find(planner, problem, Witness::Kept)?.map(|most| with_placed(most.placement, problem)))
}

/// The position with the problem's piece on these squares, beside the placed ones.
pub(super) fn with_placed(mut cells: Vec<Cell>, problem: &Problem) -> Position {
    cells.extend(problem.placed().iter().map(|(square, _)| grid::cell(&square.point())));
    cells.sort_unstable();
    let piece_on = |cell: Cell| {
        let square = grid::square(cell);
        let piece = problem.piece_on(&square, problem.get_piece().clone());
        (square, piece)
    };
    Position { board: problem.board.clone(), pieces: cells.into_iter().map(piece_on).collect() }
}
