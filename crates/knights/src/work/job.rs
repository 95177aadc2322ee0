//! A share of a running computation. Work reports to its job, and so can be followed, cancelled and stopped.
//!
//! Any loop that may run for more than a moment calls [`Job::advance`], or [`Pace::step`] if its steps are tiny. Work
//! whose size only shows as it goes also calls [`Job::charge`], before it takes the memory.

use std::sync::{
    Mutex, PoisonError,
    atomic::{AtomicBool, Ordering::Relaxed},
};

#[cfg(feature = "parallel")]
use rayon::prelude::*;

use super::{cost::Cost, folder::Folder, meter::Meter};
use crate::base::error::{Error, ErrorKind, Result};

/// How far a computation has come.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub(super) fraction: f64,
}

impl Progress {
    /// The part of the work that is done, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        self.fraction
    }
}

/// Which of the processor's instructions may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Instructions {
    /// Vector instructions, where there are some.
    Vector,
    /// Only those that every processor has.
    Portable,
}

impl Instructions {
    /// Runs a kernel with AVX2, if that is allowed and available. Unlike [`Self::arch`], it compiles no copy for
    /// AVX-512.
    pub fn dispatch<K: pulp::WithSimd>(self, kernel: K) -> K::Output {
        match self.arch() {
            #[cfg(target_arch = "x86_64")]
            pulp::Arch::V3(avx2) => pulp::Simd::vectorize(avx2, kernel),
            #[cfg(target_arch = "x86_64")]
            pulp::Arch::V4(avx512) => pulp::Simd::vectorize(*avx512, kernel),
            _ => pulp::Simd::vectorize(pulp::Scalar::new(), kernel),
        }
    }

    pub fn arch(self) -> pulp::Arch {
        if self == Self::Vector { pulp::Arch::new() } else { pulp::Arch::Scalar }
    }
}

/// `Send + Sync` with the `parallel` feature, and no bound without it.
#[cfg(feature = "parallel")]
pub(crate) trait Parallel: Send + Sync {}
#[cfg(feature = "parallel")]
impl<T: Send + Sync> Parallel for T {}
#[cfg(not(feature = "parallel"))]
pub(crate) trait Parallel {}
#[cfg(not(feature = "parallel"))]
impl<T> Parallel for T {}

/// A share of a running computation.
#[derive(Clone, Copy)]
pub(crate) struct Job<'a> {
    meter: &'a Meter<'a>,
    share: f64,
    threads: usize,
    instructions: Instructions,
    folder: Option<&'a dyn Folder>,
}

pub(crate) fn cancelled() -> Error {
    Error::new(ErrorKind::Cancelled, "cancelled")
}

impl<'a> Job<'a> {
    /// The whole of a computation.
    pub(super) fn whole(
        meter: &'a Meter<'a>,
        threads: usize,
        instructions: Instructions,
        folder: Option<&'a dyn Folder>,
    ) -> Self {
        Self { meter, share: 1.0, threads, instructions, folder }
    }

    /// A job for this fraction of the work.
    pub fn part(self, fraction: f64) -> Self {
        Self { share: self.share * fraction, ..self }
    }

    /// A job for the share that one cost has in another.
    pub fn part_for(self, part: Cost, whole: Cost) -> Self {
        self.part(part.seconds / whole.seconds.max(f64::MIN_POSITIVE))
    }

    /// Records that a fraction of this job is done. Fails if the work was cancelled, or has passed its limit.
    pub fn advance(self, fraction: f64) -> Result<()> {
        self.meter.advance(self.share * fraction)
    }

    /// Fails if the work was cancelled or has passed its limit, without reporting progress.
    pub fn poll(self) -> Result<()> {
        self.meter.poll()
    }

    /// Charges a step's true cost to the budget, in case the estimate was too low. The step's memory must include
    /// everything that the work holds at that time.
    pub fn charge(self, step: Cost) -> Result<()> {
        self.meter.charge(step)
    }

