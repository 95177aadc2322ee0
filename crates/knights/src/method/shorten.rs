//! A sweep along either side of a board; and, on a long one with few leapers, two short sweeps in place of a long one.
//!
//! gₙ is a sum over clusters of at most n squares. Once a run of rows without holes is too long for a cluster to span,
//! each further row (or two rows, where colour matters) adds the same clusters. So the series goes on in a straight
//! line.

use std::sync::Arc;

use dashu_int::{IBig, UBig};

use crate::{
    algebra::series,
    geometry::{
        axis::Axis,
        growth::{Sides, ample_side},
        lattice::Lattice,
    },
    plan::{
        method::{Method, Planning},
        offer::{Plan, quickest},
        optimum::{Best, OptimumQuery},
        query::{Counts, Query, Wanted},
        route::{MethodInfo, Shared},
    },
    problem::{point_set::PointSet, square::Point},
    work::{
        cache::{Entry, Memo},
        cost::{self, Cost, NANOSECOND},
        parts::independent,
    },
};

/// A method that goes down the rows of a board.
pub(crate) trait Sweeper: Method {
    /// Whether it might handle rows of this width. This is asked first, because transposing and shortening a large
    /// board takes time.
    fn has_chance(&self, board: &Lattice, width: usize) -> bool;
}

/// Which way a sweep goes.
#[derive(Clone, Copy)]
pub(crate) enum Heading {
    Down,
    Across,
    /// Along the longer side.
    Lengthwise,
}

/// A sweep with a heading. It is shortened where that is cheaper.
pub(crate) struct Along(pub Heading, pub &'static dyn Sweeper);

/// A shortened sweep that takes less than this is not worth comparing with the whole one.
const QUICK_SECONDS: f64 = 1.0;
/// No sweep finishes on a board whose area has more bits than this.
const MAX_AREA_BITS: f64 = 40.0;
const MAX_PIECES: usize = 1 << 16;
/// The series of a short board is kept if it has at most this many terms and holes.
const MAX_KEPT: usize = 256;

/// The series of short boards, by the sweep that found them and the code that it shares. Every line of a table shortens
/// to the same few.
type ShortSeries = Memo<(&'static str, &'static [Shared], Query), Entry<Option<Vec<IBig>>>, MAX_KEPT>;

impl Along {
    fn heading(&self) -> Heading {
        self.0
    }

    fn sweeper(&self) -> &'static dyn Sweeper {
        self.1
    }

    fn turns(&self, board: &Lattice) -> bool {
        match self.heading() {
            Heading::Down => false,
            Heading::Across => true,
            Heading::Lengthwise => board.axes[1].length > board.axes[0].length,
        }
    }

    fn width<'a>(&self, board: &'a Lattice) -> &'a UBig {
        board.sides()[usize::from(!self.turns(board))]
    }

    fn has_chance(&self, board: &Lattice) -> bool {
        usize::try_from(self.width(board)).is_ok_and(|width| self.sweeper().has_chance(board, width))
    }

    fn shortened(&self, query: &Query, planning: &mut Planning) -> Option<Plan<Counts>> {
        let lattice = query.leapers()?;
        let k = query.few_pieces(MAX_PIECES)?;
        let spelling_out = 2.0 * (lattice.holes.len() * size_of::<Point>()) as f64;
        if !planning.affords(Cost { seconds: spelling_out * NANOSECOND, bytes: spelling_out }) {
            return None;
        }
        // On a wrapped board the leaps must stay the shortest way round, even for one piece.
        let cluster = k.max(2);
        // A verification must not rest on the threshold that the answer may have used.
        let enough = if planning.is_verification {
            ample_side(lattice, &[&lattice.piece], cluster, Sides::One(0))
        } else {
            lattice.linear_from(0, cluster)
        };
        let (short, cut) = without_idle_rows(lattice, &enough, 0);
        // Two sweeps pay only where they are well under half as long.
        if cut <= short.axes[0].length {
            return None;
        }
        let (long, _) = without_idle_rows(lattice, &enough, lattice.period());
        let short = self.series_of(short, k, planning)?;
        let long = self.series_of(long, k, planning)?;
        let periods = cut / lattice.period();
        let modulus = query.modulus.clone();
        let finish = series::cost(&lattice.area(), k, modulus.as_ref());
        let cost = short.cost + long.cost + finish;
        let plan = Plan::new(self.info(), cost, move |job| {
            let both = independent([short, long].into_iter().map(|plan| plan.run_within(cost, job)))?;
            let series: Vec<IBig> =
                both[0].iter().zip(&both[1]).map(|(short, long)| short + (long - short) * &periods).collect();
            series::to_counts(&series, modulus.as_ref(), job.part_for(finish, cost))
        });
        Some(plan.extended_by(&[Shared::Shortening, Shared::Series]).in_parts())
    }

    fn series_of(&self, lattice: Lattice, k: usize, planning: &mut Planning) -> Option<Plan<Vec<IBig>>> {
        let is_kept = k.max(lattice.holes.len()) <= MAX_KEPT;
        let query = Query::new(vec![Arc::new(lattice)], Wanted::EachUpTo(k.into()));
        let key = (self.info().name, self.info().shares, query.clone());
        let entry = if is_kept {
            planning.cache.of::<ShortSeries>().get_or_insert_with(key, Entry::default).clone()
        } else {
            Entry::default()
        };
        if let Some(series) = entry.lock().clone() {
            return Some(Plan::known(self.info(), series));
        }
        let counting = self.sweeper().count(&query, planning)?.checkpointed(self.info().name, &query);
        let converting = Cost::work((k as f64).powi(2) / 2.0 * cost::multiply(3.0 * k as f64, 3.0 * k as f64));
        let cost = counting.cost + converting;
        Some(Plan::new(self.info(), cost, move |job| {
            let counts = counting.run_within(cost, job)?;
            let series = series::from_counts(&counts, job.part_for(converting, cost))?;
            Ok(entry.lock().insert(series).clone())
        }))
    }
}

