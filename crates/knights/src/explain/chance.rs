//! The chance that a random placement is safe.

use dashu_int::UBig;

use super::{ending::factorials, scene::Scene, step::Step, words::is_writable_product};
use crate::{base::natural::Natural, question::answer::Answer};

/// The equation for the chance of no attack. `None` under a modulus or a symmetry, if there is no placement or nothing
/// to choose, or if the numbers are too long.
pub(super) fn chance(answer: &Answer, scene: &Scene, earlier: &[Step]) -> Option<String> {
    let count = answer.count();
    let pieces = answer.pieces()?.0;
    let has_choice = pieces > UBig::ONE && pieces > scene.setting.placed.into();
    if answer.problem().modulus().is_some() || count.equals(0) || !has_choice {
        return None;
    }
    if !is_writable_product(&pieces, &scene.board.area()) {
        return None;
    }
    let (numerator, denominator) = answer.probability()?;
    let total = answer.total()?;

    let mut chance = String::from("chance of no attack");
    let states_total = |line: &String| line.starts_with("all ") && line.ends_with(&format!(" = {total}"));
    if !earlier.iter().flat_map(|step| &step.equations).any(states_total) {
        let choices = all_placements(answer, scene);
        let divisor = if choices.contains('×') { format!("({choices})") } else { choices };
        chance += &format!(" = {count} / {divisor}");
    }
    chance += &format!(" = {count} / {total}");
    if denominator != total && !denominator.equals(1) {
        chance += &format!(" = {numerator} / {denominator}");
    }
    let percentage = percentage(&numerator, &denominator);
    let sign = if percentage.starts_with(char::is_numeric) { " = " } else { " " };
    Some(chance + sign + &percentage)
}

/// The expression for all placements, attacking or not: each kind in turn chooses among the empty squares.
fn all_placements(answer: &Answer, scene: &Scene) -> String {
    let problem = answer.problem();
    let numbers = answer.breakdown.numbers.as_deref().unwrap_or_default();
    let mut empty = scene.board.free_squares().to_string();
    if scene.setting.placed > 0 {
        empty += &format!(" − {}", scene.setting.placed);
    }
    let mut factors = Vec::new();
    for (kind, number) in problem.kinds().iter().zip(numbers) {
        let left = number - problem.placed().iter().filter(|(_, piece)| piece == kind).count();
        if !left.is_zero() {
            factors.push(format!("C({empty}, {left})"));
            empty += &format!(" − {left}");
        }
    }
    if problem.is_labelled() {
        factors.push(factorials(numbers));
    }
    factors.join(" × ")
}

/// A probability as `50%`, `≈ 91.67%` or `< 0.01%`. It is never rounded to 0% or 100%.
pub fn percentage(Natural(numerator): &Natural, Natural(denominator): &Natural) -> String {
    /// 100% in hundredths of a percent.
    const WHOLE: u32 = 10_000;
    let rounded = (numerator * (2 * WHOLE) + denominator) / (denominator * 2u8);
    let hundredths = u32::try_from(rounded).expect("a chance is at most 1");
    let is_exact = numerator * WHOLE == denominator * hundredths;
    let decimal = format!("{}.{:02}", hundredths / 100, hundredths % 100);
    match (is_exact, hundredths) {
        (false, 0) => "< 0.01%".into(),
        (false, WHOLE) => "> 99.99%".into(),
        (false, _) => format!("≈ {decimal}%"),
        (true, _) => format!("{}%", decimal.trim_end_matches('0').trim_end_matches('.')),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_percentage_is_marked_as_rounded_and_never_claims_certainty() {
        let shown = [(0, 1), (1, 1), (7, 8), (1, 10), (11, 12), (1, 1_000_000), (999_999, 1_000_000)]
            .map(|(above, below)| percentage(&above.into(), &below.into()));
        assert_eq!(shown, ["0%", "100%", "87.5%", "10%", "≈ 91.67%", "< 0.01%", "> 99.99%"]);
    }
}
