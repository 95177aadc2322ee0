//! Explains why a certain number of pieces fit, and no more.

use dashu_int::{UBig, ops::BitTest};

use super::{
    ending::ANSWER,
    method::described,
    scene::Scene,
    step::{Step, step},
    words::{is_writable, stated, worked},
};
use crate::{
    geometry::{lattice::Lattice, pattern::Pattern},
    plan::route::{Argument, Route},
    question::found::Found,
};

/// The steps for the most pieces that fit, in a problem without covers, quotas or weights.
pub(super) fn steps<T>(found: &Found<T>, most: &UBig) -> Vec<Step> {
    let route = found.provenance.route();
    let mut steps = Vec::new();
    match Scene::for_any_number(&found.problem.plain()) {
        Some(scene) => {
            steps.extend(scene.steps());
            steps.extend(route.map(|route| reason(&scene, route, most)));
        }
        None => steps.extend(route.map(|route| described(route, &found.problem, []))),
    }
    let text = "This is the largest number of pieces that fit without attacking each other.";
    steps.push(if is_writable(most) {
        step(ANSWER, text, [stated("answer", most)])
    } else {
        step(ANSWER, "That gives the most pieces that fit. The number is too long to repeat here.", [])
    });
    steps
}

/// The step that shows how a route found `most`, which includes the placed pieces.
pub(super) fn reason(scene: &Scene, route: Route, most: &UBig) -> Step {
    let lattice = scene.lattice();
    let placed = scene.setting.placed;
    let further = most - placed;
    let label = if placed > 0 { "most new pieces" } else { "most pieces" };
    let mut reason = match Pattern::maximum(lattice) {
        Some(pattern) if route.argument == Argument::Pattern => {
            let mut text = format!("{} {}", filling(&pattern), limit(&pattern, lattice));
            if !lattice.is_flat() && pattern != Pattern::Everywhere {
                text += " The pattern stays safe across the joined edges.";
            }
            step("Fill the board by a pattern", text, [worked(label, arithmetic(&pattern, lattice), &further)])
        }
        _ if route.argument == Argument::Matching => {
            let squares = lattice.free_squares();
            let pairs = &squares - &further;
            described(
                route,
                &scene.problem,
                [stated("pairs", &pairs), worked(label, format!("{squares} − {pairs}"), &further)],
            )
        }
        _ => {
            let mut described = described(route, &scene.problem, [stated(label, &further)]);
            described.text += " Here only the largest number of pieces matters.";
            described
        }
    };
    if placed > 0 {
        reason.equations.push(worked("most pieces", format!("{further} + {placed}"), most));
    }
    reason
}

/// How the pattern is laid out.
fn filling(pattern: &Pattern) -> &'static str {
    match pattern {
        Pattern::Everywhere => "No attack is possible here.",
        Pattern::OneColour => {
            "Knights on one colour never attack each other, so half the squares, rounded up, can be filled."
        }
        Pattern::Blocks(_) => "Fill 2 × 2 blocks along the board, with gaps of the same size between them.",
        Pattern::Spaced => "Put a king in every second square of every second row.",
        Pattern::Chequered(_) => "Colour the squares so that every leap changes colour, and fill the larger colour.",
        Pattern::Diagonal => "Put rooks down a diagonal.",
        Pattern::Edges => "Fill the top row with bishops, and also the bottom row except for its 2 corners.",
        Pattern::Staircase => {
            "Put one queen in each row, a knight's move apart, first in the even columns and then in the odd ones. \
             On some sizes, a few queens then have to swap columns."
        }
    }
}

/// Why no placement has more pieces than the pattern. It also holds for a piece with additional moves.
pub(super) fn limit(pattern: &Pattern, lattice: &Lattice) -> &'static str {
    match pattern {
        Pattern::Everywhere => "Each square holds one piece.",
        Pattern::OneColour => {
            "The squares can be split into pairs a knight's move apart, with at most one square left over. Each pair \
             holds at most one piece."
        }
        Pattern::Blocks(_) => {
            "On a board 2 squares wide the knight's moves form 4 separate paths, and at most every second square of \
             a path holds a piece. This allows 4 pieces in every 4 lines. If 1 line is left over it holds 2 more, \
             and 2 or 3 lines hold 4 more."
        }
        Pattern::Spaced => {
            "Cut the board into 2 × 2 blocks, with smaller ones where a side is odd. Each holds at most one piece."
        }
        Pattern::Chequered(_) => {
            "The straight leaps split the board into smaller boards. Each of these can be split into pairs of \
             squares a leap apart, with at most one square left over. Each pair holds at most one piece."
        }
        Pattern::Diagonal | Pattern::Staircase if lattice.sides().is_sorted() => "Each row holds at most one piece.",
        Pattern::Diagonal | Pattern::Staircase => "Each column holds at most one piece.",
        Pattern::Edges => {
            "An n × n board has 2 × n − 1 diagonals in one direction, and each holds at most one piece. The first \
             and the last are single corners that attack each other, so one of them stays empty."
        }
    }
}

/// The number of pieces in a pattern, as an expression in the sides.
pub(super) fn arithmetic(pattern: &Pattern, lattice: &Lattice) -> String {
    let half = |number: &UBig| if number.bit(0) { format!("({number} + 1) / 2") } else { format!("{number} / 2") };
    let [rows, columns] = lattice.sides();
    let area = lattice.area();
    let pieces = pattern.pieces(lattice);
    match pattern {
        Pattern::Everywhere | Pattern::Diagonal | Pattern::Staircase => pieces.to_string(),
        Pattern::Blocks(axis) => {
            let length = lattice.sides()[*axis];
            let over = length % 4u8;
            if over == 0 { pieces.to_string() } else { format!("{length} − {over} + 2 × {}", over.min(2)) }
        }
        Pattern::Spaced => format!("({}) × ({})", half(rows), half(columns)),
        Pattern::OneColour | Pattern::Chequered(_) => match pieces * 2u8 - &area {
            unpaired if unpaired.is_zero() => format!("{area} / 2"),
            unpaired => format!("({area} + {unpaired}) / 2"),
        },
        Pattern::Edges => format!("2 × {rows} − 2"),
    }
}

/// Explains the number of maximum placements of knights or wazirs on a complete board.
pub(super) fn why_so_few(lattice: &Lattice) -> &'static str {
    let [rows, columns] = lattice.sides();
    match (lattice.piece.is("knight"), u8::try_from(rows.min(columns))) {
        (true, Ok(2)) | (false, Ok(1)) => {
            "The attacks form paths. A path with an odd number of squares can be filled in one way, and a path with \
             2 × m squares in m + 1 ways. Multiply the numbers for all paths."
        }
        (true, Ok(4)) => "A known result for boards 4 squares wide: fill either colour, or the two long outer lines.",
        _ if lattice.area().bit(0) => {
            "The piece has a tour that visits each square once. A maximum placement takes every second square of it, \
             from the first to the last, so it is the larger colour."
        }
        _ => {
            "The piece has a closed tour that visits each square once. A maximum placement takes every second square \
             of it, so it is one of the two colours."
        }
    }
}
