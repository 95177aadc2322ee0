//! The sweep for maximum placements, which takes a maximum where a count takes a sum: each state keeps only its ways
//! with the most pieces.

use std::sync::Arc;

use crate::{
    base::error::Result,
    sweep::{
        estimate::effort::{self, Extent},
        states::stage::Stage,
    },
    work::{cost::Cost, job::Job},
};

/// The pieces of a state that nothing leads to. It stays negative, since fewer than 2³¹ squares are visited.
pub(super) const UNREACHABLE: i32 = i32::MIN;
const TASK_STATES: usize = 1 << 14;

/// The value of a state: a summary of the placements with the most pieces that lead to it.
pub(crate) trait Way: Clone + Send + Sync {
    /// The work on one, in words of a tally.
    const WORDS: f64;

    /// The way before any visit, with 0 pieces or [`UNREACHABLE`].
    fn start(pieces: i32) -> Self;
    /// This way as the input of a stage, which finds it at `source`.
    fn entering(&self, source: u32) -> Self;
    /// This way and a piece on the stage's square number `visit`.
    fn with_piece(&self, visit: usize) -> Self;
    fn merge(&mut self, other: &Self);
}

/// The values of all states, which a sweep takes through its stages.
pub(crate) trait StageValues {
    /// Goes through a stage whose squares are numbered from `first_square`. The caller holds `held` bytes.
    fn apply(&mut self, stage: &Arc<Stage>, first_square: u64, held: f64, job: Job) -> Result<()>;
    fn bytes(&self) -> f64;
}

pub(crate) struct Ways<W>(pub Vec<W>);

impl<W: Way> Ways<W> {
    /// Starts from one of `states` states.
    pub fn new(states: usize, start: usize) -> Self {
        Self((0..states).map(|state| W::start(if state == start { 0 } else { UNREACHABLE })).collect())
    }

    /// The cost of running all stages of a sweep.
    pub fn cost(extent: &Extent) -> Cost {
        extent.running_with(W::WORDS, size_of::<W>() as f64 / 8.0)
    }

    /// The ways after a stage.
    pub fn through(&self, stage: &Stage, held: f64, job: Job) -> Result<Self> {
        let states = stage.layer.len();
        let seconds = effort::running(states as f64, stage.additions as f64, W::WORDS);
        job.charge(Cost { seconds, bytes: held + ((self.0.len() + states) * size_of::<W>()) as f64 })?;
        let mut after = vec![W::start(UNREACHABLE); states];
        let mut rest = &mut after[..];
        let mut tasks = Vec::new();
        for (groups, states) in stage.layer.blocks(TASK_STATES) {
            tasks.push((groups, rest.split_off_mut(..states.len()).expect("the blocks divide the layer")));
        }
        job.map(tasks, |(groups, output)| {
            let mut slots = Vec::new();
            let mut output = output.iter_mut();
            for group in groups {
                let ends = self.run(stage, group, &mut slots);
                for (&slot, way) in ends.iter().zip(&mut output) {
                    way.clone_from(&slots[slot as usize]);
                }
            }
        });
        Ok(Self(after))
    }

    /// Runs a group's program, and tells in which slots its states end.
    fn run<'a>(&self, stage: &'a Stage, group: usize, slots: &mut Vec<W>) -> &'a [u32] {
        let (program, sources) = stage.group(group);
        slots.clear();
        slots.extend(sources.iter().map(|&source| self.0[source as usize].entering(source)));
        slots.resize(program.slots, W::start(UNREACHABLE));
        let merge = |slots: &mut [W], pairs: &[[u32; 2]]| {
            for &[to, from] in pairs {
                let from = slots[from as usize].clone();
                slots[to as usize].merge(&from);
            }
        };
        for (visit, additions) in program.visits.iter().enumerate() {
            merge(slots, &additions.merges);
            for &slot in &additions.takeovers {
                slots[slot as usize] = slots[slot as usize].with_piece(visit);
            }
            for &[to, from] in &additions.creations {
                slots[to as usize] = slots[from as usize].with_piece(visit);
            }
            for &[to, from] in &additions.placements {
                let arrival = slots[from as usize].with_piece(visit);
                slots[to as usize].merge(&arrival);
            }
            merge(slots, &additions.late_merges);
        }
        &program.outputs
    }
}

impl<W: Way> StageValues for Ways<W> {
    fn apply(&mut self, stage: &Arc<Stage>, _: u64, held: f64, job: Job) -> Result<()> {
        *self = self.through(stage, held, job)?;
        Ok(())
    }

    fn bytes(&self) -> f64 {
        (self.0.len() * size_of::<W>()) as f64
    }
}
