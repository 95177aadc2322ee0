//! The whole sweep, on all threads.
//!
//! A few steps in a row, a *stage*, leave some bits of a state as they are. States that differ in those bits cannot
//! become equal during the stage. So the states are dealt into *buckets* by those bits, and each bucket goes through
//! the stage by itself, within one core's cache.

use std::{
    ops::Range,
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use super::{
    batch::{Batch, Pile, Worker},
    gather::{Decided, Gather, Gathered, cost_in},
    order::Ordered,
    pruning::{Pruning, StateBound},
    states::{States, hash},
    step::{Mask, StepCompiler, VariableStep, include},
};
use crate::{
    base::error::Result,
    work::{
        cost::{Cost, NANOSECOND},
        job::Job,
    },
};

/// A bucket of this many states fits the cache, with its hash table and what it grows to.
const BUCKET_STATES: usize = 4096;
/// Distributing over more buckets at once would miss the cache on every state.
const MAX_BUCKETS: usize = 4096;
const MAX_STAGE_STEPS: usize = 5;
/// The size of the sample of states from which bounds are renewed.
const SAMPLE_STATES: usize = 512;

/// The cost of taking one state through one step.
pub(crate) fn seconds_per_state(state_words: usize, value_words: usize, is_pruned: bool) -> f64 {
    let pruning = if is_pruned { 60.0 } else { 0.0 };
    (3.0 + 8.0 * state_words as f64 + 2.0 * value_words as f64 + pruning) * NANOSECOND
}

/// The cost of one state in its bucket, with the room that the buckets have to spare.
pub(crate) fn bytes_per_state(state_words: usize, value_words: usize) -> f64 {
    10.0 * (state_words + value_words) as f64
}

pub(crate) struct SystemSweep<'a> {
    pub ordered: &'a Ordered,
    pub gather: Gather,
    /// Solutions that cost more are of no interest, and may be left out. Unless costs are gathered, the system needs a
    /// total for this, and each piece must cost 1.
    pub limit: Option<i128>,
}

/// The states between two stages. A bucket has a pile from each thread.
struct Buckets {
    buckets: Vec<Vec<Pile>>,
    states: usize,
    state_words: usize,
    value_words: usize,
    /// The sum of the values' [magnitudes](super::gather::Gathered::magnitude).
    magnitude: u128,
}

/// The growth in the number of states from stage to stage.
struct Trend {
    states: usize,
    growth: f64,
    peak: usize,
}

impl Trend {
    fn new() -> Self {
        Self { states: 1, growth: 1.0, peak: 1 }
    }

    fn note(&mut self, states: usize) {
        self.growth = states as f64 / self.states as f64;
        self.states = states;
        self.peak = self.peak.max(states);
    }

    /// After one more stage. Under quotas the states rise steeply with each line and fall at its end, so below the
    /// peak they are expected neither to pass it nor to stay far short of it.
    fn expected_states(&self) -> usize {
        let continued = (self.states as f64 * self.growth) as usize;
        if self.states < self.peak { continued.clamp(self.peak / 4, self.peak) } else { continued }
    }
}

/// What one thread makes of its buckets: a pile for each of the next, and the magnitude of their values.
struct Dealt {
    piles: Vec<Pile>,
    magnitude: u128,
}

struct StepRun {
    variables: Range<usize>,
    steps: Vec<VariableStep>,
    /// The bits that none of its steps changes.
    unchanged: Mask,
    buckets: usize,
    /// About how many states it starts with.
    expected_states: usize,
}

/// The data that the threads share during one stage.
struct Pass<'a> {
    stage: &'a StepRun,
    next: &'a StepRun,
    value_words: usize,
    /// The bound after each step, or none at all.
    bounds: Vec<StateBound>,
}

