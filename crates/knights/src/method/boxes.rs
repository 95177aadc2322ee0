//! Few pieces on a flat, complete board of any size: the finite lattice method (de Neef and Enting).
//!
//! gₙ is a sum over connected clusters. If tₙ[h, w] is the sum over those that span exactly an h × w box, then
//! gₙ(r, c) = Σ tₙ[h, w]·(r − h + 1)·(c − w + 1) over the boxes that fit, and t is the second difference of g in both
//! sides. Clusters of k squares span only small boxes, and t is symmetric, so a few narrow sweeps give all of it.

use dashu_int::{IBig, UBig, ops::BitTest};
use rustc_hash::FxHashMap;

use crate::{
    algebra::{
        arithmetic::centred,
        series,
        terms::{Precision, Terms},
    },
    base::error::Result,
    geometry::{
        axis::Axis,
        lattice::{Offset, distinct, reflections},
    },
    plan::{
        method::{Method, Planning},
        offer::Plan,
        query::{Counts, Query},
        route::{MethodInfo, Shared},
    },
    problem::piece::Piece,
    sweep::{
        strip::{board::Strip, open::OpenSweep, section::Section},
        visit::MAX_FRONTIER,
    },
    work::{
        cache::{Cache, Entry, Memo},
        cost::{self, Cost},
        job::Job,
        parts::{Numbers, Parts, signed, unsigned},
    },
};

pub(crate) struct Boxes;

static BOXES: MethodInfo = MethodInfo {
    name: "boxes",
    description: "the finite lattice method",
    shares: &[Shared::Sweep, Shared::Series],
    heading: "Correct for the attacks, cluster by cluster",
    account: "Start from all choices of squares, and correct for those with attacks, by inclusion and exclusion. The \
              corrections come from clusters of squares that attacks hold together. A cluster of few pieces fits in a \
              small box, so counts on small boards show what each size of box adds, and this board holds a known \
              number of each.",
};

/// Sweeps that need less memory than this run in parallel with each other. A larger one keeps all threads busy by
/// itself.
const SMALL_SWEEP_BYTES: f64 = 64e6;

type KnownBoxes = Memo<(Piece, usize), Option<Entry<BoxSums>>, 64>;

/// The cluster sums that have been computed for one piece and one number of pieces.
struct BoxSums {
    piece: Piece,
    k: usize,
    moves: Vec<Offset>,
    reach: usize,
    /// Upper bounds on a side of a cluster's box, and on the sum of its two sides.
    max_side: usize,
    max_sum: usize,
    /// The box sums t are computed modulo 2^bits, which is more than twice their absolute value.
    bits: usize,
    /// For each width w from 1 and height h from w, the second difference in h of the series of an h × w board.
    columns: Vec<Vec<Vec<IBig>>>,
    /// For the boxes that fit within some sides: each gₙ's coefficients of 1, r + 1, c + 1 and their product.
    bilinear: FxHashMap<[usize; 2], Vec<[IBig; 4]>>,
}

/// The sweep for the boxes of one width.
struct WidthSweep {
    strip: Strip,
    cost: Cost,
}

impl WidthSweep {
    fn width(&self) -> usize {
        self.strip.section.width
    }
}

impl Method for Boxes {
    fn info(&self) -> &'static MethodInfo {
        &BOXES
    }

    fn count(&self, query: &Query, planning: &mut Planning) -> Option<Plan<Counts>> {
        let lattice = query.leapers().filter(|lattice| lattice.is_flat_and_full())?.clone();
        let k = query.few_pieces(MAX_FRONTIER).filter(|&k| k > 1)?;
        let new_sums = || BoxSums::new(&lattice.piece, k).map(Entry::new);
        let entry =
            planning.cache.of::<KnownBoxes>().get_or_insert_with((lattice.piece.clone(), k), new_sums).clone()?;

        let sums = entry.lock();
        let sides =
            lattice.sides().map(|side| usize::try_from(side).map_or(sums.max_side, |side| side.min(sums.max_side)));
        let sweeps = sums.missing_sweeps(sides[0].min(sides[1]), planning.cache)?;
        drop(sums);

        let modulus = query.modulus.clone();
        let finish = series::cost(&lattice.area(), k, modulus.as_ref());
        let cost = finish + sweeps.iter().map(|sweep| sweep.cost).sum();
        let plan = Plan::new(&BOXES, cost, move |job| {
            let mut sums = entry.lock();
            sums.widen(sweeps, cost, job)?;
            let [r, c] = lattice.sides().map(|side| IBig::from(side + 1u8));
            let area = &r * &c;
            let term = |[one, by_r, by_c, both]: &[IBig; 4]| one + by_r * &r + by_c * &c + both * &area;
            let series: Vec<IBig> = sums.bilinear(sides).iter().map(term).collect();
            series::to_counts(&series, modulus.as_ref(), job.part_for(finish, cost))
        });
        Some(plan.in_parts())
    }
}

impl BoxSums {
    fn new(piece: &Piece, k: usize) -> Option<Self> {
        let reach = usize::try_from(piece.reach()).ok().filter(|&reach| reach <= MAX_FRONTIER)?;
        let span = usize::try_from(piece.leaps().iter().map(|[a, b]| a + b).max()?).ok()?;
        let moves = distinct(reflections(piece.leaps()));
        // All clusters of one size have one sign, so a box's sum is at most one square's share of the series.
        let bits = (series::bound(moves.len(), k) / k).bit_len() + 1;
        let max_side = reach * (k - 1) + 1;
        let max_sum = span * (k - 1) + 2;
        Some(Self {
            piece: piece.clone(),
            k,
            moves,
            reach,
            max_side,
            max_sum,
            bits,
            columns: Vec::new(),
            bilinear: FxHashMap::default(),
        })
    }

