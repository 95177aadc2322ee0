//! What leaving or taking a variable does to a state. It is compiled to masks, so that it runs on many states at once.

use super::{
    layout::{DEAD_BIT, Slot, StateLayout},
    order::Ordered,
};
use crate::constraint::system::{Quota, System};

/// A cover constraint with more coverers to come is not searched for the cover constraints that it implies.
const MAX_COMPARED_COVERERS: usize = 24;

/// A set of the bits of a state.
pub(super) type Mask = Vec<u64>;

/// If a state's `read` bits are as in `pattern`, its `set` bits are set.
pub(super) struct Inference {
    pub read: Mask,
    pub pattern: Mask,
    pub set: Mask,
}

/// Adds to the counter of a quota. The state is dead unless the sum is from `least` to `most`.
pub(super) struct Count {
    pub word: usize,
    pub shift: usize,
    /// As many ones as the counter has bits.
    pub ones: u64,
    pub added: u64,
    pub least: u64,
    pub most: u64,
}

/// The effects of one decision on a state. They apply in the order of the fields.
pub(super) struct Decision {
    pub inferences: Vec<Inference>,
    pub counts: Vec<Count>,
    pub cleared: Mask,
    pub set: Mask,
}

/// The two decisions about one variable.
pub(crate) struct VariableStep {
    pub(super) leave: Decision,
    pub(super) take: Decision,
}

impl VariableStep {
    pub(super) fn inferences(&self) -> usize {
        self.leave.inferences.len() + self.take.inferences.len()
    }

    /// The bits that it may change. Two states that differ in another bit stay apart.
    pub(super) fn written(&self) -> Mask {
        let mut written = vec![0; self.take.set.len()];
        for decision in [&self.leave, &self.take] {
            let inferred = decision.inferences.iter().map(|inference| &inference.set);
            for mask in inferred.chain([&decision.cleared, &decision.set]) {
                include(&mut written, mask);
            }
            for count in &decision.counts {
                written[count.word] |= count.ones << count.shift;
            }
        }
        written
    }
}

pub(super) fn include(mask: &mut [u64], other: &[u64]) {
    for (word, other) in mask.iter_mut().zip(other) {
        *word |= other;
    }
}

pub(super) fn mask_of(words: usize, bits: impl IntoIterator<Item = usize>) -> Mask {
    let mut mask = vec![0; words];
    for bit in bits {
        mask[bit / 64] |= 1 << (bit % 64);
    }
    mask
}

/// Makes the step for any variable.
pub(crate) struct StepCompiler<'a> {
    system: &'a System,
    layout: &'a StateLayout,
    covered_constraints: Vec<Vec<usize>>,
    /// For each variable, the quotas that it is a member of.
    memberships: Vec<Vec<QuotaMembership>>,
    /// For each variable, the slots that end with it.
    ending: Vec<Vec<&'a Slot>>,
    /// For each slot, the last variable that uses it as its closed bit, if any.
    closes_until: Vec<Option<usize>>,
}

#[derive(Clone, Copy)]
struct QuotaMembership {
    quota: usize,
    pieces: u64,
    /// No more pieces than this fit on the later members.
    room_after: u64,
}

impl<'a> StepCompiler<'a> {
    pub fn new(ordered: &'a Ordered) -> Self {
        let Ordered { system, layout, .. } = ordered;
        let mut memberships = vec![Vec::new(); system.len()];
        for (index, quota) in system.quotas.iter().enumerate() {
            for (member, room_after) in quota.members.iter().zip(room_after_each(quota, system)) {
                memberships[member.variable].push(QuotaMembership {
                    quota: index,
                    pieces: member.pieces.into(),
                    room_after,
                });
            }
        }
        let mut ending = vec![Vec::new(); system.len() + 1];
        for slot in &layout.slots {
            ending[slot.last].push(slot);
        }
        let mut closes_until = vec![None; layout.slots.len()];
        for (variable, slot) in layout.closed.iter().enumerate() {
            if let Some(slot) = *slot {
                closes_until[slot] = Some(variable);
            }
        }
        Self { system, layout, covered_constraints: system.covered_constraints(), memberships, ending, closes_until }
    }

