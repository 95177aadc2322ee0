//! What the calling thread does while others work: it reports their progress, and enforces the limit on work by the
//! clock.
//!
//! So the limit also applies to work that charges nothing, and progress is shown even for work that reports none.

use std::{cell::LazyCell, sync::atomic::Ordering::Relaxed, thread::available_parallelism, time::Duration};

use super::{
    budget::{OVERRUN, overrun},
    meter::Meter,
};
use crate::base::error::Result;

/// Time is counted in ticks, so that a process that was suspended has spent nothing meanwhile.
pub(super) const TICK: Duration = Duration::from_millis(50);
/// The clock stops nothing before this, since a busy machine can hold up the shortest work.
const GRACE_SECONDS: f64 = 2.0;

pub(super) struct Watch<'a> {
    meter: &'a Meter<'a>,
    estimated_seconds: f64,
    /// The work so far: for each tick, the threads that were busy.
    spent_seconds: f64,
    cores: LazyCell<usize>,
    /// The last progress that was reported. It never goes back.
    fraction: f64,
}

impl<'a> Watch<'a> {
    pub fn new(meter: &'a Meter<'a>, estimated_seconds: f64) -> Self {
        let cores: fn() -> usize = || available_parallelism().map_or(1, usize::from);
        Self { meter, estimated_seconds, spent_seconds: 0.0, cores: LazyCell::new(cores), fraction: 0.0 }
    }

    /// Handles one tick of the clock. `report` receives the progress, and may cancel the work.
    pub fn tick(&mut self, report: impl FnOnce(f64) -> Result<()>) {
        if self.meter.poll().is_err() {
            return;
        }
        let busy_threads = self.meter.workers.load(Relaxed).clamp(1, *self.cores);
        self.spent_seconds += busy_threads as f64 * TICK.as_secs_f64();
        if self.spent_seconds > (OVERRUN * self.meter.budget.seconds).max(GRACE_SECONDS) {
            return self.meter.stop(overrun(self.meter.budget));
        }
        self.fraction = self.fraction.max(self.progress());
        if let Err(reason) = report(self.fraction) {
            self.meter.stop(reason);
        }
    }

    fn progress(&self) -> f64 {
        let told = self.meter.fraction();
        if told > 0.0 {
            return told;
        }
        // The estimate may be too low, so this nears the end and never reaches it.
        self.spent_seconds / (self.spent_seconds + self.estimated_seconds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        base::error::{ErrorKind, Remedy},
        work::cost::Cost,
    };

    #[test]
    fn work_that_tells_of_nothing_moves_on_and_is_stopped_at_four_times_the_limit() {
        let meter = Meter::new(Cost::work(1.01));
        let mut watch = Watch::new(&meter, 1.0);
        let mut fractions = Vec::new();
        while meter.poll().is_ok() {
            watch.tick(|fraction| {
                fractions.push(fraction);
                Ok(())
            });
        }
        assert_eq!(fractions.len(), 80);
        assert!(fractions.is_sorted_by(|a, b| a < b) && fractions[0] > 0.0 && fractions[79] < 1.0);
        let error = meter.poll().unwrap_err();
        assert_eq!(error.kind(), ErrorKind::OverBudget);
        assert_eq!(error.remedies(), [Remedy::Budget { more_work: true, bytes: None }]);
    }
}
