//! Counts on a narrow board, by a sweep along its rows.

use std::collections::BTreeMap;

use dashu_int::UBig;
use rustc_hash::FxHashMap;

use super::Cache;
use crate::{
    arithmetic::reduce,
    cost::{self, Cost},
    error::Result,
    job::Job,
    plan::{Method, Plan, Query},
    sweep::{
        course::Course,
        jump::Jumper,
        pattern::Pattern,
        strip::Strip,
        tally::{Precision, Tally, Terms},
    },
};

/// The memory that finished sweeps may go on holding, as a part of the budget.
const KEPT: f64 = 1.0 / 16.0;

pub(crate) fn plan(query: Query, cache: &mut Cache) -> Option<Plan<'static>> {
    let (terms, precision) = (query.terms()?, Precision::new(query.modulus));
    let mut strip = Strip::new(query.lattice)?;
    if let Terms::UpTo(k) = terms {
        strip.pattern = strip.pattern.limited_to(k);
    }
    let key = (strip.pattern.clone(), strip.holes.clone(), terms, precision.clone());
    let earlier = cache.strips.0.get(&key).filter(|_| !strip.closed);
    if let Some(counts) = earlier.and_then(|sweep| sweep.recorded(&strip.length)) {
        return Some(Plan::new(Method::Strip, Cost::default(), |_, _| Ok(counts)));
    }
    let first = earlier.map(|sweep| &sweep.course.row).filter(|&row| *row <= strip.length);
    let compiling = if first.is_some() { Cost::default() } else { strip.compiling(&mut cache.censuses) };
    let running = strip.running(first.unwrap_or(&UBig::ZERO), terms, &precision, &mut cache.censuses);
    let starts = strip.starts(&mut cache.censuses);
    let cost = compiling.beside(Cost { seconds: starts * running.seconds, ..running });
    Some(Plan::new(Method::Strip, cost, move |cache, job| {
        let earlier = (!strip.closed).then(|| cache.strips.0.remove(&key)).flatten();
        cache.strips.trim(job.budget());
        if strip.closed {
            return around(&strip, terms, &precision, running.bytes, job);
        }
        let mut sweep = match earlier {
            Some(sweep) if sweep.course.row <= strip.length => sweep,
            // Asked for a shorter length than before: this time, record the lengths on the way.
            earlier => Sweep { records: earlier.is_some(), ..Sweep::new(&strip.pattern, terms, precision) },
        };
        let counts = sweep.finish(&strip, job)?;
        cache.strips.0.insert(key, sweep);
        Ok(counts)
    }))
}

/// All about an open strip but its length, and what is counted on it.
type Key = (Pattern, BTreeMap<UBig, u128>, Terms, Precision);

/// Sweeps of open strips, kept so that a table or a batch can carry on from where they stopped.
#[derive(Default)]
pub(crate) struct Sweeps(FxHashMap<Key, Sweep>);

impl Sweeps {
    /// Makes room for other work.
    pub fn trim(&mut self, budget: Cost) {
        const MAX_KEPT: usize = 256;
        if self.0.len() > MAX_KEPT {
            self.0.clear();
        }
        let mut bytes = 0.0;
        self.0.retain(|_, sweep| {
            let fits = bytes + sweep.bytes() <= KEPT * budget.bytes;
            bytes += if fits { sweep.bytes() } else { 0.0 };
            fits
        });
    }
}

/// A sweep along an open strip.
pub(crate) struct Sweep {
    course: Course,
    tally: Tally,
    jumper: Jumper,
    records: bool,
    history: FxHashMap<UBig, Vec<UBig>>,
    history_bytes: f64,
}

impl Sweep {
    pub fn new(pattern: &Pattern, terms: Terms, precision: Precision) -> Self {
        let (course, tally) = (Course::new(pattern), Tally::new(terms, precision));
        Self {
            course,
            tally,
            jumper: Jumper::default(),
            records: false,
            history: FxHashMap::default(),
            history_bytes: 0.0,
        }
    }

    fn bytes(&self) -> f64 {
        self.course.compiler.bytes() + self.tally.bytes() + self.history_bytes
    }

    fn recorded(&self, length: &UBig) -> Option<Vec<UBig>> {
        self.history.get(length).cloned()
    }

    /// Goes on to the end of the strip, and gives its counts.
    pub fn finish(&mut self, strip: &Strip, job: Job) -> Result<Vec<UBig>> {
        /// Past this length, jumping there is as quick as keeping every row.
        const RECORDED_ROWS: usize = 1 << 12;
        let rows = &strip.length - &self.course.row;
        while self.course.row < strip.length {
            let next = &self.course.row + 1u8;
            let one_row =
                (self.records && next <= RECORDED_ROWS.into()).then(|| Strip { length: next, ..strip.clone() });
            let segment = self.course.next(one_row.as_ref().unwrap_or(strip), self.tally.bytes(), job)?;
            self.tally.held = self.course.compiler.bytes();
            segment.apply(&mut self.tally, &mut self.jumper, job.part(segment.share_of(&rows)))?;
            if one_row.is_some() {
                self.record(job.budget());
            }
        }
        Ok(self.record(job.budget()))
    }

    fn record(&mut self, budget: Cost) -> Vec<UBig> {
        const HISTORY_BYTES: f64 = 32e6;
        let counts = self.tally.total();
        if self.history_bytes < HISTORY_BYTES.min(KEPT * budget.bytes / 2.0) {
            self.history_bytes += counts.iter().map(|count| 100.0 + cost::bits(count) / 8.0).sum::<f64>();
            self.history.insert(self.course.row.clone(), counts.clone());
        }
        counts
    }
}

/// The counts of a closed strip: for each state at the seam, the ways round that lead back to it.
fn around(strip: &Strip, terms: Terms, precision: &Precision, tally_bytes: f64, job: Job) -> Result<Vec<UBig>> {
    let circuit = strip.circuit(job)?;
    let add = |sums: &mut Vec<UBig>, counts: Vec<UBig>, weight: usize| {
        sums.iter_mut().zip(counts).for_each(|(sum, count)| *sum += count * weight);
    };
    // Each task has a tally of its own, so there are no more tasks than memory allows.
    let tasks = (((job.budget().bytes - circuit.bytes) / (2.0 * tally_bytes)) as usize).clamp(1, job.threads());
    let parts = job.map((0..tasks).collect(), |task| -> Result<Vec<UBig>> {
        let job = if tasks == job.threads() { job.alone() } else { job };
        let (mut tally, mut jumper) = (Tally::new(terms, precision.clone()), Jumper::default());
        tally.held = circuit.bytes;
        let mut sums = vec![UBig::ZERO; terms.len()];
        for &(start, weight) in circuit.starts.iter().skip(task).step_by(tasks) {
            tally.restart(circuit.states, start);
            for segment in &circuit.segments {
                let share = segment.share_of(&strip.length) / circuit.starts.len() as f64;
                segment.apply(&mut tally, &mut jumper, job.part(share))?;
            }
            add(&mut sums, tally.value(start), weight);
        }
        Ok(sums)
    });
    let mut sums = vec![UBig::ZERO; terms.len()];
    for part in parts {
        add(&mut sums, part?, 1);
    }
    Ok(sums.into_iter().map(|sum| reduce(sum, precision.modulus())).collect())
}
