//! Few pieces on a flat, complete board of any size: the finite lattice method.
//!
//! gₙ is a sum over connected clusters. If tₙ[h, w] is the sum over those that span exactly an h × w box, then
//! gₙ(r, c) = Σ tₙ[h, w]·(r − h + 1)·(c − w + 1) over the boxes that fit, and t is the second difference of g in both
//! sides. Clusters of k squares span only small boxes, and t is symmetric, so a few narrow sweeps give all of it.

use dashu_int::{IBig, UBig, ops::BitTest};
use rustc_hash::FxHashMap;

use super::{Cache, strip::Sweep};
use crate::{
    Piece,
    arithmetic::centred,
    cost::{self, Cost},
    error::Result,
    job::Job,
    lattice::reflections,
    plan::{Method, Plan, Query},
    series,
    sweep::{
        MAX_FRONTIER,
        pattern::Pattern,
        strip::Strip,
        tally::{Precision, Terms},
    },
};

/// Sweeps that take less memory than this run side by side; larger ones keep all threads busy on their own.
const SMALL_SWEEP_BYTES: f64 = 64e6;

#[derive(Default)]
pub(crate) struct Tables(FxHashMap<(Piece, usize), Table>);

struct Table {
    k: usize,
    moves: Vec<[IBig; 2]>,
    reach: usize,
    /// No cluster has a longer side, or a larger sum of its two sides.
    max_side: usize,
    max_sum: usize,
    /// t is known modulo 2^bits, which is over twice its size.
    bits: usize,
    /// For each width w from 1 and height h from w, the second difference in h of the series of an h × w board.
    columns: Vec<Vec<Vec<IBig>>>,
    /// For the boxes that fit within some sides: each gₙ's coefficients of 1, r + 1, c + 1 and their product.
    bilinear: FxHashMap<[usize; 2], Vec<[IBig; 4]>>,
}

pub(crate) fn plan<'a>(query: Query<'a>, cache: &mut Cache) -> Option<Plan<'a>> {
    let (k, lattice) = (query.order(MAX_FRONTIER).filter(|&k| k > 1)?, query.lattice);
    let key = lattice.is_flat_and_full().then(|| (lattice.piece.clone(), k))?;
    if !cache.boxes.0.contains_key(&key) {
        cache.boxes.0.insert(key.clone(), Table::new(&lattice.piece, k)?);
    }
    let table = &cache.boxes.0[&key];
    let sides = lattice
        .axes
        .each_ref()
        .map(|axis| usize::try_from(&axis.length).map_or(table.max_side, |side| side.min(table.max_side)));
    let mut sweeps = Vec::new();
    // The widest first, so that a hopeless case ends before any estimate is made.
    for width in (table.columns.len() + 1..=sides[0].min(sides[1]).min(table.max_sum / 2)).rev() {
        let strip = table.strip(width)?;
        let running = strip.running(&UBig::ZERO, Terms::UpTo(k), &Precision::Wrapping(table.bits), &mut cache.censuses);
        sweeps.push((strip.compiling(&mut cache.censuses).beside(running), strip));
    }
    let finish = series::cost(&lattice.area(), k, query.modulus);
    let cost = sweeps.iter().fold(finish, |sum, (cost, _)| sum + *cost);
    Some(Plan::new(Method::Boxes, cost, move |cache, job| {
        let mut table = cache.boxes.0.remove(&key).expect("planning made the table");
        let column =
            |(part, strip): (Cost, Strip), job: Job| table.column(strip, job.part(part.seconds / cost.seconds));
        let fits_beside_others =
            |part: &Cost| part.bytes < SMALL_SWEEP_BYTES.min(job.budget().bytes / (2 * job.threads()) as f64);
        let small =
            sweeps.split_off(sweeps.iter().rposition(|(part, _)| !fits_beside_others(part)).map_or(0, |last| last + 1));
        let mut columns = sweeps.into_iter().map(|sweep| column(sweep, job)).collect::<Result<Vec<_>>>()?;
        columns.extend(job.map(small, |sweep| column(sweep, job.alone())).into_iter().collect::<Result<Vec<_>>>()?);
        table.columns.extend(columns.into_iter().rev());

        let [r, c] = lattice.axes.each_ref().map(|axis| IBig::from(&axis.length + 1u8));
        let area = &r * &c;
        let series: Vec<IBig> = table
            .bilinear(sides)
            .iter()
            .map(|[one, by_r, by_c, both]| one + by_r * &r + by_c * &c + both * &area)
            .collect();
        cache.boxes.0.insert(key, table);
        series::to_counts(&series, query.modulus, job.part(finish.seconds / cost.seconds))
    }))
}

