//! The part of a board that the page draws, with the pieces that are placed on it.

use knights::{Board, Colour, Counter, Piece, PlacedPiece, Position, Problem, Square};
use knights_write::style::Style;
use serde_json::{Value, json};

use crate::{failure::Result, kinds, question::Question, scene, shortfall, window::Window};

/// On a board with a longer side, following a rider from every drawn square would delay the drawing.
const MAX_RIDE: u64 = 500;

/// The drawn squares, the placed pieces, and the selected piece alone on the square `at`.
pub fn describe(counter: &mut Counter, question: &Question) -> Result<Value> {
    let problem = question.empty_board()?;
    let position = question.position()?;
    let board = problem.board();
    let window = Window::new(board);
    let style = Style::of(&problem);
    let hand = in_hand(question.text("hand"), &problem, &position);

    let describe_placed = |(square, placed): &(Square, PlacedPiece)| json!({ "square": window.name(square), "letter": style.fen_letter(placed) });
    // A position that is too large to check is still drawn.
    let check = counter.check(&position).ok();
    let pointer = alone_on(question.text("at"), hand, &window).map(|pointer| {
        let check = counter.check(&pointer).ok();
        scene::describe(&pointer, &problem, check.as_ref(), None)
    });

    Ok(json!({
        "rowLabels": (1..=window.rows).map(|row| window.row_label(row)).collect::<Value>(),
        "columnLabels": (1..=window.columns).map(|column| window.column_label(column)).collect::<Value>(),
        "moreRows": !window.has_all_rows(),
        "moreColumns": !window.has_all_columns(),
        "squares": window.squares().map(|square| describe_square(&square, hand, &problem)).collect::<Value>(),
        "blocked": board.blocked().map(|square| window.name(&square)).collect::<Value>(),
        "placed": position.pieces().iter().map(describe_placed).collect::<Value>(),
        "kinds": kinds::of(&question.options()?),
        "hand": style.letter(hand),
        "position": scene::describe(&position, &problem, check.as_ref(), question.given("fen-fields")),
        "shortfall": shortfall::describe(counter, &position, &problem),
        "pointer": pointer,
    }))
}

fn describe_square(square: &Square, hand: &Piece, problem: &Problem) -> Value {
    let board = problem.board();
    let region = problem.get_regions().and_then(|regions| regions.label_of(square));
    json!({
        "name": Window::new(board).name(square),
        "dark": board.colour_of(square) == Colour::Dark,
        "free": board.is_free(square),
        "attacks": attack_count(hand, board, square),
        "region": region,
    })
}

/// The piece alone on the named square, if that is free and drawn.
fn alone_on(name: &str, piece: &Piece, window: &Window) -> Option<Position> {
    let square = window.board.square(name).ok()?;
    window.place(&square)?;
    Position::new(window.board.clone(), [(square, piece.clone())]).ok()
}

/// The kind that a click places: the one with this letter, or else the first with pieces left to place, or else the
/// first.
fn in_hand<'a>(letter: &str, problem: &'a Problem, position: &Position) -> &'a Piece {
    let Some(army) = problem.get_army() else { return problem.get_piece() };
    let style = Style::of(problem);
    for (kind, _) in army.kinds() {
        if letter.eq_ignore_ascii_case(&style.letter(kind).to_string()) {
            return kind;
        }
    }
    for (kind, number) in army.kinds() {
        let on_board = position.pieces().iter().filter(|(_, placed)| placed.piece() == Some(kind)).count() as u64;
        if *number > on_board.into() {
            return kind;
        }
    }
    problem.get_piece()
}

fn attack_count(piece: &Piece, board: &Board, square: &Square) -> Option<usize> {
    let is_quick = piece.is_leaper() || *board.rows().max(board.columns()) <= MAX_RIDE.into();
    if !is_quick || !board.is_free(square) {
        return None;
    }
    Some(piece.attacks(board, square).ok()?.len())
}