impl Method for Along {
    fn info(&self) -> &'static MethodInfo {
        self.sweeper().info()
    }

    fn variant(&self) -> Option<&'static str> {
        matches!(self.heading(), Heading::Across).then_some("across")
    }

    fn count(&self, query: &Query, planning: &mut Planning) -> Option<Plan<Counts>> {
        let board = query.board();
        if !self.has_chance(board) {
            return None;
        }
        // A symmetry is one of the board as it stands.
        let turned = (self.turns(board) && query.kinds().is_some()).then(|| query.on(Lattice::transposed));
        let query = turned.as_ref().unwrap_or(query);
        let shortened = self.shortened(query, planning);
        // Under a modulus, sweeping the whole board can be quicker than converting a long series.
        if let Some(plan) = &shortened
            && (plan.cost.seconds < QUICK_SECONDS || cost::bits(&board.area()) > MAX_AREA_BITS)
        {
            return shortened;
        }
        quickest([shortened, self.sweeper().count(query, planning)])
    }

    fn optimum(&self, query: &OptimumQuery, planning: &mut Planning) -> Option<Plan<Best>> {
        let lattice = query.as_maximum().filter(|lattice| self.has_chance(lattice))?;
        if !self.turns(lattice) {
            return self.sweeper().optimum(query, planning);
        }
        let plan =
            self.sweeper().optimum(&OptimumQuery::maximum(Arc::new(lattice.transposed()), query.witness), planning)?;
        Some(plan.map(|mut most| {
            most.placement.iter_mut().for_each(|cell| cell.reverse());
            most
        }))
    }
}

/// Cuts each long run of rows without holes down to `enough` rows, and returns how many rows were cut in all.
/// The first such run keeps `spared` rows more.
fn without_idle_rows(lattice: &Lattice, enough: &UBig, mut spared: usize) -> (Lattice, UBig) {
    let period = lattice.period();
    let mut cut = UBig::ZERO;
    let mut run_start = UBig::ZERO;
    let mut moved_up = |row: UBig| {
        if row >= &run_start + enough + period {
            cut += (&row - &run_start - enough) / period * period - std::mem::take(&mut spared);
        }
        run_start = &row + 1u8;
        row - &cut
    };
    let [rows, columns] = lattice.axes.clone();
    let holes: Vec<_> = lattice.holes.iter().map(|[row, column]| [moved_up(row), column]).collect();
    let rows = Axis { length: moved_up(rows.length), ..rows };
    let holes = PointSet::default().with([&rows.length, &columns.length], holes.into_iter());
    (Lattice { axes: [rows, columns], holes, ..lattice.clone() }, cut)
}
