//! A stage: all states, taken through a few visits.
//!
//! The visits touch only the *active* squares. States that agree on the other, *passive*, squares form a group, and
//! groups never mix. So a group is worked through in the cache, groups run on different threads, and all groups with
//! the same active parts share one [`Program`], which keeps the tables far smaller than the states.

use std::{
    collections::VecDeque,
    hash::{Hash, Hasher},
    ops::Range,
    sync::Arc,
};

use rustc_hash::FxHashMap;

use super::{
    MAX_FRONTIER, Visit, effort,
    program::{Program, State},
};
use crate::{cost::Cost, error::Result, job::Job};

/// States that agree on the passive squares.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Group {
    passive: u128,
    /// Which program leads here, and so which active parts the group has.
    pub class: usize,
}

/// All states at one point of a sweep, in a fixed order: group by group.
#[derive(PartialEq, Eq)]
pub(crate) struct Layer {
    /// The square that each bit of a state stands for.
    squares: Vec<u32>,
    pub(super) groups: Vec<Group>,
    classes: Vec<Vec<State>>,
    len: usize,
}

impl Layer {
    /// Before any visit, nothing is attacked.
    fn start() -> Self {
        let (groups, classes) = (vec![Group { passive: 0, class: 0 }], vec![vec![State { attacked: 0, pieces: 0 }]]);
        Self { squares: Vec::new(), groups, classes, len: 1 }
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

    /// One sortable key for each state: its bits moved to `positions`, then its pieces, then its index.
    fn keys(&self, positions: &[u32], job: Job) -> Vec<u128> {
        let classes: Vec<Vec<u128>> = job.map(self.classes.iter().collect(), |class| {
            let key =
                |state: &State| moved(state.attacked.into(), positions) << KEY_STATE | u128::from(state.pieces) << 32;
            class.iter().map(key).collect()
        });
        let mut keys = vec![0; self.len];
        let mut rest = &mut keys[..];
        let tasks = self.blocks(1 << 15).into_iter();
        let tasks =
            tasks.filter_map(|(groups, states)| Some((groups, states.start, rest.split_off_mut(..states.len())?)));
        job.map(tasks.collect(), |(groups, first, keys)| {
            let mut keys = keys.iter_mut().zip(first as u128..);
            for group in &self.groups[groups] {
                let passive = moved(group.passive, positions) << KEY_STATE;
                for (active, (key, index)) in classes[group.class].iter().zip(&mut keys) {
                    *key = passive | active | index;
                }
            }
        });
        keys
    }
}

/// Where the state starts in a key.
const KEY_STATE: usize = 128 - MAX_FRONTIER;

/// Moves each bit i to `positions[i]`.
fn moved(mut bits: u128, positions: &[u32]) -> u128 {
    let mut result = 0;
    while bits != 0 {
        result |= 1 << positions[bits.trailing_zeros() as usize];
        bits &= bits - 1;
    }
    result
}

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
    pub(super) sources: Vec<u32>,
    /// Where each group's sources start.
    pub(super) starts: Vec<usize>,
    pub(super) programs: Vec<Program>,
    pub(super) additions: usize,
    /// Whether the squares are numbered afresh after it.
    pub ends_row: bool,
    pub layer: Arc<Layer>,
}

impl Stage {
    /// Compiles `visits`, after which all squares are renumbered `shift` lower. `held` bytes are already in use.
    fn compile(before: &Layer, visits: &[Visit], shift: u32, limit: Option<u8>, held: f64, job: Job) -> Result<Self> {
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

        let sorting = effort::sorting(before.len as f64);
        let fits_keys = u32::try_from(before.len).is_ok()
            && squares.len() - active_bits.len() + active.len() - visits.len() <= MAX_FRONTIER;
        let mut held = held + if fits_keys { sorting.bytes } else { f64::INFINITY };
        job.admit(Cost { bytes: held, ..sorting })?;
        let mut keys = before.keys(&positions, job);
        job.sort(&mut keys);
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
        Ok(Self {
            squares: visits.iter().map(|visit| visit.square).collect(),
            ends_row: shift > 0,
            sources,
            starts,
            additions: groups.iter().map(|group| programs[group.class].additions()).sum(),
            programs,
            layer: Arc::new(Layer {
                squares: remaining.iter().chain(&squares[active_bits.len()..]).map(|square| square - shift).collect(),
                len: groups.iter().map(|group| classes[group.class].len()).sum(),
                groups,
                classes,
            }),
        })
    }

    /// No number grows by more bits than this: it is a sum over a group's inputs and the subsets of the visits.
    pub(super) fn growth(&self) -> usize {
        let inputs = self.programs.iter().map(|program| program.inputs).max().unwrap_or(1);
        inputs.next_power_of_two().ilog2() as usize + self.squares.len()
    }

    pub fn bytes(&self) -> f64 {
        let programs: usize =
            self.programs.iter().map(|program| 8 * program.additions() + 20 * program.outputs.len()).sum();
        (programs + 4 * self.sources.len() + 40 * self.starts.len()) as f64
    }
}

/// Compiles the stages of one sweep in turn, and reuses a recent stage when its states and visits come round again.
pub(crate) struct Compiler {
    limit: Option<u8>,
    layer: Arc<Layer>,
    recent: VecDeque<Recent>,
    capacity: usize,
}

struct Recent {
    before: Arc<Layer>,
    visits: Vec<Visit>,
    shift: u32,
    stage: Arc<Stage>,
}

impl Compiler {
    /// Drops the states that take more than `limit` pieces, and remembers `capacity` stages.
    pub fn new(limit: Option<u8>, capacity: usize) -> Self {
        Self { limit, layer: Arc::new(Layer::start()), recent: VecDeque::new(), capacity }
    }

    pub fn layer(&self) -> &Arc<Layer> {
        &self.layer
    }

    pub fn bytes(&self) -> f64 {
        self.recent.iter().map(|recent| recent.stage.bytes()).sum()
    }

    /// The next stage. The caller holds `held` bytes of its own.
    pub(super) fn next(&mut self, visits: &[Visit], shift: u32, held: f64, job: Job) -> Result<Arc<Stage>> {
        let same = |recent: &&Recent| {
            Arc::ptr_eq(&recent.before, &self.layer) && recent.shift == shift && recent.visits == visits
        };
        let stage = if let Some(recent) = self.recent.iter().find(same) {
            recent.stage.clone()
        } else {
            let mut stage = Stage::compile(&self.layer, visits, shift, self.limit, held + self.bytes(), job)?;
            // Equal layers become one, so that the next stage is found by address.
            if let Some(twin) = self.recent.iter().find(|recent| recent.stage.layer == stage.layer) {
                stage.layer = twin.stage.layer.clone();
            }
            let stage = Arc::new(stage);
            self.recent.push_front(Recent {
                before: self.layer.clone(),
                visits: visits.to_vec(),
                shift,
                stage: stage.clone(),
            });
            self.recent.truncate(self.capacity);
            stage
        };
        self.layer = stage.layer.clone();
        Ok(stage)
    }
}
