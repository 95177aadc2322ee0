//! Uniformly random placements.
//!
//! | Sampler | Where |
//! |---|---|
//! | [`RandomRooks`] | for rooks alone, by choosing their rows and columns |
//! | [`Rejection`] | where pieces put down at random are often safe |
//! | a [diagram](NumberedPlacements) of all placements | where the board can be swept |
//! | a list of all placements | where they are few, as in a puzzle |

use std::fmt;

use super::list::source::{has_too_many, listed_query};
use crate::{
    base::{
        error::{Error, Result},
        random::Random,
    },
    constraint::{
        search::{answers::all_solutions, forecast::forecast, tables::Tables},
        system::Variable,
    },
    listing::{
        assembly::{Added, Assembly},
        numbering::{DiagramPlan, NumberedPlacements, QUICK_DIAGRAM_SECONDS},
        random_rooks::RandomRooks,
        rejection::Rejection,
    },
    plan::query::Query,
    planner::Planner,
    problem::{Problem, position::Position},
    question::{
        remedies::CostEstimate,
        resolve::{may_have_placements, rough_query},
    },
    sweep::values::best::Witness,
    work::{
        budget::{out_of_reach, refusal},
        cost::Cost,
        job::cancelled,
    },
};

/// The samplers are compared by what this many samples take.
const TYPICAL_SAMPLES: f64 = 1000.0;
/// The time for setting up and forecasting a search for all placements.
const FORECAST_SECONDS: f64 = 0.02;

/// Independent, exactly uniform placements without end, from [`Counter::samples`](crate::Counter::samples); or none at
/// all if the problem has no placement. Up to symmetry, each class is equally likely.
pub struct Samples {
    /// `None` if there is no placement.
    source: Option<SampleSource>,
    assembly: Assembly,
    random: Random,
}

enum SampleSource {
    Rooks(RandomRooks),
    Rejection(Rejection),
    Diagram(NumberedPlacements),
    Listed { variables: Vec<Variable>, solutions: Vec<Vec<usize>> },
}

/// A sampler before its preparation has been done.
enum Sampler {
    Rooks(RandomRooks),
    Rejection(Rejection),
    Diagram(DiagramPlan),
    Listing(Tables),
}

struct Offer {
    sampler: Sampler,
    /// The cost of the first sample, and the seconds for a typical number of them.
    first: Cost,
    typical_seconds: f64,
}

impl Offer {
    /// A sampler whose work is all in its samples.
    fn for_each(sampler: Sampler, each: Cost, group_size: usize) -> Self {
        let first = Cost { seconds: each.seconds * group_size as f64, ..each };
        Self { sampler, first, typical_seconds: TYPICAL_SAMPLES * first.seconds }
    }

    /// A sampler whose work is all done at the start.
    fn at_the_start(sampler: Sampler, cost: Cost) -> Self {
        Self { sampler, first: cost, typical_seconds: cost.seconds }
    }
}

impl Samples {
    pub(crate) fn new(planner: &mut Planner, problem: &Problem, seed: u64) -> Result<Self> {
        let query = listed_query(planner, problem)?;
        let assembly = Assembly::new(problem, query.as_ref());
        let source = match &query {
            Some(query) => source(planner, problem, query, assembly.group_size())?,
            None => None,
        };
        Ok(Self { source, assembly, random: Random::new(seed) })
    }

    /// The next sample, as [`Placements::next_while`](crate::Placements::next_while) gives the next placement.
    pub fn next_while(&mut self, mut goes_on: impl FnMut() -> bool) -> Option<Result<Position>> {
        let source = self.source.as_mut()?;
        loop {
            for _ in 0..source.attempts_per_question() {
                // Keeping only the first placement of each class makes the classes equally likely.
                let position = source.attempt(&mut self.random).and_then(|added| self.assembly.position(added));
                if let Some(position) = position {
                    return Some(Ok(position));
                }
            }
            if !goes_on() {
                return Some(Err(cancelled()));
            }
        }
    }
}

impl SampleSource {
    /// How many attempts it makes before it asks whether to go on.
    fn attempts_per_question(&self) -> usize {
        const QUICK_ATTEMPTS: usize = 1 << 12;
        match self {
            Self::Rejection(rejection) if rejection.has_quick_attempts() => QUICK_ATTEMPTS,
            Self::Rejection(_) | Self::Rooks(_) | Self::Diagram(_) | Self::Listed { .. } => 1,
        }
    }

    /// A uniformly random placement, unless this attempt fails.
    fn attempt(&mut self, random: &mut Random) -> Option<Vec<Added>> {
        match self {
            Self::Rooks(rooks) => rooks.attempt(random),
            Self::Rejection(rejection) => rejection.attempt(random),
            Self::Diagram(diagram) => Some(diagram.placement(random.uniformly_below(&diagram.len()), None)),
            Self::Listed { variables, solutions } => {
                Some(Added::all(variables, solutions[random.uniform_index(solutions.len())].clone()))
            }
        }
    }
}

