//! Weights, as a number on each free square.

use knights::Weights;

use super::{
    diagram::{Cell, Diagram, SQUARE},
    lettering,
    paint::INK,
};

/// The width that a number may take in its square.
const ROOM: usize = 84;

/// How far down its square the middle of a number is, where it stands under a piece.
const UNDER_PIECE: usize = 83;
const SCALE_UNDER_PIECE: f64 = 0.75;

/// A piece made smaller, so that its square's number fits below.
pub fn above_its_number(piece: &str) -> String {
    format!("<g transform=\"translate(13 -1) scale(.74)\">{piece}</g>")
}

pub fn numbers(diagram: &Diagram, weights: &Weights) -> String {
    if !diagram.is_lettered() {
        return String::new();
    }
    let mut markup = String::new();
    for cell in diagram.cells().filter(|&cell| diagram.is_free(cell)) {
        if let Some(weight) = weights.weight_of(&cell.square()) {
            markup += &number(&weight.to_string(), cell, diagram.has_piece(cell));
        }
    }
    markup
}

fn number(weight: &str, cell: Cell, is_under_piece: bool) -> String {
    let down = if is_under_piece { UNDER_PIECE } else { SQUARE / 2 };
    let scale =
        lettering::scale_to_fit([weight].into_iter(), ROOM, if is_under_piece { SCALE_UNDER_PIECE } else { 1.0 });
    lettering::centred(weight, cell.left() + SQUARE / 2, cell.top() + down, scale, INK)
}
