//! A stage: all states, taken through a few visits.
//!
//! The visits touch only the *active* squares. States that agree on the other, *passive*, squares form a group, and
//! groups never mix. So a group is worked through in the cache, groups run on different threads, and all groups with
//! the same active parts share one [`Program`], which keeps the tables far smaller than the states.

use std::{
    hash::{Hash, Hasher},
    sync::Arc,
};

use rustc_hash::FxHashMap;

use super::{
    MAX_FRONTIER, Visit, effort,
    layer::{Group, KEY_STATE, Layer, moved},
    program::{Program, State},
};
use crate::{cost::Cost, error::Result, job::Job};

/// A group's keys, compared by their active parts and pieces alone.
#[derive(Clone, Copy)]
struct ActiveParts<'a> {
    keys: &'a [u128],
    mask: u128,
    digest: u64,
}

impl<'a> ActiveParts<'a> {
    fn new(keys: &'a [u128], mask: u128) -> Self {
        let mut hasher = rustc_hash::FxHasher::default();
        keys.iter().for_each(|key| hasher.write_u64(((key & mask) >> 32) as u64));
        Self { keys, mask, digest: hasher.finish() }
    }
}

impl PartialEq for ActiveParts<'_> {
    fn eq(&self, other: &Self) -> bool {
        let differences = || self.keys.iter().zip(other.keys).fold(0, |bits, (a, b)| bits | a ^ b);
        self.digest == other.digest && self.keys.len() == other.keys.len() && differences() & self.mask == 0
    }
}

impl Eq for ActiveParts<'_> {}

impl Hash for ActiveParts<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.digest);
    }
}

pub(crate) struct Stage {
    /// The visited squares, numbered as they were at the start.
    pub(super) squares: Vec<u32>,
    /// For each group in turn, where its inputs lie in the layer before.
    sources: Vec<u32>,
    /// For each group, its program and where its sources start.
    groups: Vec<(usize, usize)>,
    pub(super) programs: Vec<Program>,
    pub(super) additions: usize,
    /// Whether the squares are numbered afresh after it.
    pub ends_row: bool,
    pub layer: Arc<Layer>,
}

impl Stage {
    /// Compiles `visits`, after which all squares are renumbered `shift` lower. `held` bytes are already in use.
    pub(super) fn compile(
        before: &Layer,
        visits: &[Visit],
        shift: u32,
        limit: Option<u8>,
        held: f64,
        job: Job,
    ) -> Result<Self> {
        // The visited squares take the lowest bits, in order, so that a visit is a shift that keeps states sorted.
        let mut active: Vec<u32> =
            visits.iter().flat_map(|visit| visit.ahead.iter().chain([&visit.square])).copied().collect();
        active.sort_unstable_by_key(|&square| (visits.iter().all(|visit| visit.square != square), square));
        active.dedup();
        let bit = |square: &u32| active.iter().position(|other| other == square).map(|bit| bit as u32);
        let mut squares = before.squares.clone();
        squares.sort_unstable_by_key(|square| (bit(square).unwrap_or(u32::MAX), *square));
        let active_bits: Vec<u32> = squares.iter().filter_map(bit).collect();
        let positions = before.squares.iter().filter_map(|square| squares.iter().position(|other| other == square));
        let positions: Vec<u32> = positions.map(|position| position as u32).collect();

        let sorting = effort::sorting(before.len() as f64);
        let fits_keys = u32::try_from(before.len()).is_ok()
            && squares.len() - active_bits.len() + active.len() - visits.len() <= MAX_FRONTIER;
        let mut held = held + if fits_keys { sorting.bytes } else { f64::INFINITY };
        job.admit(Cost { bytes: held, ..sorting })?;
        let keys = before.sorted_keys(&positions, job);
        let passive_start = KEY_STATE + active_bits.len();
        let passive = |key: &u128| key >> passive_start;
        let (mut runs, mut starts, mut start) = (Vec::new(), Vec::new(), 0);
        while let Some(first) = keys.get(start) {
            let end = start + keys[start..].partition_point(|key| passive(key) == passive(first));
            runs.push(&keys[start..end]);
            starts.push(std::mem::replace(&mut start, end));
        }

        let mask = (1 << passive_start) - (1 << 32);
        let (mut known, mut classes) = (FxHashMap::default(), Vec::new());
        let remaining = &active[visits.len()..];
        let groups: Vec<Group> = (job.map(runs, |keys| ActiveParts::new(keys, mask)).into_iter())
            .map(|parts| {
                let class = *known.entry(parts).or_insert_with(|| {
                    classes.push(parts.keys);
                    classes.len() - 1
                });
                Group { passive: passive(&parts.keys[0]) << remaining.len(), class }
            })
            .collect();

        let compiling = effort::compiling(classes.iter().map(|keys| keys.len() as f64).sum(), visits.len() as f64);
        held += compiling.bytes;
        job.admit(Cost { bytes: held, ..compiling })?;
        let attacks =
            visits.iter().map(|visit| visit.ahead.iter().filter_map(bit).fold(0, |bits, bit| bits | 1 << bit));
        let attacks: Vec<u64> = attacks.collect();
        let compiled = job.map(classes, |keys| {
            let state = |key: &u128| State {
                attacked: moved((key & mask) >> KEY_STATE, &active_bits) as u64,
                pieces: (key >> 32) as u8,
            };
            Program::compile(keys.iter().map(state), &attacks, limit)
        });
        let (programs, classes): (Vec<Program>, Vec<Vec<State>>) = compiled.into_iter().unzip();

        let mut sources = vec![0; keys.len()];
        job.map(sources.chunks_mut(1 << 16).zip(keys.chunks(1 << 16)).collect(), |(sources, keys)| {
            sources.iter_mut().zip(keys).for_each(|(source, key)| *source = *key as u32);
        });
        let squares_after =
            remaining.iter().chain(&squares[active_bits.len()..]).map(|square| square - shift).collect();
        Ok(Self {
            squares: visits.iter().map(|visit| visit.square).collect(),
            ends_row: shift > 0,
            sources,
            groups: groups.iter().map(|group| group.class).zip(starts).collect(),
            additions: groups.iter().map(|group| programs[group.class].additions()).sum(),
            programs,
            layer: Arc::new(Layer::new(squares_after, groups, classes)),
        })
    }

    /// A group's program, and where its inputs lie in the layer before.
    #[inline]
    pub(super) fn group(&self, group: usize) -> (&Program, &[u32]) {
        let (class, start) = self.groups[group];
        (&self.programs[class], &self.sources[start..start + self.programs[class].inputs])
    }

    /// No number grows by more bits than this: it is a sum over a group's inputs and the subsets of the visits.
    pub(super) fn growth(&self) -> usize {
        let inputs = self.programs.iter().map(|program| program.inputs).max().unwrap_or(1);
        inputs.next_power_of_two().ilog2() as usize + self.squares.len()
    }

    pub fn bytes(&self) -> f64 {
        let programs: usize =
            self.programs.iter().map(|program| 8 * program.additions() + 20 * program.outputs.len()).sum();
        (programs + 4 * self.sources.len() + 48 * self.groups.len()) as f64
    }
}
