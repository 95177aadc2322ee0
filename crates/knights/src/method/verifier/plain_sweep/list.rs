//! Taking a sorted list of states through the variables.

use std::ops::{Add, BitAnd, BitOr, Not, Range, Shl, Shr, Sub};

use dashu_int::IBig;

use super::bits::BitLayout;
use crate::{
    base::error::Result,
    constraint::{
        dual_bound::Relaxation,
        sweep::{estimate::SweepSize, pruning::Pruning},
        system::System,
    },
    work::{
        cost::{Cost, NANOSECOND},
        job::Job,
    },
};

/// The type of states and of their values.
pub(super) trait Integer:
    Clone
    + Ord
    + From<i128>
    + Into<IBig>
    + TryInto<i128>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
    + for<'a> Add<&'a Self, Output = Self>
    + for<'a> Sub<&'a Self, Output = Self>
    + for<'a> BitAnd<&'a Self, Output = Self>
    + for<'a> BitOr<&'a Self, Output = Self>
{
    /// The cost of taking one state through one step.
    const VISIT: Cost;
}

impl Integer for i128 {
    const VISIT: Cost = Cost { seconds: 70.0 * NANOSECOND, bytes: 64.0 };
}

impl Integer for IBig {
    const VISIT: Cost = Cost { seconds: 400.0 * NANOSECOND, bytes: 160.0 };
}

/// The cost of a sweep, from the extent of the compiled one.
pub(super) fn cost<T: Integer>(compiled: SweepSize) -> Cost {
    const MORE_STATES: f64 = 2.0;
    Cost {
        seconds: MORE_STATES * compiled.visits * T::VISIT.seconds,
        bytes: MORE_STATES * compiled.peak * T::VISIT.bytes,
    }
}

/// The meaning of a state's value.
#[derive(Clone, Copy)]
pub(super) enum Gathering {
    /// The number of ways to reach it.
    Ways { modulus: Option<u64> },
    /// The least cost of reaching it.
    LeastCost,
}

/// The effect on a state of taking or leaving a variable.
struct Transition<T> {
    set: T,
    added: T,
    /// The state is then dropped if, under one of these masks, it equals the pattern.
    dead_ends: Vec<[T; 2]>,
    /// Or if, under one of these masks, it is not from the least to the most.
    ranges: Vec<[T; 3]>,
    /// The bits that are still in use afterwards.
    kept: T,
}

impl<T: Integer> Transition<T> {
    fn apply(&self, state: &T) -> Option<T> {
        let state = (state.clone() | &self.set) + &self.added;
        let is_dead = self.dead_ends.iter().any(|[mask, pattern]| state.clone() & mask == *pattern)
            || self.ranges.iter().any(|[mask, least, most]| !(least..=most).contains(&&(state.clone() & mask)));
        if is_dead { None } else { Some(state & &self.kept) }
    }
}

fn mask<T: Integer>(bits: impl IntoIterator<Item = usize>) -> T {
    bits.into_iter().fold(T::from(0), |mask, bit| mask | &(T::from(1) << bit))
}

/// A quota that a variable is a member of.
#[derive(Clone, Copy)]
struct QuotaShare {
    quota: usize,
    pieces: u64,
    /// The pieces of the later members together.
    later_pieces: u64,
}

pub(super) struct ListSweep<'a> {
    pub system: &'a System,
    pub bits: &'a BitLayout,
    pub gathering: Gathering,
}

