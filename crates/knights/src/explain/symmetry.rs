//! Up to symmetry: the placements that each map leaves as they are, and their mean.

use dashu_int::UBig;

use super::{
    step::{Derivation, Step, step},
    words::{bracketed, is_writable, stated, sum, worked},
};
use crate::{base::parse::counted, geometry::symmetry::Symmetry, problem::Problem, question::found::FixedPlacements};

const BURNSIDE: &str = "Placements that a map turns into each other count as one. By Burnside's lemma, their number is \
                        the mean, over all the maps, of the placements that each leaves unchanged.";

/// The idea, without figures.
pub(super) fn in_words() -> Step {
    step("Count like placements once", format!("Turning or mirroring the board is a map. {BURNSIDE}"), [])
}

/// From all placements, and those that each symmetry fixes with the number of symmetries that it stands for.
pub(super) fn classes(problem: &Problem, all: &UBig, fixed: &[FixedPlacements]) -> Option<Derivation> {
    let kept = if problem.has_quotas() { "the board and its quotas as they are" } else { "the board as it is" };
    if fixed.is_empty() {
        let text = format!("No turn or mirror that counts here keeps {kept}, so no two placements are alike.");
        return Some(Derivation::of(step("Look for symmetries", text, []), all.clone()));
    }
    if !fixed.iter().all(|fixed| is_writable(&fixed.count)) {
        return None;
    }
    let maps = 1 + fixed.iter().map(|fixed| fixed.alike).sum::<usize>();
    let mut text = format!(
        "There are {} that keep {kept}, if doing nothing is one. For each, count the placements that it \
         leaves unchanged: those in which each piece's image is a piece of the same kind.",
        counted(maps, "map")
    );
    if let Some(modulus) = problem.modulus() {
        text +=
            &format!(" Remainders after division by {maps} × {modulus} will do, since the sum is divided by {maps}.");
    }
    let mut lines = vec![stated("doing nothing", all)];
    let mut terms = vec![all.to_string()];
    let mut total = all.clone();
    for FixedPlacements { symmetry, alike, count } in fixed {
        lines.push(stated(name(*symmetry, *alike), count));
        terms.push(if *alike == 1 { count.to_string() } else { format!("{alike} × {count}") });
        total += count * alike;
    }
    let mean = total / maps;
    let steps = vec![
        step("Count what each map leaves unchanged", text, lines),
        step("Take the mean", BURNSIDE, [worked("mean", format!("{} / {maps}", bracketed(&sum(terms))), &mean)]),
    ];
    Some(Derivation { steps, value: mean })
}

fn name(symmetry: Symmetry, stands_for: usize) -> &'static str {
    match (symmetry, stands_for) {
        (Symmetry::HalfTurn, _) => "the half turn",
        (Symmetry::QuarterTurn | Symmetry::ThreeQuarterTurn, _) => "each of the 2 quarter turns",
        (Symmetry::LeftRight, 1) => "the mirror that swaps left and right",
        (Symmetry::TopBottom, 1) => "the mirror that swaps top and bottom",
        (Symmetry::LeftRight | Symmetry::TopBottom, _) => "each of the 2 mirrors in a middle line",
        (Symmetry::Diagonal, 1) => "the mirror in the falling diagonal",
        (Symmetry::Antidiagonal, 1) => "the mirror in the rising diagonal",
        (Symmetry::Diagonal | Symmetry::Antidiagonal, _) => "each of the 2 mirrors in a diagonal",
    }
}
