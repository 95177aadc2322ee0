//! The memory of a sweep's numbers: a value for each state, and room for those after the next stage.

use std::sync::{Mutex, PoisonError};

use super::kernel::{Task, VECTOR_BYTES, Word};
use crate::{
    base::error::Result,
    sweep::{estimate::effort, limbs::ValueLayout, states::stage::Stage},
    work::{
        cost::Cost,
        job::{Job, Parallel},
    },
};

/// A task fills at least this much, so that handing it to a thread pays.
const TASK_BYTES: usize = 1 << 16;
/// Enough tasks for each thread that none waits long for the last.
const TASKS_PER_THREAD: usize = 32;
/// The part of the budget's unused memory that a buffer may reserve to grow into.
const RESERVED_SHARE: f64 = 1.0 / 8.0;

pub(super) struct Buffers<W> {
    pub layout: ValueLayout,
    states: usize,
    values: Buffer<W>,
    spare: Buffer<W>,
    scratch: Mutex<Vec<Buffer<W>>>,
}

impl<W: Word> Buffers<W> {
    /// Empty buffers, in which a value is one chunk of one limb.
    pub fn new(lanes: usize) -> Self {
        let layout = ValueLayout { lanes, chunks: 1, limbs: 1 };
        Self { layout, states: 0, values: Buffer::default(), spare: Buffer::default(), scratch: Mutex::default() }
    }

    /// Resets the buffers to `states` values, all 0.
    pub fn clear(&mut self, states: usize, layout: ValueLayout) {
        self.states = states;
        self.layout = layout;
        self.values.room(states * layout.words(), 0.0).fill(W::default());
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.states = other.states;
        self.layout = other.layout;
        self.values.room(other.words().len(), 0.0).copy_from_slice(other.words());
    }

    pub fn states(&self) -> usize {
        self.states
    }

    /// The values of all states, one after another.
    pub fn words(&self) -> &[W] {
        &self.values.words[..self.states * self.layout.words()]
    }

    pub fn words_mut(&mut self) -> &mut [W] {
        &mut self.values.words[..self.states * self.layout.words()]
    }

    pub fn bytes(&self) -> f64 {
        ((self.values.touched + self.spare.touched) * size_of::<W>()) as f64
    }

    /// Takes the values through a stage and into `layout`, and returns what each task returned. The caller holds `held`
    /// bytes.
    pub fn apply(
        &mut self,
        stage: &Stage,
        layout: ValueLayout,
        held: f64,
        job: Job,
        run: impl Fn(Task<W>) -> Vec<W> + Parallel,
    ) -> Result<Vec<Vec<W>>> {
        assert_eq!(self.states, stage.inputs(), "values go through stages in their order");
        let cost = self.stage_cost(stage, layout, job.threads()).beside(Cost::memory(held));
        job.charge(cost)?;

        let states = stage.layer.len();
        let size = layout.words();
        let mut rest = self.spare.room(states * size, (job.budget().bytes - cost.bytes) * RESERVED_SHARE);
        let task_states = (TASK_BYTES / (size * size_of::<W>())).max(states / (TASKS_PER_THREAD * job.threads()));
        let mut tasks = Vec::new();
        for (groups, states) in stage.layer.blocks(task_states) {
            let output = rest.split_off_mut(..states.len() * size).expect("the blocks divide the layer");
            tasks.push((groups, output));
        }
        let scratch_words = stage.most_slots() * size + VECTOR_BYTES / size_of::<W>();
        let pool = || self.scratch.lock().unwrap_or_else(PoisonError::into_inner);
        let results = job.map(tasks, |(groups, output)| {
            let mut buffer = pool().pop().unwrap_or_default();
            let scratch = buffer.room(scratch_words, 0.0);
            let input = &self.values.words;
            let result = run(Task { stage, groups, input, input_layout: self.layout, output, layout, scratch });
            pool().push(buffer);
            result
        });
        std::mem::swap(&mut self.values, &mut self.spare);
        self.states = states;
        self.layout = layout;
        Ok(results)
    }

    /// The memory is that of the values before and after, and of each thread's slots.
    fn stage_cost(&self, stage: &Stage, layout: ValueLayout, threads: usize) -> Cost {
        let states = stage.layer.len() as f64;
        let size = layout.words() as f64;
        let word_bytes = size_of::<W>() as f64;
        let output = (states * size).max(self.spare.touched as f64);
        let words = self.values.touched as f64 + output + (threads * stage.most_slots()) as f64 * size;
        let seconds = effort::running(states, stage.additions as f64, size * word_bytes / 8.0);
        Cost { seconds, bytes: words * word_bytes }
    }
}

/// Words that are reused from stage to stage.
#[derive(Default)]
struct Buffer<W> {
    words: Vec<W>,
    /// The most that were ever in use. The operating system has not yet mapped the pages beyond them.
    touched: usize,
}

impl<W: Word> Buffer<W> {
    /// The first `len` words, with any content. Values widen as a sweep goes on, and new pages are expensive, so a
    /// modest buffer reserves up to `spare_bytes` to grow into.
    fn room(&mut self, len: usize, spare_bytes: f64) -> &mut [W] {
        const MODEST_BYTES: usize = if cfg!(target_pointer_width = "64") { 1 << 28 } else { 0 };
        if self.words.len() < len {
            drop(std::mem::take(&mut self.words));
            let until_modest = (MODEST_BYTES / size_of::<W>()).saturating_sub(len);
            let reserved = len.saturating_mul(3).min(until_modest).min(spare_bytes as usize / size_of::<W>());
            self.words = vec![W::default(); len + reserved];
        }
        self.touched = self.touched.max(len);
        &mut self.words[..len]
    }
}
