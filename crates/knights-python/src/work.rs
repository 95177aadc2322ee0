//! Runs the library without the GIL and within a budget, and stops it when Python raises an exception.

use std::{
    cell::OnceCell,
    mem,
    ops::ControlFlow,
    sync::{LazyLock, Mutex, MutexGuard, PoisonError},
};

use knights::{Cache, Counter};
use pyo3::prelude::*;

use crate::{
    failure::{Failure, Result, guarded},
    integer::positive,
    keywords::Keywords,
};

/// The results of earlier calls. A call takes the cache while it runs, so a concurrent call starts with an empty one.
///
/// The lock is held only with the GIL, so a fork never copies it locked.
fn cache(_: Python) -> MutexGuard<'static, Cache> {
    static CACHE: LazyLock<Mutex<Cache>> = LazyLock::new(Mutex::default);
    CACHE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `work` while other Python threads go on.
pub fn detached<T: Send>(py: Python, work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    // A loop in C, such as `list`, does not check for signals itself.
    py.check_signals()?;
    py.detach(|| guarded(work))
}

/// Keeps the exception that stopped some work: Ctrl-C's, or one from the progress callback.
#[derive(Default)]
pub struct Watch(OnceCell<PyErr>);

impl Watch {
    /// Handles signals, and then calls `report`. Says whether the work should go on.
    pub fn goes_on(&self, report: impl FnOnce(Python) -> PyResult<()>) -> bool {
        // If the interpreter is shutting down, attaching fails and the work should stop.
        let Some(outcome) = Python::try_attach(|py| py.check_signals().and_then(|()| report(py))) else { return false };
        let Err(exception) = outcome else { return true };
        self.0.get_or_init(|| exception);
        false
    }

    /// The exception if there was one, or else the work's own result.
    pub fn or<T>(self, result: Result<T>) -> Result<T> {
        match self.0.into_inner() {
            Some(exception) => Err(exception.into()),
            None => result,
        }
    }
}

#[derive(Default)]
pub struct Budget {
    pub bytes: Option<u64>,
    is_forced: bool,
    threads: Option<usize>,
    verifies: bool,
    progress: Option<Py<PyAny>>,
}

impl Budget {
    /// Takes the budget's keywords. `verify` is accepted only if the question can be verified.
    pub fn take(keywords: &mut Keywords, can_verify: bool) -> Result<Self> {
        Ok(Self {
            bytes: keywords.take("max_memory", positive)?.map(|bytes| bytes.to_u64().unwrap_or(u64::MAX)),
            is_forced: keywords.flag("force")?,
            threads: keywords.take("threads", positive)?.map(|threads| threads.to_usize().unwrap_or(usize::MAX)),
            verifies: can_verify && keywords.flag("verify")?,
            progress: keywords.take("progress", callable)?,
        })
    }

    /// Runs `work` with a new counter. No later call reuses its threads, so a forked process never waits for a thread
    /// that it lacks. The threads are told to stop when the counter is dropped, which may take a moment.
    pub fn run<T: Send>(&self, py: Python, work: impl FnOnce(&mut Counter) -> Result<T> + Send) -> Result<T> {
        let mut kept = mem::take(&mut *cache(py));
        let result = detached(py, || {
            let watch = Watch::default();
            let mut counter = self.counter().with_cache(mem::take(&mut kept)).on_progress(|progress| {
                let goes_on = watch.goes_on(|py| self.report(py, progress.fraction()));
                if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
            let result = work(&mut counter);
            kept = counter.into_cache();
            watch.or(result)
        });
        *cache(py) = kept;
        let value = result?;
        self.report(py, 1.0)?;
        Ok(value)
    }

    fn counter<'a>(&self) -> Counter<'a> {
        let mut counter = Counter::new().verify(self.verifies);
        if let Some(bytes) = self.bytes {
            counter = counter.max_memory(bytes);
        }
        if let Some(threads) = self.threads {
            counter = counter.threads(threads);
        }
        if self.is_forced {
            counter = counter.max_seconds(f64::INFINITY);
        }
        counter
    }

    fn report(&self, py: Python, fraction: f64) -> PyResult<()> {
        if let Some(progress) = &self.progress {
            progress.call1(py, (fraction,))?;
        }
        Ok(())
    }
}

fn callable(subject: &str, value: &Bound<PyAny>) -> Result<Py<PyAny>> {
    if !value.is_callable() {
        return Err(Failure::wrong_type(subject, "a function", value));
    }
    Ok(value.clone().unbind())
}