impl Table {
    fn new(piece: &Piece, k: usize) -> Option<Self> {
        let reach = usize::try_from(piece.reach()).ok().filter(|&reach| reach <= MAX_FRONTIER)?;
        let span = usize::try_from(piece.leaps().iter().map(|[a, b]| a + b).max()?).ok()?;
        let mut moves: Vec<[IBig; 2]> = reflections(piece).collect();
        moves.sort_unstable();
        moves.dedup();
        // All clusters of one size have one sign, so a box's sum is at most one square's share of the series.
        let bits = (series::bound(moves.len(), k) / k).bit_len() + 1;
        let (max_side, max_sum) = (reach * (k - 1) + 1, span * (k - 1) + 2);
        Some(Self { k, moves, reach, max_side, max_sum, bits, columns: Vec::new(), bilinear: FxHashMap::default() })
    }

    /// The sweep for boxes of this width that are at least as high.
    ///
    /// Dropping the states that take more than p pieces acts like a rule against p + 1 pieces within reach + 1 rows. A
    /// cluster that feels the rule has k − p − 1 squares left, so it spans at most reach·(k − p) + 1 rows. If that is
    /// less than the width, the boxes we want are untouched.
    fn strip(&self, width: usize) -> Option<Strip> {
        let pattern =
            Pattern::new(width, false, &self.moves, None)?.limited_to(self.k - width.saturating_sub(2) / self.reach);
        Some(Strip::plain(pattern, self.max_side.min(self.max_sum - width).into()))
    }

    fn column(&self, strip: Strip, job: Job) -> Result<Vec<Vec<IBig>>> {
        let (width, heights) = (strip.pattern.width, cost::approximate(&strip.length) as usize);
        let mut sweep = Sweep::new(&strip.pattern, Terms::UpTo(self.k), Precision::Wrapping(self.bits));
        let first = width.saturating_sub(2).max(1);
        let mut series = vec![vec![IBig::ZERO; self.k]; first + 2 - width];
        for height in first..=heights {
            let rows = if height == first { first } else { 1 };
            let counts = sweep
                .finish(&Strip::plain(strip.pattern.clone(), height.into()), job.part(rows as f64 / heights as f64))?;
            series.push(series::from_counts(&counts));
        }
        Ok(series.windows(3).map(|g| (0..self.k).map(|n| &g[2][n] - 2u8 * &g[1][n] + &g[0][n]).collect()).collect())
    }

    /// tₙ₊₁[h, w].
    fn boxed(&self, n: usize, h: usize, w: usize) -> IBig {
        let (height, width) = (h.max(w), h.min(w));
        let differences = (1..=width).rev().zip([1, -2, 1]);
        let sum = differences.map(|(width, factor)| &self.columns[width - 1][height - width][n] * factor).sum();
        centred(sum, &(UBig::ONE << self.bits))
    }

    fn bilinear(&mut self, sides: [usize; 2]) -> &[[IBig; 4]] {
        if !self.bilinear.contains_key(&sides) {
            let boxes = || (1..=sides[0]).flat_map(|h| (1..=sides[1].min(self.max_sum - h)).map(move |w| (h, w)));
            let coefficients = |n: usize| {
                boxes().fold([IBig::ZERO; 4], |[one, by_r, by_c, both], (h, w)| {
                    let t = self.boxed(n, h, w);
                    [one + &t * (h * w), by_r - &t * w, by_c - &t * h, both + t]
                })
            };
            let all = (0..self.k).map(coefficients).collect();
            self.bilinear.insert(sides, all);
        }
        &self.bilinear[&sides]
    }
}
