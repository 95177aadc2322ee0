//! How many pieces a problem has.

use std::{fmt, str::FromStr};

use crate::base::{
    error::{Error, Result},
    field::Field,
    natural::Natural,
    parse,
};

/// How many pieces stand on the board. It parses from digits, `any`, `max` or `min`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Number {
    /// Exactly this many. With zero pieces there is one placement.
    Exactly(Natural),
    /// Any number, the empty placement included.
    Any,
    /// As many as fit.
    Max,
    /// As few as can cover the board. This needs a covering [`Rule`](crate::Rule).
    Min,
}

impl From<u64> for Number {
    fn from(number: u64) -> Self {
        Self::Exactly(number.into())
    }
}

impl From<Natural> for Number {
    fn from(number: Natural) -> Self {
        Self::Exactly(number)
    }
}

impl FromStr for Number {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.trim().eq_ignore_ascii_case("any") {
            return Ok(Self::Any);
        }
        if text.trim().eq_ignore_ascii_case("max") {
            return Ok(Self::Max);
        }
        if text.trim().eq_ignore_ascii_case("min") {
            return Ok(Self::Min);
        }
        if text.trim().starts_with(char::is_alphabetic) {
            let cause = format!("{} is not a whole number, \"any\", \"max\" or \"min\"", parse::quoted(text));
            return Err(Error::invalid(cause).about(Field::Number));
        }
        parse::whole(Field::Number, text).map(Self::Exactly)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exactly(number) => number.fmt(f),
            Self::Any => f.write_str("any"),
            Self::Max => f.write_str("max"),
            Self::Min => f.write_str("min"),
        }
    }
}
