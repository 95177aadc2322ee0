//! The number of pieces in a maximum placement, where another question needs it first.

use std::sync::Arc;

use dashu_int::{UBig, ops::UnsignedAbs};

use crate::{
    base::error::{ErrorKind, Result},
    geometry::lattice::Lattice,
    plan::optimum::OptimumQuery,
    planner::{Planner, provenance::Provenance},
    sweep::values::best::Witness,
};

/// The most pieces that fit, and how that was found. Returns `None` if it would take more than this many seconds.
pub(super) fn most_pieces(
    planner: &mut Planner,
    lattice: &Arc<Lattice>,
    seconds: f64,
) -> Result<Option<(UBig, Provenance)>> {
    let schedule = planner.plan(&[OptimumQuery::maximum(lattice.clone(), Witness::Dropped)])?;
    schedule.ensure_within(planner.budget())?;
    if schedule.cautious_cost().seconds > seconds {
        return Ok(None);
    }
    let (mut results, provenance) = planner.run(schedule)?;
    Ok(results.remove(0).value.map(|pieces| (pieces.unsigned_abs(), provenance)))
}

/// [`most_pieces`] where the number would only save work, so that a refusal is `None` too.
pub(super) fn most_pieces_if_quick(
    planner: &mut Planner,
    lattice: &Arc<Lattice>,
    seconds: f64,
) -> Result<Option<(UBig, Provenance)>> {
    match most_pieces(planner, lattice, seconds) {
        Err(error) if error.kind() == ErrorKind::OverBudget => Ok(None),
        found => found,
    }
}
