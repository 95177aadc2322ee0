//! From a problem to the query for its placements: the placed pieces are set up, and "as many as fit" or "as few as
//! possible" becomes a number.

use dashu_int::UBig;

use super::{
    found::Found,
    maximum::most_pieces,
    obstacle::Obstacle,
    rules::setup::{RuleSetup, reject_weights},
    setting::Setting,
};
use crate::{
    base::error::Result,
    geometry::pattern::upper_bound,
    plan::query::{Query, Wanted},
    planner::{Planner, provenance::Provenance},
    problem::{Problem, number::Number, rule::Goal},
    sweep::values::best::Witness,
};

/// For an estimate, the most or the fewest pieces are guessed if finding them takes longer than this.
const QUICK_SECONDS: f64 = 5e-3;

#[derive(Default)]
pub(super) struct Resolved {
    /// The query for the pieces to add to the placed ones; `None` if there is no placement.
    pub query: Option<Query>,
    pub obstacle: Option<Obstacle>,
    /// What "as many as fit" or "as few as possible" came to, placed pieces included, and how that was found.
    pub best_number: Option<UBig>,
    pub provenance: Provenance,
}

impl Resolved {
    /// A result that starts with this record, and the query for the rest.
    pub fn into_found<T>(self, value: T, problem: &Problem) -> (Found<T>, Option<Query>) {
        (Found { obstacle: self.obstacle, ..Found::new(value, problem, self.provenance) }, self.query)
    }
}

/// Resolves a valid problem. With `Witness::Dropped`, the query may use a smaller board that has the same count.
pub(super) fn resolve(planner: &mut Planner, problem: &Problem, witness: Witness) -> Result<Resolved> {
    resolve_within(planner, problem, witness, f64::INFINITY)
}

/// A query that is good enough to estimate the cost by, or `None` if there is no placement. It takes little work.
pub(super) fn rough_query(planner: &mut Planner, problem: &Problem, witness: Witness) -> Result<Option<Query>> {
    problem.validate()?;
    Ok(resolve_within(planner, problem, witness, QUICK_SECONDS)?.query)
}

/// The most or the fewest pieces are guessed if finding them would take more than this many seconds.
fn resolve_within(planner: &mut Planner, problem: &Problem, witness: Witness, seconds: f64) -> Result<Resolved> {
    let mut resolved = if problem.is_only_peaceful() {
        peaceful(planner, problem, witness, seconds)?
    } else {
        under_rules(planner, problem, seconds)?
    };
    resolved.best_number = resolved.best_number.map(|added| added + problem.placed().len());
    Ok(resolved)
}

fn peaceful(planner: &mut Planner, problem: &Problem, witness: Witness, seconds: f64) -> Result<Resolved> {
    let setting = match Setting::for_witness(planner, problem, witness)? {
        Ok(setting) => setting,
        Err(obstacle) => return Ok(Resolved { obstacle: Some(obstacle), ..Resolved::default() }),
    };
    if *problem.get_number() != Number::Max {
        return Ok(Resolved { query: Some(setting.query()), ..Resolved::default() });
    }
    let lattice = &setting.lattices[0];
    let guess = || (upper_bound(lattice), Provenance::default());
    let (most, provenance) = most_pieces(planner, lattice, seconds)?.unwrap_or_else(guess);
    let query = setting.query_for(Wanted::Maximum(most.clone()));
    Ok(Resolved { query: Some(query), obstacle: None, best_number: Some(most), provenance })
}

fn under_rules(planner: &mut Planner, problem: &Problem, seconds: f64) -> Result<Resolved> {
    reject_weights(problem)?;
    let mut resolved = Resolved::default();
    let setup = match RuleSetup::new(planner, problem)? {
        Ok(setup) => setup,
        Err(obstacle) => return Ok(Resolved { obstacle: Some(obstacle), ..resolved }),
    };
    let wanted = match problem.get_number() {
        Number::Any => Some(Wanted::Any),
        Number::Exactly(pieces) => Some(Wanted::Exactly(&pieces.0 - problem.placed().len())),
        Number::Min => {
            resolved.best_number = setup.best_number(planner, Goal::Min, seconds, &mut resolved.provenance)?;
            resolved.best_number.clone().map(Wanted::Minimum)
        }
        Number::Max => {
            resolved.best_number = setup.best_number(planner, Goal::Max, seconds, &mut resolved.provenance)?;
            resolved.best_number.clone().map(Wanted::Maximum)
        }
    };
    resolved.query = wanted.map(|wanted| setup.query(wanted));
    Ok(resolved)
}

/// Whether a query passes a quick bound on the pieces of each kind that fit.
pub(super) fn may_have_placements(query: &Query) -> bool {
    match (query.kinds(), &query.wanted) {
        (Some(kinds), Wanted::Exactly(pieces)) => *pieces <= upper_bound(&kinds[0]),
        (Some(kinds), Wanted::Army(numbers)) => {
            numbers.iter().zip(kinds).all(|(&pieces, kind)| UBig::from(pieces) <= upper_bound(kind))
        }
        _ => true,
    }
}
