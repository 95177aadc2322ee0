//! The [sweep of the constraints](crate::constraint::sweep) as a method.

use dashu_int::UBig;

use crate::{
    algebra::primes::primes,
    base::error::Result,
    constraint::{
        dual_bound::Relaxation,
        local_search::LocalSearch,
        sweep::{
            answers::{cheapest, count_by_pieces, count_cheapest},
            diagram::Diagram,
            estimate::{MEASURING_SECONDS, SweepSize},
            gather::{Gather, MAX_MODULUS, Payload},
            order::Ordered,
            pruning::{FEW_STATES, Pruning, pruned_extent},
            run::{bytes_per_state, seconds_per_state},
        },
        system::{Solution, System},
    },
    method::moduli::join,
    plan::{
        checkpoint_key::checkpoint_key,
        heatmap::{HeatmapQuery, SquareCounts},
        method::{Method, Planning},
        offer::Plan,
        optimum::{Best, OptimumQuery},
        query::{Counts, Query, Wanted},
        route::{MethodInfo, Shared},
    },
    sweep::values::best::Witness,
    work::{
        cost::{self, Cost},
        job::Job,
        parts::{Parts, signed},
    },
};

pub(crate) struct RuleSweep;

static RULE_SWEEP: MethodInfo = MethodInfo {
    name: "rule-sweep",
    description: "the transfer-matrix method on the constraints",
    shares: &[Shared::Constraints, Shared::DualBound, Shared::RuleSweep],
    heading: "Sweep the board",
    account: "Go through the squares in order, and either put a piece on each or leave it empty. All that matters for the \
              rest of the board is which squares nearby are attacked, and how many pieces each unfinished quota has. So \
              choices that agree in that are taken together, and one that can no longer keep the rules is dropped.",
};

/// Ordering the variables takes about as long as making the system this many times.
const ORDERING: f64 = 12.0;
/// The cost of compiling one variable's step.
const STEP_SECONDS: f64 = 1e-5;
/// The time for finding a cover to beat.
const LOCAL_SEARCH_SECONDS: f64 = 0.02;

impl Method for RuleSweep {
    fn info(&self) -> &'static MethodInfo {
        &RULE_SWEEP
    }

    fn count_under_rules(&self, query: &Query, planning: &mut Planning) -> Option<Plan<Counts>> {
        let counting = Counting::new(query, planning)?;
        let extent = counting.extent();
        let query = query.clone();
        let whole_payload = Payload::ways_modulo(query.modulus.as_ref());
        let whole_cost = counting.cost(extent, whole_payload);
        let is_memory_short = whole_cost.bytes > planning.budget.bytes;
        if whole_payload != Payload::Ways || !(is_memory_short || planning.keeps_parts) {
            let work = move |job: Job| Ok(query.reduced(counting.run(&query, whole_payload, job)?));
            return Some(Plan::new(&RULE_SWEEP, whole_cost, work));
        }
        let each = counting.cost(extent, Payload::Residue(MAX_MODULUS));
        let cost =
            if is_memory_short { Cost { seconds: each.seconds * counting.parts() as f64, ..each } } else { whole_cost };
        let work = move |job: Job| Ok(query.reduced(counting.run_in_parts(&query, is_memory_short, job)?));
        Some(Plan::new(&RULE_SWEEP, cost, work).in_parts())
    }

    fn optimum(&self, query: &OptimumQuery, planning: &mut Planning) -> Option<Plan<Best>> {
        let ordered = order(query.system_cost()?, || query.system(), planning)?;
        let whole = SweepSize::of(&ordered);
        let to_beat = if whole.peak > FEW_STATES { cover_to_beat(&ordered.system, planning) } else { None };
        let limit = to_beat.as_ref().map(|solution| solution.cost - 1);
        let extent = limit.map_or(whole, |limit| pruned_extent(whole, &ordered.system, limit));
        let payload = if query.witness == Witness::Kept { Payload::Solution } else { Payload::Residue(1) };
        let cost = sweep_cost(&ordered, extent, Gather::Cheapest(payload), limit.is_some());
        let query = query.clone();
        let work = move |job: Job| {
            let best = cheapest(&ordered, limit, payload, job)?.or(to_beat);
            Ok(query.best_from(best, &ordered.system.variables))
        };
        Some(Plan::new(&RULE_SWEEP, cost, work))
    }

    fn heatmap(&self, query: &HeatmapQuery, planning: &mut Planning) -> Option<Plan<SquareCounts>> {
        let ordered = order(query.0.system_cost()?, || query.0.system(), planning)?;
        let building = Diagram::cost(&ordered, None);
        let query = query.clone();
        let work = move |job: Job| {
            let diagram = Diagram::new(&ordered, None, job.part(0.6))?;
            let cells = diagram.variables.iter().map(|variable| variable.cell);
            Ok(query.counts_by_square(cells.zip(diagram.uses(job.part(0.4))?), diagram.len()))
        };
        Some(Plan::new(&RULE_SWEEP, Cost { seconds: building.seconds / 0.6, ..building }, work))
    }
}

