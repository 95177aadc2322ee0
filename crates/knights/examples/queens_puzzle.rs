//! Sets a puzzle: a few queens on a chessboard that can be completed to eight in exactly one way.
//!
//! `cargo run --example queens_puzzle -- SEED`

use std::error::Error;

use knights::{Board, Counter, Piece, Position, Problem};

const SIDE: usize = 8;

fn main() -> Result<(), Box<dyn Error>> {
    let seed = std::env::args().nth(1).map_or(Ok(1), |text| text.parse())?;
    let board = Board::of_size(SIDE, SIDE)?;
    let all_queens = |problem: Problem| problem.piece(Piece::queen()).number(SIDE as u64);
    let mut counter = Counter::new();
    let solution = counter.samples(&all_queens(Problem::new(board.clone())), seed)?.next().ok_or("no solution")??;

    // Each queen is taken away if the solution stays the only one without it.
    let mut clues = solution.clone();
    for queen in solution.pieces() {
        let fewer = Position::new(board.clone(), clues.pieces().iter().filter(|&clue| clue != queen).cloned())?;
        if counter.count(&all_queens(Problem::completing(fewer.clone())?))?.count().equals(1) {
            clues = fewer;
        }
    }
    println!("Given:    {}", names(&clues)?);
    println!("Solution: {}", names(&solution)?);
    Ok(())
}

fn names(position: &Position) -> Result<String, knights::Error> {
    let names = position.pieces().iter().map(|(square, _)| position.board().square_name(square));
    Ok(names.collect::<Result<Vec<_>, _>>()?.join(" "))
}
