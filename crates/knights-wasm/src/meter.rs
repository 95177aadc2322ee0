//! Reports progress, of a whole task or of one row of a table.

use std::cell::Cell;

pub struct Meter {
    report: fn(fraction: f64, side: f64),
    /// The side of the board that a table is working on; 0 outside a table.
    side: Cell<u64>,
}

impl Meter {
    pub fn new(report: fn(f64, f64)) -> Self {
        Self { report, side: Cell::new(0) }
    }

    pub fn side(&self) -> u64 {
        self.side.get()
    }

    /// Starts the table's row for this side. A side of 0 starts a task that is not a table.
    pub fn begin(&self, side: u64) {
        self.side.set(side);
        self.advance(0.0);
    }

    /// Reports how much of the current task or row is done.
    pub fn advance(&self, fraction: f64) {
        (self.report)(fraction, self.side.get() as f64);
    }
}