/// A system in its narrowest order, if planning affords that. `making` is the cost of building it.
pub(crate) fn order(making: Cost, system: impl FnOnce() -> System, planning: &mut Planning) -> Option<Ordered> {
    if !planning.affords(Cost { seconds: ORDERING * making.seconds, bytes: ORDERING / 3.0 * making.bytes }) {
        return None;
    }
    let ordered = Ordered::narrowest(&system())?;
    // Every plan goes on to measure its states.
    planning.spend(MEASURING_SECONDS);
    Some(ordered)
}

/// A good solution by local search, if the sweep can be pruned by its cost.
fn cover_to_beat(system: &System, planning: &mut Planning) -> Option<Solution> {
    let mut search = LocalSearch::new(system).filter(|_| Pruning::suits(system))?;
    while search.seconds() < LOCAL_SEARCH_SECONDS {
        search.advance();
    }
    planning.spend(search.seconds());
    search.best
}

fn sweep_cost(ordered: &Ordered, extent: SweepSize, gather: Gather, is_pruned: bool) -> Cost {
    /// This allows for the states before and after a stage, and for each thread's working memory.
    const HELD_AT_ONCE: f64 = 1.5;
    let variables = ordered.system.len();
    // Conflicts leave about half a bit for each variable.
    let ways_bits = if ordered.system.has_conflicts() { variables / 2 } else { variables };
    let state_words = ordered.layout.words;
    let visit_seconds = seconds_per_state(state_words, gather.words(ways_bits / 2, variables / 2), is_pruned);
    // Bounds are renewed in proportion to the states. With many states, that costs about half a relaxation for each
    // step.
    let renewals = if is_pruned { (extent.peak / (10.0 * FEW_STATES)).min(1.0) * variables as f64 / 2.0 } else { 0.0 };
    let bounding_seconds = renewals * Relaxation::cost(&ordered.system).seconds;
    Cost {
        seconds: extent.visits * visit_seconds + variables as f64 * STEP_SECONDS + bounding_seconds,
        bytes: HELD_AT_ONCE * extent.peak * bytes_per_state(state_words, gather.words(ways_bits, variables)),
    }
}

/// The sweep for a count.
struct Counting {
    ordered: Ordered,
    /// If the fewest or the most pieces are counted: their cost. Each state then keeps its cheapest ways alone.
    least_cost: Option<i128>,
}

