//! Kinds of piece, each with its letter and its picture.

use knights::{Natural, Piece};
use knights_read::Options;
use knights_write::{style::Style, svg::Icon};
use serde_json::{Value, json};

/// The pieces that have a name.
pub fn named() -> Value {
    let style = Style::of_kinds(Piece::named());
    Piece::named().iter().map(|piece| describe(piece, None, &style)).collect()
}

/// The army's kinds with their numbers, or the one piece.
pub fn of(options: &Options) -> Value {
    let style = Style::of_kinds(options.kinds());
    match &options.army {
        Some(army) => army.kinds().iter().map(|(piece, number)| describe(piece, Some(number), &style)).collect(),
        None => options.piece.iter().map(|piece| describe(piece, None, &style)).collect(),
    }
}

fn describe(piece: &Piece, number: Option<&Natural>, style: &Style) -> Value {
    json!({
        "piece": piece.to_string(),
        "letter": style.letter(piece),
        "shape": Icon::of(&piece.clone().into(), style).name(),
        "rides": !piece.is_leaper(),
        "number": number.map(Natural::to_string),
    })
}
