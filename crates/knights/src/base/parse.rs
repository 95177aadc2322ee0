//! Whole numbers as people write them, with a message for each way to get one wrong.

use std::str::FromStr;

use dashu_int::UBig;

use super::{
    error::{Error, Result},
    message::Message,
    natural::Natural,
};

/// The most digits in a side, a leap, a modulus or a number of pieces.
pub const MAX_DIGITS: usize = 100_000;

/// The most characters of a user's text that a message shows.
const SHOWN: usize = 32;

/// Reads a whole number, zero included. `subject` names it in errors.
pub fn whole(subject: impl Into<Message>, text: &str) -> Result<Natural> {
    digits_up_to(text, MAX_DIGITS).map_err(|error| error.about(subject))
}

/// Reads a whole number of at least 1, such as a side. `subject` names it in errors.
pub fn positive(subject: impl Into<Message>, text: &str) -> Result<Natural> {
    match digits_up_to(text, MAX_DIGITS) {
        Ok(number) if number.0.is_zero() => Err(zero(subject)),
        outcome => outcome.map_err(|error| error.about(subject)),
    }
}

impl FromStr for Natural {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        digits_up_to(text, usize::MAX).map_err(|error| error.about("number"))
    }
}

pub(crate) fn zero(subject: impl Into<Message>) -> Error {
    Error::invalid("zero is too small; it must be at least 1").about(subject)
}

pub(crate) fn too_long() -> Error {
    Error::invalid("the number is too long; the limit is 100,000 digits")
}

fn digits_up_to(text: &str, limit: usize) -> Result<Natural> {
    let text = text.trim();
    // dashu would accept `+5` and `1_000`, so it sees nothing but digits.
    if !is_digits(text) {
        return Err(Error::invalid(fault(text)));
    }
    if let Ok(small) = text.parse::<u64>() {
        return Ok(small.into());
    }
    let digits = text.trim_start_matches('0');
    if digits.len() > limit {
        return Err(too_long());
    }
    UBig::from_str_radix(digits, 10).map(Natural).map_err(|cause| Error::invalid(cause.to_string()))
}

pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_separator(c: char) -> bool {
    matches!(c, ',' | '.' | '_' | '\'' | '’') || c.is_whitespace()
}

/// Whether the text has digits, and nothing else but separators.
fn is_numeric(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit()) && text.chars().all(|c| c.is_ascii_digit() || is_separator(c))
}

fn has_exponent(text: &str) -> bool {
    ["e", "E", "^", "**"].iter().any(|mark| match text.split_once(mark) {
        Some((base, power)) => is_numeric(base) && is_digits(power.strip_prefix(['+', '-']).unwrap_or(power)),
        None => false,
    })
}

/// Says why `text` is not a run of digits.
fn fault(text: &str) -> String {
    let shown = quoted(text);
    if text.is_empty() {
        "nothing was given; write a whole number, such as 8".into()
    } else if text.starts_with(['-', '−']) {
        format!("{shown} has a minus sign; it cannot be negative")
    } else if text.starts_with('+') {
        format!("{shown} has a plus sign; write digits only")
    } else if has_exponent(text) {
        format!("{shown} has an exponent; write out every digit")
    } else if is_numeric(text) {
        format!("{shown} has {}", separator_fault(text))
    } else {
        format!("{shown} is not a whole number: {}", character_fault(text))
    }
}

