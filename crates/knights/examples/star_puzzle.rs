//! Solves a star puzzle: one star in each row, column and region, and no two touching, even diagonally.
//!
//! `cargo run --example star_puzzle`

use std::error::Error;

use knights::{Board, Counter, Number, Piece, Problem, Regions};

/// Each letter names the region of its square.
const PUZZLE: [&str; 6] = ["ECAABB", "ECACCB", "ECCCCC", "EEDDDF", "EEDDFF", "EEEDFF"];

fn main() -> Result<(), Box<dyn Error>> {
    let board = Board::of_size(PUZZLE.len(), PUZZLE.len())?;
    let regions = Regions::new(PUZZLE.map(|row| row.chars().map(|label| Some(label.to_string()))))?;

    // Stars that do not touch are kings that do not attack.
    let stars = Problem::new(board.clone()).piece(Piece::king()).number(Number::Any);
    let puzzle = stars.per_row(1).per_column(1).regions(regions).per_region(1);

    let mut counter = Counter::new();
    println!("Solutions: {}", counter.count(&puzzle)?);
    for solution in counter.placements(&puzzle)? {
        let mut names = Vec::new();
        for (square, _) in solution?.pieces() {
            names.push(board.square_name(square)?);
        }
        println!("{}", names.join(" "));
    }
    Ok(())
}
