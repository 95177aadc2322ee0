//! Any number of leapers under rules on a narrow board of any length, by the
//! [recurrence](crate::constraint::sweep::strip) that its counts obey.

use std::sync::Arc;

use dashu_int::UBig;

use crate::{
    algebra::generating::{GeneratingFunction, Recurrent},
    base::error::Result,
    constraint::{
        rules::Rules,
        sweep::{
            gather::Payload,
            order::{Ordered, SweepDirection},
            strip::{StateVector, TransferMatrix},
        },
    },
    geometry::lattice::Lattice,
    plan::{
        method::{Method, Planning},
        offer::Plan,
        query::{Counts, Query, Wanted},
        route::{MethodInfo, Shared},
    },
    work::{
        cache::{Entry, Memo},
        cost::{self, Cost, NANOSECOND},
        job::Job,
        runner::unmetered,
    },
};

pub(crate) struct RuleStrip;

pub(crate) static RULE_STRIP: MethodInfo = MethodInfo {
    name: "rule-strip",
    description: "the recurrence of a narrow board under its constraints",
    shares: &[Shared::Constraints, Shared::RuleSweep],
    heading: "Repeat one step along the board",
    account: "Go along the board, and keep the number of ways for each pattern of attacks at the front. Away from the ends, \
              every step changes those numbers in the same way. So the counts obey a linear recurrence, which gives the \
              count for any length.",
};

/// Wider boards and longer leaps have far too many states.
const MAX_WIDTH: usize = 16;
const MAX_REACH: usize = 8;
const KEPT_STRIPS: usize = 8;
/// Finding all the states of a strip takes about this long for each.
const SECONDS_PER_STATE: f64 = 5e-5;

impl Method for RuleStrip {
    fn info(&self) -> &'static MethodInfo {
        &RULE_STRIP
    }

    fn count_under_rules(&self, query: &Query, planning: &mut Planning) -> Option<Plan<Counts>> {
        let (kinds, symmetry) = query.kinds_and_symmetry();
        if symmetry.is_some() || query.wanted != Wanted::Any {
            return None;
        }
        let [rows, columns] = kinds[0].sides();
        let family = if rows <= columns {
            Family::new(&kinds[0], query.rules()?)?
        } else {
            Family::new(&kinds[0].transposed(), &query.rules()?.transposed()?)?
        };
        let length = rows.max(columns);
        if *length < UBig::from(2 * family.shortest()) {
            return None;
        }
        let beyond_shortest = length - family.shortest();
        let offset = &beyond_shortest % family.period();
        let key = Key {
            model: family.model(offset),
            rules: family.rules.clone(),
            modulus: query.modulus.clone(),
            seconds: planning.seconds.to_bits(),
        };
        let seconds = planning.seconds;
        let mut new_states = 0;
        let find = || {
            let lengths = family.lengths(offset, seconds)?;
            new_states = lengths.strip.states();
            Some(Kept { lengths: Arc::new(lengths), front: Entry::default() })
        };
        let kept = planning.cache.of::<Memo<Key, Option<Kept>, KEPT_STRIPS>>().get_or_insert_with(key, find).clone()?;
        planning.spend(new_states as f64 * SECONDS_PER_STATE);
        Some(kept.plan_count(beyond_shortest / family.period(), query.clone()))
    }
}

/// The boards of some rows and any number of columns, under the same rules.
pub(crate) struct Family {
    lattice: Lattice,
    rules: Rules,
    /// From this far inside a board, no active constraint is affected by the board's end.
    margin: usize,
}

impl Family {
    /// The boards with the rows of this one. Returns `None` unless its rules look the same from every column.
    pub fn new(lattice: &Lattice, rules: &Rules) -> Option<Self> {
        let reach = usize::try_from(lattice.piece.reach()).ok()?;
        let is_narrow = lattice.axes[0].length <= MAX_WIDTH.into() && reach <= MAX_REACH;
        let names_no_squares = rules.placed.is_empty() && rules.regions.is_none() && rules.cover.is_none();
        let is_even = lattice.is_unblocked() && names_no_squares;
        if !is_narrow || !is_even || !lattice.piece.is_leaper() || rules.per_row.is_some() || lattice.area().is_zero() {
            return None;
        }
        // A step looks at the coverers of the cover constraints of the variables that it closes: three leaps away.
        Some(Self { lattice: lattice.clone(), rules: rules.clone(), margin: 4 * reach + 1 })
    }

    /// The number of columns after which the pattern of free squares repeats.
    pub fn period(&self) -> usize {
        self.lattice.period()
    }

    /// The columns of the shortest board that shows a whole period.
    pub fn shortest(&self) -> usize {
        2 * self.margin + self.period()
    }

    fn model(&self, offset: usize) -> Lattice {
        self.lattice.resized([self.lattice.axes[0].length.clone(), (self.shortest() + offset).into()])
    }

