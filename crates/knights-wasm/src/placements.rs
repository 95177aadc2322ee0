//! Placements to draw: an optimal one, the n-th of the list, or a random one.

use knights::{
    Counter, ErrorKind, Goal, Natural, PlacedPiece, Position, Problem,
    internal::{abridged, whole},
};
use knights_read::{Asked, Field};
use serde_json::{Value, json};

use crate::{
    failure::{Failure, InField, Result},
    question::Question,
    scene,
};

/// The optimal number of pieces, with a placement unless that is too large to build. Null if there is no placement.
pub fn optimum(counter: &mut Counter, question: &Question, goal: Goal) -> Result<Value> {
    let problem = question.problem_for(Asked::Optimum)?;
    let found = match counter.optimal_placement(&problem, goal) {
        Err(error) if error.kind() == ErrorKind::OverBudget => counter.optimum(&problem, goal)?,
        outcome => outcome?,
    };
    let Some(optimum) = found.value() else { return Ok(Value::Null) };
    let scene = optimum.position().map(|position| describe(position, &problem));
    Ok(json!({ "pieces": optimum.to_string(), "scene": scene }))
}

/// The random placement for the field `seed`, or else the one numbered `placement`. Null if there is no placement.
pub fn listed(counter: &mut Counter, question: &Question) -> Result<Value> {
    // The list has each set of squares once, however the pieces are labelled.
    let problem = question.without(&[Field::Labelled]).problem()?;
    let position = match question.given("seed") {
        Some(text) => counter.samples(&problem, seed(text).in_field("seed")?)?.next().transpose()?,
        None => numbered(counter, &problem, &question.positive("placement", "placement number")?)?,
    };
    let Some(position) = position else { return Ok(Value::Null) };
    let is_pair = question.text("labelled") == "true" && question.text("k") == "2";
    let position = if is_pair { in_two_colours(position)? } else { position };
    Ok(describe(&position, &problem))
}

/// Makes one of two pieces black and the other white, unless they already are.
fn in_two_colours(position: Position) -> Result<Position> {
    let mut pieces = position.pieces().to_vec();
    if let [(_, PlacedPiece::Piece(_)), (_, second)] = &mut pieces[..]
        && let PlacedPiece::Piece(piece) = second
    {
        *second = PlacedPiece::BlackPiece(piece.clone());
    }
    Ok(Position::new(position.board().clone(), pieces)?)
}

fn seed(text: &str) -> Result<u64> {
    whole("seed", text)?.to_u64().ok_or_else(|| Failure::new(format!("seed: the largest is {}", u64::MAX)))
}

/// The placement with this number in the list, counted from 1.
fn numbered(counter: &mut Counter, problem: &Problem, number: &Natural) -> Result<Option<Position>> {
    let before = number.checked_sub(&1.into()).unwrap_or(0.into());
    let position = counter.nth_placement(problem, before.clone())?;
    if position.is_some() || before.equals(0) {
        return Ok(position);
    }
    let last = match counter.count(problem) {
        Ok(answer) if answer.count().equals(0) => return Ok(None),
        Ok(answer) => format!(", which is {}", abridged(answer.count())),
        Err(_) => String::new(),
    };
    let message = format!("placement number: {} is past the last{last}", abridged(number));
    Err(Failure::new(message)).in_field("placement")
}

fn describe(position: &Position, problem: &Problem) -> Value {
    scene::describe(position, problem, None, None)
}