    pub fn step(&self, variable: usize) -> VariableStep {
        VariableStep { leave: self.leave(variable), take: self.take(variable) }
    }

    fn leave(&self, variable: usize) -> Decision {
        let constraints = &self.covered_constraints[variable];
        let mut inferences: Vec<_> =
            constraints.iter().filter_map(|&constraint| self.dead_end(constraint, variable, &[])).collect();
        inferences.extend(constraints.iter().filter_map(|&constraint| self.implication(constraint, variable)));
        inferences.extend(constraints.iter().flat_map(|&constraint| self.forced_implications(constraint, variable)));
        let counts = self.memberships[variable].iter().map(|membership| self.count(membership, 0)).collect();
        Decision { inferences, counts, cleared: self.cleared(variable), set: self.mask([]) }
    }

    fn take(&self, variable: usize) -> Decision {
        let covered = &self.covered_constraints[variable];
        let closed = after(variable, &self.system.conflicts[variable]);

        let mut inferences = Vec::new();
        if let Some(own) = self.live_bit(self.layout.closed[variable], variable) {
            inferences.push(Inference {
                read: self.mask([own]),
                pattern: self.mask([own]),
                set: self.mask([DEAD_BIT]),
            });
        }
        let mut endangered: Vec<usize> =
            closed.iter().flat_map(|&other| &self.covered_constraints[other]).copied().collect();
        endangered.sort_unstable();
        endangered.dedup();
        endangered.retain(|constraint| covered.binary_search(constraint).is_err());
        inferences.extend(endangered.into_iter().filter_map(|constraint| self.dead_end(constraint, variable, closed)));

        let counts = self.memberships[variable].iter().map(|membership| self.count(membership, membership.pieces));
        let covered_slots = covered.iter().map(|&constraint| self.layout.covered[constraint]);
        let closed_slots = closed.iter().map(|&other| self.layout.closed[other]);
        let set = self.mask(covered_slots.chain(closed_slots).filter_map(|slot| self.live_bit(slot, variable + 1)));
        Decision { inferences, counts: counts.collect(), cleared: self.cleared(variable), set }
    }

    /// A state is dead if a cover constraint is uncovered and all its later coverers are closed, or there are none.
    /// `closing` are the variables that this decision closes. Returns `None` if no state can be like that.
    fn dead_end(&self, constraint: usize, variable: usize, closing: &[usize]) -> Option<Inference> {
        let mut closed_bits = Vec::new();
        for &coverer in after(variable, &self.system.cover_constraints[constraint].coverers) {
            if closing.binary_search(&coverer).is_err() {
                closed_bits.push(self.live_bit(self.layout.closed[coverer], variable)?);
            }
        }
        let covered_bit = self.live_bit(self.layout.covered[constraint], variable);
        // Where one bit means both covered and closed, the cover constraint cannot be uncovered while that coverer is
        // closed.
        if covered_bit.is_some_and(|bit| closed_bits.contains(&bit)) {
            return None;
        }
        let read = self.mask(closed_bits.iter().copied().chain(covered_bit));
        Some(Inference { read, pattern: self.mask(closed_bits), set: self.mask([DEAD_BIT]) })
    }

    /// If `constraint` is uncovered, and each of its later coverers covers another constraint too, then that other will
    /// be covered. So it is marked now, which makes many states equal. Returns `None` if there is no such other.
    fn implication(&self, constraint: usize, variable: usize) -> Option<Inference> {
        let (&next_coverer, later_coverers) =
            after(variable, &self.system.cover_constraints[constraint].coverers).split_first()?;
        // The work here is cubic in the coverers, and a rider on a long board has hundreds.
        if later_coverers.len() > MAX_COMPARED_COVERERS {
            return None;
        }
        self.marking(constraint, variable, next_coverer, later_coverers, None)
    }

    /// The implications of a constraint with two later coverers, in the states where either is closed and the other is
    /// forced.
    fn forced_implications(&self, constraint: usize, variable: usize) -> Vec<Inference> {
        let &[first, second] = after(variable, &self.system.cover_constraints[constraint].coverers) else {
            return Vec::new();
        };
        let implication = |[closed, forced]: [usize; 2]| {
            let slot = self.layout.closed[closed].filter(|&slot| Some(slot) != self.layout.covered[constraint]);
            self.marking(constraint, variable, forced, &[], Some(self.live_bit(slot, variable)?))
        };
        [[first, second], [second, first]].into_iter().filter_map(implication).collect()
    }

