//! Sets a puzzle: a few queens on a chessboard that can be completed to eight in exactly one way.
//!
//! `cargo run --example queens_puzzle -- SEED`

use std::error::Error;

use knights::{Board, Counter, Piece, Position, Problem};

fn main() -> Result<(), Box<dyn Error>> {
    let seed: u64 = std::env::args().nth(1).as_deref().unwrap_or("1").parse()?;
    let board = Board::new(8, 8)?;
    let mut counter = Counter::new();

    let eight_queens = Problem::new(board.clone()).piece(Piece::queen()).number(8);
    let solution = counter.samples(&eight_queens, seed)?.next().ok_or("there is no solution")??;

    // Take each queen away if the solution is still the only one without it.
    let mut clues = solution.clone();
    for queen in solution.pieces() {
        let others = clues.pieces().iter().filter(|&clue| clue != queen).cloned();
        let fewer_clues = Position::new(board.clone(), others)?;
        let completions = Problem::completing(fewer_clues.clone())?.piece(Piece::queen()).number(8);
        if counter.count(&completions)?.count().equals(1) {
            clues = fewer_clues;
        }
    }
    println!("Given:    {}", square_names(&clues)?);
    println!("Solution: {}", square_names(&solution)?);
    Ok(())
}

fn square_names(position: &Position) -> Result<String, knights::Error> {
    let mut names = Vec::new();
    for (square, _) in position.pieces() {
        names.push(position.board().square_name(square)?);
    }
    Ok(names.join(" "))
}
