//! The answer to a count.

use std::fmt;

use dashu_int::{
    UBig,
    ops::{BitTest, Gcd},
};

use super::found::Found;
use crate::{
    algebra::{
        arithmetic::{factorial_cost, reduce, subsets, subsets_cost},
        products::falling,
    },
    base::{error::Result, natural::Natural},
    problem::Problem,
    work::{cost::Cost, job::Job, runner::unmetered},
};

/// A count, and the figures that go with it. Under a modulus, all of them are residues. It prints as the count.
///
/// ```
/// let answer = knights::count(&knights::Problem::new("8x8".parse()?))?;
/// assert_eq!(answer.to_string(), "1848");
/// assert_eq!(answer.total(), Some(2016.into()));
/// assert_eq!(answer.attacking(), Some(168.into()));
/// assert_eq!(answer.probability(), Some((11.into(), 12.into())));
/// # Ok::<(), knights::Error>(())
/// ```
pub type Answer = Found<Natural>;

/// The total and the probability are computed on request, outside the counter's budget, so they have a budget of their
/// own.
const SIDE_BUDGET: Cost = Cost { seconds: 20.0, bytes: 5e8 };

/// The cost of [`labellings`].
pub(crate) fn labelling_cost(problem: &Problem, numbers: Option<&[UBig]>) -> Cost {
    let modulus = problem.modulus().map(|modulus| &modulus.0);
    labelled_kinds(problem, numbers).iter().map(|number| factorial_cost(number, modulus)).sum()
}

/// The ways to label a placement of this many pieces of each kind. Its cost must be finite.
pub(crate) fn labellings(problem: &Problem, numbers: Option<&[UBig]>, job: Job) -> Result<UBig> {
    let modulus = problem.modulus().map(|modulus| &modulus.0);
    let kinds = labelled_kinds(problem, numbers);
    let mut ways = UBig::ONE;
    for number in kinds {
        if modulus.is_some_and(|modulus| modulus <= number) {
            return Ok(UBig::ZERO);
        }
        let factors = u64::try_from(number).expect("the cost is finite");
        ways *= falling(number, factors, modulus, job.part(1.0 / kinds.len() as f64))?;
    }
    Ok(ways)
}

/// The numbers of the kinds whose pieces are told apart: all or none.
fn labelled_kinds<'a>(problem: &Problem, numbers: Option<&'a [UBig]>) -> &'a [UBig] {
    if problem.is_labelled() { numbers.unwrap_or_default() } else { &[] }
}

impl Answer {
    /// The number of placements in which no piece attacks another.
    pub fn count(&self) -> &Natural {
        &self.value
    }

    /// How many pieces the placements have, unless that is any number. For `Number::Max` and `Number::Min`, this is the
    /// number that was found.
    pub fn pieces(&self) -> Option<Natural> {
        self.breakdown.numbers.as_ref().map(|numbers| Natural(numbers.iter().sum()))
    }

    /// The number of placements with attacks ignored; placed pieces stay where they are.
    ///
    /// Returns `None` if it has many millions of digits, and for a count up to symmetry.
    pub fn total(&self) -> Option<Natural> {
        self.breakdown.total.get_or_init(|| self.find_total()).clone()
    }

    fn find_total(&self) -> Option<Natural> {
        let problem = self.problem();
        if problem.get_up_to().is_some() {
            return None;
        }
        let modulus = problem.modulus().map(|modulus| &modulus.0);
        let numbers = self.breakdown.numbers.as_deref();
        let identical = reduce(self.choices_of_squares(modulus)?, modulus);
        if identical.is_zero() || !problem.is_labelled() {
            return Some(Natural(identical));
        }
        if !labelling_cost(problem, numbers).fits(SIDE_BUDGET) {
            return None;
        }
        let labellings = unmetered(|job| labellings(problem, numbers, job)).ok()?;
        Some(Natural(reduce(identical * labellings, modulus)))
    }

    /// The ways to choose squares for the pieces that are not placed, kind by kind, or `None` if that takes too long.
    fn choices_of_squares(&self, modulus: Option<&UBig>) -> Option<UBig> {
        let problem = self.problem();
        let mut squares = problem.board().free_squares().0 - problem.placed().len();
        let mut choices = UBig::ONE;
        for (index, kind) in problem.kinds().iter().enumerate() {
            let placed = problem.placed().iter().filter(|(_, piece)| piece == kind).count();
            let number = self.breakdown.numbers.as_ref().map(|numbers| &numbers[index]);
            if number.is_some_and(|number| *number < placed.into() || *number > &squares + placed) {
                return Some(UBig::ZERO);
            }
            let left = number.map(|number| number - placed);
            if !subsets_cost(&squares, left.as_ref(), modulus).fits(SIDE_BUDGET) {
                return None;
            }
            choices *= subsets(&squares, left.as_ref(), modulus);
            squares -= left.unwrap_or_default();
        }
        Some(choices)
    }

    /// The number of placements with at least one attack: the total less the count.
    ///
    /// `None` under a covering rule or a quota, where an attack is not all that makes a placement fail.
    pub fn attacking(&self) -> Option<Natural> {
        if !self.problem().is_only_peaceful() {
            return None;
        }
        let modulus = self.problem().modulus().map(|modulus| &modulus.0);
        Some(Natural(reduce(self.total()?.0 + modulus.unwrap_or(&UBig::ZERO) - &self.count().0, modulus)))
    }

    /// The chance that a random placement has no attack, as a numerator and a denominator in lowest terms.
    ///
    /// `None` under a modulus, if the total is zero or `None`, or if the count has millions of digits.
    pub fn probability(&self) -> Option<(Natural, Natural)> {
        /// The greatest common divisor takes quadratic time.
        const MAX_BITS: usize = 1 << 23;
        let count = &self.count().0;
        if self.problem().modulus().is_some() || count.bit_len() > MAX_BITS {
            return None;
        }
        let total = self.total().filter(|total| !total.0.is_zero())?.0;
        let divisor = (&total).gcd(count);
        Some((Natural(count / &divisor), Natural(total / divisor)))
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.count().fmt(f)
    }
}
