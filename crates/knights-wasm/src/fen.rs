//! Turns a FEN into the page's fields.
//!
//! A FEN cannot express that blocked squares are walls, or how an unnamed piece moves. The page appends these in the
//! link's syntax: `walls=true piece=0,1+1,3`.

use knights::{Army, Natural, Number, Piece, PlacedPiece, Position, Problem, Square};
use knights_read::{Amount, Field, Memory, Options};
use knights_write::style::Style;
use serde_json::{Value, json};

use crate::{failure::Result, question::Question, window::Window};

/// The fields that may follow a FEN.
const ADDED_FIELDS: [Field; 3] = [Field::Walls, Field::Piece, Field::Army];

/// The fields that say which pieces are asked for, and how many by default.
const PIECE_FIELDS: [Field; 8] = [
    Field::Piece,
    Field::Army,
    Field::Number,
    Field::Rule,
    Field::Stars,
    Field::PerRow,
    Field::PerColumn,
    Field::Regions,
];

/// What our own FEN has after its ranks.
const USUAL_FIELDS: &str = "w - - 0 1";

/// Replaces the side to move and the later fields of our FEN with those of the pasted one.
pub fn with_fields(fen: String, fields: Option<&str>) -> String {
    match fields {
        Some(fields) => fen.replace(USUAL_FIELDS, fields),
        None => fen,
    }
}

/// The text to append to this position's FEN so that pasting it gives the same position.
pub fn additions(position: &Position, problem: &Problem) -> String {
    let mut text = String::new();
    let board = position.board();
    if board.has_walls() && board.blocked().next().is_some() {
        text += " walls=true";
    }
    let mut pieces = position.pieces().iter().filter_map(|(_, placed)| placed.piece());
    if pieces.any(|piece| piece.name().is_none()) {
        text += &match problem.get_army() {
            Some(army) => format!(" army={army}"),
            None => format!(" piece={}", problem.get_piece()),
        };
    }
    text
}

/// The fields for a pasted FEN. An army that is entirely on the board came from the previous FEN, so it is dropped.
pub fn pasted(asked: &Question) -> Result<Value> {
    let mut question = asked.clone();
    if is_army_wholly_placed(asked) {
        question.set(Field::Army, "");
    }
    let fen = take_additions(&mut question);
    fields(&fen, &question)
}

/// The fields for a link's FEN, in which any text may follow the ranks.
pub fn linked(asked: &Question) -> Result<Value> {
    let mut question = asked.clone();
    let fen = take_additions(&mut question);
    let ranks = fen.split(' ').next().unwrap_or_default();
    fields(&fen, &question).or_else(|_| fields(&format!("{ranks} {USUAL_FIELDS}"), &question))
}

/// The fields for a FEN: the sides, the blocked squares, the placed pieces, and a piece or army that includes them.
fn fields(fen: &str, question: &Question) -> Result<Value> {
    let mut options = question.with_only(&PIECE_FIELDS).options()?;
    let read = knights_read::fen(fen, &letters_of_fen(&options), Memory::default())?;
    let pieces = options.lettered_pieces(read.pieces().map(|(square, letter)| (square, Some(letter))))?;
    make_room(&mut options, &pieces);
    // With stars, the king is implied.
    let is_implied = question.given("stars").is_some() && options.piece == Some(Piece::king());
    let piece = options.text(Field::Piece).filter(|_| !is_implied);
    let other_fields = fen.split_once(' ').map(|(_, fields)| fields).filter(|&fields| fields != USUAL_FIELDS);

    let window = Window::new(&read.board);
    let style = Style::of_kinds(options.kinds());
    let name = |(square, placed): &(Square, PlacedPiece)| match placed {
        PlacedPiece::Piece(_) if options.army.is_none() => window.name(square),
        _ => format!("{}@{}", style.fen_letter(placed), window.name(square)),
    };
    Ok(json!({
        "rows": read.board.rows().to_string(),
        "columns": read.board.columns().to_string(),
        "block": window.blocked_field(),
        "walls": question.text("walls"),
        "place": pieces.iter().map(name).collect::<Vec<_>>().join(","),
        "army": options.text(Field::Army).unwrap_or_default(),
        // With an army these two are ignored, and keep their old values.
        "piece": piece.unwrap_or_else(|| question.text("piece").into()),
        "k": options.text(Field::Number).unwrap_or_else(|| question.text("k").into()),
        "fen-fields": other_fields.unwrap_or_default(),
    }))
}

fn is_army_wholly_placed(question: &Question) -> bool {
    let Ok(Options { army: Some(army), .. }) = question.options() else { return false };
    let Some(placed) = question.position().ok().and_then(|position| army_of(position.pieces())) else { return false };
    army.kinds().iter().all(|(piece, number)| has_room(&placed, piece, number))
}

/// The army of these pieces, without the pawns. `None` if that leaves none.
fn army_of(placed: &[(Square, PlacedPiece)]) -> Option<Army> {
    let pieces: Vec<&Piece> = placed.iter().filter_map(|(_, placed)| placed.piece()).collect();
    if pieces.is_empty() {
        return None;
    }
    Army::new(pieces.into_iter().map(|piece| (piece.clone(), 1))).ok()
}

/// Moves the fields that the page adds after a FEN into the question, and returns the FEN alone.
fn take_additions(question: &mut Question) -> String {
    let text = question.text("fen").to_owned();
    let mut words = Vec::new();
    for word in text.split_whitespace() {
        let (key, text) = word.split_once('=').unwrap_or_default();
        let Some(field) = Field::named(key).filter(|field| ADDED_FIELDS.contains(field)) else {
            words.push(word);
            continue;
        };
        if field == Field::Piece {
            question.set(Field::Army, "");
        }
        question.set(field, text);
    }
    words.join(" ")
}

/// The letters that a FEN may use: those of all named pieces and of the question's own.
fn letters_of_fen(options: &Options) -> String {
    let mut letters: String = Piece::named().iter().filter_map(Piece::letter).collect();
    for letter in options.further_letters().chars() {
        if !letters.contains(letter) {
            letters.push(letter);
        }
    }
    letters
}

/// Keeps the question's pieces if they include the placed ones, and otherwise takes the placed kinds and numbers.
fn make_room(options: &mut Options, placed: &[(Square, PlacedPiece)]) {
    let Some(found) = army_of(placed) else { return };
    let asked_army = options.army.take();
    if let Some(army) = &asked_army
        && found.kinds().iter().all(|(piece, number)| has_room(army, piece, number))
    {
        options.army = asked_army;
        return;
    }
    let [(piece, placed)] = found.kinds() else {
        *options = Options::default();
        options.army = Some(found);
        return;
    };
    options.piece = Some(piece.clone());
    let number = options.number.clone().unwrap_or(Amount::Number(options.default_number()));
    let is_too_few = matches!(number, Amount::Number(Number::Exactly(number)) if number < *placed);
    if is_too_few || asked_army.is_some() {
        options.number = Some(Amount::Number(placed.clone().into()));
    }
}

fn has_room(army: &Army, piece: &Piece, number: &Natural) -> bool {
    army.kinds().iter().any(|(kind, room)| kind == piece && room >= number)
}
