//! The [search through the constraints](crate::constraint::search) as a method.

use dashu_int::UBig;

use crate::{
    base::error::Result,
    constraint::{
        search::{
            answers::{count_by_pieces, fingerprint, improve, limit_to_beat, prefixes, uses},
            forecast::{Forecast, forecast},
            node::Node,
            propagate::Propagator,
            tables::Tables,
            tree::{Report, Tree, report_to, stop_after},
        },
        system::System,
    },
    geometry::lattice::Lattice,
    plan::{
        checkpoint_key::checkpoint_key,
        heatmap::{HeatmapQuery, SquareCounts},
        method::{Method, Planning},
        offer::Plan,
        optimum::{Best, OptimumQuery},
        query::{Counts, Query},
        route::{MethodInfo, Shared},
    },
    work::{
        cost::{self, Cost, NANOSECOND},
        job::{Job, Parallel},
        parts::{self, signed, unsigned},
    },
};

pub(crate) struct RuleSearch;

static RULE_SEARCH: MethodInfo = MethodInfo {
    name: "rule-search",
    description: "a backtracking constraint solver",
    shares: &[Shared::Constraints, Shared::Propagation],
    heading: "Search for the placements",
    account: "Take the quota, or the square still to be attacked, that leaves the least freedom. Try a square that would \
              help it, first with a piece and then without. Each time, make every decision that this forces, and go back as \
              soon as a rule can no longer be kept.",
};

/// The part of the time for planning that goes into a forecast, and into trying the search itself.
const PLANNING_SHARE: f64 = 0.02;
/// A search is shared out as at most this many search prefixes.
const PREFIXES: usize = 64;
/// A forecast that met no solution is a rough one, since the search learns where dead ends are. Such a search is tried
/// if it is forecast at up to this many seconds.
const WORTH_TRYING_SECONDS: f64 = 1e5;

impl Method for RuleSearch {
    fn info(&self) -> &'static MethodInfo {
        &RULE_SEARCH
    }

    fn count_under_rules(&self, query: &Query, planning: &mut Planning) -> Option<Plan<Counts>> {
        let system = || without_needless_least(query.system());
        let Prepared { tables, outline } = Prepared::new(preparing_cost(query)?, system, planning)?;
        // Most puzzles are solved in less time than a forecast takes. With a checkpoint folder the trial is skipped,
        // because its work would not be saved.
        if outline.is_puzzle && !planning.keeps_parts {
            let tree = Tree::new(Node::root(&tables), Propagator::new(&tables, pulp::Arch::new()));
            if let Ok(counts) = count_by_pieces(&tables, tree, &mut stop_after(planning.time_share(PLANNING_SHARE))) {
                return Some(Plan::known(&RULE_SEARCH, query.counts_from(counts)));
            }
        }
        let forecast = forecast(&tables, None, planning.time_share(PLANNING_SHARE));
        let query = query.clone();
        let work = move |job: Job| {
            let count = |tree, report: &mut Report| count_by_pieces(&tables, tree, report);
            Ok(query.counts_from(sum_over_prefixes(&tables, &query, job, count)?))
        };
        offer(forecast, outline, work).map(Plan::in_parts)
    }

    fn optimum(&self, query: &OptimumQuery, planning: &mut Planning) -> Option<Plan<Best>> {
        /// Better solutions that are found later shorten the search by about this factor.
        const SHORTENING: f64 = 3.0;
        let making = query.system_cost()?
            + propagation_cost(&query.lattice, query.pieces.map_or(f64::INFINITY, |pieces| pieces as f64));
        let Prepared { tables, outline } = Prepared::new(making, || query.system(), planning)?;
        // The work depends on how good a solution there is to beat, so the search is begun here.
        let mut best = None;
        let mut stop_in_time = stop_after(planning.time_share(PLANNING_SHARE));
        if improve(&tables, &mut best, pulp::Arch::new(), &mut stop_in_time).is_ok() {
            return Some(Plan::known(&RULE_SEARCH, query.best_from(best, &tables.variables)));
        }
        let forecast = forecast(&tables, Some(limit_to_beat(best.as_ref())), planning.time_share(PLANNING_SHARE));
        let query = query.clone();
        let work = move |job: Job| {
            improve(&tables, &mut best, job.instructions().arch(), &mut report_to(job))?;
            Ok(query.best_from(best, &tables.variables))
        };
        // Each better solution shortens the rest of the search, so the forecast is rough whatever it has met.
        offer(Forecast { solutions: 0.0, seconds: forecast.seconds / SHORTENING, ..forecast }, outline, work)
    }

    fn heatmap(&self, query: &HeatmapQuery, planning: &mut Planning) -> Option<Plan<SquareCounts>> {
        let Prepared { tables, outline } = Prepared::new(preparing_cost(&query.0)?, || query.0.system(), planning)?;
        let forecast = forecast(&tables, None, planning.time_share(PLANNING_SHARE));
        let query = query.clone();
        let work = move |job: Job| {
            let count_uses = |tree, report: &mut Report| uses(&tables, tree, report);
            let mut uses = sum_over_prefixes(&tables, &query.0, job.undivided(), count_uses)?;
            let placements = uses.pop().unwrap_or_default();
            Ok(query.counts_by_square(tables.variables.iter().map(|variable| variable.cell).zip(uses), placements))
        };
        offer(forecast, outline, work)
    }
}

