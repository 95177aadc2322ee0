//! The fewest or the most pieces, or the least or the largest sum of their weights.

use std::fmt;

use dashu_int::{IBig, ops::UnsignedAbs};

use super::{
    distribution::setting_for_any_number, found::Found, obstacle::Obstacle, remedies::CostEstimate,
    rules::setup::RuleSetup, setting::ensure_small_enough_to_draw,
};
use crate::{
    base::{error::Result, natural::Natural},
    constraint::rules::Objective,
    geometry::{
        grid::{self, Cell},
        lattice::{Lattice, Offset},
        pattern::upper_bound,
    },
    plan::optimum::{Best, OptimumQuery},
    planner::{Planner, Schedule, provenance::Provenance},
    problem::{
        Problem,
        number::Number,
        position::{PlacedPiece, Position},
        rule::{Goal, Rule},
        square::Square,
    },
    sweep::values::best::Witness,
    work::cost::{self, Cost},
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
    ///
    /// ```
    /// use knights::{Counter, Goal, Problem, Weights};
    ///
    /// let costs = Problem::new("2".parse()?).number(2).weights(Weights::new([[-3, -1], [-4, -2]])?);
    /// let best = Counter::new().optimum(&costs, Goal::Max)?.into_value();
    /// assert_eq!(best.expect("two knights fit").to_i128(), Some(-3));
    /// # Ok::<(), knights::Error>(())
    /// ```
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

pub(crate) fn optimum(
    planner: &mut Planner,
    problem: &Problem,
    goal: Goal,
    witness: Witness,
) -> Result<Found<Option<Optimum>>> {
    let mut found = Found { goal: Some(goal), ..Found::new(None, problem, Provenance::default()) };
    match plan(planner, problem, goal, witness)? {
        Ok(schedule) => {
            let (mut results, provenance) = planner.run(schedule)?;
            let Best { value, placement } = results.remove(0);
            found.provenance = provenance;
            found.value = value.map(|value| Optimum {
                value: value + value_of_placed(problem, goal),
                position: (witness == Witness::Kept).then(|| with_placed(placement, problem)),
            });
        }
        Err(obstacle) => found.obstacle = Some(obstacle),
    }
    Ok(found)
}

pub(crate) fn estimate(planner: &mut Planner, problem: &Problem, goal: Goal, witness: Witness) -> CostEstimate {
    Ok(plan(planner, problem, goal, witness)?.ok().map(|schedule| schedule.cautious_cost()))
}

/// A schedule that is within the budget, or the reason why there is no placement.
type PlannedOptimum = Result<Schedule<Best>, Obstacle>;

fn plan(planner: &mut Planner, problem: &Problem, goal: Goal, witness: Witness) -> Result<PlannedOptimum> {
    if problem.is_only_peaceful() && goal == Goal::Max {
        return plan_most_that_fit(planner, problem, witness);
    }
    let problem = &what_plays_a_part(problem, goal)?;
    let setup = match RuleSetup::new(planner, problem)? {
        Ok(setup) => setup,
        Err(obstacle) => return Ok(Err(obstacle)),
    };
    let objective = Objective { goal, weights: problem.get_weights().cloned() };
    if goal == Goal::Max && objective.weights.is_none() && setup.maximum_is_maximal().is_some() {
        return plan_most_that_fit(planner, &problem.clone().rule(Rule::Peaceful), witness);
    }
    let mut best_number = |goal| setup.best_number(planner, goal, f64::INFINITY, &mut Provenance::default());
    let pieces = match problem.get_number() {
        Number::Exactly(pieces) => Some(&pieces.0 - problem.placed().len()),
        Number::Any => None,
        // If there is no placement these give `None`, which means any number, and that query finds no placement either.
        Number::Min => best_number(Goal::Min)?,
        Number::Max => best_number(Goal::Max)?,
    };
    Ok(Ok(setup.plan_best(planner, objective, pieces, witness)?))
}

fn plan_most_that_fit(planner: &mut Planner, problem: &Problem, witness: Witness) -> Result<PlannedOptimum> {
    if witness == Witness::Kept {
        ensure_small_enough_to_draw(problem)?;
    }
    let lattice = match setting_for_any_number(planner, &problem.plain(), witness)? {
        Ok(mut setting) => setting.lattices.remove(0),
        Err(obstacle) => return Ok(Err(obstacle)),
    };
    let pieces = if witness == Witness::Kept { about_most_pieces(&lattice) } else { 0.0 };
    let mut schedule = planner.plan(&[OptimumQuery::maximum(lattice, witness)])?;
    let piece_bytes = size_of::<(Square, PlacedPiece)>() + size_of::<Cell>();
    schedule.extra = Cost { seconds: 1e-7 * pieces, bytes: pieces * piece_bytes as f64 };
    schedule.ensure_within(planner.budget())?;
    Ok(Ok(schedule))
}

fn about_most_pieces(lattice: &Lattice) -> f64 {
    let bound = cost::approximate(&upper_bound(lattice));
    // No line holds two riders. A line starts where a step would come from off the board, or at a wall.
    let [rows, columns] = lattice.sides().map(cost::approximate);
    let lines = |step: &Offset| {
        let [down, right] = step.each_ref().map(|part| part.to_f64().value().abs());
        down * columns + right * rows + lattice.walls.len() as f64
    };
    lattice.rides.iter().map(lines).fold(bound, f64::min)
}

/// Validates the problem, and removes the options that do not affect its optimum.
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

/// The number of the placed pieces, or the sum of their weights.
fn value_of_placed(problem: &Problem, goal: Goal) -> i128 {
    if problem.get_weights().is_none() {
        return problem.placed().len() as i128;
    }
    let objective = Objective { goal, weights: problem.get_weights().cloned() };
    problem.placed().iter().map(|(square, _)| objective.value_of(grid::cell(&square.point()))).sum()
}

/// The position with the problem's piece on these squares, beside the placed ones.
fn with_placed(mut cells: Vec<Cell>, problem: &Problem) -> Position {
    cells.extend(problem.placed().iter().map(|(square, _)| grid::cell(&square.point())));
    cells.sort_unstable();
    let piece_on = |cell: Cell| {
        let square = grid::square(cell);
        let piece = problem.piece_on(&square, problem.get_piece().clone());
        (square, piece)
    };
    Position { board: problem.board.clone(), pieces: cells.into_iter().map(piece_on).collect() }
}
