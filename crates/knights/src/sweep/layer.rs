//! All the states at one point of a sweep, stored as a product: a passive part, and a shared list of active parts.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::{MAX_FRONTIER, program::State};
use crate::job::Job;

/// States that agree on the passive squares.
pub(super) struct Group {
    pub passive: u128,
    /// Which list of active parts the group has.
    pub class: usize,
}

/// All states at one point of a sweep, in a fixed order: group by group.
pub(crate) struct Layer {
    /// The square that each bit of a state stands for.
    pub(super) squares: Vec<u32>,
    groups: Vec<Group>,
    classes: Vec<Vec<State>>,
    len: usize,
}

impl Layer {
    pub(super) fn new(squares: Vec<u32>, groups: Vec<Group>, classes: Vec<Vec<State>>) -> Self {
        Self { len: groups.iter().map(|group| classes[group.class].len()).sum(), squares, groups, classes }
    }

    /// Before any visit, nothing is attacked.
    pub(super) fn start() -> Self {
        let (groups, classes) = (vec![Group { passive: 0, class: 0 }], vec![vec![State { attacked: 0, pieces: 0 }]]);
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

    /// Cuts the groups into runs of at least `states` states, one for each task. Gives each run's groups and states.
    pub(super) fn blocks(&self, states: usize) -> Vec<(Range<usize>, Range<usize>)> {
        let (mut blocks, mut start, mut end) = (Vec::new(), (0, 0), 0);
        for (index, group) in self.groups.iter().enumerate() {
            end += self.classes[group.class].len();
            if end - start.1 >= states || index + 1 == self.groups.len() {
                blocks.push((start.0..index + 1, start.1..end));
                start = (index + 1, end);
            }
        }
        blocks
    }

    /// One key for each state, sorted: its bits moved to `positions`, then its pieces, then its index.
    pub(super) fn sorted_keys(&self, positions: &[u32], job: Job) -> Vec<u128> {
        let classes: Vec<Vec<u128>> = job.map(self.classes.iter().collect(), |class| {
            let key =
                |state: &State| moved(state.attacked.into(), positions) << KEY_STATE | u128::from(state.pieces) << 32;
            class.iter().map(key).collect()
        });
        let groups =
            || self.groups.iter().map(|group| (moved(group.passive, positions) << KEY_STATE, &classes[group.class]));

        // Keys go straight into buckets by their top bits, which leaves small sorts that fit the cache.
        let bucket_bits = positions.len().min((self.len.ilog2() as usize).saturating_sub(4)).min(14);
        let bucket = |key: u128| (key >> 1 >> (KEY_STATE + positions.len() - bucket_bits - 1)) as usize;
        let class_buckets: Vec<Vec<u16>> =
            classes.iter().map(|class| class.iter().map(|&key| bucket(key) as u16).collect()).collect();
        let mut ends = vec![0; 1 << bucket_bits];
        for ((passive, _), group) in groups().zip(&self.groups) {
            let base = bucket(passive);
            class_buckets[group.class].iter().for_each(|&active| ends[base | usize::from(active)] += 1);
        }
        let mut total = 0;
        ends.iter_mut().for_each(|size| total += std::mem::replace(size, total));
        let (mut keys, mut index) = (vec![0; self.len], 0);
        for ((passive, class), group) in groups().zip(&self.groups) {
            let base = bucket(passive);
            for (key, &active) in class.iter().zip(&class_buckets[group.class]) {
                let end = &mut ends[base | usize::from(active)];
                keys[*end] = passive | key | index;
                (*end, index) = (*end + 1, index + 1);
            }
        }
        let (mut rest, mut start) = (&mut keys[..], 0);
        let buckets = ends.into_iter().filter_map(|end| rest.split_off_mut(..end - std::mem::replace(&mut start, end)));
        let mut buckets: Vec<&mut [u128]> = buckets.filter(|bucket| bucket.len() > 1).collect();
        let at_once = buckets.len() / (16 * job.threads()) + 1;
        job.map(buckets.chunks_mut(at_once).collect(), |buckets| {
            buckets.iter_mut().for_each(|bucket| bucket.sort_unstable())
        });
        keys
    }
}

/// The same states in the same order, however the classes are numbered.
impl PartialEq for Layer {
    fn eq(&self, other: &Self) -> bool {
        let mut compared = FxHashSet::default();
        let same = |(a, b): (&Group, &Group)| {
            a.passive == b.passive
                && (!compared.insert((a.class, b.class)) || self.classes[a.class] == other.classes[b.class])
        };
        std::ptr::eq(self, other)
            || (self.len == other.len
                && self.squares == other.squares
                && self.groups.iter().zip(&other.groups).all(same))
    }
}

/// Where the state starts in a key.
pub(super) const KEY_STATE: usize = 128 - MAX_FRONTIER;

/// Moves each bit i to `positions[i]`.
pub(super) fn moved(mut bits: u128, positions: &[u32]) -> u128 {
    let mut result = 0;
    while bits != 0 {
        result |= 1 << positions[bits.trailing_zeros() as usize];
        bits &= bits - 1;
    }
    result
}
