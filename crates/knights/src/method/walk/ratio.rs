//! The ratio R = Z(v occupied) / Z(v empty) of one square, as a series in x.
//!
//! If v's neighbours are u₁…u_d, then R_v(G) = x / Π (1 + R_uᵢ(G − v − u₁ − … − uᵢ₋₁)). Each level of the recursion
//! needs one term fewer. Only ring operations occur, so wrapping arithmetic is exact whenever the result fits.

use std::{
    num::Wrapping,
    ops::{AddAssign, SubAssign},
};

use dashu_int::{IBig, ops::BitTest};

use super::ball::Ball;
use crate::{algebra::series, base::error::Result, work::job::Job};

trait Ring: Clone + Default + AddAssign + SubAssign {
    fn of(value: i64) -> Self;
    fn times(&self, other: &Self) -> Self;
    fn exact(self) -> IBig;
}

macro_rules! wrapping_ring {
    ($integer:ty) => {
        impl Ring for Wrapping<$integer> {
            fn of(value: i64) -> Self {
                Wrapping(value.into())
            }
            fn times(&self, other: &Self) -> Self {
                self * other
            }
            fn exact(self) -> IBig {
                self.0.into()
            }
        }
    };
}
wrapping_ring!(i64);
wrapping_ring!(i128);

impl Ring for IBig {
    fn of(value: i64) -> Self {
        value.into()
    }
    fn times(&self, other: &Self) -> Self {
        self * other
    }
    fn exact(self) -> IBig {
        self
    }
}

/// What the centre of a ball adds to the series.
#[derive(Clone, Copy)]
pub(super) enum Contribution {
    /// R / (1 + R): its share of x·Z′/Z.
    Share,
    /// x·R′ / (1 + R): what x·Z′/Z loses when the square is blocked, because Z loses the factor 1 + R.
    Removal,
}

/// The bits of the narrowest arithmetic that is sure to hold every term.
pub(super) fn bits_needed(ball: &Ball, k: usize) -> usize {
    series::bound(ball.degree, k).bit_len() + 1
}

/// The coefficients of x¹…xᵏ, in arithmetic of at least `bits`.
pub(super) fn term(
    ball: &Ball,
    present: Vec<bool>,
    k: usize,
    term: Contribution,
    bits: usize,
    job: Job,
) -> Result<Vec<IBig>> {
    let mut walk = Walk { ball, present, removed: Vec::new(), steps: 0, job: Some(job) };
    match bits {
        ..=64 => walk.term::<Wrapping<i64>>(k, term),
        65..=128 => walk.term::<Wrapping<i128>>(k, term),
        _ => walk.term::<IBig>(k, term),
    }
}

/// About how many steps [`term`] takes: short walks are counted, and their growth is carried on.
pub(super) fn steps(ball: &Ball, present: Vec<bool>, k: usize) -> f64 {
    const ENOUGH: f64 = 20_000.0;
    let mut walk = Walk { ball, present, removed: Vec::new(), steps: 0, job: None };
    let mut steps = 1.0;
    for order in 2..=k {
        walk.steps = 0;
        let _ = walk.term::<Wrapping<i64>>(order, Contribution::Share);
        let shorter = std::mem::replace(&mut steps, walk.steps as f64 + 1.0);
        if steps * ball.degree as f64 > ENOUGH {
            return steps * (steps / shorter).powi((k - order) as i32);
        }
    }
    steps
}

struct Walk<'a> {
    ball: &'a Ball,
    present: Vec<bool>,
    /// The neighbours that each level has taken out, to be put back.
    removed: Vec<u32>,
    steps: u64,
    job: Option<Job<'a>>,
}

impl Walk<'_> {
    fn term<T: Ring>(&mut self, k: usize, term: Contribution) -> Result<Vec<IBig>> {
        let mut scratch = vec![T::default(); k * (k + 1)];
        let (ratio, scratch) = scratch.split_at_mut(k);
        self.present[0] = false;
        self.ratio(0, ratio, scratch, 1.0)?;
        let weight = |power: usize| T::of(if matches!(term, Contribution::Share) { 1 } else { power as i64 });
        let mut result: Vec<T> = (1..).zip(&*ratio).map(|(power, r)| r.times(&weight(power))).collect();
        divide(&mut result, ratio);
        Ok(result.into_iter().map(T::exact).collect())
    }

    fn degree(&self, vertex: u32) -> i64 {
        self.ball.neighbours(vertex).iter().map(|&other| i64::from(self.present[other as usize])).sum()
    }

    /// Fills `ratio` with R / x for a vertex that is already taken out. `share` is its part of the job.
    fn ratio<T: Ring>(&mut self, vertex: u32, ratio: &mut [T], scratch: &mut [T], share: f64) -> Result<()> {
        /// Progress is reported by the calls of this order: for a knight they take about a millisecond.
        const REPORTING: usize = 8;
        /// With dozens of leaps, a call of this order takes as long.
        const POLLING: usize = 5;
        let order = ratio.len();
        ratio.fill(T::default());
        ratio[0] = T::of(1);
        if order == 1 {
            return Ok(());
        }
        let mark = self.removed.len();
        let degree = self.degree(vertex);
        let mut later_degrees = 0;
        // To second order, R depends on the degree alone.
        let followed = if order > 2 { self.ball.neighbours(vertex) } else { &[] };
        for &other in followed {
            if std::mem::take(&mut self.present[other as usize]) {
                self.removed.push(other);
                if order == 3 {
                    later_degrees += self.degree(other);
                } else {
                    let (inner, scratch) = scratch.split_at_mut(order - 1);
                    self.ratio(other, inner, scratch, share / degree as f64)?;
                    divide(ratio, inner);
                }
            }
        }
        self.removed.drain(mark..).for_each(|other| self.present[other as usize] = true);
        self.steps += 1 + degree as u64;
        // Most calls are of these lowest orders, where R = x − dx² + … has a closed form.
        if order <= 3 {
            ratio[1] = T::of(-degree);
        }
        if order == 3 {
            ratio[2] = T::of(degree * (degree + 1) / 2 + later_degrees);
        }
        let is_whole_walk = mark == 0;
        match self.job {
            Some(job) if order == REPORTING || (order < REPORTING && is_whole_walk) => job.advance(share),
            Some(job) if order >= POLLING => job.poll(),
            _ => Ok(()),
        }
    }
}

/// series /= 1 + x·divisor.
fn divide<T: Ring>(series: &mut [T], divisor: &[T]) {
    for n in 1..series.len() {
        let mut sum = T::default();
        series[..n].iter().rev().zip(divisor).for_each(|(earlier, factor)| sum += earlier.times(factor));
        series[n] -= sum;
    }
}
