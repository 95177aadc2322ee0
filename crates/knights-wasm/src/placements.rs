//! Placements to draw: a fullest one, or the n-th of the list.

use std::iter::Peekable;

use knights::{Board, Counter, Natural, Placements, Problem, Square, internal::abridged};
use serde_json::{Value, json};

use crate::{
    board::Window,
    engine::Meter,
    failure::{Failure, InField, Result},
    question::Question,
};

/// The most squares named under the board.
const NAMED: usize = 40;

/// A place in the list of placements, kept so that the next one costs one step.
pub struct Cursor {
    problem: Problem,
    rest: Peekable<Placements>,
    /// How many have been read. The last of them is `current`.
    read: u64,
    current: Vec<Square>,
}

/// The most pieces that fit, with such a placement unless it is too large to build.
pub fn fullest(counter: &mut Counter, question: &Question) -> Result<Value> {
    let problem = Problem::new(question.board()?).piece(question.piece()?);
    let (max, placement) = match counter.fullest(&problem) {
        Ok(squares) => (Natural::from(squares.len() as u64), describe(problem.board(), &squares)),
        Err(_) => (counter.max(&problem)?, Value::Null),
    };
    Ok(json!({ "max": max.to_string(), "placement": placement }))
}

/// The placement whose number, from 1, is in the field `placement`; null if there are none at all.
pub fn numbered(counter: &mut Counter, meter: &Meter, kept: &mut Option<Cursor>, question: &Question) -> Result<Value> {
    let problem = question.pieces_on(question.board()?)?;
    let number = question.positive("placement")?;
    let wanted = number.to_u64().unwrap_or(u64::MAX);
    let cursor = match kept.take().filter(|cursor| cursor.problem == problem && cursor.read <= wanted) {
        Some(cursor) => cursor,
        None => Cursor { rest: counter.placements(&problem)?.peekable(), problem, read: 0, current: Vec::new() },
    };
    let cursor = kept.insert(cursor);
    while cursor.read < wanted {
        meter.begin(cursor.read, wanted);
        match cursor.rest.next() {
            Some(Ok(squares)) => (cursor.current, cursor.read) = (squares, cursor.read + 1),
            Some(Err(error)) => {
                *kept = None;
                return Err(error.into());
            }
            None if cursor.read == 0 => return Ok(Value::Null),
            None => {
                let message = format!("placement: {} is past the last, which is {}", abridged(&number), cursor.read);
                return Err(Failure::new(message)).in_field("placement");
            }
        }
    }
    Ok(json!({
        "number": wanted.to_string(),
        "previous": (wanted > 1).then(|| (wanted - 1).to_string()),
        "next": cursor.rest.peek().map(|_| (wanted + 1).to_string()),
        "placement": describe(cursor.problem.board(), &cursor.current),
    }))
}

fn describe(board: &Board, squares: &[Square]) -> Value {
    let window = Window::new(board);
    let names: Value = squares.iter().take(NAMED).map(|square| window.name(square)).collect();
    json!({ "size": squares.len(), "places": window.places(squares), "names": names })
}