/// Says what the separators among digits seem to be, and what to write.
fn separator_fault(text: &str) -> String {
    let groups: Vec<&str> = text.split(is_separator).collect();
    let is_in_threes = (1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|group| group.len() == 3);
    let has_one_point = groups.len() == 2 && text.contains('.');
    let has_one_comma = groups.len() == 2 && text.contains(',');
    let is_shown_whole = text.chars().count() <= SHOWN;
    let place = place_after(groups[0]);

    if is_in_threes && has_one_point {
        "a decimal point or a thousands separator; write a whole number in digits only".into()
    } else if is_in_threes && is_shown_whole {
        format!("a thousands separator; write digits only, such as {}", groups.concat())
    } else if has_one_point && is_shown_whole {
        "a decimal point; write a whole number".into()
    } else if has_one_comma && is_shown_whole {
        "a comma; write one whole number in digits only".into()
    } else {
        let separator = match text.chars().find(|&c| is_separator(c)) {
            Some('\n' | '\r') => "a line break",
            Some('.') => "a point",
            Some(',') => "a comma",
            Some(c) if c.is_whitespace() => "a space",
            _ => "a separator",
        };
        format!("{separator} {place}; write digits only")
    }
}

/// Names the first character that has no place in a number, and says where it is if the message cannot show that.
fn character_fault(text: &str) -> String {
    let start = text.find(|c: char| !c.is_ascii_digit() && !is_separator(c)).unwrap_or(0);
    let (before, rest) = text.split_at(start);
    let fault = rest.chars().next().map(stray_character).unwrap_or_default();
    if before.chars().count() < SHOWN { fault } else { format!("{}, {fault}", place_after(before)) }
}

/// Where something stands in a number, given the text before it.
fn place_after(before: &str) -> String {
    match before.bytes().filter(u8::is_ascii_digit).count() {
        0 => "before its first digit".into(),
        digits => format!("after digit {digits}"),
    }
}

/// Says what is wrong with a character among digits, above all where the eye cannot tell.
fn stray_character(stray: char) -> String {
    let shown = quoted(&stray.to_string());
    if let Some(name) = invisible_name(stray) {
        format!("it holds an invisible {name}, as pasted text can; type the number again")
    } else if ('０'..='９').contains(&stray) {
        format!("{shown} is a full-width digit; type a plain {}", u32::from(stray) - u32::from('０'))
    } else if stray.is_numeric() {
        format!("{shown} is a numeral of another kind; type the plain digits 0 to 9")
    } else {
        format!("{shown} is not one of the digits 0 to 9")
    }
}

fn invisible_name(c: char) -> Option<&'static str> {
    match c {
        '\u{200B}' | '\u{2060}' | '\u{FEFF}' => Some("zero-width space"),
        '\u{200C}' | '\u{200D}' => Some("zero-width joiner"),
        '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => Some("direction mark"),
        '\u{AD}' => Some("soft hyphen"),
        _ => None,
    }
}

/// A user's text in quotes, made short and safe to show in a terminal.
pub fn quoted(text: &str) -> String {
    let mut shown = String::from('"');
    for c in text.chars().take(SHOWN) {
        match (c, invisible_name(c)) {
            ('\'' | '\\', _) => shown.push(c),
            (_, Some(name)) => shown += &format!("<{name}>"),
            _ => shown.extend(c.escape_debug()),
        }
    }
    if text.chars().nth(SHOWN).is_some() {
        shown.push('…');
    }
    shown + "\""
}

/// A number for a message: whole if it is short, else its two ends and its length.
pub fn abridged(number: &Natural) -> String {
    const MAX_WHOLE: usize = 30;
    const END: usize = 8;
    let digits = number.to_string();
    let length = digits.len();
    if length <= MAX_WHOLE {
        return digits;
    }
    format!("{}…{} ({length} digits)", &digits[..END], &digits[length - END..])
}

/// Looks a name up, in either letter case.
pub(crate) fn named<T: Copy>(subject: impl Into<Message>, text: &str, names: &[(&str, T)]) -> Result<T> {
    for &(name, value) in names {
        if name.eq_ignore_ascii_case(text.trim()) {
            return Ok(value);
        }
    }
    let known: Vec<&str> = names.iter().map(|&(name, _)| name).collect();
    Err(Error::invalid(format!("{} is not one of {}", quoted(text), known.join(", "))).about(subject))
}

/// `1 row`, `2 rows`.
pub fn counted(count: impl std::fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    let plural = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{plural}")
}
