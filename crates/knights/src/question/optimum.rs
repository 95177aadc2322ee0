//! The fewest or the most pieces, or the least or the largest sum of their weights.

use std::fmt;

use dashu_int::{IBig, ops::UnsignedAbs};

use super::{
    found::Found,
    most,
    rules::{obstacle::Obstacle, setup::Setup},
};
use crate::{
    base::{error::Result, natural::Natural},
    constraint::rules::Objective,
    geometry::grid,
    plan::best::Best,
    planner::{Planner, Schedule, provenance::Provenance},
    problem::{
        Problem,
        number::Number,
        position::Position,
        rule::{Goal, Rule},
    },
    sweep::values::best::Witness,
};

/// The best that a placement reaches, from [`Counter::optimum`](crate::Counter::optimum). It prints as its
/// value: the number of pieces or, with weights, their sum.
///
/// ```
/// use knights::{Counter, Goal, Problem, Rule};
///
/// let guards = Problem::new("8".parse()?).rule(Rule::Dominating);
/// let fewest = Counter::new().optimum(&guards, Goal::Min)?.into_value();
/// assert_eq!(fewest.expect("the board can be covered").to_string(), "12");
/// # Ok::<(), knights::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Optimum {
    pub(crate) value: IBig,
    pub(crate) position: Option<Position>,
}

impl Optimum {
    /// The value, if it fits. A sum of weights always does.
    pub fn to_i128(&self) -> Option<i128> {
        i128::try_from(&self.value).ok()
    }

    /// The value without its sign.
    pub fn magnitude(&self) -> Natural {
        Natural((&self.value).unsigned_abs())
    }

    /// Whether the value is below 0, as only a sum of weights can be.
    pub fn is_negative(&self) -> bool {
        self.value < IBig::ZERO
    }

    /// A placement that reaches it, if one was [asked for](crate::Counter::optimal_placement).
    pub fn position(&self) -> Option<&Position> {
        self.position.as_ref()
    }
}

impl fmt::Display for Optimum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value.fmt(f)
    }
}

/// An optimum that is planned, and within the budget.
pub(super) enum Prepared {
    /// It is the most pieces that fit in this plain problem.
    MostThatFit(Box<Problem>),
    Planned(Schedule<Option<Best>>),
    Impossible(Obstacle),
}

pub(crate) fn optimum(
    planner: &mut Planner,
    problem: &Problem,
    goal: Goal,
    witness: Witness,
) -> Result<Found<Option<Optimum>>> {
    let mut found = Found::new(None, problem, Provenance::default());
    found.goal = Some(goal);
    match prepare(planner, problem, goal, witness)? {
        Prepared::Impossible(obstacle) => found.obstacle = Some(obstacle),
        Prepared::MostThatFit(plain) => {
            let most = most_that_fit(planner, &plain, witness)?;
            found.value = Some(most.value);
            found.provenance = most.provenance;
        }
        Prepared::Planned(schedule) => {
            let (mut results, provenance) = planner.run(schedule)?;
            found.value = results.remove(0).map(|best| whole_optimum(best, problem, goal, witness));
            found.provenance = provenance;
        }
    }
    Ok(found)
}

pub(super) fn prepare(planner: &mut Planner, problem: &Problem, goal: Goal, witness: Witness) -> Result<Prepared> {
    if problem.is_only_peaceful() && goal == Goal::Max {
        return Ok(Prepared::MostThatFit(problem.clone().into()));
    }
    let problem = &what_plays_a_part(problem, goal)?;
    let setup = match Setup::new(planner, problem)? {
        Ok(setup) => setup,
        Err(obstacle) => return Ok(Prepared::Impossible(obstacle)),
    };
    let objective = Objective { goal, weights: problem.get_weights().cloned() };
    if goal == Goal::Max && objective.weights.is_none() && setup.maximum_is_maximal().is_some() {
        return Ok(Prepared::MostThatFit(problem.clone().rule(Rule::Peaceful).into()));
    }
    let pieces = match problem.get_number() {
        Number::Exactly(pieces) => Some(&pieces.0 - problem.placed().len()),
        Number::Any => None,
        // Where there is no placement to have a number, any number will find that too.
        Number::Min => setup.best_number(planner, Goal::Min, &mut Provenance::default())?,
        Number::Max => setup.best_number(planner, Goal::Max, &mut Provenance::default())?,
    };
    Ok(Prepared::Planned(setup.plan_best(planner, objective, pieces, witness)?))
}

/// The problem without what makes no difference to its optimum, if it is valid.
fn what_plays_a_part(problem: &Problem, goal: Goal) -> Result<Problem> {
    if problem.get_weights().is_some() {
        problem.clone().labelled(false).validate()?;
        return Ok(problem.plain());
    }
    if goal == Goal::Min {
        problem.require_covering_rule()?;
    }
    problem.plain().validate_apart_from_number()?;
    Ok(problem.plain().number(Number::Any))
}

fn most_that_fit(planner: &mut Planner, problem: &Problem, witness: Witness) -> Result<Found<Optimum>> {
    Ok(match witness {
        Witness::Dropped => most::max(planner, problem)?.map(|most| Optimum { value: most.0.into(), position: None }),
        Witness::Kept => most::maximum(planner, problem)?
            .map(|position| Optimum { value: position.pieces().len().into(), position: Some(position) }),
    })
}

/// The optimum with the placed pieces, from the best pieces to add.
fn whole_optimum(best: Best, problem: &Problem, goal: Goal, witness: Witness) -> Optimum {
    let objective = Objective { goal, weights: problem.get_weights().cloned() };
    let placed_value: i128 =
        problem.placed().iter().map(|(square, _)| objective.value_of(grid::cell(&square.point()))).sum();
    let position = match witness {
        Witness::Kept => Some(most::with_placed(best.placement, problem)),
        Witness::Dropped => None,
    };
    Optimum { value: (best.value + placed_value).into(), position }
}
