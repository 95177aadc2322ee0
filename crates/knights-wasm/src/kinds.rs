//! Kinds of piece, each with its letter and its picture.

use knights::{Natural, Piece};
use knights_read::Options;
use knights_write::diagram::Letters;
use serde_json::{Value, json};

/// The pieces that have a name.
pub fn named() -> Value {
    let letters = Letters::of_kinds(Piece::named());
    Piece::named().iter().map(|piece| describe(piece, None, &letters)).collect()
}

/// The army's kinds with their numbers, or the one piece.
pub fn of(options: &Options) -> Value {
    let letters = Letters::of_kinds(options.kinds());
    match &options.army {
        Some(army) => army.kinds().iter().map(|(piece, number)| describe(piece, Some(number), &letters)).collect(),
        None => options.piece.iter().map(|piece| describe(piece, None, &letters)).collect(),
    }
}

fn describe(piece: &Piece, number: Option<&Natural>, letters: &Letters) -> Value {
    json!({
        "piece": piece.to_string(),
        "letter": letters.of_piece(piece),
        "shape": letters.shape(&piece.clone().into()).name(),
        "rides": !piece.is_leaper(),
        "number": number.map(Natural::to_string),
    })
}
