//! All the states at one point of a sweep, stored as a product: a passive part, and a shared list of active parts.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::program::State;
use crate::sweep::visit::MAX_FRONTIER;

/// States that agree on the passive squares.
pub(super) struct StateGroup {
    pub passive: u128,
    /// Which list of active parts the group has.
    pub class: usize,
}

/// All states at one point of a sweep, in a fixed order: group by group.
pub(crate) struct Layer {
    /// The square that each bit of a state stands for.
    pub(super) squares: Vec<u32>,
    pub(super) groups: Vec<StateGroup>,
    pub(super) classes: Vec<Vec<State>>,
    len: usize,
}

impl Layer {
    pub(super) fn new(squares: Vec<u32>, groups: Vec<StateGroup>, classes: Vec<Vec<State>>) -> Self {
        assert!(squares.len() <= MAX_FRONTIER);
        Self { len: groups.iter().map(|group| classes[group.class].len()).sum(), squares, groups, classes }
    }

    /// Before any visit, nothing is attacked.
    pub(super) fn start() -> Self {
        let groups = vec![StateGroup { passive: 0, class: 0 }];
        let classes = vec![vec![State { attacked: 0, pieces: 0 }]];
        Self::new(Vec::new(), groups, classes)
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// Each state with bit i standing for square i. The squares must be numbered below 128.
    pub fn states(&self) -> impl Iterator<Item = u128> {
        self.groups.iter().flat_map(|group| {
            let class = self.classes[group.class].iter();
            class.map(|state| moved(group.passive | u128::from(state.attacked), &self.squares))
        })
    }

    /// Cuts the groups into runs of at least `states` states, one for each task. Returns each run's groups and states.
    pub fn blocks(&self, states: usize) -> Vec<(Range<usize>, Range<usize>)> {
        let mut blocks = Vec::new();
        let mut first_group = 0;
        let mut first_state = 0;
        let mut end = 0;
        for (index, group) in self.groups.iter().enumerate() {
            end += self.classes[group.class].len();
            if end - first_state >= states || index + 1 == self.groups.len() {
                blocks.push((first_group..index + 1, first_state..end));
                first_group = index + 1;
                first_state = end;
            }
        }
        blocks
    }
}

/// The same states in the same order, however the classes are numbered.
impl PartialEq for Layer {
    fn eq(&self, other: &Self) -> bool {
        if std::ptr::eq(self, other) {
            return true;
        }
        if self.len != other.len || self.squares != other.squares {
            return false;
        }
        let mut compared = FxHashSet::default();
        for (own, others) in self.groups.iter().zip(&other.groups) {
            let is_new_pair = compared.insert((own.class, others.class));
            if own.passive != others.passive || (is_new_pair && self.classes[own.class] != other.classes[others.class])
            {
                return false;
            }
        }
        true
    }
}

/// Moves each bit i to `positions[i]`.
pub(super) fn moved(mut bits: u128, positions: &[u32]) -> u128 {
    let mut result = 0;
    while bits != 0 {
        result |= 1 << positions[bits.trailing_zeros() as usize];
        bits &= bits - 1;
    }
    result
}
