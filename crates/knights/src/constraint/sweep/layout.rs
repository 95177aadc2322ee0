//! Which bits of a state stand for what. A constraint has bits from its first variable to its last, and no longer.
//! Only a quota that leaves a choice keeps its counter to the end.

use std::ops::Range;

use crate::constraint::system::System;

/// The lengths that a state may have, in words of 64 bits. The inner loops are compiled for each.
const WORDS: [usize; 4] = [1, 2, 4, 16];
const MAX_BITS: usize = 64 * WORDS[WORDS.len() - 1];
/// A step sets this bit in a state that has no solution ahead.
pub(super) const DEAD_BIT: usize = 0;

/// A constraint's bits. They are in use from just after the variable `first` is decided until `last` is.
#[derive(Clone, Debug)]
pub(super) struct Slot {
    pub first: usize,
    pub last: usize,
    pub bits: Range<usize>,
}

impl Slot {
    /// Whether it is part of the states in which this variable is the next to be decided.
    pub fn is_live_at(&self, variable: usize) -> bool {
        self.first < variable && variable <= self.last
    }
}

pub(crate) struct StateLayout {
    /// The length of a state.
    pub words: usize,
    /// The slots in the order in which they begin.
    pub(super) slots: Vec<Slot>,
    /// For each cover constraint with several coverers, its slot: a bit that is set once it is covered.
    pub(super) covered: Vec<Option<usize>>,
    /// For each variable that conflicts with an earlier one, its slot: a bit that is set once it is *closed*, that is,
    /// ruled out by one that was taken.
    pub(super) closed: Vec<Option<usize>>,
    /// For each quota with a member, its slot: the number of its pieces.
    pub(super) counters: Vec<Option<usize>>,
    /// For each variable and for the end, how many bits are in use before it.
    pub live_bits: Vec<usize>,
}

impl StateLayout {
    /// Returns `None` if the states would be too long.
    pub fn new(system: &System) -> Option<Self> {
        let mut layout = Self {
            words: 0,
            slots: Vec::new(),
            covered: vec![None; system.cover_constraints.len()],
            closed: vec![None; system.len()],
            counters: vec![None; system.quotas.len()],
            live_bits: vec![0],
        };
        let covered_constraints = system.covered_constraints();
        let mut quotas_from = vec![Vec::new(); system.len()];
        for (index, quota) in system.quotas.iter().enumerate() {
            if let Some(member) = quota.members.first() {
                quotas_from[member.variable].push(index);
            }
        }

        let mut space = Space::new(system.len());
        for variable in 0..system.len() {
            // A counter is changed while the bits that end here are still read, so it cannot take their place.
            for &quota in &quotas_from[variable] {
                layout.begin_counter(system, quota, &mut space)?;
            }
            space.release(variable);
            for &constraint in &covered_constraints[variable] {
                layout.begin_constraint(system, constraint, variable, &mut space)?;
            }
            for &later in system.conflicts[variable].iter().filter(|&&other| other > variable) {
                layout.begin_closing(system, later, &covered_constraints[later], &mut space)?;
            }
            layout.live_bits.push(space.in_use);
        }
        let bits = layout.slots.iter().map(|slot| slot.bits.end).max().unwrap_or(0);
        layout.words = WORDS.into_iter().find(|words| 64 * words >= bits)?;
        Some(layout)
    }

    /// The bits in use before a variable, in the order in which their slots began.
    pub(super) fn bits_live_at(&self, variable: usize) -> Vec<usize> {
        let live = self.slots.iter().filter(|slot| slot.is_live_at(variable));
        live.flat_map(|slot| slot.bits.clone()).collect()
    }

    fn add_slot(&mut self, first: usize, last: usize, width: usize, space: &mut Space) -> Option<usize> {
        let bits = space.reserve(width, last)?;
        self.slots.push(Slot { first, last, bits });
        Some(self.slots.len() - 1)
    }

    fn begin_counter(&mut self, system: &System, index: usize, space: &mut Space) -> Option<()> {
        let quota = &system.quotas[index];
        let first = quota.members[0].variable;
        // If the quota allows a range, its counter is kept to the end, so that the result can be split by its pieces.
        let last =
            if quota.least < quota.most { system.len() } else { quota.members[quota.members.len() - 1].variable };
        let width = (quota.most.min(quota.size()) | 1).ilog2() as usize + 1;
        self.counters[index] = Some(self.add_slot(first, last, width, space)?);
        Some(())
    }

    fn begin_constraint(
        &mut self,
        system: &System,
        constraint: usize,
        variable: usize,
        space: &mut Space,
    ) -> Option<()> {
        if let [first, .., last] = system.cover_constraints[constraint].coverers[..]
            && first == variable
        {
            self.covered[constraint] = Some(self.add_slot(first, last, 1, space)?);
        }
        Some(())
    }

    /// `constraints` are those that the variable covers.
    fn begin_closing(
        &mut self,
        system: &System,
        variable: usize,
        constraints: &[usize],
        space: &mut Space,
    ) -> Option<()> {
        if self.closed[variable].is_some() {
            return Some(());
        }
        let earlier = |others: &[usize]| others[..others.partition_point(|&other| other < variable)].to_vec();
        let closers = earlier(&system.conflicts[variable]);
        // In a maximal placement, a square ahead is closed exactly when it is covered. One bit then serves for both.
        let twin =
            constraints.iter().find(|&&constraint| earlier(&system.cover_constraints[constraint].coverers) == closers);
        self.closed[variable] = match twin {
            Some(&constraint) => self.covered[constraint],
            None => Some(self.add_slot(closers[0], variable, 1, space)?),
        };
        Some(())
    }
}

/// Hands out the bits of a state, and takes them back.
struct Space {
    is_taken: Vec<bool>,
    /// For each variable and for the end, the bits that are free after it.
    ending: Vec<Vec<Range<usize>>>,
    in_use: usize,
}

impl Space {
    fn new(variables: usize) -> Self {
        let mut is_taken = vec![false; MAX_BITS];
        is_taken[DEAD_BIT] = true;
        Self { is_taken, ending: vec![Vec::new(); variables + 1], in_use: 0 }
    }

    /// The lowest free bits of one word, until the variable `last`.
    fn reserve(&mut self, width: usize, last: usize) -> Option<Range<usize>> {
        let is_free = |start: usize| start % 64 + width <= 64 && !self.is_taken[start..start + width].contains(&true);
        let start = (0..MAX_BITS).find(|&start| is_free(start))?;
        let bits = start..start + width;
        self.is_taken[bits.clone()].fill(true);
        self.in_use += width;
        self.ending[last].push(bits.clone());
        Some(bits)
    }

    fn release(&mut self, variable: usize) {
        for bits in std::mem::take(&mut self.ending[variable]) {
            self.in_use -= bits.len();
            self.is_taken[bits].fill(false);
        }
    }
}
