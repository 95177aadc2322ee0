//! Smaller questions to suggest with a refusal, found by bisecting the estimate of the cost.
//!
//! These estimates get little time, so a remedy is likely to work, but is not promised.

use dashu_int::UBig;

use crate::{
    base::error::{Error, ErrorKind, Remedy, Result},
    planner::Planner,
    problem::{Problem, number::Number},
    work::{budget::DEFAULT_BUDGET, cost::Cost},
};

/// The modulus that a remedy names.
pub(super) const MODULUS: u64 = 1_000_000_007;
/// The most work for one step of planning, and for the planning of all the questions that are tried.
const STEP_SECONDS: f64 = 5e-3;
const SEARCH_SECONDS: f64 = 1.0;

/// The estimated cost of a question, or `None` if it obviously has no placement. The estimate itself may be a refusal.
pub(crate) type CostEstimate = Result<Option<Cost>>;

/// What a remedy may change in a question.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Change {
    Modulus,
    Pieces,
    Board,
    /// From counting a puzzle's solutions to listing two.
    ListFirstTwo,
}

/// Adds the smaller questions that would fit to a refusal, and leaves any other error as it is.
pub(crate) fn suggest(
    planner: &mut Planner,
    problem: &Problem,
    error: Error,
    changes: &[Change],
    estimate: &dyn Fn(&mut Planner, &Problem) -> CostEstimate,
) -> Error {
    let may_change_pieces = changes.contains(&Change::Pieces) && problem.get_army().is_none();
    let may_change_board = changes.contains(&Change::Board) && problem.fits_any_board();
    let [rows, columns] = [problem.board.rows(), problem.board.columns()].map(|side| side.to_u64().unwrap_or(u64::MAX));
    let pieces = match problem.get_number() {
        Number::Exactly(k) => k.to_u64(),
        _ => None,
    };
    let cut_to = |length: u64| [rows.min(length), columns.min(length)];
    let on_board = |length: u64| problem.on(problem.board.resized(cut_to(length).map(UBig::from)));

    with_remedies(planner, error, &mut |search| {
        let mut fit = |problem: Problem| search.fit(&mut |planner| estimate(planner, &problem));
        let mut remedies = Vec::new();
        if changes.contains(&Change::ListFirstTwo) && problem.get_regions().is_some() {
            remedies.push(Remedy::FirstTwo);
        }
        if changes.contains(&Change::Modulus)
            && problem.modulus().is_none()
            && fit(problem.clone().modulo(MODULUS))? != Affordability::OverBudget
        {
            remedies.push(Remedy::Modulus);
        }
        if may_change_board && may_change_pieces && rows == columns && pieces == Some(rows) {
            // As for n queens, the pieces follow the side.
            let side = largest(2, rows, &mut |n| Ok(fit(on_board(n).number(n))? != Affordability::OverBudget))?;
            remedies.extend(side.map(Remedy::PiecesAndSide));
        } else if may_change_board
            && let Some(length) =
                largest(2, rows.max(columns), &mut |n| Ok(fit(on_board(n))? != Affordability::OverBudget))?
            && fit(on_board(length))? != Affordability::NoPlacement
        {
            remedies.push(Remedy::Board(cut_to(length)));
        }
        if may_change_pieces {
            let least = problem.placed().len() as u64 + 2;
            let mut fits = |k: u64| Ok(fit(problem.clone().number(k))? == Affordability::WithinBudget);
            remedies.extend(largest(least, pieces.unwrap_or(u64::MAX), &mut fits)?.map(Remedy::Pieces));
        }
        Ok(remedies)
    })
}

/// Adds the remedies that `find` returns to a refusal, and leaves any other error as it is.
pub(super) fn with_remedies(
    planner: &mut Planner,
    error: Error,
    find: &mut dyn FnMut(&mut RemedySearch) -> Result<Vec<Remedy>>,
) -> Error {
    // A method that a test has pinned refuses most questions, and the test needs no remedies.
    if error.kind() != ErrorKind::OverBudget || planner.pinned.is_some() {
        return error;
    }
    let budget = planner.budget();
    // This leaves room for estimates that are too low.
    planner.runner.budget = Cost { seconds: budget.seconds.min(DEFAULT_BUDGET.seconds), bytes: budget.bytes / 2.0 };
    let planning_seconds = std::mem::replace(&mut planner.planning_seconds, STEP_SECONDS);
    let folder = planner.runner.folder.take();

    let remedies = find(&mut RemedySearch { planner, seconds_left: SEARCH_SECONDS });

    planner.runner.budget = budget;
    planner.planning_seconds = planning_seconds;
    planner.runner.folder = folder;
    match remedies {
        Ok(remedies) => error.with_remedies(remedies),
        Err(cancelled) => cancelled,
    }
}

pub(super) struct RemedySearch<'p, 'a> {
    planner: &'p mut Planner<'a>,
    seconds_left: f64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Affordability {
    WithinBudget,
    /// The answer is obviously 0, so the question is no use as a remedy.
    NoPlacement,
    OverBudget,
}

impl RemedySearch<'_, '_> {
    /// How a question's estimate compares with the budget. Once the time for the search is up, nothing fits.
    pub fn fit(&mut self, estimate: &mut dyn FnMut(&mut Planner) -> CostEstimate) -> Result<Affordability> {
        if self.seconds_left < 0.0 {
            return Ok(Affordability::OverBudget);
        }
        self.planner.preparing = Cost::default();
        let estimate = estimate(self.planner);
        self.seconds_left -= std::mem::take(&mut self.planner.preparing).seconds;
        match estimate {
            Ok(None) => Ok(Affordability::NoPlacement),
            Ok(Some(cost)) if cost.fits(self.planner.budget()) => Ok(Affordability::WithinBudget),
            Err(error) if error.kind() == ErrorKind::Cancelled => Err(error),
            Ok(Some(_)) | Err(_) => Ok(Affordability::OverBudget),
        }
    }
}

/// Approximately the largest number in `least..refused` that fits. It is found in a few tries: by doubling, and then by
/// halving the gap until that is a small part of the number.
pub(super) fn largest(least: u64, refused: u64, fits: &mut dyn FnMut(u64) -> Result<bool>) -> Result<Option<u64>> {
    const CLOSE_ENOUGH: u64 = 16;
    /// From here on, doubling would take too many tries.
    const FAR: u64 = 1 << 12;
    if least >= refused || !fits(least)? {
        return Ok(None);
    }
    let mut low = least;
    let mut high = refused;
    while high - low > (low / CLOSE_ENOUGH).max(1) {
        let grown = low.saturating_mul(if low < FAR { 2 } else { 32 });
        let next = low.midpoint(high).min(grown).max(low + 1);
        if fits(next)? {
            low = next;
        } else {
            high = next;
        }
    }
    Ok(Some(low))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_search_ends_close_below_the_bound() {
        let largest = |refused, bound| super::largest(2, refused, &mut |side| Ok(side <= bound)).unwrap();
        assert_eq!(largest(100, 21), Some(21));
        assert_eq!(largest(22, 100), Some(21));
        assert_eq!(largest(100, 1), None);
        assert!(largest(u64::MAX, 1_000_000).is_some_and(|side| (930_000..=1_000_000).contains(&side)));
    }
}
