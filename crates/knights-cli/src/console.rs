//! Buffered standard output, and the progress bar and remarks on standard error.

use std::{
    cell::RefCell,
    env,
    io::{self, IsTerminal, Result, Write},
    time::{Duration, Instant},
};

use knights::{
    Found,
    internal::{Estimate, Planned},
};
use knights_read::Options;
use knights_write::sink::Sink;

use crate::bar::Bar;

/// Small enough to stay in the cache, large enough that system calls do not matter.
const BUFFER_BYTES: usize = 1 << 16;
/// A finished line is written within this time.
const LATENCY: Duration = Duration::from_millis(40);

pub struct Console(RefCell<State>);

struct State {
    buffer: Vec<u8>,
    flushed: Instant,
    /// The first failure to write. All later writes fail in the same way.
    failure: Option<io::Error>,
    bar: Bar,
}

impl Console {
    pub fn new() -> Self {
        // Growing the buffer would touch fresh pages, which measurably slows a short table.
        let buffer = Vec::with_capacity(BUFFER_BYTES + BUFFER_BYTES / 2);
        Self(RefCell::new(State { buffer, flushed: Instant::now(), failure: None, bar: Bar::new() }))
    }

    pub fn flush(&self) -> Result<()> {
        self.0.borrow_mut().flush()
    }

    /// Writes a line to standard error, after the output so far.
    pub fn remark(&self, text: &str) {
        let mut state = self.0.borrow_mut();
        // A failure of standard output is reported later, and one of standard error cannot be reported.
        let _ = state.flush();
        state.bar.hide();
        let _ = writeln!(io::stderr(), "{text}");
    }

    /// Writes what goes with a result to standard error: what was counted, any remark, and which methods agreed.
    pub fn report<T>(&self, found: &Found<T>, caption: impl FnOnce() -> String) {
        // The caption is for someone who reads the answer in a terminal.
        if io::stdout().is_terminal() {
            let is_dim = io::stderr().is_terminal() && env::var_os("NO_COLOR").is_none();
            self.remark(&if is_dim { format!("\x1b[2m{}\x1b[0m", caption()) } else { caption() });
        }
        if let Some(remark) = found.remark() {
            self.note(&remark);
        }
        if let Some(verification) = found.verification() {
            self.remark(&format!("verified: {verification}"));
        }
        // The benchmark compares these estimates with what it measures.
        if env::var_os("KNIGHTS_SHOW_PLAN").is_some() {
            let Estimate { method, seconds, bytes } = found.plan();
            self.remark(&format!("plan: {method} {seconds:.6} s {bytes:.0} bytes"));
        }
    }

    /// Shows any new remarks about the options' files.
    pub fn remarks_on(&self, options: &mut Options) {
        for remark in options.remarks() {
            self.note(&remark);
        }
    }

    /// Starts timing a new piece of work.
    pub fn begin(&self) {
        self.0.borrow_mut().bar = Bar::new();
    }
}

impl Sink for Console {
    #[inline]
    fn append(&self, write: impl FnOnce(&mut Vec<u8>)) -> Result<()> {
        let mut state = self.0.borrow_mut();
        write(&mut state.buffer);
        if state.buffer.len() >= BUFFER_BYTES { state.flush() } else { Ok(()) }
    }

    fn end_line(&self) -> Result<()> {
        let is_due = self.0.borrow().flushed.elapsed() > LATENCY;
        if is_due { self.flush() } else { Ok(()) }
    }

    fn note(&self, text: &str) {
        self.remark(&format!("note: {text}"));
    }

    /// Updates the bar and flushes pending output. It fails if the output has failed.
    fn progress(&self, fraction: f64) -> Result<()> {
        let mut state = self.0.borrow_mut();
        if state.flushed.elapsed() > LATENCY {
            state.flush()?;
        }
        state.bar.set(fraction);
        Ok(())
    }
}

impl State {
    fn flush(&mut self) -> Result<()> {
        if !self.buffer.is_empty() && self.failure.is_none() {
            let mut stdout = io::stdout().lock();
            if self.bar.is_drawn() && stdout.is_terminal() {
                self.bar = Bar::new();
            }
            self.failure = stdout.write_all(&self.buffer).and_then(|()| stdout.flush()).err();
        }
        self.buffer.clear();
        self.flushed = Instant::now();
        self.failure.as_ref().map_or(Ok(()), |cause| Err(io::Error::new(cause.kind(), cause.to_string())))
    }
}
