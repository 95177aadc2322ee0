//! Smaller questions to offer with a refusal. Each has been planned, and found to be within the budget.

use dashu_int::UBig;

use super::{count, distribution, heatmap, most, optimum};
use crate::{
    base::error::{Error, Remedy, Result},
    planner::{Planner, trial::Workload},
    problem::{Problem, number::Number, rule::Goal},
    sweep::values::best::Witness,
};

/// The modulus that a remedy names.
const MODULUS: u64 = 1_000_000_007;

/// What is asked about a problem.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Asked {
    Count,
    Distribution,
    Optimum(Goal, Witness),
    Heatmap,
}

impl Asked {
    /// Refuses the question if answering it would, without the work.
    pub fn dry_run(self, planner: &mut Planner, problem: &Problem) -> Result<Workload> {
        match self {
            Self::Count if count::prepare(planner, problem, None)?.is_trivial() => Ok(Workload::Trivial),
            Self::Count => Ok(Workload::Real),
            Self::Distribution => distribution::plan(planner, problem).map(|_| Workload::Real),
            Self::Optimum(goal, witness) => match optimum::prepare(planner, problem, goal, witness)? {
                optimum::Prepared::MostThatFit(plain) => most::plan(planner, &plain, witness).map(|_| Workload::Real),
                optimum::Prepared::Planned(_) => Ok(Workload::Real),
                optimum::Prepared::Impossible(_) => Ok(Workload::Trivial),
            },
            Self::Heatmap if heatmap::prepare(planner, problem)?.is_trivial() => Ok(Workload::Trivial),
            Self::Heatmap => Ok(Workload::Real),
        }
    }

    /// Adds the smaller questions that fit to a refusal.
    pub fn suggest(self, planner: &mut Planner, problem: &Problem, error: Error) -> Error {
        let changes =
            Changes { modulus: self == Self::Count, pieces: matches!(self, Self::Count | Self::Heatmap), board: true };
        suggest(planner, problem, error, changes, |planner, problem| self.dry_run(planner, problem))
    }
}

/// What a question leaves open to change.
#[derive(Clone, Copy)]
pub(crate) struct Changes {
    pub modulus: bool,
    pub pieces: bool,
    pub board: bool,
}

/// Adds the smaller questions that fit to a refusal. `dry_run` is as [`Asked::dry_run`].
pub(crate) fn suggest(
    planner: &mut Planner,
    problem: &Problem,
    error: Error,
    changes: Changes,
    dry_run: impl Fn(&mut Planner, &Problem) -> Result<Workload>,
) -> Error {
    let follow = |planner: &mut Planner, remedy: Remedy| dry_run(planner, &changed_by(remedy, problem));
    planner.add_remedies(error, follow, |workload| {
        let mut remedies = Vec::new();
        if changes.modulus && problem.modulus().is_none() && workload(Remedy::Modulus).is_some() {
            remedies.push(Remedy::Modulus);
        }
        if changes.pieces && problem.get_army().is_none() {
            remedies.extend(fewer_pieces(problem, &mut *workload));
        }
        if changes.board && problem.fits_any_board() {
            remedies.extend(smaller_board(problem, &mut *workload));
        }
        remedies
    })
}

/// The problem as a remedy has it.
pub(super) fn changed_by(remedy: Remedy, problem: &Problem) -> Problem {
    match remedy {
        Remedy::Modulus => problem.clone().modulo(MODULUS),
        Remedy::Pieces(pieces) => problem.clone().number(pieces),
        Remedy::Board(sides) => problem.on(problem.board.resized(sides.map(UBig::from))),
        Remedy::Budget { .. } | Remedy::NoCheck | Remedy::LastSide(_) | Remedy::Rows(_) => problem.clone(),
    }
}

/// `workload` is `None` for a remedy that is refused.
fn fewer_pieces(problem: &Problem, mut workload: impl FnMut(Remedy) -> Option<Workload>) -> Option<Remedy> {
    let least = problem.placed().len() as u64 + 2;
    let asked = match problem.get_number() {
        Number::Exactly(k) => k.to_u64().unwrap_or(u64::MAX),
        _ => u64::MAX,
    };
    largest_fitting(least, asked, |k| workload(Remedy::Pieces(k)) == Some(Workload::Real)).map(Remedy::Pieces)
}

/// The board with its sides cut down to one length.
fn smaller_board(problem: &Problem, mut workload: impl FnMut(Remedy) -> Option<Workload>) -> Option<Remedy> {
    let sides = [problem.board.rows(), problem.board.columns()].map(|side| side.to_u64().unwrap_or(u64::MAX));
    let cut_to = |length: u64| sides.map(|side| side.min(length));
    let mut workload_at = |length: u64| workload(Remedy::Board(cut_to(length)));
    let length = largest_fitting(2, sides[0].max(sides[1]), |length| workload_at(length).is_some())?;
    (workload_at(length)? == Workload::Real).then(|| Remedy::Board(cut_to(length)))
}

/// A large number from `least` to short of `refused` that fits, found in a few tries: by doubling, then by halving the
/// gap until it is a small part of the number.
pub(super) fn largest_fitting(least: u64, refused: u64, mut fits: impl FnMut(u64) -> bool) -> Option<u64> {
    const CLOSE_ENOUGH: u64 = 16;
    /// From here on, doubling would take too many tries.
    const FAR: u64 = 1 << 12;
    if least >= refused || !fits(least) {
        return None;
    }
    let mut low = least;
    let mut high = refused;
    while high - low > (low / CLOSE_ENOUGH).max(1) {
        let grown = low.saturating_mul(if low < FAR { 2 } else { 32 });
        let next = low.midpoint(high).min(grown).max(low + 1);
        if fits(next) {
            low = next;
        } else {
            high = next;
        }
    }
    Some(low)
}

#[cfg(test)]
mod tests {
    use super::largest_fitting;

    #[test]
    fn the_search_ends_close_below_the_bound() {
        assert_eq!(largest_fitting(2, 100, |side| side <= 21), Some(21));
        assert_eq!(largest_fitting(2, 22, |_| true), Some(21));
        assert_eq!(largest_fitting(2, 100, |_| false), None);
        assert!(
            largest_fitting(2, u64::MAX, |side| side <= 1_000_000)
                .is_some_and(|side| (930_000..=1_000_000).contains(&side))
        );
    }
}
