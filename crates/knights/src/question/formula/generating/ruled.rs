//! Any number of leapers on a strip, under a covering rule or a quota for each column.

use std::sync::Arc;

use dashu_int::UBig;

use super::first::PlannedStrip;
use crate::{
    algebra::{formula::Shape, generating::Recurrent},
    base::error::{Error, Result},
    constraint::rules::Rules,
    geometry::lattice::Lattice,
    method::rules::strip::{Family, RULE_STRIP, RuleLengths},
    plan::{
        offer::Plan,
        query::{Counts, Query, Wanted},
    },
    planner::Planner,
    problem::{Problem, number::Number},
    question::formula::cases::on_board,
    work::{budget::out_of_reach, cost::Cost, job::Job},
};

/// The least time for finding the states of a strip.
const LEAST_SECONDS: f64 = 0.1;

/// Plans the function, and refuses it if that is over the budget.
pub(super) fn dry_run(planner: &mut Planner, problem: &Problem, shape: &Shape) -> Result<PlannedStrip> {
    let is_plain_strip = problem.get_piece().is_leaper() && problem.get_up_to().is_none();
    if !is_plain_strip || *problem.get_number() != Number::Any || problem.get_per_row().is_some() {
        return Err(Error::invalid(
            "under a covering rule or a quota, a generating function is derived only for any number of leapers on a few \
             rows, with no quota for the rows, and not up to symmetry",
        ));
    }
    let lattice = |length: usize| Lattice::new(&on_board(problem, shape, &[length.into()]).board, problem.get_piece());
    let rules = Rules::of(problem);
    let too_wide = || out_of_reach("under these rules, there are too many rows or the leaps are too long");
    let family = Family::new(&lattice(1), &rules).ok_or_else(too_wide)?;
    let seconds = planner.planning_seconds.max(LEAST_SECONDS);
    let by_remainder: Option<Vec<RuleLengths>> =
        (0..family.period()).map(|offset| family.lengths(offset, seconds)).collect();
    let by_remainder = by_remainder.ok_or_else(too_wide)?;

    // Each remainder's counts obey a recurrence in steps of a period, and all together the product of those.
    let first = family.shortest();
    let period = family.period();
    let orders: f64 = by_remainder.iter().map(|lengths| lengths.recurrent().order).sum();
    let proven = Recurrent { order: first as f64 + period as f64 * orders, ..by_remainder[0].recurrent() };
    let terms_each = (proven.terms() as usize - first).div_ceil(period);
    let finish = proven.cost(by_remainder[0].bits(terms_each as f64));

    // The recurrence ties the last count to all the others, so a second method need only find that one.
    let last_lattice = Arc::new(lattice(first + period * terms_each - 1));
    let last = Query::new(vec![last_lattice], Wanted::Any).under(Arc::new(rules));
    let sweep = plan_counts(by_remainder, terms_each).checkpointed("every length", &last);
    let mut schedule = planner.schedule_own(sweep, &last)?;
    schedule.extra = finish;
    schedule.ensure_within(planner.budget())?;
    Ok(PlannedStrip { schedule, first, proven })
}

/// This many counts for each remainder, in the order of their lengths.
fn plan_counts(by_remainder: Vec<RuleLengths>, terms_each: usize) -> Plan<Counts> {
    let cost: Cost = by_remainder.iter().map(|lengths| lengths.counts_cost(terms_each as f64)).sum();
    let work = move |job: Job| {
        let period = by_remainder.len();
        let mut counts = vec![UBig::ZERO; period * terms_each];
        for (remainder, lengths) in by_remainder.iter().enumerate() {
            for (periods, count) in
                lengths.strip.counts(terms_each, job.part(1.0 / period as f64))?.into_iter().enumerate()
            {
                counts[remainder + period * periods] = count;
            }
        }
        Ok(counts)
    };
    Plan::new(&RULE_STRIP, cost, work)
}
