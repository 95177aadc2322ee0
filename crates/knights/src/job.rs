//! A running computation: its progress, its cancellation, its limits and its threads.

use std::{
    ops::ControlFlow,
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};

#[cfg(feature = "parallel")]
use rayon::prelude::*;

use crate::{
    Error, ErrorKind,
    cost::{Cost, NANOSECOND},
    error::{Remedy, Result},
};

/// How far a computation has come.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    fraction: f64,
}

impl Progress {
    /// The part of the work that is done, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        self.fraction
    }
}

pub(crate) type Callback<'a> = dyn FnMut(Progress) -> ControlFlow<()> + 'a;

/// Progress is summed in fixed point, so that threads can add to it.
const WHOLE: f64 = (1u64 << 56) as f64;
/// An estimate may be a few times too low. Past this factor the work is stopped after all.
const OVERRUN: f64 = 4.0;

/// Without threads there is nobody to watch the work, so the work reports for itself.
#[cfg(not(feature = "parallel"))]
type Report<'a> = &'a dyn Fn(Progress) -> ControlFlow<()>;
#[cfg(feature = "parallel")]
type Report<'a> = std::marker::PhantomData<&'a ()>;

struct Shared<'a> {
    done: AtomicU64,
    nanoseconds: AtomicU64,
    cancelled: AtomicBool,
    budget: Cost,
    vectors: bool,
    report: Report<'a>,
}

impl<'a> Shared<'a> {
    fn new(budget: Cost, vectors: bool, report: Report<'a>) -> Self {
        Self { done: 0.into(), nanoseconds: 0.into(), cancelled: false.into(), budget, vectors, report }
    }

    fn progress(&self) -> Progress {
        Progress { fraction: (self.done.load(Relaxed) as f64 / WHOLE).min(1.0) }
    }
}

/// A share of a running computation.
#[derive(Clone, Copy)]
pub(crate) struct Job<'a> {
    shared: &'a Shared<'a>,
    share: f64,
    threads: usize,
}

fn cancelled() -> Error {
    Error::new(ErrorKind::Cancelled, "cancelled")
}

impl Job<'_> {
    /// A job for this fraction of the work.
    pub fn part(self, fraction: f64) -> Self {
        Self { share: self.share * fraction, ..self }
    }

    /// Records that a fraction of this job is done. Fails if the job was cancelled.
    pub fn advance(self, fraction: f64) -> Result<()> {
        let step = (self.share * fraction * WHOLE) as u64;
        let _before = self.shared.done.fetch_add(step, Relaxed);
        #[cfg(not(feature = "parallel"))]
        if _before >> 46 != (_before + step) >> 46 && (self.shared.report)(self.shared.progress()).is_break() {
            self.shared.cancelled.store(true, Relaxed);
        }
        if self.shared.cancelled.load(Relaxed) { Err(cancelled()) } else { Ok(()) }
    }

    /// Checks a step whose true cost has just become known, in case the estimate was too low.
    pub fn admit(self, step: Cost) -> Result<()> {
        let nanoseconds = (step.seconds / NANOSECOND) as u64;
        let spent = self.shared.nanoseconds.fetch_add(nanoseconds, Relaxed) as f64 * NANOSECOND + step.seconds;
        let budget = self.shared.budget;
        if step.bytes > budget.bytes || spent > OVERRUN * budget.seconds {
            return Err(Cost { seconds: spent, ..step }.refusal(budget, vec![Remedy::SmallerBoard]));
        }
        self.advance(0.0)
    }

    pub fn threads(self) -> usize {
        self.threads
    }

    /// The same job kept to the thread it is on, for work that already runs beside other work.
    pub fn alone(self) -> Self {
        Self { threads: 1, ..self }
    }

    pub fn budget(self) -> Cost {
        self.shared.budget
    }

    /// Whether vector instructions may be used.
    pub fn vectors(self) -> bool {
        self.shared.vectors
    }

    /// Applies `work` to each item, on all threads, keeping the order.
    #[cfg(feature = "parallel")]
    pub fn map<T: Send, R: Send>(self, items: Vec<T>, work: impl Fn(T) -> R + Sync + Send) -> Vec<R> {
        if self.threads() == 1 || items.len() < 2 {
            return items.into_iter().map(work).collect();
        }
        // Items are handed out in turn, so a caller that puts its largest first keeps all threads busy to the end.
        let workers = self.threads().min(items.len());
        let queue = std::sync::Mutex::new(items.into_iter().enumerate());
        let worker = |_| std::iter::from_fn(|| queue.lock().ok()?.next()).map(|(index, item)| (index, work(item)));
        let mut results: Vec<(usize, R)> = (0..workers).into_par_iter().flat_map_iter(worker).collect();
        results.sort_unstable_by_key(|&(index, _)| index);
        results.into_iter().map(|(_, result)| result).collect()
    }

    #[cfg(not(feature = "parallel"))]
    pub fn map<T, R>(self, items: Vec<T>, work: impl Fn(T) -> R) -> Vec<R> {
        items.into_iter().map(work).collect()
    }
}

