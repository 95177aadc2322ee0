//! Whole numbers and polynomials in the sides as one type, so that one derivation serves a board and a formula.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    fmt,
    iter::Sum,
    ops::{Add, Mul, Sub},
};

use dashu_int::{IBig, UBig, ops::UnsignedAbs};

use super::words::bracketed;
use crate::base::sort::sort_by_key;

const LETTERS: [char; 3] = ['n', 'r', 'c'];

/// The power of each of the [`LETTERS`].
type Powers = [u8; 3];

/// A polynomial with integer coefficients. Zero terms are not stored. It prints in expanded form.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Quantity(BTreeMap<Powers, IBig>);

impl Quantity {
    pub fn number(number: impl Into<IBig>) -> Self {
        Self::of_terms([(Powers::default(), number.into())])
    }

    /// The variable `n`, `r` or `c`.
    pub fn letter(letter: char) -> Self {
        Self::of_terms([(LETTERS.map(|known| u8::from(known == letter)), IBig::ONE)])
    }

    fn of_terms(terms: impl IntoIterator<Item = (Powers, IBig)>) -> Self {
        let mut sum: BTreeMap<Powers, IBig> = BTreeMap::new();
        for (powers, coefficient) in terms {
            *sum.entry(powers).or_default() += coefficient;
        }
        sum.retain(|_, coefficient| !coefficient.is_zero());
        Self(sum)
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    /// The value, if there is no variable and it is not negative.
    pub fn to_number(&self) -> Option<UBig> {
        if self.0.keys().any(|powers| *powers != Powers::default()) {
            return None;
        }
        self.0.values().sum::<IBig>().try_into().ok()
    }

    pub fn times(&self, factor: usize) -> Self {
        self * &Self::number(factor)
    }

    pub fn minus(&self, number: usize) -> Self {
        self - &Self::number(number)
    }

    /// The quotient, if every coefficient is a multiple of the divisor.
    pub fn divided_by(&self, divisor: u8) -> Option<Self> {
        let quotient = Self::of_terms(self.0.iter().map(|(&powers, coefficient)| (powers, coefficient / divisor)));
        if quotient.times(divisor.into()) == *self { Some(quotient) } else { None }
    }

    /// The quotient as an expression, which is a fraction unless the division is exact.
    pub fn over(&self, divisor: u8) -> String {
        match self.divided_by(divisor) {
            Some(quotient) => quotient.to_string(),
            None => format!("{} / {divisor}", self.factor()),
        }
    }

    /// The expression, in brackets if it needs them as a factor of a product.
    pub fn factor(&self) -> String {
        bracketed(&self.to_string())
    }
}

impl Add for &Quantity {
    type Output = Quantity;

    fn add(self, other: Self) -> Quantity {
        Quantity::of_terms(self.0.clone().into_iter().chain(other.0.clone()))
    }
}

impl Sub for &Quantity {
    type Output = Quantity;

    fn sub(self, other: Self) -> Quantity {
        self + &(other * &Quantity::number(-1))
    }
}

impl Mul for &Quantity {
    type Output = Quantity;

    fn mul(self, other: Self) -> Quantity {
        let mut terms = Vec::new();
        for (powers, coefficient) in &self.0 {
            for (other_powers, other_coefficient) in &other.0 {
                terms.push((powers_of_product(powers, other_powers), coefficient * other_coefficient));
            }
        }
        Quantity::of_terms(terms)
    }
}

fn powers_of_product(first: &Powers, second: &Powers) -> Powers {
    std::array::from_fn(|letter| first[letter] + second[letter])
}

impl Sum for Quantity {
    fn sum<I: Iterator<Item = Self>>(quantities: I) -> Self {
        Self::of_terms(quantities.flat_map(|quantity| quantity.0))
    }
}

impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_zero() {
            return f.write_str("0");
        }
        let mut terms = Vec::from_iter(&self.0);
        sort_by_key(&mut terms, |&(powers, _)| Reverse((powers.iter().sum::<u8>(), *powers)));
        for (index, (powers, coefficient)) in terms.into_iter().enumerate() {
            let sign = match (index, *coefficient < IBig::ZERO) {
                (0, false) => "",
                (0, true) => "−",
                (_, false) => " + ",
                (_, true) => " − ",
            };
            write!(f, "{sign}{}", term(&coefficient.unsigned_abs(), powers))?;
        }
        Ok(())
    }
}

fn term(coefficient: &UBig, powers: &Powers) -> String {
    let mut factors = Vec::new();
    if !coefficient.is_one() || *powers == Powers::default() {
        factors.push(coefficient.to_string());
    }
    for (letter, power) in LETTERS.iter().zip(powers) {
        match power {
            0 => {}
            1 => factors.push(letter.to_string()),
            _ => factors.push(format!("{letter}^{power}")),
        }
    }
    factors.join(" × ")
}
