//! Whole numbers as spreadsheets write them. The library validates them; this only removes what is surely formatting.

use std::borrow::Cow;

use knights::{
    Natural,
    internal::{positive, quoted, whole},
};

use crate::{
    error::{Error, Result},
    text::fields::trim,
};

/// A floating-point number keeps this many decimal digits.
const EXACT_DIGITS: usize = 15;

/// The signs between rows and columns. The last is `×` and a no-break space in Windows-1252, misread as UTF-8.
pub const TIMES: [char; 5] = ['x', 'X', '×', '*', '\u{5E0}'];

/// Reads a positive number, such as a side. `subject` names it in errors.
pub fn side(subject: &str, cell: &str) -> Result<Natural> {
    Ok(positive(subject, &digits(subject, cell)?)?)
}

/// The rows and columns of a board in one cell: `8x8`, or `8` for a square.
pub fn size(cell: &str) -> Result<(Natural, Natural)> {
    match cell.split_once(TIMES) {
        Some((rows, columns)) => Ok((side("rows", trim(rows))?, side("columns", trim(columns))?)),
        None => side("side", cell).map(|side| (side.clone(), side)),
    }
}

/// Reads a whole number, which may be zero. `subject` names it in errors.
pub fn count(subject: &str, cell: &str) -> Result<Natural> {
    Ok(whole(subject, &digits(subject, cell)?)?)
}

/// The bare digits of `8.0`, `8,00`, `1.20E+01`, `="8"` or `'8`. Any other text comes back as it is.
pub fn digits<'a>(subject: &str, cell: &'a str) -> Result<Cow<'a, str>> {
    if is_digits(cell) {
        return Ok(cell.into());
    }
    let as_text = cell.strip_prefix('=').map(|formula| formula.trim_matches('"')).or(cell.strip_prefix('\''));
    if let Some(text) = as_text.filter(|text| is_digits(text)) {
        return Ok(text.into());
    }
    let Some(digits) = whole_float(cell) else { return Ok(cell.into()) };
    if digits.trim_start_matches('0').len() > EXACT_DIGITS {
        return Err(Error::invalid(format!(
            "{subject}: {} is a floating-point number of more than {EXACT_DIGITS} digits, so it may have been \
             rounded; write it in digits only",
            quoted(cell)
        )));
    }
    Ok(digits)
}

/// The digits of a floating-point number, if it is whole, shows all its digits and is unambiguous.
fn whole_float(cell: &str) -> Option<Cow<'_, str>> {
    let (mantissa, exponent) = match cell.split_once(['e', 'E']) {
        Some((mantissa, exponent)) => (mantissa, Some(exponent.parse().ok()?)),
        None => (cell, None),
    };
    let (integer, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    if exponent.is_none() && (fraction.is_empty() || could_be_thousands(integer, fraction)) {
        return None;
    }
    // The exponent moves these digits before the point.
    let (shifted, rest) = fraction.split_at_checked(exponent.unwrap_or(0))?;
    if !is_digits(integer) || rest.bytes().any(|digit| digit != b'0') {
        return None;
    }
    match shifted {
        "" => Some(integer.into()),
        _ if is_digits(shifted) => Some([integer, shifted].concat().into()),
        _ => None,
    }
}

/// Whether these could be the two halves of a number such as `1,500`.
fn could_be_thousands(head: &str, group: &str) -> bool {
    head.len() <= 3 && group.len() == 3 && !head.starts_with('0') && is_digits(head) && is_digits(group)
}

/// The digits after each comma in `text` that could be a thousands separator.
pub fn thousands(text: &str) -> impl Iterator<Item = &str> {
    let is_digit = |c: char| c.is_ascii_digit();
    text.split(',').zip(text.split(',').skip(1)).filter_map(move |(before, after)| {
        let head = &before[before.trim_end_matches(is_digit).len()..];
        let group = &after[..after.len() - after.trim_start_matches(is_digit).len()];
        if could_be_thousands(head, group) { Some(group) } else { None }
    })
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn is_zero(cell: &str) -> bool {
    digits("", cell).is_ok_and(|digits| !digits.is_empty() && digits.bytes().all(|byte| byte == b'0'))
}
