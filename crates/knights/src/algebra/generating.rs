//! A sequence as a fraction of two polynomials in x.

use std::fmt;

use dashu_int::{IBig, UBig, ops::UnsignedAbs};

use super::{arithmetic::reduce_signed, formula::Term, notation::Notation, recurrence, remainders::power_of_x};
use crate::{
    base::error::{Error, Result},
    work::{
        cost::{self, Cost, NANOSECOND},
        job::Job,
    },
};

/// Σ a(n)·xⁿ from n = 0, as a fraction in lowest terms. a(n) is the count for side n, and side 0 is the empty board.
///
/// It prints as one line with `*` and `^`, as PARI, Mathematica and SymPy's `sympify` read it.
///
/// ```
/// use knights::{Counter, Number, Problem, Shape};
///
/// let kings = Problem::new("8".parse()?).piece("king".parse()?).number(Number::Any);
/// let function = Counter::new().generating_function(&kings, Shape::Rows(1.into()))?.into_value();
/// assert_eq!(function.to_string(), "(1 + x)/(1 - x - x^2)");
/// assert_eq!(function.recurrence(), "a(n) = a(n-1) + a(n-2)");
/// assert_eq!(function.valid_from(), 2);
/// assert!(function.denominator()[2].is_negative());
/// # Ok::<(), knights::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GeneratingFunction {
    /// Both lowest power first, without zeros at the end. The denominator starts with 1.
    numerator: Vec<IBig>,
    denominator: Vec<IBig>,
}

/// Proven bounds on the recurrence of a sequence of counts, which are known before its terms are.
#[derive(Clone, Copy)]
pub(crate) struct Recurrent {
    /// From this term on, it obeys a linear recurrence of at most this order.
    pub order: f64,
    /// An upper bound on log₂ of the absolute value of a root.
    pub root_bits: f64,
}

impl Recurrent {
    /// The number of terms to compute. Twice the order determines the sequence, but any such terms fit some recurrence,
    /// so a few more are added as a check.
    pub fn terms(self) -> f64 {
        const SPARE_TERMS: f64 = 4.0;
        2.0 * self.order + SPARE_TERMS
    }

    /// An upper bound on the bits of a coefficient of a product of `order` factors 1 − root·x.
    fn coefficient_bits(self) -> f64 {
        self.order * (self.root_bits + 1.0)
    }

    /// The cost of [`GeneratingFunction::term`], for a term of this many bits.
    pub fn term_cost(self, index: &UBig, bits: f64, has_modulus: bool) -> Cost {
        let order = self.order / 2.0;
        // Exact numbers double in length with each squaring, so the last two are most of the work.
        let squarings = if has_modulus { cost::bits(index) } else { 2.0 };
        let factor_bits = if has_modulus { bits } else { bits / 2.0 };
        Cost {
            seconds: squarings * 1.5 * order * order * cost::multiply(factor_bits, factor_bits),
            bytes: 4.0 * order * (32.0 + bits / 8.0),
        }
    }

    /// The cost of [`GeneratingFunction::new`], for terms of up to this many bits.
    pub fn cost(self, term_bits: f64) -> Cost {
        // Most roots are near 1, and symmetry often halves the order.
        let order = self.order / 2.0;
        let terms = self.terms();
        let coefficient_bits = order.min(term_bits);
        let each_prime = terms * (3.0 * order + term_bits / 32.0) * NANOSECOND;
        let product = terms * order * cost::multiply(coefficient_bits, term_bits / 2.0);
        Cost {
            seconds: (coefficient_bits / 30.0 + 2.0) * each_prime + product,
            bytes: terms * (64.0 + term_bits / 8.0),
        }
    }
}

/// The factors that periods 1, 2, 3, 4 and 6 bring into a denominator. They are written apart, as the OEIS does.
const PERIODIC_FACTORS: [&[i8]; 5] = [&[1, -1], &[1, 1], &[1, 1, 1], &[1, 0, 1], &[1, -1, 1]];

/// A polynomial to a power.
struct Factor {
    base: Vec<IBig>,
    power: usize,
}

