//! The part of a board that the page draws, square by square.

use knights::{
    Board, Colour, Natural, Problem, Square,
    internal::{colour_of, free_squares, is_free, targets},
};
use serde_json::{Value, json};

use crate::{failure::Result, question::Question};

/// The longest side that is drawn whole.
const WHOLE: u64 = 20;

/// How much of a longer side is drawn.
const CORNER: u64 = 12;

/// The squares that are drawn: the whole board, or its top left corner, where listed placements begin.
pub struct Window<'a> {
    board: &'a Board,
    rows: u64,
    columns: u64,
}

impl<'a> Window<'a> {
    pub fn new(board: &'a Board) -> Self {
        let drawn = |side: &Natural| side.to_u64().filter(|&side| side <= WHOLE).unwrap_or(CORNER);
        Self { board, rows: drawn(board.rows()), columns: drawn(board.columns()) }
    }

    /// The places, in reading order, of those of these squares that are drawn.
    pub fn places(&self, squares: &[Square]) -> Vec<u64> {
        squares.iter().filter_map(|square| self.place(square)).collect()
    }

    /// `a1` where the bottom row is drawn. Elsewhere ranks can be very long, so `ROW:COLUMN`.
    pub fn name(&self, square: &Square) -> String {
        let chess_name = if self.has_all_rows() { self.board.square_name(square).ok() } else { None };
        chess_name.unwrap_or_else(|| square.to_string())
    }

    fn place(&self, square: &Square) -> Option<u64> {
        let (row, column) = (square.row().to_u64()?, square.column().to_u64()?);
        (row <= self.rows && column <= self.columns).then(|| (row - 1) * self.columns + column - 1)
    }

    fn squares(&self) -> impl Iterator<Item = Square> {
        (1..=self.rows).flat_map(|row| (1..=self.columns).map(move |column| Square::new(row, column)))
    }

    fn has_all_rows(&self) -> bool {
        *self.board.rows() == self.rows.into()
    }

    /// The labels of a square's row and column: the two parts of its name.
    fn labels(&self, row: u64, column: u64) -> [String; 2] {
        let name = self.name(&Square::new(row, column));
        let (row, column) = name.split_once(':').unwrap_or_else(|| {
            let (file, rank) = name.split_at(name.bytes().take_while(u8::is_ascii_alphabetic).count());
            (rank, file)
        });
        [row.into(), column.into()]
    }
}

/// The drawn squares, and what a piece on the square `at` attacks and leaves.
pub fn describe(question: &Question) -> Result<Value> {
    let problem = Problem::new(question.board()?).piece(question.piece()?);
    let board = problem.board();
    let window = Window::new(board);
    let squares = window.squares().map(|square| {
        json!({
            "name": window.name(&square),
            "dark": colour_of(board, &square) == Colour::Dark,
            "attacks": is_free(board, &square).then(|| targets(&problem, &square).len()),
        })
    });

    // The piece is only a pointer: when its square goes, so does it.
    let at = board.square(question.text("at")).ok().filter(|at| is_free(board, at));
    let piece = match at.and_then(|at| Some((window.place(&at)?, at))) {
        Some((place, at)) => {
            let attacked = targets(&problem, &at);
            let places = window.places(&attacked);
            let left = free_squares(&board.clone().block(attacked.into_iter().chain([at]))?);
            json!({ "place": place, "targets": places, "left": left.to_string() })
        }
        None => Value::Null,
    };

    Ok(json!({
        "rowLabels": (1..=window.rows).map(|row| window.labels(row, 1)[0].clone()).collect::<Value>(),
        "columnLabels": (1..=window.columns).map(|column| window.labels(1, column)[1].clone()).collect::<Value>(),
        "moreRows": !window.has_all_rows(),
        "moreColumns": *board.columns() != window.columns.into(),
        "squares": squares.collect::<Value>(),
        "blocked": board.blocked().iter().map(|square| window.name(square)).collect::<Value>(),
        "piece": piece,
    }))
}
