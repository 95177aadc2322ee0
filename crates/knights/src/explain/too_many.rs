//! Explains that there is no placement because more pieces are asked for than fit.

use dashu_int::UBig;

use super::{
    most::{arithmetic, limit},
    scene::Scene,
    step::{Calculation, step},
    words::{kind_name, stated, worked},
};
use crate::geometry::pattern::Pattern;

fn none(reason: &str, equations: impl IntoIterator<Item = String>) -> Calculation {
    let equations = equations.into_iter().chain([stated("placements", 0)]);
    Calculation::of(step("Too many pieces", reason, equations), UBig::ZERO)
}

/// The conclusion after an earlier step has found the most pieces that fit.
pub(super) fn beyond_the_most() -> Calculation {
    none("The question has more pieces than that.", [])
}

/// The argument from the number of squares or from a pattern's bound, if either suffices. `left` has the number of
/// pieces of each kind to place.
pub(super) fn beyond_a_bound(scene: &Scene, left: &[UBig]) -> Option<Calculation> {
    let kinds = scene.problem.kinds();
    if left.iter().sum::<UBig>() + scene.setting.placed > scene.board.free_squares() {
        return Some(none("There are more pieces than squares to put them on.", []));
    }
    for (lattice, number) in scene.setting.lattices.iter().zip(left) {
        let whose =
            if kinds.len() > 1 { format!("Look at {} alone. ", kind_name(&lattice.piece, &kinds)) } else { "".into() };
        if *number > lattice.free_squares() {
            return Some(none(&format!("{whose}There are more pieces left than squares for them."), []));
        }
        if let Some(pattern) = Pattern::flat(lattice).find(|pattern| pattern.pieces(lattice) < *number) {
            let reason = format!("{whose}{} The question has more pieces than this allows.", limit(&pattern, lattice));
            return Some(none(&reason, [worked("at most", arithmetic(&pattern, lattice), pattern.pieces(lattice))]));
        }
    }
    None
}
