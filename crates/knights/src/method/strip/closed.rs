//! The counts of a strip that is wrapped lengthwise. They are the trace of the transfer matrix: for each state at the
//! seam, the ways to go round the board and return to that state.

use std::{
    fmt::Display,
    sync::{Mutex, PoisonError},
};

use dashu_int::UBig;

use crate::{
    algebra::{
        arithmetic::reduce,
        terms::{Precision, Terms},
    },
    base::error::Result,
    sweep::{
        strip::{
            board::Strip,
            compiled::CompiledStrip,
            ring::{Ring, Start},
            rows::Segment,
        },
        values::{jump::Jumper, tally::Tally},
    },
    work::{
        job::Job,
        parts::{self, signed, unsigned},
    },
};

/// The counts of the strip; then, if its rows repeat, those of the strips that are up to `periods` periods longer. One
/// tally takes about `tally_bytes`. The states at the seam are distributed over parts, under `key`.
pub(super) fn traces(
    strip: &Strip,
    terms: Terms,
    precision: &Precision,
    periods: usize,
    tally_bytes: f64,
    key: &dyn Display,
    job: Job,
) -> Result<Vec<Vec<UBig>>> {
    let ring = Ring::compile(strip, job)?;
    let compiled = &ring.compiled;
    let repeating = repeating_after_holes(strip, compiled).filter(|_| periods > 0);
    let (before, closing) = compiled.segments.split_at(repeating.map_or(compiled.segments.len(), |index| index + 1));
    let period = repeating.map(|index| Segment { times: UBig::ONE, ..compiled.segments[index].clone() });

    // Each thread has tallies of its own, so there are no more threads than memory allows.
    let threads = (((job.budget().bytes - compiled.bytes) / (2.0 * tally_bytes)) as usize).max(1);
    let each = if threads >= job.threads() { job.alone() } else { job };
    let each = each.part(1.0 / ring.starts.len() as f64);
    let pool = Mutex::new(Vec::new());
    let idle = || pool.lock().unwrap_or_else(PoisonError::into_inner);
    let ways_round = |start: usize| {
        let Start { state, copies } = ring.starts[start];
        let Workspace { mut tally, mut copy, mut jumper } =
            idle().pop().unwrap_or_else(|| Workspace::new(terms, precision));
        tally.held = compiled.bytes;
        tally.restart(ring.states, state);
        for segment in before {
            segment.apply(&mut tally, &mut jumper, each.part(compiled.share(segment)))?;
        }
        let mut counts = Vec::new();
        if let Some(period) = &period {
            for _ in 0..=periods {
                copy.copy_from(&tally);
                for segment in closing {
                    segment.apply(&mut copy, &mut jumper, each.part(0.0))?;
                }
                counts.extend(copy.value(state));
                period.apply(&mut tally, &mut jumper, each.part(0.0))?;
            }
        } else {
            counts = tally.value(state);
        }
        idle().push(Workspace { tally, copy, jumper });
        Ok(signed(counts.into_iter().map(|count| count * copies)))
    };
    let sums = unsigned(parts::sum(key, ring.starts.len(), job.on_at_most(threads), ways_round)?);
    let reduced = |sums: &[UBig]| sums.iter().map(|sum| reduce(sum.clone(), precision.modulus())).collect();
    Ok(sums.chunks(terms.len()).map(reduced).collect())
}

/// One thread's working memory for a trip round the ring, which it reuses for the next trip.
struct Workspace {
    tally: Tally,
    /// For closing the ring early, while the tally goes on to longer strips.
    copy: Tally,
    jumper: Jumper,
}

impl Workspace {
    fn new(terms: Terms, precision: &Precision) -> Self {
        let tally = || Tally::new(terms, precision.clone());
        Self { tally: tally(), copy: tally(), jumper: Jumper::default() }
    }
}

/// The segment that a longer strip repeats more often: one that repeats already, and that no hole comes after.
fn repeating_after_holes(strip: &Strip, compiled: &CompiledStrip) -> Option<usize> {
    let index = compiled.segments.iter().rposition(|segment| segment.times > UBig::ONE)?;
    let first_row: UBig = compiled.segments[..index].iter().map(|segment| &segment.times * segment.rows).sum();
    strip.holes.keys().all(|row| *row < first_row).then_some(index)
}