impl ListSweep<'_> {
    /// The states after the last variable, each as its pieces and its value. Without a total, the pieces are 0.
    pub fn run<T: Integer>(&self, job: Job) -> Result<Vec<(usize, IBig)>> {
        let system = self.system;
        if system.is_obviously_unsolvable() {
            return Ok(Vec::new());
        }
        let covered = system.covered_constraints();
        let dual_bound = self.dual_bound();
        let start = if let Gathering::Ways { .. } = self.gathering { 1 } else { 0 };
        let mut list = vec![(T::from(0), T::from(start))];
        for (variable, memberships) in self.memberships().iter().enumerate() {
            let states = list.len() as f64;
            job.charge(Cost { seconds: states * T::VISIT.seconds, bytes: states * T::VISIT.bytes })?;
            let [leave, take] = [false, true].map(|is_taken| self.decision(variable, is_taken, &covered, memberships));
            let cost =
                T::from(if let Gathering::LeastCost = self.gathering { system.variables[variable].cost } else { 0 });

            let taken: Vec<(T, T)> =
                list.iter().filter_map(|(state, value)| Some((take.apply(state)?, value.clone() + &cost))).collect();
            list.retain_mut(|(state, _)| leave.apply(state).map(|next| *state = next).is_some());
            list.reserve_exact(taken.len());
            list.extend(taken);
            job.poll()?;
            self.merge(&mut list);
            if let Some((weights, scale)) = &dual_bound {
                self.prune(&mut list, variable, weights, *scale);
            }
            job.advance(1.0 / system.len() as f64)?;
        }
        Ok(list.into_iter().map(|(state, value)| (self.pieces_in(&state) as usize, value.into())).collect())
    }

    /// Sorts the list, and joins equal states.
    fn merge<T: Integer>(&self, list: &mut Vec<(T, T)>) {
        list.sort_unstable_by(|(a, _), (b, _)| a.cmp(b));
        list.dedup_by(|(state, value), (kept_state, kept_value)| {
            if state == kept_state {
                *kept_value = self.joined(kept_value.clone(), value);
            }
            state == kept_state
        });
    }

    fn joined<T: Integer>(&self, value: T, other: &T) -> T {
        let Gathering::Ways { modulus } = self.gathering else { return value.min(other.clone()) };
        let sum = value + other;
        match modulus.map(|modulus| T::from(modulus.into())) {
            Some(modulus) if sum >= modulus => sum - &modulus,
            _ => sum,
        }
    }

    fn memberships(&self) -> Vec<Vec<QuotaShare>> {
        let mut memberships = vec![Vec::new(); self.system.len()];
        for (index, quota) in self.system.quotas.iter().enumerate() {
            let mut later_pieces = quota.size();
            for member in &quota.members {
                let pieces = u64::from(member.pieces);
                later_pieces -= pieces;
                memberships[member.variable].push(QuotaShare { quota: index, pieces, later_pieces });
            }
        }
        memberships
    }

    /// `covered` has the constraints that each variable covers.
    fn decision<T: Integer>(
        &self,
        variable: usize,
        is_taken: bool,
        covered: &[Vec<usize>],
        memberships: &[QuotaShare],
    ) -> Transition<T> {
        let Self { system, bits, .. } = self;
        let ending = bits.ending[variable].iter().flat_map(Range::clone);
        let mut decision = Transition {
            set: T::from(0),
            added: T::from(0),
            dead_ends: Vec::new(),
            ranges: Vec::new(),
            kept: !mask::<T>(ending),
        };
        // The constraints that lose a coverer.
        let mut endangered = covered[variable].clone();
        if is_taken {
            let closed = || system.conflicts[variable].iter().copied().filter(|&other| other > variable);
            let covered_bits = covered[variable].iter().map(|&constraint| bits.covered[constraint]);
            decision.set = mask(covered_bits.chain(closed().map(|other| bits.closed[other])));
            decision.dead_ends.push([mask([bits.closed[variable]]), mask([bits.closed[variable]])]);
            endangered = closed().flat_map(|other| &covered[other]).copied().collect();
            endangered.sort_unstable();
            endangered.dedup();
            endangered.retain(|constraint| !covered[variable].contains(constraint));
        }
        decision.dead_ends.extend(endangered.into_iter().filter_map(|constraint| self.dead_end(constraint, variable)));

        for membership in memberships {
            let quota = &system.quotas[membership.quota];
            let counter = &bits.counters[membership.quota];
            let in_counter = |pieces: u64| T::from(pieces.into()) << counter.start;
            if is_taken {
                decision.added = decision.added + &in_counter(membership.pieces);
            }
            let least = quota.least.saturating_sub(membership.later_pieces);
            decision.ranges.push([mask(counter.clone()), in_counter(least), in_counter(quota.most.min(quota.size()))]);
        }
        decision
    }

    /// The mask and the pattern of the states in which a constraint is uncovered, and all its coverers after this
    /// variable are closed. Returns `None` if one of those cannot be closed yet.
    fn dead_end<T: Integer>(&self, constraint: usize, variable: usize) -> Option<[T; 2]> {
        let coverers = &self.system.cover_constraints[constraint].coverers;
        let later = || coverers.iter().copied().filter(|&coverer| coverer > variable);
        if !later().all(|coverer| self.system.conflicts[coverer].first().is_some_and(|&first| first <= variable)) {
            return None;
        }
        let closed: T = mask(later().map(|coverer| self.bits.closed[coverer]));
        let covered: T = mask((coverers[0] <= variable).then(|| self.bits.covered[constraint]));
        Some([covered | &closed, closed])
    }

    fn pieces_in<T: Integer>(&self, state: &T) -> i128 {
        let Some(counter) = self.system.total.map(|total| &self.bits.counters[total]) else { return 0 };
        let pieces = (state.clone() >> counter.start) & &T::from((1 << counter.len()) - 1);
        pieces.try_into().ok().expect("a counter is short")
    }

    /// For a count of covers with few pieces: a weight for each constraint, and the weight that one piece can cover.
    fn dual_bound(&self) -> Option<(Vec<i128>, i128)> {
        let is_count = matches!(self.gathering, Gathering::Ways { .. });
        if !is_count || self.system.most_pieces().is_none() || !Pruning::suits(self.system) {
            return None;
        }
        let relaxation = Relaxation::new(self.system);
        Some((relaxation.best_weights(0, |_| 1.0), relaxation.scale))
    }

    /// Drops the states after a variable whose uncovered constraints weigh more than the pieces that are left can
    /// cover.
    fn prune<T: Integer>(&self, list: &mut Vec<(T, T)>, variable: usize, weights: &[i128], scale: i128) {
        let most_pieces = i128::from(self.system.most_pieces().unwrap_or(u64::MAX));
        let mut weight_ahead = 0;
        let mut under_way: Vec<(T, i128)> = Vec::new();
        for (index, constraint) in self.system.cover_constraints.iter().enumerate() {
            if constraint.coverers[0] > variable {
                weight_ahead += weights[index];
            } else if constraint.coverers.last() > Some(&variable) {
                under_way.push((mask([self.bits.covered[index]]), weights[index]));
            }
        }
        list.retain(|(state, _)| {
            let uncovered = under_way.iter().filter(|(bit, _)| state.clone() & bit != *bit);
            weight_ahead + uncovered.map(|(_, weight)| weight).sum::<i128>()
                <= (most_pieces - self.pieces_in(state)) * scale
        });
    }
}
