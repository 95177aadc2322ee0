//! How many placements there are.
//!
//! The problem is [resolved](super::resolve) to a query. The planner takes the cheapest of the [methods for
//! counts](crate::planner::methods::for_counts), which for two pieces is the formula in
//! [`pairs`](crate::method::pairs). Counting up to symmetry adds [further queries](super::classes), and labels multiply
//! the result.

use dashu_int::UBig;

use super::{
    answer::{Answer, labelling_cost, labellings},
    classes::{Classes, Counted},
    long_rides,
    maximum::most_pieces_if_quick,
    remedies::CostEstimate,
    resolve::{Resolved, resolve, rough_query},
};
use crate::{
    algebra::arithmetic::reduce,
    base::{
        error::{ErrorKind, Result},
        natural::Natural,
    },
    geometry::pattern::upper_bound,
    plan::query::{Query, TableEnd, Wanted},
    planner::Planner,
    problem::Problem,
    sweep::{estimate::effort::BITS_PER_SQUARE, values::best::Witness},
    work::{
        cost::{self, Cost},
        job::Job,
    },
};

pub(crate) fn count(planner: &mut Planner, problem: &Problem, table_end: Option<TableEnd>) -> Result<Answer> {
    let PlannedCount { mut answer, classes } = plan(planner, problem, table_end)?;
    let Some(classes) = classes else { return Ok(answer) };

    let modulus = problem.modulus().map(|modulus| &modulus.0);
    let Counted { mut counts, all_placements, fixed, provenance } = classes.run(planner, modulus)?;
    let mut count = counts.pop().unwrap_or_default();
    if problem.is_labelled() && !count.is_zero() {
        let numbers = answer.breakdown.numbers.as_deref();
        let label = |job: Job| Ok(reduce(count * labellings(problem, numbers, job)?, modulus));
        count = planner.run_step(labelling_cost(problem, numbers), label)?;
    }
    answer.value = Natural(count);
    answer.provenance.prepend(provenance);
    answer.breakdown.identical = Some(all_placements);
    answer.breakdown.fixed = fixed;
    Ok(answer)
}

/// A count that is planned, and within the budget.
pub(crate) struct PlannedCount {
    /// What is known so far, with the count 0.
    answer: Answer,
    /// `None` if the count is already known to be 0.
    classes: Option<Classes>,
}

impl PlannedCount {
    /// The work that is left.
    pub fn cost(&self) -> Cost {
        self.classes.as_ref().map_or(Cost::default(), |classes| classes.schedule.cost())
    }
}

/// Does all that comes before the count itself: sets up the placed pieces, finds the most or the fewest pieces where
/// they are needed, and plans the rest.
pub(crate) fn plan(planner: &mut Planner, problem: &Problem, table_end: Option<TableEnd>) -> Result<PlannedCount> {
    problem.validate()?;
    let difference = long_rides::as_a_difference(problem);
    let resolved =
        if difference.is_some() { Resolved::default() } else { resolve(planner, problem, Witness::Dropped)? };
    let (mut answer, query) = start_answer(problem, resolved);
    let classes = match (difference, query) {
        (Some(queries), _) => Some(Classes::plan_difference(planner, problem, queries)?),
        (None, Some(mut query)) => {
            query.table_end = table_end;
            plan_with_shortcut(planner, &mut answer, query)?
        }
        (None, None) => None,
    };
    if let Some(classes) = &classes {
        classes.schedule.ensure_within(planner.budget())?;
    }
    Ok(PlannedCount { answer, classes })
}

pub(crate) fn estimate(planner: &mut Planner, problem: &Problem) -> CostEstimate {
    let Some(query) = rough_query(planner, problem, Witness::Dropped)? else { return Ok(None) };
    let classes = plan_classes(planner, &start_answer(problem, Resolved::default()).0, query)?;
    Ok((!classes.has_too_many_pieces()).then(|| classes.schedule.cautious_cost()))
}

fn start_answer(problem: &Problem, mut resolved: Resolved) -> (Answer, Option<Query>) {
    let best_number = resolved.best_number.take();
    let (mut answer, query): (Answer, _) = resolved.into_found(0.into(), problem);
    answer.breakdown.most = best_number.clone().filter(|_| problem.is_only_peaceful());
    answer.breakdown.numbers = match best_number {
        Some(pieces) => Some(vec![pieces]),
        None => problem.numbers().map(|numbers| numbers.into_iter().map(|number| number.0).collect()),
    };
    (answer, query)
}

