//! Counts on one board: the answer, its explanation, the distribution and the heat map.

use knights::{Answer, Counter, Figure, Natural, Step, internal::percentage};
use knights_read::Asked;
use knights_write::caption::{Subject, caption};
use serde_json::{Value, json};

use crate::{
    failure::{Failure, Result},
    question::Question,
    recent::Recent,
    window::Window,
};

pub fn answer<'a>(counter: &mut Counter, recent: &'a mut Recent<Answer>, question: &Question) -> Result<&'a Answer> {
    let problem = question.problem()?;
    recent.get_or_find(&problem, || Ok(counter.count(&problem)?))
}

/// Refuses a position with pawns, which can be drawn but not counted.
pub fn refuse_pawns(question: &Question) -> Result<()> {
    if question.given("place").is_none() {
        return Ok(());
    }
    if question.position()?.pieces().iter().any(|(_, placed)| placed.piece().is_none()) {
        return Err(Failure::new("a position with pawns has no count, since a pawn attacks only forwards"));
    }
    Ok(())
}

pub fn figures(answer: &Answer) -> Value {
    let chance = answer.probability().map(|(numerator, denominator)| {
        let percent = percentage(&numerator, &denominator);
        json!({ "numerator": numerator.to_string(), "denominator": denominator.to_string(), "percent": percent })
    });
    json!({
        "count": answer.count().to_string(),
        "caption": caption(answer.problem(), Subject::Count, None),
        "total": answer.total().as_ref().map(Natural::to_string),
        "attacking": answer.attacking().as_ref().map(Natural::to_string),
        "chance": chance,
        "pieces": answer.pieces().as_ref().map(Natural::to_string),
        "remark": answer.remark(),
    })
}

pub fn steps(answer: &Answer) -> Value {
    let describe = |step: Step| {
        json!({
            "heading": step.heading,
            "text": step.text,
            "equations": step.equations,
            "blocks": step.figure == Some(Figure::Blocks),
            "cells": step.cells,
            "table": step.table,
        })
    };
    answer.steps().into_iter().map(describe).collect()
}

pub fn distribution(counter: &mut Counter, question: &Question) -> Result<Value> {
    let problem = question.problem_for(Asked::Distribution)?;
    let bar = |count: Natural| {
        let count = count.to_string();
        json!({ "log10": log10(&count), "count": count })
    };
    Ok(counter.distribution(&problem)?.into_value().into_iter().map(bar).collect())
}

/// The base-10 logarithm of a number in decimal digits, of any length. It is −∞ for zero.
fn log10(digits: &str) -> f64 {
    const DIGITS_OF_U64: usize = 18;
    let (head, tail) = digits.split_at(digits.len().min(DIGITS_OF_U64));
    (head.parse::<u64>().unwrap_or(0) as f64).log10() + tail.len() as f64
}

/// The heat map of the drawn squares.
pub fn hints(counter: &mut Counter, question: &Question) -> Result<Value> {
    let problem = question.problem()?;
    let heatmap = counter.heatmap(&problem)?.into_value();
    let window = Window::new(problem.board());
    let all = heatmap.placements();
    let mut squares = Vec::new();
    for row in heatmap.rows().take(window.rows as usize) {
        for ways in &row[..window.columns as usize] {
            squares.push(json!({ "share": knights_write::heatmap::share(ways, all), "ways": ways.to_string() }));
        }
    }
    Ok(json!({ "ways": all.to_string(), "squares": squares }))
}
