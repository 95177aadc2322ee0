//! A heat map as rows of numbers, as CSV, or as the data of a picture.

use std::io::{self, Write};

use knights::{
    Error, Found, Heatmap, Natural, Problem,
    internal::{Field, message, placed_position},
};

use crate::{
    diagram::{Letters, TooLarge},
    sink::{Sink, Writer},
    svg::diagram::{Diagram, Heat, ONLY_SHADE, SHADES, Scale, Warmth},
};

/// The most digits of a count that are legible in a square. Longer counts are shown as percentages.
const MAX_SQUARE_DIGITS: usize = 5;

/// The most digits of a number that a legend gives in full.
const MAX_LEGEND_DIGITS: usize = 9;

/// A line for each row, with its numbers aligned under those above.
pub fn text(heatmap: &Heatmap, sink: &impl Sink) -> io::Result<()> {
    let width = heatmap.rows().flatten().max().map_or(0, digits);
    write_rows(heatmap, ' ', width, sink)
}

/// A record for each row, with no header, so that a spreadsheet shows the board.
pub fn csv(heatmap: &Heatmap, sink: &impl Sink) -> io::Result<()> {
    write_rows(heatmap, ',', 0, sink)
}

fn write_rows(heatmap: &Heatmap, separator: char, width: usize, sink: &impl Sink) -> io::Result<()> {
    let mut writer = Writer(sink);
    for row in heatmap.rows() {
        for (column, count) in row.iter().enumerate() {
            let count = count.to_string();
            let padding = " ".repeat(width.saturating_sub(count.len()));
            let end = if column + 1 < row.len() { separator } else { '\n' };
            write!(writer, "{padding}{count}{end}")?;
        }
        sink.end_line()?;
    }
    Ok(())
}

fn digits(number: &Natural) -> usize {
    number.to_string().len()
}

/// `part / whole` for numbers of any size, where the part is no larger. It is 0 if the whole is.
pub fn share(part: &Natural, whole: &Natural) -> f64 {
    /// A float holds fewer than this many bytes of a number.
    const LEADING_BYTES: usize = 16;
    if whole.equals(0) {
        return 0.0;
    }
    if whole.to_f64().is_finite() {
        return part.to_f64() / whole.to_f64();
    }
    let dropped = whole.to_le_bytes().len() - LEADING_BYTES;
    let leading = |number: &Natural| Natural::from_le_bytes(number.to_le_bytes().get(dropped..).unwrap_or_default());
    leading(part).to_f64() / leading(whole).to_f64()
}

/// What [`svg`](crate::svg) draws: the shaded board, with the placed pieces and the borders of any regions.
pub fn picture<E: From<Error> + From<TooLarge>>(found: &Found<Heatmap>) -> Result<Diagram, E> {
    let problem = found.problem();
    refuse_residues(problem)?;
    let diagram = Letters::of(problem).picture(&placed_position(problem), None)?.for_problem(problem);
    Ok(shaded(
        Diagram { is_unsolved: false, ..diagram },
        &Vec::from_iter(found.value().rows()),
        found.value().placements(),
    ))
}

/// An error if the problem's heat map cannot be shaded.
pub fn refuse_residues(problem: &Problem) -> Result<(), Error> {
    if problem.modulus().is_some() { Err(residues_refused()) } else { Ok(()) }
}

/// Why a heat map under a modulus has no picture.
pub fn residues_refused() -> Error {
    Error::invalid(message!(
        "residues cannot be shaded, since a larger one is no larger count; leave {} out",
        Field::Modulus
    ))
}

/// The diagram, shaded by rows with a count for each of its squares, out of so many placements.
pub fn shaded(diagram: Diagram, rows: &[&[Natural]], placements: &Natural) -> Diagram {
    Diagram { heat: Some(heat(rows, placements, diagram.is_lettered())), ..diagram }
}

fn heat(rows: &[&[Natural]], placements: &Natural, is_lettered: bool) -> Heat {
    let counts = || rows.iter().copied().flatten();
    // Forced squares have a mark of their own. Leaving them out keeps one placed piece from flattening all other shades.
    let open = || counts().filter(|&count| !count.equals(0) && count != placements);
    let range = open().min().zip(open().max());
    let in_percent = counts().max().is_some_and(|most| digits(most) > MAX_SQUARE_DIGITS);

    let warmth = |count: &Natural| match range {
        _ if count.equals(0) => Warmth::Dead,
        Some((least, most)) if count != placements => Warmth::Shade(shade(count, least, most)),
        _ => Warmth::Forced,
    };
    let label = |count: &Natural| if in_percent { percentage(count, placements) } else { count.to_string() };
    let scale = |(least, most): (&Natural, &Natural)| {
        let legend = |count| {
            if in_percent { format!("{} ({})", rounded(count), percentage(count, placements)) } else { rounded(count) }
        };
        if least == most {
            Scale::One(legend(least))
        } else {
            Scale::Range { least: legend(least), most: legend(most) }
        }
    };
    Heat {
        squares: counts().map(warmth).collect(),
        labels: if is_lettered { counts().map(label).collect() } else { Vec::new() },
        scale: range.map(scale),
        placements: rounded(placements),
    }
}

/// Which of the shades, in equal steps from the least count to the most, is nearest to a count.
fn shade(count: &Natural, least: &Natural, most: &Natural) -> u8 {
    if least == most {
        return ONLY_SHADE;
    }
    let above_least = |number: &Natural| number.checked_sub(least).unwrap_or_default();
    (share(&above_least(count), &above_least(most)) * f64::from(SHADES - 1)).round() as u8
}

/// To one decimal, but never rounded to all or to nothing.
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

/// The number, or if it is long its first digits and its power of ten: `3.756e23`.
fn rounded(number: &Natural) -> String {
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