/// Starts jobs.
pub(crate) struct Runner<'a> {
    pub budget: Cost,
    pub vectors: bool,
    pub callback: Box<Callback<'a>>,
    #[cfg(feature = "parallel")]
    pool: Option<rayon::ThreadPool>,
    /// Zero means one for each core.
    #[cfg(feature = "parallel")]
    threads: usize,
}

impl Runner<'_> {
    pub fn new(budget: Cost) -> Self {
        Self {
            budget,
            vectors: true,
            callback: Box::new(|_| ControlFlow::Continue(())),
            #[cfg(feature = "parallel")]
            pool: None,
            #[cfg(feature = "parallel")]
            threads: 0,
        }
    }

    pub fn set_threads(&mut self, _threads: usize) {
        #[cfg(feature = "parallel")]
        {
            /// More would only use up the system's threads.
            const MAX_THREADS: usize = 1024;
            (self.threads, self.pool) = (_threads.min(MAX_THREADS), None);
        }
    }

    /// Runs `work`, which should take about `seconds`, while the calling thread reports its progress.
    #[cfg(feature = "parallel")]
    pub fn run<T: Send>(&mut self, seconds: f64, work: impl FnOnce(Job) -> Result<T> + Send) -> Result<T> {
        use std::{sync::mpsc, time::Duration};
        /// Less work than this does not pay for waking a thread.
        const BRIEF: f64 = 1e-3;

        if (self.callback)(Progress { fraction: 0.0 }).is_break() {
            return Err(cancelled());
        }
        if seconds > BRIEF && self.pool.is_none() {
            self.pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads).build().ok();
        }
        let pool = self.pool.as_ref().filter(|_| seconds > BRIEF);
        let shared = Shared::new(self.budget, self.vectors, Report::default());
        let job = Job { shared: &shared, share: 1.0, threads: pool.map_or(1, rayon::ThreadPool::current_num_threads) };
        let Some(pool) = pool else { return work(job) };
        let (sender, receiver) = mpsc::channel();
        pool.in_place_scope(|scope| {
            scope.spawn(move |_| drop(sender.send(work(job))));
            loop {
                match receiver.recv_timeout(Duration::from_millis(50)) {
                    Ok(result) => return job.advance(0.0).and(result),
                    Err(mpsc::RecvTimeoutError::Disconnected) => return Err(cancelled()),
                    Err(mpsc::RecvTimeoutError::Timeout) => {
                        if !shared.cancelled.load(Relaxed) && (self.callback)(shared.progress()).is_break() {
                            shared.cancelled.store(true, Relaxed);
                        }
                    }
                }
            }
        })
    }

    #[cfg(not(feature = "parallel"))]
    pub fn run<T>(&mut self, _seconds: f64, work: impl FnOnce(Job) -> Result<T>) -> Result<T> {
        if (self.callback)(Progress { fraction: 0.0 }).is_break() {
            return Err(cancelled());
        }
        let callback = std::cell::RefCell::new(&mut self.callback);
        let report = |progress| callback.borrow_mut()(progress);
        let shared = Shared::new(self.budget, self.vectors, &report);
        work(Job { shared: &shared, share: 1.0, threads: 1 })
    }
}