/// The cost of building a query's system and propagating at the root.
fn preparing_cost(query: &Query) -> Option<Cost> {
    Some(query.system_cost()? + propagation_cost(query.board(), query.pieces().map_or(0.0, cost::approximate)))
}

/// Propagating at a node divides its variables into at most `most_cliques` cliques, and cannot be stopped halfway.
fn propagation_cost(board: &Lattice, most_cliques: f64) -> Cost {
    let variables = cost::approximate(&board.free_squares());
    Cost::work(variables * variables.min(most_cliques) * NANOSECOND)
}

struct Prepared {
    tables: Tables,
    outline: Outline,
}

/// The facts about a search that a plan needs, besides its forecast.
#[derive(Clone, Copy)]
struct Outline {
    bytes: f64,
    /// Whether it has quotas, or is for the best few non-attacking pieces. Their dead ends are the ones that a forecast
    /// misjudges.
    is_puzzle: bool,
}

impl Prepared {
    /// Returns `None` unless planning affords it. `making` is the cost of building the system.
    fn new(making: Cost, system: impl FnOnce() -> System, planning: &mut Planning) -> Option<Self> {
        if !planning.affords(making) {
            return None;
        }
        let system = system();
        let cost = Cost::memory(making.bytes).beside(Tables::cost(&system));
        if !planning.affords(cost) {
            return None;
        }
        let has_quotas = system.group_quotas().next().is_some();
        let has_weights = system.variables.iter().any(|variable| variable.cost.abs() != variable.pieces.into());
        let is_puzzle = has_quotas || has_weights && system.cover_constraints.is_empty() && system.total.is_some();
        Some(Self { tables: Tables::new(&system), outline: Outline { bytes: cost.bytes, is_puzzle } })
    }
}

/// The plan for a search. Returns `None` if the forecast was cut short, unless the search is a puzzle that is worth
/// trying.
fn offer<T: 'static>(
    forecast: Forecast,
    outline: Outline,
    work: impl FnOnce(Job) -> Result<T> + Send + 'static,
) -> Option<Plan<T>> {
    /// A sample that died out has missed the deepest branches, so its forecast is more often too low than too high.
    const DIED_OUT_FACTOR: f64 = 3.0;
    let seconds = if forecast.solutions == 0.0 { DIED_OUT_FACTOR * forecast.seconds } else { forecast.seconds };
    let plan = Plan::new(&RULE_SEARCH, Cost { seconds, bytes: outline.bytes }, work);
    if outline.is_puzzle && forecast.solutions == 0.0 && forecast.seconds <= WORTH_TRYING_SECONDS {
        return Some(plan.open_ended());
    }
    if forecast.is_cut_short { None } else { Some(plan) }
}

/// Where pieces may attack each other, adding pieces to a cover gives another cover, and a binomial coefficient counts
/// the ways to do so. So for a small total the search needs only the upper limit.
fn without_needless_least(mut system: System) -> System {
    if let Some(total) = system.total
        && !system.has_conflicts()
        && 2 * system.quotas[total].most <= system.quotas[total].size()
    {
        system.quotas[total].least = 0;
    }
    system
}

/// The elementwise sum of what `search` finds in the tree of each search prefix.
fn sum_over_prefixes(
    tables: &Tables,
    query: &Query,
    job: Job,
    search: impl Fn(Tree, &mut Report) -> Result<Vec<UBig>> + Parallel,
) -> Result<Vec<UBig>> {
    let arch = job.instructions().arch();
    let prefixes = prefixes(tables, PREFIXES, arch);
    // A search that chose other prefixes must not take these parts for its own.
    let work = format!("openings {:016x}", fingerprint(&prefixes));
    let sums = parts::sum(&checkpoint_key(work, query), prefixes.len(), job, |index| {
        let tree = Tree::new(prefixes[index].clone(), Propagator::new(tables, arch));
        Ok(signed(search(tree, &mut report_to(job))?))
    })?;
    Ok(unsigned(sums))
}