impl SystemSweep<'_> {
    /// The states after the last variable. They differ only in the counters of the quotas that leave a choice.
    pub fn run(&self, job: Job) -> Result<Batch> {
        let Ordered { system, layout, .. } = self.ordered;
        if system.is_obviously_unsolvable() {
            return Ok(Batch::empty(layout.words, 1));
        }
        let compiler = StepCompiler::new(self.ordered);
        let mut pruning = self.limit.and_then(|_| Pruning::new(self.ordered));
        let mut front = Buckets::start(layout.words, self.gather.start());
        let mut stage = self.stage(&compiler, 0, 1);
        let mut trend = Trend::new();
        let all_bits: usize = layout.live_bits.iter().map(|bits| bits + 1).sum();

        while !stage.steps.is_empty() && front.states > 0 {
            let next = self.stage(&compiler, stage.variables.end, trend.expected_states());
            let pass = self.pass(&stage, &next, &front, pruning.as_mut());
            front = self.run_pass(&pass, front, job)?;
            trend.note(front.states);
            let bits: usize = layout.live_bits[stage.variables].iter().map(|bits| bits + 1).sum();
            job.advance(bits as f64 / all_bits as f64)?;
            stage = next;
        }
        let mut last = Batch::empty(layout.words, front.value_words);
        for pile in front.buckets.iter().flatten() {
            last.append(pile);
        }
        Ok(last)
    }

    /// The longest stage from a variable that leaves enough bits unchanged to spread this many states over their
    /// buckets.
    fn stage(&self, compiler: &StepCompiler, first: usize, expected_states: usize) -> StepRun {
        let Ordered { system, layout, .. } = self.ordered;
        let buckets = (expected_states / BUCKET_STATES).next_power_of_two().min(MAX_BUCKETS);
        // The bits of a state are far from random, so it takes more of them than the buckets' number has.
        let spreading_bits = buckets.ilog2() as usize * 5 / 4;
        let mut written = vec![0; layout.words];
        let mut steps = Vec::new();
        for variable in (first..system.len()).take(MAX_STAGE_STEPS) {
            let step = compiler.step(variable);
            let mut with_step = step.written();
            include(&mut with_step, &written);
            let written_bits: usize = with_step.iter().map(|word| word.count_ones() as usize).sum();
            if !steps.is_empty() && layout.live_bits[first].saturating_sub(written_bits) < spreading_bits {
                break;
            }
            written = with_step;
            steps.push(step);
        }
        let unchanged = written.iter().map(|word| !word).collect();
        StepRun { variables: first..first + steps.len(), steps, unchanged, buckets, expected_states }
    }

    fn pass<'a>(
        &self,
        stage: &'a StepRun,
        next: &'a StepRun,
        front: &Buckets,
        pruning: Option<&mut Pruning>,
    ) -> Pass<'a> {
        let Range { start, end } = stage.variables;
        let value_words = self.gather.words_after(front.value_words, front.magnitude, end - start, end);
        let mut bounds = Vec::new();
        if let Some(pruning) = pruning {
            pruning.renew(start, &front.sample(), front.states);
            bounds.extend((start + 1..=end).map(|variable| pruning.bound_at(variable)));
        }
        Pass { stage, next, value_words, bounds }
    }

    /// The cost of the choices that lead to a state.
    #[inline(always)]
    fn spent(&self, state: &[u64], value: &[u64]) -> i128 {
        match self.gather {
            Gather::Cheapest(_) => cost_in(value),
            Gather::All(_) => self.ordered.pieces_in(state).into(),
        }
    }

    fn run_pass(&self, pass: &Pass, front: Buckets, job: Job) -> Result<Buckets> {
        let workers = job.threads().min(front.buckets.len());
        let held_bytes = AtomicUsize::new(front.buckets.iter().map(|bucket| bytes_of(bucket)).sum());
        let queue = Mutex::new(front.buckets);
        let next_bucket = || queue.lock().unwrap_or_else(PoisonError::into_inner).pop();
        let state_words = self.ordered.layout.words;
        let seconds_per_state = seconds_per_state(state_words, pass.value_words, !pass.bounds.is_empty());
        // There may be fewer states than expected, so memory that is reserved in advance uses at most half of the
        // budget.
        let affordable_states = job.budget().bytes / 2.0 / bytes_per_state(state_words, pass.value_words);
        let room = (pass.next.expected_states * 9 / 8).min(affordable_states as usize) / pass.next.buckets / workers;

        let work = |_| {
            let mut bench = Worker::new(state_words, job.instructions().arch());
            let piles = (0..pass.next.buckets).map(|_| Pile::new(state_words, pass.value_words, room)).collect();
            let mut dealt = Dealt { piles, magnitude: 0 };
            let mut dealt_bytes = 0;
            while let Some(bucket) = next_bucket() {
                let bytes_before = dealt_bytes + bytes_of(&bucket);
                let visited = self.take_through(pass, bucket, &mut bench);
                bench.batch.deal(&mut dealt.piles, |state| pass.next.bucket_of(state));
                dealt.magnitude += bench.batch.values.magnitude();
                dealt_bytes = bytes_of(&dealt.piles);
                held_bytes.fetch_add(dealt_bytes, Relaxed);
                let held = held_bytes.fetch_sub(bytes_before, Relaxed) - bytes_before;
                job.charge(Cost { seconds: visited as f64 * seconds_per_state, bytes: held as f64 })?;
            }
            Ok(dealt)
        };
        Ok(Buckets::new(job.try_map((0..workers).collect(), work)?, state_words, pass.value_words))
    }

    /// Takes a bucket through a stage, and leaves the result in the worker. Returns the number of states that went
    /// through a step.
    fn take_through(&self, pass: &Pass, bucket: Vec<Pile>, bench: &mut Worker) -> usize {
        bench.batch.clear();
        bench.batch.values.words = pass.value_words;
        for pile in bucket {
            bench.batch.append(&pile);
        }
        let mut visited = 0;
        for (index, variable) in pass.stage.variables.clone().enumerate() {
            visited += bench.batch.len();
            let decided = Decided { variable, cost: self.ordered.system.variables[variable].cost };
            bench.advance(&pass.stage.steps[index], decided, self.gather);
            if let (Some(bound), Some(limit)) = (pass.bounds.get(index), self.limit) {
                bench.retain(
                    #[inline(always)]
                    |state, value| bound.allows(state, self.spent(state, value), limit),
                );
            }
        }
        visited
    }
}

