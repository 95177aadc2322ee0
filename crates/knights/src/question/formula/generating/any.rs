//! Any number of leapers on a strip, from one sweep through all [`Lengths`] that it takes to fix the recurrence.

use std::sync::Arc;

use dashu_int::UBig;

use super::first::PlannedStrip;
use crate::{
    algebra::{formula::Shape, generating::Recurrent},
    base::error::{Error, Result},
    geometry::lattice::Lattice,
    method::strip::lengths::Lengths,
    plan::query::{Query, Wanted},
    planner::Planner,
    problem::Problem,
    question::formula::cases::on_board,
    work::{
        budget::{out_of_reach, refusal},
        cost::Cost,
    },
};

/// Up to about this many states are listed in a moment, so that the estimate of the work can rest on their number.
const FEW_STATES: f64 = 3e4;

/// About what finding one state takes.
const STATE_SECONDS: f64 = 1e-6;

/// Plans the function, and refuses it if that is over the budget.
pub(super) fn dry_run(planner: &mut Planner, problem: &Problem, shape: &Shape) -> Result<PlannedStrip> {
    if !problem.get_piece().is_leaper() || problem.get_up_to().is_some() {
        return Err(Error::invalid(
            "for any number of pieces, a generating function is derived only for leapers, and not up to symmetry; \
             give an exact number of pieces",
        ));
    }
    let lattice =
        |length: usize| Lattice::new(&on_board(problem, shape, &[UBig::from(length)]).board, problem.get_piece());
    let lengths = Lengths::new(&lattice(1).transposed())
        .ok_or_else(|| out_of_reach("for any number of pieces, there are too many rows or the leaps are too long"))?;
    let finish = |proven: Recurrent| proven.cost(lengths.bits(proven.terms()));

    let estimate = lengths.estimated_states(&mut planner.cache);
    let hopeful = finish(lengths.recurrent(estimate));
    if estimate > FEW_STATES && !hopeful.fits(planner.budget()) {
        return Err(refusal(hopeful, planner.budget()));
    }
    let states = planner.run_step(Cost::work(estimate * STATE_SECONDS), |job| lengths.states(job))?;
    let proven = lengths.recurrent(states as f64);
    let first = lengths.first;
    let extra = finish(proven);
    // The recurrence ties the last count to all the others, so a second method need only find that one.
    let last = Query::new(vec![Arc::new(lattice(proven.terms() as usize - 1))], Wanted::Any);
    let sweep = lengths.plan(proven.terms(), &mut planner.cache).checkpointed("every length", &last);
    let mut schedule = planner.schedule_own(sweep, &last)?;
    schedule.extra = extra;
    schedule.ensure_within(planner.budget())?;
    Ok(PlannedStrip { schedule, first, proven })
}
