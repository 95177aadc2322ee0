//! Dropping the states that cannot stay within a limit on the cost.
//!
//! A [dual bound](crate::constraint::dual_bound) says what the uncovered constraints of a state will cost at least. No
//! one set of weights is good for all states, so several are kept, and they are renewed to suit the sweep's states.

use super::{
    estimate::SweepSize,
    layout::Slot,
    order::Ordered,
    states::{States, hash},
};
use crate::constraint::{
    dual_bound::{MAX_WEIGHT, Relaxation},
    system::System,
};

/// This many bounds are summed side by side, in vector instructions.
const BOUNDS: usize = 16;
/// Finding a new bound pays where there are about this many states for it to prune.
const STATES_PER_BOUND: usize = 6000;
/// Below this many states, new bounds are not worth finding, and little is pruned.
pub(crate) const FEW_STATES: f64 = 1e4;

/// A weight in each bound.
type BoundWeights = [i32; BOUNDS];

/// An estimate of what pruning leaves of a sweep, where solutions that cost more than `limit` are of no interest.
///
/// It is fitted to knights and kings: the nearer the limit is to the LP bound, the lower the power of the states that
/// is left.
pub(crate) fn pruned_extent(whole: SweepSize, system: &System, limit: i128) -> SweepSize {
    /// The power that is left where the limit equals the bound, and what a limit of twice the bound would add to it.
    const LEAST_POWER: f64 = 0.45;
    const POWER_PER_SLACK: f64 = 0.85;
    /// Past a few pieces, the bound falls further short with each one.
    const FEW_PIECES: f64 = 25.0;
    const POWER_PER_PIECE: f64 = 0.012;
    if !Pruning::suits(system) || whole.peak <= FEW_STATES {
        return whole;
    }
    let optimum = Relaxation::new(system).optimum();
    if optimum.cost <= 0.0 {
        return whole;
    }
    let slack = (limit as f64 / optimum.cost - 1.0).max(0.0);
    let power = LEAST_POWER + POWER_PER_SLACK * slack + POWER_PER_PIECE * (optimum.variables - FEW_PIECES).max(0.0);
    let peak = whole.peak.powf(power).clamp(FEW_STATES, whole.peak);
    SweepSize { peak, visits: whole.visits * peak / whole.peak }
}

pub(crate) struct Pruning<'a> {
    ordered: &'a Ordered,
    relaxation: Relaxation,
    /// Each cover constraint's weights.
    weights: Vec<BoundWeights>,
    /// The oldest bound, which is replaced next.
    oldest: usize,
    /// The states that have been seen since a bound was last found.
    unserved_states: usize,
}

impl<'a> Pruning<'a> {
    /// Whether the system is small enough for its relaxation to be solved often, and for its weights to fit an `i32`.
    pub fn suits(system: &System) -> bool {
        const MAX_TABLEAU: usize = 1 << 17;
        let costs: i128 = system.variables.iter().map(|variable| variable.cost.max(0)).sum();
        (1..=MAX_TABLEAU).contains(&(system.len() * system.cover_constraints.len())) && costs < MAX_WEIGHT
    }

    /// Returns `None` unless the system [suits](Self::suits).
    pub fn new(ordered: &'a Ordered) -> Option<Self> {
        if !Self::suits(&ordered.system) {
            return None;
        }
        let relaxation = Relaxation::new(&ordered.system);
        let weights = relaxation.best_weights(0, |_| 1.0).into_iter().map(|weight| [weight as i32; BOUNDS]).collect();
        Some(Self { ordered, relaxation, weights, oldest: 0, unserved_states: 0 })
    }

    /// Finds bounds that suit a sample of the states before a variable, of which there are `all_states`.
    pub fn renew(&mut self, variable: usize, sample: &States, all_states: usize) {
        /// Spare weight goes to the covered constraints, so that the bound serves similar states too.
        const COVERED_DEMAND: f32 = 0.2;
        self.unserved_states += all_states;
        let renewed = (self.unserved_states / STATES_PER_BOUND).min(BOUNDS).min(sample.len());
        for round in 0..renewed {
            let state = sample.get((hash([round as u64 + 1]) >> 32) as usize % sample.len());
            let demand = |constraint: usize| {
                let live_bit =
                    self.slot(constraint).filter(|slot| slot.is_live_at(variable)).map(|slot| slot.bits.start);
                if live_bit.is_some_and(|bit| state[bit / 64] >> (bit % 64) & 1 == 1) { COVERED_DEMAND } else { 1.0 }
            };
            let new_weights = self.relaxation.best_weights(variable, demand);
            for (weights, weight) in self.weights.iter_mut().zip(new_weights) {
                weights[self.oldest] = weight as i32;
            }
            self.oldest = (self.oldest + 1) % BOUNDS;
            self.unserved_states = 0;
        }
    }

    fn slot(&self, constraint: usize) -> Option<&'a Slot> {
        let layout = &self.ordered.layout;
        layout.covered[constraint].map(|slot| &layout.slots[slot])
    }

    /// The bound for the states just before a variable. It must not be earlier than the one last given to
    /// [`Self::renew`]: those weights ignore the earlier variables, so the bound could be too high.
    pub fn bound_at(&self, variable: usize) -> StateBound {
        let Ordered { system, layout, .. } = self.ordered;
        let mut bound = StateBound {
            scale: self.relaxation.scale,
            negative_costs: system.variables[variable..].iter().map(|variable| variable.cost.min(0)).sum(),
            ahead: [0; BOUNDS],
            constraint_bits: vec![0; layout.words],
            by_bit: vec![[0; BOUNDS]; 64 * layout.words],
        };
        for (index, constraint) in system.cover_constraints.iter().enumerate() {
            if constraint.coverers.first().is_some_and(|&first| first >= variable) {
                add(&mut bound.ahead, &self.weights[index]);
            } else if let Some(slot) = self.slot(index).filter(|slot| slot.is_live_at(variable)) {
                let bit = slot.bits.start;
                bound.constraint_bits[bit / 64] |= 1 << (bit % 64);
                bound.by_bit[bit] = self.weights[index];
            }
        }
        bound
    }
}

/// What the solutions through a state cost at least, for the states before one variable.
pub(crate) struct StateBound {
    scale: i128,
    /// The negative costs that are still to come, all together.
    negative_costs: i128,
    /// The weight of the cover constraints that no variable so far can have covered.
    ahead: BoundWeights,
    /// The bits that tell whether a cover constraint is covered, and the weight of each bit's constraint.
    constraint_bits: Vec<u64>,
    by_bit: Vec<BoundWeights>,
}

impl StateBound {
    /// Whether a solution within a limit on the cost may go through a state that has cost so much to reach.
    #[inline(always)]
    pub fn allows(&self, state: &[u64], spent: i128, limit: i128) -> bool {
        let mut weights = self.ahead;
        for (word, (bits, constraint_bits)) in state.iter().zip(&self.constraint_bits).enumerate() {
            let mut uncovered = constraint_bits & !bits;
            while uncovered != 0 {
                add(&mut weights, &self.by_bit[64 * word + uncovered.trailing_zeros() as usize]);
                uncovered &= uncovered - 1;
            }
        }
        i128::from(weights.into_iter().fold(0, i32::max)) <= (limit - spent - self.negative_costs) * self.scale
    }
}

#[inline(always)]
fn add(sums: &mut BoundWeights, weights: &BoundWeights) {
    for (sum, weight) in sums.iter_mut().zip(weights) {
        // A bound's weights sum to less than 2³⁰. Without a check for overflow, the loop becomes vector instructions.
        *sum = sum.wrapping_add(*weight);
    }
}