impl GeneratingFunction {
    /// The function of a sequence, from its first [`Recurrent::terms`].
    ///
    /// A recurrence is proposed modulo primes, and then checked exactly on all these terms. Two fractions of at most
    /// the proven order that agree so far are equal. No prime needs a longer recurrence than the integers do, so this
    /// one is the shortest, and the fraction is in lowest terms.
    pub(crate) fn new(terms: &[UBig], proven: Recurrent, job: Job) -> Result<Self> {
        assert!(terms.len() as f64 >= proven.terms());
        let failure = || Error::mismatch("the counts do not obey a recurrence as short as they should");
        let characteristic = recurrence::guess(terms, proven.coefficient_bits() as usize, job.part(0.5))?;
        let characteristic = characteristic.ok_or_else(failure)?;
        let order = characteristic.len() - 1;
        let denominator = trimmed(characteristic.into_iter().rev().collect());
        let mut numerator = Vec::new();
        for n in 0..terms.len() {
            numerator.push(denominator.iter().zip(terms[..=n].iter().rev()).map(|(q, term)| q * term).sum());
            job.advance(0.5 / terms.len() as f64)?;
        }
        let numerator = trimmed(numerator);
        if order as f64 > proven.order || numerator.len() > order {
            return Err(failure());
        }
        Ok(Self { numerator, denominator })
    }

    /// The numerator's coefficients, which are whole, from that of x⁰ on, zeros included. The function 0 has none.
    pub fn numerator(&self) -> Vec<Term> {
        listed(&self.numerator)
    }

    /// The denominator's coefficients in the same way. The first is 1.
    pub fn denominator(&self) -> Vec<Term> {
        listed(&self.denominator)
    }

    /// The shortest linear recurrence with constant coefficients, such as `a(n) = 2*a(n-1) - a(n-2)`.
    pub fn recurrence(&self) -> String {
        let earlier = self.denominator.iter().enumerate().skip(1).map(|(back, q)| (-q, format!("a(n-{back})")));
        format!("a(n) = {}", Notation::Text.sum(earlier))
    }

    /// The least n from which the [recurrence](Self::recurrence) holds, with no term before a(0).
    pub fn valid_from(&self) -> usize {
        self.numerator.len().max(self.denominator.len() - 1)
    }

    /// The fraction in LaTeX.
    pub fn latex(&self) -> String {
        let numerator = Notation::Latex.polynomial(&self.numerator);
        match &self.factors()[..] {
            [] => numerator,
            [Factor { base, power: 1 }] => format!("\\frac{{{numerator}}}{{{}}}", Notation::Latex.polynomial(base)),
            factors => format!("\\frac{{{numerator}}}{{{}}}", Notation::Latex.product(factors)),
        }
    }

    /// a(index), however far on that is.
    pub(crate) fn term(&self, index: &UBig, modulus: Option<&UBig>, job: Job) -> Result<UBig> {
        // The terms obey the recurrence of this monic polynomial from the very first.
        let order = self.valid_from();
        let mut characteristic = self.denominator.clone();
        characteristic.resize(order + 1, IBig::ZERO);
        characteristic.reverse();
        let factors = power_of_x(index, &characteristic, modulus, job)?;
        let sum: IBig = factors.iter().zip(self.first_terms(order)).map(|(factor, term)| factor * term).sum();
        Ok(reduce_signed(sum, modulus).unsigned_abs())
    }

    /// a(0), a(1), … up to this many.
    pub(crate) fn first_terms(&self, len: usize) -> Vec<IBig> {
        series(&self.numerator, &self.denominator, len)
    }

    /// The denominator as polynomials and their powers: the periodic factors, and what is left.
    fn factors(&self) -> Vec<Factor> {
        let mut rest = self.denominator.clone();
        let mut factors = Vec::new();
        for coefficients in PERIODIC_FACTORS {
            let base: Vec<IBig> = coefficients.iter().map(|&coefficient| coefficient.into()).collect();
            let mut power = 0;
            while let Some(quotient) = exact_quotient(&rest, &base) {
                rest = quotient;
                power += 1;
            }
            if power > 0 {
                factors.push(Factor { base, power });
            }
        }
        if rest.len() > 1 {
            factors.push(Factor { base: rest, power: 1 });
        }
        factors
    }
}

