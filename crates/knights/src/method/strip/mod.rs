//! Leapers on a narrow board, by a sweep along its rows. The time is the squares times the states.
//!
//! [`closed`] counts on a strip that is wrapped lengthwise. [`most`] finds the most pieces, and counts the placements
//! of that many. [`lengths`] counts on every length at once. [`by_moduli`] counts in less memory.

mod by_moduli;
mod closed;
pub(crate) mod lengths;
mod most;

use std::collections::BTreeMap;

use dashu_int::UBig;
use rustc_hash::FxHashMap;

use super::{moduli::Moduli, shorten::Sweeper};
use crate::{
    algebra::terms::{Precision, Terms},
    geometry::lattice::Lattice,
    plan::{
        checkpoint_key::checkpoint_key,
        method::{Method, Planning},
        offer::Plan,
        optimum::{Best, OptimumQuery},
        query::{Counts, Query, TableEnd, Wanted},
        route::{MethodInfo, Shared},
    },
    sweep::{
        estimate::effort::value_bits,
        strip::{board::Strip, open::OpenSweep, section::Section},
        visit::MAX_FRONTIER,
    },
    work::{
        cache::{Entry, Store},
        cost::{self, Cost},
    },
};

pub(crate) struct StripSweep;

static STRIP: MethodInfo = MethodInfo {
    name: "strip",
    description: "the transfer-matrix method",
    shares: &[Shared::Sweep],
    heading: "Go through the board line by line",
    account: "Take the squares in order. All that matters about the pieces so far is which squares just ahead they \
              attack, so placements that agree on that are counted together. Each square stays empty, or takes a piece \
              if it is not attacked.",
};

impl Method for StripSweep {
    fn info(&self) -> &'static MethodInfo {
        &STRIP
    }

    fn count(&self, query: &Query, planning: &mut Planning) -> Option<Plan<Counts>> {
        let mut strip = Strip::new(query.leapers()?)?;
        let wanted = query.terms()?;
        if matches!(query.wanted, Wanted::Maximum(_)) {
            let cost = most::counting_cost(&strip, planning.cache)?;
            let query = query.clone();
            return Some(Plan::new(&STRIP, cost, move |job| Ok(query.reduced([most::count_maximum(&strip, job)?]))));
        }
        let terms = terms_for_table(wanted, query.table_end.as_ref());
        if let Terms::UpTo(k) = terms {
            strip.section = strip.section.limited_to(k);
        }
        let key = SweepKey {
            section: strip.section.clone(),
            holes: strip.holes.clone(),
            terms,
            precision: Precision::new(query.modulus.as_ref()),
        };
        let plan = if strip.closed {
            plan_closed(strip, key, query, planning)
        } else {
            plan_whole_or_by_moduli(strip, key, query, planning)
        };
        Some(plan.map(move |counts| counts.into_iter().take(wanted.len()).collect()))
    }

    fn optimum(&self, query: &OptimumQuery, planning: &mut Planning) -> Option<Plan<Best>> {
        let strip = Strip::new(query.as_maximum().filter(|lattice| lattice.piece.is_leaper())?)?;
        let witness = query.witness;
        let cost = most::finding_cost(&strip, witness, planning.cache)?;
        Some(Plan::new(&STRIP, cost, move |job| most::find(&strip, witness, job)))
    }
}

impl Sweeper for StripSweep {
    fn has_chance(&self, _: &Lattice, width: usize) -> bool {
        width <= MAX_FRONTIER
    }
}

/// With fewer pieces than this, a table does better with a series, or by dropping the states that need too many pieces.
const MANY: usize = 16;

/// Where the pieces grow along a table, their number is rounded up to three significant bits, so that many lines share
/// a sweep.
fn terms_for_table(wanted: Terms, table_end: Option<&TableEnd>) -> Terms {
    match (wanted, table_end.and_then(|table_end| table_end.pieces)) {
        (Terms::UpTo(k), Some(last)) if k >= MANY => {
            Terms::UpTo(k.next_multiple_of(1 << (k.ilog2() - 2)).min(last.max(k)))
        }
        _ => wanted,
    }
}

/// Identifies a sweep: the strip apart from its length, and what is counted on it.
#[derive(Clone, PartialEq, Eq, Hash)]
struct SweepKey {
    section: Section,
    holes: BTreeMap<UBig, u128>,
    terms: Terms,
    precision: Precision,
}

/// Finished sweeps, which later lines of a table or a batch can continue.
#[derive(Default)]
struct KeptSweeps {
    open: FxHashMap<SweepKey, OpenSweep>,
    /// The counts of closed strips that were worked out ahead, for the lines of a table.
    ahead: FxHashMap<SweepKey, BTreeMap<UBig, Counts>>,
}

/// The memory that finished sweeps may go on holding: a part of the budget, or in a table, which only moves on to
/// longer boards, a fixed small amount.
const KEPT_SHARE: f64 = 1.0 / 16.0;
const KEPT_IN_A_TABLE: f64 = 1e6;

impl KeptSweeps {
    fn trim(&mut self, mut bytes: f64) {
        const MAX_KEPT: usize = 256;
        if self.open.len() > MAX_KEPT {
            self.open.clear();
        }
        self.open.retain(|_, sweep| {
            let fits = sweep.bytes() <= bytes;
            if fits {
                bytes -= sweep.bytes();
            }
            fits
        });
    }
}

impl Store for Entry<KeptSweeps> {
    fn make_room(&mut self, method: &str, budget_bytes: f64) {
        // A strip's own plan trims the rest once it has taken its sweep out.
        if method != STRIP.name {
            self.lock().trim(KEPT_SHARE * budget_bytes);
        }
    }
}

