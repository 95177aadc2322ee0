//! Counting up to symmetry by Burnside's lemma: the average number of placements that a symmetry fixes.

use dashu_int::UBig;

use super::{
    step::{Calculation, Step, step},
    words::{bracketed, is_writable, stated, sum, worked},
};
use crate::{geometry::symmetry::Symmetry, problem::Problem, question::found::FixedPlacements};

const BURNSIDE: &str = "Placements that a symmetry turns into each other count as one class. By Burnside's lemma, \
    the number of classes is the average number of placements that a symmetry leaves unchanged.";

/// The step that explains the idea without numbers.
pub(super) fn in_words() -> Step {
    step(
        "Count symmetric placements once",
        format!(
            "A symmetry is a rotation or a reflection of the board. \
        {BURNSIDE}"
        ),
        [],
    )
}

/// Calculates the number of classes from `all` placements and from those that each symmetry fixes.
pub(super) fn classes(problem: &Problem, all: &UBig, fixed: &[FixedPlacements]) -> Option<Calculation> {
    let kept = if problem.has_quotas() { "the board and its quotas" } else { "the board" };
    if fixed.is_empty() {
        let text = format!(
            "None of the symmetries in question preserves {kept}, so every placement counts \
            separately."
        );
        return Some(Calculation::of(step("Look for symmetries", text, []), all.clone()));
    }
    if !fixed.iter().all(|fixed| is_writable(&fixed.count)) {
        return None;
    }
    let maps = 1 + fixed.iter().map(|fixed| fixed.alike).sum::<usize>();
    let mut text = format!(
        "{maps} symmetries preserve {kept}, including the identity, which moves nothing. For each symmetry, count \
         the placements that it leaves unchanged."
    );
    if let Some(modulus) = problem.modulus() {
        text +=
            &format!(" The sum will be divided by {maps}, so keep remainders after division by {maps} × {modulus}.");
    }
    let mut lines = vec![stated("the identity", all)];
    let mut terms = vec![all.to_string()];
    let mut total = all.clone();
    for FixedPlacements { symmetry, alike, count } in fixed {
        lines.push(stated(name(*symmetry, *alike), count));
        terms.push(if *alike == 1 { count.to_string() } else { format!("{alike} × {count}") });
        total += count * alike;
    }
    let mean = total / maps;
    let steps = vec![
        step("Count what each symmetry leaves unchanged", text, lines),
        step("Take the average", BURNSIDE, [worked("average", format!("{} / {maps}", bracketed(&sum(terms))), &mean)]),
    ];
    Some(Calculation { steps, value: mean })
}

fn name(symmetry: Symmetry, stands_for: usize) -> &'static str {
    match (symmetry, stands_for) {
        (Symmetry::HalfTurn, _) => "the half turn",
        (Symmetry::QuarterTurn | Symmetry::ThreeQuarterTurn, _) => "each of the 2 quarter turns",
        (Symmetry::LeftRight, 1) => "the reflection that swaps left and right",
        (Symmetry::TopBottom, 1) => "the reflection that swaps top and bottom",
        (Symmetry::LeftRight | Symmetry::TopBottom, _) => "each of the 2 reflections in a middle line",
        (Symmetry::Diagonal, 1) => "the reflection in the falling diagonal",
        (Symmetry::Antidiagonal, 1) => "the reflection in the rising diagonal",
        (Symmetry::Diagonal | Symmetry::Antidiagonal, _) => "each of the 2 reflections in a diagonal",
    }
}
