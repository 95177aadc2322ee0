//! Questions to the library in a few words, and its answers in the terms of the reference.

use knights::{Board, Counter, Error, ErrorKind, Goal, Natural, Piece, PlacedPiece, Position, Problem, Square};

use crate::reference::{
    board::Cell,
    case::{Case, Placement},
};

/// A problem from words such as `8x8 k=3 piece=king wrap=both only=dark block=a1,b2 walls mod=7 labelled`, or
/// `8 army=2K,Q place=king@a1;queen@c2 up-to=rotation`. A side may be 0.
pub fn problem(text: &str) -> Problem {
    let (size, options) = text.split_once(' ').unwrap_or((text, ""));
    let (rows, columns) = size.split_once('x').unwrap_or((size, size));
    problem_on(Board::possibly_empty(rows.parse().unwrap(), columns.parse().unwrap()).unwrap(), options)
}

/// The same, from a flat, complete board and the other words.
pub fn problem_on(mut board: Board, options: &str) -> Problem {
    let value = |key: &str| options.split(' ').find_map(|word| word.strip_prefix(key)?.strip_prefix('='));
    let has = |flag: &str| options.split(' ').any(|word| word == flag);
    board = board.wrap(value("wrap").unwrap_or("none").parse().unwrap()).walls(has("walls"));
    if let Some(colour) = value("only") {
        board = board.only(colour.parse().unwrap());
    }
    let blocked = value("block").into_iter().flat_map(|list| list.split(',')).map(|name| board.square(name).unwrap());
    let placed = value("place").into_iter().flat_map(|list| list.split(';')).map(|piece| {
        let (piece, square) = piece.split_once('@').unwrap();
        (board.square(square).unwrap(), piece.parse::<Piece>().unwrap())
    });
    let mut problem = Problem::completing(Position::new(board.clone().block(blocked).unwrap(), placed).unwrap())
        .unwrap()
        .number(value("k").unwrap_or("2").parse::<knights::Number>().unwrap())
        .piece(value("piece").unwrap_or("knight").parse().unwrap())
        .labelled(has("labelled"));
    if let Some(army) = value("army") {
        problem = problem.army(army.parse().unwrap());
    }
    if let Some(rule) = value("rule") {
        problem = problem.rule(rule.parse().unwrap());
    }
    if let Some(pieces) = value("per-row") {
        problem = problem.per_row(pieces.parse().unwrap());
    }
    if let Some(up_to) = value("up-to") {
        problem = problem.up_to(up_to.parse().unwrap());
    }
    match value("mod") {
        Some(modulus) => problem.modulo(modulus.parse::<Natural>().unwrap()),
        None => problem,
    }
}

pub fn count(text: &str) -> String {
    knights::count(&problem(text)).unwrap_or_else(|error| panic!("{text}: {error}")).count().to_string()
}

pub fn pinned(method: &str, seconds: f64) -> Counter<'static> {
    knights::internal::pinned(Counter::new().max_seconds(seconds).threads(1), method).unwrap()
}

/// `None` if the method does not apply, or would take too long.
pub fn unless_refused<T>(result: Result<T, Error>) -> Option<T> {
    match result {
        Err(error) if error.kind() == ErrorKind::OverBudget => None,
        other => Some(other.unwrap()),
    }
}

/// The maxima of problems that are known to have a placement.
pub trait Maxima {
    fn most_pieces(&mut self, problem: &Problem) -> Result<Natural, Error>;
    fn maximum_placement(&mut self, problem: &Problem) -> Result<Position, Error>;
}

impl Maxima for Counter<'_> {
    fn most_pieces(&mut self, problem: &Problem) -> Result<Natural, Error> {
        Ok(self.optimum(problem, Goal::Max)?.into_value().unwrap().magnitude())
    }

    fn maximum_placement(&mut self, problem: &Problem) -> Result<Position, Error> {
        Ok(self.optimal_placement(problem, Goal::Max)?.into_value().unwrap().position().unwrap().clone())
    }
}

pub fn count_by(method: &str, text: &str, seconds: f64) -> Option<String> {
    unless_refused(pinned(method, seconds).count(&problem(text))).map(|answer| answer.count().to_string())
}

pub fn cell(square: &Square) -> Cell {
    let small = |number: &Natural| number.to_u64().unwrap() as i64;
    (small(square.row()), small(square.column()))
}

pub fn square((row, column): Cell) -> Square {
    Square::new(row as u64, column as u64)
}

/// Turns positions into placements of the case's kinds.
pub fn placement_reader(case: &Case) -> impl Fn(&Position) -> Placement + use<> {
    let kinds: Vec<PlacedPiece> =
        case.kinds.iter().map(|kind| PlacedPiece::Piece(kind.to_string().parse().unwrap())).collect();
    move |position| {
        let kind = |piece| kinds.iter().position(|kind| kind == piece).unwrap();
        position.pieces().iter().map(|(square, piece)| (cell(square), kind(piece))).collect()
    }
}

/// Asserts that a position stands on free squares, in reading order, with the placed pieces and without an attack.
pub fn assert_safe(case: &Case, position: &Position) {
    let (placement, free) = (placement_reader(case)(position), case.board.free_squares());
    assert!(placement.is_sorted() && placement.iter().all(|piece| free.binary_search(&piece.0).is_ok()), "{case}");
    assert!(case.placed.iter().all(|piece| placement.contains(piece)) && case.is_peaceful(&placement), "{case}");
}
