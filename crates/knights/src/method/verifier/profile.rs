//! A second sweep, kept plain in order to check the first. A state is the set of *occupied* squares that can still
//! attack something; the numbers are ordinary big integers; nothing is compiled or reused.

use dashu_int::UBig;

use crate::{
    algebra::{arithmetic::reduce, terms::Terms},
    base::error::Result,
    geometry::{adjacency::Adjacency, grid::Grid, lattice::Lattice},
    method::{
        graph::{graph_to_order, may_be_ordered, order_of, piece_limit},
        shorten::Sweeper,
    },
    plan::{
        method::{Method, Planning},
        offer::{Plan, quickest},
        optimum::{Best, OptimumQuery},
        query::{Counts, Query},
        route::{MethodInfo, Shared},
    },
    problem::rule::Goal,
    sweep::{
        estimate::effort::value_bits,
        order::{Candidates, MAX_ORDERED, VisitOrder},
    },
    work::{
        cost::{Cost, NANOSECOND},
        job::Job,
    },
};

/// The plain sweep, by the order in which it takes the squares.
pub(crate) enum Profile {
    /// Row by row, from the board itself.
    InReadingOrder,
    /// In an order found for the attack graph, which reaches further where that falls into parts.
    InGraphOrder,
}

static IN_READING_ORDER: MethodInfo = MethodInfo {
    name: "profile",
    description: "a plain sweep of the occupied squares",
    shares: &[Shared::Moves],
    heading: "Go through the squares one by one",
    account: "Take the squares in order. All that matters about the pieces so far is where those stand that can still \
              attack something, so placements that agree on that are counted together.",
};
static IN_GRAPH_ORDER: MethodInfo = MethodInfo { shares: &[Shared::AttackGraph, Shared::Ordering], ..IN_READING_ORDER };

impl Method for Profile {
    fn info(&self) -> &'static MethodInfo {
        if matches!(self, Self::InReadingOrder) { &IN_READING_ORDER } else { &IN_GRAPH_ORDER }
    }

    fn count(&self, query: &Query, planning: &mut Planning) -> Option<Plan<Counts>> {
        let lattice = query.one_kind()?;
        let terms = query.terms()?;
        if matches!(self, Self::InGraphOrder) {
            // The order with the fewest attacked squares ahead need not have the fewest occupied ones behind.
            let (graph, planned) = graph_to_order(query, planning)?;
            let plan = |candidates| self.plan(query, terms, &graph, &order_of(&graph, candidates)?, planned);
            return quickest([Candidates::Lines, Candidates::All].map(plan));
        }
        let vertices = usize::try_from(lattice.free_squares()).ok().filter(|&vertices| vertices <= MAX_ORDERED)?;
        let planned = query.graph_cost()?.beside(VisitOrder::cost(vertices as f64));
        if !planning.affords(planned) {
            return None;
        }
        let graph = attacks(&Grid::new(lattice)?);
        self.plan(query, terms, &graph, &VisitOrder::given(&graph, graph.vertices().collect())?, planned)
    }

    /// The most pieces, as the last count that is not zero.
    fn optimum(&self, query: &OptimumQuery, planning: &mut Planning) -> Option<Plan<Best>> {
        Some(self.count(&query.as_distribution()?, planning)?.map(|counts| Best::of_distribution(counts, Goal::Max)))
    }
}

impl Sweeper for Profile {
    fn has_chance(&self, board: &Lattice, width: usize) -> bool {
        may_be_ordered(board, width)
    }
}

impl Profile {
    /// Only the order's vertices go into the count. Its visits serve the estimate.
    fn plan(
        &self,
        query: &Query,
        terms: Terms,
        graph: &Adjacency,
        order: &VisitOrder,
        planned: Cost,
    ) -> Option<Plan<Counts>> {
        let steps = steps(graph, &order.vertices)?;
        let extent = order.extent(|frontier| frontier.occupied().states(piece_limit(terms)));
        let bits = query.bits(value_bits(extent.visits, terms));
        let terms_held = (terms.len() as f64).min(extent.visits / 2.0 + 1.0);
        // A number of up to two words takes no memory beside its own place.
        let digit_bytes = if bits > f64::from(u128::BITS) { bits / 6.0 } else { 0.0 };
        let state_bytes = 2.5 * (56.0 + terms_held * (24.0 + digit_bytes));
        let cost = Cost {
            seconds: extent.visits * extent.states * (90.0 + terms_held * (8.0 + bits / 64.0)) * NANOSECOND,
            bytes: extent.peak * state_bytes + (steps.len() * size_of::<Masks>()) as f64,
        };
        let modulus = query.modulus.clone();
        Some(Plan::new(self.info(), planned + cost, move |job| {
            sweep(&steps, terms, modulus.as_ref(), state_bytes, job)
        }))
    }
}

