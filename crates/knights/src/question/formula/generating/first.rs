//! The first terms of a sequence, which no formula or sweep covers, and the function from those and the later ones.

use dashu_int::UBig;

use crate::{
    algebra::{
        formula::Shape,
        generating::{GeneratingFunction, Recurrent},
    },
    base::error::Result,
    plan::query::Counts,
    planner::{Planner, Schedule, provenance::Provenance},
    problem::Problem,
    question::{count::count, formula::cases::on_board},
    work::parts::independent,
};

/// A generating function that is planned, and within the budget.
pub(super) struct PlannedStrip {
    /// The counts from the length `first` on. Its extra cost is that of the function.
    pub schedule: Schedule<Counts>,
    pub first: usize,
    pub proven: Recurrent,
}

impl PlannedStrip {
    pub fn run(
        self,
        planner: &mut Planner,
        problem: &Problem,
        shape: &Shape,
    ) -> Result<(GeneratingFunction, Provenance)> {
        let Self { schedule, first, proven } = self;
        let finish = schedule.extra;
        let (counts, mut provenance) = planner.run(schedule)?;
        let mut terms = first_counts(planner, problem, shape, first, &mut provenance)?;
        terms.extend(counts.into_iter().flatten());
        Ok((planner.run_step(finish, |job| GeneratingFunction::new(&terms, proven, job))?, provenance))
    }
}

/// The counts for the sides in `0..end`, each by whichever method suits it.
pub(super) fn first_counts(
    planner: &mut Planner,
    problem: &Problem,
    shape: &Shape,
    end: usize,
    provenance: &mut Provenance,
) -> Result<Vec<UBig>> {
    // The empty board has one placement, of no pieces.
    let is_empty_wanted = problem.numbers().into_iter().flatten().all(|number| number.equals(0));
    let count_on = |side: usize| {
        let answer = count(planner, &on_board(problem, shape, &[side.into()]), None)?;
        provenance.append(answer.provenance);
        Ok(answer.value.0)
    };
    independent([Ok(UBig::from(is_empty_wanted))].into_iter().chain((1..end).map(count_on)))
}
