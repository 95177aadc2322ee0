//! The forms that a grid and a list of squares take, and the boards and errors that come of them.

mod examples;

use std::io::{self, Read};

use examples::check;
use knights::{Board, Square};
use knights_read::{Error, grid, squares};

fn show(outcome: Result<String, Error>) -> String {
    outcome.unwrap_or_else(|error| format!("! {error}"))
}

fn listed(squares: &[Square]) -> String {
    squares.iter().map(Square::to_string).collect::<Vec<_>>().join(" ")
}

fn read_grid(input: impl Read) -> String {
    show(
        grid(input, &mut Vec::new())
            .map(|board| format!("{}x{} [{}]", board.rows(), board.columns(), listed(board.blocked()))),
    )
}

fn read_squares(input: &str, board: &str) -> String {
    show(squares(input.as_bytes(), &board.parse().unwrap(), &mut Vec::new()).map(|squares| listed(&squares)))
}

#[test]
fn grids() {
    check(include_str!("examples/grids.txt"), |input| read_grid(input.as_bytes()));
}

#[test]
fn empty_cells_between_tabs_are_not_lost() {
    let empty = "the cell is empty; write . or 0 for a free square, and #, *, X or 1 for a blocked one";
    assert_eq!(read_grid(&b"X\t\t\nX\t\t\n"[..]), format!("! line 1, column 2: {empty}"));
    assert_eq!(read_grid(&b".\t\t\n\t.\t\n"[..]), format!("! line 2, column 1: {empty}"));
}

#[test]
fn the_largest_grid() {
    let row = |length| io::repeat(b'.').take(length);
    assert_eq!(read_grid(row(1 << 24)), "1x16777216 []");
    let too_large = "! line 1: the grid is too large; the limit is 16,777,216 squares, such as 4096x4096";
    assert_eq!(read_grid(row((1 << 24) + 1)), too_large);
}

#[test]
fn squares_of_a_chessboard() {
    check(include_str!("examples/squares.txt"), |input| read_squares(input, "8x8"));
}

#[test]
fn a_header_needs_the_whole_size() {
    assert_eq!(read_squares("3 1\n2 2", "3x4"), "3:1 2:2");
    assert_eq!(
        read_squares("3 4 1\n2 2", "3x4"),
        "! line 1: \"3 4 1\" looks like a judge's header (the board's size, then the number of lines that follow); \
         remove it"
    );
}

#[test]
fn many_squares_on_one_line() {
    let expected: Vec<Square> = (0..200_000).map(|at| Square::new(at / 500 + 1, at % 500 + 1)).collect();
    assert!(
        squares(listed(&expected).as_bytes(), &Board::new(500, 500).unwrap(), &mut Vec::new()).unwrap() == expected
    );
}

#[test]
fn empty_input() {
    assert_eq!(read_grid(&b"\n,,\n"[..]), "! the input is empty: it draws no grid");
    assert_eq!(read_squares("# none\n", "8x8"), "! the input is empty: it lists no squares");
}
