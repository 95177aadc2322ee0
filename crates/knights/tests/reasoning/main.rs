//! The steps: that their equations are true, that each number has a source, and that they end in the answer.

mod audit;
mod evaluator;
mod examples;
mod large;
mod random;
mod rules;

use knights::{Board, Number, Piece, Position, Problem, Step};

/// A problem from words such as `8x8 k=3 piece=king wrap=both only=dark block=a1,b2 place=king@c3 mod=7 labelled`.
fn try_problem(text: &str) -> Result<Problem, knights::Error> {
    let value = |key: &str| text.split(' ').find_map(|word| word.strip_prefix(key)?.strip_prefix('='));
    let has = |flag: &str| text.split(' ').any(|word| word == flag);
    let mut board: Board = text.split(' ').next().unwrap().parse()?;
    board = board.wrap(value("wrap").unwrap_or("none").parse()?).walls(has("walls"));
    if let Some(colour) = value("only") {
        board = board.only(colour.parse()?);
    }
    let blocked = value("block").into_iter().flat_map(|list| list.split(',')).map(|name| board.square(name).unwrap());
    board = board.clone().block(blocked)?;
    let piece = |piece: &str| {
        let (piece, square) = piece.split_once('@').unwrap();
        (board.square(square).unwrap(), piece.parse::<Piece>().unwrap())
    };
    let pieces = value("place").into_iter().flat_map(|list| list.split(';')).map(piece);
    let mut problem = Problem::completing(Position::new(board.clone(), pieces)?)?
        .number(value("k").unwrap_or("2").parse::<Number>()?)
        .piece(value("piece").unwrap_or("knight").parse()?)
        .labelled(has("labelled"));
    if let Some(army) = value("army") {
        problem = problem.army(army.parse()?);
    }
    if let Some(modulus) = value("mod") {
        problem = problem.modulo(modulus.parse::<u64>().unwrap());
    }
    Ok(match value("up-to") {
        Some(up_to) => problem.up_to(up_to.parse()?),
        None => problem,
    })
}

fn problem(text: &str) -> Problem {
    try_problem(text).unwrap()
}

fn written(steps: &[Step]) -> String {
    let lines = |step: &Step| step.equations.iter().map(|line| format!("    {line}\n")).collect::<String>();
    let picture =
        |step: &Step| step.cells.iter().chain(&step.table).map(|row| row.join(" ") + "\n").collect::<String>();
    steps.iter().map(|step| format!("{}: {}\n{}{}", step.heading, step.text, picture(step), lines(step))).collect()
}
