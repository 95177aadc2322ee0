//! The counts for any number of leapers on strips of one width and every length, in one sweep.
//!
//! Away from the ends, a row (or two rows, where colour matters) is one linear map T on the states. So each count is
//! a fixed linear function of a power of T, be it a sum or a trace, and by the Cayley–Hamilton theorem the counts obey
//! a recurrence with as many terms as there are states.

use dashu_int::UBig;

use super::{STRIP, closed};
use crate::{
    algebra::{
        generating::Recurrent,
        terms::{Precision, Terms},
    },
    base::error::{Error, Result},
    geometry::lattice::Lattice,
    plan::offer::Plan,
    sweep::{
        estimate::effort::value_bits,
        strip::{board::Strip, open::OpenSweep, rows::RowCompiler},
    },
    work::{cache::Cache, cost::Cost, job::Job},
};

pub(crate) struct Lengths {
    /// The first length that is swept. On shorter strips the two ends interact, or the states have not started to
    /// repeat.
    pub first: usize,
    /// The strip of that length and, where colour matters, of the next.
    strips: Vec<Strip>,
}

impl Lengths {
    /// The strips of a lattice's columns, unless they are too wide. Its own length plays no part.
    pub fn new(lattice: &Lattice) -> Option<Self> {
        let reach = u8::try_from(lattice.piece.reach()).ok()?;
        let period = lattice.period();
        let first = 2 * usize::from(reach) + 4 * period + 1;
        let strip = |length: usize| Strip::new(&lattice.resized([length.into(), lattice.sides()[1].clone()]));
        Some(Self { first, strips: (first..first + period).map(strip).collect::<Option<_>>()? })
    }

    pub fn estimated_states(&self, cache: &mut Cache) -> f64 {
        self.strips[0].section.states(0, cache)
    }

    /// The number of states that T acts on.
    pub fn states(&self, job: Job) -> Result<usize> {
        let strip = Strip::plain(self.strips[0].section.clone(), self.first.into());
        let mut rows = RowCompiler::new(&strip.section);
        while rows.row < strip.length {
            if rows.next(&strip, 0.0, job)?.times > UBig::ONE {
                return Ok(rows.compiler.layer().len());
            }
        }
        Err(rows_do_not_repeat())
    }

    /// Bounds on the recurrence of the counts from length 0 on, given the number of states.
    pub fn recurrent(&self, states: f64) -> Recurrent {
        let section = &self.strips[0].section;
        Recurrent { order: self.first as f64 + section.period() as f64 * states, root_bits: section.width as f64 }
    }

    /// About the size of the count at this length.
    pub fn bits(&self, length: f64) -> f64 {
        value_bits(length * self.strips[0].section.width as f64, Terms::Sum)
    }

    /// Plans the counts for the lengths from [`Self::first`] up to `end`, exclusive.
    pub fn plan(self, end: f64, cache: &mut Cache) -> Plan<Vec<UBig>> {
        let strip = &self.strips[0];
        let one_tally = strip.section.extent(end, cache).running(Terms::Sum, &Precision::Exact);
        // Each length is summed up, and on a closed strip its last rows are swept apart.
        let sweeps = if strip.closed { strip.starts(cache) * (strip.section.reach + 2) as f64 } else { 2.0 };
        let cost = strip.compiling(cache).beside(Cost { seconds: sweeps * one_tally.seconds, ..one_tally });
        let len = (end as usize).saturating_sub(self.first);
        Plan::new(&STRIP, cost, move |job| {
            if self.strips[0].closed { self.closed(len, one_tally.bytes, job) } else { self.open(len, job) }
        })
    }

    fn open(&self, len: usize, job: Job) -> Result<Vec<UBig>> {
        let section = &self.strips[0].section;
        let mut sweep = OpenSweep::new(section, Terms::Sum, Precision::Exact);
        let count = |index: usize| {
            // The numbers grow steadily, and so does the work of a row.
            let job = job.part((2 * index + 1) as f64 / (len as f64).powi(2));
            Ok(sweep.finish(&Strip::plain(section.clone(), (self.first + index).into()), job)?.remove(0))
        };
        (0..len).map(count).collect()
    }

    fn closed(&self, len: usize, tally_bytes: f64, job: Job) -> Result<Vec<UBig>> {
        let period = self.strips.len();
        let job = job.part(1.0 / period as f64);
        let traces = |strip| {
            closed::traces(strip, Terms::Sum, &Precision::Exact, len / period, tally_bytes, &"", job.undivided())
        };
        let mut traces = self.strips.iter().map(traces).collect::<Result<Vec<_>>>()?;
        let count = |index: usize| traces[index % period].get_mut(index / period)?.pop();
        (0..len).map(count).collect::<Option<_>>().ok_or_else(rows_do_not_repeat)
    }
}

fn rows_do_not_repeat() -> Error {
    Error::mismatch("the states of a strip do not repeat from row to row")
}
