//! The [sweep of the constraints](crate::constraint::sweep) as a method.

use dashu_int::UBig;

use super::residues::Residues;
use crate::{
    base::error::Result,
    constraint::{
        packing::Packer,
        sweep::{
            answers::{Beams, count_by_pieces, count_cheapest},
            diagram::Diagram,
            estimate::{Extent, FEW_STATES, MEASURING_SECONDS},
            gather::{Gather, MAX_MODULUS, Payload},
            order::Ordered,
            run::{bytes_per_state, seconds_per_state},
        },
        system::System,
    },
    plan::{
        best::{Best, BestQuery},
        method::{Method, Planning},
        offer::Plan,
        query::{Counts, Query, Wanted},
        route::{Identity, Shared},
        uses::{Uses, UsesQuery},
    },
    sweep::values::best::Witness,
    work::{
        cost::{self, Cost},
        job::Job,
        runner::unmetered,
    },
};

pub(crate) struct RuleSweep;

static RULE_SWEEP: Identity = Identity {
    name: "rule-sweep",
    description: "a sweep through the constraints",
    shares: &[Shared::Constraints, Shared::Packing, Shared::RuleSweep],
    heading: "Sweep the board",
    account: "Go through the squares in order, and either put a piece on each or leave it empty. All that matters for the \
              rest of the board is which squares nearby are attacked, and how many pieces each unfinished quota has. So \
              choices that agree in that are taken together, and one that can no longer keep the rules is dropped.",
};

/// Ordering the variables takes about as long as making the system so many times.
const ORDERING: f64 = 12.0;
/// What compiling one variable's step takes.
const STEP_SECONDS: f64 = 1e-5;
/// What all the packings of a pruned sweep take, for each pair of variables.
const PACKING_SECONDS: f64 = 3e-6;
/// With more, the packings of even a narrow beam can take a second, which is too long for planning.
const MAX_VARIABLES_FOR_A_BEAM: usize = 15 * 15;

impl Method for RuleSweep {
    fn identity(&self) -> &'static Identity {
        &RULE_SWEEP
    }

    fn count_under_rules(&self, query: &Query, planning: &mut Planning) -> Option<Plan<Counts>> {
        let counting = Counting::new(query, planning)?;
        let extent = counting.extent();
        let query = query.clone();
        let whole_payload = Payload::ways_modulo(query.modulus.as_ref());
        let whole_cost = counting.cost(extent, whole_payload);
        let wants_residues = planning.keeps_parts || whole_cost.bytes > planning.budget.bytes;
        if whole_payload == Payload::Ways && wants_residues {
            let residues = Residues::new(counting.most_bits());
            let each = counting.cost(extent, Payload::Residue(MAX_MODULUS));
            let cost = Cost { seconds: each.seconds * residues.parts() as f64, ..each };
            let work = move |job: Job| {
                let sweep = |modulus: u64, job: Job| counting.run(&query, Payload::Residue(modulus), job);
                Ok(query.reduced(residues.count(&query, job, sweep)?))
            };
            return Some(Plan::new(&RULE_SWEEP, cost, work).in_parts());
        }
        Some(Plan::new(&RULE_SWEEP, whole_cost, move |job| {
            Ok(query.reduced(counting.run(&query, whole_payload, job)?))
        }))
    }

    fn best(&self, query: &BestQuery, planning: &mut Planning) -> Option<Plan<Option<Best>>> {
        /// The narrow beams that go first add about this share.
        const BEAMS: f64 = 1.3;
        let ordered = order(query.system_cost()?, || query.system(), planning)?;
        let system = &ordered.system;
        let whole = Extent::of(&ordered);
        let is_pruned = Packer::suits(system);
        let mut beams = Beams::new(query.witness == Witness::Kept);
        // The work depends on how good a solution there is to beat, so the first beam goes here.
        let is_small = system.len() <= MAX_VARIABLES_FOR_A_BEAM;
        if is_pruned && is_small && planning.affords(first_beam_cost(&ordered, beams.gather())) {
            unmetered(|job| beams.advance(&ordered, job)).ok()?;
        }
        if beams.is_proven {
            return Some(Plan::known(&RULE_SWEEP, beams.best.map(|found| query.best_from(found))));
        }
        let extent = match &beams.best {
            Some(first) => whole.beating(system, first.cost),
            None => whole.pruned(system, None),
        };
        let one_sweep = sweep_cost(&ordered, extent, beams.gather(), is_pruned);
        let query = query.clone();
        let work = move |job: Job| Ok(beams.finish(&ordered, job)?.map(|found| query.best_from(found)));
        Some(Plan::new(&RULE_SWEEP, Cost { seconds: BEAMS * one_sweep.seconds, ..one_sweep }, work))
    }

    fn uses(&self, query: &UsesQuery, planning: &mut Planning) -> Option<Plan<Uses>> {
        let ordered = order(query.0.system_cost()?, || query.0.system(), planning)?;
        let building = Diagram::cost(&ordered);
        let query = query.clone();
        let work = move |job: Job| {
            let diagram = Diagram::new(&ordered, job.part(0.6))?;
            let cells = diagram.variables.iter().map(|variable| variable.cell);
            Ok(query.uses_from(cells.zip(diagram.uses(job.part(0.4))?), diagram.len()))
        };
        Some(Plan::new(&RULE_SWEEP, Cost { seconds: building.seconds / 0.6, ..building }, work))
    }
}

