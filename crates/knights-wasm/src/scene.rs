//! A position as the page draws, names and exports it.

use knights::{Check, PlacedPiece, Position, Problem, Square};
use knights_write::{
    style::Style,
    svg::{self, Icon},
};
use serde_json::{Value, json};

use crate::{clashes, fen, window::Window};

/// The most squares that are named under the board.
const NAMED_SQUARES: usize = 40;

/// The largest board that comes with its FEN and SVG. They are made with every scene, so that Copy need not wait.
const MAX_DIAGRAM_SQUARES: u64 = 200 * 200;

/// Describes a position. With a `check` it includes the attacks, which are clashes if the rule forbids them.
/// `fen_fields` are the fields after a pasted FEN's ranks, such as the side to move.
pub fn describe(position: &Position, problem: &Problem, check: Option<&Check>, fen_fields: Option<&str>) -> Value {
    let window = Window::new(position.board());
    let style = Style::of(problem);
    let pieces = position.pieces();
    let figure = |(square, placed): &(Square, PlacedPiece)| {
        let place = window.place(square)?;
        let shape = Icon::of(placed, &style).name();
        Some(json!({ "place": place, "piece": placed.to_string(), "shape": shape, "black": placed.is_black() }))
    };
    let is_mixed = pieces.iter().any(|(_, placed)| *placed != pieces[0].1);
    let name = |(square, placed): &(Square, PlacedPiece)| {
        let name = window.name(square);
        if is_mixed { format!("{}@{name}", style.fen_letter(placed)) } else { name }
    };
    let clashing = check.filter(|_| problem.get_rule().forbids_attacks());
    json!({
        "size": pieces.len(),
        "figures": pieces.iter().filter_map(figure).collect::<Value>(),
        "names": pieces.iter().take(NAMED_SQUARES).map(name).collect::<Value>(),
        "attacks": check.map(|check| attacks(check, &window)),
        "clashes": clashing.map(|check| clashes::describe(check, &window)),
        "diagram": diagram(position, problem, clashing, fen_fields),
    })
}

fn attacks(check: &Check, window: &Window) -> Value {
    let attacked = window.squares().filter(|square| check.is_attacked(square));
    json!({
        "places": attacked.map(|square| window.place(&square)).collect::<Value>(),
        "unattacked": check.unattacked().to_string(),
    })
}

fn diagram(position: &Position, problem: &Problem, check: Option<&Check>, fen_fields: Option<&str>) -> Option<Value> {
    let board = position.board();
    if board.rows() * board.columns() > MAX_DIAGRAM_SQUARES.into() {
        return None;
    }
    let style = Style::of(problem);
    let fen = fen::with_fields(style.fen(position).ok()?, fen_fields) + &fen::additions(position, problem);
    Some(json!({ "fen": fen, "svg": svg::draw(position, &style, check).ok()? }))
}
