//! A modulus as judges write it: digits, or a power with a small term, such as `10^9+7`, `1e9+7` or `2^61-1`.

use dashu_int::{IBig, UBig, ops::BitTest};

use super::{
    error::{Error, Result},
    field::Field,
    natural::Natural,
    parse::{self, quoted},
};

/// A number with fewer bits than this has at most [`parse::MAX_DIGITS`] digits, and one with more bits has more.
const LIMIT_BITS: usize = 332_193;

/// Reads a modulus, which is at least 1.
///
/// Spaces may stand around a sign, but not between two digits: `10^9 7` has lost its `+`, and is not 10⁹⁷.
pub fn modulus(text: &str) -> Result<Natural> {
    let with_carets = text.replace("**", "^");
    let Some(parts) = PowerTerms::split(&with_carets) else {
        return parse::positive(Field::Modulus, text);
    };
    evaluate(&parts, text).map_err(|error| error.about(Field::Modulus))
}

fn evaluate(parts: &PowerTerms, text: &str) -> Result<Natural> {
    let number = |part: &str| match parse::whole(Field::Modulus, part) {
        Ok(number) => Ok(number),
        Err(_) => Err(unreadable(text, part)),
    };
    let factor = number(parts.factor)?;
    let base = number(parts.base)?;
    let exponent = number(parts.exponent)?;
    let term = IBig::from(number(parts.term)?.0);

    // This lower bound on the power's bits keeps a vast power from being computed.
    let fits = |exponent: &usize| exponent.saturating_mul(base.0.bit_len().saturating_sub(1)) <= LIMIT_BITS;
    let Some(exponent) = exponent.to_usize().filter(fits) else {
        return Err(parse::too_long());
    };
    let power = IBig::from(factor.0 * base.0.pow(exponent));
    let value = if parts.is_term_negative { power - term } else { power + term };
    match UBig::try_from(value) {
        Ok(value) if value.bit_len() >= LIMIT_BITS && value >= UBig::from(10u8).pow(parse::MAX_DIGITS) => {
            Err(parse::too_long())
        }
        Ok(value) if !value.is_zero() => Ok(Natural(value)),
        _ => Err(Error::invalid(format!("{} is too small; it must be at least 1", quoted(text)))),
    }
}

/// The text of factor × base ^ exponent ± term.
struct PowerTerms<'a> {
    factor: &'a str,
    base: &'a str,
    exponent: &'a str,
    is_term_negative: bool,
    term: &'a str,
}

impl<'a> PowerTerms<'a> {
    /// Returns `None` if the text has no power.
    fn split(text: &'a str) -> Option<Self> {
        let (power, term) = text.rsplit_once(['+', '-']).unwrap_or((text, "0"));
        let is_term_negative = text[power.len()..].starts_with('-');
        if let Some((base, exponent)) = power.split_once('^') {
            return Some(Self { factor: "1", base, exponent, is_term_negative, term });
        }
        let (factor, exponent) = power.split_once(['e', 'E'])?;
        Some(Self { factor, base: "10", exponent, is_term_negative, term })
    }
}

/// The error for a `part` of the text that is no whole number.
fn unreadable(text: &str, part: &str) -> Error {
    let shown = quoted(text);
    let mut words = part.split_whitespace();
    if let (Some(before), Some(after)) = (words.next(), words.next())
        && parse::is_digits(before)
        && parse::is_digits(after)
    {
        return Error::invalid(format!(
            "{shown} has a space between {} and {}; if a sign is missing, write it, as in 10^9+7",
            quoted(before),
            quoted(after)
        ));
    }
    Error::invalid(format!("cannot read {shown}; write digits, or a power such as 10^9+7"))
}
