//! A sweep along a strip with two ends, which can be carried on to a greater length.

use dashu_int::UBig;
use rustc_hash::FxHashMap;

use super::{board::Strip, rows::RowCompiler, section::Section};
use crate::{
    algebra::terms::{Precision, Terms},
    base::error::Result,
    sweep::values::{jump::Jumper, tally::Tally},
    work::{cost, job::Job},
};

/// Past this length, jumping there is as quick as keeping every row.
const RECORDED_ROWS: usize = 1 << 12;
const MAX_HISTORY_BYTES: f64 = 32e6;

pub(crate) struct OpenSweep {
    rows: RowCompiler,
    tally: Tally,
    jumper: Jumper,
    /// The counts at the lengths that it has passed, as far as they were recorded.
    history: FxHashMap<UBig, Vec<UBig>>,
    history_bytes: f64,
    history_limit: f64,
}

impl OpenSweep {
    pub fn new(section: &Section, terms: Terms, precision: Precision) -> Self {
        Self {
            rows: RowCompiler::new(section),
            tally: Tally::new(terms, precision),
            jumper: Jumper::default(),
            history: FxHashMap::default(),
            history_bytes: 0.0,
            history_limit: 0.0,
        }
    }

    /// Makes it record the counts at each length, in up to this much memory.
    pub fn recording(self, bytes: f64) -> Self {
        Self { history_limit: bytes.min(MAX_HISTORY_BYTES), ..self }
    }

    /// The rows that it has gone through.
    pub fn row(&self) -> &UBig {
        &self.rows.row
    }

    pub fn bytes(&self) -> f64 {
        self.rows.compiler.bytes() + self.tally.bytes() + self.history_bytes
    }

    pub fn recorded(&self, length: &UBig) -> Option<Vec<UBig>> {
        self.history.get(length).cloned()
    }

    /// Goes on to the end of the strip, and returns its counts.
    pub fn finish(&mut self, strip: &Strip, job: Job) -> Result<Vec<UBig>> {
        let rows_to_go = &strip.length - self.row();
        while *self.row() < strip.length {
            let records = self.history_bytes < self.history_limit && *self.row() < RECORDED_ROWS.into();
            let one_row = records.then(|| Strip { length: self.row() + 1u8, ..strip.clone() });
            let segment = self.rows.next(one_row.as_ref().unwrap_or(strip), self.tally.bytes(), job)?;
            self.tally.held = self.rows.compiler.bytes();
            segment.apply(&mut self.tally, &mut self.jumper, job.part(segment.share_of(&rows_to_go)))?;
            if records {
                self.record(self.tally.total());
            }
        }
        let counts = self.tally.total();
        if self.history_bytes < self.history_limit {
            self.record(counts.clone());
        }
        Ok(counts)
    }

    fn record(&mut self, counts: Vec<UBig>) {
        self.history_bytes += counts.iter().map(|count| 100.0 + cost::bits(count) / 8.0).sum::<f64>();
        self.history.insert(self.row().clone(), counts);
    }
}