impl Counting {
    fn new(query: &Query, planning: &mut Planning) -> Option<Self> {
        let (pieces, cost_per_piece) = match &query.wanted {
            Wanted::Minimum(pieces) => (pieces, 1),
            Wanted::Maximum(pieces) => (pieces, -1),
            Wanted::Exactly(_) | Wanted::EachUpTo(_) | Wanted::Any | Wanted::Army(_) => {
                return Some(Self {
                    ordered: order(query.system_cost()?, || query.system(), planning)?,
                    least_cost: None,
                });
            }
        };
        let mut ordered = order(query.system_cost()?, || query.system_of_any_number(), planning)?;
        for variable in &mut ordered.system.variables {
            variable.cost *= cost_per_piece;
        }
        Some(Self { ordered, least_cost: Some(i128::try_from(pieces).ok()? * cost_per_piece) })
    }

    /// Solutions that cost more are of no interest.
    fn limit(&self) -> Option<i128> {
        self.least_cost.or(self.ordered.system.most_pieces().map(i128::from))
    }

    fn extent(&self) -> SweepSize {
        let extent = SweepSize::of(&self.ordered);
        match self.limit() {
            Some(limit) => pruned_extent(extent, &self.ordered.system, limit),
            None => extent,
        }
    }

    fn cost(&self, extent: SweepSize, payload: Payload) -> Cost {
        let gather = if self.least_cost.is_some() { Gather::Cheapest(payload) } else { Gather::All(payload) };
        sweep_cost(&self.ordered, extent, gather, self.limit().is_some() && Pruning::suits(&self.ordered.system))
    }

    /// How many pairs of primes fix any count, with one prime to spare. Stored parts depend on this number.
    fn parts(&self) -> usize {
        /// Every prime that is used has more bits than this.
        const PRIME_BITS: usize = 30;
        // A solution is a set of variables, so n variables have at most 2ⁿ solutions, and at most nᵏ of size k.
        let variables = self.ordered.system.len();
        let listing = match self.limit() {
            Some(pieces) if pieces >= 0 => pieces as f64 * cost::bits(&UBig::from(variables)),
            _ => f64::INFINITY,
        };
        let bits = 1 + variables.min(listing as usize);
        (bits.div_ceil(PRIME_BITS) + 1).div_ceil(2)
    }

    /// The exact counts, from parts that hold them modulo two primes each. Where memory is short, each part takes a
    /// sweep of its own. Otherwise one exact sweep gives all the parts that are missing.
    fn run_in_parts(&self, query: &Query, is_memory_short: bool, job: Job) -> Result<Counts> {
        let primes: Vec<u32> = primes().take(2 * self.parts()).map(|prime| prime as u32).collect();
        let parts = Parts::open(&checkpoint_key("pairs of moduli", query), 0..self.parts(), job)?;
        let job_for = |parts: usize| job.part(parts as f64 / self.parts() as f64);
        let mut exact = None;
        if !is_memory_short && !parts.to_do.is_empty() {
            exact = Some(self.run(query, Payload::Ways, job_for(parts.to_do.len()))?);
        }
        for &part in &parts.to_do {
            let modulus = u64::from(primes[2 * part]) * u64::from(primes[2 * part + 1]);
            let residues = match &exact {
                Some(counts) => counts.iter().map(|count| UBig::from(count % modulus)).collect(),
                None => self.run(query, Payload::Residue(modulus), job_for(1))?,
            };
            parts.keep(part, signed(residues))?;
        }
        let for_each_prime = parts.finish()?.into_iter().flat_map(|residues| [residues.clone(), residues]);
        join(&primes, for_each_prime.collect())
    }

    /// Runs the sweep, and returns as many counts as the query asks for.
    fn run(&self, query: &Query, payload: Payload, job: Job) -> Result<Counts> {
        if let Some(cost) = self.least_cost {
            return Ok(vec![count_cheapest(&self.ordered, cost, payload, job)?]);
        }
        let mut counts = count_by_pieces(&self.ordered, payload, job)?;
        let wanted_counts = match (&query.wanted, query.total()) {
            (Wanted::EachUpTo(_), Some(pieces)) => pieces + 1,
            _ => 1,
        };
        counts.resize(wanted_counts, UBig::ZERO);
        Ok(counts)
    }
}
