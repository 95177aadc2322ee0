//! Few pieces on any board: x·Z′/Z is a sum of one term for each square, and a term depends only on what lies within
//! k − 1 leaps. Squares with the same surroundings are computed once; blocked squares are taken out one by one.

mod axis;
mod ball;
mod ratio;

use std::sync::Arc;

use dashu_int::{IBig, UBig};
use rustc_hash::FxHashMap;

use self::{
    axis::{View, view},
    ball::{Ball, Key},
    ratio::Term,
};
use super::Cache;
use crate::{
    cost::{Cost, NANOSECOND},
    error::Result,
    job::Job,
    lattice::Lattice,
    plan::{Method, Plan, Query},
    series,
};

/// Even on a path, longer walks lose to a sweep.
const MAX_ORDER: usize = 64;

/// The terms found so far, for each ball by the views from its centre.
#[derive(Default)]
pub(crate) struct Memo(FxHashMap<Key, Shares>);

struct Shares {
    ball: Arc<Ball>,
    numbers: FxHashMap<View, usize>,
    views: Vec<View>,
    known: FxHashMap<[usize; 2], Vec<IBig>>,
}

impl Shares {
    fn number(&mut self, view: View) -> usize {
        *self.numbers.entry(view).or_insert_with_key(|view| {
            self.views.push(view.clone());
            self.views.len() - 1
        })
    }

    fn present(&self, [rows, columns]: [usize; 2]) -> Vec<bool> {
        self.ball.present(&self.views[rows], &self.views[columns])
    }

    /// Each class of squares that take a piece, as two views, with the number of squares in it.
    fn classes(&mut self, lattice: &Lattice) -> Option<FxHashMap<[usize; 2], UBig>> {
        const MAX_CLASSES: usize = 1 << 21;
        let [rows, columns] = [0, 1].map(|axis| {
            let classes = self.ball.offsets[axis].classes(&lattice.axes[axis], parity(lattice, axis));
            classes.into_iter().map(|(view, lines)| (view[0], self.number(view), lines)).collect::<Vec<_>>()
        });
        if rows.len() * columns.len() > MAX_CLASSES {
            return None;
        }
        let mut classes: FxHashMap<[usize; 2], UBig> = FxHashMap::default();
        for (row_kind, row, height) in &rows {
            for (_, column, width) in columns.iter().filter(|(kind, ..)| kind == row_kind) {
                let views = if self.ball.is_symmetric && row > column { [*column, *row] } else { [*row, *column] };
                *classes.entry(views).or_default() += height * width;
            }
        }
        Some(classes)
    }
}

/// The colour is folded into the rows.
fn parity(lattice: &Lattice, axis: usize) -> Option<bool> {
    lattice.parity.map(|odd| odd && axis == 0)
}

pub(crate) fn plan<'a>(query: Query<'a>, cache: &mut Cache) -> Option<Plan<'a>> {
    const MAX_BALLS: usize = 256;
    const SAMPLES: usize = 4;
    let (k, lattice) = (query.order(MAX_ORDER)?, query.lattice);
    let key = Key::new(lattice, k - 1);
    if !cache.walks.0.contains_key(&key) {
        let (ball, (numbers, views, known)) = (Arc::new(Ball::new(&key)?), Default::default());
        if cache.walks.0.len() >= MAX_BALLS {
            cache.walks.0.clear();
        }
        cache.walks.0.insert(key.clone(), Shares { ball, numbers, views, known });
    }
    let shares = cache.walks.0.get_mut(&key)?;
    let (ball, classes) = (shares.ball.clone(), shares.classes(lattice)?);
    let mut missing: Vec<[usize; 2]> =
        classes.keys().filter(|&views| !shares.known.contains_key(views)).copied().collect();
    missing.sort_unstable();

    let (bits, walks) = (ratio::bits_needed(&ball, k), missing.len() + lattice.holes.len());
    let sample = classes.keys().step_by(classes.len().div_ceil(SAMPLES).max(1)).filter(|_| walks > 0);
    let steps: Vec<f64> = sample.map(|&views| ratio::steps(&ball, shares.present(views), k)).collect();
    let width = if bits <= 64 {
        1.0
    } else if bits <= 128 {
        1.5
    } else {
        12.0
    };
    let step = (5.0 + 0.8 * ball.degree as f64) * width;
    let each = steps.iter().sum::<f64>() / steps.len().max(1) as f64 * step + 2.0 * ball.points.len() as f64 + 1000.0;
    let looking_around = 80.0 * ball.offsets.iter().map(|axis| axis.values.len() as f64).sum::<f64>();
    let each = each + if lattice.holes.is_empty() { 0.0 } else { looking_around + 5.0 * ball.points.len() as f64 };
    let walking = Cost { seconds: walks as f64 * each * NANOSECOND, bytes: (missing.len() * (100 + 24 * k)) as f64 };
    let finish = series::cost(&lattice.area(), k, query.modulus);
    let cost = walking + finish;

    Some(Plan::new(Method::Walks, cost, move |cache, job| {
        let shares = cache.walks.0.get_mut(&key).expect("planning made the ball");
        let each = job.part(walking.seconds / cost.seconds / walks.max(1) as f64);
        let term =
            |views| ratio::term(&ball, shares.present(views), k, Term::Share, bits, each).map(|term| (views, term));
        for found in job.map(missing, term) {
            shares.known.extend([found?]);
        }
        let mut series = vec![IBig::ZERO; k];
        for (views, squares) in &classes {
            series.iter_mut().zip(&shares.known[views]).for_each(|(sum, term)| *sum += term * squares);
        }
        remove_holes(&mut series, lattice, &ball, bits, each)?;
        series::to_counts(&series, query.modulus, job.part(finish.seconds / cost.seconds))
    }))
}

/// Blocks the holes in turn, each on the board that lacks the earlier ones. The job is that of one walk.
fn remove_holes(series: &mut [IBig], lattice: &Lattice, ball: &Ball, bits: usize, job: Job) -> Result<()> {
    // Coordinates may be huge, so the lines that hold holes get small numbers.
    let mut numbers: [FxHashMap<&UBig, usize>; 2] = Default::default();
    let mut holes = FxHashMap::default();
    for (index, hole) in lattice.holes.iter().enumerate() {
        holes.insert([0, 1].map(|axis| *numbers[axis].entry(&hole[axis]).or_insert(index)), index);
    }
    let k = series.len();
    let removal = |index: usize| {
        let lines = [0, 1]
            .map(|axis| ball.offsets[axis].lines(&lattice.axes[axis], &lattice.holes[index][axis]).collect::<Vec<_>>());
        let [rows, columns] = [0, 1].map(|axis| view(lines[axis].iter().cloned(), parity(lattice, axis)));
        let mut present = ball.present(&rows, &columns);
        let [rows, columns] = [0, 1]
            .map(|axis| lines[axis].iter().map(|line| numbers[axis].get(line.as_ref()?).copied()).collect::<Vec<_>>());
        for (present, &[row, column]) in present.iter_mut().zip(&ball.points) {
            if let (Some(row), Some(column)) = (rows[row as usize], columns[column as usize]) {
                *present &= holes.get(&[row, column]).is_none_or(|&other| other >= index);
            }
        }
        ratio::term(ball, present, k, Term::Removal, bits, job)
    };
    for first in (0..holes.len()).step_by(1 << 12) {
        for term in job.map((first..holes.len()).take(1 << 12).collect(), removal) {
            series.iter_mut().zip(term?).for_each(|(sum, term)| *sum -= term);
        }
    }
    Ok(())
}
