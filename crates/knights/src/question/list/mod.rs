//! The placements themselves, in order.

pub(super) mod source;

use std::fmt;

use self::source::{ListSource, listed_query};
use super::{
    remedies::CostEstimate,
    resolve::{may_have_placements, rough_query},
    setting::ensure_small_enough_to_draw,
};
use crate::{
    base::error::{Error, ErrorKind, Remedy, Result},
    constraint::search::tree::Effort,
    listing::assembly::Assembly,
    planner::Planner,
    problem::{Problem, position::Position},
    sweep::values::best::Witness,
    work::{budget::ensure_fits, cost::Cost, job::cancelled},
};

/// The placements of a problem, from [`Counter::placements`](crate::Counter::placements).
///
/// They come in the lexicographic order of their pieces, placed ones included: by square in reading order, then by
/// kind. Up to symmetry, the first of each class does. If the search for the next one outlasts the budget, the last
/// item is an error.
pub struct Placements {
    source: ListSource,
    assembly: Assembly,
    max_seconds: f64,
    /// The work since the last placement.
    seconds: f64,
}

/// Estimates only the start of a list, since listing continues for as long as there are placements.
pub(crate) fn estimate(planner: &mut Planner, problem: &Problem) -> CostEstimate {
    ensure_board_fits(planner, problem)?;
    Ok(rough_query(planner, problem, Witness::Kept)?.filter(may_have_placements).map(|_| Cost::default()))
}

fn ensure_board_fits(planner: &Planner, problem: &Problem) -> Result<()> {
    ensure_small_enough_to_draw(problem)?;
    ensure_fits(ListSource::least_cost(problem), planner.budget())
}

impl Placements {
    pub(crate) fn new(planner: &mut Planner, problem: &Problem) -> Result<Self> {
        problem.validate()?;
        ensure_board_fits(planner, problem)?;
        let query = listed_query(planner, problem)?;
        let assembly = Assembly::new(problem, query.as_ref());
        let source = match &query {
            Some(query) => ListSource::new(planner, query, assembly.last_placed())?,
            None => ListSource::Finished,
        };
        Ok(Self { source, assembly, max_seconds: planner.budget().seconds, seconds: 0.0 })
    }

    /// The next placement, as [`Iterator::next`] gives it. During a long search it asks `goes_on` every few
    /// milliseconds. If that says no, the item is an error of the kind `Cancelled`, and a later call carries on.
    pub fn next_while(&mut self, mut goes_on: impl FnMut() -> bool) -> Option<Result<Position>> {
        let next = self.search(&mut goes_on);
        if next.as_ref().is_err_and(|error| error.kind() != ErrorKind::Cancelled) {
            self.source = ListSource::Finished;
        }
        next.transpose()
    }

    fn search(&mut self, goes_on: &mut dyn FnMut() -> bool) -> Result<Option<Position>> {
        /// The cost of finding that a placement is not the first of its class, and how often to ask meanwhile.
        const PASSED_SECONDS: f64 = 2e-6;
        const ASK_SECONDS: f64 = 2e-3;
        let Self { source, assembly, max_seconds, seconds } = self;
        let mut next_question = *seconds + ASK_SECONDS;
        let mut report = |effort: Effort| {
            *seconds += effort.seconds;
            if *seconds > *max_seconds {
                let error = Error::over_budget("the search for the next placement has used up the budget for work");
                return Err(error.with_remedies([Remedy::Budget { more_work: true, bytes: None }]));
            }
            if *seconds < next_question {
                return Ok(());
            }
            next_question = *seconds + ASK_SECONDS;
            if goes_on() { Ok(()) } else { Err(cancelled()) }
        };
        while let Some(added) = source.next(&mut report)? {
            if let Some(position) = assembly.position(added) {
                *seconds = 0.0;
                return Ok(Some(position));
            }
            report(Effort { seconds: PASSED_SECONDS, progress: 0.0 })?;
        }
        Ok(None)
    }
}

impl Iterator for Placements {
    type Item = Result<Position, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_while(|| true)
    }
}

impl fmt::Debug for Placements {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Placements").finish_non_exhaustive()
    }
}
