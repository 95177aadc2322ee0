//! Writing sums of products, as plain text or in LaTeX.

use dashu_int::{IBig, ops::UnsignedAbs};

/// How products and powers are written.
#[derive(Clone, Copy)]
pub(super) enum Notation {
    Text,
    Latex,
}

impl Notation {
    pub fn times(self) -> &'static str {
        match self {
            Self::Text => "*",
            Self::Latex => " ",
        }
    }

    pub fn raised(self, base: &str, power: usize) -> String {
        match (power, self) {
            (0, _) => String::new(),
            (1, _) => base.into(),
            (_, Self::Text) => format!("{base}^{power}"),
            (_, Self::Latex) => format!("{base}^{{{power}}}"),
        }
    }

    /// A sum of multiples of symbols. The empty symbol stands for 1.
    pub fn sum(self, summands: impl Iterator<Item = (IBig, String)>) -> String {
        let mut sum = String::new();
        for (coefficient, symbol) in summands.filter(|(coefficient, _)| !coefficient.is_zero()) {
            sum += match (sum.is_empty(), coefficient < IBig::ZERO) {
                (true, false) => "",
                (true, true) => "-",
                (false, false) => " + ",
                (false, true) => " - ",
            };
            sum += &match coefficient.unsigned_abs() {
                size if symbol.is_empty() => size.to_string(),
                size if size.is_one() => symbol,
                size => format!("{size}{}{symbol}", self.times()),
            };
        }
        if sum.is_empty() { "0".into() } else { sum }
    }
}
