//! A stage: all states, taken through a few visits.
//!
//! The visits touch only the *active* squares. States that agree on the other, *passive*, squares form a group, and
//! groups never mix. So a group is worked through in the cache, groups run on different threads, and all groups with
//! the same active parts, a *class*, share one [`Program`], which keeps the tables far smaller than the states.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{
    keys::{GroupKeys, Keys},
    layer::{Layer, StateGroup},
    program::{Program, State},
};
use crate::{
    base::{error::Result, sort::sort_by_key},
    sweep::{
        estimate::effort,
        visit::{MAX_ACTIVE, MAX_FRONTIER, Visit},
    },
    work::{budget::out_of_reach, cost::Cost, job::Job},
};

pub(crate) struct Stage {
    /// The visited squares, numbered as they were at the start, and their weights.
    pub squares: Vec<u32>,
    pub weights: Vec<u8>,
    /// For each group in turn, where its inputs lie in the layer before.
    sources: Vec<u32>,
    /// For each group, its program and where its sources start.
    groups: Vec<(usize, usize)>,
    programs: Vec<Program>,
    pub additions: usize,
    /// No number grows by more bits than this.
    pub growth: usize,
    /// Whether the squares are numbered afresh after it.
    pub ends_row: bool,
    pub layer: Arc<Layer>,
}

/// Which bit stands for which square, before a stage and within its programs.
struct BitNumbering {
    /// The active squares in the order of a program's bits. The visited ones come first, in order, so that a visit is
    /// a shift that keeps states sorted.
    active: Vec<u32>,
    /// For each bit of a state before the stage, its position in a key: the active squares first.
    key_positions: Vec<u32>,
    /// For each active position of a key, its bit in a program.
    program_bits: Vec<u32>,
    /// The passive squares in the order of a key.
    passive: Vec<u32>,
}

impl BitNumbering {
    fn new(before: &Layer, visits: &[Visit]) -> Self {
        let mut active: Vec<u32> =
            visits.iter().flat_map(|visit| visit.ahead.iter().chain([&visit.square])).copied().collect();
        sort_by_key(&mut active, |&square| (visits.iter().all(|visit| visit.square != square), square));
        active.dedup();
        assert!(active.len() <= MAX_ACTIVE);

        let mut in_key_order = before.squares.clone();
        sort_by_key(&mut in_key_order, |square| (position(&active, square).unwrap_or(u32::MAX), *square));
        let key_positions = before.squares.iter().filter_map(|square| position(&in_key_order, square)).collect();
        let program_bits: Vec<u32> = in_key_order.iter().filter_map(|square| position(&active, square)).collect();
        Self { passive: in_key_order.split_off(program_bits.len()), active, key_positions, program_bits }
    }

    /// What a visit attacks, in a program's bits.
    fn attacks(&self, visit: &Visit) -> u64 {
        visit.ahead.iter().filter_map(|square| position(&self.active, square)).fold(0, |bits, bit| bits | 1 << bit)
    }
}

fn position(squares: &[u32], square: &u32) -> Option<u32> {
    squares.iter().position(|other| other == square).map(|position| position as u32)
}

/// One group of each class, and each group's class.
fn classify<'a>(groups: &[GroupKeys<'a>]) -> (Vec<GroupKeys<'a>>, Vec<usize>) {
    let mut known = FxHashMap::default();
    let mut examples = Vec::new();
    let class = |group: &GroupKeys<'a>| {
        *known.entry(*group).or_insert_with(|| {
            examples.push(*group);
            examples.len() - 1
        })
    };
    let classes = groups.iter().map(class).collect();
    (examples, classes)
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
        let numbering = BitNumbering::new(before, visits);
        let unvisited = &numbering.active[visits.len()..];
        let squares_after: Vec<u32> = unvisited.iter().chain(&numbering.passive).map(|square| square - shift).collect();

        let sorting = effort::sorting(before.len() as f64);
        let fits_keys = u32::try_from(before.len()).is_ok() && squares_after.len() <= MAX_FRONTIER;
        if !fits_keys {
            return Err(out_of_reach("the sweep has too many states"));
        }
        let held = held + sorting.bytes;
        job.charge(Cost { bytes: held, ..sorting })?;
        let keys = Keys::new(before, &numbering.key_positions, numbering.program_bits.len(), job)?;
        let groups = keys.groups(job);
        let (examples, classes) = classify(&groups);

        let compiling = effort::compiling(examples.iter().map(|group| group.len() as f64).sum(), visits.len() as f64);
        job.charge(Cost { bytes: held + compiling.bytes, ..compiling })?;
        let attacks: Vec<u64> = visits.iter().map(|visit| numbering.attacks(visit)).collect();
        let compiled = job
            .try_map(examples, |group| Ok(Program::compile(group.states(&numbering.program_bits), &attacks, limit)))?;
        let (programs, states_after): (Vec<Program>, Vec<Vec<State>>) = compiled.into_iter().unzip();

        let starts = groups.iter().scan(0, |end, group| Some(std::mem::replace(end, *end + group.len())));
        let group_after =
            |(group, &class): (&GroupKeys, &usize)| StateGroup { passive: group.passive() << unvisited.len(), class };
        Ok(Self {
            squares: visits.iter().map(|visit| visit.square).collect(),
            weights: visits.iter().map(|visit| visit.weight).collect(),
            ends_row: shift > 0,
            sources: keys.indices(job),
            groups: classes.iter().copied().zip(starts).collect(),
            additions: classes.iter().map(|&class| programs[class].additions()).sum(),
            growth: programs.iter().map(|program| program.growth).max().unwrap_or(0),
            programs,
            layer: Arc::new(Layer::new(
                squares_after,
                groups.iter().zip(&classes).map(group_after).collect(),
                states_after,
            )),
        })
    }

    /// The number of states before it.
    pub fn inputs(&self) -> usize {
        self.sources.len()
    }

    /// A group's program, and where its inputs lie in the layer before.
    #[inline]
    pub fn group(&self, group: usize) -> (&Program, &[u32]) {
        let (class, start) = self.groups[group];
        (&self.programs[class], &self.sources[start..start + self.programs[class].inputs])
    }

    pub fn most_slots(&self) -> usize {
        self.programs.iter().map(|program| program.slots).max().unwrap_or(0)
    }

    pub fn most_pieces(&self) -> usize {
        self.weights.iter().map(|&weight| usize::from(weight)).sum()
    }

    pub fn bytes(&self) -> f64 {
        let programs: usize =
            self.programs.iter().map(|program| 8 * program.additions() + 20 * program.outputs.len()).sum();
        (programs + 4 * self.sources.len() + 48 * self.groups.len()) as f64
    }
}