/// For each free square in reading order, the free squares that it attacks.
fn attacks(grid: &Grid) -> Adjacency {
    let cells: Vec<_> = grid.free_cells().collect();
    let mut graph = Adjacency::with_capacity(cells.len(), 0);
    for &cell in &cells {
        let mut targets: Vec<u32> =
            grid.targets(cell).filter_map(|target| Some(cells.binary_search(&target).ok()? as u32)).collect();
        targets.sort_unstable();
        targets.dedup();
        graph.push(targets);
    }
    graph
}

/// The visit of one square, in terms of the bits of a state.
struct Masks {
    /// The earlier squares that attack it.
    attackers: u128,
    /// The earlier squares that attack nothing after it.
    retired: u128,
    /// The bit that it takes, if it attacks anything later.
    own: u128,
}

fn steps(graph: &Adjacency, order: &[u32]) -> Option<Vec<Masks>> {
    let mut unvisited: Vec<usize> = graph.vertices().map(|vertex| graph.neighbours(vertex).len()).collect();
    let mut bits = vec![0u128; graph.len()];
    let mut in_use = 0u128;
    let step = |&vertex: &u32| {
        let mut attackers = 0;
        let mut retired = 0;
        for other in graph.neighbours(vertex).iter().map(|&other| other as usize) {
            unvisited[other] -= 1;
            attackers |= bits[other];
            if unvisited[other] == 0 {
                retired |= bits[other];
            }
        }
        in_use &= !retired;
        let own = if unvisited[vertex as usize] > 0 { 1u128.checked_shl(in_use.trailing_ones())? } else { 0 };
        in_use |= own;
        bits[vertex as usize] = own;
        Some(Masks { attackers, retired, own })
    };
    order.iter().map(step).collect()
}

/// Some occupied squares, and the ways to have them.
struct OccupiedSet {
    occupied: u128,
    /// By the number of pieces, without trailing zeros.
    counts: Vec<UBig>,
}

fn sweep(steps: &[Masks], terms: Terms, modulus: Option<&UBig>, state_bytes: f64, job: Job) -> Result<Vec<UBig>> {
    let mut states = vec![OccupiedSet { occupied: 0, counts: vec![UBig::ONE] }];
    for step in steps {
        let len = states.len() as f64;
        job.charge(Cost { seconds: len * 100.0 * NANOSECOND, bytes: len * state_bytes })?;
        let mut placed: Vec<OccupiedSet> = states.iter().filter_map(|state| state.with_a_piece(step, terms)).collect();
        for state in &mut states {
            state.occupied &= !step.retired;
        }
        states.append(&mut placed);
        job.poll()?;
        join_equal(&mut states, modulus);
        job.advance(1.0 / steps.len() as f64)?;
    }
    // Every square has retired, so one state is left.
    let counts = states.into_iter().flat_map(|state| state.counts).chain(std::iter::repeat(UBig::ZERO));
    Ok(counts.take(terms.len()).map(|count| reduce(count, modulus)).collect())
}

impl OccupiedSet {
    /// The state after a piece on the visited square, if that is safe and not one too many.
    fn with_a_piece(&self, step: &Masks, terms: Terms) -> Option<Self> {
        if self.occupied & step.attackers != 0 {
            return None;
        }
        let shift = (terms != Terms::Sum).then_some(UBig::ZERO);
        let counts: Vec<UBig> = shift.into_iter().chain(self.counts.iter().cloned()).take(terms.len()).collect();
        if counts.iter().all(UBig::is_zero) {
            return None;
        }
        Some(Self { occupied: (self.occupied & !step.retired) | step.own, counts })
    }
}

fn join_equal(states: &mut Vec<OccupiedSet>, modulus: Option<&UBig>) {
    states.sort_by_key(|state| state.occupied);
    states.dedup_by(|twin, kept| {
        if twin.occupied != kept.occupied {
            return false;
        }
        kept.counts.resize(kept.counts.len().max(twin.counts.len()), UBig::ZERO);
        for (count, more) in kept.counts.iter_mut().zip(&twin.counts) {
            *count = reduce(std::mem::take(count) + more, modulus);
        }
        true
    });
}