    /// The sweeps that a board of this shorter side still needs. The widest comes first, so that a hopeless case ends
    /// before any estimate is made.
    fn missing_sweeps(&self, shorter_side: usize, cache: &mut Cache) -> Option<Vec<WidthSweep>> {
        let mut sweeps = Vec::new();
        for width in (self.columns.len() + 1..=shorter_side.min(self.max_sum / 2)).rev() {
            let strip = self.strip(width)?;
            let running = strip.running(&UBig::ZERO, Terms::UpTo(self.k), &Precision::Wrapping(self.bits), cache);
            sweeps.push(WidthSweep { cost: strip.compiling(cache).beside(running), strip });
        }
        Some(sweeps)
    }

    /// The sweep for boxes of this width that are at least as high.
    ///
    /// Dropping the states that take more than p pieces acts like a rule against p + 1 pieces within reach + 1 rows. A
    /// cluster that the rule affects has k − p − 1 squares left, so it spans at most reach·(k − p) + 1 rows. If that is
    /// less than the width, the boxes we want are untouched.
    fn strip(&self, width: usize) -> Option<Strip> {
        let section = Section::new(&Axis { length: width.into(), wraps: false }, &self.moves, None)?;
        let section = section.limited_to(self.k - width.saturating_sub(2) / self.reach);
        Some(Strip::plain(section, self.max_side.min(self.max_sum - width).into()))
    }

    /// Adds the columns of these sweeps, which come widest first. They are part of a job that costs `whole`.
    fn widen(&mut self, mut sweeps: Vec<WidthSweep>, whole: Cost, job: Job) -> Result<()> {
        sweeps.retain(|sweep| sweep.width() > self.columns.len());
        let key = format!("boxes: up to {} pieces modulo 2^{}; {}", self.k, self.bits, self.piece.moves());
        let parts = Parts::open(&key, sweeps.iter().map(WidthSweep::width), job.part(0.0))?;
        let (mut to_do, skipped): (Vec<_>, Vec<_>) =
            sweeps.into_iter().partition(|sweep| parts.to_do.contains(&sweep.width()));
        job.part_for(skipped.iter().map(|sweep| sweep.cost).sum(), whole).advance(1.0)?;

        let run = |sweep: WidthSweep, job: Job| {
            parts.keep(sweep.width(), self.counts(&sweep.strip, job.part_for(sweep.cost, whole))?)
        };
        let small_bytes = SMALL_SWEEP_BYTES.min(job.budget().bytes / (2 * job.threads()) as f64);
        let last_large = to_do.iter().rposition(|sweep| sweep.cost.bytes >= small_bytes);
        let small = to_do.split_off(last_large.map_or(0, |last| last + 1));
        for large in to_do {
            run(large, job)?;
        }
        job.try_map(small, |small| run(small, job.alone()))?;
        for counts in parts.finish()?.into_iter().rev() {
            self.columns.push(self.column(self.columns.len() + 1, counts));
        }
        Ok(())
    }

    /// The strip's counts for each height from its width minus 2 upwards, concatenated.
    fn counts(&self, strip: &Strip, job: Job) -> Result<Numbers> {
        let first = first_height(strip.section.width);
        let heights = cost::approximate(&strip.length) as usize;
        let mut sweep = OpenSweep::new(&strip.section, Terms::UpTo(self.k), Precision::Wrapping(self.bits));
        let mut counts = Vec::new();
        for height in first..=heights {
            let new_rows = if height == first { first } else { 1 };
            let job = job.part(new_rows as f64 / heights as f64);
            counts.extend(sweep.finish(&Strip::plain(strip.section.clone(), height.into()), job)?);
        }
        Ok(signed(counts.into_iter().map(|count| count.split_bits(self.bits).0)))
    }

    /// The second differences in the height of the series of these counts.
    fn column(&self, width: usize, counts: Numbers) -> Vec<Vec<IBig>> {
        let mut series = vec![vec![IBig::ZERO; self.k]; first_height(width) + 2 - width];
        series.extend(unsigned(counts).chunks(self.k + 1).map(series::from_few_counts));
        series.windows(3).map(|g| (0..self.k).map(|n| &g[2][n] - 2u8 * &g[1][n] + &g[0][n]).collect()).collect()
    }

    /// tₙ₊₁[h, w].
    fn boxed(&self, n: usize, h: usize, w: usize) -> IBig {
        let height = h.max(w);
        let width = h.min(w);
        let differences = (1..=width).rev().zip([1, -2, 1]);
        let sum = differences.map(|(width, factor)| &self.columns[width - 1][height - width][n] * factor).sum();
        centred(sum, &(UBig::ONE << self.bits))
    }

    fn bilinear(&mut self, sides: [usize; 2]) -> &[[IBig; 4]] {
        if !self.bilinear.contains_key(&sides) {
            let all = (0..self.k).map(|n| self.coefficients(n, sides)).collect();
            self.bilinear.insert(sides, all);
        }
        &self.bilinear[&sides]
    }

    /// Σ t·(r + 1 − h)·(c + 1 − w) for gₙ₊₁, multiplied out.
    fn coefficients(&self, n: usize, sides: [usize; 2]) -> [IBig; 4] {
        let [mut one, mut by_r, mut by_c, mut both] = [IBig::ZERO; 4];
        for h in 1..=sides[0] {
            for w in 1..=sides[1].min(self.max_sum - h) {
                let t = self.boxed(n, h, w);
                one += &t * (h * w);
                by_r -= &t * w;
                by_c -= &t * h;
                both += t;
            }
        }
        [one, by_r, by_c, both]
    }
}

/// The least height that the second differences of a width need.
fn first_height(width: usize) -> usize {
    width.saturating_sub(2).max(1)
}
