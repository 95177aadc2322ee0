//! A layer's states as keys, sorted so that each group of the next stage lies together.
//!
//! From its top bit down, a key holds a state's passive squares, its active squares, its pieces and its index.

use std::{
    hash::{Hash, Hasher},
    ops::Range,
};

use super::{
    layer::{Layer, moved},
    program::State,
};
use crate::{base::error::Result, sweep::visit::MAX_FRONTIER, work::job::Job};

/// Where each part of a key starts.
const PIECES: usize = 32;
const SQUARES: usize = 128 - MAX_FRONTIER;

/// Keys are first distributed by their top bits into at most 2¹⁴ buckets of at least 2⁴ keys, which leaves sorts that
/// fit the cache.
const MAX_BUCKET_BITS: usize = 14;
const MIN_BUCKET_SIZE_BITS: usize = 4;
const TASKS_PER_THREAD: usize = 16;
/// Fewer states than this are not worth a thread of their own for filling the buckets.
const MIN_BLOCK: usize = 1 << 19;

pub(super) struct Keys {
    keys: Vec<u128>,
    /// How many of the squares are active.
    active: usize,
}

impl Keys {
    /// The sorted keys of a layer, with bit i of each state moved to `positions[i]`. The first positions are `active`.
    pub fn new(layer: &Layer, positions: &[u32], active: usize, job: Job) -> Result<Self> {
        let (mut keys, sizes) = bucketed(layer, positions, job)?;
        let mut rest = &mut keys[..];
        let mut unsorted: Vec<&mut [u128]> = Vec::new();
        for size in sizes {
            unsorted.extend(rest.split_off_mut(..size).filter(|bucket| bucket.len() > 1));
        }
        let at_once = unsorted.len() / (TASKS_PER_THREAD * job.threads()) + 1;
        job.try_map(unsorted.chunks_mut(at_once).collect(), |buckets| {
            buckets.iter_mut().for_each(|bucket| bucket.sort_unstable());
            Ok(())
        })?;
        Ok(Self { keys, active })
    }

    /// The runs of keys that agree on the passive squares.
    pub fn groups(&self, job: Job) -> Vec<GroupKeys<'_>> {
        let passive = |key: &u128| key >> (SQUARES + self.active);
        let mut runs = Vec::new();
        let mut rest = &self.keys[..];
        while let Some(first) = rest.first() {
            runs.extend(rest.split_off(..rest.partition_point(|key| passive(key) == passive(first))));
        }
        job.map(runs, |keys| GroupKeys::new(keys, self.active))
    }

    /// For each key in turn, the index of its state in the layer.
    pub fn indices(&self, job: Job) -> Vec<u32> {
        const AT_ONCE: usize = 1 << 16;
        let mut indices = vec![0; self.keys.len()];
        job.map(indices.chunks_mut(AT_ONCE).zip(self.keys.chunks(AT_ONCE)).collect(), |(indices, keys)| {
            indices.iter_mut().zip(keys).for_each(|(index, key)| *index = *key as u32);
        });
        indices
    }
}