fn bytes_of(piles: &[Pile]) -> usize {
    piles.iter().map(Pile::bytes).sum()
}

impl StepRun {
    #[inline(always)]
    fn bucket_of(&self, state: &[u64]) -> usize {
        let unchanged_bits = state.iter().zip(&self.unchanged).map(|(bits, unchanged)| bits & unchanged);
        (((hash(unchanged_bits) >> 32) * self.buckets as u64) >> 32) as usize
    }
}

impl Buckets {
    /// The one state before the first variable, with its value.
    fn start(state_words: usize, value: Gathered) -> Self {
        let mut pile = Pile::new(state_words, value.words, 1);
        pile.push(&States::start(state_words).bits, &value.digits);
        Self::new(vec![Dealt { piles: vec![pile], magnitude: value.magnitude() }], state_words, value.words)
    }

    fn new(by_thread: Vec<Dealt>, state_words: usize, value_words: usize) -> Self {
        let buckets = vec![Vec::new(); by_thread[0].piles.len()];
        let mut front = Self { buckets, states: 0, state_words, value_words, magnitude: 0 };
        for dealt in by_thread {
            front.magnitude += dealt.magnitude;
            for (bucket, pile) in front.buckets.iter_mut().zip(dealt.piles) {
                front.states += pile.len();
                bucket.push(pile);
            }
        }
        front
    }

    /// Some of the states, which do not depend on how the threads shared the work.
    fn sample(&self) -> States {
        let largest_hash = u64::MAX / (self.states / SAMPLE_STATES).max(1) as u64;
        let states = self.buckets.iter().flatten().flat_map(Pile::iter).map(|(state, _)| state);
        let mut chosen: Vec<&[u64]> = states.filter(|state| hash(state.iter().copied()) <= largest_hash).collect();
        chosen.sort_unstable();
        States { words: self.state_words, bits: chosen.concat() }
    }
}