    /// Divides the job into about `steps` steps of `step_seconds` each.
    pub fn paced(self, steps: f64, step_seconds: f64) -> Pace<'a> {
        const REPORT_SECONDS: f64 = 2e-3;
        let steps_per_report = (REPORT_SECONDS / step_seconds) as u64;
        Pace { job: self, steps: steps.max(1.0), step_seconds, steps_per_report, unreported: 0 }
    }

    pub fn threads(self) -> usize {
        self.threads
    }

    /// Limits the job to the current thread, for work that already runs beside other work.
    pub fn alone(self) -> Self {
        self.on_at_most(1)
    }

    pub fn on_at_most(self, threads: usize) -> Self {
        Self { threads: self.threads.min(threads), ..self }
    }

    /// The checkpoint folder, if there is one.
    pub fn folder(self) -> Option<&'a dyn Folder> {
        self.folder
    }

    /// Detaches the job from the checkpoint folder, for work that is itself one part.
    pub fn undivided(self) -> Self {
        Self { folder: None, ..self }
    }

    pub fn budget(self) -> Cost {
        self.meter.budget
    }

    pub fn instructions(self) -> Instructions {
        self.instructions
    }

    /// [`Self::map`] for work that can fail.
    pub fn try_map<T: Send, R: Send>(self, items: Vec<T>, work: impl Fn(T) -> Result<R> + Parallel) -> Result<Vec<R>> {
        let has_failed = AtomicBool::new(false);
        let attempt = |item| {
            // After a failure, the items that are left are skipped.
            if has_failed.load(Relaxed) {
                return None;
            }
            let result = self.poll().and_then(|()| work(item));
            has_failed.fetch_or(result.is_err(), Relaxed);
            Some(result)
        };
        self.map(items, attempt).into_iter().flatten().collect()
    }

    /// Applies `work` to each item, on all threads, keeping the order.
    pub fn map<T: Send, R: Send>(self, items: Vec<T>, work: impl Fn(T) -> R + Parallel) -> Vec<R> {
        let slots: Vec<Mutex<WorkSlot<T, R>>> =
            items.into_iter().map(|item| Mutex::new(WorkSlot::Item(item))).collect();
        self.for_each_index(slots.len(), &|index| {
            let mut slot = slots[index].lock().unwrap_or_else(PoisonError::into_inner);
            if let WorkSlot::Item(item) = std::mem::replace(&mut *slot, WorkSlot::Taken) {
                *slot = WorkSlot::Result(work(item));
            }
        });
        let result = |slot: Mutex<WorkSlot<T, R>>| match slot.into_inner() {
            Ok(WorkSlot::Result(result)) => result,
            _ => unreachable!("every item was worked on, or the panic has been passed on"),
        };
        slots.into_iter().map(result).collect()
    }

    /// This is not generic, so that the code of the threads is compiled once.
    #[cfg(feature = "parallel")]
    fn for_each_index(self, len: usize, work: &(dyn Fn(usize) + Sync)) {
        let workers = self.threads.min(len);
        if workers < 2 {
            return (0..len).for_each(work);
        }
        // Items are handed out in turn, so a caller that puts its largest first keeps all threads busy to the end.
        let next = std::sync::atomic::AtomicUsize::new(0);
        (0..workers).into_par_iter().for_each(|_| {
            self.meter.workers.fetch_add(1, Relaxed);
            std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&index| index < len).for_each(work);
            self.meter.workers.fetch_sub(1, Relaxed);
        });
    }

    #[cfg(not(feature = "parallel"))]
    fn for_each_index(self, len: usize, work: &dyn Fn(usize)) {
        (0..len).for_each(work);
    }
}

/// An item of a list on its way to becoming a result.
enum WorkSlot<T, R> {
    Item(T),
    Taken,
    Result(R),
}

/// Counts the tiny steps of a loop, and every few milliseconds reports them to its job, as progress and as work.
pub(crate) struct Pace<'a> {
    job: Job<'a>,
    steps: f64,
    step_seconds: f64,
    steps_per_report: u64,
    unreported: u64,
}

impl Pace<'_> {
    /// Records this many more steps. Fails if the work was cancelled, or has passed its limit.
    #[inline]
    pub fn step(&mut self, steps: u64) -> Result<()> {
        self.unreported += steps;
        if self.unreported > self.steps_per_report { self.report() } else { Ok(()) }
    }

    /// Reports the steps so far. A loop that is one of many short ones ends with this.
    #[cold]
    pub fn report(&mut self) -> Result<()> {
        let steps = std::mem::take(&mut self.unreported) as f64;
        self.job.advance(steps / self.steps)?;
        self.job.charge(Cost::work(steps * self.step_seconds))
    }
}