    /// The boards of `shortest + offset` columns, and whole periods more. Returns `None` unless their states are found
    /// in about this many seconds.
    pub fn lengths(&self, offset: usize, seconds: f64) -> Option<RuleLengths> {
        let ordered = Ordered::along(&self.rules.system(&self.model(offset), None), SweepDirection::Columns)?;
        let first_of = |column: usize| ordered.system.variables.partition_point(|found| found.cell[1] < column as i64);
        let period = first_of(self.margin)..first_of(self.margin + self.period());
        let squares_per_period = period.len();
        let most_states = (seconds / SECONDS_PER_STATE) as usize;
        let strip = unmetered(|job| TransferMatrix::new(&ordered, period, most_states, job)).ok()??;
        Some(RuleLengths { strip, squares_per_period, first_bits: ordered.system.len() })
    }
}

/// The boards of one [`Family`] whose lengths differ by whole periods.
pub(crate) struct RuleLengths {
    pub strip: TransferMatrix,
    squares_per_period: usize,
    /// The count on the first board has no more bits.
    first_bits: usize,
}

impl RuleLengths {
    /// Proven bounds on the recurrence of their counts. Each square at most doubles a count.
    pub fn recurrent(&self) -> Recurrent {
        Recurrent { order: self.strip.states() as f64, root_bits: self.squares_per_period as f64 }
    }

    /// An upper bound on the bits of the count after this many more periods.
    pub fn bits(&self, periods: f64) -> f64 {
        self.first_bits as f64 + periods * self.squares_per_period as f64
    }

    /// The cost of stepping through some periods, with numbers of up to `bits` bits.
    fn periods_cost(&self, periods: f64, bits: f64) -> Cost {
        let words = bits / 64.0 + 1.0;
        let additions = (self.strip.moves() + 2 * self.strip.states()) as f64;
        Cost {
            seconds: periods * additions * (2.0 + 0.6 * words) * NANOSECOND,
            bytes: 64.0 * self.strip.states() as f64 * words,
        }
    }

    /// The cost of the exact counts on the first `terms` boards.
    pub fn counts_cost(&self, terms: f64) -> Cost {
        let bits = self.bits(terms);
        let finishing = terms * self.strip.states() as f64 * cost::multiply(bits / 2.0, self.first_bits as f64);
        self.periods_cost(terms, bits).beside(Cost { seconds: finishing, bytes: terms * bits / 16.0 })
    }
}

/// The cache key of a strip. It includes the time for planning, which decides whether the states are found at all.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    model: Lattice,
    rules: Rules,
    modulus: Option<UBig>,
    seconds: u64,
}

/// A strip, and how far along it the last count went. The next line of a table carries on from there.
#[derive(Clone)]
struct Kept {
    lengths: Arc<RuleLengths>,
    front: Entry<Option<StateVector>>,
}

impl Kept {
    /// The count with this many more periods: by going through them, or by the recurrence if that is quicker.
    fn plan_count(self, periods: UBig, query: Query) -> Plan<Counts> {
        let lengths = &self.lengths;
        let proven = lengths.recurrent();
        // Most rules leave about half of the bits that are proven to be enough.
        let exact_bits = lengths.bits(cost::approximate(&periods)) / 2.0;
        let by_recurrence = lengths.counts_cost(proven.terms())
            + proven.cost(lengths.bits(proven.terms()))
            + proven.term_cost(&periods, query.bits(exact_bits), query.modulus.is_some());

        let payload = Payload::ways_modulo(query.modulus.as_ref());
        if let Ok(periods) = usize::try_from(&periods) {
            let done = self.front.lock().as_ref().map_or(0, |front| front.periods);
            let to_do = periods.checked_sub(done).unwrap_or(periods);
            let directly =
                lengths.periods_cost(to_do as f64 + 4.0, if payload == Payload::Ways { exact_bits } else { 64.0 });
            if directly.seconds <= by_recurrence.seconds {
                let work = move |job: Job| Ok(query.reduced([self.go_to(periods, payload, job)?]));
                return Plan::new(&RULE_STRIP, directly, work);
            }
        }
        let work = move |job: Job| {
            let terms = self.lengths.strip.counts(proven.terms() as usize, job.part(0.3))?;
            let function = GeneratingFunction::new(&terms, proven, job.part(0.3))?;
            Ok(vec![function.term(&periods, query.modulus.as_ref(), job.part(0.4))?])
        };
        Plan::new(&RULE_STRIP, by_recurrence, work)
    }

    fn go_to(&self, periods: usize, payload: Payload, job: Job) -> Result<UBig> {
        let strip = &self.lengths.strip;
        let mut kept = self.front.lock();
        kept.take_if(|front| front.periods > periods);
        let front = kept.get_or_insert_with(|| strip.start(payload));
        let to_do = periods - front.periods;
        for _ in 0..to_do {
            strip.advance(front);
            job.advance(1.0 / to_do as f64)?;
        }
        Ok(strip.count_at(front))
    }
}