/// The keys in order of their top bits, by a counting sort, and the size of each bucket of equal top bits.
fn bucketed(layer: &Layer, positions: &[u32], job: Job) -> Result<(Vec<u128>, Vec<usize>)> {
    let bits =
        positions.len().min((layer.len().ilog2() as usize).saturating_sub(MIN_BUCKET_SIZE_BITS)).min(MAX_BUCKET_BITS);
    let bucket = |key: u128| key.checked_shr((SQUARES + positions.len() - bits) as u32).unwrap_or(0) as usize;

    // A key is the bitwise or of a part for its group and a part for its class, and so is its bucket.
    let classes: Vec<(Vec<u128>, Vec<u16>)> = job.map(layer.classes.iter().collect(), |class| {
        let key =
            |state: &State| moved(state.attacked.into(), positions) << SQUARES | u128::from(state.pieces) << PIECES;
        class.iter().map(key).map(|key| (key, bucket(key) as u16)).unzip()
    });
    let groups = |groups: &Range<usize>| {
        layer.groups[groups.clone()]
            .iter()
            .map(|group| (moved(group.passive, positions) << SQUARES, &classes[group.class]))
    };

    // Each block of groups has a stretch of its own in every bucket, so that threads can fill them side by side.
    let blocks = layer.blocks(MIN_BLOCK.max(layer.len() / job.threads()));
    let sizes = job.map(blocks.iter().collect(), |(block, _)| {
        let mut sizes = vec![0; 1 << bits];
        for (group_key, (_, buckets)) in groups(block) {
            let group_bucket = bucket(group_key);
            buckets.iter().for_each(|&class_bucket| sizes[group_bucket | usize::from(class_bucket)] += 1);
        }
        sizes
    });
    let mut keys = vec![0; layer.len()];
    let mut rest = &mut keys[..];
    let mut stretches = Vec::from_iter(blocks.iter().map(|_| Vec::new()));
    for bucket in 0..1 << bits {
        for (stretches, sizes) in stretches.iter_mut().zip(&sizes) {
            stretches.extend(rest.split_off_mut(..sizes[bucket]).map(<[u128]>::iter_mut));
        }
    }
    job.try_map(blocks.into_iter().zip(stretches).collect(), |((block, mut indices), mut stretches)| {
        for (group_key, (class_keys, buckets)) in groups(&block) {
            let group_bucket = bucket(group_key);
            for ((class_key, &class_bucket), index) in class_keys.iter().zip(buckets).zip(&mut indices) {
                let place = stretches[group_bucket | usize::from(class_bucket)].next().expect("it was counted");
                *place = group_key | class_key | index as u128;
            }
            job.poll()?;
        }
        Ok(())
    })?;
    let bucket_sizes = (0..1 << bits).map(|bucket| sizes.iter().map(|sizes| sizes[bucket]).sum()).collect();
    Ok((keys, bucket_sizes))
}

/// The keys of one group. Two groups are equal if their states have the same active squares and pieces.
#[derive(Clone, Copy)]
pub(super) struct GroupKeys<'a> {
    keys: &'a [u128],
    active: usize,
    digest: u64,
}

impl<'a> GroupKeys<'a> {
    fn new(keys: &'a [u128], active: usize) -> Self {
        let mut hasher = rustc_hash::FxHasher::default();
        let group = Self { keys, active, digest: 0 };
        let mask = group.mask();
        keys.iter().for_each(|key| hasher.write_u64(((key & mask) >> PIECES) as u64));
        Self { digest: hasher.finish(), ..group }
    }

    /// The bits of the active squares and the pieces.
    fn mask(&self) -> u128 {
        (1 << (SQUARES + self.active)) - (1 << PIECES)
    }

    pub fn len(&self) -> usize {
        self.keys.len()
    }

    pub fn passive(&self) -> u128 {
        self.keys[0] >> (SQUARES + self.active)
    }

    /// The active parts of the states, with bit i moved to `positions[i]`.
    pub fn states(&self, positions: &[u32]) -> impl Iterator<Item = State> {
        let mask = self.mask();
        self.keys.iter().map(move |key| State {
            attacked: moved((key & mask) >> SQUARES, positions) as u64,
            pieces: (key >> PIECES) as u8,
        })
    }
}

impl PartialEq for GroupKeys<'_> {
    fn eq(&self, other: &Self) -> bool {
        let differences = || self.keys.iter().zip(other.keys).fold(0, |bits, (a, b)| bits | a ^ b);
        self.digest == other.digest && self.len() == other.len() && differences() & self.mask() == 0
    }
}

impl Eq for GroupKeys<'_> {}

impl Hash for GroupKeys<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.digest);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        sweep::{states::compiler::StageCompiler, visit::band},
        work::runner::unlimited,
    };

    #[test]
    fn keys_are_the_states_in_their_new_order() {
        let mut compiler = StageCompiler::new(None, 0);
        for visits in band(24, &[10, 13]).chunks(6) {
            unlimited(|job| compiler.next(visits, 0, 0.0, job));
        }
        let layer = compiler.layer();
        let positions: Vec<u32> = (0..layer.squares.len() as u32).rev().collect();
        let keys = unlimited(|job| Keys::new(layer, &positions, 3, job));
        let states: Vec<u128> = layer.states().collect();
        let squares: Vec<u32> = layer.squares.iter().rev().copied().collect();
        assert!(keys.keys.is_sorted() && keys.keys.len() == states.len() && states.len() > 500);
        assert!(keys.keys.iter().all(|&key| moved(key >> SQUARES, &squares) == states[key as u32 as usize]));
    }
}
