//! Writes an OEIS b-file for k pieces on an n × n board: by counting on small boards, and then by the formula.
//!
//! `cargo run --example b_file -- king 3 20`

use std::error::Error;

use knights::{Board, Counter, Natural, Piece, Problem, Shape};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [piece, k, last] = &arguments[..] else { return Err("give a piece, a number of them and a last side".into()) };
    let (piece, k, last): (Piece, Natural, u64) = (piece.parse()?, k.parse()?, last.parse()?);
    let on_side = |n: u64| Board::new(n, n).map(|board| Problem::new(board).piece(piece.clone()).number(k.clone()));

    let mut counter = Counter::new();
    let formula = counter.formula(&on_side(last)?, Shape::Square)?.into_value();
    for case in formula.cases() {
        println!("# a(n) = {case} {}", case.validity());
    }
    let proven_from = &formula.cases()[0].valid_from()[0];
    for n in 1..=last {
        let is_proven = *proven_from <= n.into();
        let count = if is_proven { formula.evaluate([n])? } else { counter.count(&on_side(n)?)?.count().clone() };
        println!("{n} {count}");
    }
    Ok(())
}
