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
        position::{Man, Position},
        square::Square,
    },
    sweep::values::best::Trail,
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

pub(super) fn plan(planner: &mut Planner, problem: &Problem, trail: Trail) -> Result<Schedule<Most>> {
    if trail == Trail::Kept {
        ensure_spelled_out(problem)?;
    }
    let setting = setting_for_any_number(planner, &problem.plain(), "the most that fit", trail)?;
    let lattice = setting.map_err(|clash| Error::invalid(clash.describe(problem)))?.lattices.remove(0);
    let men = if trail == Trail::Kept { about_most_pieces(&lattice) } else { 0.0 };
    let mut schedule = planner.plan_most(&MostQuery { lattice, trail })?;
    schedule.extra = Cost { seconds: 1e-7 * men, bytes: men * (size_of::<(Square, Man)>() + size_of::<Cell>()) as f64 };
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

fn find(planner: &mut Planner, problem: &Problem, trail: Trail) -> Result<Found<Most>> {
    let schedule = plan(planner, problem, trail)?;
    let (mut results, working) = planner.run(schedule)?;
    Ok(Found::new(results.remove(0), problem, working))
}

pub(crate) fn max(planner: &mut Planner, problem: &Problem) -> Result<Found<Natural>> {
    Ok(find(planner, problem, Trail::Dropped)?.map(|most| Natural(most.pieces + problem.placed().len())))
}

pub(crate) fn fullest(planner: &mut Planner, problem: &Problem) -> Result<Found<Position>> {
    Ok(find(planner, problem, Trail::Kept)?.map(|most| with_placed(most.placement, problem)))
}

/// The position with the problem's piece on these squares, beside the placed ones.
pub(super) fn with_placed(mut cells: Vec<Cell>, problem: &Problem) -> Position {
    cells.extend(problem.placed().iter().map(|(square, _)| grid::cell(&square.point())));
    cells.sort_unstable();
    let man_on = |cell: Cell| {
        let square = grid::square(cell);
        let man = problem.man_on(&square, problem.get_piece().clone());
        (square, man)
    };
    Position { board: problem.board.clone(), men: cells.into_iter().map(man_on).collect() }
}