    /// Marks the other constraints that all these coverers cover, where `constraint` is uncovered and any `closed_bit`
    /// is set. Returns `None` if there are none.
    fn marking(
        &self,
        constraint: usize,
        variable: usize,
        next_coverer: usize,
        later_coverers: &[usize],
        closed_bit: Option<usize>,
    ) -> Option<Inference> {
        let mut implied_bits = Vec::new();
        for &other in self.covered_constraints[next_coverer].iter().filter(|&&other| other != constraint) {
            let Some(slot) = self.layout.covered[other] else { continue };
            let closes_a_variable = self.closes_until[slot].is_some_and(|last| last > variable);
            let covers_other =
                |coverer: &usize| self.system.cover_constraints[other].coverers.binary_search(coverer).is_ok();
            if !closes_a_variable && later_coverers.iter().all(covers_other) {
                implied_bits.extend(self.live_bit(Some(slot), variable));
            }
        }
        if implied_bits.is_empty() {
            return None;
        }
        let read = self.mask(self.live_bit(self.layout.covered[constraint], variable).into_iter().chain(closed_bit));
        Some(Inference { read, pattern: self.mask(closed_bit), set: self.mask(implied_bits) })
    }

    fn count(&self, membership: &QuotaMembership, added: u64) -> Count {
        let quota = &self.system.quotas[membership.quota];
        let slot = self.layout.counters[membership.quota].expect("a quota with a member has a counter");
        let bits = &self.layout.slots[slot].bits;
        Count {
            word: bits.start / 64,
            shift: bits.start % 64,
            ones: (1 << bits.len()) - 1,
            added,
            least: quota.least.saturating_sub(membership.room_after),
            most: quota.most,
        }
    }

    fn cleared(&self, variable: usize) -> Mask {
        self.mask(self.ending[variable].iter().flat_map(|slot| slot.bits.clone()))
    }

    /// The bit of a slot, if the states before this variable have it.
    fn live_bit(&self, slot: Option<usize>, variable: usize) -> Option<usize> {
        let slot = &self.layout.slots[slot?];
        if slot.is_live_at(variable) { Some(slot.bits.start) } else { None }
    }

    fn mask(&self, bits: impl IntoIterator<Item = usize>) -> Mask {
        mask_of(self.layout.words, bits)
    }
}

/// The part of an ascending list that comes after `variable`.
fn after(variable: usize, others: &[usize]) -> &[usize] {
    &others[others.partition_point(|&other| other <= variable)..]
}

/// For each member of a quota, a bound on the pieces of the later ones. They are divided into cliques, in which all
/// conflict with each other, and a solution has at most one member of each.
fn room_after_each(quota: &Quota, system: &System) -> Vec<u64> {
    struct Clique {
        variables: Vec<usize>,
        most_pieces: u64,
    }
    let mut cliques: Vec<Clique> = Vec::new();
    let mut clique_of: Vec<usize> = vec![0; quota.members.len()];
    let mut rooms = vec![0; quota.members.len()];
    let mut room = 0;
    for (index, member) in quota.members.iter().enumerate().rev() {
        rooms[index] = room;
        let conflicts = after(member.variable, &system.conflicts[member.variable]);
        let index_of = |other: &usize| quota.members.binary_search_by_key(other, |member| member.variable).ok();
        let may_join = |&clique: &usize| cliques[clique].variables.iter().all(|other| conflicts.contains(other));
        let joined = conflicts.iter().filter_map(index_of).map(|other| clique_of[other]).find(may_join);
        clique_of[index] = joined.unwrap_or(cliques.len());
        if joined.is_none() {
            cliques.push(Clique { variables: Vec::new(), most_pieces: 0 });
        }
        let clique = &mut cliques[clique_of[index]];
        let gained = u64::from(member.pieces).saturating_sub(clique.most_pieces);
        clique.variables.push(member.variable);
        clique.most_pieces += gained;
        room += gained;
    }
    rooms
}
