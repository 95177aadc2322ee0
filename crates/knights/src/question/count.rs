//! How many placements there are.

use std::cmp::Ordering;

use dashu_int::UBig;

use super::{
    answer::{Answer, Breakdown, labelling_cost, labellings},
    classes::{Classes, Counted},
    found::Found,
    long_rides,
    maximum::most_pieces,
    rules::{obstacle::Obstacle, setup::resolve},
    setting::Setting,
};
use crate::{
    algebra::arithmetic::reduce,
    base::{
        error::{ErrorKind, Result},
        natural::Natural,
    },
    geometry::pattern::upper_bound,
    plan::query::{Query, TableEnd, Wanted},
    planner::{Planner, provenance::Provenance},
    problem::{Problem, number::Number},
    sweep::estimate::effort::BITS_PER_SQUARE,
    work::{
        budget::refusal_of_both,
        cost::{self, Cost},
        job::Job,
    },
};

/// A count of less work than this does not ask first whether its pieces are the most that fit, or more.
const QUICK_SECONDS: f64 = 0.05;
/// Otherwise it asks if that takes at most this part of its work, and no longer than this where it would be refused.
const MOST_SHARE: f64 = 0.2;
const MOST_SECONDS: f64 = 2.0;

pub(crate) fn count(planner: &mut Planner, problem: &Problem, table_end: Option<TableEnd>) -> Result<Answer> {
    let Prepared { groundwork, classes } = prepare(planner, problem, table_end)?;
    match classes {
        Some(classes) => groundwork.finish(planner, classes),
        None => Ok(groundwork.zero()),
    }
}

/// A count that is planned, and within the budget.
pub(super) struct Prepared {
    groundwork: Groundwork,
    /// `None` if the groundwork has shown that the count is 0.
    classes: Option<Classes>,
}

impl Prepared {
    /// The work that is left.
    pub fn cost(&self) -> Cost {
        self.classes.as_ref().map_or(Cost::default(), |classes| classes.schedule.cost())
    }

    /// Whether the answer is plainly 0.
    pub fn is_trivial(&self) -> bool {
        self.classes.as_ref().is_none_or(Classes::has_too_many_pieces)
    }
}

/// Does all that comes before the count itself: it sets up the placed pieces, finds the most pieces that fit where that
/// is asked for or pays, and plans the rest.
pub(super) fn prepare(planner: &mut Planner, problem: &Problem, table_end: Option<TableEnd>) -> Result<Prepared> {
    problem.validate()?;
    if !problem.is_only_peaceful() {
        return prepare_under_rules(planner, problem);
    }
    let mut groundwork = Groundwork::new(problem);
    if let Some(queries) = long_rides::as_a_difference(problem) {
        let classes = Classes::plan_difference(planner, problem, queries)?;
        planner.ensure_within_budget(&classes.schedule)?;
        return Ok(Prepared { groundwork, classes: Some(classes) });
    }
    let setting = match Setting::for_counting(planner, problem)? {
        Ok(setting) => setting,
        Err(clash) => {
            groundwork.found.obstacle = Some(Obstacle::Clash(clash));
            return Ok(Prepared { groundwork, classes: None });
        }
    };
    let mut query = setting.query();
    query.modulus = problem.modulus().map(|modulus| modulus.0.clone());
    query.table_end = table_end;
    if *problem.get_number() == Number::Max {
        query.wanted = Wanted::Maximum(groundwork.as_many_as_fit(planner, &setting, &query)?);
    }

    let mut planned = groundwork.plan(planner, &query);
    if let Wanted::Exactly(k) = &query.wanted
        && let Some(most) = groundwork.find_most_if_it_pays(planner, &setting, k, &planned)?
    {
        match k.cmp(&most) {
            Ordering::Less => {}
            Ordering::Equal => {
                query.wanted = Wanted::Maximum(most);
                planned = groundwork.plan(planner, &query);
            }
            Ordering::Greater => return Ok(Prepared { groundwork, classes: None }),
        }
    }
    let classes = planned?;
    planner.ensure_within_budget(&classes.schedule)?;
    Ok(Prepared { groundwork, classes: Some(classes) })
}

fn prepare_under_rules(planner: &mut Planner, problem: &Problem) -> Result<Prepared> {
    let resolved = resolve(planner, problem)?;
    let mut groundwork = Groundwork::new(problem);
    groundwork.found.obstacle = resolved.obstacle;
    groundwork.found.provenance = resolved.provenance;
    if let Some(pieces) = resolved.best_number {
        groundwork.numbers = Some(vec![pieces]);
    }
    let Some(mut query) = resolved.query else { return Ok(Prepared { groundwork, classes: None }) };
    query.modulus = problem.modulus().map(|modulus| modulus.0.clone());
    let classes = groundwork.plan(planner, &query)?;
    planner.ensure_within_budget(&classes.schedule)?;
    Ok(Prepared { groundwork, classes: Some(classes) })
}

/// What is known of a count before its methods run.
struct Groundwork {
    /// The record so far, with the count 0.
    found: Found<Natural>,
    /// As in [`Breakdown`].
    numbers: Option<Vec<UBig>>,
    most: Option<UBig>,
}

impl Groundwork {
    fn new(problem: &Problem) -> Self {
        let numbers = problem.numbers().map(|numbers| numbers.into_iter().map(|number| number.0).collect());
        Self { found: Found::new(0.into(), problem, Provenance::default()), numbers, most: None }
    }

