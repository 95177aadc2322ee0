//! Counts for the square boards of side 1…n, to show or to download.

use knights::{
    Answer, Counter, Natural, Problem,
    internal::{Column, Format, header, line},
};
use serde_json::{Value, json};

use crate::{
    engine::Meter,
    failure::{Failure, InField, Result},
    question::Question,
};

/// The most rows on the page.
const SHOWN: u64 = 200;

/// The most rows and bytes in a download, which a tab holds whole.
const MAX_ROWS: u64 = 1_000_000;
const MAX_BYTES: usize = 100_000_000;

pub fn first_rows(counter: &mut Counter, meter: &Meter, question: &Question) -> Result<Value> {
    let last = last_side(question)?;
    let mut counts = Vec::new();
    each_row(counter, meter, question, last.min(SHOWN), |_, _, answer| {
        counts.push(answer.count().to_string());
        Ok(())
    })?;
    Ok(json!({ "counts": counts, "last": last.to_string(), "whole": last <= SHOWN }))
}

/// The table as the command line writes it.
pub fn file(counter: &mut Counter, meter: &Meter, question: &Question, format: &str) -> Result<Value> {
    let format = if format == "bfile" { Format::Bfile } else { Format::Csv };
    let mut text = header(format, Column::Count).to_owned();
    each_row(counter, meter, question, last_side(question)?, |side, problem, answer| {
        text += &line(format, side, problem, answer);
        if text.len() > MAX_BYTES { too_long("100 MB") } else { Ok(()) }
    })?;
    Ok(text.into())
}

fn last_side(question: &Question) -> Result<u64> {
    question.positive("table")?.to_u64().filter(|&last| last <= MAX_ROWS).map_or_else(|| too_long("a million rows"), Ok)
}

fn too_long<T>(limit: &str) -> Result<T> {
    let message = format!("table: the page stops at {limit}; the command `knights table` has no limit");
    Err(Failure::new(message)).in_field("table")
}

fn each_row(
    counter: &mut Counter,
    meter: &Meter,
    question: &Question,
    last: u64,
    mut take: impl FnMut(&Natural, &Problem, &Answer) -> Result<()>,
) -> Result<()> {
    let mut count = |side: u64| -> Result<(Problem, Answer)> {
        let problem = question.problem_on(question.board_of(side.into(), side.into())?)?;
        let answer = counter.count(&problem)?;
        Ok((problem, answer))
    };
    // The last row comes first, so that a table beyond the budget is refused before any work.
    meter.begin(0, last);
    let (last_problem, last_answer) = count(last)?;
    for side in 1..last {
        meter.begin(side, last);
        let (problem, answer) = count(side)?;
        take(&side.into(), &problem, &answer)?;
    }
    take(&last.into(), &last_problem, &last_answer)
}