fn plan_classes(planner: &mut Planner, answer: &Answer, mut query: Query) -> Result<Classes> {
    let problem = &answer.problem;
    query.modulus = problem.modulus().map(|modulus| modulus.0.clone());
    let finishing = labelling_cost(problem, answer.breakdown.numbers.as_deref()) + output_cost(&query);
    let mut classes = Classes::plan(planner, problem, query)?;
    if !classes.has_too_many_pieces() {
        classes.schedule.extra = finishing;
    }
    Ok(classes)
}

/// Plans a count. If it is costly and the board is crowded, this first finds the most pieces that fit, because maximum
/// placements are much quicker to count. Returns `None` if more pieces are requested than fit.
fn plan_with_shortcut(planner: &mut Planner, answer: &mut Answer, mut query: Query) -> Result<Option<Classes>> {
    let planned = plan_classes(planner, answer, query.clone());
    let (Some(lattice), Wanted::Exactly(k)) = (query.one_kind(), &query.wanted) else { return planned.map(Some) };
    // Each piece rules out at most its degree plus one squares, so there is always room if k·(degree + 1) is less than
    // the free squares.
    let is_crowded = cost::approximate(k) * (lattice.degree() + 1.0) >= cost::approximate(&lattice.free_squares());
    if is_crowded
        && answer.problem.is_only_peaceful()
        && let Some(seconds) = shortcut_seconds(planner, &planned)
        && let Some((most, provenance)) = most_pieces_if_quick(planner, lattice, seconds)?
    {
        answer.breakdown.most = Some(&most + answer.problem.placed().len());
        answer.provenance = provenance;
        if *k > most {
            return Ok(None);
        }
        if *k == most {
            query.wanted = Wanted::Maximum(most);
            return plan_classes(planner, answer, query).map(Some);
        }
    }
    planned.map(Some)
}

/// How long it is worth looking for a shortcut to a planned count, if at all.
fn shortcut_seconds(planner: &Planner, planned: &Result<Classes>) -> Option<f64> {
    const QUICK_SECONDS: f64 = 0.05;
    const SHARE_OF_THE_COUNT: f64 = 0.2;
    const INSTEAD_OF_A_REFUSAL: f64 = 2.0;
    let mut budget = planner.budget();
    // All runs on a checkpoint folder must arrive at the same query, whatever memory they have.
    if planner.runner.folder.is_some() {
        budget.bytes = f64::INFINITY;
    }
    match planned {
        Ok(classes) if classes.schedule.ensure_within(budget).is_ok() => {
            let seconds = classes.schedule.cost().seconds;
            (seconds > QUICK_SECONDS).then_some(SHARE_OF_THE_COUNT * seconds)
        }
        Err(error) if error.kind() != ErrorKind::OverBudget => None,
        _ => Some(INSTEAD_OF_A_REFUSAL),
    }
}

/// The cost of holding the answer in memory and printing it in decimal.
pub(super) fn output_cost(query: &Query) -> Cost {
    let bits = query.bits(answer_bits(query));
    // The counts of a distribution have half of the largest one's digits, on average.
    let numbers = match &query.wanted {
        Wanted::EachUpTo(k) => cost::approximate(k) / 2.0,
        _ => 1.0,
    };
    let each = Cost::number(bits);
    Cost { seconds: each.seconds * numbers, bytes: each.bytes + numbers * bits / 4.0 }
}

/// About the bits of the largest count in the answer, without a modulus.
fn answer_bits(query: &Query) -> f64 {
    let board = query.board();
    let squares = board.free_squares();
    let choices = |pieces: &UBig| cost::binomial_bits(&squares, cost::approximate(pieces));
    match &query.wanted {
        Wanted::EachUpTo(k) => choices(k),
        // There may be very few, and the method's own estimate covers the rest.
        Wanted::Maximum(_) | Wanted::Minimum(_) => 1.0,
        Wanted::Exactly(k) if *k > squares => 1.0,
        Wanted::Exactly(k) => choices(k.min(&(&squares - k))),
        Wanted::Army(numbers) => numbers.iter().map(|&k| choices(&k.into())).sum(),
        Wanted::Any if board.rides.is_empty() => cost::approximate(&squares) * BITS_PER_SQUARE,
        Wanted::Any => choices(&upper_bound(board)),
    }
}
