//! The count as a polynomial in the sides.

use std::fmt;

use dashu_int::{
    IBig, UBig,
    ops::{Gcd, UnsignedAbs},
};

use super::{arithmetic::lcm, notation::Notation, polynomial::SidePolynomial};
use crate::base::{
    error::{Error, Result},
    natural::Natural,
    parse::abridged,
    sort::sort_by_key,
};

/// The family of boards that a formula is for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// `r` rows and `c` columns.
    Rectangle,
    /// `n` rows and `n` columns.
    Square,
    /// This many rows, and `c` columns.
    Rows(Natural),
}

/// A polynomial with rational coefficients, and the sides from which it is proven to be the count.
///
/// It prints with `*` and `^`, as PARI, Mathematica and SymPy's `sympify` read it. In Python itself, `^` is no power.
///
/// ```
/// use knights::{Counter, Problem, Shape};
///
/// let formula = Counter::new().formula(&Problem::new("8".parse()?), Shape::Square)?;
/// let formula = &formula.value().cases()[0];
/// assert_eq!(formula.to_string(), "(n^4 - 9*n^2 + 24*n - 16)/2");
/// assert_eq!(formula.validity(), "for n >= 2");
/// assert!(formula.evaluate([8])?.equals(1848));
/// # Ok::<(), knights::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Formula {
    variables: &'static [char],
    valid_from: Vec<Natural>,
    conditions: Vec<Condition>,
    terms: Vec<Term>,
}

/// A condition that the sides must meet, besides being large enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Condition {
    /// A side leaves a certain remainder.
    Remainder {
        /// The side, as one of [`Formula::variables`].
        variable: char,
        /// What it is divided by.
        divisor: u64,
        /// What that leaves.
        remainder: u64,
    },
    /// The board is no square, which would have more symmetries.
    SidesDiffer,
    /// The board is at least as wide as it is high.
    RowsAtMostColumns,
    /// The board is at least as high as it is wide.
    RowsAtLeastColumns,
}

/// Such as `n mod 2 = 0`, `r != c` or `r <= c`.
impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Remainder { variable, divisor, remainder } => write!(f, "{variable} mod {divisor} = {remainder}"),
            Self::SidesDiffer => f.write_str("r != c"),
            Self::RowsAtMostColumns => f.write_str("r <= c"),
            Self::RowsAtLeastColumns => f.write_str("r >= c"),
        }
    }
}

/// A formula in cases. Often there is only one, and where two hold on the same board, they agree.
///
/// ```
/// use knights::{Counter, Piece, Problem, Shape};
///
/// let queens = Problem::new("8".parse()?).piece(Piece::queen()).number(3);
/// let formula = Counter::new().formula(&queens, Shape::Square)?.into_value();
/// assert_eq!(formula.cases()[0].validity(), "for n >= 1 and n mod 2 = 0");
/// assert!(formula.evaluate([8])?.equals(10320));
/// # Ok::<(), knights::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piecewise(pub(crate) Vec<Formula>);

impl Piecewise {
    /// The cases, of which there is at least one.
    pub fn cases(&self) -> &[Formula] {
        &self.0
    }

    /// The count for these values of the [variables](Formula::variables). Sides that no case covers are invalid.
    pub fn evaluate<N: Into<Natural>>(&self, sides: impl IntoIterator<Item = N>) -> Result<Natural> {
        let sides: Vec<Natural> = sides.into_iter().map(Into::into).collect();
        self.0.iter().find(|case| case.meets_conditions(&sides)).unwrap_or(&self.0[0]).evaluate(sides)
    }
}

/// Each case on two lines: its polynomial, and where it holds.
impl fmt::Display for Piecewise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cases: Vec<String> = self.0.iter().map(|case| format!("{case}\n{}", case.validity())).collect();
        f.write_str(&cases.join("\n"))
    }
}

/// A coefficient in lowest terms, times a power of each variable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    is_negative: bool,
    numerator: Natural,
    denominator: Natural,
    powers: Vec<u32>,
}

impl Term {
    /// A whole coefficient, times a power of one variable.
    pub(super) fn whole(coefficient: &IBig, power: u32) -> Self {
        Self::fraction(coefficient, &UBig::ONE, vec![power])
    }

    fn fraction(numerator: &IBig, denominator: &UBig, powers: Vec<u32>) -> Self {
        let size = numerator.unsigned_abs();
        let common = (&size).gcd(denominator);
        Self {
            is_negative: *numerator < IBig::ZERO,
            numerator: Natural(size / &common),
            denominator: Natural(denominator / common),
            powers,
        }
    }

    /// Whether the coefficient is below zero.
    pub fn is_negative(&self) -> bool {
        self.is_negative
    }

    /// The coefficient's numerator, without its sign.
    pub fn numerator(&self) -> &Natural {
        &self.numerator
    }

    /// The coefficient's denominator.
    pub fn denominator(&self) -> &Natural {
        &self.denominator
    }

    /// The power of each of [`Formula::variables`]; in a generating function, that of x.
    pub fn powers(&self) -> &[u32] {
        &self.powers
    }
}

