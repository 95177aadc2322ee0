//! From a FEN to the fields that ask about its position.
//!
//! A FEN cannot say that blocked squares are walls, or how a piece without a name moves. The page writes that after
//! it, as the link would: `walls=true piece=0,1+1,3`.

use knights::{Army, Natural, Number, Piece, PlacedPiece, Position, Problem, Square};
use knights_read::{Amount, Field, Options};
use knights_write::diagram::Letters;
use serde_json::{Value, json};

use crate::{failure::Result, question::Question, window::Window};

/// The fields that may follow a FEN.
const ADDED_FIELDS: [Field; 3] = [Field::Walls, Field::Piece, Field::Army];

/// The fields that say which pieces are asked for, and how many by default.
const PIECE_FIELDS: [Field; 7] =
    [Field::Piece, Field::Army, Field::Number, Field::Rule, Field::PerRow, Field::PerColumn, Field::Regions];

/// What must follow this position's FEN for it to come back as it is.
pub fn additions(position: &Position, problem: &Problem) -> String {
    let mut text = String::new();
    let board = position.board();
    if board.has_walls() && board.blocked().next().is_some() {
        text += " walls=true";
    }
    let mut pieces = position.pieces().iter().filter_map(|(_, man)| man.piece());
    if pieces.any(|piece| piece.name().is_none()) {
        text += &match problem.get_army() {
            Some(army) => format!(" army={army}"),
            None => format!(" piece={}", problem.get_piece()),
        };
    }
    text
}

/// The sides, the blocked squares and the placed pieces, with pieces to count that include those.
pub fn fields(asked: &Question) -> Result<Value> {
    let (fen, question) = take_additions(asked);
    let mut options = question.with_only(&PIECE_FIELDS).options()?;
    let read = knights_read::fen(&fen, &letters_of_fen(&options))?;
    let men = options.men(read.pieces().map(|(square, letter)| (square, Some(letter))))?;
    make_room(&mut options, &men)?;

    let window = Window::new(&read.board);
    let letters = Letters::of_kinds(options.kinds());
    let name = |(square, man): &(Square, PlacedPiece)| match man {
        PlacedPiece::Piece(_) if options.army.is_none() => window.name(square),
        _ => format!("{}@{}", letters.of_man(man), window.name(square)),
    };
    Ok(json!({
        "rows": read.board.rows().to_string(),
        "columns": read.board.columns().to_string(),
        "block": window.blocked_field(),
        "walls": question.text("walls"),
        "place": men.iter().map(name).collect::<Vec<_>>().join(","),
        "army": options.text(Field::Army).unwrap_or_default(),
        "piece": options.piece.clone().unwrap_or_default().to_string(),
        "k": options.text(Field::Number).unwrap_or_default(),
    }))
}

/// The FEN alone, and the question with the fields that followed it.
fn take_additions(asked: &Question) -> (String, Question) {
    let mut question = asked.clone();
    let mut words = Vec::new();
    for word in asked.text("fen").split_whitespace() {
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
    (words.join(" "), question)
}

/// Any named piece may come in, and so may the question's own.
fn letters_of_fen(options: &Options) -> String {
    let mut letters: String = Piece::named().iter().filter_map(Piece::letter).collect();
    for letter in options.further_letters().chars() {
        if !letters.contains(letter) {
            letters.push(letter);
        }
    }
    letters
}

/// Keeps the pieces that were asked about, if the men are among them. Otherwise it takes the men's kinds and numbers.
fn make_room(options: &mut Options, men: &[(Square, PlacedPiece)]) -> Result<()> {
    let pieces: Vec<&Piece> = men.iter().filter_map(|(_, man)| man.piece()).collect();
    if pieces.is_empty() {
        return Ok(());
    }
    let found = Army::new(pieces.into_iter().map(|piece| (piece.clone(), 1)))?;
    let asked_army = options.army.take();
    if let Some(army) = &asked_army
        && found.kinds().iter().all(|(piece, number)| has_room(army, piece, number))
    {
        options.army = asked_army;
        return Ok(());
    }
    let [(piece, placed)] = found.kinds() else {
        *options = Options::default();
        options.army = Some(found);
        return Ok(());
    };
    options.piece = Some(piece.clone());
    let number = options.number.clone().unwrap_or(Amount::Number(options.default_number()));
    let is_too_few = matches!(number, Amount::Number(Number::Exactly(number)) if number < *placed);
    if is_too_few || asked_army.is_some() {
        options.number = Some(Amount::Number(placed.clone().into()));
    }
    Ok(())
}

fn has_room(army: &Army, piece: &Piece, number: &Natural) -> bool {
    army.kinds().iter().any(|(kind, room)| kind == piece && room >= number)
}
