//! Complete boards for rooks.

use dashu_int::UBig;

use crate::{
    algebra::{
        arithmetic::{reduce, subsets_cost},
        products::{binomial, falling},
    },
    base::error::Result,
    geometry::lattice::Lattice,
    plan::query::Query,
    work::{
        cost::{self, Cost, NANOSECOND},
        job::Job,
    },
};

/// Rows and columns of which each crosses each on a free square.
#[derive(Clone)]
pub(crate) struct Rectangle {
    pub rows: UBig,
    pub columns: UBig,
}

impl Rectangle {
    /// The rectangles of a lattice, ignoring its holes. That is the whole board or, on one colour, a rectangle for the
    /// even rows and another for the odd rows.
    pub fn all_of(lattice: &Lattice) -> Vec<Self> {
        let [rows, columns] = lattice.sides();
        let Some(colour_is_odd) = lattice.parity else {
            return vec![Self { rows: rows.clone(), columns: columns.clone() }];
        };
        let lines = |side: &UBig, are_odd: bool| if are_odd { side >> 1 } else { (side + 1u8) >> 1 };
        let of_rows = |are_odd| Self { rows: lines(rows, are_odd), columns: lines(columns, are_odd != colour_is_odd) };
        vec![of_rows(false), of_rows(true)]
    }

    pub fn short(&self) -> &UBig {
        (&self.rows).min(&self.columns)
    }

    pub fn long(&self) -> &UBig {
        (&self.rows).max(&self.columns)
    }

    /// The placements of k rooks: an unordered choice of k lines in one direction, times an ordered choice of k in the
    /// other.
    pub fn placements(&self, k: u64, modulus: Option<&UBig>, job: Job) -> Result<UBig> {
        if *self.short() < k.into() {
            return Ok(UBig::ZERO);
        }
        let choosing_share = if *self.short() == k.into() { 0.0 } else { 0.5 };
        let chosen = binomial(self.short(), k, modulus, job.part(choosing_share))?;
        let ordered = falling(self.long(), k, modulus, job.part(1.0 - choosing_share))?;
        Ok(reduce(chosen * ordered, modulus))
    }

    pub fn placements_cost(&self, k: u64, query: &Query) -> Cost {
        const FACTOR_SECONDS: f64 = 100.0 * NANOSECOND;
        let choosing = subsets_cost(self.short(), Some(&k.into()), query.modulus.as_ref());
        let bits = query.bits(k as f64 * cost::bits(self.long()));
        choosing + Cost::number(bits) + Cost::work(k as f64 * FACTOR_SECONDS)
    }

    /// The placements of 0, 1, 2, … rooks, as long as there are some.
    pub fn by_number(&self) -> impl Iterator<Item = UBig> + use<> {
        let Self { rows, columns } = self.clone();
        by_ratios(move |k| less(&rows, k) * less(&columns, k))
    }
}

/// The sequence from t₀ = 1 with tₖ₊₁ = tₖ · `factor(k)` / (k + 1), up to its first 0.
pub(super) fn by_ratios(factor: impl Fn(usize) -> UBig) -> impl Iterator<Item = UBig> {
    let mut k = 0;
    std::iter::successors(Some(UBig::ONE), move |term| {
        let next = term * factor(k) / (k + 1);
        k += 1;
        if next.is_zero() { None } else { Some(next) }
    })
}

/// The lines that are left when some are taken, or 0.
pub(super) fn less(lines: &UBig, taken: usize) -> UBig {
    if *lines > taken.into() { lines - taken } else { UBig::ZERO }
}