impl fmt::Display for GeneratingFunction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numerator = Notation::Text.polynomial(&self.numerator);
        let factors = self.factors();
        if factors.is_empty() {
            return f.write_str(&numerator);
        }
        let enclosed = |text: String, parts: usize| if parts > 1 { format!("({text})") } else { text };
        let summands = self.numerator.iter().filter(|coefficient| !coefficient.is_zero()).count();
        write!(f, "{}/{}", enclosed(numerator, summands), enclosed(Notation::Text.product(&factors), factors.len()))
    }
}

impl Notation {
    fn polynomial(self, coefficients: &[IBig]) -> String {
        self.sum(coefficients.iter().enumerate().map(|(power, c)| (c.clone(), self.raised("x", power))))
    }

    fn product(self, factors: &[Factor]) -> String {
        let factor = |Factor { base, power }: &Factor| self.raised(&format!("({})", self.polynomial(base)), *power);
        factors.iter().map(factor).collect::<Vec<_>>().join(self.times())
    }
}

fn listed(coefficients: &[IBig]) -> Vec<Term> {
    (0..).zip(coefficients).map(|(power, coefficient)| Term::whole(coefficient, power)).collect()
}

fn trimmed(mut coefficients: Vec<IBig>) -> Vec<IBig> {
    while coefficients.last().is_some_and(IBig::is_zero) {
        coefficients.pop();
    }
    coefficients
}

/// The first `len` coefficients of a fraction whose denominator starts with 1.
fn series(numerator: &[IBig], denominator: &[IBig], len: usize) -> Vec<IBig> {
    let mut terms: Vec<IBig> = Vec::new();
    for n in 0..len {
        let earlier: IBig = denominator[1..].iter().zip(terms.iter().rev()).map(|(q, term)| q * term).sum();
        terms.push(numerator.get(n).unwrap_or(&IBig::ZERO) - earlier);
    }
    terms
}

/// The quotient of two polynomials that start with 1, if nothing is left over.
fn exact_quotient(dividend: &[IBig], divisor: &[IBig]) -> Option<Vec<IBig>> {
    let quotient = trimmed(series(dividend, divisor, dividend.len()));
    // The series ends in time exactly when nothing is left over.
    if quotient.len() + divisor.len() - 1 == dividend.len() { Some(quotient) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{base::error::ErrorKind, work::runner::unlimited};

    fn function(order: f64, term: impl Fn(u64) -> u64) -> Result<GeneratingFunction> {
        let proven = Recurrent { order, root_bits: 1.0 };
        let terms: Vec<UBig> = (0..proven.terms() as u64).map(|n| term(n).into()).collect();
        unlimited(|job| Ok(GeneratingFunction::new(&terms, proven, job)))
    }

    #[test]
    fn each_form_of_fraction_is_written_plainly() {
        let written = |term: fn(u64) -> u64| {
            let function = function(6.0, term).unwrap();
            format!("{function}; {}; {} from {}", function.latex(), function.recurrence(), function.valid_from())
        };
        assert_eq!(written(|_| 0), "0; 0; a(n) = 0 from 0");
        assert_eq!(written(|n| 3u64.saturating_sub(n)), "3 + 2*x + x^2; 3 + 2 x + x^{2}; a(n) = 0 from 3");
        assert_eq!(written(|n| 1 << n), r"1/(1 - 2*x); \frac{1}{1 - 2 x}; a(n) = 2*a(n-1) from 1");
        assert_eq!(written(|n| n), r"x/(1 - x)^2; \frac{x}{(1 - x)^{2}}; a(n) = 2*a(n-1) - a(n-2) from 2");
        assert_eq!(
            written(|n| n / 2),
            r"x^2/((1 - x)^2*(1 + x)); \frac{x^{2}}{(1 - x)^{2} (1 + x)}; a(n) = a(n-1) + a(n-2) - a(n-3) from 3"
        );
    }

    #[test]
    fn one_wrong_term_is_noticed_wherever_it_is() {
        for wrong in 0..10 {
            let error = function(3.0, |n| n * n + u64::from(n == wrong)).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::Mismatch);
        }
    }
}
