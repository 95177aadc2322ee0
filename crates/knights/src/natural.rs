//! Whole numbers of any size.

use std::{fmt, str::FromStr};

use dashu_int::UBig;

use crate::{Error, parse};

/// A whole number of any size, zero or more. It prints and parses as decimal digits.
///
/// ```
/// let large: knights::Natural = "18446744073709551616".parse()?;
/// assert_eq!(large.to_u64(), None);
/// assert!(large > knights::Natural::from(u64::MAX));
/// # Ok::<(), knights::Error>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Natural(pub(crate) UBig);

impl Natural {
    /// The number as a `u64`, if it fits.
    #[inline]
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }
}

impl From<u64> for Natural {
    fn from(value: u64) -> Self {
        Self(value.into())
    }
}

impl FromStr for Natural {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        parse::digits_up_to("number", text, usize::MAX)
    }
}

impl fmt::Display for Natural {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for Natural {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
