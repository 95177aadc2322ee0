//! How few pieces guard every square of a board, and in how many ways? It also shows one such cover.
//!
//! `cargo run --example covers -- queen 8x8`

use std::error::Error;

use knights::{Board, Counter, Goal, Number, Piece, Problem, Rule, UpTo};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let piece: Piece = arguments.next().as_deref().unwrap_or("queen").parse()?;
    let board: Board = arguments.next().as_deref().unwrap_or("8x8").parse()?;
    let covers = Problem::new(board.clone()).piece(piece).rule(Rule::Dominating);
    let mut counter = Counter::new();

    let found = counter.optimal_placement(&covers, Goal::Min)?;
    let fewest = found.value().as_ref().ok_or("no placement covers this board")?;
    println!("The domination number is {fewest}. One minimum cover is:");
    for (square, piece) in fewest.position().ok_or("no placement was found")?.pieces() {
        println!("  {piece} on {}", board.square_name(square)?);
    }

    let minimum_covers = covers.number(Number::Min);
    let all = counter.count(&minimum_covers)?;
    let classes = counter.count(&minimum_covers.up_to(UpTo::Symmetry))?;
    println!("There are {all} minimum covers, or {classes} up to symmetry.");
    Ok(())
}
