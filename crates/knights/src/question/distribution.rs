//! The count for every number of pieces.

use dashu_int::UBig;

use super::{
    answer::labelling_cost,
    classes::{Classes, Counted},
    count::output_cost,
    found::Found,
    obstacle::Obstacle,
    remedies::CostEstimate,
    rules::setup::{RuleSetup, reject_weights},
    setting::Setting,
};
use crate::{
    algebra::arithmetic::reduce,
    base::{
        error::{Error, Result},
        natural::Natural,
    },
    geometry::pattern::upper_bound,
    plan::query::{Query, Wanted},
    planner::{Planner, provenance::Provenance},
    problem::{Problem, number::Number},
    sweep::values::best::Witness,
    work::cost::{self, Cost},
};

/// The setting of a question in which the problem's own number plays no part.
pub(super) fn setting_for_any_number(
    planner: &mut Planner,
    problem: &Problem,
    witness: Witness,
) -> Result<Result<Setting, Obstacle>> {
    if problem.get_army().is_some_and(|army| army.kinds().len() > 1) {
        return Err(Error::invalid(
            "an army fixes the number of pieces, but here that number varies; give one kind of piece",
        ));
    }
    let problem = problem.clone().number(Number::Max);
    problem.validate()?;
    Setting::for_witness(planner, &problem, witness)
}

/// The query for every number of pieces that a placement may add.
fn query(planner: &mut Planner, problem: &Problem) -> Result<Result<Query, Obstacle>> {
    if problem.is_only_peaceful() {
        let setting = setting_for_any_number(planner, problem, Witness::Dropped)?;
        return Ok(setting.map(|setting| setting.query_for(Wanted::EachUpTo(upper_bound(&setting.lattices[0])))));
    }
    problem.validate_apart_from_number()?;
    reject_weights(problem)?;
    let setup = RuleSetup::new(planner, &problem.clone().number(Number::Max))?;
    Ok(setup.map(|setup| setup.query(Wanted::EachUpTo(setup.upper_bound()))))
}

/// It plans exact counts even under a modulus, since a residue of 0 would hide where the distribution ends.
pub(super) fn plan(planner: &mut Planner, problem: &Problem) -> Result<Result<Classes, Obstacle>> {
    let query = match query(planner, problem)? {
        Ok(query) => query,
        Err(obstacle) => return Ok(Err(obstacle)),
    };
    let most = query.pieces().cloned().unwrap_or_default();
    let lines = cost::approximate(&most);
    let last_labelling = labelling_cost(problem, Some(&[most + problem.placed().len()]));
    let labelling = Cost { seconds: last_labelling.seconds * lines / 2.0, bytes: last_labelling.bytes * lines / 16.0 };
    let mut classes = Classes::plan(planner, problem, query.clone())?;
    classes.schedule.extra = output_cost(&query).beside(labelling);
    classes.schedule.ensure_within(planner.budget())?;
    Ok(Ok(classes))
}

pub(crate) fn estimate(planner: &mut Planner, problem: &Problem) -> CostEstimate {
    Ok(plan(planner, problem)?.ok().map(|classes| classes.schedule.cautious_cost()))
}

pub(crate) fn distribution(planner: &mut Planner, problem: &Problem) -> Result<Found<Vec<Natural>>> {
    let mut found = Found::new(vec![0.into()], problem, Provenance::default());
    match plan(planner, problem)? {
        Ok(classes) => {
            let Counted { counts, provenance, .. } = classes.run(planner, None)?;
            found.provenance = provenance;
            if let Some(last) = counts.iter().rposition(|count| !count.is_zero()) {
                let too_few = std::iter::repeat_n(UBig::ZERO, problem.placed().len());
                found.value = labelled_and_reduced(too_few.chain(counts.into_iter().take(last + 1)), problem);
            }
        }
        Err(obstacle) => found.obstacle = Some(obstacle),
    }
    Ok(found)
}

/// The problem's answers, from the placements of 0, 1, 2, … identical pieces.
fn labelled_and_reduced(counts: impl Iterator<Item = UBig>, problem: &Problem) -> Vec<Natural> {
    let modulus = problem.modulus().map(|modulus| &modulus.0);
    let mut labellings = UBig::ONE;
    let mut answers = Vec::new();
    for (pieces, count) in counts.enumerate() {
        if problem.is_labelled() {
            labellings = reduce(labellings * pieces.max(1), modulus);
        }
        answers.push(Natural(reduce(count * &labellings, modulus)));
    }
    answers
}
