//! Starts jobs, and watches them from the calling thread.

use std::ops::{ControlFlow, Range};

use super::{
    budget::{CONCEIVABLE, OVERRUN},
    cost::Cost,
    folder::Folder,
    job::{Instructions, Job, Progress, cancelled},
    meter::Meter,
};
use crate::base::error::Result;

pub(crate) type Callback<'a> = dyn FnMut(Progress) -> ControlFlow<()> + 'a;
type Work<'a> = dyn FnMut(Job) -> Result<()> + Send + 'a;

/// Work of up to this long is not worth waking a thread for, so it runs unwatched on the calling thread.
pub(crate) const BRIEF_SECONDS: f64 = 1e-3;

pub(crate) struct Runner<'a> {
    pub budget: Cost,
    pub instructions: Instructions,
    pub callback: Box<Callback<'a>>,
    pub folder: Option<&'a dyn Folder>,
    /// The part of the question's progress that the work under way fills.
    pub progress_range: Range<f64>,
    /// Zero means one for each core.
    threads: usize,
    #[cfg(feature = "parallel")]
    pool: Option<rayon::ThreadPool>,
}

impl Runner<'_> {
    pub fn new(budget: Cost) -> Self {
        Self {
            budget,
            instructions: Instructions::Vector,
            callback: Box::new(|_| ControlFlow::Continue(())),
            folder: None,
            progress_range: 0.0..1.0,
            threads: 0,
            #[cfg(feature = "parallel")]
            pool: None,
        }
    }

    pub fn set_max_seconds(&mut self, seconds: f64) {
        self.budget.seconds = if seconds > 0.0 { seconds.min(CONCEIVABLE.seconds) } else { 0.0 };
    }

    pub fn set_threads(&mut self, threads: usize) {
        /// More would only use up the system's threads.
        const MAX_THREADS: usize = 1024;
        self.threads = threads.min(MAX_THREADS);
        #[cfg(feature = "parallel")]
        self.pool.take();
    }

    /// Tells the callback of progress. Fails if it cancels the work.
    pub fn report(&mut self, fraction: f64) -> Result<()> {
        report(&mut *self.callback, &self.progress_range, fraction)
    }

    /// Runs `work` under the meter. It should take about `seconds`.
    pub fn run<T: Send>(&mut self, seconds: f64, work: impl FnOnce(Job) -> Result<T> + Send) -> Result<T> {
        self.report(0.0)?;
        let mut work = Some(work);
        let mut value = None;
        self.run_watched(seconds, &mut |job| {
            value = work.take().map(|work| work(job)).transpose()?;
            Ok(())
        })?;
        Ok(value.expect("the work has run"))
    }

    /// Runs work of unknown length, and stops it as over the budget after this many seconds.
    pub fn run_for_at_most<T: Send>(&mut self, seconds: f64, work: impl FnOnce(Job) -> Result<T> + Send) -> Result<T> {
        let budget = self.budget;
        self.budget.seconds = budget.seconds.min(seconds / OVERRUN);
        let result = self.run(seconds, work);
        self.budget = budget;
        result
    }

    /// This is not generic, so that the code of the threads is compiled once.
    #[cfg(feature = "parallel")]
    fn run_watched(&mut self, seconds: f64, work: &mut Work) -> Result<()> {
        use std::sync::mpsc::{RecvTimeoutError, channel};

        use super::watch::{TICK, Watch};

        let meter = Meter::new(self.budget);
        let is_brief = seconds <= BRIEF_SECONDS;
        if !is_brief && self.pool.is_none() {
            self.pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads).build().ok();
        }
        let pool = match &self.pool {
            Some(pool) if !is_brief => pool,
            _ => return work(Job::whole(&meter, 1, self.instructions, self.folder)),
        };
        let job = Job::whole(&meter, pool.current_num_threads(), self.instructions, self.folder);
        let mut watch = Watch::new(&meter, seconds);
        let (sender, receiver) = channel();
        pool.in_place_scope(|scope| {
            scope.spawn(move |_| drop(sender.send(work(job))));
            loop {
                match receiver.recv_timeout(TICK) {
                    Ok(result) => return meter.poll().and(result),
                    // The work has panicked, and the scope passes that on.
                    Err(RecvTimeoutError::Disconnected) => return Err(cancelled()),
                    Err(RecvTimeoutError::Timeout) => {
                        watch.tick(|fraction| report(&mut *self.callback, &self.progress_range, fraction))
                    }
                }
            }
        })
    }

    #[cfg(not(feature = "parallel"))]
    fn run_watched(&mut self, _seconds: f64, work: &mut Work) -> Result<()> {
        let callback = std::cell::RefCell::new(&mut *self.callback);
        let listener = |fraction| report(&mut **callback.borrow_mut(), &self.progress_range, fraction);
        let mut meter = Meter::new(self.budget);
        meter.listener = Some(&listener);
        work(Job::whole(&meter, 1, self.instructions, self.folder))
    }
}

fn report(callback: &mut Callback, range: &Range<f64>, fraction: f64) -> Result<()> {
    let fraction = range.start + fraction * (range.end - range.start);
    match callback(Progress { fraction }) {
        ControlFlow::Continue(()) => Ok(()),
        ControlFlow::Break(()) => Err(cancelled()),
    }
}

/// Runs `work` on this thread without a limit. It is for work that is bounded in some other way.
pub(crate) fn unmetered<T: Send>(work: impl FnOnce(Job) -> Result<T> + Send) -> Result<T> {
    Runner::new(CONCEIVABLE).run(0.0, work)
}

/// Runs a test's work without a limit, and unwraps the result.
#[cfg(test)]
pub(crate) fn unlimited<T: Send>(work: impl FnOnce(Job) -> Result<T> + Send) -> T {
    unmetered(work).unwrap()
}