impl Formula {
    /// The formula `polynomial / divisor`.
    pub(crate) fn new(
        polynomial: SidePolynomial,
        divisor: &UBig,
        variables: &'static [char],
        valid_from: Vec<Natural>,
    ) -> Self {
        let mut terms = Vec::new();
        for (powers, coefficient) in polynomial {
            if !coefficient.is_zero() {
                terms.push(Term::fraction(&coefficient, divisor, powers[..variables.len()].to_vec()));
            }
        }
        sort_by_key(&mut terms, |term| std::cmp::Reverse((term.powers.iter().sum::<u32>(), term.powers[0])));
        Self { variables, valid_from, conditions: Vec::new(), terms }
    }

    /// Returns this polynomial with another range of validity.
    pub(crate) fn restricted(self, valid_from: Vec<Natural>, conditions: Vec<Condition>) -> Self {
        Self { valid_from, conditions, ..self }
    }

    /// `r` and `c`, or `n`, or `c` alone.
    pub fn variables(&self) -> &[char] {
        self.variables
    }

    /// For each variable, the value from which the formula is proven. It may also hold a little earlier.
    pub fn valid_from(&self) -> &[Natural] {
        &self.valid_from
    }

    /// The further conditions on the sides, if this is one case of a [`Piecewise`].
    pub fn conditions(&self) -> &[Condition] {
        &self.conditions
    }

    /// The count for these values of the [variables](Self::variables). Sides for which it is not proven are invalid.
    pub fn evaluate<N: Into<Natural>>(&self, sides: impl IntoIterator<Item = N>) -> Result<Natural> {
        let sides: Vec<Natural> = sides.into_iter().map(Into::into).collect();
        if sides.len() != self.variables.len() {
            let names: Vec<String> = self.variables.iter().map(char::to_string).collect();
            return Err(Error::invalid(format!("this formula takes {}", names.join(" and "))));
        }
        let is_too_small = sides.iter().zip(&self.valid_from).any(|(side, least)| side < least);
        if is_too_small || !self.meets_conditions(&sides) {
            let given = self.variables.iter().zip(&sides).map(|(name, side)| format!("{name} = {}", abridged(side)));
            let given = given.collect::<Vec<_>>().join(" and ");
            let validity = self.validity();
            return Err(Error::invalid(format!(
                "this formula holds {validity}, not for {given}; count that board instead"
            )));
        }
        let (numerator, denominator) = self.fraction_at(&sides);
        Ok(Natural(numerator.unsigned_abs() / denominator))
    }

    /// The polynomial's value, whether or not that is a count, as a numerator and a denominator.
    pub(crate) fn fraction_at(&self, sides: &[Natural]) -> (IBig, UBig) {
        let denominator = self.common_denominator();
        let value = |term: &Term| {
            let powers = sides.iter().zip(&term.powers).map(|(side, &power)| side.0.pow(power as usize));
            let size = IBig::from(&denominator / &term.denominator.0 * &term.numerator.0 * powers.product::<UBig>());
            if term.is_negative { -size } else { size }
        };
        (self.terms.iter().map(value).sum(), denominator)
    }

    pub(crate) fn meets_conditions(&self, sides: &[Natural]) -> bool {
        self.conditions.iter().all(|condition| match *condition {
            Condition::Remainder { variable, divisor, remainder } => {
                self.variables.iter().zip(sides).any(|(&name, side)| name == variable && &side.0 % divisor == remainder)
            }
            Condition::SidesDiffer => sides.first() != sides.last(),
            Condition::RowsAtMostColumns => sides.first() <= sides.last(),
            Condition::RowsAtLeastColumns => sides.first() >= sides.last(),
        })
    }

    fn common_denominator(&self) -> UBig {
        self.terms.iter().fold(UBig::ONE, |common, term| lcm(&common, &term.denominator.0))
    }

    /// The nonzero terms, highest degree first.
    pub fn terms(&self) -> &[Term] {
        &self.terms
    }

    /// Where the formula holds, such as `for r >= 4 and c >= 4`.
    pub fn validity(&self) -> String {
        let bounds =
            self.variables.iter().zip(&self.valid_from).map(|(variable, least)| format!("{variable} >= {least}"));
        let conditions: Vec<String> = bounds.chain(self.conditions.iter().map(Condition::to_string)).collect();
        format!("for {}", conditions.join(" and "))
    }

    /// The polynomial in LaTeX.
    pub fn latex(&self) -> String {
        let (sum, denominator) = self.over_one_denominator(Notation::Latex);
        if denominator.is_one() { sum } else { format!("\\frac{{1}}{{{denominator}}}\\left({sum}\\right)") }
    }

    /// Integer coefficients over one denominator stay exact wherever they are pasted, even where 1/2 is a float.
    fn over_one_denominator(&self, notation: Notation) -> (String, UBig) {
        let denominator = self.common_denominator();
        let summand = |term: &Term| {
            let size = IBig::from(&denominator / &term.denominator.0 * &term.numerator.0);
            let powers = self.variables.iter().zip(&term.powers).filter(|&(_, &power)| power > 0);
            let factors: Vec<String> =
                powers.map(|(variable, &power)| notation.raised(&variable.to_string(), power as usize)).collect();
            (if term.is_negative { -size } else { size }, factors.join(notation.times()))
        };
        (notation.sum(self.terms.iter().map(summand)), denominator)
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sum, denominator) = self.over_one_denominator(Notation::Text);
        if denominator.is_one() { f.write_str(&sum) } else { write!(f, "({sum})/{denominator}") }
    }
}
