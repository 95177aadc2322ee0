//! The answer to a count.

use std::sync::OnceLock;

use dashu_int::{
    UBig,
    ops::{BitTest, Gcd},
};

use crate::{
    Natural,
    arithmetic::reduce,
    cost::Cost,
    method::closed::{unconstrained, unconstrained_cost},
    plan::Method,
};

/// A count, and the figures that go with it. Under a modulus, all of them are residues.
///
/// ```
/// let answer = knights::count(&knights::Problem::new("8x8".parse()?))?;
/// assert_eq!(answer.total(), Some(2016.into()));
/// assert_eq!(answer.attacking(), Some(168.into()));
/// assert_eq!(answer.probability(), Some((11.into(), 12.into())));
/// # Ok::<(), knights::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Answer {
    pub(crate) count: Natural,
    /// The counts of identical pieces that the method found, ending with that for k.
    pub(crate) counts: Vec<UBig>,
    pub(crate) method: Method,
    pub(crate) squares: UBig,
    pub(crate) pieces: Option<UBig>,
    /// The ways to label a placement, if they were few enough to work out.
    pub(crate) labellings: Option<UBig>,
    pub(crate) modulus: Option<UBig>,
    pub(crate) total: OnceLock<Option<Natural>>,
}

/// The side figures are worked out on request, outside the counter's budget, so they have one of their own.
pub(crate) const SIDE_BUDGET: Cost = Cost { seconds: 20.0, bytes: 5e8 };

impl Answer {
    /// The number of placements in which no piece attacks another.
    pub fn count(&self) -> &Natural {
        &self.count
    }

    /// The number of placements with attacks ignored. `None` only if it has many millions of digits.
    pub fn total(&self) -> Option<Natural> {
        self.total.get_or_init(|| self.find_total()).clone()
    }

    fn find_total(&self) -> Option<Natural> {
        let (pieces, modulus) = (self.pieces.as_ref(), self.modulus.as_ref());
        let fits = unconstrained_cost(&self.squares, pieces, modulus).fits(SIDE_BUDGET);
        let sets = fits.then(|| unconstrained(&self.squares, pieces, modulus))?;
        Some(Natural(if sets.is_zero() { sets } else { reduce(sets * self.labellings.as_ref()?, modulus) }))
    }

    /// The number of placements with at least one attack: the total less the count.
    pub fn attacking(&self) -> Option<Natural> {
        let modulus = self.modulus.as_ref();
        Some(Natural(reduce(self.total()?.0 + modulus.unwrap_or(&UBig::ZERO) - &self.count.0, modulus)))
    }

    /// The chance that a random placement has no attack, as a numerator and a denominator in lowest terms.
    ///
    /// `None` under a modulus, if the total is zero, or if the count has millions of digits.
    pub fn probability(&self) -> Option<(Natural, Natural)> {
        /// The greatest common divisor takes quadratic time.
        const MAX_BITS: usize = 1 << 23;
        if self.modulus.is_some() || self.count.0.bit_len() > MAX_BITS {
            return None;
        }
        let total = self.total().filter(|total| !total.0.is_zero())?.0;
        let divisor = (&total).gcd(&self.count.0);
        Some((Natural(&self.count.0 / &divisor), Natural(total / divisor)))
    }
}