    fn plan(&self, planner: &mut Planner, query: &Query) -> Result<Classes> {
        let problem = &self.found.problem;
        let mut classes = Classes::plan(planner, problem, query.clone())?;
        if !classes.has_too_many_pieces() {
            classes.schedule.extra = labelling_cost(problem, self.numbers.as_deref()) + writing(query);
        }
        Ok(classes)
    }

    /// The number of further pieces for a count of as many as fit. A remedy may be judged by a bound.
    fn as_many_as_fit(&mut self, planner: &mut Planner, setting: &Setting, query: &Query) -> Result<UBig> {
        let bound = || upper_bound(&setting.lattices[0]);
        let most = match self.find_most(planner, setting, f64::INFINITY) {
            Ok(most) => most.unwrap_or_else(bound),
            // A budget that is only enough to find the number would be refused in turn, for the count.
            Err(error) if error.kind() == ErrorKind::OverBudget && !error.remedies().is_empty() => {
                let mut query = query.clone();
                query.wanted = Wanted::Maximum(bound());
                let counting =
                    self.plan(planner, &query).and_then(|classes| planner.ensure_within_budget(&classes.schedule));
                return Err(match counting {
                    Ok(()) => error,
                    Err(later) => refusal_of_both(error, later),
                });
            }
            Err(error) => return Err(error),
        };
        self.numbers = Some(vec![&most + setting.placed]);
        Ok(most)
    }

    /// The most pieces that fit beside the placed ones, if that takes at most so many seconds.
    fn find_most(&mut self, planner: &mut Planner, setting: &Setting, seconds: f64) -> Result<Option<UBig>> {
        let Some((most, provenance)) = most_pieces(planner, &setting.lattices[0], seconds)? else { return Ok(None) };
        self.most = Some(&most + setting.placed);
        self.found.provenance = provenance;
        Ok(Some(most))
    }

    /// The same, if k pieces may be that many or more, and knowing so could save much of the planned work.
    fn find_most_if_it_pays(
        &mut self,
        planner: &mut Planner,
        setting: &Setting,
        k: &UBig,
        planned: &Result<Classes>,
    ) -> Result<Option<UBig>> {
        let lattice = &setting.lattices[0];
        // Each piece rules out only so many squares, so fewer pieces than this always leave room.
        let ruled_out = cost::approximate(k) * (lattice.degree() + 1.0);
        if ruled_out < cost::approximate(&lattice.free_squares()) {
            return Ok(None);
        }
        let worth = match planned {
            Ok(classes) if is_an_option(planner, classes) => {
                let seconds = classes.schedule.cost().seconds;
                if seconds <= QUICK_SECONDS {
                    return Ok(None);
                }
                MOST_SHARE * seconds
            }
            Err(error) if error.kind() != ErrorKind::OverBudget => return Err(error.clone()),
            _ => MOST_SECONDS,
        };
        match self.find_most(planner, setting, worth) {
            // A shortcut that is over the budget is only not taken.
            Err(error) if error.kind() == ErrorKind::OverBudget => Ok(None),
            found => found,
        }
    }

    fn zero(self) -> Answer {
        Answer::new(self.found, Breakdown { numbers: self.numbers, most: self.most, ..Breakdown::default() })
    }

    /// Runs the methods, and labels the pieces.
    fn finish(self, planner: &mut Planner, classes: Classes) -> Result<Answer> {
        let Self { mut found, numbers, most } = self;
        let problem = &found.problem;
        let modulus = problem.modulus().map(|modulus| &modulus.0);
        let Counted { mut counts, identical, fixed, provenance } = classes.run(planner, modulus)?;
        let mut count = counts.pop().unwrap_or_default();
        if problem.is_labelled() && !count.is_zero() {
            let label = |job: Job| Ok(reduce(count * labellings(problem, numbers.as_deref(), job)?, modulus));
            count = planner.run_step(labelling_cost(problem, numbers.as_deref()), label)?;
        }
        found.provenance.prepend(provenance);
        found.value = Natural(count);
        Ok(Answer::new(found, Breakdown { numbers, most, identical: Some(identical), fixed }))
    }
}

/// Whether the planned count could be run. All runs on a folder must go on to the same query, so there it counts as an
/// option even for a run that has too little memory for it.
fn is_an_option(planner: &Planner, classes: &Classes) -> bool {
    match planner.runner.folder {
        Some(_) => classes.schedule.cost().seconds <= planner.budget().seconds,
        None => planner.ensure_within_budget(&classes.schedule).is_ok(),
    }
}

/// Holding the answer, and writing it in decimal.
pub(super) fn writing(query: &Query) -> Cost {
    let bits = query.bits(answer_bits(query));
    // The counts of a distribution have half of the largest one's digits, on average.
    let numbers = match &query.wanted {
        Wanted::UpTo(k) => cost::approximate(k) / 2.0,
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
        Wanted::UpTo(k) => choices(k),
        // There may be very few, and the method's own estimate covers the rest.
        Wanted::Maximum(_) | Wanted::Minimum(_) => 1.0,
        Wanted::Exactly(k) if *k > squares => 1.0,
        Wanted::Exactly(k) => choices(k.min(&(&squares - k))),
        Wanted::Army(numbers) => numbers.iter().map(|&k| choices(&k.into())).sum(),
        Wanted::Any if board.rides.is_empty() => cost::approximate(&squares) * BITS_PER_SQUARE,
        Wanted::Any => choices(&upper_bound(board)),
    }
}
