//! The ratio R = Z(v occupied) / Z(v empty) of one vertex, as a series with a variable for each kind of piece.
//!
//! If v has the monomial m and the neighbours u₁…u_d, then R_v(G) = m / Π (1 + R_uᵢ(G − v − u₁ − … − uᵢ₋₁)). The
//! recursion follows a neighbour only while the army has a piece left for it. Only ring operations occur, so wrapping
//! arithmetic is exact whenever the result fits.

use std::{
    num::Wrapping,
    ops::{AddAssign, SubAssign},
};

use dashu_int::{IBig, ops::BitTest};

use crate::{
    algebra::{monomials::Monomials, series},
    base::error::Result,
    geometry::adjacency::Adjacency,
    work::{cost::NANOSECOND, job::Pace},
};

trait RingElement: Clone + Default + AddAssign + SubAssign {
    fn of(value: i64) -> Self;
    fn times(&self, other: &Self) -> Self;
    fn exact(self) -> IBig;
}

macro_rules! wrapping_ring {
    ($integer:ty) => {
        impl RingElement for Wrapping<$integer> {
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

impl RingElement for IBig {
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

/// What a vertex contributes to the series Σ xᵢ·∂ᵢZ / Z.
#[derive(Clone, Copy)]
pub(super) enum Contribution {
    /// R / (1 + R), its share of the series.
    Share,
    /// Σ xᵢ·∂ᵢR / (1 + R), which the series loses when the vertex is blocked, because Z loses the factor 1 + R.
    Removal,
}

/// A graph whose vertices are of a few sorts, each with a monomial.
pub(super) struct WalkGraph {
    pub monomials: Monomials,
    /// Each sort's monomial.
    sorts: Vec<usize>,
    /// At `vertex · sorts + sort`, that vertex's neighbours of that sort.
    neighbours: Adjacency,
    /// Enough bits for any coefficient and its sign.
    bits: usize,
}

impl WalkGraph {
    /// No vertex may have more than `degree` neighbours.
    pub fn new(monomials: Monomials, sorts: Vec<usize>, neighbours: Adjacency, degree: usize) -> Self {
        // With all variables equal the series for one kind dominates; weights gather up to `pieces` of its terms in
        // one.
        let pieces = monomials.degree(monomials.last());
        let bits = (series::bound(degree.max(1), pieces) * pieces).bit_len() + 1;
        Self { monomials, sorts, neighbours, bits }
    }

    pub fn step_seconds(&self) -> f64 {
        if self.bits > 128 { 36.0 * NANOSECOND } else { 3.0 * NANOSECOND }
    }

    /// R for a present vertex of this sort, which it removes from `present`.
    pub fn ratio(&self, vertex: u32, sort: usize, present: &mut [bool], pace: &mut Pace) -> Result<Vec<IBig>> {
        let mut walk = Walk { graph: self, present, removed: Vec::new(), steps: 0, pace: Some(pace) };
        let army = self.monomials.last();
        match self.bits {
            ..=64 => walk.ratio::<Wrapping<i64>>(vertex, sort, army),
            65..=128 => walk.ratio::<Wrapping<i128>>(vertex, sort, army),
            _ => walk.ratio::<IBig>(vertex, sort, army),
        }
    }

    /// About how many steps [`Self::ratio`] takes. It measures walks for larger and larger parts of the army while they
    /// are short, and extrapolates their growth.
    pub fn steps(&self, vertex: u32, sort: usize, present: &mut [bool]) -> f64 {
        const ENOUGH: f64 = 10_000.0;
        let Self { monomials, sorts, .. } = self;
        let whole = monomials.last();
        let mut army = sorts[sort];
        let mut steps = 1.0;
        let mut growth = 1.0;
        let was_present = present[vertex as usize];
        // The heaviest sort is the most common, so the walks grow with each piece of it.
        let stride = sorts.iter().map(|&sort| monomials.degree(sort)).max().unwrap_or(1);
        while army != whole && steps < ENOUGH {
            let is_next = |other: &&usize| {
                monomials.degree(**other) <= monomials.degree(army) + stride
                    && monomials.divisors(**other).contains(&army)
            };
            army = *monomials.divisors(whole).iter().rfind(is_next).unwrap_or(&whole);
            let mut walk = Walk { graph: self, present, removed: Vec::new(), steps: 1, pace: None };
            walk.ratio::<Wrapping<i64>>(vertex, sort, army).expect("only a job can stop a walk");
            growth = walk.steps as f64 / steps;
            steps = walk.steps as f64;
        }
        present[vertex as usize] = was_present;
        // Each further piece may also be taken at any of the places before it.
        let further = (monomials.degree(whole) - monomials.degree(army)) as f64 / stride as f64;
        steps * (growth * (sorts.len() as f64).sqrt()).powf(further)
    }

    pub fn contribution(&self, ratio: &[IBig], contribution: Contribution) -> Vec<IBig> {
        let mut result: Vec<IBig> = Vec::with_capacity(ratio.len());
        for (monomial, term) in ratio.iter().enumerate() {
            let parts = &self.monomials.divisors(monomial)[1..];
            let earlier: IBig = parts.iter().map(|&part| &result[monomial - part] * &ratio[part]).sum();
            result.push(match contribution {
                Contribution::Share => term - earlier,
                Contribution::Removal => term * self.monomials.degree(monomial) - earlier,
            });
        }
        result
    }
}

struct Walk<'a, 'job> {
    graph: &'a WalkGraph,
    present: &'a mut [bool],
    /// The neighbours that each level has removed, to be put back.
    removed: Vec<u32>,
    /// The steps that have not been reported to `pace`.
    steps: u64,
    pace: Option<&'a mut Pace<'job>>,
}

impl Walk<'_, '_> {
    /// R, as far as the monomials that divide `army`.
    fn ratio<T: RingElement>(&mut self, vertex: u32, sort: usize, army: usize) -> Result<Vec<IBig>> {
        let WalkGraph { monomials, sorts, .. } = self.graph;
        let mut scratch = vec![T::default(); monomials.len() * (monomials.degree(army) + 1)];
        let (quotient, scratch) = scratch.split_at_mut(monomials.len());
        self.present[vertex as usize] = false;
        self.quotient(vertex, army - sorts[sort], quotient, scratch)?;
        let mut ratio = vec![IBig::ZERO; monomials.len()];
        for &monomial in monomials.divisors(army - sorts[sort]) {
            ratio[monomial + sorts[sort]] = std::mem::take(&mut quotient[monomial]).exact();
        }
        Ok(ratio)
    }

    /// Fills `quotient` with R divided by its own monomial, as far as the monomials that divide `army`. The vertex is
    /// already removed.
    fn quotient<T: RingElement>(
        &mut self,
        vertex: u32,
        army: usize,
        quotient: &mut [T],
        scratch: &mut [T],
    ) -> Result<()> {
        let WalkGraph { monomials, sorts, neighbours, .. } = self.graph;
        if sorts[..] == [1] && army == 2 && monomials.divisors(army).len() == 3 {
            self.last_two_pieces(vertex, quotient);
            return Ok(());
        }
        let needed = monomials.divisors(army);
        needed.iter().for_each(|&monomial| quotient[monomial] = T::default());
        quotient[0] = T::of(1);
        let mark = self.removed.len();
        for (sort, &own) in sorts.iter().enumerate().filter(|(_, own)| needed.binary_search(own).is_ok()) {
            let others = neighbours.neighbours(vertex * sorts.len() as u32 + sort as u32);
            self.steps += 1 + others.len() as u64;
            // For the last piece, R is its monomial alone.
            if own == army {
                quotient[army] -= T::of(self.count_present(others));
                continue;
            }
            let (inner, scratch) = scratch.split_at_mut(monomials.len());
            for &other in others {
                if std::mem::take(&mut self.present[other as usize]) {
                    self.removed.push(other);
                    self.quotient(other, army - own, inner, scratch)?;
                    // quotient /= 1 + own · inner
                    for &rest in monomials.divisors(army - own) {
                        let mut earlier = T::default();
                        for &part in monomials.divisors(rest) {
                            earlier += quotient[rest - part].times(&inner[part]);
                        }
                        quotient[rest + own] -= earlier;
                    }
                }
            }
        }
        self.restore(mark);
        match &mut self.pace {
            Some(pace) => pace.step(std::mem::take(&mut self.steps)),
            None => Ok(()),
        }
    }

    /// With one kind of piece, most calls have two pieces left. Then the quotient follows from the degrees alone.
    #[inline]
    fn last_two_pieces<T: RingElement>(&mut self, vertex: u32, quotient: &mut [T]) {
        let neighbours = &self.graph.neighbours;
        let others = neighbours.neighbours(vertex);
        let mark = self.removed.len();
        let mut later_degrees = 0;
        for &other in others {
            if std::mem::take(&mut self.present[other as usize]) {
                self.removed.push(other);
                later_degrees += self.count_present(neighbours.neighbours(other));
            }
        }
        let degree = (self.removed.len() - mark) as i64;
        self.restore(mark);
        self.steps += (1 + degree as u64) * (2 + others.len() as u64 / 4);
        quotient[0] = T::of(1);
        quotient[1] = T::of(-degree);
        quotient[2] = T::of(degree * (degree + 1) / 2 + later_degrees);
    }

    #[inline]
    fn count_present(&self, vertices: &[u32]) -> i64 {
        vertices.iter().map(|&vertex| i64::from(self.present[vertex as usize])).sum()
    }

    #[inline]
    fn restore(&mut self, mark: usize) {
        self.removed.drain(mark..).for_each(|other| self.present[other as usize] = true);
    }
}