/// A system in its narrowest order, if planning affords that. Making it takes `making`.
pub(crate) fn order(making: Cost, system: impl FnOnce() -> System, planning: &mut Planning) -> Option<Ordered> {
    if !planning.affords(Cost { seconds: ORDERING * making.seconds, bytes: ORDERING / 3.0 * making.bytes }) {
        return None;
    }
    let ordered = Ordered::narrowest(&system())?;
    // Every plan goes on to measure its states.
    planning.spend(MEASURING_SECONDS);
    Some(ordered)
}

fn first_beam_cost(ordered: &Ordered, gather: Gather) -> Cost {
    /// Within a stage the states grow past the beam's width.
    const SPREAD: f64 = 2.0;
    /// Its few packings are each solved afresh, in time that goes with the cube of the variables.
    const SOLVING_SECONDS: f64 = 8e-9;
    let variables = ordered.system.len() as f64;
    let peak = SPREAD * Beams::FIRST_WIDTH as f64;
    let sweeping = sweep_cost(ordered, Extent { peak, visits: peak * variables }, gather, true);
    sweeping + Cost::work(SOLVING_SECONDS * variables.powi(3))
}

fn sweep_cost(ordered: &Ordered, extent: Extent, gather: Gather, is_pruned: bool) -> Cost {
    /// Before and after a stage, and what each thread works on.
    const HELD_AT_ONCE: f64 = 1.5;
    let variables = ordered.system.len();
    // Conflicts leave about half a bit for each variable.
    let ways_bits = if ordered.system.has_conflicts() { variables / 2 } else { variables };
    let state_words = ordered.layout.words;
    let visit_seconds = seconds_per_state(state_words, gather.words(ways_bits / 2, variables / 2), is_pruned);
    // Packings are renewed as states come by, and at every stage once those are many.
    let renewals = if is_pruned { (extent.peak / (4.0 * FEW_STATES)).min(1.0) } else { 0.0 };
    let packing_seconds = renewals * PACKING_SECONDS * (variables as f64).powi(2);
    Cost {
        seconds: extent.visits * visit_seconds + variables as f64 * STEP_SECONDS + packing_seconds,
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
            Wanted::Exactly(_) | Wanted::UpTo(_) | Wanted::Any | Wanted::Army(_) => {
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

    fn extent(&self) -> Extent {
        let extent = Extent::of(&self.ordered);
        match self.limit() {
            Some(limit) => extent.pruned(&self.ordered.system, Some(limit)),
            None => extent,
        }
    }

    fn cost(&self, extent: Extent, payload: Payload) -> Cost {
        let gather = if self.least_cost.is_some() { Gather::Cheapest(payload) } else { Gather::All(payload) };
        sweep_cost(&self.ordered, extent, gather, self.limit().is_some() && Packer::suits(&self.ordered.system))
    }

    /// No count has more bits: a solution is a set of variables, and a set of k is told by listing them.
    fn most_bits(&self) -> usize {
        let variables = self.ordered.system.len();
        let listing = match self.limit() {
            Some(pieces) if pieces >= 0 => pieces as f64 * cost::bits(&UBig::from(variables)),
            _ => f64::INFINITY,
        };
        1 + variables.min(listing as usize)
    }

    /// As many counts as the query wants, whatever the payload.
    fn run(&self, query: &Query, payload: Payload, job: Job) -> Result<Counts> {
        if let Some(cost) = self.least_cost {
            return Ok(vec![count_cheapest(&self.ordered, cost, payload, job)?]);
        }
        let mut counts = count_by_pieces(&self.ordered, payload, job)?;
        let wanted_counts = match (&query.wanted, query.total()) {
            (Wanted::UpTo(_), Some(pieces)) => pieces + 1,
            _ => 1,
        };
        counts.resize(wanted_counts, UBig::ZERO);
        Ok(counts)
    }
}