/// Residues are slower, but need less memory, and each is a part that a checkpoint folder can keep.
fn plan_whole_or_by_moduli(strip: Strip, key: SweepKey, query: &Query, planning: &mut Planning) -> Plan<Counts> {
    let whole = plan_open(strip.clone(), key, query, planning);
    let Some(moduli) = Moduli::if_needed(query, whole.cost, planning) else { return whole };
    let by_moduli = by_moduli::plan(&STRIP, strip, moduli, planning);
    if planning.keeps_parts || by_moduli.cost.bytes < whole.cost.bytes { by_moduli } else { whole }
}

fn plan_open(strip: Strip, key: SweepKey, query: &Query, planning: &mut Planning) -> Plan<Counts> {
    let store = planning.cache.of::<Entry<KeptSweeps>>().clone();
    let first_row = match store.lock().open.get(&key) {
        Some(sweep) if let Some(counts) = sweep.recorded(&strip.length) => return Plan::known(&STRIP, counts),
        earlier => earlier.map(|sweep| sweep.row().clone()).filter(|row| *row <= strip.length),
    };
    let compiling = if first_row.is_some() { Cost::default() } else { strip.compiling(planning.cache) };
    let running = strip.running(&first_row.unwrap_or_default(), key.terms, &key.precision, planning.cache);
    let is_in_table = query.table_end.is_some();
    let later_lines = later_lines(&strip, key.terms, query);
    let plan = Plan::new(&STRIP, compiling.beside(running), move |job| {
        let earlier = store.lock().open.remove(&key);
        let may_keep = if is_in_table { KEPT_IN_A_TABLE } else { KEPT_SHARE * job.budget().bytes };
        store.lock().trim(may_keep);
        let fresh = || OpenSweep::new(&strip.section, key.terms, key.precision.clone());
        let mut sweep = match earlier {
            Some(sweep) if *sweep.row() <= strip.length => sweep,
            // Asked for a shorter length than before: this time, record the lengths on the way.
            Some(longer) => {
                drop(longer);
                fresh().recording(may_keep / 2.0)
            }
            None => fresh(),
        };
        let counts = sweep.finish(&strip, job)?;
        store.lock().open.insert(key, sweep);
        Ok(counts)
    });
    plan.also_serving(later_lines)
}

/// The lines of a table that can carry on from this one's sweep, up to twice its length.
fn later_lines(strip: &Strip, terms: Terms, query: &Query) -> f64 {
    let has_few_pieces = matches!(terms, Terms::UpTo(k) if k < MANY);
    if has_few_pieces {
        return 0.0;
    }
    let Some(table_end) = &query.table_end else { return 0.0 };
    let last =
        if table_end.pieces.is_some() { terms.len() as f64 - 1.0 } else { cost::approximate(&table_end.columns) };
    let length = cost::approximate(&strip.length);
    (last - length).max(0.0).min(length)
}

fn plan_closed(strip: Strip, key: SweepKey, query: &Query, planning: &mut Planning) -> Plan<Counts> {
    let store = planning.cache.of::<Entry<KeptSweeps>>().clone();
    if let Some(counts) = store.lock().ahead.get(&key).and_then(|ahead| ahead.get(&strip.length)) {
        return Plan::known(&STRIP, counts.clone());
    }
    let running = strip.running(&UBig::ZERO, key.terms, &key.precision, planning.cache);
    let all_starts = Cost { seconds: strip.starts(planning.cache) * running.seconds, ..running };
    let cost = strip.compiling(planning.cache).beside(all_starts);

    let periods = periods_ahead(&strip, key.terms, query, cost, planning.budget);
    let later_lines = later_lines(&strip, key.terms, query);

    // A part holds the counts of this query and no others.
    let serves_others = periods > 0 || Some(key.terms) != query.terms();
    let query = query.clone();
    let plan = Plan::new(&STRIP, cost, move |job| {
        store.lock().trim(KEPT_IN_A_TABLE);
        let job = if serves_others { job.undivided() } else { job };
        let seams = checkpoint_key("seams", &query);
        let traces = closed::traces(&strip, key.terms, &key.precision, periods, running.bytes, &seams, job)?;
        let counts = traces[0].clone();
        let mut kept = store.lock();
        // Where colour matters, the odd and the even lengths of one table take turns, and have a key each.
        if kept.ahead.len() >= 2 && !kept.ahead.contains_key(&key) {
            kept.ahead.clear();
        }
        let lengths = (0..).map(|periods: usize| &strip.length + periods * strip.section.period());
        kept.ahead.insert(key, lengths.zip(traces).collect());
        Ok(counts)
    });
    plan.also_serving(later_lines.min(periods as f64)).in_parts()
}

/// How many further periods to compute along with one line of a table, given that line's cost. Working ahead to twice
/// the length costs a few times this line, and so little for each line that it serves.
fn periods_ahead(strip: &Strip, terms: Terms, query: &Query, line: Cost, budget: Cost) -> usize {
    /// The memory for the lines that are worked out ahead.
    const AHEAD_BYTES: f64 = 2e6;
    let Some(end) = &query.table_end else { return 0 };
    let ahead =
        Cost { seconds: line.seconds * (2 * strip.section.reach + 6) as f64, bytes: 2.0 * line.bytes + AHEAD_BYTES };
    if end.columns <= strip.length || !ahead.fits(budget) {
        return 0;
    }
    let length = cost::approximate(&strip.length);
    let bits = query.bits(value_bits(2.0 * length * strip.section.width as f64, terms));
    let line_bytes = terms.len() as f64 * (100.0 + bits / 8.0);
    let rows_to_come = cost::approximate(&(&end.columns - &strip.length));
    rows_to_come.min(length).min(AHEAD_BYTES / line_bytes) as usize / strip.section.period()
}
