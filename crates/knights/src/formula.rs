//! The count as a polynomial in the sides.

use std::{collections::BTreeMap, fmt};

use dashu_int::{
    IBig, UBig,
    ops::{Gcd, UnsignedAbs},
};

use crate::{Natural, arithmetic::factorial};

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
/// It prints with `*` and `^`, as SymPy, PARI and Mathematica read it.
///
/// ```
/// use knights::{Counter, Problem, Shape};
///
/// let formula = Counter::new().formula(&Problem::new("8".parse()?), Shape::Square)?;
/// assert_eq!(formula.to_string(), "(n^4 - 9*n^2 + 24*n - 16)/2");
/// assert_eq!(formula.validity(), "for n >= 2");
/// # Ok::<(), knights::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Formula {
    variables: &'static [char],
    valid_from: Vec<Natural>,
    terms: Vec<Term>,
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

    /// The power of each of [`Formula::variables`].
    pub fn powers(&self) -> &[u32] {
        &self.powers
    }
}

/// Integer coefficients by the powers of up to two variables.
pub(crate) type Polynomial = BTreeMap<[u32; 2], IBig>;

impl Formula {
    /// The formula for as many pieces as `series` has terms.
    pub(crate) fn new(
        series: &[Polynomial],
        labelled: bool,
        variables: &'static [char],
        valid_from: Vec<Natural>,
    ) -> Self {
        // The labelled counts yₙ = n!·zₙ have integer coefficients: yₙ = Σ gᵢ · (n − 1)!/(n − i)! · yₙ₋ᵢ.
        let mut counts = vec![Polynomial::from([([0, 0], IBig::ONE)])];
        for n in 1..=series.len() {
            let (mut sum, mut factor) = (Polynomial::new(), IBig::ONE);
            for (i, g) in (1..=n).zip(series) {
                for ([a, b], coefficient) in g {
                    let scaled = coefficient * &factor;
                    for ([c, d], other) in &counts[n - i] {
                        *sum.entry([a + c, b + d]).or_default() += &scaled * other;
                    }
                }
                factor *= n - i;
            }
            counts.push(sum);
        }
        let divisor = if labelled { UBig::ONE } else { factorial(series.len() as u64, None) };
        let term = |(powers, coefficient): ([u32; 2], IBig)| {
            let (is_negative, size) = (coefficient < IBig::ZERO, coefficient.unsigned_abs());
            let common = (&size).gcd(&divisor);
            let (numerator, denominator) = (Natural(size / &common), Natural(&divisor / common));
            Term { is_negative, numerator, denominator, powers: powers[..variables.len()].to_vec() }
        };
        let nonzero = counts.pop().into_iter().flatten().filter(|(_, coefficient)| !coefficient.is_zero());
        let mut terms: Vec<Term> = nonzero.map(term).collect();
        terms.sort_by_key(|term| std::cmp::Reverse((term.powers.iter().sum::<u32>(), term.powers[0])));
        Self { variables, valid_from, terms }
    }

    /// `r` and `c`, or `n`, or `c` alone.
    pub fn variables(&self) -> &[char] {
        self.variables
    }

    /// For each variable, the value from which the formula is proven. It may also hold a little earlier.
    pub fn valid_from(&self) -> &[Natural] {
        &self.valid_from
    }

    /// The nonzero terms, highest degree first.
    pub fn terms(&self) -> &[Term] {
        &self.terms
    }

    /// Where the formula holds, such as `for r >= 4 and c >= 4`.
    pub fn validity(&self) -> String {
        let bounds =
            self.variables.iter().zip(&self.valid_from).map(|(variable, least)| format!("{variable} >= {least}"));
        format!("for {}", bounds.collect::<Vec<_>>().join(" and "))
    }

    /// The polynomial in LaTeX.
    pub fn latex(&self) -> String {
        let (sum, denominator) = self.over_one_denominator(" ", |variable, power| format!("{variable}^{{{power}}}"));
        if denominator.is_one() { sum } else { format!("\\frac{{1}}{{{denominator}}}\\left({sum}\\right)") }
    }

    /// Integer coefficients over one denominator stay exact wherever they are pasted, even where 1/2 is a float.
    fn over_one_denominator(&self, times: &str, raised: impl Fn(char, u32) -> String) -> (String, UBig) {
        let denominators = self.terms.iter().map(|term| &term.denominator.0);
        let denominator = denominators.fold(UBig::ONE, |common, next| next / (&common).gcd(next) * common);
        let mut sum = String::new();
        for term in &self.terms {
            let coefficient = &denominator / &term.denominator.0 * &term.numerator.0;
            let powers = self.variables.iter().zip(&term.powers).filter(|&(_, &power)| power > 0);
            let mut factors: Vec<String> = powers
                .map(|(&variable, &power)| if power == 1 { variable.into() } else { raised(variable, power) })
                .collect();
            if !coefficient.is_one() || factors.is_empty() {
                factors.insert(0, coefficient.to_string());
            }
            sum += match (sum.is_empty(), term.is_negative) {
                (true, false) => "",
                (true, true) => "-",
                (false, false) => " + ",
                (false, true) => " - ",
            };
            sum += &factors.join(times);
        }
        (if sum.is_empty() { "0".into() } else { sum }, denominator)
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sum, denominator) = self.over_one_denominator("*", |variable, power| format!("{variable}^{power}"));
        if denominator.is_one() { f.write_str(&sum) } else { write!(f, "({sum})/{denominator}") }
    }
}
