//! The meter of a running computation: how far it has come, what it has spent, and whether it must stop.
//!
//! The budget is enforced in two ways. Work [charges](Meter::charge) computed costs, so it stops at the same point on
//! every machine. As a fallback, the runner's clock stops any work that polls the meter.

use std::sync::{
    OnceLock,
    atomic::{AtomicU64, Ordering::Relaxed},
};

use super::{
    budget::{ALWAYS_ALLOWED_BYTES, OVERRUN, overrun, refusal},
    cost::{Cost, NANOSECOND},
};
use crate::base::error::{Error, Result};

/// Progress is summed in fixed point, so that threads can add to it.
const WHOLE: f64 = (1u64 << 56) as f64;

/// The state that all threads of one computation share.
pub(super) struct Meter<'a> {
    pub budget: Cost,
    done: AtomicU64,
    charged_nanoseconds: AtomicU64,
    /// The threads that have taken up items of a list.
    #[cfg(feature = "parallel")]
    pub workers: std::sync::atomic::AtomicUsize,
    /// Why the work must end, once it must.
    stop: OnceLock<Error>,
    /// Without threads there is no watcher, so progress is reported directly to this function.
    #[cfg(not(feature = "parallel"))]
    pub listener: Option<&'a dyn Fn(f64) -> Result<()>>,
    #[cfg(feature = "parallel")]
    listener: std::marker::PhantomData<&'a ()>,
}

impl Meter<'_> {
    pub fn new(budget: Cost) -> Self {
        Self {
            budget,
            done: AtomicU64::new(0),
            charged_nanoseconds: AtomicU64::new(0),
            #[cfg(feature = "parallel")]
            workers: 0.into(),
            stop: OnceLock::new(),
            listener: Default::default(),
        }
    }

    /// The part of the work that is done, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        (self.done.load(Relaxed) as f64 / WHOLE).min(1.0)
    }

    /// Makes every later report of the work fail with this error. The first reason stands.
    pub fn stop(&self, reason: Error) {
        self.stop.get_or_init(|| reason);
    }

    /// Fails if the work must end.
    pub fn poll(&self) -> Result<()> {
        match self.stop.get() {
            Some(reason) => Err(reason.clone()),
            None => Ok(()),
        }
    }

    /// Records that a fraction of the whole is done. Fails if the work must end.
    pub fn advance(&self, fraction: f64) -> Result<()> {
        let step = (fraction * WHOLE) as u64;
        let _before = self.done.fetch_add(step, Relaxed);
        #[cfg(not(feature = "parallel"))]
        self.tell_listener(_before, _before.saturating_add(step), WHOLE as u64 / 1024);
        self.poll()
    }

    /// Adds a step's work to what is spent, and checks that total and the step's memory against the budget.
    pub fn charge(&self, step: Cost) -> Result<()> {
        let nanoseconds = (step.seconds / NANOSECOND) as u64;
        let before = self.charged_nanoseconds.fetch_add(nanoseconds, Relaxed);
        if step.bytes > self.budget.bytes.max(ALWAYS_ALLOWED_BYTES) {
            return Err(refusal(Cost::memory(step.bytes), self.budget));
        }
        if before as f64 * NANOSECOND + step.seconds > OVERRUN * self.budget.seconds {
            return Err(overrun(self.budget));
        }
        #[cfg(not(feature = "parallel"))]
        self.tell_listener(before, before.saturating_add(nanoseconds), (0.05 / NANOSECOND) as u64);
        self.poll()
    }

    /// Tells the listener if a running sum has just passed a multiple of `interval`.
    #[cfg(not(feature = "parallel"))]
    fn tell_listener(&self, before: u64, after: u64, interval: u64) {
        if before / interval != after / interval
            && let Some(listener) = self.listener
            && let Err(reason) = listener(self.fraction())
        {
            self.stop(reason);
        }
    }
}