/// The quickest sampler's source, or `None` if there is no placement.
fn source(planner: &mut Planner, problem: &Problem, query: &Query, group_size: usize) -> Result<Option<SampleSource>> {
    let offer = match quickest_offer(problem, query, group_size) {
        Some(offer) if offer.first.fits(planner.budget()) => offer,
        // If the pieces do not fit at all, the answer is an empty list and not a refusal.
        _ if has_too_many(planner, query, 1.0)? => return Ok(None),
        Some(offer) => return Err(refusal(offer.first, planner.budget())),
        None => {
            return Err(out_of_reach(
                "randomly placed pieces too rarely obey the rules, and the board is too large to count all placements",
            ));
        }
    };
    Ok(match offer.sampler {
        Sampler::Rooks(rooks) => Some(SampleSource::Rooks(rooks)),
        Sampler::Rejection(rejection) => Some(SampleSource::Rejection(rejection)),
        Sampler::Diagram(plan) => {
            let diagram = planner.run_step(plan.cost, |job| plan.build(job))?;
            if diagram.len().is_zero() { None } else { Some(SampleSource::Diagram(diagram)) }
        }
        Sampler::Listing(tables) => {
            let solutions = planner.run_step(offer.first, |job| all_solutions(&tables, job))?;
            if solutions.is_empty() {
                None
            } else {
                Some(SampleSource::Listed { variables: tables.variables, solutions })
            }
        }
    })
}

/// The quickest sampler. The choice ignores the budget, so a seed gives the same samples under any budget.
fn quickest_offer(problem: &Problem, query: &Query, group_size: usize) -> Option<Offer> {
    let mut offers = direct_offers(problem, query, group_size);
    let is_quick = |offers: &[Offer]| offers.iter().any(|offer| offer.typical_seconds <= QUICK_DIAGRAM_SECONDS);
    if !is_quick(&offers)
        && let Some(plan) = DiagramPlan::in_any_order(query)
    {
        let cost = plan.cost;
        offers.push(Offer::at_the_start(Sampler::Diagram(plan), cost));
    }
    if !is_quick(&offers) {
        offers.extend(listing_offer(query));
    }
    offers.into_iter().min_by(|a, b| a.typical_seconds.total_cmp(&b.typical_seconds))
}

/// The samplers that put the pieces down at random.
fn direct_offers(problem: &Problem, query: &Query, group_size: usize) -> Vec<Offer> {
    if let Some(rooks) = RandomRooks::new(problem, query) {
        let each = rooks.cost();
        return vec![Offer::for_each(Sampler::Rooks(rooks), each, group_size)];
    }
    let offer = |(each, rejection)| Offer::for_each(Sampler::Rejection(rejection), each, group_size);
    Rejection::plan(problem, query).map(offer).into_iter().collect()
}

fn listing_offer(query: &Query) -> Option<Offer> {
    if query.system_cost()?.seconds > FORECAST_SECONDS {
        return None;
    }
    let tables = Tables::new(&query.system());
    let forecast = forecast(&tables, None, FORECAST_SECONDS);
    if forecast.is_cut_short {
        return None;
    }
    let pieces = query.total().unwrap_or(tables.variables.len() / 4) as f64;
    let listing =
        Cost { seconds: forecast.solutions * pieces * 2e-8, bytes: forecast.solutions * (48.0 + 8.0 * pieces) };
    Some(Offer::at_the_start(Sampler::Listing(tables), listing + Cost::work(forecast.seconds)))
}

/// Estimates a typical number of samples. Only the direct samplers are considered, because the others are slow to
/// estimate.
pub(crate) fn estimate(planner: &mut Planner, problem: &Problem) -> CostEstimate {
    let Some(query) = rough_query(planner, problem, Witness::Kept)?.filter(may_have_placements) else {
        return Ok(None);
    };
    let offers = direct_offers(problem, &query, Assembly::new(problem, Some(&query)).group_size());
    Ok(Some(Cost::work(offers.first().map_or(f64::INFINITY, |offer| offer.typical_seconds))))
}

impl Iterator for Samples {
    type Item = Result<Position, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_while(|| true)
    }
}

impl fmt::Debug for Samples {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sampler = match &self.source {
            Some(SampleSource::Rooks(_)) => "rows and columns",
            Some(SampleSource::Rejection(rejection)) => rejection.description(),
            Some(SampleSource::Diagram(_)) => "diagram",
            Some(SampleSource::Listed { .. }) => "list",
            None => "none",
        };
        f.debug_struct("Samples").field("route", &sampler).finish_non_exhaustive()
    }
}
