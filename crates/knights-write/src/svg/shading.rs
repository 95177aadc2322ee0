//! The shades and labels that a heat map's counts are given.

use knights::Natural;

use crate::heatmap::share;

/// The number of shades.
pub const SHADES: u8 = 9;

/// The most digits of a count that are legible in a square. Longer counts are shown as percentages.
const MAX_SQUARE_DIGITS: usize = 5;

/// The most digits of a number that a legend gives in full.
const MAX_LEGEND_DIGITS: usize = 9;

/// How many of the placements use a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Usage {
    /// None of them.
    Dead,
    /// Some of them. The shades go from 0 for the least used square to [`SHADES`] − 1 for the most used.
    Shade(u8),
    /// All of them.
    Forced,
}

pub struct Shading<'a> {
    /// The count of each square, row by row.
    pub rows: &'a [&'a [Natural]],
    pub placements: &'a Natural,
    /// The smallest and the largest count, unless every square is dead or forced.
    pub range: Option<(&'a Natural, &'a Natural)>,
    in_percent: bool,
}

impl<'a> Shading<'a> {
    pub fn new(rows: &'a [&'a [Natural]], placements: &'a Natural) -> Self {
        let counts = || rows.iter().copied().flatten();
        // Forced squares are left out of the range, so that one placed piece does not flatten all the other shades.
        let shaded = || counts().filter(|&count| !count.equals(0) && count != placements);
        let in_percent = counts().max().is_some_and(|most| most.to_string().len() > MAX_SQUARE_DIGITS);
        Self { rows, placements, range: shaded().min().zip(shaded().max()), in_percent }
    }

    pub fn usage(&self, count: &Natural) -> Usage {
        match self.range {
            _ if count.equals(0) => Usage::Dead,
            Some((least, most)) if count != self.placements => Usage::Shade(shade(count, least, most)),
            _ => Usage::Forced,
        }
    }

    /// A count as it is written on its square.
    pub fn label(&self, count: &Natural) -> String {
        if self.in_percent { percentage(count, self.placements) } else { count.to_string() }
    }

    /// A count as it is written in the legend.
    pub fn legend_label(&self, count: &Natural) -> String {
        if self.in_percent { format!("{} ({})", rounded(count), self.label(count)) } else { rounded(count) }
    }
}

/// The shade nearest to a count. The shades are evenly spaced from the smallest count to the largest.
fn shade(count: &Natural, least: &Natural, most: &Natural) -> u8 {
    if least == most {
        return SHADES / 2;
    }
    let above_least = |number: &Natural| number.checked_sub(least).unwrap_or_default();
    (share(&above_least(count), &above_least(most)) * f64::from(SHADES - 1)).round() as u8
}

/// A percentage with one decimal, which is never rounded to 0% or 100%.
fn percentage(count: &Natural, placements: &Natural) -> String {
    let percent = 100.0 * share(count, placements);
    if count.equals(0) {
        "0".into()
    } else if count == placements {
        "100%".into()
    } else if percent < 0.1 {
        "<0.1%".into()
    } else if percent > 99.9 {
        ">99.9%".into()
    } else {
        format!("{percent:.1}%")
    }
}

/// The number in full or, if it is long, in scientific notation: `3.756e23`.
pub fn rounded(number: &Natural) -> String {
    let digits = number.to_string();
    if digits.len() <= MAX_LEGEND_DIGITS {
        return digits;
    }
    let leading: f64 = digits[..MAX_LEGEND_DIGITS].parse().expect("they are digits");
    let short = format!("{leading:.3e}");
    let (mantissa, power) = short.split_once('e').expect("the format has an exponent");
    let power: usize = power.parse().expect("the leading digits are at least 1");
    format!("{mantissa}e{}", power + digits.len() - MAX_LEGEND_DIGITS)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn number(digits: &str, zeros: usize) -> Natural {
        format!("{digits}{}", "0".repeat(zeros)).parse().unwrap()
    }

    #[test]
    fn shares_hold_beyond_the_range_of_floats() {
        for zeros in [0, 20, 307, 308, 5000] {
            assert!((share(&number("3", zeros), &number("12", zeros)) - 0.25).abs() < 1e-12, "{zeros}");
        }
        assert_eq!(share(&1.into(), &number("1", 400)), 0.0);
        assert_eq!(share(&0.into(), &0.into()), 0.0);
    }

    #[test]
    fn a_percentage_is_all_or_nothing_only_if_the_count_is() {
        let percentages = [0, 1, 123_456, 999_999, 1_000_000].map(|count| percentage(&count.into(), &1_000_000.into()));
        assert_eq!(percentages, ["0", "<0.1%", "12.3%", ">99.9%", "100%"]);
    }

    #[test]
    fn long_numbers_are_rounded() {
        assert_eq!(rounded(&number("123", 6)), "123000000");
        assert_eq!(rounded(&number("37567", 400)), "3.757e404");
        assert_eq!(rounded(&number("99999", 20)), "1.000e25");
    }
}
