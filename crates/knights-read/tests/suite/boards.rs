//! The forms that a grid and a list of squares take, and the boards and errors that come of them.

use std::io::{self, Read};

use crate::examples::{self, check};
use knights::{Board, Square};
use knights_read::{Diagram, Error, FreeMarks, Lists, Size, fen};

fn show(outcome: Result<String, Error>) -> String {
    outcome.unwrap_or_else(|error| format!("! {error}"))
}

fn listed(squares: &[Square]) -> String {
    squares.iter().map(Square::to_string).collect::<Vec<_>>().join(" ")
}

fn described(position: Diagram) -> String {
    format!("{}x{} {}", position.board.rows(), position.board.columns(), examples::marks(&position))
}

fn read_grid(input: impl Read + Send + Sync + 'static) -> String {
    read_drawing("", input)
}

fn read_drawing(settings: &str, input: impl Read + Send + Sync + 'static) -> String {
    show(examples::drawing(settings, input).map(|(position, remarks)| {
        let board = position.board();
        let pieces = position.pieces().iter().map(|(square, piece)| format!("{piece}@{square}"));
        let marks = Vec::from_iter(board.blocked().map(|square| square.to_string()).chain(pieces));
        format!("{}x{} [{}]{remarks}", board.rows(), board.columns(), marks.join(" "))
    }))
}

fn read_squares(input: &str, board: &str) -> String {
    let board = Lists::default().blocked_squares(input.as_bytes(), Size::Of(&board.parse().unwrap()), &mut Vec::new());
    show(board.map(|board| listed(&Vec::from_iter(board.blocked()))))
}

fn read_fens(input: &str) -> Result<String, Error> {
    let mut lines = knights_read::FenLines::new(input.as_bytes());
    let mut positions = Vec::new();
    while let Some(line) = lines.next_line()? {
        positions.push(described(fen(line.text, "", Default::default())?));
    }
    Ok(positions.join(", "))
}

/// Reads an example whose first line names the reader and its argument, and adds the remarks.
fn read_position(example: &str) -> String {
    let (call, input) = example.split_once('\n').unwrap();
    let (reader, argument) = call.split_once(' ').unwrap_or((call, ""));
    let (board, mut notes) = (argument.parse().ok(), Vec::new());
    let size = board.as_ref().map_or(Size::InHeader, Size::Of);
    let outcome = match reader {
        "grid" => Ok(read_drawing(argument, io::Cursor::new(input.to_owned()))),
        "fens" => read_fens(input),
        "fen" => fen(input, argument, Default::default()).map(described),
        "block" => Lists::default().blocked_squares(input.as_bytes(), size, &mut notes).map(|board| {
            format!("{}x{} [{}]", board.rows(), board.columns(), listed(&Vec::from_iter(board.blocked())))
        }),
        _ => Lists::default().placed_pieces(input.as_bytes(), size, &mut notes).map(|placed| {
            let pieces = placed.pieces.iter().map(|(square, letter)| format!("{}@{square}", letter.unwrap_or('?')));
            let off_board = placed.off_board.iter().map(|error| format!("but {error}"));
            let items = Vec::from_iter(pieces.chain(off_board));
            format!("{}x{} [{}]", placed.board.rows(), placed.board.columns(), items.join(" "))
        }),
    };
    [vec![show(outcome)], notes].concat().join("\n")
}

#[test]
fn positions() {
    check("positions", read_position);
}

#[test]
fn a_separator_cannot_be_a_free_square() {
    for text in ["", " ", ".,o", "|"] {
        assert!(text.parse::<FreeMarks>().unwrap_err().to_string().starts_with("--free: "));
    }
}

#[test]
fn many_pieces_on_a_huge_board() {
    let side = format!("1{}", "0".repeat(99_999));
    let lines: String = (1..=200_000).map(|at| format!("{at} 7\n")).collect();
    let placed = Lists::default()
        .placed_pieces(format!("{side} {side} 200000\n{lines}").as_bytes(), Size::InHeader, &mut Vec::new())
        .unwrap();
    assert!(placed.pieces.into_iter().eq((1..=200_000).map(|at| (Square::new(at, 7), None))));
}

#[test]
fn the_most_pieces() {
    let read = |count| {
        Lists::default().placed_pieces("a1 ".repeat(count).as_bytes(), Size::Of(&Board::new(1, 1)?), &mut Vec::new())
    };
    assert_eq!(read(1 << 20).unwrap().pieces.len(), 1 << 20);
    assert_eq!(
        read((1 << 20) + 1).unwrap_err().to_string(),
        "line 1: the list is too long; the limit is 1,048,576 pieces"
    );
}

#[test]
fn grids() {
    check("grids", |input| read_grid(io::Cursor::new(input.to_owned())));
}

#[test]
fn empty_cells_between_tabs_are_not_lost() {
    let empty = "the cell is empty; write . for a free square and # for a blocked one";
    assert_eq!(read_grid(&b"X\t\t\nX\t\t\n"[..]), format!("! line 1, column 2: {empty}"));
    assert_eq!(read_grid(&b".\t\t\n\t.\t\n"[..]), format!("! line 2, column 1: {empty}"));
}

#[test]
fn the_largest_grid() {
    let row = |length| io::repeat(b'.').take(length);
    assert_eq!(read_grid(row(1 << 24)), "1x16777216 []");
    let too_large = "! the grid is too large; the limit is 16,777,216 squares, such as 4096x4096";
    assert_eq!(read_grid(row((1 << 24) + 1)), too_large);
}

#[test]
fn squares_of_a_chessboard() {
    check("squares", |input| read_squares(input, "8x8"));
}

#[test]
fn a_header_needs_the_whole_size() {
    assert_eq!(read_squares("3 1\n2 2", "3x4"), "2:2 3:1");
    assert_eq!(
        read_squares("3 4 1\n2 2", "3x4"),
        "! line 1: \"3 4 1\" looks like a judge's header (the board's size, then the number of lines that follow); \
         leave out the board to read it that way, or write a square as ROW:COLUMN"
    );
}

#[test]
fn many_squares_on_one_line() {
    let expected: Vec<Square> = (0..200_000).map(|at| Square::new(at / 500 + 1, at % 500 + 1)).collect();
    assert!(read_squares(&listed(&expected), "500") == listed(&expected));
}

#[test]
fn empty_input() {
    assert_eq!(read_grid(&b"\n,,\n"[..]), "! the input is empty: it has no grid");
    assert_eq!(read_squares("# none\n", "8x8"), "! the input is empty: it lists no squares");
}
