//! Which small boards determine a polynomial of a [`Growth`], and the polynomial through their counts.

use dashu_int::{IBig, UBig};

use crate::{
    algebra::interpolation::Newton,
    base::error::{Error, Result},
    geometry::growth::{Growth, first_from},
};

/// The fit for the sides of one remainder.
///
/// It is checked on the next board, and on an [ample](crate::geometry::growth::ample_side) one. The second check finds
/// a threshold that is too early even where all the boards near it count 0.
pub(crate) struct Fit {
    growth: Growth,
    /// The least side of that remainder.
    first: UBig,
}

/// A count as a polynomial in the side.
pub(crate) struct Fitted {
    newton: Newton,
    first: UBig,
    period: usize,
}

impl Fit {
    /// The fit for all sides that leave the same remainder as `side`.
    pub fn new(growth: &Growth, side: &UBig) -> Self {
        Self { growth: growth.clone(), first: first_from(&growth.from, side % growth.period, growth.period) }
    }

    /// Whether all remainders share their highest coefficients. One run of consecutive sides then determines every
    /// polynomial, so the boards are far smaller.
    fn shares_boards(&self) -> bool {
        self.growth.steady_terms > 0
    }

    /// The coefficients that depend on the remainder.
    fn periodic_terms(&self) -> usize {
        self.growth.degree + 1 - self.growth.steady_terms
    }

    fn boards(&self) -> usize {
        let Growth { period, steady_terms, degree, .. } = self.growth;
        let unknowns = if self.shares_boards() { steady_terms + period * self.periodic_terms() } else { degree + 1 };
        unknowns + 1
    }

    /// The boards of the fits for all remainders together.
    pub fn boards_of_all_remainders(&self) -> f64 {
        if self.shares_boards() { self.boards() as f64 } else { self.boards() as f64 * self.growth.period as f64 }
    }

    fn side(&self, board: usize) -> UBig {
        if self.shares_boards() {
            &self.growth.from + board
        } else {
            &self.first + UBig::from(board) * self.growth.period
        }
    }

    /// The side of the ample board, unless one of the others is ample already.
    fn distant_side(&self) -> Option<UBig> {
        let Growth { ample, period, .. } = &self.growth;
        (*ample > self.side(self.boards() - 1)).then(|| first_from(ample, &self.first % *period, *period))
    }

    /// The sides of the boards to count on, ascending.
    pub fn sides(&self) -> impl DoubleEndedIterator<Item = UBig> {
        (0..self.boards()).map(|board| self.side(board)).chain(self.distant_side())
    }

    pub fn largest_side(&self) -> UBig {
        self.sides().next_back().expect("a fit has boards")
    }

    /// The polynomial through a count for each of the sides. Fails if they lie on none.
    pub fn through(&self, mut counts: Vec<IBig>) -> Result<Fitted> {
        let Growth { ref from, period, degree, .. } = self.growth;
        let distant = self.distant_side().and_then(|side| Some((side, counts.pop()?)));
        if self.shares_boards() {
            let skipped = usize::try_from(&self.first - from).expect("it is less than the period");
            let extended = self.extended(counts, self.periodic_terms(), (degree + 2) * period)?;
            counts = extended.into_iter().skip(skipped).step_by(period).collect();
        }
        let fitted = Fitted { newton: Newton::checked(counts)?, first: self.first.clone(), period };
        if distant.is_some_and(|(side, count)| fitted.value(&side) != count) {
            return Err(Error::mismatch("the polynomial through small boards is wrong on a larger one"));
        }
        Ok(fitted)
    }

    /// Extends a list of values at consecutive sides to length `len`. Taking differences across a period removes one
    /// periodic term each time, until an ordinary polynomial remains.
    fn extended(&self, mut values: Vec<IBig>, periodic_terms: usize, len: usize) -> Result<Vec<IBig>> {
        if periodic_terms == 0 {
            let polynomial = Newton::checked(values)?;
            return Ok((0..len).map(|step| polynomial.value(&step.into())).collect());
        }
        let period = self.growth.period;
        let differences = values[period..].iter().zip(&values).map(|(later, earlier)| later - earlier).collect();
        let differences = self.extended(differences, periodic_terms - 1, len - period)?;
        for earlier in values.len() - period..len - period {
            values.push(&values[earlier] + &differences[earlier]);
        }
        Ok(values)
    }
}

impl Fitted {
    /// The side must have the right remainder, and lie in the growth's range.
    pub fn value(&self, side: &UBig) -> IBig {
        self.newton.value(&((side - &self.first) / self.period))
    }

    /// The coefficients from the lowest power up, each multiplied by the
    /// [`denominator`](crate::algebra::interpolation::denominator).
    pub fn coefficients(&self) -> Vec<IBig> {
        self.newton.coefficients(&self.first, self.period)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Five wazirs and a rook first fit on two rows of 9 columns.
    #[test]
    fn zeros_near_a_wrong_threshold_do_not_pass_for_a_polynomial() {
        let growth = Growth { from: UBig::ONE, ample: 12u8.into(), period: 1, degree: 6, steady_terms: 0 };
        let fit = Fit::new(&growth, &UBig::ZERO);
        let counts = fit.sides().map(|side| IBig::from(side >= 9u8.into())).collect();
        assert!(fit.through(counts).is_err());
    }

    #[test]
    fn steady_terms_need_fewer_boards_and_are_still_checked() {
        let count = |n: &UBig| IBig::from(3u8 * n.pow(4) + n.pow(2) * 5u8 + n * (n % 3u8) + (n + 1u8) % 3u8);
        let growth = Growth { from: 2u8.into(), ample: 8u8.into(), period: 3, degree: 4, steady_terms: 3 };
        for side in [1000u16, 1001, 1002].map(UBig::from) {
            let fit = Fit::new(&growth, &side);
            assert_eq!(fit.largest_side(), 11u8.into());
            let counts: Vec<IBig> = fit.sides().map(|side| count(&side)).collect();
            assert_eq!(fit.through(counts.clone()).unwrap().value(&side), count(&side));
            for wrong in 0..counts.len() {
                let mut counts = counts.clone();
                counts[wrong] += 1;
                assert!(fit.through(counts).is_err(), "board {wrong}");
            }
        }
    }
}
