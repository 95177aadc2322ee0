//! Rough sizes of exact numbers, for percentages and the heights of bars.

/// The logarithm to base 10 of a number in decimal digits, however many; −∞ for zero.
pub fn log10(digits: &str) -> f64 {
    const DIGITS_OF_U64: usize = 18;
    let (head, tail) = digits.split_at(digits.len().min(DIGITS_OF_U64));
    (head.parse::<u64>().unwrap_or(0) as f64).log10() + tail.len() as f64
}

/// A probability in lowest terms as a percentage. Only certainty shows as 0% or 100%.
pub fn percent(numerator: &str, denominator: &str) -> String {
    let share = if numerator == "0" { 0.0 } else { 10f64.powf(log10(numerator) - log10(denominator)) };
    // In hundredths of a percent.
    let rounded = (share * 10_000.0).round() as u64;
    let shown = format!("{}.{:02}", rounded / 100, rounded % 100);
    let is_exact = denominator.parse::<u64>().is_ok_and(|denominator| 10_000u64.is_multiple_of(denominator));
    if is_exact {
        return format!("{}%", shown.trim_end_matches('0').trim_end_matches('.'));
    }
    match rounded {
        0 => "< 0.01%".into(),
        10_000.. => "> 99.99%".into(),
        _ => format!("≈ {shown}%"),
    }
}

#[cfg(test)]
mod tests {
    use super::percent;

    #[test]
    fn exact_percentages_have_no_sign() {
        let shown = [("0", "1"), ("1", "1"), ("7", "8"), ("1", "10")].map(|(above, below)| percent(above, below));
        assert_eq!(shown, ["0%", "100%", "87.5%", "10%"]);
    }

    #[test]
    fn rounding_never_claims_certainty() {
        let (nines, power) = ("9".repeat(400), format!("1{}", "0".repeat(400)));
        assert_eq!(percent("11", "12"), "≈ 91.67%");
        assert_eq!(percent(&nines, &power), "> 99.99%");
        assert_eq!(percent("1", &power), "< 0.01%");
    }
}
