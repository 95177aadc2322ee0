//! The number of pieces in a maximum placement, where another question needs it first.

use std::sync::Arc;

use dashu_int::UBig;

use crate::{
    base::error::Result,
    geometry::lattice::Lattice,
    plan::query::MostQuery,
    planner::{Planner, provenance::Provenance},
    sweep::values::best::Witness,
};

/// The most pieces that fit, and how that was found. `None` if it would take more than so many seconds, or if it is only
/// for a remedy's sake and a guess will do.
pub(super) fn most_pieces(
    planner: &mut Planner,
    lattice: &Arc<Lattice>,
    seconds: f64,
) -> Result<Option<(UBig, Provenance)>> {
    let schedule = planner.plan_most(&MostQuery { lattice: lattice.clone(), witness: Witness::Dropped })?;
    planner.ensure_within_budget(&schedule)?;
    if schedule.cost().seconds > seconds || planner.purpose.prefers_a_guess(schedule.cost().seconds) {
        return Ok(None);
    }
    let (mut results, provenance) = planner.run(schedule)?;
    Ok(Some((results.remove(0).pieces, provenance)))
}
