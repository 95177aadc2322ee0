//! Writes an OEIS b-file for k pieces on an n × n board, with the formula as a comment.
//!
//! `cargo run --example b_file -- king 3 20`

use std::error::Error;

use knights::{Board, Counter, Natural, Piece, Problem, Shape};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let piece: Piece = arguments.next().as_deref().unwrap_or("king").parse()?;
    let pieces: Natural = arguments.next().as_deref().unwrap_or("3").parse()?;
    let last_side: u64 = arguments.next().as_deref().unwrap_or("20").parse()?;
    let problem_on = |board: Board| Problem::new(board).piece(piece.clone()).number(pieces.clone());

    // One counter serves all questions, so later ones reuse the work of earlier ones.
    let mut counter = Counter::new();

    // The size of the board plays no part in a formula.
    let formula = counter.formula(&problem_on(Board::new(1, 1)?), Shape::Square)?;
    for case in formula.value().cases() {
        println!("# a(n) = {case} {}", case.validity());
    }
    for n in 1..=last_side {
        let count = counter.count(&problem_on(Board::new(n, n)?))?;
        println!("{n} {count}");
    }
    Ok(())
}
